//! What each gift adds to the dragon's body. Each has a place of its own, so that any six can be told apart.

use super::head::Head;
use super::wing::Wing;
use super::{Dress, Spine, CHEST, HIPS, HORN, OUTLINE};
use crate::math::{sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::render::dragon::fire::{draw_tongue, CORE, EMBER, YELLOW};
use crate::render::dragon::gift_parts::{draw_club, draw_rocket, draw_shield, draw_talons, draw_thundercloud, STEEL};
use crate::render::dragon::things::draw_keg;
use crate::render::palette::{CYAN, FLAME, GOLD, WHITE};
use crate::rules::dragon::Gift;
use glam::{vec2, Affine2, Vec2};

/// Where the second head is from the chest, and the radians by which it looks up.
pub const SECOND_HEAD: Vec2 = vec2(2.9, 3.3);
const SECOND_HEAD_TILT: f32 = 0.35;

/// What its body hides.
pub fn draw_behind(canvas: &mut Canvas, spine: &Spine, dress: &Dress, head: Head, wing: Wing, clock: f32) {
    if dress.has(Gift::Gale) {
        // A second pair of wings, of white feathers, and the wind that they throw down.
        let feathers = Wing {
            skin: hex(0xa8e0f8),
            sheen: WHITE,
            bone: WHITE,
            arm: -0.8 * wing.arm.abs() - 20.0,
            hand: -0.8 * wing.hand.abs() - 25.0,
            ..wing
        };
        canvas.within(spine[HIPS + 1] * Affine2::from_scale(Vec2::splat(0.72)), |canvas| feathers.draw(canvas));
        draw_gust(canvas, spine[HIPS + 2].translation + vec2(-1.5, -1.5), clock);
    }
    if dress.has(Gift::SecondHead) {
        canvas.within(spine[CHEST], |canvas| {
            let neck = [vec2(0.2, 0.3), vec2(1.5, 1.4), vec2(1.9, 2.6), SECOND_HEAD];
            for (width, colour) in [(1.3, OUTLINE), (1.02, head.scales)] {
                neck.windows(2).for_each(|link| canvas.line(link[0], link[1], width, colour));
            }
            let frame = Affine2::from_scale_angle_translation(Vec2::splat(1.35), SECOND_HEAD_TILT, SECOND_HEAD);
            canvas.within(frame, |canvas| {
                Head { jaw: 0.25 + 0.6 * dress.spitting, gifts: Default::default(), ..head }.draw(canvas, clock)
            });
        });
    }
    if dress.has(Gift::Claws) {
        canvas.within(spine[CHEST + 1], |canvas| {
            canvas.line(vec2(0.0, -0.8), vec2(0.3, -2.2), 0.95, OUTLINE);
            canvas.line(vec2(0.0, -0.8), vec2(0.3, -2.2), 0.7, head.scales);
            if dress.has_keg {
                canvas.at(vec2(0.3, -3.7), 1.25, draw_keg);
            }
            canvas.at(vec2(0.3, -2.2), 1.7, draw_talons);
        });
    }
}

/// What lies on its body.
pub fn draw_on_body(canvas: &mut Canvas, spine: &Spine, dress: &Dress, clock: f32) {
    if dress.has(Gift::Club) {
        canvas.within(spine[spine.len() - 1], |canvas| canvas.at(Vec2::NEG_X * 0.3, 1.3, draw_club));
    }
    if dress.has(Gift::IronBelly) {
        // A steel runner, curled up in front like a sledge's.
        canvas.within(spine[CHEST + 1], |canvas| {
            let runner = [vec2(-4.6, -1.9), vec2(1.6, -2.0), vec2(2.7, -1.6), vec2(3.0, -0.9)];
            for x in [-3.0, -1.0, 1.0] {
                canvas.line(vec2(x, -1.0), vec2(x - 0.3, -1.9), 0.3, OUTLINE);
            }
            for (width, colour) in [(0.85, OUTLINE), (0.58, STEEL)] {
                runner.windows(2).for_each(|link| canvas.line(link[0], link[1], width, colour));
            }
            [-3.8, -2.2, -0.6, 1.0].into_iter().for_each(|x| canvas.disc(vec2(x, -1.95), 0.12, OUTLINE));
        });
    }
    if dress.has(Gift::Jets) {
        canvas.within(spine[HIPS + 3], |canvas| {
            canvas
                .at(vec2(0.0, 1.35), 2.0, |canvas| draw_rocket(canvas, if dress.is_jetting { 1.0 } else { 0.2 }, clock))
        });
    }
    if dress.has(Gift::Mirror) {
        for (joint, size) in [(HIPS + 1, 0.8), (HIPS - 1, 1.0), (CHEST + 1, 1.15)] {
            canvas.within(spine[joint], |canvas| {
                canvas.at(Vec2::Y * 0.45, size, |canvas| draw_shield(canvas, clock + joint as f32))
            });
        }
    }
}

/// What nothing of it hides. `wing` is its near one, in the frame of its `shoulder`.
pub fn draw_in_front(canvas: &mut Canvas, spine: &Spine, dress: &Dress, (wing, shoulder): (Wing, Affine2), clock: f32) {
    if dress.has(Gift::FireWings) {
        for (share, colour) in [(1.0, EMBER), (0.7, FLAME), (0.4, YELLOW)] {
            for (index, tip) in wing.tips().into_iter().enumerate() {
                let streaming = Affine2::from_angle_translation(0.9, shoulder.transform_point2(tip));
                canvas.within(streaming, |canvas| {
                    draw_tongue(canvas, Vec2::NEG_Y * 0.5, vec2(1.0, 3.8) * share, clock + index as f32, colour)
                });
            }
        }
        draw_lift(canvas, spine[HIPS].translation + vec2(1.0, -6.5), clock);
    }
    if dress.has(Gift::Storm) {
        canvas.at(
            spine[0].translation + vec2(1.2, if dress.has(Gift::SecondHead) { 6.4 } else { 4.6 }),
            1.3 + 0.7 * dress.charge,
            |canvas| draw_thundercloud(canvas, dress.charge, clock),
        );
    }
    if dress.is_mirrored {
        canvas.ring(Vec2::X, Vec2::splat(7.0), 0.3, WHITE.faded(0.8));
        canvas.disc(Vec2::X, 7.0, CYAN.light(0.15));
    }
}

/// On the head, in its units: a great horn, which glows when it would go through stone.
pub fn draw_horn(canvas: &mut Canvas, is_ramming: bool) {
    let spine = [
        (vec2(0.1, 0.45), 0.42),
        (vec2(0.5, 1.15), 0.4),
        (vec2(1.4, 1.4), 0.3),
        (vec2(2.4, 1.2), 0.18),
        (vec2(3.5, 0.8), 0.0),
    ];
    if is_ramming {
        canvas.glow(vec2(3.0, 0.9), 1.8, GOLD.light(0.7));
    }
    for (shift, colour) in
        [(vec2(0.25, 0.35), HORN.mix(OUTLINE, 0.3)), (Vec2::ZERO, if is_ramming { CORE } else { HORN })]
    {
        for (border, colour) in [(0.1, OUTLINE), (0.0, colour)] {
            canvas.ribbon(spine.iter().enumerate().map(|(index, &(at, girth))| {
                let across = (spine[(index + 1).min(4)].0 - spine[index.saturating_sub(1)].0).normalize().perp()
                    * (girth + border);
                [(at + shift + across, colour), (at + shift - across, colour)]
            }));
        }
    }
}

/// From the jaw, in the head's units: burning drool.
pub fn draw_drool(canvas: &mut Canvas, clock: f32) {
    let mut rng = Rng::new(3);
    for (x, length) in [(0.6, 0.7), (1.05, 1.1), (1.45, 0.6)] {
        let fallen = (1.6 * clock + rng.range(0.0, 1.0)).fract();
        canvas.line(vec2(x, -0.3), vec2(x - 0.15, -0.3 - length), 0.26, FLAME);
        let drop = vec2(x - 0.2 - 1.2 * fallen, -0.6 - length - 1.6 * fallen);
        for (share, colour) in [(1.0, EMBER), (0.6, YELLOW)] {
            draw_tongue(canvas, drop, vec2(0.3, 0.9) * share * (1.1 - 0.6 * fallen), clock + x, colour);
        }
    }
    canvas.line(vec2(0.4, -0.25), vec2(1.7, -0.2), 0.24, YELLOW);
}

/// A small fire with its `foot` here, and the air that rises from it.
fn draw_lift(canvas: &mut Canvas, foot: Vec2, clock: f32) {
    for (share, colour) in [(1.0, EMBER), (0.6, YELLOW)] {
        draw_tongue(canvas, foot, vec2(0.9, 2.0) * share, clock, colour);
    }
    for risen in [0.0, 0.5].map(|offset: f32| (1.5 * clock + offset).fract()) {
        let tip = foot + Vec2::Y * (2.6 + 2.4 * risen);
        canvas.path(&[tip + vec2(-1.0, -0.8), tip, tip + vec2(1.0, -0.8)], 0.35, GOLD.faded(1.0 - risen * risen));
    }
}

/// A small whirlwind that hangs from `top`, with bits of roof going round in it.
fn draw_gust(canvas: &mut Canvas, top: Vec2, clock: f32) {
    for turn in (0..5).map(|turn| turn as f32) {
        let middle = top + vec2(0.3 * sin(5.0 * clock + turn) - 0.25 * turn, -0.95 * turn);
        canvas.ring(middle, vec2(2.3 - 0.42 * turn, 0.5), 0.26, WHITE.faded(0.9));
    }
    for (drop, phase, colour) in [(1.2, 0.0, hex(0xd8604c)), (2.8, 2.5, hex(0x48789c))] {
        let angle = 6.0 * clock + phase;
        let frame = Affine2::from_angle_translation(angle, top + vec2(2.8 * sin(angle) - 0.5, -drop));
        canvas.within(frame, |canvas| canvas.polygon(&[vec2(-0.7, -0.4), vec2(0.7, -0.4), vec2(0.0, 0.6)], colour));
    }
}
