//! The coins that the player has earned. Each visit counts its own, so those that were earned apart add up in a merge,
//! and those that are merged twice count once.

use super::entry::Document;
use std::collections::BTreeMap;

/// Under the id of each visit, its coins.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Purse(pub(super) BTreeMap<u64, u32>);

impl Purse {
    pub fn total(&self) -> u32 {
        self.0.values().fold(0, |total, &coins| total.saturating_add(coins))
    }

    pub(super) fn add(&mut self, visit: u64, more: u32) {
        let coins = self.0.entry(visit).or_default();
        *coins = coins.saturating_add(more);
    }
}

impl Document for Purse {
    const NAMES: [&'static str; 2] = ["purse", "purse-backup"];

    fn merge(&mut self, other: &Self) {
        for (&visit, &theirs) in &other.0 {
            let mine = self.0.entry(visit).or_default();
            *mine = theirs.max(*mine);
        }
    }
}
