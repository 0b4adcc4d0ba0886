//! Flies a racing line: its own motion fed forward, and the errors fed back.
//!
//! It follows the line's shape and not its timetable, so a drone that has been held up never tries to catch up.

use super::caution;
use super::flight::within_reach;
use super::line::{Line, State};
use super::merge::Merge;
use super::overtaking::Lanes;
use super::timing::{self, Course};
use crate::math::{direction_or, flat, lerp, ramp};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use crate::physics::solids::Margins;
use crate::rules::drone::{slide, Race, Racer};
use crate::time::{ticks, DT};
use glam::Vec3;

/// Radians a second. How quickly an error across the line dies away, as a share of the drone's rate of swing.
const STIFFNESS: f32 = 0.75;
/// 1/s. Acceleration for each m/s short of the line's speed.
const SPEED_GAIN: f32 = 4.0;
/// [`SPEED_GAIN`] for a pilot that wants no more than the line has, whose speed is never far out.
const PLANNED_SPEED_GAIN: f32 = 12.0;
/// Metres from the rim beyond which an error on the way to a gate does no harm.
const RIM_ROOM: f32 = 1.2;
/// Seconds ahead that it reads its pace notes, which is about as long as it takes to slow.
const BRAKING_LEAD: f64 = 0.15;
/// Seconds that the thrust takes to follow what is asked of it.
pub const LAG: f32 = 0.03;
/// Metres off the line at which it takes the line up, and at which it gives it up.
const JOIN_DISTANCE: f32 = 2.5;
const LEAVE_DISTANCE: f32 = 4.5;
const WIDEST_LANE: f32 = 4.0;
/// Ticks at a crawl after which it leaves the line until the next gate. A line that doubles back on itself does that.
const STALL: u32 = ticks(0.6);
/// m/s of planned speed below which the clock counts for more than the position.
const SLOW: f32 = 2.0;
/// Times that it takes the line up in one leg. If it loses it again, it finds its own way to the gate.
const MOST_JOINS: u32 = 2;
/// Seconds of the line beyond a gate that it has missed at which it leaves the line.
const OVERSHOOT_SECONDS: f64 = 0.15;
/// Metres astray beyond which it watches for what is solid.
const WARY_BEYOND: f32 = 0.8;
/// m/s that it may fly at however far astray it is.
const CRAWL: f32 = 3.0;
/// An error has died away after this many times `1 / stiffness` seconds.
const SETTLING_TIME_CONSTANTS: f32 = 5.0;
/// The share of its speed that it gives up when it is far astray.
const EASING_WHEN_ASTRAY: f32 = 0.15;

/// What a pilot means to do on its line in one tick.
#[derive(Clone, Copy, Debug)]
pub struct Intent {
    /// The share of the line's speed to fly at.
    pub pace: f32,
    /// How many times that it may fly on its boost, where the pace notes allow.
    pub surge: f32,
    /// Metres from the line to where it aims.
    pub wander: Vec3,
    pub boost: bool,
    /// Whether it counts on its boost for turning.
    pub corners_on_boost: bool,
    pub slide: bool,
}

impl Default for Intent {
    fn default() -> Self {
        Self { pace: 1.0, surge: 1.0, wander: Vec3::ZERO, boost: false, corners_on_boost: false, slide: false }
    }
}

/// How a drone stands to its lane on the line.
struct Offset {
    /// The line's direction.
    along: Vec3,
    /// Metres from the lane, and m/s away from it, both across the line.
    error: Vec3,
    slip: Vec3,
    /// Metres: the error, and what the slip will add to it.
    astray: f32,
    planned_speed: f32,
}

/// A pilot's hold on the line.
#[derive(Clone, Debug, Default)]
pub struct Tracker {
    /// Its time on the line, while it is on it.
    place: Option<f64>,
    lanes: Lanes,
    merge: Merge,
    /// The share of its speed that it gives up, so as to miss what swings.
    pub holding_back: f32,
    /// Ticks for which it has hardly moved along the line, and the checkpoints passed when that last lasted too long.
    stalled: u32,
    gave_up_at: Option<usize>,
    /// The checkpoints passed when it last took the line up, and how often it has done so since.
    joins: (usize, u32),
}

impl Tracker {
    /// Its time on the line, while it is on it.
    pub fn place(&self) -> Option<f64> {
        self.place
    }

