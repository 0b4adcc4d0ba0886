//! Attempts at cups, kept so that a player can come back to them. A merge keeps the further state of each attempt.

use super::entry::Document;
use super::Level;
use crate::rules::drone::cup::CupTable;
use crate::time::Timestamp;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The times that a race may be begun again in one cup.
const RETRIES: u32 = 3;
/// The times in one cup that the game may be closed in mid-race with no retry left, as a phone may close it.
const FORGIVEN_CLOSINGS: u32 = 1;
/// The id of an attempt from a save of format 2, which did not tell one attempt from the next.
pub(super) const UNKNOWN_ATTEMPT: u64 = 0;

/// One attempt at a cup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupRun {
    /// Its random id.
    pub attempt: u64,
    pub cup: CupTable,
    /// The level that it began on, which is its level to the end.
    pub level: Level,
    pub retries: u32,
    /// The races that were begun with no retry left, and never finished.
    pub closings: u32,
}

impl CupRun {
    pub fn new(attempt: u64, number: usize, level: Level) -> Self {
        Self { attempt, cup: CupTable::new(number), level, retries: RETRIES, closings: 0 }
    }

    /// Itself after a race that the seats finished in `order`.
    pub fn after(&self, order: &[usize]) -> Self {
        Self { cup: self.cup.after(order), closings: self.closings.min(FORGIVEN_CLOSINGS), ..*self }
    }

    /// Itself after a race that was begun and not finished.
    pub fn after_retry(&self) -> Self {
        match self.retries {
            0 => Self { closings: self.closings.saturating_add(1), ..self.clone() },
            left => Self { retries: left - 1, ..self.clone() },
        }
    }

    pub fn has_used_a_retry(&self) -> bool {
        self.retries < RETRIES
    }

    /// Whether its next race was left once too often, and so counts as last place.
    pub fn has_forfeited(&self) -> bool {
        self.closings > FORGIVEN_CLOSINGS
    }

    /// Whether there is anything to come back to.
    pub fn is_under_way(&self) -> bool {
        self.cup.round > 0 && !self.cup.is_over()
    }

    fn progress(&self) -> impl Ord {
        (self.cup.round, Reverse(self.retries), self.closings)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SavedCup {
    pub run: CupRun,
    pub changed: Timestamp,
    /// Whether the player has started the cup again in its place.
    pub is_given_up: bool,
}

impl SavedCup {
    fn rank(&self) -> impl Ord + '_ {
        let time = (self.run.attempt == UNKNOWN_ATTEMPT).then_some(self.changed);
        (time, self.is_given_up, self.run.progress(), self.changed, &self.run.cup.standings, self.run.level as u32)
    }
}

/// Under each cup's number and attempt. One that has ended stays, so that a merge cannot bring back an earlier state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedCups(pub(super) BTreeMap<(usize, u64), SavedCup>);

impl SavedCups {
    /// The furthest, if attempts were begun on two devices.
    pub fn under_way(&self, number: usize) -> Option<&CupRun> {
        let attempts = self.all_under_way().filter(|saved| saved.run.cup.number == number);
        attempts.max_by_key(|saved| (saved.run.cup.round, saved.changed)).map(|saved| &saved.run)
    }

    /// The cup under way that was raced last.
    pub fn latest(&self) -> Option<&CupRun> {
        self.under_way(self.all_under_way().max_by_key(|saved| saved.changed)?.run.cup.number)
    }

    /// `run` or, if another tab has taken it further, what it has become. There is none once it has ended.
    pub fn caught_up(&self, run: &CupRun) -> Option<CupRun> {
        let furthest = match self.0.get(&(run.cup.number, run.attempt)) {
            Some(saved) if saved.is_given_up => return None,
            Some(saved) if saved.run.progress() > run.progress() => &saved.run,
            _ => run,
        };
        (!furthest.cup.is_over()).then(|| furthest.clone())
    }

    pub fn is_over(&self, run: &CupRun) -> bool {
        self.0.get(&(run.cup.number, run.attempt)).is_some_and(|saved| saved.run.cup.is_over())
    }

    /// A new attempt gives up the others at its cup. An attempt never goes back.
    pub(super) fn keep(&mut self, run: &CupRun, now: Timestamp) {
        let changed = self.0.values().map(|saved| saved.changed.next()).fold(now, Timestamp::max);
        let key = (run.cup.number, run.attempt);
        match self.0.get_mut(&key) {
            Some(saved) if run.progress() > saved.run.progress() => {
                saved.run = run.clone();
                saved.changed = changed;
            }
            Some(_) => {}
            None => {
                let others = self.0.values_mut().filter(|saved| saved.run.cup.number == run.cup.number);
                for saved in others.filter(|saved| saved.run.is_under_way()) {
                    saved.is_given_up = true;
                    saved.changed = changed;
                }
                self.0.insert(key, SavedCup { run: run.clone(), changed, is_given_up: false });
            }
        }
    }

    fn all_under_way(&self) -> impl Iterator<Item = &SavedCup> {
        self.0.values().filter(|saved| saved.run.is_under_way() && !saved.is_given_up)
    }
}

impl Document for SavedCups {
    const NAMES: [&'static str; 2] = ["cups", "cups-backup"];

    fn merge(&mut self, other: &Self) {
        for (key, theirs) in &other.0 {
            if self.0.get(key).is_none_or(|mine| theirs.rank() > mine.rank()) {
                self.0.insert(*key, theirs.clone());
            }
        }
    }
}
