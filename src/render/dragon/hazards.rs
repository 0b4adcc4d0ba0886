//! The mark that every hazard makes before it strikes, and then its blow.

use super::camera::Camera;
use super::fire::draw_tongue;
use super::plain_bosses::draw_arm;
use super::storm::draw_bolt;
use super::threats::draw_shot;
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::render::palette::{ALARM, BRAKING, CYAN, FLAME, GOLD, INK, WHITE};
use crate::rules::dragon::{Hazard, HAZARD_WARNING};
use crate::time::DT;
use crate::track::country::{Ammunition, Danger};
use glam::{vec2, Affine2, Vec2};

/// Seconds in which a blow comes to its full length. It does so just before it hurts.
const THRUST: f32 = 0.12;

pub fn draw(canvas: &mut Canvas, camera: &Camera, hazard: &Hazard, clock: f32, is_calm: bool) {
    let (from, to, seconds) = (camera.local(hazard.from), camera.local(hazard.to), hazard.since_strike());
    if seconds < 0.0 {
        draw_mark(canvas, from, to, hazard.radius().max(1.2), hazard.age as f32 / HAZARD_WARNING as f32);
    }
    let lasts = hazard.duration() as f32 * DT;
    let (out, left) = (ramp(seconds, -THRUST, 0.0), ramp(seconds, lasts + 0.25, lasts));
    if out == 0.0 || left == 0.0 {
        return;
    }
    let (tip, length, radius) = (from.lerp(to, out), from.distance(to) * out, hazard.radius());
    match hazard.danger {
        Danger::Tentacle => draw_arm(canvas, from - Vec2::Y, (length + 3.0) * left, radius + 0.5, 2.0 * clock),
        Danger::Geyser => {
            canvas.glow(from.lerp(tip, 0.5), 0.7 * length, FLAME.light(0.4 * left));
            for (girth, colour) in [(1.25, hex(0xe8402a)), (0.9, FLAME), (0.5, hex(0xfff0a0))] {
                let size = vec2(girth * radius * left, (length + 5.0 * girth) * left);
                draw_tongue(canvas, from - Vec2::Y, size, 1.5 * clock, colour);
            }
        }
        Danger::Lightning | Danger::Arc => {
            let seed = if is_calm { 0 } else { (clock * 10.0) as u64 };
            canvas.faded(left, |canvas| draw_bolt(canvas, from, tip, seed, 1.0));
        }
        Danger::Rockfall => canvas.faded(left, |canvas| draw_rockfall(canvas, from, tip, radius, seconds)),
        Danger::FrostBeam => {
            for (girth, colour) in [(3.6, CYAN.light(0.4)), (2.0, CYAN), (0.9, WHITE)] {
                canvas.line(from, tip, girth * radius * left * (1.0 + 0.1 * sin(clock * 40.0)), colour);
            }
        }
        Danger::Harpoon => canvas.faded(left, |canvas| {
            let way = (to - from).normalize();
            canvas.line(from, tip, 0.9, INK);
            canvas.line(from, tip, 0.4, GOLD);
            canvas.within(Affine2::from_cols(way * 1.5, way.perp() * 1.5, tip), |canvas| {
                draw_shot(canvas, Ammunition::Bolt)
            });
        }),
    }
}

/// A dashed outline that fills from its root as the blow comes `nearer`, from 0 to 1.
fn draw_mark(canvas: &mut Canvas, from: Vec2, to: Vec2, radius: f32, nearer: f32) {
    let (way, length) = ((to - from).normalize_or_zero(), from.distance(to));
    canvas.faded(ramp(nearer, 0.0, 0.08), |canvas| {
        canvas.line(from, to, 2.0 * radius, ALARM.faded(0.25));
        canvas.line(from, from.lerp(to, nearer), 2.0 * radius, BRAKING.faded(0.4));
        for dash in 0..(length / 3.6) as usize + 1 {
            for side in [-radius, radius] {
                let start = from + way * 3.6 * dash as f32 + way.perp() * side;
                canvas.path(&[start, start + way * 2.0], 0.4, WHITE);
            }
        }
    });
}

/// Stones pour down it, and break up at its foot.
fn draw_rockfall(canvas: &mut Canvas, from: Vec2, to: Vec2, radius: f32, seconds: f32) {
    let mut rng = Rng::new(8);
    canvas.line(from, to, 2.0 * radius, hex(0xc8b8d8).faded(0.3));
    for _ in 0..12 {
        let (fallen, across) = ((rng.range(0.0, 1.0) + 1.8 * (seconds + THRUST)).fract(), rng.spread(0.7 * radius));
        let (at, side) = (from.lerp(to, fallen) + Vec2::X * across, Vec2::from_angle(rng.spread(3.0) + 5.0 * seconds));
        let size = rng.range(1.0, 1.9) * ramp(fallen, 1.0, 0.88);
        for (more, colour) in [(1.2, INK), (1.0, hex(0xc8c0e8))] {
            canvas.polygon(
                &[side, side.perp(), -side, -0.8 * side.perp()].map(|corner| at + corner * size * more),
                colour,
            );
        }
    }
}
