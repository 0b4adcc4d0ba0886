//! The tiling patterns on walls, on the ground and on water. Each is painted when it is first wanted.

use crate::math::{lerp, ramp, Rng};
use crate::render::gpu::{Gpu, Image, Pattern};
use crate::track::Theme;
use std::ops::Range;

/// Windows along each side of the walls' pattern.
pub const WINDOWS: usize = 8;
const SIDE: usize = 512;
/// Texels after which the speckle repeats.
const SPECKLE: usize = 128;
/// The channels of a texel.
const DARK: usize = 0;
const LIT: usize = 1;
const RIBS: usize = 2;
const SPECKS: usize = 3;

#[derive(Default)]
pub struct Patterns {
    walls: Option<Pattern>,
    streets: Option<Pattern>,
    open_ground: Option<Pattern>,
}

impl Patterns {
    pub fn walls(&mut self, gpu: &mut Gpu) -> Pattern {
        *self.walls.get_or_insert_with(|| gpu.pattern(&make_way_for_light(walls())))
    }

    pub fn ground(&mut self, gpu: &mut Gpu, theme: Theme) -> Pattern {
        match theme {
            Theme::City => *self.streets.get_or_insert_with(|| gpu.pattern(&make_way_for_light(streets()))),
            _ => self.open_ground(gpu),
        }
    }

    /// For hills and water too.
    pub fn open_ground(&mut self, gpu: &mut Gpu) -> Pattern {
        *self.open_ground.get_or_insert_with(|| gpu.pattern(&make_way_for_light(open_ground())))
    }
}

/// Rows of framed windows, some of them lit, and the ribs and the speckle that other walls have.
fn walls() -> Image {
    const PITCH: usize = SIDE / WINDOWS;
    let (mut image, mut rng, speckle) = (Image::new(SIDE), Rng::new(4), speckle(SPECKLE, [8, 32]));
    for (y, row) in image.texels.chunks_mut(SIDE).enumerate() {
        for (x, texel) in row.iter_mut().enumerate() {
            texel[RIBS] = [0, 0, 30, 74][x / 4 % 4];
            texel[SPECKS] = speckle[y % SPECKLE * SPECKLE + x % SPECKLE];
        }
    }
    for window in 0..WINDOWS * WINDOWS {
        let (x, y) = (window % WINDOWS * PITCH, window / WINDOWS * PITCH);
        let (light, blind) = (if rng.chance(0.3) { rng.range(0.75, 1.0) } else { 0.0 }, 52 - 9 * rng.below(3));
        fill(&mut image, [x + 10..x + 54, y + 12..y + 55], DARK, 0.56);
        fill(&mut image, [x + 8..x + 56, y + 9..y + 11], DARK, 0.2);
        for pane in [x + 13..x + 31, x + 33..x + 51] {
            fill(&mut image, [pane.clone(), y + 15..y + 52], DARK, rng.range(0.28, 0.46));
            fill(&mut image, [pane.clone(), y + 15..y + 52], LIT, 0.65 * light);
            fill(&mut image, [pane, y + 15..y + blind], LIT, light);
        }
    }
    image
}

/// One city block, paved, with half a street on each side and crossings at the corners.
fn streets() -> Image {
    const KERB: usize = 46;
    let mut image = Image::new(SIDE);
    let mut on_each_side = |across: Range<usize>, along: Range<usize>, channel: usize, share: f32| {
        for across in [SIDE - across.end..SIDE - across.start, across] {
            fill(&mut image, [across.clone(), along.clone()], channel, share);
            fill(&mut image, [along.clone(), across], channel, share);
        }
    };
    for joint in (KERB..SIDE / 2).step_by(42) {
        on_each_side(joint..joint + 2, KERB..SIDE - KERB, DARK, 0.12);
    }
    on_each_side(0..KERB, 0..SIDE, DARK, 0.34);
    on_each_side(KERB..KERB + 4, KERB..SIDE - KERB, LIT, 0.5);
    for dash in (116..SIDE - 116).step_by(48) {
        on_each_side(0..2, dash..dash + 26, LIT, 0.55);
    }
    for stripe in (4..KERB - 4).step_by(14) {
        on_each_side(stripe..stripe + 7, KERB + 8..KERB + 44, LIT, 0.4);
    }
    image
}

/// Mottled sand or grass. Its speckle makes the waves.
fn open_ground() -> Image {
    const SIDE: usize = 256;
    let mut image = Image::new(SIDE);
    let (waves, tufts) = (speckle(SIDE, [8, 32]), speckle(SIDE, [8, 64]));
    for (texel, (wave, tuft)) in image.texels.iter_mut().zip(waves.into_iter().zip(tufts)) {
        let level = f32::from(tuft) / 255.0;
        *texel = [(46.0 * ramp(level, 0.5, 0.3)) as u8, (52.0 * ramp(level, 0.58, 0.74)) as u8, 0, wave];
    }
    image
}

/// Darkens what is lit, so that the light which is added takes the surface's place.
fn make_way_for_light(mut image: Image) -> Image {
    for texel in &mut image.texels {
        texel[DARK] = 255 - (u32::from(255 - texel[DARK]) * u32::from(255 - texel[LIT]) / 255) as u8;
    }
    image
}

fn fill(image: &mut Image, [columns, rows]: [Range<usize>; 2], channel: usize, share: f32) {
    let level = (255.0 * share) as u8;
    for row in rows {
        image.texels[row * SIDE..][columns.clone()].iter_mut().for_each(|texel| texel[channel] = level);
    }
}

/// A square of noise that tiles, with so many coarse and so many fine cells along each side.
fn speckle(side: usize, cells: [usize; 2]) -> Vec<u8> {
    let mut levels = vec![0; side * side];
    for (cells, weight) in cells.into_iter().zip([165.0, 90.0]) {
        let mut rng = Rng::new((side * cells + cells) as u64);
        let posts: Vec<f32> = (0..cells * cells).map(|_| rng.range(0.0, weight)).collect();
        let span = side / cells;
        for (y, row) in levels.chunks_mut(side).enumerate() {
            let (above, below, down) =
                (y / span * cells, (y / span + 1) % cells * cells, (y % span) as f32 / span as f32);
            let post = |x: usize| lerp(posts[above + x % cells], posts[below + x % cells], down);
            for (cell, texels) in row.chunks_mut(span).enumerate() {
                let (mut level, step) = (post(cell), (post(cell + 1) - post(cell)) / span as f32);
                for texel in texels {
                    *texel += level as u8;
                    level += step;
                }
            }
        }
    }
    levels
}
