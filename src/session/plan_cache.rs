//! Plans each track once for each drone, so that no countdown has to.

use super::{RaceSession, RaceSetup, Seat};

/// The most plans that are kept: a cup's, and the title's.
const KEPT: usize = 5;

/// Where queries cost more than this, planning takes too long to wait for, and is left to the countdown.
const MOST_QUERY_COST: u32 = 3;

/// Races that are planned and never begun, the last to be used first.
#[derive(Debug, Default)]
pub struct PlanCache(Vec<RaceSession>);

impl PlanCache {
    /// A race that goes just as one from [`RaceSession::new`] would.
    pub fn start(&mut self, setup: RaceSetup) -> RaceSession {
        let planned = self.find_or_add(&setup);
        if planned.race().solids.query_cost() <= MOST_QUERY_COST {
            planned.plan_track_ahead(u32::MAX);
        }
        planned.another(setup)
    }

    /// Does a frame's share of the planning for a player's race on the track and in the drone of `setup`.
    pub fn look_ahead(&mut self, setup: &RaceSetup) {
        self.find_or_add(&RaceSetup { seats: vec![Seat::Person(0)], ..setup.clone() }).plan_track_ahead(1);
    }

    fn find_or_add(&mut self, setup: &RaceSetup) -> &mut RaceSession {
        let serves = |planned: &RaceSession| {
            let (own, plan) = (planned.setup(), planned.track_plan());
            own.track == setup.track && own.spec == setup.spec && plan.serves(&setup.spec, &setup.lines_needed())
        };
        match self.0.iter().position(serves) {
            Some(index) => self.0[..=index].rotate_right(1),
            None => self.0.insert(0, RaceSession::new(setup.clone())),
        }
        self.0.truncate(KEPT);
        &mut self.0[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Skill;
    use crate::rules::drone::COUNTDOWN;
    use crate::rules::Rules;
    use crate::time::ticks;
    use crate::track::builtin;
    use std::rc::Rc;

    #[test]
    fn a_race_that_was_planned_ahead_goes_tick_for_tick_as_one_that_was_not() {
        let mut cache = PlanCache::default();
        let mixed = [Seat::ACE, Seat::PRO, Seat::ROOKIE];
        let [without_boost, with_boost] = [Rules::FIRST, Rules::PRESENT].map(|rules| rules.drone(0));
        for (name, seats, spec) in [
            ("skyline", &[Seat::ROOKIE; 2][..], with_boost),
            ("skyline", &mixed, with_boost),
            ("skyline", &[Seat::ROOKIE; 3], with_boost),
            ("skyline", &[Seat::PRO], without_boost),
            ("skyline", &mixed, without_boost),
            ("spillway", &mixed, with_boost),
        ] {
            let setup = RaceSetup::new(builtin(name).unwrap(), seats, 3).with_drone(spec);
            let (mut ahead, mut plain) = (cache.start(setup.clone()), RaceSession::new(setup));
            for _ in 0..COUNTDOWN + ticks(8.0) {
                ahead.tick(&[]);
                plain.tick(&[]);
            }
            assert_eq!(ahead.checksum(), plain.checksum(), "{name}, {seats:?}");
        }
    }

    #[test]
    fn every_retry_shares_the_plan_that_was_begun_on_the_title() {
        let (mut cache, track) = (PlanCache::default(), Rc::new(builtin("skyline").unwrap()));
        (0..20).for_each(|_| cache.look_ahead(&RaceSetup::new(Rc::clone(&track), &[Seat::ROOKIE; 3], 1)));
        let [first, retry] = [2, 3].map(|seed| {
            let mut session = cache.start(RaceSetup::new(Rc::clone(&track), &[Seat::Person(0), Seat::PRO], seed));
            (0..COUNTDOWN).for_each(|_| session.tick(&[]));
            session
        });
        let line = |session: &RaceSession| std::ptr::from_ref(session.track_plan().line(Skill::Ace).unwrap());
        assert!(line(&first) == line(&retry) && cache.0.len() == 1);
    }
}
