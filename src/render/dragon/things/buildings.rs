//! Towers, and the ruins that buildings leave. What is solid has a dark outline.

use super::{props, WOOD};
use crate::math::{sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{ALARM, CYAN, INK, WHITE};
use crate::screen::Rect;
use crate::track::country::EntityKind;
use glam::{vec2, Vec2};

pub const STONE: Colour = hex(0xc4bcd8);
const LAMP: Colour = hex(0xffc93c);

/// What is left of a building.
pub fn draw_ruin(canvas: &mut Canvas, size: Vec2, seed: u64) {
    let (mut rng, half, black) = (Rng::new(seed), size.x / 2.0, hex(0x2c1c34));
    for across in [-0.9, -0.2, 0.85] {
        let tip = vec2(across * half + rng.spread(1.3), size.y.min(9.0) * rng.range(0.35, 0.7));
        canvas.path(&[vec2(across * half, -1.0), tip], 0.6, black);
    }
    canvas.polygon(
        &[vec2(-1.2 * half, -1.0), vec2(-0.4 * half, 1.5), vec2(0.5 * half, 1.1), vec2(1.2 * half, -1.0)],
        black,
    );
}

pub fn draw_lighthouse(canvas: &mut Canvas, size: Vec2, clock: f32) {
    let (gallery, half) = (size.y - 4.5, |up: f32| size.x / 2.0 * (1.0 - 0.25 * up));
    let course = |from: f32, to: f32, more: f32| {
        [(from, -1.0), (from, 1.0), (to, 1.0), (to, -1.0)]
            .map(|(up, side)| vec2(side * (half(up) + more), up * gallery))
    };
    canvas.polygon(&course(-0.1, 1.0, 0.3), INK);
    for band in 0..5 {
        canvas.polygon(
            &course(band as f32 / 5.0, (band + 1) as f32 / 5.0, 0.0),
            if band % 2 == 0 { WHITE } else { ALARM },
        );
    }
    let lamp = Vec2::Y * (gallery + 1.6);
    let sweep = Vec2::X * 26.0 * sin(clock * 1.6);
    canvas.shaded([
        (lamp, LAMP.light(0.6)),
        (lamp + sweep + Vec2::Y * 3.0, LAMP.light(0.0)),
        (lamp + sweep - Vec2::Y * 3.0, LAMP.light(0.0)),
    ]);
    canvas.rect(Rect::around(lamp, vec2(2.8, 2.6)), LAMP);
    canvas.rect(Rect::around(Vec2::Y * gallery, vec2(5.6, 0.7)), INK);
    canvas.polygon(&[vec2(-2.2, size.y - 1.7), vec2(2.2, size.y - 1.7), Vec2::Y * size.y], INK);
}

/// A watchtower, a fortress, or a bastion with its powder in view.
pub fn draw_tower(canvas: &mut Canvas, size: Vec2, sort: EntityKind, clock: f32) {
    if sort != EntityKind::Fortress {
        canvas.rect(Rect::new(-size.x / 2.0, -4.0, size.x, size.y + 3.2), INK);
    }
    draw_battlements(canvas, size, STONE);
    if sort != EntityKind::Tower {
        let (mast, flutter) = (vec2(size.x / 2.0 - 1.0, size.y + 5.0), 0.5 * sin(clock * 7.0));
        canvas.path(&[mast - Vec2::Y * 5.0, mast], 0.3, INK);
        canvas.polygon(&[mast, mast - Vec2::Y * 2.4, mast + vec2(4.5, flutter - 1.2)], CYAN);
    }
    match sort {
        EntityKind::Fortress => canvas.line(Vec2::NEG_Y, Vec2::Y * 3.0, 3.6, INK),
        EntityKind::Bastion => {
            canvas.disc(Vec2::Y * 8.5, 2.9, INK);
            canvas.at(Vec2::Y * 8.5, 1.8, props::draw_keg);
        }
        _ => canvas.rect(Rect::new(-0.8, -1.0, 1.6, 3.4), WOOD.mix(INK, 0.5)),
    }
}

pub fn draw_battlements(canvas: &mut Canvas, size: Vec2, stone: Colour) {
    let (half, teeth) = (size.x / 2.0, (size.x / 1.9).round());
    canvas.rect(Rect::new(-half + 0.3, -4.0, size.x - 0.6, size.y + 2.0), stone);
    canvas.rect(Rect::new(-half + 0.3, -4.0, 0.28 * size.x, size.y + 2.0), stone.mix(INK, 0.25));
    for course in 1..(size.y / 2.6) as u64 {
        let x = Rng::stream(size.x.to_bits().into(), course).spread(half - 1.4);
        canvas.rect(Rect::around(vec2(x, 2.3 * course as f32), vec2(1.6, 0.6)), stone.mix(INK, 0.16));
    }
    canvas.rect(Rect::new(-half - 0.3, size.y - 2.2, size.x + 0.6, 1.3), stone.mix(INK, 0.4));
    for tooth in 0..teeth as usize {
        let x = -half - 0.3 + (size.x - 0.5) * tooth as f32 / (teeth - 1.0);
        canvas.rect(Rect::new(x, size.y - 1.0, 1.1, 1.0), stone.mix(INK, 0.4));
    }
    canvas.rect(Rect::around(Vec2::Y * 0.72 * size.y, vec2(0.7, 1.7)), LAMP);
}
