//! Plans each track once for each drone, so that no countdown has to.

use super::{RaceSession, RaceSetup, Seat};

/// The most plans that are kept: a cup's, and the title's.
const KEPT: usize = 5;

/// Races that are planned and never begun, the last to be used first.
#[derive(Debug, Default)]
pub struct PlanCache(Vec<RaceSession>);

impl PlanCache {
    /// A race that goes just as one from [`RaceSession::new`] would.
    pub fn start(&mut self, setup: RaceSetup) -> RaceSession {
        let serves = |planned: &RaceSession| {
            let (own, plan) = (planned.setup(), planned.track_plan());
            own.track == setup.track && own.spec == setup.spec && plan.serves(&setup.spec, &setup.lines_needed())
        };
        let planned = match self.0.iter().position(serves) {
            Some(index) => self.0.remove(index),
            None => plan(&setup),
        };
        let session = planned.another(setup);
        self.0.insert(0, planned);
        self.0.truncate(KEPT);
        session
    }
}

/// A race that needs no line, as the title's does not, gets the ace's. The next race on its track will want that.
fn plan(setup: &RaceSetup) -> RaceSession {
    let needs_no_line = setup.seats.iter().all(|seat| [Seat::EASY, Seat::ROOKIE].contains(seat));
    let seats = if needs_no_line { vec![Seat::ACE] } else { setup.seats.clone() };
    let mut planned = RaceSession::new(RaceSetup { seats, ..setup.clone() });
    planned.plan_track_ahead();
    planned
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
        let [without_boost, with_boost] = [Rules::FIRST, Rules::PRESENT].map(Rules::standard_drone);
        for (name, seats, spec) in [
            ("skyline", &[Seat::ROOKIE; 2][..], with_boost),
            ("skyline", &mixed, with_boost),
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
    fn the_titles_race_and_every_retry_share_one_plan() {
        let (mut cache, track) = (PlanCache::default(), Rc::new(builtin("skyline").unwrap()));
        let [title, first, retry] = [Seat::ROOKIE, Seat::Person(0), Seat::Person(0)].map(|seat| {
            let mut session = cache.start(RaceSetup::new(Rc::clone(&track), &[seat], 1));
            (0..COUNTDOWN).for_each(|_| session.tick(&[]));
            session
        });
        let line = |session: &RaceSession| std::ptr::from_ref(session.track_plan().line(Skill::Ace).unwrap());
        assert!(line(&title) == line(&first) && line(&first) == line(&retry));
    }
}
