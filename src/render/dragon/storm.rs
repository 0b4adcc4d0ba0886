//! Thunderclouds and their bolts: the one that waits over the first country, and those on the peaks.

use super::camera::Camera;
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::WHITE;
use crate::rules::dragon::first::{STORM_HEIGHT, STRIKE_REACH};
use crate::rules::dragon::Raid;
use glam::{vec2, Vec2};

const CLOUD: [Colour; 3] = [hex(0x9890d0), hex(0x3c3478), hex(0x544c98)];
pub const SPARK: Colour = hex(0xfff8a8);

/// A heap of cloud over the origin, `half` metres wide each way. It is lit from within by its `charge`, from 0 to 1.
pub fn draw_cloud(canvas: &mut Canvas, half: f32, seed: u64, charge: f32) {
    for (layer, colour) in CLOUD.into_iter().enumerate() {
        let mut rng = Rng::new(seed);
        for across in [-0.72, 0.72, -0.36, 0.38, 0.0] {
            let radius = half * (0.42 - 0.2 * f32::abs(across)) * rng.range(0.85, 1.15);
            let at = vec2(across * half, radius - 0.4 + rng.spread(0.5));
            match layer {
                0 => canvas.disc(at - Vec2::Y * 0.45, radius, colour.mix(SPARK, charge)),
                1 => canvas.disc(at, radius, colour),
                _ => canvas.disc(at + vec2(0.12, 0.3) * radius, 0.62 * radius, colour),
            }
        }
    }
    canvas.faded(charge, |canvas| canvas.glow(Vec2::Y * 2.0, 0.7 * half, SPARK.light(0.5)));
}

/// A forked bolt.
pub fn draw_bolt(canvas: &mut Canvas, from: Vec2, to: Vec2, seed: u64, width: f32) {
    let mut rng = Rng::new(seed);
    let kinks: [Vec2; 10] = std::array::from_fn(|step| {
        let side = if step % 2 == 0 { 1.0 } else { -1.0 };
        from.lerp(to, step as f32 / 9.0) + Vec2::X * side * rng.range(0.3, 1.8)
    });
    for (girth, colour) in [(4.0, hex(0x9880ff).light(0.4)), (1.0, WHITE)] {
        canvas.path(&kinks, girth * width, colour);
        for (root, side) in [(3, 1.0), (6, -1.0)] {
            let fork = [Vec2::ZERO, vec2(2.6 * side, -1.4), vec2(2.0 * side, -3.0), vec2(4.2 * side, -5.0)];
            canvas.path(&fork.map(|step| kinks[root] + step), 0.4 * girth * width, colour);
        }
    }
}

/// The first country's storm, where it is about to strike, and where it `struck` so many seconds ago.
pub fn draw(canvas: &mut Canvas, camera: &Camera, raid: &Raid, struck: Option<(f64, f32)>, clock: f32) {
    let Some(country) = raid.country.first() else { return };
    let base = |x: f64| camera.at(x, country.land.height(x) + STORM_HEIGHT);
    let top = camera.top();
    canvas.faded(ramp(raid.height(), 50.0, STORM_HEIGHT), |canvas| {
        let rows = camera.posts(20.0, 0.0).map(|post| base(post as f64 * 20.0));
        canvas.band(rows.map(|at| [(at, CLOUD[1].faded(0.0)), (at.with_y(top.max(at.y)), CLOUD[1].faded(0.8))]));
        for post in camera.posts(27.0, 20.0) {
            let x = post as f64 * 27.0;
            let charge = country.storm.strike.map_or(0.0, |(strike, _)| ramp((strike - x).abs() as f32, 30.0, 10.0));
            let at = camera.at(x, (top - 17.0).max(base(x).y) + Rng::new(post as u64).spread(2.0));
            canvas.at(at, 1.0, |canvas| draw_cloud(canvas, 20.0, post as u64, charge));
        }
    });
    if let Some((x, _)) = country.storm.strike {
        let (foot, reach) = (base(x), STRIKE_REACH as f32);
        let shaft = [(-reach, 0.0), (0.0, 0.4), (reach, 0.0)];
        canvas.band(shaft.map(|(side, glow)| [foot.y, top].map(|y| (vec2(foot.x + side, y), SPARK.light(glow)))));
        for side in [-0.8, 0.8] {
            let flicker = 0.6 + 0.3 * sin(clock * 14.0 + side);
            let foot = foot + Vec2::X * side * reach;
            canvas.faded(flicker, |canvas| draw_bolt(canvas, foot.with_y(top), foot, (clock * 8.0) as u64, 0.16));
        }
    }
    if let Some((x, age)) = struck {
        canvas.faded(ramp(age, 0.35, 0.1), |canvas| draw_bolt(canvas, base(x).with_y(top), base(x), x.to_bits(), 1.3));
    }
}
