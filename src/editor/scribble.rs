//! Makes a course of a finger's stroke, however rough.
//!
//! The stroke is closed if its ends meet, brought to a size that is good to fly, and smoothed. Gates go along it, closer
//! together in bends. They are then eased apart and out of sharp corners, and given heights.

use super::edit::snapped;
use crate::math::{lerp, sin, Rng};
use crate::track::{TrackFile, WaypointEntry};
use glam::{vec3, Vec2};
use std::f32::consts::TAU;

/// The metres that a course is brought to, if it is shorter or longer.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub shortest_lap: f32,
    pub shortest_sprint: f32,
    pub longest: f32,
}

impl Lengths {
    pub const USUAL: Self = Self { shortest_lap: 420.0, shortest_sprint: 750.0, longest: 1_400.0 };
}

/// The least metres across a course, so that a tight tangle is spread out.
const LEAST_SPAN: f32 = 150.0;
/// Metres between the points that a stroke is cut into, and the times that those are averaged.
const STEP: f32 = 6.0;
const SMOOTHINGS: usize = 6;
/// A stroke is a loop if its ends are no farther apart than this share of its span.
const CLOSING_GAP: f32 = 0.4;
/// It went there and back, and is no loop, if it encloses less than this share of its span squared.
const LEAST_AREA: f32 = 0.025;
/// Metres between gates on a straight, and in the tightest bend.
const STRAIGHT_SPACING: f32 = 66.0;
const BEND_SPACING: f32 = 34.0;
/// Radians of bend that bring a gate as soon as a whole straight does.
const BEND_PER_GATE: f32 = 2.2;
/// Metres that any two gates keep between them.
const ELBOW_ROOM: f32 = 26.0;
/// The cosine of the sharpest corner at a gate, and of the sharpest at the start.
const SHARPEST: f32 = -0.1;
const SHARPEST_AT_START: f32 = 0.75;
const EASINGS: usize = 40;
const GATE_RADIUS: f32 = 5.0;
/// Metres: of the start, of the swell that the course rides on, and of a leg over one that it crosses.
const BASE_HEIGHT: f32 = 8.0;
const SWELL: f32 = 11.0;
const OVERPASS: f32 = 13.0;
/// Metres of a loop above which it has two laps and not three.
const LONG_LAP: f32 = 800.0;

/// Gives `file` the course that `stroke` shows, which is in metres on the ground. Returns whether it showed one.
pub fn draw(file: &mut TrackFile, stroke: &[Vec2], lengths: Lengths, rng: &mut Rng) -> bool {
    if stroke.len() < 2 || span(stroke) < 1.0 {
        return false;
    }
    let (line, is_loop) = closed_if_it_meets(stroke);
    let mut line = resampled(&brought_to_size(line, is_loop, lengths));
    for _ in 0..SMOOTHINGS {
        line = smoothed(&line, is_loop);
    }
    let mut gates = space_gates(&brought_to_size(line, is_loop, lengths), is_loop);
    ease(&mut gates, is_loop);
    if is_loop {
        start_on_a_straight(&mut gates);
    }
    let entry = |(at, height): (&Vec2, f32)| WaypointEntry {
        position: snapped(vec3(at.x, height, at.y).round()),
        radius: Some(GATE_RADIUS),
        ..WaypointEntry::default()
    };
    file.waypoints = gates.iter().zip(heights(&gates, is_loop, rng)).map(entry).collect();
    file.open = (!is_loop).then_some(true);
    file.laps = (is_loop && length(&gates) > LONG_LAP).then_some(2);
    true
}

fn length(line: &[Vec2]) -> f32 {
    line.windows(2).map(|piece| piece[0].distance(piece[1])).sum()
}

fn bounds(line: &[Vec2]) -> (Vec2, Vec2) {
    line.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)))
}

/// The diagonal of the rectangle round it.
pub fn span(line: &[Vec2]) -> f32 {
    let (low, high) = bounds(line);
    low.distance(high)
}

/// A loop ends on its first point, without whatever overshot that. A stroke that only went there and back ends there.
fn closed_if_it_meets(stroke: &[Vec2]) -> (Vec<Vec2>, bool) {
    let (first, span) = (stroke[0], span(stroke));
    let away = |index: &usize| stroke[*index].distance(first);
    let tail = (0..stroke.len()).rev().take_while(|&index| away(&index) < CLOSING_GAP * span);
    let Some(end) = tail.min_by(|one, other| away(one).total_cmp(&away(other))) else {
        return (stroke.to_vec(), false);
    };
    let line = [&stroke[..=end], &[first]].concat();
    // Unsigned, so that the halves of a figure of eight do not cancel out.
    let area: f32 = line.windows(2).map(|piece| (piece[0] - first).perp_dot(piece[1] - first).abs() / 2.0).sum();
    if area >= LEAST_AREA * span * span {
        return (line, true);
    }
    let farthest = (0..stroke.len()).max_by(|one, other| away(one).total_cmp(&away(other))).unwrap_or(end);
    (stroke[..=farthest].to_vec(), false)
}

