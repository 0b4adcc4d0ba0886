//! One drone in a race: its flight, its bumps and its respawns.

use super::charge::{self, middle_of, Tank, SKIMMABLE};
use super::near_miss::NearMiss;
use super::pursuit::Pursuit;
use super::slide::Slide;
use super::{grid, Progress, RaceEvent};
use crate::control::DroneControl;
use crate::physics::airspace::Airspace;
use crate::physics::collide::{self, Impact};
use crate::physics::drone::{Drone, DroneSpec};
use crate::physics::solids::Solids;
use crate::rules::Rules;
use crate::time::{seconds, ticks, DT};
use crate::track::Track;
use glam::Vec3;

/// Ticks that a wreck stays where it fell, long enough to see what went wrong.
const WRECK_TICKS: u32 = ticks(0.5);
/// Ticks that a respawned drone is held at its checkpoint, for its pilot to get their bearings.
const HOLD_TICKS: u32 = ticks(0.35);
/// The most ticks more that it waits for what swings to go by, and the steps in which.
const MOST_WAIT_TICKS: u32 = ticks(6.0);
const WAIT_STEP: usize = 12;
/// Ticks after a respawn for which other drones pass through it, since it is put back in their way.
const SHIELD_TICKS: u32 = ticks(1.5);
/// Ticks. Touches closer together than this are one bump.
const BUMP_TICKS: u32 = ticks(0.25);

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Flying,
    /// It lies where it crashed for so many more ticks.
    Wrecked {
        ticks: u32,
    },
    /// It has been put back, and waits there for so many more ticks.
    Held {
        ticks: u32,
    },
    /// It was eliminated so many seconds after "go".
    Out {
        time: f64,
    },
}

/// One seat's drone and its record.
#[derive(Clone, Debug)]
pub struct Racer {
    pub drone: Drone,
    pub progress: Progress,
    /// Bumps and crashes before the finish.
    pub contacts: u32,
    /// Respawns before the finish.
    pub respawns: u32,
    /// Whether there has been one since its last gate.
    pub has_respawned_on_leg: bool,
    /// Whether a collision changed its motion in the last tick.
    pub touching: bool,
    /// Whether the game, and not the physics, moved it in the last tick.
    pub respawning: bool,
    pub tank: Tank,
    pub slide: Slide,
    pub pursuit: Option<Pursuit>,
    near_miss: NearMiss,
    /// A bit for each bonus ring that it has taken on this lap.
    rings_taken: u64,
    /// The velocity of the air that it flew through in the last tick.
    pub wind: Vec3,
    state: State,
    /// Ticks for which other drones still pass through it.
    shield: u32,
    ticks_since_contact: u32,
    /// Ticks until it could have flown back to its last gate. If it is put back there, it waits for them.
    ticks_to_return: u32,
    /// Where it began this tick, if it is flying.
    from: Option<Vec3>,
}

impl Racer {
    pub(super) fn new(drone: Drone, progress: Progress, tank: Tank, pursuit: Option<Pursuit>) -> Self {
        Self {
            drone,
            progress,
            tank,
            pursuit,
            slide: Slide::default(),
            near_miss: NearMiss::default(),
            rings_taken: 0,
            wind: Vec3::ZERO,
            contacts: 0,
            respawns: 0,
            has_respawned_on_leg: false,
            touching: false,
            respawning: false,
            state: State::Flying,
            shield: 0,
            ticks_since_contact: BUMP_TICKS,
            ticks_to_return: 0,
            from: None,
        }
    }

    /// Its boost's charge, from 0 to 1.
    pub fn charge(&self) -> f32 {
        self.tank.charge
    }

    /// Whether the last tick was boosted.
    pub fn is_boosting(&self) -> bool {
        self.tank.is_boosting
    }

    /// Whether the track's bonus ring of that `index` is still there for it on this lap.
    pub fn may_take(&self, index: usize) -> bool {
        self.rings_taken >> index & 1 == 0
    }

    /// It waits as a drone does that has been put back, though that counts as no respawn.
    pub(super) fn hold_on_grid(&mut self, ticks: u32) {
        self.state = State::Held { ticks };
        self.respawning = true;
    }

    pub(super) fn eliminate(&mut self, time: f64) {
        self.state = State::Out { time };
    }

    pub fn is_out(&self) -> bool {
        matches!(self.state, State::Out { .. })
    }

