//! What rolls, sails and floats.

use super::guards::{draw_archer, Aim};
use super::{props, CLOTH, TIMBER, WOOD};
use crate::math::{sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{CYAN, GOLD, INK, WHITE};
use crate::screen::Rect;
use glam::{vec2, Vec2};

const NAVY: Colour = hex(0x2c78b0);

/// A cart of powder that has come so many metres, and its horse.
pub fn draw_cart(canvas: &mut Canvas, rolled: f32, has_horse: bool) {
    for x in [-1.4, 1.2] {
        canvas.at(vec2(x, 3.3), 1.25, props::draw_keg);
    }
    canvas.rect(Rect::new(-3.0, 1.2, 5.8, 1.3), WOOD.mix(TIMBER, 0.4));
    for x in [-1.8, 1.6] {
        let spoke = Vec2::from_angle(-rolled) * 0.9;
        canvas.disc(vec2(x, 0.9), 1.1, INK);
        canvas.path(&[vec2(x, 0.9) - spoke, vec2(x, 0.9) + spoke], 0.25, WOOD);
    }
    if has_horse {
        canvas.at(Vec2::X * 5.2, 1.0, |canvas| draw_horse(canvas, 2.2 * rolled));
    }
}

pub fn draw_horse(canvas: &mut Canvas, gait: f32) {
    let hide = hex(0x4c2c40);
    for (x, phase) in [(-1.0, 0.0), (0.9, 2.0)] {
        let swing = 0.7 * sin(gait + phase);
        canvas.path(&[vec2(x + swing, -0.2), vec2(x, 2.0), vec2(x - swing, -0.2)], 0.32, hide);
    }
    canvas.line(vec2(-0.8, 2.1), vec2(0.8, 2.1), 1.25, hide);
    canvas.path(&[vec2(0.9, 2.2), vec2(1.6, 3.5), vec2(2.5, 3.0)], 0.65, hide);
}

fn draw_hull(canvas: &mut Canvas, half: f32, height: f32, colour: Colour) {
    let outline = [
        vec2(-half, height + 0.5),
        vec2(-0.7 * half, -1.0),
        vec2(0.75 * half, -1.0),
        vec2(half, height + 0.2),
        vec2(0.0, height - 0.3),
    ];
    canvas.polygon(&[outline[4], outline[0], outline[1], outline[2], outline[3]], colour);
    canvas.path(&[outline[0], outline[4], outline[3]], 0.4, WOOD);
}

pub fn draw_boat(canvas: &mut Canvas, size: Vec2, seed: u64) {
    let (sail, top) = ([CLOTH, hex(0xf09060), hex(0xffd870)][Rng::new(seed).below(3)], Vec2::Y * size.y);
    canvas.path(&[Vec2::ZERO, top], 0.3, TIMBER);
    canvas.polygon(&[top, vec2(-0.3, 2.5), vec2(-0.45 * size.x, 2.7)], sail);
    canvas.polygon(&[top - Vec2::Y, vec2(0.4, 2.6), vec2(0.45 * size.x, 2.4)], sail.mix(TIMBER, 0.15));
    draw_hull(canvas, size.x / 2.0, 1.6, TIMBER);
}

pub fn draw_warship(canvas: &mut Canvas, aim: Aim) {
    for (x, height) in [(-3.2, 13.0), (3.0, 15.0)] {
        canvas.path(&[vec2(x, 2.0), vec2(x, height)], 0.35, TIMBER);
        for (low, high, half) in [(0.38, 0.64, 2.7), (0.68, 0.9, 2.0)] {
            let sail = [
                vec2(-half, low * height),
                vec2(half, low * height),
                vec2(0.85 * half, high * height),
                vec2(-0.85 * half, high * height),
            ];
            canvas.polygon(&sail.map(|corner| corner + Vec2::X * x), CLOTH);
            canvas.rect(Rect::new(x - 0.5, low * height, 1.0, (high - low) * height), NAVY);
        }
        canvas.polygon(&[vec2(x, height), vec2(x, height - 1.1), vec2(x + 2.4, height - 0.5)], CYAN);
    }
    draw_cannon(canvas, vec2(-5.5, 4.2), aim.way);
    canvas.rect(Rect::new(4.6, 2.5, 3.6, 2.6), INK.mix(TIMBER, 0.6));
    draw_hull(canvas, 8.5, 3.4, INK.mix(TIMBER, 0.6));
    for port in -2..=2 {
        canvas.rect(Rect::around(vec2(2.4 * port as f32, 1.7), Vec2::splat(0.9)), GOLD);
    }
}

pub fn draw_cannon(canvas: &mut Canvas, pivot: Vec2, way: Vec2) {
    canvas.line(pivot, pivot + way * 3.0, 1.6, WHITE);
    canvas.line(pivot, pivot + way * 3.0, 1.25, INK);
}

pub fn draw_balloon(canvas: &mut Canvas, aim: Aim, is_manned: bool, seed: u64) {
    let (stripe, ground) = [(CYAN, WHITE), (NAVY, CYAN), (CLOTH, NAVY)][(seed % 3) as usize];
    for side in [-1.0, 1.0] {
        canvas.path(&[vec2(1.2 * side, 1.0), vec2(2.8 * side, 6.0)], 0.15, INK);
    }
    canvas.ellipse(Vec2::Y * 7.8, vec2(3.75, 3.6), INK);
    for (width, colour) in [(3.5, stripe), (2.3, ground), (0.9, stripe)] {
        canvas.ellipse(Vec2::Y * 7.8, vec2(width, 3.4), colour);
    }
    if is_manned {
        canvas.at(Vec2::NEG_Y * 0.4, 0.9, |canvas| draw_archer(canvas, aim, false));
    }
    canvas.rect(Rect::new(-1.5, -0.6, 3.0, 1.8), TIMBER);
}

pub fn draw_skiff(canvas: &mut Canvas, aim: Aim, clock: f32) {
    canvas.path(&[vec2(-3.5, 1.5), vec2(-2.0, 5.0), vec2(0.0, 1.5), vec2(2.0, 5.0), vec2(3.5, 1.5)], 0.15, INK);
    canvas.polygon(&[vec2(-4.5, 6.8), vec2(-8.2, 9.6), vec2(-7.2, 6.8), vec2(-8.2, 4.0)], NAVY);
    canvas.ellipse(Vec2::Y * 6.8, vec2(7.2, 2.9), INK);
    for (height, colour) in [(2.65, CLOTH), (1.5, CYAN), (0.55, CLOTH)] {
        canvas.ellipse(Vec2::Y * 6.8, vec2(6.95, height), colour);
    }
    draw_cannon(canvas, vec2(-2.0, 1.6), aim.way);
    canvas.at(Vec2::Y * 0.6, 1.0, |canvas| draw_hull(canvas, 4.6, 1.0, TIMBER));
    canvas.ellipse(vec2(-5.2, 0.8), vec2(0.25, 0.3 + 1.4 * sin(clock * 30.0).abs()), WHITE);
}
