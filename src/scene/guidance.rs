//! Notices when the player has missed a gate or is flying away from it.

use crate::rules::drone::Racer;
use crate::time::ticks;
use crate::track::Track;

/// Metres beyond a gate's rim within which passing its plane is a miss, and not a bend in the course.
const MISS_RANGE: f32 = 30.0;
/// Metres in front of a missed gate at which the player is lined up again.
const LINED_UP: f32 = 2.0;
/// Ticks of flying away from the gate before that is called the wrong way.
const WRONG_WAY_TICKS: u32 = ticks(0.6);
/// Ticks of pressing on something before that is called stuck.
const STUCK_TICKS: u32 = ticks(0.7);
/// Metres farther from the gate than its leg is long, at which the player is brought back unasked.
const STRAY_LIMIT: f32 = 80.0;

/// What the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// They flew past the gate and not through it.
    MissedGate,
    /// They are flying away from it.
    WrongWay,
    /// They are getting nowhere, as when pressed against a wall.
    Stuck,
}

#[derive(Clone, Debug, Default)]
pub struct Guidance {
    passed: usize,
    was_in_front: bool,
    missed: bool,
    ticks_receding: u32,
    ticks_still: u32,
    strayed: bool,
}

impl Guidance {
    pub fn watch(&mut self, track: &Track, racer: &Racer) {
        let passed = racer.progress.passed();
        if passed != self.passed || racer.respawning || racer.progress.finished() {
            *self = Self { passed, ..Self::default() };
        }
        let (gate, drone) = (track.gate(passed), &racer.drone);
        let (depth, to_gate) = (gate.depth(drone.position), gate.centre - drone.position);
        self.missed |= self.was_in_front && depth <= 0.0 && to_gate.length() < gate.radius + MISS_RANGE;
        self.missed &= depth < LINED_UP;
        self.was_in_front = depth > 0.0;
        self.ticks_receding =
            if drone.velocity.dot(to_gate) < -3.0 * to_gate.length() { self.ticks_receding + 1 } else { 0 };
        let is_held_up = drone.velocity.length() < 3.0 && (racer.touching || self.ticks_still > 0);
        self.ticks_still = if is_held_up { self.ticks_still + 1 } else { 0 };
        let leg = passed.checked_sub(1).map_or(0.0, |last| track.gate(last).centre.distance(gate.centre));
        self.strayed = to_gate.length() > leg + STRAY_LIMIT;
    }

    pub fn warning(&self) -> Option<Warning> {
        if self.missed {
            Some(Warning::MissedGate)
        } else if self.ticks_still > STUCK_TICKS {
            Some(Warning::Stuck)
        } else {
            (self.ticks_receding > WRONG_WAY_TICKS).then_some(Warning::WrongWay)
        }
    }

    pub fn strayed(&self) -> bool {
        self.strayed
    }
}
