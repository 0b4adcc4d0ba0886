//! Where drones wait for the start, and where they come back after a crash.

use super::MAX_SEATS;
use crate::math::{right_of, Disc};
use crate::physics::drone::{Drone, DroneSpec};
use crate::track::Track;
use glam::Vec3;

/// Metres from the start line to the first place on the grid.
const POLE: f32 = 13.0;
/// The gap from each place to the next, in drone radii: back, and to either side of the middle.
const STAGGER: (f32, f32) = (3.0, 5.5);
/// Metres that a waiting drone keeps between itself and the ground.
const HOVER_HEIGHT: f32 = 0.5;

/// A drone at rest in that place on the grid, counted from the front.
pub fn start(track: &Track, spec: &DroneSpec, place: usize) -> Drone {
    let line = track.gate(0);
    let side = right_of(line.forward) * [-1.0, 1.0, 0.0][place % 3] * STAGGER.1 * spec.radius;
    waiting(line, behind(line, spec, place) + side, spec)
}

/// A drone put back after passing that many checkpoints: at the last of them, or else behind the whole grid.
pub fn respawn(track: &Track, spec: &DroneSpec, passed: usize) -> Drone {
    match passed.checked_sub(1) {
        Some(last) => waiting(track.gate(last), track.gate(last).centre, spec),
        None => waiting(track.gate(0), behind(track.gate(0), spec, MAX_SEATS), spec),
    }
}

fn behind(line: &Disc, spec: &DroneSpec, place: usize) -> Vec3 {
    line.centre - line.forward * (POLE + place as f32 * STAGGER.0 * spec.radius)
}

fn waiting(gate: &Disc, position: Vec3, spec: &DroneSpec) -> Drone {
    Drone::hovering(spec, Vec3 { y: position.y.max(spec.radius + HOVER_HEIGHT), ..position }, gate.forward)
}
