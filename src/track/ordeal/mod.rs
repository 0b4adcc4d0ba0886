//! Tracks grown from a seed to be hard on pilots: tight courses, big walls, and the work of a careless player.

mod careless;

use super::generate::ring_of_gates;
use super::sketch::Sketch;
use super::{GateKind, Track};
use crate::math::{cos, flat, right_of, sin, Rng};
use glam::{vec2, vec3, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;

/// Metres that what is built on a leg keeps from every gate.
const BERTH: f32 = 9.0;

/// Of ten seeds, the first is a tight course, the second a wide one, and the rest are careless.
pub fn ordeal(seed: u64) -> Track {
    let mut rng = Rng::new(seed);
    let mut sketch = Sketch::default();
    let is_open = rng.chance(0.3);
    let mut fields = format!("name: \"Ordeal {seed}\", {}", if is_open { "open: true" } else { "laps: 2" });
    match seed % 10 {
        0 => lay_tight_course(&mut sketch, &mut rng),
        1 => lay_wide_course(&mut sketch, &mut rng),
        _ => {
            fields += [", theme: City", ", theme: Canyon", ", theme: Forest", ", theme: Harbour", ""][rng.below(5)];
            careless::lay(&mut sketch, &fields, &mut rng);
        }
    }
    sketch.finish(&fields).expect("no gate is in anything")
}

/// Small gates in a hall, facing every way.
fn lay_tight_course(sketch: &mut Sketch, rng: &mut Rng) {
    let (count, radius) = (5 + rng.below(4), [1.2, 1.6, 2.2][rng.below(3)]);
    let mut gates: Vec<Vec3> = Vec::new();
    while gates.len() < count {
        let at = vec3(rng.spread(17.0), [3.5, 7.5][rng.below(2)], rng.spread(17.0));
        if gates.iter().all(|gate| gate.xz().distance(at.xz()) > 8.0) {
            let bearing = rng.below(8) as f32 / 8.0 * TAU;
            sketch.gate(at, Some(vec3(cos(bearing), 0.0, sin(bearing))), radius, kind(rng));
            gates.push(at);
        }
    }
}

/// A ring of gates, with a wall, a wind or a load squarely across some legs.
fn lay_wide_course(sketch: &mut Sketch, rng: &mut Rng) {
    for _ in 0..rng.below(5) {
        sketch.hill(vec2(rng.spread(110.0), rng.spread(110.0)), rng.range(25.0, 70.0), rng.range(8.0, 32.0));
    }
    let mut gates = ring_of_gates(6 + rng.below(4), 92.0, 20.0, rng);
    for gate in &mut gates {
        gate.y += sketch.land.height(gate.xz()).ceil();
        sketch.gate(*gate, None, [2.0, 3.0, 4.0][rng.below(3)], kind(rng));
    }
    let grid = gates[0] - (gates[1] - gates[gates.len() - 1]).normalize() * 17.0;
    for (index, &from) in gates.iter().enumerate() {
        let to = gates[(index + 1) % gates.len()];
        let (middle, way) = (from.lerp(to, 0.5), flat(to - from).normalize());
        let right = right_of(way);
        let has_room = |half_width: f32| {
            let is_clear = |gate: &Vec3| {
                (*gate - middle).dot(way).abs() > BERTH || (*gate - middle).dot(right).abs() > half_width + BERTH
            };
            gates.iter().chain([&grid]).all(is_clear)
        };
        let (width, girth) = (rng.range(40.0, 110.0), rng.range(2.0, 6.0));
        match rng.below(7) {
            0 if has_room(width / 2.0) => {
                let top = middle.y + rng.range(20.0, 70.0);
                sketch.block(middle.with_y(top / 2.0), vec3(3.0, top, width), way, "");
            }
            1 => sketch.wind(
                middle,
                Vec3::splat(rng.range(20.0, 60.0)),
                vec3(rng.spread(10.0), rng.spread(3.0), rng.spread(10.0)),
            ),
            2 => sketch.wind(middle, vec3(20.0, 80.0, 20.0), Vec3::Y * rng.range(8.0, 15.0)),
            3 if has_room(14.0) => {
                let by = [right, Vec3::Y][rng.below(2)] * rng.range(3.0, 9.0);
                sketch.load(middle, Vec3::splat(girth), way, by, rng.range(2.5, 6.0));
            }
            4 if has_room(25.0) && middle.y > sketch.land.height(middle.xz()) + 5.0 => {
                sketch.wall_with_window(middle, 4.5, way, 50.0, middle.y + 25.0);
                sketch.load(middle - way * 4.0, vec3(1.0, 8.0, girth), way, right * 8.0, rng.range(3.5, 6.0));
            }
            _ => {}
        }
    }
}

fn kind(rng: &mut Rng) -> GateKind {
    [GateKind::Ring, GateKind::Ring, GateKind::Square, GateKind::Air][rng.below(4)]
}
