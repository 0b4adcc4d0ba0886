//! Flies a racing line: its own motion fed forward, and the errors fed back.
//!
//! It follows the line's shape and not its timetable, so a drone that has been held up never tries to catch up.

use super::caution::{self, ELBOW_ROOM};
use super::line::{Line, State};
use crate::math::{cos, direction_or, flat, ramp, right_of};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use crate::physics::solids::Margins;
use crate::rules::drone::Race;
use crate::time::{ticks, DT};
use glam::{Vec2, Vec3};

/// Radians a second. How quickly an error across the line dies away, as a share of the drone's rate of swing.
const STIFFNESS: f32 = 0.75;
/// 1/s. Acceleration for each m/s short of the line's speed.
const SPEED_GAIN: f32 = 4.0;
/// Seconds that the thrust takes to follow what is asked of it.
pub const LAG: f32 = 0.03;
/// Metres off the line at which it takes the line up, and at which it gives it up.
const CAPTURE: (f32, f32) = (2.5, 4.5);
/// Ticks at a crawl after which it leaves the line until the next gate. A line that doubles back on itself does that.
const STALL: u32 = ticks(0.6);
/// Ticks between looks at the traffic, and at where to rejoin.
const GLANCE: u32 = ticks(0.05);
/// The places across the line that it may overtake in, in elbows: right and up.
const LANES: [Vec2; 7] =
    [Vec2::ZERO, Vec2::Y, Vec2::X, Vec2::NEG_X, Vec2::NEG_Y, Vec2::new(0.8, 0.8), Vec2::new(-0.8, 0.8)];
/// Seconds ahead that it checks a lane, and the steps in which.
const FORESIGHT: (f32, usize) = (1.3, 13);
/// Lanes a second that it moves across.
const LANE_RATE: f32 = 2.2;

/// A pilot's hold on the line.
#[derive(Clone, Debug, Default)]
pub struct Tracker {
    /// Its time on the line, while it is on it.
    place: Option<f64>,
    lane: Vec2,
    wanted_lane: Vec2,
    /// The most m/s that the traffic allows, if it is in the way.
    held_to: Option<f32>,
    /// Ticks for which it has hardly moved along the line, and the checkpoints passed when that last lasted too long.
    stalled: u32,
    gave_up_at: Option<usize>,
}

impl Tracker {
    /// The thrust that keeps the drone in `seat` on `line`, or `None` while it is too far off to follow it.
    ///
    /// `pace` is the share of the line's speed to fly at, and `wander` an error in where the pilot thinks the line is.
    pub fn thrust(&mut self, race: &Race, seat: usize, line: &Line, pace: f32, wander: Vec3) -> Option<Vec3> {
        let (racer, spec) = (&race.racers[seat], &race.spec);
        let (drone, is_glance) = (&racer.drone, (race.ticks() + seat as u32).is_multiple_of(GLANCE));
        let gate_time = line.gate_time(racer.progress.passed());
        self.place = match self.place.filter(|_| !racer.respawning) {
            Some(place) => Some(slide(line, place, drone.position)).filter(|&place| place < gate_time + 0.15),
            None if is_glance => self.rejoin(race, seat, line),
            None => None,
        };
        let place = self.place?;
        if is_glance {
            self.choose_lane(race, seat, line, place);
        }
        let drift = (self.wanted_lane - self.lane).clamp_length_max(LANE_RATE * DT);
        self.lane += drift;

        let now = line.at(place);
        let along = direction_or(now.velocity, drone.facing());
        let error =
            (drone.position - now.position - in_lane(&now, self.lane, spec) - wander).reject_from_normalized(along);
        let slip = drone.velocity.reject_from_normalized(along);
        self.stalled = if drone.velocity.length() < 1.0 && self.held_to.is_none() { self.stalled + 1 } else { 0 };
        if self.stalled > STALL {
            self.gave_up_at = Some(racer.progress.passed());
        }
        if self.stalled > STALL || error.length() > CAPTURE.1 || drone.velocity.dot(along) < -2.0 {
            self.place = None;
            return None;
        }

        let (speed, planned) = (drone.velocity.dot(along).max(0.0), now.velocity.length().max(0.5));
        let ratio = speed / planned;
        let soon = line.at(place + f64::from(LAG * ratio));
        let onward = direction_or(soon.velocity, along);
        let stiffness = (STIFFNESS * spec.max_tilt_rate).min(7.0);
        let correction = -(error * stiffness + 2.0 * slip) * stiffness;
        let across = soon.acceleration.reject_from_normalized(onward) * (ratio * ratio) + correction;

        // Off the line, it slows: that frees thrust to steer with, and gives it time to be back before the gate.
        let astray = error.length() + slip.length() / stiffness;
        let to_gate = (gate_time - place).max(0.0) as f32 * planned;
        let in_time = 3.0 + to_gate * stiffness / 5.0 + planned * ramp(astray, 1.2, 0.4);
        let wanted =
            (planned * pace * (1.0 - 0.15 * ramp(astray, 0.3, 2.0))).min(in_time).min(self.held_to.unwrap_or(f32::MAX));
        let push = soon.acceleration.dot(onward) * (ratio * ratio).min(1.0) + SPEED_GAIN * (wanted - speed);

        let mut acceleration = across + onward * push;
        if astray > 0.8 {
            acceleration = caution::keep_off_solids(race, seat, acceleration, 0.4);
        }
        let thrust = acceleration + GRAVITY * Vec3::Y - spec.drag(drone.velocity + soon.acceleration * LAG);
        Some(within_reach(thrust, onward, spec))
    }

