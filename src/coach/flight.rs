//! One drone's race, taken down for the coach.

use crate::physics::drone::Drone;
use crate::physics::solids::{Margins, RANGE};
use crate::rules::drone::{Race, RaceEvent};
use crate::time::{ticks, DT};
use crate::track::Obstacle;
use glam::Vec3;

/// Ticks between samples, and the most that are kept: half an hour's.
const INTERVAL: u32 = ticks(0.1);
const MOST_SAMPLES: usize = 18_000;
/// Metres beyond touching within which something is taken to be what a drone hit.
const TOUCHING: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// Seconds from "go".
    pub time: f32,
    pub drone: Drone,
    /// The checkpoints passed, and the share of the way to the next.
    pub legs_flown: f32,
    pub charge: f32,
    pub is_boosting: bool,
    pub is_sliding: bool,
    /// The step of its slide's sparks.
    pub sparks: u8,
}

impl Sample {
    /// The seconds that each stands for.
    pub const SECONDS: f32 = INTERVAL as f32 * DT;
}

/// What a drone ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    Rim,
    Ground,
    Rival,
    Scenery,
    Swinging,
}

impl Culprit {
    /// Of the bump or the crash that the drone in `seat` has just had `at` a place.
    pub fn find(race: &Race, seat: usize, at: Vec3) -> Self {
        let radius = race.spec.radius;
        let is_rival =
            |other: usize| other != seat && race.racers[other].drone.position.distance(at) < 2.0 * radius + TOUCHING;
        let rims_alone = Margins { obstacle: -RANGE, rim: 0.0, ground: -RANGE, sweep: 0.0 };
        let is_swinging = |obstacle: &Obstacle| obstacle.surface_at(at, race.time()).0 < radius + TOUCHING;
        if (0..race.racers.len()).any(is_rival) {
            Self::Rival
        } else if race.solids.moving().iter().any(is_swinging) {
            Self::Swinging
        } else if race.solids.gap(at, rims_alone) < TOUCHING {
            Self::Rim
        } else if at.y - race.track.ground_under(at) < radius + TOUCHING {
            Self::Ground
        } else {
            Self::Scenery
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    Bump(Culprit),
    Crash(Culprit),
    PutBack,
}

#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub time: f32,
    pub is_middle: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Flight {
    pub samples: Vec<Sample>,
    pub gates: Vec<Crossing>,
    /// Each with its time.
    pub mishaps: Vec<(f32, Mishap)>,
    /// When it let go of a slide for a kick, and when it took a bonus ring.
    pub kicks: Vec<f32>,
    pub bonus_rings: Vec<f32>,
}

impl Flight {
    /// Takes down the tick that has just been run.
    pub fn note(&mut self, race: &Race, seat: usize) {
        if !race.started() || self.is_whole(race) || self.samples.len() >= MOST_SAMPLES {
            return;
        }
        let (racer, time) = (&race.racers[seat], race.time() as f32);
        for &(_, event) in race.events.iter().filter(|(whose, _)| *whose == seat) {
            match event {
                RaceEvent::Gate(_) => {
                    let time = racer.progress.last_split() as f32 / 1000.0;
                    self.gates.push(Crossing { time, is_middle: racer.tank.streak > 0 });
                }
                RaceEvent::Bump(at) => self.mishaps.push((time, Mishap::Bump(Culprit::find(race, seat, at)))),
                RaceEvent::Crash(at) => self.mishaps.push((time, Mishap::Crash(Culprit::find(race, seat, at)))),
                RaceEvent::Respawn => self.mishaps.push((time, Mishap::PutBack)),
                RaceEvent::Kick(_) => self.kicks.push(time),
                RaceEvent::Bonus(_) => self.bonus_rings.push(time),
                _ => {}
            }
        }
        if race.ticks().is_multiple_of(INTERVAL) || self.is_whole(race) {
            self.samples.push(Sample {
                time,
                drone: racer.drone,
                legs_flown: racer.progress.legs_flown(),
                charge: racer.charge(),
                is_boosting: racer.is_boosting(),
                is_sliding: racer.slide.is_on(),
                sparks: racer.slide.step(),
            });
        }
    }

    /// Whether it goes all the way to the finish.
    pub fn is_whole(&self, race: &Race) -> bool {
        self.gates.len() >= race.track.gates_in_all()
    }

    /// When the leg to the checkpoint of this number began. The first begins at "go".
    pub fn leg_start(&self, leg: usize) -> f32 {
        leg.checked_sub(1).map_or(0.0, |before| self.gates[before].time)
    }

    pub fn leg_time(&self, leg: usize) -> f32 {
        self.gates[leg].time - self.leg_start(leg)
    }

    /// The samples from `before` seconds ahead of that leg to `after` seconds beyond it. There is at least one.
    pub fn around(&self, leg: usize, before: f32, after: f32) -> &[Sample] {
        let index = |time: f32| self.samples.partition_point(|sample| sample.time < time).min(self.samples.len() - 1);
        let first = index(self.leg_start(leg) - before);
        &self.samples[first..=index(self.gates[leg].time + after).max(first)]
    }
}
