//! Takes turns at a gate that has room for only one, where the drone ahead must turn back or is coming the other way.

use super::caution::{self, grip, ELBOW_ROOM};
use crate::math::direction_or;
use crate::rules::drone::{Race, Racer};
use glam::Vec3;

/// A gate is narrow if its radius is less than this share of the room that drones keep between their centres.
const NARROW: f32 = 0.7;
/// Metres from the gate: within which a drone is in the way, at which the next waits, and within which it looks out.
const DOORWAY: f32 = 3.5;
const WAITING_LINE: f32 = 5.0;
const LOOKOUT: f32 = 30.0;
/// m/s through the gate below which a drone in the doorway is holding it up.
const DAWDLE: f32 = 3.0;
/// The cosine of the turn beyond a gate that brings a drone back past those behind it.
const TURNS_BACK: f32 = -0.5;

/// The velocity that keeps the drone in `seat` behind the waiting line, if it must brake or wait for its turn.
pub fn hold_back(race: &Race, seat: usize) -> Option<Vec3> {
    let racer = &race.racers[seat];
    let passed = racer.progress.passed();
    let (gate, position) = (race.track.gate(passed), racer.drone.position);
    let distance = position.distance(gate.centre);
    if gate.radius > NARROW * (2.0 * race.spec.radius + ELBOW_ROOM) || distance > LOOKOUT {
        return None;
    }
    let onward = direction_or(race.track.beyond(race.track.gate_waypoint(passed)) - gate.centre, gate.forward);
    let is_before_it = |other: &Racer| {
        let (its_gate, its_distance) =
            (race.track.gate(other.progress.passed()), other.drone.position.distance(gate.centre));
        let is_held_up = its_distance < DOORWAY && other.drone.velocity.dot(gate.forward) < DAWDLE;
        if its_gate.centre == gate.centre {
            let is_oncoming = its_gate.forward.dot(gate.forward) < 0.0;
            its_distance < distance && (is_held_up || is_oncoming || onward.dot(gate.forward) < TURNS_BACK)
        } else {
            other.progress.leg_start() == gate.centre && is_held_up
        }
    };
    if !caution::traffic(race, seat).any(is_before_it) {
        return None;
    }
    let (way, spare) = (direction_or(gate.centre - position, gate.forward), distance - WAITING_LINE);
    let most = (2.0 * spare).min((1.2 * grip(&race.spec) * spare.max(0.0)).sqrt());
    (racer.drone.velocity.dot(way) > most - 1.0).then_some(way * most)
}
