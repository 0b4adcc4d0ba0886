//! Where drones wait for the start, and where they come back after a crash.

use super::MAX_SEATS;
use crate::math::{direction_or, right_of, Disc};
use crate::physics::airspace::Airspace;
use crate::physics::drone::{Drone, DroneSpec};
use crate::physics::solids::{Margins, Solids};
use crate::time::{seconds, ticks};
use crate::track::{GateKind, Track};
use glam::Vec3;

/// Metres from the start line to the first place on the grid.
const POLE: f32 = 13.0;
/// The gap from each place to the next, in drone radii: back, and to either side of the middle.
const STAGGER_BACK: f32 = 3.0;
const STAGGER_ASIDE: f32 = 5.5;
/// The shares of its length and its width that the grid is tried at, in turn.
const SQUEEZES: [(f32, f32); 7] =
    [(1.0, 1.0), (0.7, 1.0), (1.0, 0.45), (0.45, 1.0), (0.45, 0.45), (0.25, 0.45), (0.25, 0.0)];
/// The room that the grid needs.
const ROOM: Margins = Margins { obstacle: 1.0, rim: 0.0, ground: 0.0, sweep: 0.0 };
/// Metres that a waiting drone keeps between itself and the ground.
const HOVER_HEIGHT: f32 = 0.5;
/// To stop and come back to rest at the same spot takes this many times as long as to stop.
const STOP_AND_RETURN: f32 = 1.0 + std::f32::consts::SQRT_2;
/// The share of its thrust that a drone is taken to turn with. A thumb with an assist does not use it all.
const TURNING_THRUST: f32 = 0.75;
/// Seconds. Only a drone file with next to no thrust comes near it.
const LONGEST_HOLD: f32 = 30.0;
/// Metres within which a drone may be put back: beyond the last gate's opening, and of the back of the grid.
const SHELTER_REACH: f32 = 4.9;
const GRID_SHELTER_REACH: f32 = 25.0;
/// The least room that it is moved for.
const BARELY_CLEAR: Margins = Margins { obstacle: 0.1, rim: 0.1, ground: 0.1, sweep: 0.2 };
/// Ticks that a drone needs to get out of the way of what swings.
const GETAWAY_TICKS: u32 = ticks(0.8);

/// A drone at rest in that place on the grid, counted from the front. Where something is in the way, the grid is
/// squeezed toward the line.
pub fn start(track: &Track, spec: &DroneSpec, solids: &Solids, place: usize) -> Drone {
    let line = track.gate(0);
    let at = |place: usize, (length, width): (f32, f32)| {
        let side = right_of(line.forward) * [-1.0, 1.0, 0.0][place % 3] * STAGGER_ASIDE * spec.radius * width;
        waiting(
            track,
            line,
            line.centre + side - line.forward * length * (POLE + place as f32 * STAGGER_BACK * spec.radius),
            spec,
        )
    };
    let is_clear = |at: Vec3| solids.is_clear(at, line.centre, solids.margins_at(line.centre, ROOM));
    let fits = |&squeeze: &(f32, f32)| (0..=MAX_SEATS).all(|place| is_clear(at(place, squeeze).position));
    at(place, SQUEEZES.into_iter().find(fits).unwrap_or((0.05, 0.0)))
}

/// The place on the grid that is nearest to `position`.
pub fn nearest_place(track: &Track, spec: &DroneSpec, position: Vec3) -> usize {
    let solids = Solids::new(track, spec.radius);
    let distance = |place: usize| start(track, spec, &solids, place).position.distance(position);
    (0..MAX_SEATS).min_by(|&one, &other| distance(one).total_cmp(&distance(other))).unwrap_or(0)
}

/// A drone put back after passing that many checkpoints: at the last of them, or else behind the whole grid.
pub fn respawn(track: &Track, spec: &DroneSpec, solids: &Solids, passed: usize) -> Drone {
    let Some(gate) = passed.checked_sub(1).map(|last| track.gate(last)) else {
        return start(track, spec, solids, MAX_SEATS);
    };
    let nearest = solids.nearest(gate.centre, Margins::NONE);
    // With no frame in the way, it can face where it is going.
    let onward = track.beyond(track.gate_waypoint(passed - 1)) - gate.centre;
    let is_open_air = track.frame(passed - 1).kind == GateKind::Air;
    let gate = &Disc { forward: if is_open_air { direction_or(onward, gate.forward) } else { gate.forward }, ..*gate };
    waiting(track, gate, gate.centre + nearest.normal * (0.05 - nearest.gap).max(0.0), spec)
}

/// `drone`, which has been put back after passing so many checkpoints, moved if need be to where nothing can hit it
/// or blow it away. That is close by, and never nearer to its next gate.
pub fn sheltered(drone: Drone, airspace: Airspace, passed: usize) -> Drone {
    let (track, from) = (airspace.track, drone.position);
    if airspace.is_calm(from) {
        return drone;
    }
    let last_gate = passed.checked_sub(1).map(|last| track.gate(last));
    let reach = last_gate.map_or(GRID_SHELTER_REACH, |gate| SHELTER_REACH + gate.radius - gate.centre.distance(from));
    let next = track.gate(passed);
    let is_no_gain = |point: Vec3| {
        point.distance(next.centre) >= from.distance(next.centre) && (passed > 0 || next.depth(point) > 0.0)
    };
    let nearest = |suits: &dyn Fn(Vec3) -> bool| {
        airspace.nearest_place(from, reach.max(0.0), |point| is_no_gain(point) && suits(point))
    };
    let is_unswept = |point: Vec3| airspace.solids.gap(point, BARELY_CLEAR) > 0.0;
    let shelter = nearest(&|point| airspace.is_shelter(point));
    let position = shelter.or_else(|| if is_unswept(from) { None } else { nearest(&is_unswept) });
    Drone { position: position.unwrap_or(from), ..drone }
}

/// Whether something that swings is about to hit a drone that waits at `position`, `now` seconds after "go".
pub fn is_about_to_be_hit(position: Vec3, solids: &Solids, now: f64) -> bool {
    let is_hit_after = |tick: u32| {
        let time = now + seconds(tick);
        solids.moving().iter().any(|obstacle| obstacle.surface_at(position, time).0 < 2.0 * solids.radius())
    };
    solids.sweep_gap(position) < solids.radius() && (0..GETAWAY_TICKS).any(is_hit_after)
}

/// The most seconds that `drone`, which is passing the gate that comes after `passed` others, could save by being put
/// back at once. It would be spared turning round, and the way from where it is to the gate's middle.
pub fn respawn_saving(track: &Track, spec: &DroneSpec, drone: &Drone, passed: usize) -> f32 {
    let (centre, next) = (track.gate(passed).centre, track.beyond(track.gate_waypoint(passed)));
    let onward = direction_or(next - drone.position, Vec3::ZERO);
    let speed_to_undo = (drone.velocity.length() - drone.velocity.dot(onward)) / 2.0;
    let short_cut = (drone.position.distance(next) - centre.distance(next)).max(0.0);
    let turning = STOP_AND_RETURN * speed_to_undo / (TURNING_THRUST * spec.spare_thrust());
    (turning + short_cut / spec.top_speed()).min(LONGEST_HOLD)
}

fn waiting(track: &Track, gate: &Disc, position: Vec3, spec: &DroneSpec) -> Drone {
    let lowest = track.ground_under(position) + spec.radius + HOVER_HEIGHT;
    Drone::hovering(spec, Vec3 { y: position.y.max(lowest), ..position }, gate.forward)
}
