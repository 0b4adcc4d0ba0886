//! The Kraken and its arms. Beaten, it turns as red as a lobster, and goes down in a whirlpool.

use super::{dead_eye, eye, left_of, limb, oval, shape, Showing};
use crate::math::{lerp, ramp, sin, smooth_ramp};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::fire::Blaze;
use crate::render::palette::{BRAKING, FLAME, GOLD, INK, WHITE};
use crate::rules::dragon::{Arm, Kraken, Phase};
use crate::time::DT;
use glam::{vec2, Affine2, Vec2, Vec3, Vec3Swizzles};

const SKIN: Colour = hex(0x6c3094);
const ARM: Colour = hex(0xb050c8);
const SUCKER: Colour = hex(0xffc8e4);
const BOILED: Colour = hex(0xf05038);
/// Metres from the water to the top of its head.
const HEIGHT: f32 = 35.0;
/// The joint of an arm at which it is burnt through.
const CUT: usize = 7;

pub fn draw(canvas: &mut Canvas, kraken: &Kraken, showing: Showing) {
    let Showing { bout, dragon, clock, .. } = showing;
    let waterline = showing.place(kraken.head, Vec2::X * kraken.speed);
    let sunk = match bout.phase {
        Phase::Beaten => smooth_ramp(bout.seconds(), 1.4, 3.6),
        Phase::Escaped => smooth_ramp(bout.seconds(), 0.0, 1.5),
        _ => smooth_ramp(bout.seconds(), 1.3, 0.0),
    };
    let skin = match showing.beaten() {
        Some(seconds) => SKIN.mix(BOILED, ramp(seconds, 0.0, 0.6)),
        None => SKIN.mix(if bout.is_raging() { hex(0x981860) } else { SKIN }, 0.8).mix(WHITE, 0.4 * showing.flinch()),
    };
    let reeling = showing.beaten().map_or(0.12 * showing.flinch(), |_| 0.22) * sin(9.0 * clock);
    let middle = waterline + Vec2::Y * (0.8 * sin(2.0 * clock) - 1.35 * HEIGHT * sunk);
    canvas.within(Affine2::from_angle_translation(reeling, middle), |canvas| {
        let pace = if bout.is_raging() { 5.0 } else { 2.5 };
        for (x, height, phase) in [(-25.0, 17.0, 0.0), (25.0, 30.0, 2.0)] {
            let sway = |up: f32| {
                Vec3::new(x + 5.0 * up * sin(pace * clock + phase - 4.0 * up), up * height - 4.0, lerp(3.0, 0.7, up))
            };
            limb(canvas, &[0.0, 0.3, 0.55, 0.8, 1.0].map(sway), [skin, skin.mix(INK, 0.3)]);
        }
        let is_well = showing.beaten().is_none() && showing.flinch() < 0.3;
        let way = (dragon - middle - Vec2::Y * 14.0).normalize_or_zero();
        let eyes = if is_well { (if bout.is_raging() { BRAKING } else { GOLD }, way) } else { (WHITE, Vec2::Y) };
        draw_head(canvas, skin, showing.beaten().is_none().then_some(eyes), bout.gunner.aim.is_some() || !is_well);
    });
    if let Some(seconds) = showing.beaten() {
        for ring in (0..4).map(|ring| (1.2 * clock + ring as f32 / 4.0).fract()) {
            let foam = WHITE.faded(ring * ramp(seconds, 1.0, 1.6) * ramp(seconds, 5.0, 4.0));
            canvas.ring(waterline + Vec2::Y * 1.5, vec2(34.0, 4.0) * (1.1 - ring), 3.0, foam);
        }
    }
    if let Some(arm) = &kraken.arm {
        canvas.at(showing.camera.local(arm.foot), 1.0, |canvas| draw_arm(canvas, arm, clock));
    }
}

/// In under the tip of the arm, and up at its sore.
pub fn teach(canvas: &mut Canvas, kraken: &Kraken, showing: Showing) {
    if let Some(arm) = kraken.arm.filter(|arm| arm.end.is_none()) {
        let way =
            [vec2(-44.0, 16.0), vec2(-24.0, 4.0), vec2(10.0, 4.0), vec2(42.0, 4.0), vec2(56.0, 12.0), vec2(63.0, 18.0)];
        showing.teach(canvas, &way.map(|step| showing.camera.local(arm.foot) + step));
    }
}

