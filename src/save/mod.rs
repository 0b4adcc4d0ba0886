//! What the game remembers of a player. See docs/saves.md.
//!
//! Any two saves merge without loss, in either order. That is what lets two tabs, a backup and an import live together.

mod missions;
mod settings;
mod vault;

pub use settings::{Setting, SWITCH, VOLUME};
pub use vault::{Storage, Vault};

use crate::parcel::Parcel;
use crate::replay::Challenge;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Settings, progress and records. Each is filed by name, so a new one needs no new format, and an older version of the
/// game carries along those that it does not know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// Each with the number of the change that set it. The later change wins.
    settings: BTreeMap<String, (u32, u32)>,
    /// Numbers that only ever rise: medals, and the farthest that a player has got.
    progress: BTreeMap<String, u32>,
    /// The best run under each course's key.
    records: BTreeMap<String, Challenge>,
}

impl Save {
    /// The index of the option that a setting is at. One that only a newer version has counts as the usual one.
    pub fn get(&self, setting: Setting) -> usize {
        let about = setting.about();
        let stored = self.settings.get(about.key).map(|&(_, option)| option as usize);
        stored.filter(|&option| option < about.options.len()).unwrap_or(about.usual)
    }

    /// Whether a switch is on.
    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    /// Changes a setting.
    pub fn set(&mut self, setting: Setting, option: usize) {
        self.store([(setting.about().key, option as u32)]);
    }

    /// Sets values by name, as one change.
    fn store<'a>(&mut self, values: impl IntoIterator<Item = (&'a str, u32)>) {
        let latest = self.settings.values().map(|&(change, _)| change).max().unwrap_or(0);
        for (name, value) in values {
            self.settings.insert(name.to_owned(), (latest.saturating_add(1), value));
        }
    }

    /// How far the progress of that name has got: 0 at first.
    pub fn progress(&self, name: &str) -> u32 {
        self.progress.get(name).copied().unwrap_or(0)
    }

    /// Raises the progress of that name to `level`, unless it is higher.
    pub fn reach(&mut self, name: &str, level: u32) {
        if level > self.progress(name) {
            self.progress.insert(name.to_owned(), level);
        }
    }

    /// The best run under a course's key.
    pub fn record(&self, key: &str) -> Option<&Challenge> {
        self.records.get(key)
    }

    /// Keeps `run` if it is the best under `key`.
    pub fn offer(&mut self, key: &str, run: &Challenge) {
        // Equal results are settled by their text, so that every copy of the save settles them alike.
        let is_better = |held: &Challenge| {
            run.beats(held.result) || run.result == held.result && run != held && run.seal() < held.seal()
        };
        if self.record(key).is_none_or(is_better) {
            self.records.insert(key.to_owned(), run.clone());
        }
    }

    /// Takes in all that is better or later in `other`.
    pub fn merge(&mut self, other: &Self) {
        for (name, &theirs) in &other.settings {
            let mine = self.settings.entry(name.clone()).or_insert(theirs);
            *mine = theirs.max(*mine);
        }
        other.progress.iter().for_each(|(name, &level)| self.reach(name, level));
        other.records.iter().for_each(|(key, run)| self.offer(key, run));
    }
}

impl Parcel for Save {
    const KIND: &'static str = "save";
    const FORMAT: u32 = 1;
    const LIMIT: usize = 32 << 20;

    /// A record over a country that this version cannot grow is filed under a key that it never asks for.
    fn check(&self) -> Result<(), String> {
        match self.records.iter().find(|(key, run)| !key.ends_with(&run.course.key())) {
            Some(_) => Err("a record is filed under another course".to_owned()),
            None => Ok(()),
        }
    }
}
