//! One drone in a race: its flight, its bumps and its respawns.

use super::charge::{middle_of, Tank};
use super::{grid, Progress, RaceEvent};
use crate::control::DroneCommand;
use crate::physics::collide::{self, Impact};
use crate::physics::craft::Craft;
use crate::physics::drone::{Drone, DroneSpec};
use crate::physics::solids::Solids;
use crate::time::{ticks, DT};
use crate::track::Track;
use glam::Vec3;

/// Ticks that a wreck stays where it fell, long enough to see what went wrong.
const WRECK_TICKS: u32 = ticks(0.5);
/// Ticks that a respawned drone is held at its checkpoint, for its pilot to get their bearings.
const HOLD_TICKS: u32 = ticks(0.35);
/// Ticks after a respawn for which other drones pass through it, since it is put back in their way.
const SHIELD_TICKS: u32 = ticks(1.5);
/// Ticks. Touches closer together than this are one bump.
const BUMP_TICKS: u32 = ticks(0.25);

/// One seat's drone and its record.
#[derive(Clone, Debug)]
pub struct Racer {
    /// Its state of motion.
    pub drone: Drone,
    /// How far round it is.
    pub progress: Progress,
    /// Bumps and crashes before the finish.
    pub contacts: u32,
    /// Respawns before the finish.
    pub respawns: u32,
    /// Whether a collision changed its motion in the last tick.
    pub touching: bool,
    /// Whether the game, and not the physics, moved it in the last tick.
    pub respawning: bool,
    pub tank: Tank,
    /// The velocity of the air that it flew through in the last tick.
    pub wind: Vec3,
    /// Ticks until it flies again.
    downtime: u32,
    shield: u32,
    since_contact: u32,
    /// Where it began this tick, if it is flying.
    from: Option<Vec3>,
}

impl Racer {
    pub(super) fn new(drone: Drone, progress: Progress, tank: Tank) -> Self {
        Self {
            drone,
            progress,
            tank,
            wind: Vec3::ZERO,
            contacts: 0,
            respawns: 0,
            touching: false,
            respawning: false,
            downtime: 0,
            shield: 0,
            since_contact: BUMP_TICKS,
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

    /// Takes it out of the race for good.
    pub fn retire(&mut self) {
        self.downtime = u32::MAX;
    }

    pub fn is_retired(&self) -> bool {
        self.downtime > WRECK_TICKS + HOLD_TICKS
    }

    /// Whether it lies where it crashed.
    pub fn wrecked(&self) -> bool {
        self.downtime >= HOLD_TICKS
    }

    /// Whether other drones can hit it.
    pub fn is_solid(&self) -> bool {
        self.shield == 0 && !self.progress.finished()
    }

    /// The first part of a tick: free flight, or waiting to be put back.
    pub(super) fn fly(
        &mut self,
        track: &Track,
        craft: &Craft,
        solids: &Solids,
        DroneCommand { control, boost }: DroneCommand,
        emit: &mut impl FnMut(RaceEvent),
    ) {
        if control.respawn && self.downtime == 0 && !self.respawning {
            self.downtime = HOLD_TICKS;
        }
        self.touching = false;
        self.since_contact = self.since_contact.saturating_add(1);
        self.from = (self.downtime == 0).then_some(self.drone.position);
        if self.downtime > 0 {
            return self.sit_out(track, &craft.spec, solids, emit);
        }
        self.respawning = false;
        self.shield = self.shield.saturating_sub(1);
        if let Some(fitted) = craft.boost {
            self.tank.spend(fitted, boost);
        }
        self.wind = track.wind_at(self.drone.position);
        self.drone.fly_in(self.wind, &craft.limits(self.tank.is_boosting), control);
    }

    /// The second part: meeting another drone.
    pub(super) fn meet(&mut self, other: &mut Self, radius: f32) -> Option<Impact> {
        let from = [self.from?, other.from?];
        (self.is_solid() && other.is_solid()).then_some(())?;
        collide::with_each_other([&mut self.drone, &mut other.drone], from, radius)
    }

    /// The last part: hitting whatever is in its way, and passing any gate that it still reaches.
    pub(super) fn land(
        &mut self,
        track: &Track,
        craft: &Craft,
        solids: &Solids,
        now: f64,
        emit: &mut impl FnMut(RaceEvent),
    ) {
        let Some(from) = self.from else { return };
        let struck = collide::with_swinging(&mut self.drone, from, solids, now);
        let stopped = collide::with_solids(&mut self.drone, from, solids);
        let crushed = struck.and_then(|_| collide::crush(&self.drone, solids, now + f64::from(DT)));
        let impacts = [struck, stopped, crushed].into_iter().flatten();
        if let Some(hardest) = impacts.max_by(|one, other| one.speed.total_cmp(&other.speed)) {
            self.suffer(hardest, emit);
        }
        let passed = self.progress.passed();
        if craft.boost.is_some() && track.crossing(passed, from, self.drone.position).is_some() {
            let gate = track.gate(passed);
            self.tank.pass_gate(middle_of(gate).crossing(from, self.drone.position).is_some());
        }
        self.progress.advance(track, from, self.drone.position, now, emit);
    }

    pub(super) fn suffer(&mut self, impact: Impact, emit: &mut impl FnMut(RaceEvent)) {
        let is_new = self.since_contact >= BUMP_TICKS;
        self.contacts += u32::from(is_new && !self.progress.finished());
        (self.touching, self.since_contact) = (true, 0);
        if impact.is_crash() {
            self.downtime = WRECK_TICKS + HOLD_TICKS;
            self.drone.velocity = Vec3::ZERO;
            emit(RaceEvent::Crash(self.drone.position));
        } else if is_new {
            emit(RaceEvent::Bump(self.drone.position));
        }
    }

    fn sit_out(&mut self, track: &Track, spec: &DroneSpec, solids: &Solids, emit: &mut impl FnMut(RaceEvent)) {
        self.respawns += u32::from(!self.respawning && !self.progress.finished());
        self.respawning = true;
        self.shield = SHIELD_TICKS;
        self.tank.shut_off();
        if self.downtime == HOLD_TICKS {
            self.drone = grid::respawn(track, spec, solids, self.progress.passed());
            self.progress.restart_leg(track);
            emit(RaceEvent::Respawn);
        }
        self.downtime -= 1;
    }
}
