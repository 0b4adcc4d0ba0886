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
            let reached = (racer.progress.legs_flown().min(race.gates_in_all() as f32) * MARKS) as usize;
            if reached >= times.len() {
                times.resize(reached + 1, race.time() as f32);
            }
        }
    }

    /// The seconds by which `seat` trailed `other` at the last place that both have come to.
    pub fn gap(&self, seat: usize, other: usize) -> f32 {
        let both = self.times.get(seat).zip(self.times.get(other));
        both.and_then(|(mine, theirs)| mine.iter().zip(theirs).next_back()).map_or(0.0, |(mine, theirs)| mine - theirs)
    }
}
