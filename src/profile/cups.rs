//! Cups that are under way, kept so that a player can come back to them.

use super::entry::Document;
use super::Level;
use crate::rules::drone::cup::CupTable;
use crate::time::Timestamp;
use std::collections::BTreeMap;

/// The times that a race may be begun again in one cup.
const RETRIES: u32 = 3;

/// One attempt at a cup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupRun {
    pub cup: CupTable,
    /// The level that it began on, which is its level to the end.
    pub level: Level,
    pub retries: u32,
}

impl CupRun {
    pub fn new(number: usize, level: Level) -> Self {
        Self { cup: CupTable::new(number), level, retries: RETRIES }
    }

    /// Itself after a race that the seats finished in `order`.
    pub fn after(&self, order: &[usize]) -> Self {
        Self { cup: self.cup.after(order), ..*self }
    }

    /// Itself with one retry used, if it has any.
    pub fn after_retry(&self) -> Self {
        Self { retries: self.retries.saturating_sub(1), ..self.clone() }
    }

    /// Whether there is anything to come back to.
    pub fn is_under_way(&self) -> bool {
        self.cup.round > 0 && !self.cup.is_over()
    }
}

/// Under each cup's number, its latest attempt and when that changed. One that is over stays, so that a merge cannot
/// bring back an earlier state of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedCups(pub(super) BTreeMap<usize, (Timestamp, CupRun)>);

impl SavedCups {
    pub fn under_way(&self, number: usize) -> Option<&CupRun> {
        self.0.get(&number).map(|(_, run)| run).filter(|run| run.is_under_way())
    }

    /// The one under way that was raced last.
    pub fn latest(&self) -> Option<&CupRun> {
        let under_way = self.0.values().filter(|(_, run)| run.is_under_way());
        under_way.max_by_key(|(changed, _)| *changed).map(|(_, run)| run)
    }

    pub(super) fn keep(&mut self, run: &CupRun, now: Timestamp) {
        let changed = self.0.values().map(|(changed, _)| changed.next()).fold(now, Timestamp::max);
        self.0.insert(run.cup.number, (changed, run.clone()));
    }
}

impl Document for SavedCups {
    const NAMES: [&'static str; 2] = ["cups", "cups-backup"];

    fn merge(&mut self, other: &Self) {
        let rank = |(changed, run): &(Timestamp, CupRun)| {
            (*changed, run.cup.round, run.cup.standings.clone(), run.level as u32, run.retries)
        };
        for (&number, theirs) in &other.0 {
            if self.0.get(&number).is_none_or(|mine| rank(theirs) > rank(mine)) {
                self.0.insert(number, theirs.clone());
            }
        }
    }
}
