//! The typeface, Inter ExtraBold, as a distance field, which is sharp at any size.
//!
//! The field is made at start-up from the outlines that tools/bake/font.rs took, which are far less to download.

mod field;

use super::gpu::Image;
use crate::screen::Rect;
use field::Field;
use glam::{vec2, Vec2};

include!(concat!(env!("OUT_DIR"), "/font.rs"));
/// Texels along each side of the atlas.
const ATLAS_SIDE: usize = 1_024;

/// A glyph as baked, in texels from the pen with y upward.
struct Metrics {
    left: i8,
    top: i8,
    width: u8,
    height: u8,
    /// The place in `METRICS` of an earlier glyph that is part of this one, as "e" is of "é".
    base: Option<u16>,
    /// How many of `STEPS` draw the rest of it. They follow those of the glyph before.
    steps: u8,
}

impl Metrics {
    /// The distance field of its own `steps`, without its base.
    fn field(&self, steps: &[Step]) -> Field {
        let mut field = Field::new(self.width.into(), self.height.into());
        let mut at = vec2(-f32::from(self.left), f32::from(self.top));
        let mut pen = at;
        let mut controls = Vec::new();
        for step in steps {
            at += vec2(f32::from(step.right), -f32::from(step.up)) / UNITS_PER_TEXEL;
            match step.to {
                To::Start => pen = at,
                To::Control => controls.push(at),
                To::Point => {
                    match controls[..] {
                        [first, second] => field.add_curve([pen, first, second, at]),
                        _ => field.add_line(pen, at),
                    }
                    controls.clear();
                    pen = at;
                }
            }
        }
        field
    }
}

/// A move along an outline, in `UNITS_PER_TEXEL`. A glyph's first is from the pen.
struct Step {
    to: To,
    right: i16,
    up: i16,
}

enum To {
    /// The start of a loop.
    Start,
    /// The end of a line, or of a curve if it follows two control points.
    Point,
    Control,
}

pub struct Glyph {
    /// Ems from the pen, on the baseline.
    pub bounds: Rect,
    /// Where it is in the atlas, from 0 to 1.
    pub source: Rect,
}

pub struct Font(Vec<Glyph>);

impl Font {
    /// Ems from the baseline to the top of a capital.
    pub const CAP_HEIGHT: f32 = 0.727;
    /// How much the field's value changes across an em.
    pub const FIELD_PER_EM: f32 = EM / (2.0 * SPREAD);

    /// Draws the glyphs into an atlas, row by row.
    pub fn bake() -> (Self, Image) {
        let mut atlas = Image::new(ATLAS_SIDE);
        let (mut x, mut y, mut row_height) = (0, 0, 0);
        let mut steps = STEPS;
        let mut glyphs = Vec::new();
        // Where each glyph's top left texel is in the atlas.
        let mut corners = Vec::new();
        for metrics in METRICS {
            let (width, height) = (usize::from(metrics.width), usize::from(metrics.height));
            if x + width > ATLAS_SIDE {
                x = 0;
                y += row_height + 1;
                row_height = 0;
            }
            let corner = y * ATLAS_SIDE + x;
            if let Some(base) = metrics.base.map(usize::from) {
                copy_base(&mut atlas, &METRICS[base], corners[base], metrics, corner);
            }
            let (own, later) = steps.split_at(metrics.steps.into());
            metrics.field(own).draw(&mut atlas.texels[corner..], ATLAS_SIDE);
            steps = later;
            corners.push(corner);
            let size = vec2(width as f32, height as f32);
            glyphs.push(Glyph {
                bounds: Rect { corner: Vec2::new(metrics.left.into(), -f32::from(metrics.top)) / EM, size: size / EM },
                source: Rect { corner: vec2(x as f32, y as f32) / ATLAS_SIDE as f32, size: size / ATLAS_SIDE as f32 },
            });
            (x, row_height) = (x + width + 1, row_height.max(height));
        }
        (Self(glyphs), atlas)
    }

    /// The glyph for `character`, and the ems that it moves the pen on.
    pub fn glyph(&self, character: char) -> (&Glyph, f32) {
        let (number, advance) = crate::text::glyph_of(character);
        (&self.0[number], advance)
    }
}

/// Copies the texels of `base` to their place within `glyph`. The corners are those of the two in the atlas.
fn copy_base(atlas: &mut Image, base: &Metrics, base_corner: usize, glyph: &Metrics, glyph_corner: usize) {
    let inset = usize::from(glyph.top.abs_diff(base.top)) * ATLAS_SIDE + usize::from(glyph.left.abs_diff(base.left));
    for row in 0..usize::from(base.height) {
        let from = base_corner + row * ATLAS_SIDE;
        atlas.texels.copy_within(from..from + usize::from(base.width), glyph_corner + inset + row * ATLAS_SIDE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The texels of a glyph, in rows.
    fn texels(font: &Font, atlas: &Image, character: char) -> Vec<Vec<u8>> {
        let Rect { corner, size } = font.glyph(character).0.source;
        let (corner, size) = ((corner * ATLAS_SIDE as f32).as_uvec2(), (size * ATLAS_SIDE as f32).as_uvec2());
        let texel = |x: u32, y: u32| atlas.texels[(corner.y + y) as usize * ATLAS_SIDE + (corner.x + x) as usize][0];
        (0..size.y).map(|y| (0..size.x).map(|x| texel(x, y)).collect()).collect()
    }

    #[test]
    fn every_glyph_has_ink_and_a_clear_margin() {
        let (font, atlas) = Font::bake();
        for character in ('!'..='□').filter(|&character| crate::text::can_draw(character) && !character.is_whitespace())
        {
            let rows = texels(&font, &atlas, character);
            let sides = rows.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
            assert!(sides.chain(&rows[0]).chain(&rows[rows.len() - 1]).all(|&texel| texel < 32), "{character}");
            assert!(rows.concat().iter().any(|&texel| texel > 160), "{character}");
        }
    }

    #[test]
    fn an_accented_letter_has_its_base_under_the_accent() {
        let (font, atlas) = Font::bake();
        let [plain, accented] = ['e', 'é'].map(|character| texels(&font, &atlas, character));
        assert!(accented.len() > plain.len() && accented.ends_with(&plain[plain.len() / 2..]));
    }
}