    /// The place on the present leg from which the drone could take up the line, if there is one.
    fn rejoin(&mut self, race: &Race, seat: usize, line: &Line) -> Option<f64> {
        let racer = &race.racers[seat];
        let (drone, passed) = (&racer.drone, racer.progress.passed());
        let (start, end) = (line.gate_time(passed.checked_sub(1)?), line.gate_time(passed));
        let distance = |place: &f64| line.at(*place).position.distance_squared(drone.position);
        let places = (0..24).map(|step| start + (end - start) * f64::from(step) / 24.0);
        let nearest = places.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let place = slide(line, slide(line, nearest, drone.position), drone.position);

        let (here, ahead) = (line.at(place), line.at((place + 0.4).min(end)));
        let (off, along) = (here.position.distance(drone.position), direction_or(here.velocity, Vec3::ZERO));
        let fits = off < CAPTURE.0.min(0.2 + 0.15 * here.position.distance(line.at(end).position))
            && place < end
            && self.gave_up_at != Some(passed)
            && (-0.5..1.05 * here.velocity.length()).contains(&drone.velocity.dot(along))
            && drone.velocity.reject_from_normalized(along).length() < 0.45 * caution::grip(&race.spec)
            && race.solids.is_clear(drone.position, ahead.position.lerp(here.position, 0.5), Margins::NONE);
        *self = Self { gave_up_at: self.gave_up_at, ..Self::default() };
        fits.then_some(place)
    }

    /// Picks the lane that is safe and meets the least traffic, and slows if even that one meets some.
    fn choose_lane(&mut self, race: &Race, seat: usize, line: &Line, place: f64) {
        let (drone, spec) = (&race.racers[seat].drone, &race.spec);
        let in_range = |other: &&Drone| {
            other.position.distance(drone.position) < 4.0 + FORESIGHT.0 * other.velocity.distance(drone.velocity)
        };
        if !caution::traffic(race, seat).any(|other| in_range(&other)) {
            (self.wanted_lane, self.held_to) = (Vec2::ZERO, None);
            return;
        }
        let ratio = drone.velocity.length() / line.at(place).velocity.length().max(0.5);
        let future: [(f32, State); FORESIGHT.1 + 1] = std::array::from_fn(|step| {
            let seconds = FORESIGHT.0 * step as f32 / FORESIGHT.1 as f32;
            (seconds, line.at(place + f64::from(seconds * ratio)))
        });
        let path = |lane: Vec2| {
            future.map(|(seconds, state)| {
                let lane = self.lane + (lane - self.lane).clamp_length_max(LANE_RATE * (seconds - 0.2).max(0.0));
                state.position + in_lane(&state, lane, spec)
            })
        };
        let judged = LANES.into_iter().filter_map(|lane| {
            let path = path(lane);
            let margins = Margins { obstacle: 0.6, rim: 0.35, ground: 0.4 };
            let is_safe = lane == Vec2::ZERO
                || path[2..].windows(2).all(|pair| race.solids.is_clear(pair[0], pair[1], margins))
                    && threads(race, seat, &path);
            let limits = caution::traffic(race, seat)
                .filter(in_range)
                .filter_map(|other| speed_behind(other, drone, &path, &future, spec));
            let held_to = limits.reduce(f32::min);
            let cost = held_to.map_or(0.0, |limit| 100.0 - limit.min(90.0))
                + lane.length()
                + 0.6 * lane.distance(self.wanted_lane);
            is_safe.then_some((cost, lane, held_to))
        });
        if let Some((_, lane, held_to)) = judged.min_by(|a, b| a.0.total_cmp(&b.0)) {
            (self.wanted_lane, self.held_to) = (lane, held_to);
        }
    }
}