    /// The seconds from "go" at which it finished or was eliminated.
    pub fn end_time(&self) -> Option<f64> {
        match self.state {
            State::Out { time } => Some(time),
            _ => self.progress.finish_time(),
        }
    }

    /// Whether it lies where it crashed, or where it was eliminated.
    pub fn wrecked(&self) -> bool {
        matches!(self.state, State::Wrecked { .. } | State::Out { .. })
    }

    /// Whether other drones can hit it.
    pub fn is_solid(&self) -> bool {
        self.shield == 0 && !self.progress.finished()
    }

    /// One tick of free flight, or of waiting to fly again.
    pub(super) fn fly(
        &mut self,
        airspace: Airspace,
        rules: Rules,
        now: f64,
        control: DroneControl,
        emit: &mut impl FnMut(RaceEvent),
    ) {
        let Airspace { track, spec, .. } = airspace;
        if control.respawn && self.state == State::Flying && !self.respawning {
            self.state = State::Wrecked { ticks: 0 };
        }
        if self.state == State::Flying && self.pursuit.is_some_and(|pursuit| pursuit.has_caught_up()) {
            self.state = State::Wrecked { ticks: WRECK_TICKS };
            self.drone.velocity = Vec3::ZERO;
            emit(RaceEvent::Caught);
        }
        self.touching = false;
        self.ticks_since_contact = self.ticks_since_contact.saturating_add(1);
        self.ticks_to_return = self.ticks_to_return.saturating_sub(1);
        if self.state != State::Flying {
            self.from = None;
            self.sit_out(airspace, rules, now, emit);
            return;
        }
        self.from = Some(self.drone.position);
        self.respawning = false;
        self.shield = self.shield.saturating_sub(1);
        let holds_slide = control.slide && spec.slide.is_some();
        if let Some(boost) = spec.boost {
            self.tank.spend(boost, &spec.earnings, control.boost && !holds_slide);
        }
        self.wind = track.wind_at(self.drone.position);
        self.drone.fly(&spec.limits(self.tank.is_boosting), control, self.wind);
        self.follow_slide(holds_slide, spec, emit);
    }

    fn follow_slide(&mut self, is_held: bool, spec: &DroneSpec, emit: &mut impl FnMut(RaceEvent)) {
        let Some((kicks, boost)) = spec.slide.zip(spec.boost) else { return };
        let Some(event) = self.slide.follow(is_held, &self.drone, spec, self.wind) else { return };
        if let RaceEvent::Kick(step) = event {
            self.tank.light_kick(kicks.at_step(step) / boost.seconds);
        }
        emit(event);
    }

    /// Takes the charge that the tick which ends at `time` has earned it, with so much `wake`.
    pub(super) fn gather_charge(&mut self, airspace: Airspace, wake: f32, time: f64, emit: &mut impl FnMut(RaceEvent)) {
        let (Some(from), earnings) = (self.from, &airspace.spec.earnings) else { return };
        let nearest = airspace.solids.nearest(self.drone.position, SKIMMABLE);
        let skim = if self.touching { 0.0 } else { charge::skim(&self.drone, nearest.gap) };
        self.tank.gather(skim, wake, earnings);
        if earnings.near_miss > 0.0 && !self.touching {
            if let Some(point) = self.near_miss.follow(&self.drone, nearest, airspace.solids, time) {
                self.tank.add(earnings.near_miss);
                emit(RaceEvent::NearMiss(point));
            }
        }
        for (index, ring) in airspace.bonus_rings().iter().enumerate() {
            if self.may_take(index) && ring.is_crossed_either_way(from, self.drone.position) {
                self.rings_taken |= 1 << index;
                self.tank.add(earnings.bonus);
                emit(RaceEvent::Bonus(index));
            }
        }
    }

    /// Bounces it off another drone, if their paths met in this tick.
    pub(super) fn meet(&mut self, other: &mut Self, radius: f32) -> Option<Impact> {
        if !self.is_solid() || !other.is_solid() {
            return None;
        }
        collide::with_each_other([&mut self.drone, &mut other.drone], [self.from?, other.from?], radius)
    }

    /// Stops it at whatever lay on its path in the tick that began at `now`.
    pub(super) fn resolve_collisions(&mut self, solids: &Solids, now: f64, emit: &mut impl FnMut(RaceEvent)) {
        let Some(from) = self.from else { return };
        let struck = collide::with_moving(&mut self.drone, from, solids, now);
        let stopped = collide::with_solids(&mut self.drone, from, solids);
        let crushed = struck.and_then(|_| collide::crush(&self.drone, solids, now + f64::from(DT)));
        let impacts = [struck, stopped, crushed].into_iter().flatten();
        if let Some(hardest) = impacts.max_by(|one, other| one.speed.total_cmp(&other.speed)) {
            self.take_hit(hardest, emit);
        }
    }

