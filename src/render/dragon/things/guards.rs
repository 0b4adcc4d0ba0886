//! Those who shoot. All wear the same blue, and each shows by its stance that it is about to.

use super::buildings::STONE;
use super::{TIMBER, WOOD};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{CYAN, INK, WHITE};
use crate::rules::dragon::{Thing, WIND_UP};
use glam::{vec2, Vec2};

pub const SKIN: Colour = hex(0xffd4ac);
const STEEL: Colour = hex(0xe0e4f4);

#[derive(Clone, Copy)]
pub struct Aim {
    pub way: Vec2,
    /// How far it has drawn, from 0 to 1.
    pub drawn: f32,
}

impl Aim {
    const AT_EASE: Self = Self { way: vec2(-0.94, 0.34), drawn: 0.0 };

    pub fn of(thing: &Thing) -> Self {
        match thing.gunner.aim {
            Some((shot, wait)) => {
                Self { way: shot.velocity.normalize_or_zero(), drawn: 1.0 - wait as f32 / WIND_UP as f32 }
            }
            None => Self::AT_EASE,
        }
    }
}

/// One of a crew, who only keeps watch.
pub fn draw_sentry(canvas: &mut Canvas) {
    draw_archer(canvas, Aim::AT_EASE, false);
}

/// A longbowman is told from an archer by his white coat, his hood and his great bow.
pub fn draw_archer(canvas: &mut Canvas, Aim { way, drawn }: Aim, is_longbow: bool) {
    let (coat, bow) = if is_longbow { (WHITE, 2.1) } else { (CYAN, 1.45) };
    let (hips, shoulder, head) = (vec2(0.1, 1.6), vec2(0.2 + 0.15 * drawn, 2.8), vec2(0.2 + 0.2 * drawn, 3.6));
    let (grip, nock) = (shoulder + way * 1.6, shoulder + way * (0.8 - 1.3 * drawn));
    canvas.path(&[vec2(-0.85, -0.2), vec2(-0.6, 0.9), hips, vec2(0.55, 0.8), vec2(1.0, -0.2)], 0.5, INK);
    canvas.path(&[vec2(0.55, 1.9), vec2(1.15, 3.4)], 0.42, TIMBER);
    canvas.line(hips + Vec2::Y * 0.2, shoulder - Vec2::Y * 0.2, 1.55, INK);
    canvas.line(hips + Vec2::Y * 0.2, shoulder - Vec2::Y * 0.2, 1.0, coat);
    canvas.path(&[grip, shoulder, nock - way.perp() * 0.3, nock], 0.36, coat.mix(INK, 0.3));
    canvas.disc(head, 0.76, INK);
    canvas.disc(head, 0.55, SKIN);
    let hat = if is_longbow {
        [vec2(-0.6, 0.25), vec2(0.5, -0.5), vec2(1.4, 0.2), vec2(0.1, 0.8)]
    } else {
        [vec2(-0.95, 0.12), vec2(0.95, 0.12), vec2(0.4, 0.75), vec2(-0.4, 0.75)]
    };
    canvas.polygon(&hat.map(|corner| head + corner), if is_longbow { hex(0x2c78b0) } else { STEEL });
    let limbs = [-1.0, -0.5, 0.0, 0.5, 1.0]
        .map(|along: f32| grip - way * (0.6 + 0.3 * drawn) * along * along + way.perp() * along * bow);
    canvas.path(&limbs, 0.42, INK);
    canvas.path(&limbs, 0.22, WOOD);
    canvas.path(&[limbs[0], nock, limbs[4]], 0.07, WHITE);
    if drawn > 0.0 {
        canvas.path(&[nock, nock + way * 2.8], 0.14, WHITE);
    }
}

pub fn draw_ballista(canvas: &mut Canvas, Aim { way, drawn }: Aim) {
    let pivot = Vec2::Y * 2.5;
    draw_carriage(canvas, pivot);
    canvas.line(pivot - way * 2.0, pivot + way * 2.8, 0.6, WOOD);
    let limbs =
        [-1.0, -0.5, 0.0, 0.5, 1.0].map(|side: f32| pivot + way * (2.2 - side * side) + way.perp() * 2.3 * side);
    canvas.path(&limbs, 0.62, INK);
    canvas.path(&limbs, 0.36, CYAN);
    canvas.path(&[limbs[0], pivot + way * (0.8 - 2.4 * drawn), limbs[4]], 0.1, WHITE);
}

pub fn draw_catapult(canvas: &mut Canvas, Aim { drawn, .. }: Aim) {
    let (axle, arm) = (vec2(-1.0, 1.0), Vec2::from_angle(0.75 - 0.55 * drawn) * 4.8);
    draw_carriage(canvas, vec2(-0.4, 3.2));
    canvas.line(axle, axle + arm, 0.6, WOOD);
    canvas.disc(axle + arm + Vec2::Y * 0.8, 1.3, INK);
    canvas.disc(axle + arm + Vec2::Y * 0.8, 1.05, STONE);
    canvas.polygon(&[vec2(-0.4, 3.2), vec2(-0.4, 4.6), vec2(-2.0, 3.9)], CYAN);
}

fn draw_carriage(canvas: &mut Canvas, apex: Vec2) {
    canvas.polygon(&[vec2(-2.0, 0.0), vec2(2.0, 0.0), apex], TIMBER);
    canvas.line(vec2(-2.4, 0.7), vec2(2.4, 0.7), 0.6, WOOD);
    for x in [-1.7, 1.7] {
        canvas.disc(vec2(x, 0.6), 1.0, INK);
        canvas.ring(vec2(x, 0.6), Vec2::splat(0.85), 0.3, STONE);
    }
}
