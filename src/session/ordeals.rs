//! Races on tracks that are grown to be hard on pilots.

use super::{RaceSession, RaceSetup, Seat};
use crate::physics::drone::DroneSpec;
use crate::track::ordeal;
use nanoserde::SerJson;
use std::ops::Range;

/// What a number of them came to.
#[derive(Debug, Default, SerJson)]
pub struct Ordeals {
    pub races: u32,
    /// The seeds of those that someone did not finish, together or alone.
    pub unfinished: Vec<u64>,
    /// The seeds of those in which someone was put back while they raced together.
    pub with_respawn: Vec<u64>,
    /// The seeds of those in which, alone, the ace did not beat the pro, or the pro the rookie.
    pub out_of_order: Vec<u64>,
}

/// A rookie, a pro and an ace race each seed's track together, and then each alone.
pub fn ordeals(spec: DroneSpec, seeds: Range<u64>) -> Ordeals {
    let mut all = Ordeals::default();
    for seed in seeds {
        let race = |seats: &[Seat]| {
            let mut session = RaceSession::new(RaceSetup::new(ordeal(seed), seats, seed).with_drone(spec));
            session.run(|_| {});
            session.race().racers.clone()
        };
        let together = race(&Seat::PILOTS);
        let alone = Seat::PILOTS.map(|seat| race(&[seat])[0].progress.finish_time());
        all.races += 1;
        if alone.contains(&None) || together.iter().any(|racer| !racer.progress.finished()) {
            all.unfinished.push(seed);
        }
        all.with_respawn.extend(together.iter().any(|racer| racer.respawns > 0).then_some(seed));
        all.out_of_order.extend((!alone.is_sorted_by(|slower, quicker| slower > quicker)).then_some(seed));
    }
    all
}
