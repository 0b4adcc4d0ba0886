//! Reflexes: last changes to a wanted acceleration, so as not to hit what is about to be hit.

use crate::math::{direction_or, right_of};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use crate::physics::solids::Margins;
use crate::rules::drone::{Race, Racer};
use crate::time::ticks;
use glam::Vec3;

/// The room that it tries to keep from surfaces.
const MARGINS: Margins = Margins { obstacle: 0.6, rim: 0.25, ground: 0.2, sweep: 0.0 };
/// Metres that it tries to keep between itself and another drone.
pub const ELBOW_ROOM: f32 = 0.7;
/// Seconds ahead that it looks for other drones.
const LOOKOUT: f32 = 1.0;
/// Ticks between looks at what is costly to look at: the traffic, what swings, and where to rejoin a line.
const GLANCE: u32 = ticks(0.05);

/// Whether the pilot in `seat` takes such a look in this tick. The seats take turns.
pub fn is_glance(race: &Race, seat: usize) -> bool {
    (race.ticks() + seat as u32).is_multiple_of(GLANCE)
}

/// m/s² that a drone can count on in any direction but down.
pub fn grip(spec: &DroneSpec) -> f32 {
    0.6 * spec.side_thrust(GRAVITY)
}

/// `wanted`, changed so as to miss other drones and whatever is solid.
pub fn with_reflexes(race: &Race, seat: usize, wanted: Vec3) -> Vec3 {
    let stopping = 0.35 + race.racers[seat].drone.velocity.length() / (1.5 * grip(&race.spec));
    keep_off_solids(race, seat, make_room(wanted, give_room(race, seat)), stopping)
}

/// `wanted` with `dodge` added, and with nothing left in it that works against the dodge.
fn make_room(wanted: Vec3, dodge: Vec3) -> Vec3 {
    let (way, urgency) = (dodge.normalize_or_zero(), (dodge.length() / 4.0).min(1.0));
    wanted + dodge - way * (wanted.dot(way).min(0.0) * urgency)
}

/// `speed`, or less if only so can `drone` keep to its way toward `target` in the wind here and just ahead. The faster
/// it goes, the harder an updraft lifts it.
pub fn speed_in_wind(race: &Race, drone: &Drone, target: Vec3, speed: f32) -> f32 {
    let way = (target - drone.position).normalize_or_zero();
    let is_lifted = |point: &Vec3| race.track.wind_at(*point).y > 0.0;
    let points = [drone.position, drone.position + drone.velocity * 0.4].into_iter().filter(is_lifted);
    points.filter_map(|point| race.airspace().speed_in_wind(point, way, speed)).fold(speed, f32::min)
}

/// `wanted`, with enough added to stop short of any surface that the drone is heading for within `seconds`. If that
/// is the rim of its gate, it steers for the middle instead, while there is time to.
pub fn keep_off_solids(race: &Race, seat: usize, wanted: Vec3, seconds: f32) -> Vec3 {
    let (drone, gate) = (&race.racers[seat].drone, race.track.gate(race.racers[seat].progress.passed()));
    let margins = race.solids.margins_at(drone.position, MARGINS);
    let reach = drone.velocity * seconds;
    let Some(fraction) = race.solids.cast(drone.position, drone.position + reach, margins) else { return wanted };
    let (to_gate, is_at_gate) =
        (gate.centre - drone.position, (drone.position + reach * fraction).distance(gate.centre) < gate.radius + 2.0);
    if is_at_gate && gate.depth(drone.position) > 0.0 && race.solids.is_clear(drone.position, gate.centre, margins) {
        let (miss, time) =
            (to_gate.reject_from(drone.velocity), (to_gate.length() / drone.velocity.length() - 0.1).max(0.02));
        let (way, need) =
            (miss.normalize_or_zero(), 2.0 * (miss.length() - 0.3 * gate.radius).max(0.0) / (time * time));
        if need < able(race, way) {
            return wanted + way * (1.5 * need - wanted.dot(way)).max(0.0);
        }
    }
    let normal = race.solids.nearest(drone.position + reach * fraction, margins).normal;
    // A tenth of a second goes in swinging the thrust round.
    let need = (-drone.velocity.dot(normal)).max(0.0) / (2.0 * (fraction * seconds - 0.12).max(0.03));
    if need < 0.4 * able(race, normal) {
        return wanted;
    }
    let wanted = wanted.clamp_length_max(race.spec.max_thrust);
    wanted + normal * (1.3 * need - wanted.dot(normal)).max(0.0)
}

/// m/s² that a drone can count on along `way`. Gravity is all that it has to push down with.
fn able(race: &Race, way: Vec3) -> f32 {
    grip(&race.spec).min(0.55 * GRAVITY / (-way.y).max(0.01))
}

/// The other drones that the one in `seat` could hit.
pub fn traffic(race: &Race, seat: usize) -> impl Iterator<Item = &Racer> {
    let counts = |racer: &Racer| !racer.progress.finished() && !racer.respawning;
    let others = race
        .racers
        .iter()
        .enumerate()
        .filter(move |&(other, racer)| other != seat && counts(racer) && counts(&race.racers[seat]));
    others.map(|(_, racer)| racer)
}

/// The acceleration that gives other drones room: aside where there is space, and otherwise braking.
pub fn give_room(race: &Race, seat: usize) -> Vec3 {
    let (drone, room) = (&race.racers[seat].drone, 2.0 * race.spec.radius + ELBOW_ROOM);
    let course = direction_or(drone.velocity, drone.facing());
    let pushes = traffic(race, seat).map(|racer| &racer.drone).filter_map(|other| {
        let (apart, parting) = (drone.position - other.position, drone.velocity - other.velocity);
        let soonest = (-apart.dot(parting) / parting.length_squared().max(0.01)).clamp(0.0, LOOKOUT);
        let miss = apart + parting * soonest;
        let short = Some(room - miss.length()).filter(|&short| short > 0.0)?;
        let aside = direction_or(miss.reject_from(direction_or(parting, course)), right_of(parting));
        let aside = if soonest > 0.0 { aside } else { direction_or(apart, aside) };
        let path = drone.position + drone.velocity * (soonest + 0.4) + aside * (short + 0.3);
        let is_behind = apart.dot(course) < 0.0;
        let is_free = race.solids.is_clear(drone.position, path, race.solids.margins_at(drone.position, MARGINS));
        let dodge = aside * (3.0 * short / (soonest * soonest).max(0.2));
        let closing = (-parting.dot(direction_or(apart, course))).max(0.0);
        let brake = closing * closing / (apart.length() - room).max(0.3) + 4.0 * (room - apart.length()).max(0.0);
        Some(
            if is_free { dodge } else { Vec3::ZERO }
                - course * if is_behind && (!is_free || soonest < 0.4) { brake } else { 0.0 },
        )
    });
    pushes.sum::<Vec3>().clamp_length_max(grip(&race.spec) * 1.5)
}