/// The time near `place` at which the line is nearest to `position`.
fn slide(line: &Line, place: f64, position: Vec3) -> f64 {
    (0..2).fold(place, |place, _| {
        let state = line.at(place);
        place
            + f64::from(
                ((position - state.position).dot(state.velocity) / state.velocity.length_squared().max(1.0))
                    .clamp(-0.1, 0.1),
            )
    })
}

fn in_lane(state: &State, lane: Vec2, spec: &DroneSpec) -> Vec3 {
    let right = right_of(state.velocity);
    (right * lane.x + right.cross(direction_or(state.velocity, Vec3::Z)) * lane.y)
        * (2.0 * spec.radius + ELBOW_ROOM + 0.2)
}

/// Whether `path` goes through the next gate, if it gets that far.
fn threads(race: &Race, seat: usize, path: &[Vec3]) -> bool {
    let gate = race.track.gate(race.racers[seat].progress.passed());
    let mut crossings = path.windows(2).filter(|pair| gate.depth(pair[0]) > 0.0 && gate.depth(pair[1]) <= 0.0);
    crossings.next().is_none_or(|pair| gate.crossing(pair[0], pair[1]).is_some())
}

/// The speed to keep to so as not to run into `other` along `path`, if the path would.
fn speed_behind(other: &Drone, drone: &Drone, path: &[Vec3], future: &[(f32, State)], spec: &DroneSpec) -> Option<f32> {
    let (room, along) = (2.0 * spec.radius + ELBOW_ROOM, direction_or(drone.velocity, drone.facing()));
    let lead = Some((other.position - drone.position).dot(along)).filter(|&lead| lead > 0.0)?;
    // Its acceleration is read from its tilt, and trusted for half a second.
    let acceleration = other.up() * other.thrust * spec.max_thrust - GRAVITY * Vec3::Y + spec.drag(other.velocity);
    let apart = |step: usize| {
        let (seconds, trusted) = (future[step].0, future[step].0.min(0.5));
        other.position + other.velocity * seconds + acceleration * (trusted * (seconds - trusted / 2.0)) - path[step]
    };
    let meets = (1..path.len()).any(|step| {
        let (from, change) = (apart(step - 1), apart(step) - apart(step - 1));
        (from + change * (-from.dot(change) / change.length_squared().max(1e-6)).clamp(0.0, 1.0)).length() < room
    });
    meets.then(|| (other.velocity.dot(along) + 1.5 * (lead - room - 0.5)).max(0.0))
}

/// The nearest thrust that the drone can give. Gaining speed along `onward` is given up first.
fn within_reach(thrust: Vec3, onward: Vec3, spec: &DroneSpec) -> Vec3 {
    let upright = cos(spec.max_tilt);
    let can = |thrust: Vec3| thrust.length() <= spec.max_thrust && thrust.y >= upright * thrust.length();
    if can(thrust) {
        return thrust;
    }
    let drive = onward * thrust.dot(onward).max(0.0);
    let (mut kept, mut trial) = (0.0, 0.5);
    for _ in 0..10 {
        kept += if can(thrust - drive * (1.0 - kept - trial)) { trial } else { 0.0 };
        trial /= 2.0;
    }
    let thrust = thrust - drive * (1.0 - kept);
    // What is still beyond it is raised into the cone of tilts, and then shortened.
    let sideways = flat(thrust).length();
    let least_lift = if upright > -0.99 { sideways * upright / (1.0 - upright * upright).sqrt() } else { f32::MIN };
    Vec3 { y: thrust.y.max(least_lift).max(if upright > 0.0 { 0.5 } else { f32::MIN }), ..thrust }
        .clamp_length_max(spec.max_thrust)
}