    /// Counts the path that is left after collisions toward its next gate.
    pub(super) fn pass_gates(
        &mut self,
        track: &Track,
        spec: &DroneSpec,
        rules: Rules,
        now: f64,
        emit: &mut impl FnMut(RaceEvent),
    ) {
        let Some(from) = self.from else { return };
        let passed = self.progress.passed();
        if spec.boost.is_some() && track.crossing(passed, from, self.drone.position).is_some() {
            let gate = track.gate(passed);
            self.tank.pass_gate(middle_of(gate).crossing(from, self.drone.position).is_some(), &spec.earnings);
        }
        let (laps, to_go) = (self.progress.laps().len(), self.progress.to_go());
        self.progress.advance(track, from, self.drone.position, now, emit);
        if let Some(pursuit) = self.pursuit.as_mut().filter(|_| passed > 0 && !self.progress.finished()) {
            let is_on_same_leg = self.progress.passed() == passed;
            pursuit.follow(if is_on_same_leg {
                to_go - self.progress.to_go()
            } else {
                from.distance(self.drone.position)
            });
        }
        if self.progress.laps().len() > laps {
            self.rings_taken = 0;
        }
        self.has_respawned_on_leg &= self.progress.passed() == passed;
        if rules.has_fair_respawns && self.progress.passed() > passed {
            self.ticks_to_return = ticks(grid::respawn_saving(track, spec, &self.drone, passed));
        }
    }

    pub(super) fn take_hit(&mut self, impact: Impact, emit: &mut impl FnMut(RaceEvent)) {
        let is_new = self.ticks_since_contact >= BUMP_TICKS;
        if is_new && !self.progress.finished() {
            self.contacts += 1;
        }
        self.touching = true;
        self.ticks_since_contact = 0;
        self.near_miss.spoil();
        if self.slide.lose() {
            emit(RaceEvent::SlideLost);
        }
        if impact.is_crash() {
            self.state = State::Wrecked { ticks: WRECK_TICKS };
            self.drone.velocity = Vec3::ZERO;
            emit(RaceEvent::Crash(self.drone.position));
        } else if is_new {
            emit(RaceEvent::Bump(self.drone.position));
        }
    }

    /// Holds it at its last checkpoint. Where there is no shelter from what swings, it is held until that has gone by.
    pub(super) fn put_back(&mut self, airspace: Airspace, rules: Rules, now: f64) {
        let Airspace { track, spec, solids } = airspace;
        let mut hold = self.ticks_to_return.max(HOLD_TICKS - 1);
        self.drone = grid::respawn(track, spec, solids, self.progress.passed());
        if rules.has_fair_respawns {
            self.drone = grid::sheltered(self.drone, airspace, self.progress.passed());
            let is_safe = |&hold: &u32| !grid::is_about_to_be_hit(self.drone.position, solids, now + seconds(hold));
            hold = (hold..hold + MOST_WAIT_TICKS).step_by(WAIT_STEP).find(is_safe).unwrap_or(hold);
        }
        self.progress.restart_leg(track);
        if let Some(pursuit) = &mut self.pursuit {
            pursuit.fall_back();
        }
        self.state = State::Held { ticks: hold };
    }

    fn sit_out(&mut self, airspace: Airspace, rules: Rules, now: f64, emit: &mut impl FnMut(RaceEvent)) {
        if !self.respawning && !self.progress.finished() && !self.is_out() {
            self.respawns += 1;
            self.has_respawned_on_leg = true;
        }
        self.respawning = true;
        self.shield = SHIELD_TICKS;
        self.tank.shut_off();
        self.slide = Slide::default();
        self.near_miss.spoil();
        match self.state {
            State::Wrecked { ticks: 0 } => {
                self.put_back(airspace, rules, now);
                emit(RaceEvent::Respawn);
            }
            State::Wrecked { ticks } => self.state = State::Wrecked { ticks: ticks - 1 },
            State::Held { ticks: 1 } => self.state = State::Flying,
            State::Held { ticks } => self.state = State::Held { ticks: ticks - 1 },
            State::Flying | State::Out { .. } => {}
        }
    }
}
