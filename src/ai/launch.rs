//! From the grid to the line.

use super::caution;
use super::flight::within_reach;
use super::line::Line;
use super::tracker::Intent;
use crate::physics::drone::GRAVITY;
use crate::physics::solids::Margins;
use crate::rules::drone::Race;
use glam::Vec3;

/// Metres past the start line within which a pilot that has yet to take up its line goes on straight.
const RUN_OUT: f32 = 3.0;
/// Metres that its file must leave from the start gate's rim.
const RIM_ROOM: f32 = 0.4;
/// 1/s. Acceleration for each m/s of error.
const GAIN: f32 = 4.0;

/// The thrust that takes the drone in `seat` straight up its own file of the grid, if that leads through the start gate.
/// A pack that made for the gate's middle would jam in it.
pub fn launch(race: &Race, seat: usize, line: &Line, intent: Intent) -> Option<Vec3> {
    let racer = &race.racers[seat];
    let (drone, gate) = (&racer.drone, race.track.gate(0));
    let depth = gate.depth(drone.position);
    let is_starting = race.spec.boost.is_some() && racer.progress.passed() <= usize::from(depth <= 0.0);
    let in_gate = line.at(0.0).velocity;
    let fits = depth > -RUN_OUT
        && gate.off_axis(drone.position).length() < gate.radius - RIM_ROOM
        && in_gate.normalize_or_zero().dot(gate.forward) > 0.9
        && race.solids.is_clear(drone.position, drone.position + gate.forward * (depth + RUN_OUT), Margins::NONE);
    if !is_starting || !fits {
        return None;
    }
    let wanted = (gate.forward * in_gate.length() * intent.pace * intent.surge - drone.velocity) * GAIN;
    let spec = race.spec.limits(intent.boost);
    let wanted = wanted.clamp_length_max(spec.max_thrust) + caution::give_room(race, seat);
    Some(within_reach(wanted + GRAVITY * Vec3::Y - spec.drag(race.in_air(seat).velocity), gate.forward, &spec))
}
