//! Drone Dash: the countdown, the laps, crashes and the finish.

pub mod charge;
pub mod cup;
mod grid;
mod positions;
mod racer;

pub use grid::nearest_place;
pub use positions::Progress;
pub use racer::Racer;

use super::Era;
use crate::control::{DroneCommand, DroneControl};
use crate::math::Checksum;
use crate::physics::craft::{Boost, Craft};
use crate::physics::drone::{Drone, DroneSpec};
use crate::physics::solids::Solids;
use crate::time::{seconds, ticks, DT};
use crate::track::Track;
use charge::Tank;
use glam::Vec3;
use std::rc::Rc;

/// The most drones in a race.
pub const MAX_SEATS: usize = 8;
/// Ticks from the start of a race to "go".
pub const COUNTDOWN: u32 = ticks(2.4);

/// Something that happened to one drone during a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceEvent {
    /// It passed the checkpoint of this number, counted from the start line.
    Gate(usize),
    /// It ended a lap that took this many seconds.
    Lap(f64),
    /// It ended its last lap.
    Finish,
    /// It glanced off something here.
    Bump(Vec3),
    /// It was wrecked here.
    Crash(Vec3),
    /// It was put back at its last checkpoint.
    Respawn,
}

/// A race in progress.
#[derive(Clone, Debug)]
pub struct Race {
    /// The course.
    pub track: Track,
    /// The limits that all drones share.
    pub spec: DroneSpec,
    /// What they can hit.
    pub solids: Rc<Solids>,
    /// One for each seat.
    pub racers: Vec<Racer>,
    /// What happened in the last tick, and to which seat.
    pub events: Vec<(usize, RaceEvent)>,
    boost: Option<Boost>,
    /// Seats from first place to last.
    order: Vec<usize>,
    ticks: u32,
}

impl Race {
    /// Lines up a drone for each seat, in the place that `grid` gives it, and starts the countdown.
    pub fn new(track: Track, spec: DroneSpec, grid: &[usize]) -> Self {
        Self::with_craft(track, spec.into(), grid)
    }

    /// The same, for a drone that may have boost.
    pub fn with_craft(track: Track, Craft { spec, boost }: Craft, grid: &[usize]) -> Self {
        let seats = grid.len();
        assert!((1..=MAX_SEATS).contains(&seats), "a race has 1 to {MAX_SEATS} seats");
        let solids = Rc::new(Solids::new(&track, spec.radius));
        let back = grid::respawn(&track, &spec, &solids, 0).position;
        let line_up = |&place: &usize| {
            let drone = grid::start(&track, &spec, &solids, place);
            Racer::new(drone, Progress::new(&track, drone.position, back, era_of(boost)), Tank::new(boost))
        };
        let racers: Vec<Racer> = grid.iter().map(line_up).collect();
        let mut order: Vec<usize> = (0..seats).collect();
        positions::rank(&mut order, |seat| &racers[seat].progress);
        Self { track, spec, boost, solids, racers, events: Vec::with_capacity(4 * seats), order, ticks: 0 }
    }

    /// Advances one tick, with a control for each seat.
    pub fn tick(&mut self, controls: &[DroneControl]) {
        self.obey(controls.iter().map(|&control| control.into()));
    }

    /// Advances one tick, with a command for each seat.
    pub fn obey(&mut self, commands: impl IntoIterator<Item = DroneCommand>) {
        self.events.clear();
        if self.started() {
            let now = self.time();
            let craft = self.craft();
            for (seat, (racer, command)) in self.racers.iter_mut().zip(commands).enumerate() {
                racer.fly(&self.track, &craft, &self.solids, command, &mut |event| self.events.push((seat, event)));
            }
            self.collide_drones();
            for (seat, racer) in self.racers.iter_mut().enumerate() {
                racer.land(&self.track, &craft, &self.solids, now, &mut |event| self.events.push((seat, event)));
            }
            if self.boost.is_some() {
                self.gather_charge();
            }
            positions::rank(&mut self.order, |seat| &self.racers[seat].progress);
        }
        self.ticks += 1;
    }