    /// The thrust that keeps the drone in `seat` on `line`, or `None` while it is too far off to follow it.
    pub fn thrust(&mut self, race: &Race, seat: usize, line: &Line, intent: Intent) -> Option<Vec3> {
        self.place = self.next_place(race, seat, line, intent);
        let place = self.place?;
        if caution::is_glance(race, seat) {
            self.look_ahead(race, seat, line, place, intent);
        }
        self.lanes.drift(DT);

        let offset = self.offset_from_line(race, seat, line, place, intent);
        if self.has_lost_line(&race.racers[seat], &offset) {
            self.place = None;
            return None;
        }

        let (drone, spec) = (&race.racers[seat].drone, &race.spec);
        let now = self.merge.state(line, place);
        let ratio = haste(drone, &now, intent.pace);
        let soon = self.merge.state(line, place + f64::from(LAG * ratio));
        let onward = direction_or(soon.velocity, offset.along);

        let stiffness = stiffness(spec);
        let cornering = soon.acceleration.reject_from_normalized(onward) * (ratio * ratio);
        let correction = -(offset.error * stiffness + 2.0 * offset.slip) * stiffness;
        let across = cornering + correction + self.lanes.acceleration(&soon, spec);

        let speed = drone.velocity.dot(offset.along).max(0.0);
        let wanted = self.target_speed(race, seat, line, place, intent, &offset);
        let speed_error = (wanted - speed).abs().max(wanted - offset.planned_speed);
        let gain = lerp(PLANNED_SPEED_GAIN, SPEED_GAIN, ramp(speed_error, 0.5, 2.0));
        let push = soon.acceleration.dot(onward) * (ratio * ratio).min(1.0) + gain * (wanted - speed);

        let mut acceleration = across + onward * push;
        if offset.astray > WARY_BEYOND {
            acceleration = caution::keep_off_solids(race, seat, acceleration, 0.4);
        }
        let mut thrust =
            acceleration + GRAVITY * Vec3::Y - spec.drag(race.in_air(seat).velocity + soon.acceleration * LAG);
        if intent.slide {
            let course = flat(drone.velocity).normalize_or_zero();
            let drive = slide::drive(drone.velocity, spec, race.track.wind_at(drone.position));
            thrust -= course * (thrust.dot(course) - drive).max(0.0);
        }
        Some(within_reach(thrust, onward, &spec.limits(intent.boost)))
    }

    /// Its place in this tick: a little farther on, or where it can take the line up again.
    fn next_place(&mut self, race: &Race, seat: usize, line: &Line, intent: Intent) -> Option<f64> {
        let racer = &race.racers[seat];
        let passed = racer.progress.passed();
        match self.place {
            Some(place) if !racer.respawning => {
                let place = self.move_on(line, place, &racer.drone, intent.pace);
                (place < line.gate_time(passed) + OVERSHOOT_SECONDS).then_some(place)
            }
            _ if caution::is_glance(race, seat) => {
                let place = self.rejoin(race, seat, line, intent.wander)?;
                self.count_join(passed);
                Some(place)
            }
            _ => None,
        }
    }

    /// Chooses a lane among the traffic, and how far to hold back for what swings.
    fn look_ahead(&mut self, race: &Race, seat: usize, line: &Line, place: f64, intent: Intent) {
        self.lanes.choose(race, seat, line, &self.merge, place, intent);
        let aside = race.racers[seat].drone.position - self.merge.state(line, place).position;
        let ahead = Ahead { line, merge: &self.merge, place, intent, aside };
        self.holding_back = 1.0 - timing::safe_share(race, seat, &ahead);
    }

    fn offset_from_line(&self, race: &Race, seat: usize, line: &Line, place: f64, intent: Intent) -> Offset {
        let (drone, spec) = (&race.racers[seat].drone, &race.spec);
        let now = self.merge.state(line, place);
        let along = direction_or(now.velocity, drone.facing());
        let off_lane = drone.position - now.position - self.lanes.offset(&now, spec) - intent.wander;
        let error = off_lane.reject_from_normalized(along);
        let slip = (drone.velocity - self.lanes.velocity(&now, spec)).reject_from_normalized(along);
        let astray = error.length() + slip.length() / stiffness(spec);
        Offset { along, error, slip, astray, planned_speed: now.velocity.length().max(0.5) }
    }

    /// Whether the drone has stalled, strayed too far, or is flying backward.
    fn has_lost_line(&mut self, racer: &Racer, offset: &Offset) -> bool {
        let velocity = racer.drone.velocity;
        let is_waiting = self.lanes.held_to.is_some() || self.holding_back != 0.0;
        self.stalled = if velocity.length() < 1.0 && !is_waiting { self.stalled + 1 } else { 0 };
        if self.stalled > STALL {
            self.gave_up_at = Some(racer.progress.passed());
            return true;
        }
        offset.error.length() > LEAVE_DISTANCE || velocity.dot(offset.along) < -2.0
    }

    /// m/s. Off the line it slows: that frees thrust to steer with, and gives it time to be back before the gate.
    fn target_speed(&self, race: &Race, seat: usize, line: &Line, place: f64, intent: Intent, offset: &Offset) -> f32 {
        let passed = race.racers[seat].progress.passed();
        let (gate, gate_time) = (race.track.gate(passed), line.gate_time(passed));
        let in_gate = self.merge.state(line, gate_time);
        let aim = in_gate.position + self.lanes.offset(&in_gate, &race.spec) + intent.wander;
        let room_in_gate = (gate.radius - aim.distance(gate.centre) - RIM_ROOM).max(0.0);
        let to_gate = (gate_time - place).max(0.0) as f32 * offset.planned_speed;

        let settling_speed = to_gate * stiffness(&race.spec) / SETTLING_TIME_CONSTANTS;
        let harmless_share = ramp(offset.astray - room_in_gate, 1.2, 0.4);
        let safe_speed = CRAWL + settling_speed + offset.planned_speed * intent.surge * harmless_share;

        let on_line = wanted_speed(line, &self.merge, place, offset.planned_speed, intent) * (1.0 - self.holding_back);
        let eased = on_line * (1.0 - EASING_WHEN_ASTRAY * ramp(offset.astray, 0.3, 2.0));
        eased.min(safe_speed).min(self.lanes.held_to.unwrap_or(f32::MAX))
    }

