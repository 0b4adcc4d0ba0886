//! The build script: bakes the glyphs that the game uses into a signed distance field.
//!
//! The whole typeface would take half of the download budget, and a distance field is sharp at any size.
//! It writes `font.rs` (metrics) and `font.bin` (each glyph's texels in turn) for `src/render/font.rs`.

fn main() {
    println!("cargo:rerun-if-changed=tools/bake_font.rs");
    #[cfg(feature = "window")]
    bake::run();
}

#[cfg(feature = "window")]
mod bake {
    use std::{env, fmt::Write, fs, path::Path};
    use ttf_parser::gsub::{SingleSubstitution, SubstitutionSubtable};
    use ttf_parser::{Face, GlyphId, OutlineBuilder, Tag};

    /// Texels to the em.
    const EM: f32 = 32.0;
    /// Texels either side of the outline that the field covers.
    const SPREAD: f32 = 3.0;
    /// Only every so many of a byte's values are used, which the download's compression repays.
    const LEVEL_STEP: f32 = 6.0;
    /// Straight pieces to a curve.
    const PIECES: usize = 8;

    type Point = (f32, f32);

    pub fn run() {
        let face = Face::parse(ttf_inter::REGULAR, 0).expect("the typeface parses");
        let scale = EM / f32::from(face.units_per_em());
        let (mut table, mut texels) = (String::new(), Vec::new());
        let latin = (' '..='~').chain("¡«°·»¿".chars()).chain('À'..='ž').chain('Ș'..='ț');
        let cyrillic = ('Ѐ'..='џ').chain(['Ґ', 'ґ']);
        let characters = latin.filter(|&letter| letter != 'ŉ').chain(cyrillic).chain("–—‘’‚“”„…€−□".chars());
        for character in characters {
            let glyph = glyph_for(&face, character);
            let mut outline = Outline { scale, ..Outline::default() };
            let (left, top, width, height) = face.outline_glyph(glyph, &mut outline).map_or((0, 0, 0, 0), |bounds| {
                let low = |units: i16| (f32::from(units) * scale - SPREAD).floor() as i32;
                let high = |units: i16| (f32::from(units) * scale + SPREAD).ceil() as i32;
                let (left, top) = (low(bounds.x_min), high(bounds.y_max));
                (left, top, high(bounds.x_max) - left, top - low(bounds.y_min))
            });
            for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
                let inside = outline.depth(((left + column) as f32 + 0.5, (top - row) as f32 - 0.5));
                texels.push((((0.5 + 0.5 * inside / SPREAD) * 255.0 / LEVEL_STEP).round() * LEVEL_STEP) as u8);
            }
            let advance = f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) / f32::from(face.units_per_em());
            let fields = format!("advance: {advance:.4}, left: {left}, top: {top}, width: {width}, height: {height}");
            writeln!(table, "    Metrics {{ character: {character:?}, {fields} }},").unwrap();
        }
        let source = format!(
            "const EM: f32 = {EM:?};\nconst SPREAD: f32 = {SPREAD:?};\n\
             #[allow(clippy::approx_constant)]\nconst METRICS: &[Metrics] = &[\n{table}];\n"
        );
        let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
        fs::write(Path::new(&out).join("font.rs"), source).expect("OUT_DIR is writable");
        fs::write(Path::new(&out).join("font.bin"), texels).expect("OUT_DIR is writable");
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

    /// A glyph's outline as straight edges, in texels.
    #[derive(Default)]
    struct Outline {
        scale: f32,
        start: Point,
        pen: Point,
        edges: Vec<(Point, Point)>,
    }

    impl Outline {
        /// How far inside the glyph a point is: negative outside.
        fn depth(&self, (x, y): Point) -> f32 {
            let (mut nearest, mut winding) = (f32::MAX, 0);
            for &((x0, y0), (x1, y1)) in &self.edges {
                let (dx, dy, px, py) = (x1 - x0, y1 - y0, x - x0, y - y0);
                let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
                let (gap_x, gap_y) = (px - dx * along, py - dy * along);
                nearest = nearest.min(gap_x * gap_x + gap_y * gap_y);
                if (y0 <= y) != (y1 <= y) && px < py * dx / dy {
                    winding += if dy > 0.0 { 1 } else { -1 };
                }
            }
            nearest.sqrt() * if winding == 0 { -1.0 } else { 1.0 }
        }

        /// Follows the Bézier curve from the pen through `controls`.
        fn bezier(&mut self, controls: &[Point]) {
            let from = self.pen;
            for piece in 1..=PIECES {
                let t = piece as f32 / PIECES as f32;
                let mut points = [&[from], controls].concat();
                while points.len() > 1 {
                    let blend = |a: f32, b: f32| a + (b - a) * t;
                    points = points.windows(2).map(|p| (blend(p[0].0, p[1].0), blend(p[0].1, p[1].1))).collect();
                }
                self.line_to(points[0].0, points[0].1);
            }
        }
    }

    impl OutlineBuilder for Outline {
        fn move_to(&mut self, x: f32, y: f32) {
            (self.start, self.pen) = ((x, y), (x, y));
        }

        fn line_to(&mut self, x: f32, y: f32) {
            let scaled = |(x, y): Point| (x * self.scale, y * self.scale);
            self.edges.push((scaled(self.pen), scaled((x, y))));
            self.pen = (x, y);
        }

        fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
            self.bezier(&[(x1, y1), (x, y)]);
        }

        fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
            self.bezier(&[(x1, y1), (x2, y2), (x, y)]);
        }

        fn close(&mut self) {
            self.line_to(self.start.0, self.start.1);
        }
    }
}