    fn collide_drones(&mut self) {
        for second in 1..self.racers.len() {
            let (earlier, later) = self.racers.split_at_mut(second);
            for (first, one) in earlier.iter_mut().enumerate() {
                if let Some(impact) = one.meet(&mut later[0], self.spec.radius) {
                    one.suffer(impact, &mut |event| self.events.push((first, event)));
                    later[0].suffer(impact, &mut |event| self.events.push((second, event)));
                }
            }
        }
    }

    fn gather_charge(&mut self) {
        for seat in 0..self.racers.len() {
            let racer = &self.racers[seat];
            if racer.respawning {
                continue;
            }
            let skim = if racer.touching { 0.0 } else { charge::skim(&racer.drone, &self.solids) };
            let leaders = self.racers.iter().filter(|other| !other.progress.finished() && !other.respawning);
            let wake = leaders.map(|leader| charge::wake(&racer.drone, &leader.drone)).fold(0.0, f32::max);
            self.racers[seat].tank.gather(skim, wake);
        }
    }

    /// What every seat flies.
    pub fn craft(&self) -> Craft {
        Craft { spec: self.spec, boost: self.boost }
    }

    /// The drone in `seat`, with its velocity through the air that it is in.
    pub fn in_air(&self, seat: usize) -> Drone {
        let drone = &self.racers[seat].drone;
        drone.through(self.track.wind_at(drone.position))
    }

    pub fn era(&self) -> Era {
        era_of(self.boost)
    }

    /// The checkpoints that a drone passes from the start to the finish.
    pub fn gates_in_all(&self) -> usize {
        self.track.gates_in_all()
    }

    /// Advances one tick with each drone put in a pose, for a replay that these rules cannot fly. Each comes with the
    /// milliseconds at which it passed its checkpoints.
    pub fn stage<'a>(&mut self, poses: impl Iterator<Item = (Drone, &'a [u32])>) {
        self.events.clear();
        self.ticks += 1;
        let now = self.time();
        for (seat, (racer, (drone, splits))) in self.racers.iter_mut().zip(poses).enumerate() {
            let from = std::mem::replace(&mut racer.drone, drone).position;
            racer.progress.close_in(&self.track, from, drone.position);
            let split = splits.get(racer.progress.passed()).map(|&split| f64::from(split) / 1000.0);
            if let Some(time) = split.filter(|&time| time <= now) {
                racer.progress.pass_gate(&self.track, time, &mut |event| self.events.push((seat, event)));
            }
        }
        positions::rank(&mut self.order, |seat| &self.racers[seat].progress);
    }

    /// Ticks since the countdown began.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Whether the countdown is over.
    pub fn started(&self) -> bool {
        self.ticks >= COUNTDOWN
    }

    /// How much of the countdown is left, from 1 to 0.
    pub fn countdown(&self) -> f32 {
        COUNTDOWN.saturating_sub(self.ticks) as f32 / COUNTDOWN as f32
    }

    /// Seconds since "go".
    pub fn time(&self) -> f64 {
        seconds(self.ticks.saturating_sub(COUNTDOWN))
    }

    /// Whether every drone has finished.
    pub fn all_finished(&self) -> bool {
        self.racers.iter().all(|racer| racer.progress.finished())
    }

    /// Seats from first place to last.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// The live place of a seat, from 1.
    pub fn place(&self, seat: usize) -> usize {
        1 + self.order.iter().take_while(|&&other| other != seat).count()
    }

    /// The lap that a seat is on, from 1. It stays at the last after the finish.
    pub fn lap(&self, seat: usize) -> u32 {
        self.track.laps.min(self.racers[seat].progress.laps().len() as u32 + 1)
    }

    /// Adds the state to a checksum.
    pub fn add_to(&self, checksum: &mut Checksum) {
        for racer in &self.racers {
            racer.drone.add_to(checksum);
            checksum.add(racer.progress.passed() as u64);
            if self.boost.is_some() {
                checksum.add_floats(&[racer.tank.charge]);
            }
        }
    }
}

fn era_of(boost: Option<Boost>) -> Era {
    if boost.is_some() {
        Era::Boost
    } else {
        Era::First
    }
}

/// The time of something that happened a `fraction` of the way through the tick that began at `now`.
fn time_within_tick(now: f64, fraction: f32) -> f64 {
    now + f64::from(fraction * DT)
}
