//! The things that gifts are made of, which show both on the dragon and in a gift's picture. Each is about a metre each way
//! from the origin.

use super::fire::{draw_tongue, EMBER, YELLOW};
use super::storm::SPARK;
use crate::math::{ramp, sin};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{ALARM, CYAN, FLAME, GOLD, INK, WHITE};
use glam::{vec2, Affine2, Vec2};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

pub const STEEL: Colour = hex(0xc0cce0);
const BORDER: f32 = 0.08;

/// A spiked ball of stone.
pub fn draw_club(canvas: &mut Canvas) {
    for spike in 0..8 {
        let out = Vec2::from_angle(spike as f32 * FRAC_PI_4 + 0.4);
        canvas.outlined(&[out * 1.45, out * 0.7 + out.perp() * 0.3, out * 0.7 - out.perp() * 0.3], STEEL, BORDER, INK);
    }
    canvas.disc(Vec2::ZERO, 0.95 + BORDER, INK);
    canvas.disc(Vec2::ZERO, 0.95, hex(0x707898));
    canvas.disc(vec2(0.25, 0.3), 0.4, hex(0x98a0c0));
}

/// Three talons that hang from the origin.
pub fn draw_talons(canvas: &mut Canvas) {
    for (width, colour) in [(0.36, INK), (0.22, GOLD)] {
        for side in [-1.0, 0.0, 1.0] {
            let toe = [Vec2::ZERO, vec2(0.72 * side, -0.35), vec2(0.8 * side, -0.85)];
            toe.windows(2).for_each(|bone| canvas.line(bone[0], bone[1], width, colour));
        }
    }
    for side in [-1.0, 0.0, 1.0] {
        canvas.outlined(
            &[vec2(0.8 * side - 0.12, -0.85), vec2(0.8 * side + 0.12, -0.85), vec2(0.5 * side, -1.4)],
            WHITE,
            0.05,
            INK,
        );
    }
}

/// It points toward +x, and burns at a `throttle` from 0 to 1.
pub fn draw_rocket(canvas: &mut Canvas, throttle: f32, clock: f32) {
    canvas.within(Affine2::from_angle_translation(FRAC_PI_2, Vec2::NEG_X * 0.8), |canvas| {
        for (share, colour) in [(1.0, EMBER), (0.75, FLAME), (0.45, YELLOW)] {
            draw_tongue(canvas, Vec2::ZERO, vec2(0.42, 0.8 + 3.4 * throttle) * share, 3.0 * clock, colour);
        }
    });
    for side in [-1.0, 1.0] {
        canvas.outlined(&[vec2(-0.3, 0.3 * side), vec2(-1.1, 0.7 * side), vec2(-0.85, 0.2 * side)], ALARM, BORDER, INK);
    }
    canvas.outlined(&[vec2(-0.85, -0.3), vec2(0.6, -0.34), vec2(0.6, 0.34), vec2(-0.85, 0.3)], WHITE, BORDER, INK);
    canvas.outlined(&[vec2(0.6, -0.34), vec2(1.3, 0.0), vec2(0.6, 0.34)], ALARM, BORDER, INK);
    canvas.disc(vec2(0.1, 0.0), 0.17, CYAN.mix(INK, 0.3));
}

/// A shield that is a mirror, with a glint that comes and goes.
pub fn draw_shield(canvas: &mut Canvas, clock: f32) {
    let outline = [(0.0, 1.0), (-0.8, 0.7), (-0.7, -0.3), (0.0, -1.0), (0.7, -0.3), (0.8, 0.7)].map(Vec2::from);
    canvas.outlined(&outline, STEEL, 1.3 * BORDER, INK);
    canvas.polygon(&outline.map(|corner| corner * 0.76), hex(0x90e0f8));
    canvas.line(vec2(-0.35, -0.15), vec2(0.25, 0.55), 0.17, WHITE);
    let (glint, at) = (0.25 + 0.5 * ramp(sin(3.0 * clock), 0.3, 1.0), vec2(0.55, 0.7));
    for ray in [Vec2::X, Vec2::Y] {
        canvas.polygon(&[ray, ray.perp() * 0.2, -ray, ray.perp() * -0.2].map(|corner| at + corner * glint), WHITE);
    }
}

/// Its bolt grows with its `charge`, from 0 to 1.
pub fn draw_thundercloud(canvas: &mut Canvas, charge: f32, clock: f32) {
    if charge == 1.0 {
        canvas.glow(Vec2::ZERO, 2.0, SPARK.light(0.45 + 0.1 * sin(12.0 * clock)));
    }
    canvas.at(Vec2::NEG_Y * 0.2, 0.7 + 0.3 * charge, |canvas| {
        canvas.outlined(&[vec2(0.25, 0.0), vec2(-0.4, -0.8), vec2(0.2, -0.7)], GOLD, BORDER, INK);
        canvas.outlined(&[vec2(-0.1, -0.5), vec2(0.45, -0.5), vec2(-0.25, -1.45)], GOLD, BORDER, INK);
    });
    for (border, colour) in [(BORDER, WHITE), (0.0, hex(0x484090))] {
        for (at, radius) in [(vec2(-0.6, 0.1), 0.4), (vec2(0.6, 0.1), 0.42), (vec2(0.0, 0.3), 0.58)] {
            canvas.disc(at, radius + border, colour);
        }
    }
}
