//! A smooth way onto a racing line, from wherever a drone is beside it.

use super::line::{Line, State};
use crate::math::{direction_or, lerp, ramp};
use crate::physics::drone::GRAVITY;
use crate::physics::solids::Margins;
use crate::rules::drone::Race;
use glam::Vec3;

/// The seconds of the line over which a merge is tried.
const SPANS: [f32; 5] = [0.4, 0.7, 1.1, 1.7, 2.6];
const STEPS: usize = 14;
/// The share of its thrust, and of gravity, that a merge may need.
const GRIP: f32 = 0.75;
/// The least share of the line's speed that it is worth merging at.
const LEAST_PACE: f32 = 0.4;
/// The seconds that it would give to be on the line one second sooner.
const IMPATIENCE: f32 = 0.1;
/// The room that it leaves at first. By its end, where the line itself may leave little, that is a quarter.
const MARGINS: Margins = Margins { obstacle: 0.9, rim: 0.32, ground: 0.4, sweep: 0.0 };

/// An offset from a line that dies away.
#[derive(Clone, Copy, Debug, Default)]
pub struct Merge {
    /// The time on the line at which it begins, and the seconds of the line that it lasts.
    start: f64,
    span: f32,
    offset: Vec3,
    drift: Vec3,
    /// The most share of the line's speed at which it can be flown.
    pace: f32,
}

impl Merge {
    /// The least costly one for the drone in `seat`, which is beside `place` on `line`, if any is safe.
    pub fn plan(race: &Race, seat: usize, line: &Line, place: f64) -> Option<Self> {
        let (drone, here) = (&race.racers[seat].drone, line.at(place));
        let along = direction_or(here.velocity, drone.facing());
        let speed = Some(drone.velocity.dot(along)).filter(|&speed| speed > -0.5)?;
        let ratio = (speed / here.velocity.length().max(1.0)).max(LEAST_PACE);
        let (offset, drift) = (drone.position - here.position, drone.velocity.reject_from_normalized(along) / ratio);
        let merges = SPANS.map(|span| Self { start: place, span, offset, drift, pace: 0.0 }.paced(race, line));
        let cost = |merge: &Self| merge.span * (1.0 / merge.pace.min(1.0) - 1.0 + IMPATIENCE);
        let flyable = merges.into_iter().filter(|merge| merge.pace >= ratio && merge.is_safe(race, seat, line));
        flyable.min_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    /// The state at `time` on `line`, by way of this.
    pub fn state(&self, line: &Line, time: f64) -> State {
        let on_line = line.at(time);
        if !self.covers(time) {
            return on_line;
        }
        let (t, span) = ((time - self.start).max(0.0) as f32 / self.span, self.span);
        let first = self.drift * span;
        let (second, third) = (-3.0 * self.offset - 2.0 * first, 2.0 * self.offset + first);
        State {
            position: on_line.position + self.offset + (first + (second + third * t) * t) * t,
            velocity: on_line.velocity + (first + (2.0 * second + 3.0 * third * t) * t) / span,
            acceleration: on_line.acceleration + (2.0 * second + 6.0 * third * t) / (span * span),
        }
    }

    /// The most share of the line's speed to fly at, at `time`.
    pub fn pace(&self, time: f64) -> f32 {
        if self.covers(time) {
            self.pace
        } else {
            f32::MAX
        }
    }

    fn covers(&self, time: f64) -> bool {
        self.span > 0.0 && time < self.start + f64::from(self.span)
    }

    fn states<'a>(&'a self, line: &'a Line) -> impl Iterator<Item = State> + 'a {
        (0..=STEPS).map(|step| self.state(line, self.start + f64::from(0.999 * self.span * step as f32 / STEPS as f32)))
    }

    fn paced(self, race: &Race, line: &Line) -> Self {
        let limit = |state: State| {
            let across = state.acceleration.reject_from_normalized(direction_or(state.velocity, Vec3::X));
            let sideways = race.spec.side_thrust(GRAVITY) / across.length().max(0.1);
            (GRIP * sideways.min(GRAVITY / (-across.y).max(0.1))).sqrt()
        };
        Self { pace: self.states(line).map(limit).fold(f32::MAX, f32::min), ..self }
    }

    /// Whether it is clear of what is solid, and goes through each gate that the line does meanwhile.
    fn is_safe(&self, race: &Race, seat: usize, line: &Line) -> bool {
        let racer = &race.racers[seat];
        let mut due = (racer.progress.passed()..race.track.gates_in_all().max(racer.progress.passed() + 1))
            .take_while(|&passed| self.covers(line.gate_time(passed)));
        let is_threaded = |passed: usize| {
            let [before, after] = [-0.1, 0.1].map(|more| self.state(line, line.gate_time(passed) + more).position);
            race.track.crossing(passed, before, after).is_some()
        };
        let margins = race.solids.margins_at(racer.drone.position, MARGINS);
        let is_clear = |(step, (from, to)): (usize, (State, State))| {
            let share = lerp(1.0, 0.25, ramp(step as f32 / STEPS as f32, 0.4, 0.8));
            race.solids.is_clear(from.position, to.position, margins.scaled(share))
        };
        due.all(is_threaded) && self.states(line).zip(self.states(line).skip(1)).enumerate().all(is_clear)
    }
}
