//! What lies in the ground, and the small things that cover it. All of it is quieter than what stands on it.

use super::camera::Camera;
use super::cave::draw_crystals;
use super::land::Land;
use super::look::Look;
use crate::math::{sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{FLAME, WHITE};
use crate::track::country::{Biome, Surface};
use glam::{vec2, Vec2};

/// Metres from one tuft to the next, and from one buried thing to the next, at the least.
const TUFT_SPACING: i64 = 4;
const FIND_SPACING: i64 = 10;
/// Columns either side that must be high enough to keep a buried thing covered.
const COVER: usize = 3;
const PETALS: [Colour; 3] = [hex(0xfff0f4), hex(0xff98b8), hex(0xb8b0ff)];

pub fn draw(canvas: &mut Canvas, camera: &Camera, land: &Land, look: &Look, clock: f32) {
    for around in land.columns.windows(2 * COVER + 1) {
        let (world, x, column) = around[COVER];
        if column.surface != Surface::Land || column.floor < camera.bottom() {
            continue;
        }
        let mut rng = Rng::stream(11, world.to_bits());
        let is_level = (around[COVER + 1].2.floor - around[COVER - 1].2.floor).abs() < 2.4;
        if world as i64 % TUFT_SPACING == 0 && is_level && rng.chance(0.6) {
            let sway = 0.25 * sin(2.5 * clock + rng.spread(3.0));
            canvas.at(vec2(x, column.floor), 1.0, |canvas| draw_tuft(canvas, column.biome, look, sway, &mut rng));
        }
        if world as i64 % FIND_SPACING == 0 {
            let lowest = around.iter().map(|(.., column)| column.floor).fold(f32::MAX, f32::min);
            let at = vec2(x + rng.spread(2.0), lowest - rng.range(6.0, 24.0));
            if at.y > camera.bottom() - 2.0 {
                canvas.at(at, rng.range(0.7, 1.2), |canvas| draw_find(canvas, column.biome, look, clock, &mut rng));
            }
        }
    }
}

/// Grass and roots, or icicles, where the surface is at the origin.
fn draw_tuft(canvas: &mut Canvas, biome: Biome, look: &Look, sway: f32, rng: &mut Rng) {
    let hang = rng.range(2.6, 4.2);
    if matches!(biome, Biome::Vale | Biome::Peaks | Biome::Caves) {
        let fringe = look.turf.mix(look.rock, 0.35);
        canvas.polygon(&[vec2(-1.2, -1.5), vec2(1.2, -1.5), vec2(rng.spread(0.4), -hang)], fringe);
    }
    if matches!(biome, Biome::Vale | Biome::Coast | Biome::Gorge) {
        for lean in [-0.7, 0.0, 0.6] {
            let tip = vec2(lean + sway, rng.range(0.9, 1.7));
            canvas.polygon(
                &[vec2(0.4 * lean - 0.2, 0.0), vec2(0.4 * lean + 0.2, 0.0), tip],
                look.turf.mix(look.rock, 0.2),
            );
        }
    }
    if biome == Biome::Vale && rng.chance(0.4) {
        canvas.disc(vec2(sway, 1.5), 0.32, PETALS[(hang * 10.0) as usize % PETALS.len()]);
    }
}

fn draw_find(canvas: &mut Canvas, biome: Biome, look: &Look, clock: f32, rng: &mut Rng) {
    let (pale, is_rare) = (WHITE.faded(0.13), rng.chance(0.3));
    match biome {
        Biome::Ember => {
            let crack = [-3.5, -1.8, 0.0, 1.6, 3.5].map(|x| vec2(x, rng.spread(1.1)));
            let heat = 0.5 + 0.2 * sin(2.0 * clock + rng.spread(3.0));
            canvas.path(&crack, 1.3, FLAME.light(0.2 * heat));
            canvas.path(&crack, 0.3, FLAME.faded(heat));
        }
        Biome::Caves | Biome::Peaks if is_rare => draw_crystals(canvas, look.turf.mix(hex(0x60a0f0), 0.5).faded(0.4)),
        Biome::Coast if is_rare => {
            let shell: [Vec2; 14] =
                std::array::from_fn(|step| Vec2::from_angle(0.75 * step as f32) * (0.2 + 0.13 * step as f32));
            canvas.path(&shell, 0.4, pale);
        }
        Biome::Gorge if is_rare => {
            canvas.path(&[vec2(-3.6, 0.4), vec2(0.0, 1.0), vec2(2.6, 0.7)], 0.4, pale);
            canvas.ellipse(vec2(3.7, 0.5), vec2(1.1, 0.7), pale);
            for (x, length) in [(-2.2, 1.4), (-1.0, 2.2), (0.2, 2.4), (1.4, 1.8)] {
                canvas.path(&[vec2(x, 0.6), vec2(x + 0.3, 0.6 - length / 2.0), vec2(x - 0.1, 0.6 - length)], 0.3, pale);
            }
        }
        _ => {
            for (at, size) in [(Vec2::ZERO, 1.0), (vec2(2.6, rng.spread(1.5)), 0.5)] {
                let stone = [(-1.7, -0.4), (-1.0, 0.8), (0.7, 1.0), (1.7, 0.0), (0.6, -0.9)];
                canvas.polygon(&stone.map(|corner| at + Vec2::from(corner) * size), pale.faded(0.7));
            }
        }
    }
}
