//! Which edits a version of a track has come from. It is a version vector, so no clock has a say in it.

use super::records::hash_text;
use crate::math::Rng;
use std::collections::BTreeMap;

/// For each run of edits, under its random id, how many of them have gone into this version.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lineage(pub(super) BTreeMap<u64, u32>);

impl Lineage {
    /// The lineage of a track whose past is unknown: one that was received, or stored by an earlier release. It is the
    /// same on every device.
    pub fn of_text(text: &str) -> Self {
        Self([(hash_text(text), 1)].into())
    }

    /// Whether this version is `earlier`, or has come from it.
    pub fn includes(&self, earlier: &Self) -> bool {
        earlier.0.iter().all(|(run, count)| self.0.get(run).is_some_and(|own| own >= count))
    }
}

/// One visit to the game, as the maker of edits and of ids that no other tab or device will make.
#[derive(Debug)]
pub struct Author {
    rng: Rng,
    /// The length of each run of edits that it has begun.
    runs: BTreeMap<u64, u32>,
}

impl Author {
    pub fn new(visit: u64) -> Self {
        Self { rng: Rng::stream(visit, 0), runs: BTreeMap::new() }
    }

    pub fn fresh_id(&mut self) -> u64 {
        self.rng.next_u64()
    }

    /// The lineage of an edit to `parent`. It goes on with a run only from that run's end, so no run ever forks.
    pub fn edit(&mut self, parent: &Lineage) -> Lineage {
        let own_run = parent.0.iter().find(|(run, count)| self.runs.get(run) == Some(count));
        let (run, count) = match own_run {
            Some((&run, &count)) => (run, count + 1),
            None => (self.fresh_id(), 1),
        };
        self.runs.insert(run, count);
        let mut lineage = parent.clone();
        lineage.0.insert(run, count);
        lineage
    }
}
