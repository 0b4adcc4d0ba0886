//! The typeface, Inter ExtraBold, as the distance field that tools/bake_font.rs made of it.

use super::gpu::Image;
use crate::screen::Rect;
use glam::{vec2, Vec2};

include!(concat!(env!("OUT_DIR"), "/font.rs"));
const TEXELS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.bin"));
/// Texels along each side of the atlas.
const ATLAS_SIDE: usize = 1_024;

/// A glyph as baked: its advance in ems, and the rest in texels from the pen with y upward.
struct Metrics {
    character: char,
    advance: f32,
    left: i8,
    top: i8,
    width: u8,
    height: u8,
}

pub struct Glyph {
    character: char,
    /// Ems that the pen moves on.
    pub advance: f32,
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

    /// Packs the glyphs into an atlas, row by row.
    pub fn bake() -> (Self, Image) {
        let mut atlas = Image::new(ATLAS_SIDE);
        let (mut texels, mut x, mut y, mut row_height) = (TEXELS.iter(), 0, 0, 0);
        let mut glyphs = Vec::new();
        for metrics in METRICS {
            let (width, height) = (usize::from(metrics.width), usize::from(metrics.height));
            if x + width > ATLAS_SIDE {
                (x, y, row_height) = (0, y + row_height + 1, 0);
            }
            for (index, &texel) in texels.by_ref().take(width * height).enumerate() {
                atlas.texels[(y + index / width) * ATLAS_SIDE + x + index % width] = [texel; 4];
            }
            let size = vec2(width as f32, height as f32);
            glyphs.push(Glyph {
                character: metrics.character,
                advance: metrics.advance,
                bounds: Rect { corner: Vec2::new(metrics.left.into(), -f32::from(metrics.top)) / EM, size: size / EM },
                source: Rect { corner: vec2(x as f32, y as f32) / ATLAS_SIDE as f32, size: size / ATLAS_SIDE as f32 },
            });
            (x, row_height) = (x + width + 1, row_height.max(height));
        }
        (Self(glyphs), atlas)
    }

    /// The glyph for `character`, or a box for one that was not baked.
    pub fn glyph(&self, character: char) -> &Glyph {
        match self.0.binary_search_by_key(&character, |glyph| glyph.character) {
            Ok(index) => &self.0[index],
            Err(_) => self.glyph('□'),
        }
    }

    /// The width of `text`, in ems.
    pub fn measure(&self, text: &str) -> f32 {
        text.chars().map(|character| self.glyph(character).advance).sum()
    }
}
