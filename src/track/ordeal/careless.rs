//! A track as a careless or spiteful player makes it: anything that the editor has, anywhere and at any angle, stacked,
//! on gates and on the grid. Some winds and loads have speeds that only a typed file can give.

use super::kind;
use crate::math::{cos, flat, sin, Rng};
use crate::track::sketch::Sketch;
use glam::{vec2, vec3, Vec3, Vec3Swizzles};
use std::f32::consts::PI;

/// Metres that any two gates keep between them.
const GATES_APART: f32 = 14.0;
/// Metres from the start to the middle of the grid.
const GRID: f32 = 17.0;
/// The chance that a wind or a load is as the editor places it, but for its angle and its width.
const AS_IN_EDITOR: f32 = 0.6;

/// `fields` are the rest of its file.
pub fn lay(sketch: &mut Sketch, fields: &str, rng: &mut Rng) {
    for _ in 0..rng.below(4) {
        let (radius, height) = (rng.range(20.0, 120.0), mostly_low(4.0, 40.0, 120.0, rng));
        sketch.hill(vec2(rng.spread(120.0), rng.spread(120.0)), radius, height);
    }
    let gates = place_gates(sketch, rng);
    let track = sketch.clone().finish(fields).expect("the gates are apart, and above the ground");
    let grid = gates[0] - track.gate(0).forward * GRID;
    let mut spot = grid;
    for _ in 0..3 + rng.below(8) {
        let leg = rng.below(gates.len() - usize::from(track.is_open));
        let aside = vec3(rng.spread(4.0), rng.spread(2.0), rng.spread(4.0));
        spot = match rng.below(20) {
            0..2 => grid + aside,
            2..5 => spot,
            5..11 => gates[rng.below(gates.len())] + aside,
            _ => gates[leg].lerp(gates[(leg + 1) % gates.len()], rng.range(0.1, 0.9)) + aside,
        };
        let mut with_piece = sketch.clone();
        match rng.below(10) {
            0..3 => add_standing(&mut with_piece, spot, rng),
            3..6 => add_wind(&mut with_piece, spot, rng),
            _ => add_load(&mut with_piece, spot, rng),
        }
        // A file with a gate inside an obstacle cannot even be read.
        if with_piece.clone().finish(fields).is_ok() {
            *sketch = with_piece;
        }
    }
}

fn place_gates(sketch: &mut Sketch, rng: &mut Rng) -> Vec<Vec3> {
    let (count, mut bearing) = (3 + rng.below(5), 0.0);
    let mut gates: Vec<Vec3> = Vec::new();
    while gates.len() < count {
        bearing += rng.range(-0.8, 2.2);
        let last = gates.last().copied().unwrap_or(Vec3::ZERO);
        let foot = flat(last) + vec3(cos(bearing), 0.0, sin(bearing)) * rng.range(20.0, 110.0);
        let at = foot.with_y(sketch.land.height(foot.xz()) + mostly_low(2.5, 20.0, 80.0, rng));
        if gates.iter().all(|gate| gate.xz().distance(at.xz()) > GATES_APART) {
            let forward = rng.chance(0.25).then(|| any_bearing(rng));
            sketch.gate(at, forward, mostly_low(2.0, 6.0, 12.0, rng).round(), kind(rng));
            gates.push(at);
        }
    }
    gates
}

/// A block or a pillar, from the ground to above `spot`.
fn add_standing(sketch: &mut Sketch, spot: Vec3, rng: &mut Rng) {
    let top = (spot.y + mostly_low(1.0, 15.0, 60.0, rng)).max(2.0);
    let (centre, width) = (spot.with_y(top / 2.0), mostly_low(2.0, 24.0, 100.0, rng));
    if rng.chance(0.6) {
        sketch.block(centre, vec3(width * rng.range(0.1, 0.5), top, width), any_bearing(rng), "");
    } else {
        sketch.pillar(centre, width / 2.0, top);
    }
}

fn add_wind(sketch: &mut Sketch, spot: Vec3, rng: &mut Rng) {
    let (top, width) = (spot.y + mostly_low(5.0, 25.0, 80.0, rng), mostly_low(15.0, 45.0, 120.0, rng));
    let velocity = match (rng.chance(AS_IN_EDITOR), rng.chance(0.5)) {
        (true, true) => Vec3::Y * 12.0,
        (true, false) => any_bearing(rng) * 12.0,
        (false, true) => Vec3::Y * rng.range(8.0, 18.0),
        (false, false) => any_direction(rng) * rng.range(8.0, 22.0),
    };
    sketch.wind(spot.with_y(top / 2.0), vec3(width, top, width), velocity);
}

fn add_load(sketch: &mut Sketch, spot: Vec3, rng: &mut Rng) {
    let way = any_bearing(rng);
    if rng.chance(AS_IN_EDITOR) {
        let (width, along) = (mostly_low(3.0, 7.0, 20.0, rng), if rng.chance(0.75) { way } else { Vec3::Y });
        sketch.load(spot, vec3(width, 5.0, width), way, along * 12.0, 5.0);
    } else {
        let (size, by) = (Vec3::splat(rng.range(2.0, 7.0)), any_direction(rng) * rng.range(2.0, 10.0));
        sketch.load(spot, size, way, by, rng.range(1.5, 7.0));
    }
}

/// From `least` to `usual_most`, and one time in seven from there to `most`.
fn mostly_low(least: f32, usual_most: f32, most: f32, rng: &mut Rng) -> f32 {
    if rng.below(7) == 0 {
        rng.range(usual_most, most)
    } else {
        rng.range(least, usual_most)
    }
}

fn any_bearing(rng: &mut Rng) -> Vec3 {
    let angle = rng.spread(PI);
    vec3(cos(angle), 0.0, sin(angle))
}

fn any_direction(rng: &mut Rng) -> Vec3 {
    any_bearing(rng).with_y(rng.spread(0.8)).normalize()
}
