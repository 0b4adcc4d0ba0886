//! The Pale Wyrm, and the loose rocks in its roof. Beaten, it is buried as the whole roof comes down, and daylight breaks in.

use super::{boulder, dead_eye, eye, left_of, limb, oval, scatter, shape, Showing};
use crate::math::{lerp, ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::things::draw_keg;
use crate::render::palette::{ALARM, BRAKING, GOLD, INK, WHITE};
use crate::rules::dragon::{Phase, Rock, Wyrm};
use crate::time::DT;
use glam::{vec2, Affine2, DVec2, Vec2, Vec3, Vec3Swizzles};

const PALE: Colour = hex(0xf0e8f8);
const SHADED: Colour = hex(0x9c88d0);
const VENOM: Colour = hex(0xa0f060);
const ROCK: Colour = hex(0x7884c8);
/// Metres from its snout back to the hinge of its jaws, and the radius of its body.
const JAWS: f32 = 17.0;
const GIRTH: f32 = 8.0;
/// How many times as large as that its head is drawn.
const HEAD_SIZE: f32 = 1.25;

pub fn draw(canvas: &mut Canvas, wyrm: &Wyrm, showing: Showing) {
    let Showing { bout, raid, camera, ground, clock, .. } = showing;
    let hinge = showing.place(wyrm.snout, wyrm.velocity) - Vec2::X * JAWS * HEAD_SIZE;
    let is_stunned = showing.flinch() > 0.0 || bout.phase == Phase::Beaten;
    let joints = [0.0, 12.0, 24.0, 36.0, 50.0, 66.0, 90.0].map(|back: f32| {
        let column = ground.at(wyrm.snout.x - f64::from(JAWS + back));
        let middle = (column.floor + column.roof.min(column.floor + 44.0)) / 2.0 + 4.0 * sin(4.0 * clock - 0.12 * back);
        Vec3::new(hinge.x - back, lerp(hinge.y, middle, ramp(back, 0.0, 36.0)), GIRTH)
    });
    let body = limb(canvas, &joints, [SHADED, PALE]);
    for index in (2..body.len()).step_by(2) {
        let (at, down) = (body[index].xy(), left_of(&body, index) * GIRTH);
        canvas.path(&[at + down, at - down.perp() * 0.18, at - down], 0.35, SHADED.mix(INK, 0.4));
        let spike =
            [at - down + down.perp() * 0.25, at - down - down.perp() * 0.25, at - down * 1.5 - down.perp() * 0.3];
        canvas.outlined(&spike, if bout.is_raging() { BRAKING } else { SHADED }, 0.3, INK);
    }
    let gape = match showing.beaten() {
        Some(_) => 0.2,
        None if is_stunned || wyrm.since_bite < 0.4 => 0.04,
        None => 0.5 + 0.3 * wyrm.hunger(raid.dragon.position.x) + 0.1 * sin(6.0 * clock),
    };
    let tilt = (wyrm.velocity.y / 40.0).clamp(-0.4, 0.4) - 0.35 * showing.flinch();
    let eyes = (!is_stunned).then_some(if bout.is_raging() { BRAKING } else { VENOM });
    canvas.within(Affine2::from_scale_angle_translation(Vec2::splat(HEAD_SIZE), tilt, hinge), |canvas| {
        draw_head(canvas, gape, eyes)
    });

    for tip in showing.later_marks(wyrm.rock.map(|(tip, _)| tip.x)) {
        draw_loose_rock(canvas, tip, Rock::Hanging, 0.0, showing);
    }
    if let Some((tip, rock)) = wyrm.rock {
        draw_loose_rock(canvas, camera.local(tip), rock, hinge.y + 6.0, showing);
    }
    if let Some(seconds) = showing.beaten() {
        draw_cave_in(canvas, wyrm.snout, hinge, seconds, showing);
    }
}

/// With the hinge of its jaws at the origin, each open by `gape` radians. A stunned one has no colour in its `eyes`.
fn draw_head(canvas: &mut Canvas, gape: f32, eyes: Option<Colour>) {
    let lips = [1.0, -1.0].map(|side| Vec2::from_angle(side * gape) * 0.8 * JAWS);
    canvas.polygon(&[Vec2::NEG_X * 2.0, lips[0], Vec2::X * 0.45 * JAWS, lips[1]], ALARM.mix(INK, 0.5));
    canvas.line(Vec2::ZERO, vec2(10.0, -3.0 * gape), 2.0, hex(0xff7090));
    oval(canvas, vec2(-3.0, 0.0), Vec2::splat(GIRTH + 0.8), PALE.mix(SHADED, 0.3));
    for side in [-1.0, 1.0] {
        canvas.within(Affine2::from_scale_angle_translation(vec2(1.0, side), side * gape, Vec2::ZERO), |canvas| {
            for (x, length) in [(5.5, 2.4), (8.3, 3.0), (11.1, 3.2), (14.2, 4.8)] {
                shape(canvas, &[(x, 0.6), (x + 2.2, 0.6), (x + 0.8, -length)], WHITE);
            }
            let height = if side > 0.0 { 9.0 } else { 6.0 };
            let outline = [(-4.0, 0.0), (-4.0, height), (5.0, height), (14.0, 0.55 * height), (JAWS + 1.0, 0.0)];
            shape(canvas, &outline, if side > 0.0 { PALE } else { PALE.mix(SHADED, 0.5) });
            for (at, radius) in [(vec2(6.5, 4.6), 2.2), (vec2(1.6, 5.6), 1.7), (vec2(11.0, 3.0), 1.3)]
                .into_iter()
                .filter(|_| side > 0.0)
            {
                match eyes {
                    Some(colour) => eye(canvas, at, radius, colour, Vec2::X, 1.0),
                    None => dead_eye(canvas, at, radius),
                }
            }
        });
    }
}

/// A keg hangs from it, down to `tip`. It bursts on the wyrm's head, at the height `head`.
fn draw_loose_rock(canvas: &mut Canvas, tip: Vec2, rock: Rock, head: f32, showing: Showing) {
    const CLUSTER: [(Vec2, f32); 3] = [(vec2(-6.0, 16.5), 5.0), (vec2(6.5, 16.0), 4.6), (vec2(0.0, 17.5), 6.2)];
    let (clock, fall_time) = (showing.clock, Wyrm::ROCKFALL as f32 * DT);
    let shift = match rock {
        Rock::Hanging => Vec2::ZERO,
        Rock::Cracked => vec2(0.5 * sin(60.0 * clock), -1.5),
        Rock::Falling(age) if age < Wyrm::ROCKFALL => {
            Vec2::Y * lerp(-1.5, (head - tip.y - 12.0).min(-8.0), (age as f32 * DT / fall_time).powi(2))
        }
        Rock::Falling(age) => {
            let seconds = age as f32 * DT - fall_time;
            return canvas.at(vec2(tip.x + 12.0 * seconds, head), 1.0, |canvas| {
                scatter(canvas, 10, 22.0, 44.0, seconds, |canvas, number| {
                    boulder(canvas, Vec2::ZERO, 1.6 + (number % 3) as f32, 0.0, ROCK)
                })
            });
        }
    };
    canvas.at(tip + shift, 1.0, |canvas| {
        if rock == Rock::Hanging {
            let keg = vec2(0.6 * sin(2.0 * clock), 6.0);
            canvas.line(Vec2::Y * 13.0, keg, 0.5, hex(0xe0a468));
            canvas.at(keg, 2.2, draw_keg);
        }
        CLUSTER.iter().for_each(|&(at, radius)| boulder(canvas, at, radius, at.x, ROCK));
        let crack = [
            vec2(-12.0, 15.0),
            vec2(-9.0, 21.0),
            vec2(-4.0, 22.0),
            vec2(-1.0, 25.0),
            vec2(6.0, 22.0),
            vec2(12.0, 15.0),
        ];
        canvas.path(&crack, if rock == Rock::Hanging { 0.5 } else { 1.1 }, GOLD);
    });
    if rock == Rock::Hanging {
        let way = [vec2(-56.0, -22.0), vec2(-34.0, -16.0), vec2(-18.0, 1.0), vec2(-7.0, 4.0)];
        showing.teach(canvas, &way.map(|step| tip + step));
    }
}

fn draw_cave_in(canvas: &mut Canvas, snout: DVec2, hinge: Vec2, seconds: f32, showing: Showing) {
    for number in 0..26 {
        let mut rng = Rng::stream(9, number);
        let (along, begins, radius) = (rng.range(-34.0, JAWS + 2.0), 0.09 * number as f32, rng.range(2.6, 5.4));
        let column = showing.ground.at(snout.x + f64::from(along - JAWS));
        let (roof, falling) = (column.roof.min(column.floor + 50.0), seconds - begins);
        if falling > 0.0 {
            let heap = column.floor + 2.0 + 0.8 * number as f32;
            boulder(canvas, vec2(hinge.x + along, (roof - 60.0 * falling * falling).max(heap)), radius, along, ROCK);
        }
        if falling > 0.0 && number % 5 == 0 {
            let (top, light) = (vec2(hinge.x + along, roof), hex(0xfff0c0).light(0.35 * ramp(falling, 0.0, 0.4)));
            let foot = vec2(top.x + 16.0, column.floor);
            canvas.shaded([
                (top - Vec2::X * 2.0, light),
                (top + Vec2::X * 2.0, light),
                (foot + Vec2::X * 7.0, light.faded(0.2)),
                (foot - Vec2::X * 7.0, light.faded(0.2)),
            ]);
        }
    }
}

pub fn draw_emblem(canvas: &mut Canvas, clock: f32) {
    canvas.at(vec2(-0.2, 0.0), 0.055, |canvas| draw_head(canvas, 0.55 + 0.1 * sin(5.0 * clock), Some(VENOM)));
}
