//! Notices when the player has missed a gate, or has left every way to it.

use crate::ai::Chart;
use crate::physics::solids::Margins;
use crate::rules::drone::{Race, Racer};
use crate::time::ticks;
use crate::track::way::{locate, Place};
use glam::Vec3;

/// Metres beyond a gate's rim within which passing its plane is a miss, and not a bend in the course.
const MISS_RANGE: f32 = 30.0;
/// Metres in front of a missed gate at which the player is lined up again.
const LINED_UP: f32 = 2.0;
/// m/s backward along the way, and the ticks of that, which are called the wrong way.
const RECEDING: f32 = 3.0;
const WRONG_WAY_TICKS: u32 = ticks(0.6);
/// Ticks of pressing on something before that is called stuck.
const STUCK_TICKS: u32 = ticks(0.7);
/// Metres from the nearest way at which the player is brought back unasked.
const STRAY_LIMIT: f32 = 80.0;
/// What hides a gate. A rim does not.
const WALLS: Margins = Margins { obstacle: 0.0, rim: -5.0, ground: -5.0 };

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
    /// The corner of the way to make for, while a wall hides the gate.
    detour: Option<Vec3>,
}

impl Guidance {
    /// A way is the one that the track marks with its waypoints, or the one that the pilots' `chart` has found.
    pub fn watch(&mut self, race: &Race, racer: &Racer, chart: &Chart) {
        let passed = racer.progress.passed();
        if passed != self.passed || racer.respawning || racer.progress.finished() {
            *self = Self { passed, ..Self::default() };
        }
        let (gate, drone) = (race.track.gate(passed), &racer.drone);
        let (start, at) = (racer.progress.leg_start(), drone.position);
        let marked = locate(at, start, race.track.way_to(passed));
        let charted = chart.leg(passed).map(|way| locate(at, start, way.points.iter().copied().chain([gate.centre])));
        let ways = || charted.iter().chain([&marked]);
        let is_in_sight = |point: Vec3| race.solids.is_clear(at, point, WALLS);

        let depth = gate.depth(at);
        let is_beside = at.distance(gate.centre) < gate.radius + MISS_RANGE;
        // A way may well cross the gate's plane, on the far side of a wall or early in a loop.
        self.missed |=
            self.was_in_front && depth <= 0.0 && is_beside && marked.corner == gate.centre && is_in_sight(gate.centre);
        self.missed &= depth < LINED_UP;
        self.was_in_front = depth > 0.0;

        let recedes_from = |point: Vec3| drone.velocity.dot((point - at).normalize_or_zero()) < -RECEDING;
        let is_receding = recedes_from(gate.centre)
            && ways().all(|way| {
                recedes_from(way.corner) && drone.velocity.dot(way.piece) <= 0.0 || way.corner == gate.centre
            });
        self.ticks_receding = if is_receding { self.ticks_receding + 1 } else { 0 };
        let is_held_up = drone.velocity.length() < 3.0 && (racer.touching || self.ticks_still > 0);
        self.ticks_still = if is_held_up { self.ticks_still + 1 } else { 0 };
        self.strayed = ways().all(|way| way.astray > STRAY_LIMIT) && !racer.progress.finished();

        if race.ticks().is_multiple_of(ticks(0.1)) {
            let leads_round = |way: &&Place| way.corner != gate.centre && is_in_sight(way.corner);
            self.detour = ways().rev().find(leads_round).map(|way| way.corner).filter(|_| !is_in_sight(gate.centre));
        }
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

    pub fn detour(&self) -> Option<Vec3> {
        self.detour
    }
}
