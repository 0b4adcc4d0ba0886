//! One drone in a race: its flight, its bumps and its respawns.

use super::{grid, Progress, RaceEvent};
use crate::control::DroneControl;
use crate::physics::collide;
use crate::physics::drone::{Drone, DroneSpec};
use crate::time::ticks;
use crate::track::Track;
use glam::Vec3;

/// Ticks that a wreck stays where it fell, long enough to see what went wrong.
const WRECK_TICKS: u32 = ticks(0.5);
/// Ticks that a respawned drone is held at its checkpoint, for its pilot to get their bearings.
const HOLD_TICKS: u32 = ticks(0.35);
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
    /// Ticks until it flies again.
    downtime: u32,
    since_contact: u32,
}

impl Racer {
    pub(super) fn new(drone: Drone, track: &Track, spec: &DroneSpec) -> Self {
        Self {
            drone,
            progress: Progress::new(track, drone.position, grid::respawn(track, spec, 0).position),
            contacts: 0,
            respawns: 0,
            touching: false,
            respawning: false,
            downtime: 0,
            since_contact: BUMP_TICKS,
        }
    }

    /// Whether it lies where it crashed.
    pub fn wrecked(&self) -> bool {
        self.downtime >= HOLD_TICKS
    }

    pub(super) fn tick(
        &mut self,
        track: &Track,
        spec: &DroneSpec,
        control: DroneControl,
        now: f64,
        emit: &mut impl FnMut(RaceEvent),
    ) {
        if control.respawn && self.downtime == 0 && !self.respawning {
            self.downtime = HOLD_TICKS;
        }
        self.touching = false;
        self.since_contact = self.since_contact.saturating_add(1);
        if self.downtime > 0 {
            self.sit_out(track, spec, emit);
            return;
        }
        self.respawning = false;
        let from = self.drone.position;
        self.drone.fly(spec, control);
        if let Some(impact) = collide::with_ground(&mut self.drone, spec) {
            self.suffer(impact, emit);
        }
        self.progress.advance(track, from, self.drone.position, now, emit);
    }

    fn suffer(&mut self, impact: collide::Impact, emit: &mut impl FnMut(RaceEvent)) {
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

    fn sit_out(&mut self, track: &Track, spec: &DroneSpec, emit: &mut impl FnMut(RaceEvent)) {
        self.respawns += u32::from(!self.respawning && !self.progress.finished());
        self.respawning = true;
        if self.downtime == HOLD_TICKS {
            self.drone = grid::respawn(track, spec, self.progress.passed());
            self.progress.restart_leg(track);
            emit(RaceEvent::Respawn);
        }
        self.downtime -= 1;
    }
}
