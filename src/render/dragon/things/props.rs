//! Crops, powder, and what stands or hangs in the dragon's way.

use super::{CLOTH, TIMBER, WOOD};
use crate::math::{sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::render::dragon::look::Look;
use crate::render::palette::{BRAKING, FLAME, GOLD, INK, WHITE};
use crate::screen::Rect;
use glam::{vec2, Vec2};
use std::f32::consts::FRAC_PI_4;

pub fn draw_wheat(canvas: &mut Canvas, size: Vec2, seed: u64, clock: f32) {
    let mut rng = Rng::new(seed);
    canvas.rect(Rect::new(-size.x / 2.0, -1.0, size.x, 2.2), hex(0xe0a840));
    for stalk in 0..7 {
        let x = size.x * (stalk as f32 / 6.5 - 0.46);
        let tip = vec2(x + 0.35 * sin(clock * 3.0 + x), size.y * rng.range(0.9, 1.25));
        canvas.polygon(
            &[vec2(x - 0.3, 0.0), tip - vec2(0.5, 1.0), tip, tip - vec2(-0.5, 1.0), vec2(x + 0.3, 0.0)],
            hex(0xffd860),
        );
    }
}

pub fn draw_brazier(canvas: &mut Canvas) {
    canvas.path(&[vec2(-1.1, -0.5), Vec2::Y * 3.4, vec2(1.1, -0.5)], 0.4, WOOD);
    canvas.polygon(&[vec2(-1.7, 4.4), vec2(1.7, 4.4), vec2(0.9, 3.0), vec2(-0.9, 3.0)], hex(0xc88848));
    canvas.ellipse(Vec2::Y * 4.5, vec2(1.3, 0.45), FLAME);
}

/// Round the origin, about a metre each way.
pub fn draw_keg(canvas: &mut Canvas) {
    for (size, colour) in [(1.14, INK), (1.0, hex(0xe03838))] {
        let staves = [
            (-0.7, -1.0),
            (0.7, -1.0),
            (0.92, -0.35),
            (0.92, 0.35),
            (0.7, 1.0),
            (-0.7, 1.0),
            (-0.92, 0.35),
            (-0.92, -0.35),
        ];
        canvas.polygon(&staves.map(|corner| Vec2::from(corner) * size), colour);
    }
    for y in [-0.5, 0.5] {
        canvas.rect(Rect::around(Vec2::Y * y, vec2(1.75, 0.2)), GOLD);
    }
    canvas.path(&[Vec2::Y, vec2(0.1, 1.4), vec2(0.45, 1.55)], 0.14, WHITE);
}

pub fn draw_palisade(canvas: &mut Canvas, size: Vec2) {
    for (more, colours) in [(0.25, [CLOTH; 2]), (0.0, [TIMBER, TIMBER.mix(INK, 0.35)])] {
        for (stake, x) in [-1.05, 0.0, 1.05].into_iter().enumerate() {
            let (half, top) = (0.5 + more, size.y - 0.8 * f32::abs(x) + more);
            let corners =
                [vec2(-half, -2.0), vec2(half, -2.0), vec2(half, top - 1.5), vec2(0.0, top), vec2(-half, top - 1.5)];
            canvas.polygon(&corners.map(|corner| corner + Vec2::X * x), colours[stake % 2]);
        }
    }
    for up in [0.25, 0.7] {
        canvas.rect(Rect::around(Vec2::Y * up * size.y, vec2(size.x + 0.5, 0.6)), WOOD);
    }
}

/// Boulders one on another, which look ready to go.
pub fn draw_pillar(canvas: &mut Canvas, size: Vec2, seed: u64, look: &Look) {
    const BLOCKS: usize = 5;
    let (mut rng, height) = (Rng::new(seed), size.y / BLOCKS as f32);
    for block in 0..BLOCKS {
        let half = size.x / 2.0 * if block % 2 == 0 { 1.0 } else { 0.8 };
        let middle = vec2(rng.spread(0.35), (block as f32 + 0.5) * height);
        let outline =
            [(-0.7, -1.0), (0.75, -1.0), (1.0, -0.5), (1.0, 0.6), (0.65, 1.0), (-0.8, 1.0), (-1.0, 0.4), (-1.0, -0.6)];
        let shape = |more: f32| outline.map(|corner| middle + Vec2::from(corner) * (vec2(half, height / 2.0) + more));
        let stone = look.rock.mix(look.turf, rng.range(0.5, 0.8));
        canvas.polygon(&shape(0.25), CLOTH);
        canvas.shaded(shape(-0.1).map(|at| (at, if at.x < middle.x { stone.mix(look.rock, 0.5) } else { stone })));
    }
}

pub fn draw_stalactite(canvas: &mut Canvas, size: Vec2) {
    let (half, top) = (size.x / 2.0, size.y + 1.5);
    canvas.polygon(&[Vec2::NEG_Y * 0.6, vec2(half + 0.6, top), vec2(-half - 0.6, top)], INK);
    canvas.polygon(&[Vec2::ZERO, vec2(half + 0.2, top), vec2(-half - 0.2, top)], hex(0xa8c8f0));
    canvas.polygon(&[Vec2::ZERO, vec2(-0.3, top), vec2(-half - 0.2, top)], hex(0x7888d0));
}

pub fn draw_mine(canvas: &mut Canvas, size: Vec2, clock: f32) {
    let (middle, radius) = (Vec2::Y * size.y / 2.0, size.x / 2.0);
    for spike in 0..8 {
        let out = Vec2::from_angle(spike as f32 * FRAC_PI_4 + 0.4 * clock) * radius;
        canvas.polygon(&[middle + out * 1.5, middle + out.perp() * 0.5, middle - out.perp() * 0.5], WHITE);
    }
    canvas.disc(middle, radius, WHITE);
    canvas.disc(middle, radius - 0.25, INK);
    canvas.disc(middle, 0.62 + 0.15 * sin(clock * 8.0), BRAKING);
}

pub fn draw_vent(canvas: &mut Canvas, size: Vec2) {
    canvas.polygon(&[vec2(-size.x, -1.0), vec2(size.x, -1.0), vec2(2.0, size.y), vec2(-2.0, size.y)], hex(0x6c4c68));
    canvas.ellipse(Vec2::Y * size.y, vec2(2.0, 0.55), FLAME);
    canvas.glow(Vec2::Y * size.y, 5.0, FLAME.light(0.4));
}
