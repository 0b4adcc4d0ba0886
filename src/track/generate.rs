//! Race tracks grown from a seed, with things in the way.

use super::Track;
use crate::math::{cos, sin, Rng};
use glam::{vec3, Vec3};
use std::f32::consts::TAU;
use std::fmt::Write;

/// Metres that obstacles keep from the middle of any gate, and from the grid.
const BERTH: f32 = 13.0;

/// A loop of gates with pillars, walls, pockets, gaps and bridges across its legs. `scale` makes it that many times as
/// long, with that many times the gates.
pub fn generate(seed: u64, scale: usize) -> Track {
    let mut rng = Rng::new(seed);
    let count = (7 + rng.below(4)) * scale;
    let gates = ring_of_gates(count, 88.0 * scale as f32, 22.0, &mut rng);
    let radii: Vec<f32> = gates.iter().map(|_| [2.0, 2.5, 3.0, 4.0][rng.below(4)]).collect();
    let mut obstacles = Vec::new();
    let grid = gates[0] - (gates[1] - gates[count - 1]).normalize() * 17.0;
    for (index, &from) in gates.iter().enumerate() {
        let parts = obstruct(from, gates[(index + 1) % count], &mut rng);
        let is_clear = |&(_, centre, size): &Part| {
            gates
                .iter()
                .chain([&grid])
                .all(|&gate| ((gate - centre).abs() - size / 2.0).max(Vec3::ZERO).length() > BERTH)
        };
        obstacles.extend(parts.iter().filter(|_| parts.iter().all(is_clear)));
    }
    write_track(&format!("name: \"Generated {seed}\""), gates.into_iter().zip(radii), &obstacles)
}

/// Places for gates round a circle, each up to `wobble` metres in or out.
pub(super) fn ring_of_gates(count: usize, radius: f32, wobble: f32, rng: &mut Rng) -> Vec<Vec3> {
    let gates = (0..count).map(|index| {
        let angle = (index as f32 + rng.spread(0.2)) / count as f32 * TAU;
        let reach = radius + rng.spread(wobble);
        vec3(reach * cos(angle), rng.range(6.0, 22.0), reach * sin(angle)).round()
    });
    gates.collect()
}

/// The track with these other `fields`, gates and radii. It goes by way of a file's text, which is how tracks are stored.
pub(super) fn write_track(fields: &str, gates: impl Iterator<Item = (Vec3, f32)>, obstacles: &[Part]) -> Track {
    let triple = |Vec3 { x, y, z }| format!("({x}, {y}, {z})");
    let mut text = format!("(format: 1, {fields}, waypoints: [\n");
    for (at, radius) in gates {
        let _ = writeln!(text, "(position: {}, radius: {radius}),", triple(at));
    }
    text += "], obstacles: [\n";
    for &(shape, at, size) in obstacles {
        let _ = writeln!(text, "(shape: {shape}, center: {}, size: {}),", triple(at), triple(size));
    }
    Track::parse((text + "])").as_bytes()).expect("a generated track is valid")
}

/// A shape's name, its centre and its size.
pub(super) type Part = (&'static str, Vec3, Vec3);

fn obstruct(from: Vec3, to: Vec3, rng: &mut Rng) -> Vec<Part> {
    let (middle, leg) = (from.lerp(to, rng.range(0.42, 0.58)).round(), to - from);
    let (along, across) = if leg.x.abs() > leg.z.abs() {
        (Vec3::X * leg.x.signum(), Vec3::Z)
    } else {
        (Vec3::Z * leg.z.signum(), Vec3::X)
    };
    // A box at an offset onward and sideways, with a depth and a width, from one height to another.
    let block = |onward: f32, aside: f32, depth: f32, width: f32, [low, high]: [f32; 2]| {
        let centre = Vec3 { y: (low + high) / 2.0, ..middle } + along * onward + across * aside;
        ("Box", centre, along.abs() * depth + across * width + Vec3::Y * (high - low))
    };
    let (tall, girth) = ([0.0, 45.0], rng.range(5.0, 10.0).round());
    match rng.below(9) {
        0 | 1 => vec![block(0.0, rng.spread(2.0).round(), girth, girth, tall)],
        2 | 3 => vec![("Cylinder", Vec3 { y: 22.5, ..middle }, vec3(girth, 45.0, girth))],
        4 => vec![block(0.0, 0.0, 2.0, 3.0 * girth, [0.0, middle.y + [4.0, 25.0][rng.below(2)]])],
        5 => [-1.0, 1.0].map(|side| block(0.0, side * (10.0 + girth / 2.0) + 3.0, 2.0, 20.0, tall)).into(),
        6 => vec![
            block(5.0, 0.0, 2.0, 20.0, tall),
            block(-1.0, -9.0, 12.0, 2.0, tall),
            block(-1.0, 9.0, 12.0, 2.0, tall),
        ],
        7 => vec![block(0.0, 0.0, girth, 30.0, [middle.y - 1.0, middle.y + 5.0])],
        _ => Vec::new(),
    }
}
