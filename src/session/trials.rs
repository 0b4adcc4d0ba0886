//! Many seeded races, to count how often pilots come to grief.

use super::{RaceSession, RaceSetup, Seat};
use crate::math::Rng;
use crate::physics::drone::DroneSpec;
use crate::time::ticks;
use crate::track::generate;
use glam::vec3;
use nanoserde::SerJson;
use std::ops::Range;

/// m/s that a shove adds: the least and the most.
const LEAST_SHOVE: f32 = 8.0;
const MOST_SHOVE: f32 = 25.0;

/// What a number of races came to.
#[derive(Debug, Default, SerJson)]
pub struct Sample {
    pub races: u32,
    /// The seeds of those that someone did not finish.
    pub unfinished: Vec<u64>,
    /// The seeds of those in which someone was put back.
    pub with_respawn: Vec<u64>,
    /// Bumps and crashes in all.
    pub contacts: u32,
    /// Laps flown in all.
    pub laps: u32,
}

/// What is done to the drones in a trial.
#[derive(Clone, Copy, PartialEq)]
pub enum Hazard {
    None,
    /// Each is shoved once, hard, in any direction, at some moment of its first quarter of a minute.
    Shove,
}

/// A rookie, a pro and an ace race each seed's generated track.
pub fn sample(spec: DroneSpec, hazard: Hazard, seeds: Range<u64>) -> Sample {
    let mut sample = Sample::default();
    for seed in seeds {
        let mut session = RaceSession::new(RaceSetup::new(generate(seed, 1), &Seat::PILOTS, seed).with_drone(spec));
        let mut rng = Rng::stream(seed, u64::MAX);
        let shoves = Seat::PILOTS.map(|_| {
            let direction = vec3(rng.spread(1.0), rng.spread(1.0), rng.spread(1.0)).normalize_or_zero();
            (ticks(rng.range(2.5, 17.5)), direction * rng.range(LEAST_SHOVE, MOST_SHOVE))
        });
        session.run(|session| {
            let race = session.race_mut();
            for (seat, &(tick, shove)) in shoves.iter().enumerate() {
                if hazard == Hazard::Shove && tick == race.ticks() {
                    race.racers[seat].drone.velocity += shove;
                }
            }
        });
        let race = session.race();
        sample.races += 1;
        sample.unfinished.extend((!race.all_finished()).then_some(seed));
        sample.with_respawn.extend(race.racers.iter().any(|racer| racer.respawns > 0).then_some(seed));
        sample.contacts += race.racers.iter().map(|racer| racer.contacts).sum::<u32>();
        sample.laps += race.racers.iter().map(|racer| racer.progress.laps().len() as u32).sum::<u32>();
    }
    sample
}
