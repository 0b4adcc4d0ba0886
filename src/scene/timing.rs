//! The gaps between drones, as the time since each passed the same place.

use crate::rules::drone::Race;

/// The places in each leg at which drones are timed.
const MARKS: f32 = 8.0;

#[derive(Clone, Debug, Default)]
pub struct Timing {
    /// For each seat, the seconds from "go" at which it first came to each place.
    times: Vec<Vec<f32>>,
}

impl Timing {
    pub fn watch(&mut self, race: &Race) {
        self.times.resize(race.racers.len(), Vec::new());
        for (times, racer) in self.times.iter_mut().zip(&race.racers) {
            let reached = (racer.progress.legs_flown().min(race.track.gates_in_all() as f32) * MARKS) as usize;
            if reached >= times.len() {
                times.resize(reached + 1, race.time() as f32);
            }
        }
    }

    /// The seconds by which `seat` trails `other`, or less than none if it leads.
    pub fn gap(&self, race: &Race, seat: usize, other: usize) -> f32 {
        let (Some(mine), Some(theirs)) = (self.times.get(seat), self.times.get(other)) else { return 0.0 };
        if mine.len() > theirs.len() {
            return -self.gap(race, other, seat);
        }
        let at_last_place = mine[mine.len() - 1] - theirs[mine.len() - 1];
        // One that has come to a stop is timed nowhere, and falls behind all the same.
        theirs.get(mine.len()).map_or(at_last_place, |at_next| at_last_place.max(race.time() as f32 - at_next))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::{RaceSession, RaceSetup, Seat};
    use crate::track::builtin;

    #[test]
    fn the_gap_to_a_drone_that_has_stopped_goes_on_growing() {
        let mut session =
            RaceSession::new(RaceSetup::new(builtin("skyline").unwrap(), &[Seat::Person(0), Seat::ROOKIE], 0));
        let mut timing = Timing::default();
        while session.race().time() < 20.0 {
            session.tick(&[]);
            timing.watch(session.race());
        }
        let gaps = [(0, 1), (1, 0)].map(|(seat, other)| timing.gap(session.race(), seat, other));
        assert!((18.0..=20.0).contains(&gaps[0]) && gaps[1] == -gaps[0], "{gaps:?}");
    }
}
