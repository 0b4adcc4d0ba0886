//! Notices when the player has missed a gate, or has left every way to it.

use crate::ai::NavGraph;
use crate::input::assist::is_plunging;
use crate::math::{right_of, Disc};
use crate::physics::solids::Margins;
use crate::rules::drone::{Race, Racer};
use crate::time::ticks;
use crate::track::way::{locate, Place};
use crate::track::Obstacle;
use glam::Vec3;

/// Metres beyond a gate's rim within which passing its plane is a miss, and not a bend in the course.
const MISS_RANGE: f32 = 30.0;
/// Metres in front of a missed gate at which the player is lined up again.
const LINED_UP: f32 = 2.0;
/// m/s backward along the way, and the ticks of that, which are called the wrong way.
const RECEDING: f32 = 3.0;
const WRONG_WAY_TICKS: u32 = ticks(0.6);
/// Radians from the way's direction beyond which a drone is no longer following it.
const ACROSS: f32 = 1.2;
/// Ticks of pressing on something before that is called stuck.
const STUCK_TICKS: u32 = ticks(0.7);
/// Metres from the nearest way at which the player is brought back unasked: if they are still leaving, and whatever
/// they do.
const STRAY_LIMIT: f32 = 80.0;
const LOST_LIMIT: f32 = 400.0;
/// Seconds before something travels from which the way round it is shown, and the metres that this keeps from it.
const WARNING: f32 = 1.0;
const ROOM: f32 = 1.2;
/// What hides a gate. A rim does not.
const WALLS: Margins = Margins { obstacle: 0.0, rim: -5.0, ground: -5.0, sweep: 0.0 };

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

/// The side of a gate on which it was missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    High,
    Low,
    Left,
    Right,
}

impl Miss {
    fn of(gate: &Disc, at: Vec3) -> Self {
        let (up, right) = (at.y - gate.centre.y, (at - gate.centre).dot(right_of(gate.forward)));
        match (up.abs() > right.abs(), up > 0.0, right > 0.0) {
            (true, true, _) => Self::High,
            (true, false, _) => Self::Low,
            (false, _, true) => Self::Right,
            (false, _, false) => Self::Left,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Guidance {
    passed: usize,
    /// It outlasts a respawn, for the next try.
    last_miss: Option<Miss>,
    was_in_front: bool,
    missed: bool,
    ticks_receding: u32,
    ticks_still: u32,
    strayed: bool,
    /// The corner of the way to make for, while a wall hides the gate.
    detour: Option<Vec3>,
}

impl Guidance {
    /// A way is the one that the track marks with its waypoints, or the one that the pilots' `graph` has found.
    pub fn watch(&mut self, race: &Race, racer: &Racer, graph: &NavGraph) {
        let passed = racer.progress.passed();
        if passed != self.passed || racer.respawning || racer.progress.finished() {
            *self = Self { passed, last_miss: self.last_miss.filter(|_| passed == self.passed), ..Self::default() };
        }
        let (gate, drone) = (race.track.gate(passed), &racer.drone);
        let (start, at) = (racer.progress.leg_start(), drone.position);
        let marked = locate(at, start, race.track.way_to(passed));
        let found = graph.leg(passed).map(|way| locate(at, start, way.points.iter().copied().chain([gate.centre])));
        let ways = || found.iter().chain([&marked]);
        let is_clear =
            |point: Vec3, room| race.solids.is_clear(at, point, WALLS) && !has_come_between(race, at, point, room);
        let is_in_sight = |point: Vec3| is_clear(point, ROOM);

        // A way may well cross the gate's plane, on the far side of a wall or early in a loop.
        self.watch_for_miss(gate, racer, || marked.corner == gate.centre && is_in_sight(gate.centre));

        let recedes_from = |point: Vec3| drone.velocity.dot((point - at).normalize_or_zero()) < -RECEDING;
        let goes_back = |way: &Place| {
            way.corner == gate.centre || recedes_from(way.corner) && drone.velocity.angle_between(way.piece) > ACROSS
        };
        // With a wall in the way and no known way round, no way can be called wrong.
        let is_way_known = || found.is_some() || marked.corner != gate.centre || is_in_sight(gate.centre);
        let is_receding = recedes_from(gate.centre) && ways().all(goes_back) && is_way_known();
        self.ticks_receding = if is_receding { self.ticks_receding + 1 } else { 0 };
        let is_held_up = drone.velocity.length() < 3.0 && (racer.touching || self.ticks_still > 0);
        self.ticks_still = if is_held_up { self.ticks_still + 1 } else { 0 };
        let astray = ways().map(|way| way.astray).fold(f32::MAX, f32::min);
        // There is no flying back up a plunge.
        let is_beyond_return = self.missed && is_plunging(drone, &race.track);
        self.strayed = !racer.progress.finished()
            && (astray > LOST_LIMIT || astray > STRAY_LIMIT && is_receding || is_beyond_return);

        if race.ticks().is_multiple_of(ticks(0.1)) {
            let leads_round = |way: &&Place| way.corner != gate.centre && is_clear(way.corner, 0.0);
            self.detour = ways().rev().find(leads_round).map(|way| way.corner).filter(|_| !is_in_sight(gate.centre));
        }
    }

    fn watch_for_miss(&mut self, gate: &Disc, racer: &Racer, is_on_approach: impl Fn() -> bool) {
        let at = racer.drone.position;
        let (depth, beyond_rim) = (gate.depth(at), at.distance(gate.centre) - gate.radius);
        self.missed |= self.was_in_front && depth <= 0.0 && beyond_rim < MISS_RANGE && is_on_approach();
        self.missed &= depth < LINED_UP;
        let is_on_rim = racer.touching && depth.abs() < LINED_UP && beyond_rim < LINED_UP;
        if is_on_rim || self.missed && self.was_in_front {
            self.last_miss = Some(Miss::of(gate, at));
        }
        self.was_in_front = depth > 0.0;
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

    pub(super) fn last_miss(&self) -> Option<Miss> {
        self.last_miss
    }

    pub fn strayed(&self) -> bool {
        self.strayed
    }

    pub fn detour(&self) -> Option<Vec3> {
        self.detour
    }
}

/// Whether something that travels has set out, and will stand within `room` of the line between two points.
fn has_come_between(race: &Race, from: Vec3, to: Vec3, room: f32) -> bool {
    let has_set_out =
        |obstacle: &&Obstacle| obstacle.travel.is_some_and(|travel| race.time() as f32 > travel.at - WARNING);
    let mut settled = race.solids.moving().iter().filter(has_set_out).map(Obstacle::settled);
    settled.any(|obstacle| (0..=64_u8).any(|step| obstacle.surface(from.lerp(to, f32::from(step) / 64.0)).0 < room))
}
