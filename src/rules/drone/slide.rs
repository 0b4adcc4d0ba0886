//! The slide. It is held through a turn, builds sparks with the angle turned, and gives a kick of boost when it is let go.
//!
//! It moves nothing by itself. It only counts a turn that is flown with the thrust across the path, which costs speed.

use super::RaceEvent;
use crate::math::{flat, turn_between};
use crate::physics::drone::{Drone, DroneSpec};
use crate::time::DT;
use glam::Vec3;

/// Radians of turn at which the sparks take their first step and their second.
pub const STEP_ANGLES: [f32; 2] = [0.65, 1.45];
/// The share of its drag that a sliding drone makes up for with thrust. The rest slows it.
const DRIVE: f32 = 0.85;
/// A turn still counts with this share more, and so many m/s² more, since no thrust is pointed exactly.
const DRIVE_SLACK: f32 = 0.05;
const THRUST_SLACK: f32 = 1.5;
/// m/s below which a drone is only turning on the spot.
const SLOWEST: f32 = 9.0;
/// Seconds for which a turn is remembered, and the most radians of it that a slide the other way must undo before it
/// counts. This is why weaving gains nothing.
const MEMORY: f32 = 1.5;
const MOST_TO_UNDO: f32 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Off,
    On {
        /// Radians to the right: in this slide, and just before it.
        turned: f32,
        turned_before: f32,
        step: u8,
    },
    /// It hit something, and has yet to let go.
    Lost,
}

/// One drone's slide.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slide {
    state: State,
    /// Radians that it has lately turned to the right.
    recent_turn: f32,
    /// Its velocity a tick ago.
    last_velocity: Vec3,
}

impl Slide {
    pub fn is_on(&self) -> bool {
        matches!(self.state, State::On { .. })
    }

    /// The step that its sparks have reached: 0, 1 or 2.
    pub fn step(&self) -> u8 {
        match self.state {
            State::On { step, .. } => step,
            State::Off | State::Lost => 0,
        }
    }

    /// The radians that count, positive to the right.
    #[cfg(test)]
    pub fn angle(&self) -> f32 {
        match self.state {
            State::On { turned, turned_before, .. } => counted(turned, turned_before),
            State::Off | State::Lost => 0.0,
        }
    }

    /// Follows a tick in which `drone` flew through `wind`, with the slide held or not. Returns what came of it.
    pub(super) fn follow(&mut self, is_held: bool, drone: &Drone, spec: &DroneSpec, wind: Vec3) -> Option<RaceEvent> {
        let is_moving = flat(drone.velocity).length() > SLOWEST;
        let turn = if is_moving { turn_between(self.last_velocity, drone.velocity) } else { 0.0 };
        let turned_before = self.recent_turn;
        self.last_velocity = drone.velocity;
        self.recent_turn = remembered(self.recent_turn + turn, DT);

        if !is_held {
            let step = self.step();
            self.state = State::Off;
            return (step > 0).then_some(RaceEvent::Kick(step));
        }
        if self.state == State::Off && is_moving {
            self.state = State::On { turned: 0.0, turned_before, step: 0 };
        }
        let State::On { turned, turned_before, step } = &mut self.state else { return None };
        if is_carving(drone, spec, wind) {
            *turned += turn;
        }
        let next_angle = STEP_ANGLES.get(usize::from(*step))?;
        if counted(*turned, *turned_before).abs() < *next_angle {
            return None;
        }
        *step += 1;
        Some(RaceEvent::Sparks(*step))
    }

    /// Ends it with no kick. Returns whether there were sparks to lose.
    pub(super) fn lose(&mut self) -> bool {
        let had_sparks = self.step() > 0;
        if self.is_on() {
            self.state = State::Lost;
        }
        had_sparks
    }
}

/// What is remembered of a `turn` after so many `seconds` more, which are much less than one.
pub fn remembered(turn: f32, seconds: f32) -> f32 {
    turn * (1.0 - seconds / MEMORY)
}

/// What counts of a slide that has `turned` so many radians, after the drone had `turned_before` so many.
pub fn counted(turned: f32, turned_before: f32) -> f32 {
    let to_undo = (-turned_before * turned.signum()).clamp(0.0, MOST_TO_UNDO);
    (turned.abs() - to_undo).max(0.0).copysign(turned)
}

/// The m/s² of thrust along its level course with which a drone slides, at this `velocity` and in this `wind`.
pub fn drive(velocity: Vec3, spec: &DroneSpec, wind: Vec3) -> f32 {
    DRIVE * spec.drag(velocity - wind).dot(-flat(velocity).normalize_or_zero()).max(0.0)
}

fn is_carving(drone: &Drone, spec: &DroneSpec, wind: Vec3) -> bool {
    let forward = drone.thrust * spec.max_thrust * drone.up().dot(flat(drone.velocity).normalize_or_zero());
    forward <= drive(drone.velocity, spec, wind) * (1.0 + DRIVE_SLACK) + THRUST_SLACK
}
