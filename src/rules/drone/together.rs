//! The rules of a race between people at one screen: who starts late, who needs help, and when it closes.

use super::Race;
use crate::time::ticks;

/// The most people in one race.
pub const MOST_PEOPLE: usize = 4;
/// Seconds that the others have once one person has finished. With the pause before the results, nobody waits for ten.
pub const GRACE: f64 = 8.0;
/// m/s, and seconds on top. Any flying is quicker than this, so it never pays to wait for help.
const CRAWL: f32 = 12.0;
const PATIENCE: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TogetherRules {
    /// How many seats, from the first, are people's.
    pub people: u8,
    /// Tenths of a second after "go" for which each of them is held on the grid.
    pub late_starts: [u8; MOST_PEOPLE],
    /// Seconds after "go" at which it closes, even if nobody has finished.
    pub time_limit: Option<u8>,
}

impl TogetherRules {
    /// Seconds.
    pub fn late_start(&self, seat: usize) -> f32 {
        self.late_starts.get(seat).map_or(0.0, |&tenths| f32::from(tenths) / 10.0)
    }
}

impl Race {
    /// The seconds after "go" at which whoever is still flying is out, once that is known.
    pub fn closing_time(&self) -> Option<f64> {
        let rules = self.kind.together()?;
        let finishes = self.racers.iter().take(rules.people.into()).filter_map(|racer| racer.progress.finish_time());
        finishes.map(|time| time + GRACE).chain(rules.time_limit.map(f64::from)).reduce(f64::min)
    }

    /// The seconds for which the drone in `seat` is held after "go".
    pub fn late_start(&self, seat: usize) -> f32 {
        self.kind.together().map_or(0.0, |rules| rules.late_start(seat))
    }

    /// Whether a pilot flies the rest of this leg for the person in `seat`, so that no trap and no gate holds anyone for
    /// long. It does once they are overdue and, in a race with a time limit, as soon as they have been put back.
    pub fn is_helped(&self, seat: usize) -> bool {
        let Some(rules) = self.kind.together().filter(|rules| seat < rules.people.into()) else { return false };
        let racer = &self.racers[seat];
        let leg_began = (racer.progress.last_split() as f32 / 1000.0).max(rules.late_start(seat));
        let is_overdue = self.time() as f32 - leg_began > PATIENCE + racer.progress.leg_length() / CRAWL;
        racer.end_time().is_none() && (is_overdue || racer.has_respawned_on_leg && rules.time_limit.is_some())
    }

    pub(super) fn hold_late_starters(&mut self) {
        for seat in 0..self.racers.len() {
            let late = self.late_start(seat);
            if late > 0.0 {
                self.racers[seat].hold_on_grid(ticks(late));
            }
        }
    }

    pub(super) fn close_if_due(&mut self) {
        let now = self.time();
        if self.closing_time().is_some_and(|closing| now >= closing) {
            for racer in self.racers.iter_mut().filter(|racer| racer.end_time().is_none()) {
                racer.eliminate(now);
            }
        }
    }
}
