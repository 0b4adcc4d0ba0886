//! Takes the outlines of the glyphs that the game uses from the typeface, all of which would take half of the download.
//!
//! It writes `advances.rs` for `src/text/measure.rs`, and `font.rs` for `src/render/font/`, which says what it means.

use crate::write_out;
use std::fmt::Write;
use std::ops::RangeInclusive;
use ttf_parser::gsub::{SingleSubstitution, SubstitutionSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag};

/// Texels to the em.
const EM: f32 = 32.0;
/// Texels either side of the outline that the distance field covers.
const SPREAD: f32 = 3.0;
/// Points are rounded to a grid with this many units to the texel.
const UNITS_PER_TEXEL: f32 = 16.0;

/// In order: Latin with its extensions for Europe, Azerbaijani, pinyin and Vietnamese; Cyrillic with Central Asia's
/// letters; and punctuation.
#[rustfmt::skip]
const CHARACTERS: [RangeInclusive<char>; 33] = [
    ' '..='~', '\u{a0}'..='¬', '®'..='»', '¿'..='ň', 'Ŋ'..='ž', 'Ə'..='Ə', 'Ơ'..='ơ', 'Ư'..='ư', 'Ǎ'..='ǜ', 'Ș'..='ț', 'ə'..='ə',
    'Ѐ'..='џ', 'Ґ'..='ғ', 'Җ'..='қ', 'Ң'..='ң', 'Ү'..='ҳ', 'Һ'..='һ', 'Ә'..='ә', 'Ө'..='ө',
    'ẞ'..='ẞ', 'Ạ'..='ỹ',
    '–'..='—', '‘'..='‚', '“'..='„', '•'..='•', '…'..='…', '\u{202f}'..='\u{202f}', '‹'..='›', '€'..='€', '№'..='№', '−'..='−',
    '≈'..='≈', '□'..='□',
];

pub fn run() {
    let face = Face::parse(ttf_inter::REGULAR, 0).expect("the typeface parses");
    let scale = EM / f32::from(face.units_per_em());
    let (mut table, mut steps) = (String::new(), String::new());
    let mut earlier = Vec::new();
    let mut advances = String::new();
    for character in CHARACTERS.into_iter().flatten() {
        let glyph = glyph_for(&face, character);
        let mut outline = Outline { scale: scale * UNITS_PER_TEXEL, contours: Vec::new() };
        let (left, top, width, height) = face.outline_glyph(glyph, &mut outline).map_or((0, 0, 0, 0), |bounds| {
            let low = |units: i16| (f32::from(units) * scale - SPREAD).floor() as i32;
            let high = |units: i16| (f32::from(units) * scale + SPREAD).ceil() as i32;
            let (left, top) = (low(bounds.x_min), high(bounds.y_max));
            (left, top, high(bounds.x_max) - left, top - low(bounds.y_min))
        });
        let base = outline.largest_part_among(&earlier);
        let is_in_base = |contour: &Contour| base.is_some_and(|base| earlier[base].contours.contains(contour));
        let own: Vec<Point> =
            outline.contours.iter().filter(|contour| !is_in_base(contour)).flatten().copied().collect();
        write_steps(&mut steps, &own);
        let advance = f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) / f32::from(face.units_per_em());
        let place = format!("left: {left}, top: {top}, width: {width}, height: {height}");
        let shape = format!("base: {base:?}, steps: {}", own.len());
        writeln!(advances, "    ({character:?}, {advance:.4}),").unwrap();
        writeln!(table, "    Metrics {{ {place}, {shape} }},").unwrap();
        earlier.push(outline);
    }
    let source = format!(
        "const EM: f32 = {EM:?};\nconst SPREAD: f32 = {SPREAD:?};\nconst UNITS_PER_TEXEL: f32 = {UNITS_PER_TEXEL:?};\n\
         const METRICS: &[Metrics] = &[\n{table}];\n\
         const STEPS: &[Step] = &[\n{steps}];\n"
    );
    write_out("font.rs", &source);
    write_out(
        "advances.rs",
        &format!("#[allow(clippy::approx_constant)]\nconst ADVANCES: &[(char, f32)] = &[\n{advances}];\n"),
    );
}

/// Writes each point as a step from the one before. Steps repeat far more than places do, so they compress better.
fn write_steps(steps: &mut String, points: &[Point]) {
    let (mut x, mut y) = (0, 0);
    for point in points {
        let (right, up) = (point.x - x, point.y - y);
        writeln!(steps, "    Step {{ to: To::{:?}, right: {right}, up: {up} }},", point.kind).unwrap();
        (x, y) = (point.x, point.y);
    }
}

/// Digits take their tabular forms, all one width, so that a running clock does not jiggle.
fn glyph_for(face: &Face, character: char) -> GlyphId {
    let glyph = face.glyph_index(character).unwrap_or_else(|| panic!("the typeface has no {character:?}"));
    if character.is_ascii_digit() {
        tabular(face, glyph).expect("the typeface has tabular digits")
    } else {
        glyph
    }
}

/// What the typeface's `tnum` feature puts in the place of `glyph`.
fn tabular(face: &Face, glyph: GlyphId) -> Option<GlyphId> {
    let table = face.tables().gsub?;
    let feature = table.features.into_iter().find(|feature| feature.tag == Tag::from_bytes(b"tnum"))?;
    let lookups = feature.lookup_indices.into_iter().filter_map(|index| table.lookups.get(index));
    lookups.flat_map(|lookup| lookup.subtables.into_iter()).find_map(|subtable| match subtable {
        SubstitutionSubtable::Single(SingleSubstitution::Format2 { coverage, substitutes }) => {
            substitutes.get(coverage.get(glyph)?)
        }
        _ => None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Start,
    Point,
    Control,
}

/// In units of the grid from the pen, with y upward.
#[derive(Clone, Copy, PartialEq)]
struct Point {
    kind: Kind,
    x: i16,
    y: i16,
}

/// A loop, which ends at the point where it starts.
type Contour = Vec<Point>;

struct Outline {
    /// Units of the grid to one of the typeface's.
    scale: f32,
    contours: Vec<Contour>,
}

impl Outline {
    /// The place of the largest of `others` that this contains whole, as "é" contains "e".
    fn largest_part_among(&self, others: &[Self]) -> Option<usize> {
        let is_part = |other: &Self| other.contours.iter().all(|contour| self.contours.contains(contour));
        let parts = others.iter().enumerate().filter(|(_, other)| !other.contours.is_empty() && is_part(other));
        parts.max_by_key(|(_, part)| part.contours.concat().len()).map(|(index, _)| index)
    }

    fn add(&mut self, kind: Kind, x: f32, y: f32) {
        let point = Point { kind, x: (x * self.scale).round() as i16, y: (y * self.scale).round() as i16 };
        self.contours.last_mut().expect("an outline begins with a move").push(point);
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(Contour::new());
        self.add(Kind::Start, x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(Kind::Point, x, y);
    }

    fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {
        panic!("the typeface's curves must be cubic, as those of an .otf file are");
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add(Kind::Control, x1, y1);
        self.add(Kind::Control, x2, y2);
        self.add(Kind::Point, x, y);
    }

    fn close(&mut self) {
        let contour = self.contours.last_mut().expect("an outline begins with a move");
        let start = Point { kind: Kind::Point, ..contour[0] };
        if contour.last() != Some(&start) {
            contour.push(start);
        }
    }
}