    /// The place on the present leg from which the drone could take up the line, if there is one.
    fn rejoin(&mut self, race: &Race, seat: usize, line: &Line, wander: Vec3) -> Option<f64> {
        let racer = &race.racers[seat];
        let (drone, passed) = (&racer.drone, racer.progress.passed());
        if passed == 0 {
            return None;
        }
        let (place, end) = (line.find_time(passed, drone.position), line.gate_time(passed));

        let (here, ahead) = (line.at(place), line.at((place + 0.4).min(end)));
        let (off, along) = (here.position.distance(drone.position), direction_or(here.velocity, Vec3::ZERO));
        // In a pack it takes the line up from the lane that it is in, or all would close on the same spot.
        let keeps_lane = race.spec.boost.is_some();
        let reach = if keeps_lane { WIDEST_LANE } else { JOIN_DISTANCE };
        let fits = off < reach.min(0.2 + 0.15 * here.position.distance(line.at(end).position))
            && place < end
            && self.gave_up_at != Some(passed)
            && (-0.5..1.05 * here.velocity.length().max(line.note(place).ceiling)).contains(&drone.velocity.dot(along))
            && drone.velocity.reject_from_normalized(along).length() < 0.45 * caution::grip(&race.spec)
            && race.solids.is_clear(drone.position, ahead.position.lerp(here.position, 0.5), Margins::NONE);
        *self = Self { gave_up_at: self.gave_up_at, joins: self.joins, ..Self::default() };
        if fits && keeps_lane {
            self.lanes = Lanes::at(&here, drone.position - here.position - wander, &race.spec);
        }
        if !fits && place < end && self.gave_up_at != Some(passed) {
            self.merge = Merge::plan(race, seat, line, place)?;
            return Some(place);
        }
        fits.then_some(place)
    }

    fn count_join(&mut self, passed: usize) {
        self.joins = (passed, if self.joins.0 == passed { self.joins.1 + 1 } else { 1 });
        if self.joins.1 >= MOST_JOINS {
            self.gave_up_at = Some(passed);
        }
    }

    /// Its place a tick after `place`. Where the line is fast that is the nearest point. Where it all but stops, as at
    /// a reversal, the nearest point says nothing, and the place goes on by the clock.
    fn move_on(&self, line: &Line, place: f64, drone: &Drone, pace: f32) -> f64 {
        let guess =
            place + f64::from(DT * haste(drone, &self.merge.state(line, place), pace * (1.0 - self.holding_back)));
        let state = self.merge.state(line, guess);
        let ahead =
            (drone.position - state.position).dot(state.velocity) / (state.velocity.length_squared() + SLOW * SLOW);
        guess + f64::from(ahead.clamp(-0.1, 0.1) * ramp(state.velocity.length(), 0.0, 3.0 * SLOW))
    }
}

/// How many times as fast as planned `drone` is going at `state`. Where the plan is slow, it is taken to keep `pace`.
fn haste(drone: &Drone, state: &State, pace: f32) -> f32 {
    ((drone.velocity.dot(state.velocity) + pace * SLOW * SLOW) / (state.velocity.length_squared() + SLOW * SLOW))
        .max(0.0)
}

/// The m/s that a pilot would like to have at `place`, where the line has `planned`.
fn wanted_speed(line: &Line, merge: &Merge, place: f64, planned: f32, intent: Intent) -> f32 {
    let mut wanted = planned * intent.pace;
    if intent.surge > 1.0 {
        let ceiling = line.ceiling_over(place, BRAKING_LEAD, intent.corners_on_boost);
        wanted = (wanted * intent.surge).min(ceiling).max(wanted);
    }
    wanted.min(planned * merge.pace(place))
}

/// The line from a pilot's place on, as far to the side of it as the pilot is now.
#[derive(Clone)]
struct Ahead<'a> {
    line: &'a Line,
    merge: &'a Merge,
    place: f64,
    intent: Intent,
    aside: Vec3,
}

impl Course for Ahead<'_> {
    fn advance(&mut self, metres: f32) -> (Vec3, f32) {
        self.place += f64::from(metres / self.line.at(self.place).velocity.length().max(1.0));
        let state = self.merge.state(self.line, self.place);
        (
            state.position + self.aside,
            wanted_speed(self.line, self.merge, self.place, state.velocity.length(), self.intent),
        )
    }
}

/// 1/s. How quickly an error is steered out.
fn stiffness(spec: &DroneSpec) -> f32 {
    (STIFFNESS * spec.max_tilt_rate).min(6.5)
}