/// Scaled about its middle.
fn brought_to_size(line: Vec<Vec2>, is_loop: bool, lengths: Lengths) -> Vec<Vec2> {
    let (length, (low, high)) = (length(&line).max(0.1), bounds(&line));
    let shortest = if is_loop { lengths.shortest_lap } else { lengths.shortest_sprint };
    let scale = (length.clamp(shortest, lengths.longest) / length).max(LEAST_SPAN / span(&line).max(0.1));
    let middle = (low + high) / 2.0;
    line.into_iter().map(|at| middle + (at - middle) * scale).collect()
}

/// Evenly spaced, with both ends.
fn resampled(line: &[Vec2]) -> Vec<Vec2> {
    let (mut points, mut ahead) = (vec![line[0]], STEP);
    for piece in line.windows(2) {
        let length = piece[0].distance(piece[1]);
        while ahead < length {
            points.push(piece[0].lerp(piece[1], ahead / length));
            ahead += STEP;
        }
        ahead -= length;
    }
    points.extend(line.last());
    points
}

fn smoothed(line: &[Vec2], is_loop: bool) -> Vec<Vec2> {
    let last = line.len() - 1;
    let point = |index: usize| match (index == 0 || index == last, is_loop) {
        (true, false) => line[index],
        (true, true) => (line[last - 1] + 2.0 * line[0] + line[1]) / 4.0,
        (false, _) => (line[index - 1] + 2.0 * line[index] + line[index + 1]) / 4.0,
    };
    (0..=last).map(point).collect()
}

/// Shares the line out evenly, with a bend counting for more than its length.
fn space_gates(line: &[Vec2], is_loop: bool) -> Vec<Vec2> {
    let mut effort = vec![0.0];
    for index in 1..line.len() {
        let piece = line[index] - line[index - 1];
        let next = line[(index + 1).min(line.len() - 1)] - line[index];
        let bend = piece.normalize_or_zero().perp_dot(next.normalize_or_zero()).abs();
        let share = (piece.length() / STRAIGHT_SPACING + bend / BEND_PER_GATE).min(piece.length() / BEND_SPACING);
        effort.push(effort[index - 1] + share);
    }
    let whole = effort[line.len() - 1];
    let legs = whole.round().clamp(5.0, 30.0);
    let gate =
        |number: usize| line[effort.partition_point(|&spent| spent < whole * number as f32 / legs).min(line.len() - 1)];
    (0..legs as usize + usize::from(!is_loop)).map(gate).collect()
}

/// The cosine of the turn at a gate, and the point between its neighbours.
fn corner(gates: &[Vec2], index: usize) -> (f32, Vec2) {
    let [before, after] = [gates.len() - 1, 1].map(|step| gates[(index + step) % gates.len()]);
    let turn = (gates[index] - before).normalize_or_zero().dot((after - gates[index]).normalize_or_zero());
    (turn, (before + after) / 2.0)
}

fn ease(gates: &mut [Vec2], is_loop: bool) {
    let ends = usize::from(!is_loop);
    for _ in 0..EASINGS {
        for index in ends..gates.len() - ends {
            let (turn, between) = corner(gates, index);
            if turn < SHARPEST {
                gates[index] = gates[index].lerp(between, 0.15);
            }
        }
        for (one, other) in (0..gates.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let apart = gates[one] - gates[other];
            let push = apart.try_normalize().unwrap_or(Vec2::X) * (ELBOW_ROOM - apart.length()).max(0.0) / 2.0;
            gates[one] += push;
            gates[other] -= push;
        }
    }
}

/// The start stays where the finger came down, unless that is in a bend.
fn start_on_a_straight(gates: &mut [Vec2]) {
    let straightness = |index: &usize| corner(gates, *index).0.min(SHARPEST_AT_START);
    let start = (0..gates.len()).rev().max_by(|one, other| straightness(one).total_cmp(&straightness(other)));
    gates.rotate_left(start.unwrap_or(0));
}

/// A swell that leaves the start level, with a bridge wherever the course crosses itself.
fn heights(gates: &[Vec2], is_loop: bool, rng: &mut Rng) -> Vec<f32> {
    let count = gates.len();
    let (waves, swell) = ((count as f32 / rng.range(5.0, 8.0)).round().max(1.0), SWELL * rng.range(0.7, 1.2));
    let height = |index: usize| {
        let wave = sin(TAU / 2.0 * waves * index as f32 / count as f32);
        lerp(BASE_HEIGHT, BASE_HEIGHT + swell, wave * wave)
    };
    let mut heights: Vec<f32> = (0..count).map(height).collect();
    let leg = |index: usize| [index, (index + 1) % count];
    for later in 2..count - usize::from(!is_loop) {
        for earlier in 0..later - 1 {
            if cross(leg(earlier).map(|gate| gates[gate]), leg(later).map(|gate| gates[gate])) {
                let bridge = BASE_HEIGHT + OVERPASS;
                leg(later).into_iter().for_each(|gate| heights[gate] = bridge);
                leg(earlier).into_iter().for_each(|gate| heights[gate] = BASE_HEIGHT);
            }
        }
    }
    heights
}

fn cross(one: [Vec2; 2], other: [Vec2; 2]) -> bool {
    let parts = |[from, to]: [Vec2; 2], [left, right]: [Vec2; 2]| {
        (to - from).perp_dot(left - from) * (to - from).perp_dot(right - from) < 0.0
    };
    parts(one, other) && parts(other, one)
}
