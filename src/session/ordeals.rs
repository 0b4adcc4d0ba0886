//! Races on tracks that are grown to be hard on pilots.

use super::{PlanCache, RaceSetup, Seat};
use crate::ai::TrackCheck;
use crate::physics::drone::DroneSpec;
use crate::track::ordeal;
use nanoserde::SerJson;
use std::ops::Range;
use std::rc::Rc;

const PACK: [Seat; 8] = [Seat::ROOKIE, Seat::PRO, Seat::ACE, Seat::EASY, Seat::ROOKIE, Seat::PRO, Seat::ACE, Seat::ACE];
/// An ace is behind if it takes more than this many times as long as the pro.
const BEHIND: f64 = 1.01;

/// What a number of them came to. Each list has their seeds.
#[derive(Debug, Default, SerJson)]
pub struct Ordeals {
    pub races: u32,
    /// The check refused these, and they were not raced.
    pub refused: Vec<u64>,
    /// Someone did not finish, in the pack or alone.
    pub unfinished: Vec<u64>,
    /// Someone was put back in the pack.
    pub with_respawn: Vec<u64>,
    /// Alone, the ace did not beat the pro, or the pro the rookie.
    pub out_of_order: Vec<u64>,
    /// Alone, the ace was over 1% behind the pro.
    pub ace_behind: Vec<u64>,
}

/// A pack of eight races each seed's track, and then a rookie, a pro and an ace each fly it alone.
pub fn ordeals(spec: DroneSpec, seeds: Range<u64>) -> Ordeals {
    let (mut all, mut plans) = (Ordeals::default(), PlanCache::default());
    for seed in seeds {
        let track = Rc::new(ordeal(seed));
        if TrackCheck::run(&track).is_err() {
            all.refused.push(seed);
            continue;
        }
        let mut race = |seats: &[Seat]| {
            let mut session = plans.start(RaceSetup::new(Rc::clone(&track), seats, seed).with_drone(spec));
            session.run(|_| {});
            session.race().racers.clone()
        };
        let pack = race(&PACK);
        let alone = Seat::PILOTS.map(|seat| race(&[seat]).remove(0));
        let times = alone.each_ref().map(|racer| racer.progress.finish_time());
        all.races += 1;
        if alone.iter().chain(&pack).any(|racer| !racer.progress.finished()) {
            all.unfinished.push(seed);
        }
        all.with_respawn.extend(pack.iter().any(|racer| racer.respawns > 0).then_some(seed));
        all.out_of_order.extend((!times.is_sorted_by(|slower, quicker| slower > quicker)).then_some(seed));
        if let [_, Some(pro), Some(ace)] = times {
            all.ace_behind.extend((ace > BEHIND * pro).then_some(seed));
        }
    }
    all
}
