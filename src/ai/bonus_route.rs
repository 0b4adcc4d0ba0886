//! Which bonus rings look worth their detour, and the track that goes through those.

use super::NavGraph;
use crate::math::{angle_between, Disc};
use crate::rules::drone::Race;
use crate::track::way::locate;
use crate::track::Track;
use glam::Vec3;

/// The share of the thrust that a detour's turning takes which is lost to speed.
const TURNING_LOSS: f32 = 0.22;
/// The share of what a ring's boost could save that its detour may cost.
const WORTH: f32 = 0.85;
/// Metres that a ring must be from the gates on either side, and the least radius, for a line to be planned through it.
const GATE_ROOM: f32 = 8.0;
const SMALLEST: f32 = 0.8;
/// The cosine of the widest angle at which one is flown through.
const WIDEST_ANGLE: f32 = 0.5;

/// A way through one ring.
struct Detour {
    /// The gate that it comes before.
    gate: usize,
    /// It faces the way that it is flown.
    ring: Disc,
    /// Seconds.
    cost: f32,
}

/// The race's track with a gate of air at each such ring, if there is any. It takes one ring between two gates.
pub fn through_rings(race: &Race, graph: &NavGraph) -> Option<Track> {
    let (track, boost) = (&race.track, race.spec.boost?);
    let saving = race.spec.earnings.bonus * boost.seconds * (race.spec.boost_speedup() - 1.0);
    let gates = 1..track.gate_count() + usize::from(!track.is_open);
    let cheapest = |ring: &Disc| {
        let detours = gates.clone().filter_map(|gate| detour(ring, gate, race, graph));
        detours.min_by(|one, other| one.cost.total_cmp(&other.cost))
    };
    let rings = race.airspace().bonus_rings().iter().filter(|ring| ring.radius >= SMALLEST);
    let mut detours: Vec<Detour> = rings.filter_map(cheapest).filter(|detour| detour.cost < WORTH * saving).collect();
    detours.sort_by(|one, other| one.gate.cmp(&other.gate).then(one.cost.total_cmp(&other.cost)));
    detours.dedup_by_key(|detour| detour.gate);
    let added: Vec<(usize, Disc)> =
        detours.iter().map(|detour| (waypoint_before(detour, track), detour.ring)).collect();
    (!added.is_empty()).then(|| track.with_gates_at(&added))
}

fn detour(ring: &Disc, gate: usize, race: &Race, graph: &NavGraph) -> Option<Detour> {
    let track = &race.track;
    let [from, to, next] = [gate - 1, gate, gate + 1].map(|gate| track.gate(gate).centre);
    let before = track.gate(if track.is_open { gate.saturating_sub(2) } else { gate + track.gate_count() - 2 }).centre;
    let facing = ring.forward.dot((to - from).normalize_or_zero());
    let is_clear = race.solids.sweep_gap(ring.centre) > 1.0;
    if facing.abs() < WIDEST_ANGLE || from.distance(ring.centre).min(to.distance(ring.centre)) < GATE_ROOM || !is_clear
    {
        return None;
    }
    let usual = graph.leg(gate)?.length().max(from.distance(to));
    let farther = (from.distance(ring.centre) + ring.centre.distance(to) - usual).max(0.0);
    let more_turning = turning(&[before, from, ring.centre, to, next]) - turning(&[before, from, to, next]);
    let speed = race.spec.top_speed();
    let cost = farther / speed + TURNING_LOSS * more_turning.max(0.0) * speed / race.spec.spare_thrust();
    Some(Detour { gate, ring: Disc { forward: ring.forward * facing.signum(), ..*ring }, cost })
}

/// Radians, at all the corners of a way.
fn turning(points: &[Vec3]) -> f32 {
    let angle = |corner: &[Vec3]| angle_between(corner[1] - corner[0], corner[2] - corner[1]);
    points.windows(3).map(angle).sum()
}

/// The index of the waypoint from which the nearest part of the ring's leg runs.
fn waypoint_before(detour: &Detour, track: &Track) -> usize {
    let first = track.gate_waypoint(detour.gate - 1);
    let corner = locate(detour.ring.centre, track.gate(detour.gate - 1).centre, track.way_to(detour.gate)).corner;
    first + track.way_to(detour.gate).take_while(|&each| each != corner).count()
}