/// With the middle of its waterline at the origin. Its `eyes` have a colour and a way that they look, unless it is dead.
fn draw_head(canvas: &mut Canvas, skin: Colour, eyes: Option<(Colour, Vec2)>, is_gaping: bool) {
    oval(canvas, Vec2::Y * 11.0, vec2(20.0, HEIGHT - 11.0), skin);
    canvas.ellipse(vec2(-3.5, 19.0), vec2(13.0, 14.0), skin.mix(SUCKER, 0.14));
    for (at, radius) in [
        (vec2(-6.0, 28.0), 2.0),
        (vec2(1.0, 30.5), 1.4),
        (vec2(6.5, 26.0), 2.2),
        (vec2(-11.0, 23.0), 1.2),
        (vec2(13.0, 20.0), 1.4),
    ] {
        canvas.disc(at, radius, skin.mix(SUCKER, 0.45));
    }
    for (at, radius, side) in [(vec2(-10.0, 14.0), 5.2, 1.0), (vec2(4.5, 14.0), 4.6, -1.0)] {
        match eyes {
            Some((colour, way)) => eye(canvas, at, radius, colour, way, side),
            None => dead_eye(canvas, at, 0.7 * radius),
        }
    }
    canvas.ellipse(vec2(-3.5, 5.0), vec2(6.0, if is_gaping { 3.6 } else { 1.3 }), INK);
    for x in [-7.5, -4.8, -2.1, 0.6] {
        shape(canvas, &[(x - 0.9, 6.2), (x + 0.9, 6.2), (x, 3.8)], WHITE);
    }
}

/// It unrolls from its root. If it is missed it rolls back, and if it is burnt through its end drops into the sea.
fn draw_arm(canvas: &mut Canvas, arm: &Arm, clock: f32) {
    let (is_burnt, ended) = arm.end.map_or((false, 0.0), |(is_burnt, age)| (is_burnt, age as f32 * DT));
    let out = smooth_ramp(arm.age as f32 * DT, 0.0, 0.7);
    let mut joints = Arm::SHAPE.map(|(at, radius)| at.extend(radius));
    joints[0].y += 1.5 * sin(5.0 * clock);
    let draw_part = |canvas: &mut Canvas, joints: &[Vec3]| {
        let curve = limb(canvas, joints, [ARM, ARM.mix(INK, 0.3)]);
        for index in (2..curve.len()).step_by(2) {
            let at = curve[index].xy() - left_of(&curve, index) * 0.5 * curve[index].z;
            canvas.disc(at, 0.42 * curve[index].z, SUCKER);
        }
    };
    if is_burnt {
        let fall = Affine2::from_angle_translation(-0.25 * ended, Vec2::NEG_Y * 22.0 * ended * ended);
        canvas.within(fall, |canvas| draw_part(canvas, &joints[..CUT]));
        return canvas.at(vec2(14.0, -30.0) * ended * ended, 1.0, |canvas| {
            draw_part(canvas, &joints[CUT..]);
            let blaze = Blaze { size: Vec2::splat(9.0), seconds: ended, seed: 1, smokes: true };
            canvas.at(joints[CUT].xy(), 1.0, |canvas| blaze.draw(canvas, clock, true));
        });
    }
    let lowered = 40.0 * (1.0 - out + smooth_ramp(ended, 0.0, 0.45));
    canvas.faded(ramp(ended, 0.4, 0.1), |canvas| {
        canvas.at(Vec2::NEG_Y * lowered, 1.0, |canvas| {
            draw_part(canvas, &joints);
            let sore = vec2(69.0, 24.0);
            canvas.glow(sore, 12.0, FLAME.light(0.5));
            oval(canvas, sore, Vec2::splat(3.4 + 0.3 * sin(8.0 * clock)), FLAME);
            canvas.disc(sore, 2.2, hex(0xfff0a0));
        })
    });
}

pub fn draw_emblem(canvas: &mut Canvas) {
    canvas.at(vec2(0.0, -0.45), 0.038, |canvas| draw_head(canvas, ARM, Some((GOLD, Vec2::NEG_X)), false));
}
