//! What a player has achieved: numbers that only ever rise, so that the higher of two is the true one.

use super::entry::Document;
use super::{Level, RecordKey};
use crate::track::{Medal, Track};
use std::collections::BTreeMap;
use std::fmt;

/// One of those numbers. Its text is its name in saves, which never changes.
#[derive(Clone, Copy, Debug)]
pub enum ProgressKey<'a> {
    /// The level of the best medal on a track, up to gold, under whichever rules it was earned.
    Medal(&'a RecordKey),
    /// 1 once the ace's time on a track has been beaten.
    AceMedal(&'a RecordKey),
    /// The level of the best trophy in a cup.
    Trophy { cup: usize, level: Level },
    /// Metres flown in one raid.
    Farthest(&'a RecordKey),
    /// 1 once the mission with this id is done.
    Mission(u32),
    /// 1 once the lesson of this name has been passed or skipped.
    Lesson(&'static str),
    /// 1 once the player has been told that their browser may forget them.
    StorageWarning,
    /// 1 once the star of this index has been earned on the stage of this id.
    Star(&'a str, usize),
    /// The tries at the stage of this id that have failed.
    Failures(&'a str),
    /// The coins that were gathered under save format 2.
    EarlierCoins,
    /// 1 once coins have paid for the reward of this name.
    Paid(&'a str),
    /// Higher than for any other reward, at the time that the player chose to save for the one of this name.
    Wish(&'a str),
    /// 1 once the player has been shown the reward of this name.
    Shown(&'a str),
    /// 1 once a run with this hash of its course and its result has been shared.
    Sent(u64),
    /// The times that a friend's run with this hash has been removed from its table or put back. It is out while that is odd.
    Removed(u64),
    /// 1 once the player has been asked for a name to share their runs under.
    AskedName,
    /// 1 once the progress has been offered to a place that will not forget it.
    Carried,
}

impl fmt::Display for ProgressKey<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Medal(record) => write!(out, "medal/{}", record.as_str()),
            Self::AceMedal(record) => write!(out, "ace/{}", record.as_str()),
            Self::Trophy { cup, level } => write!(out, "trophy/{cup}/{}", *level as u32),
            Self::Farthest(record) => write!(out, "farthest/{}", record.as_str()),
            Self::Mission(id) => write!(out, "mission/{id}"),
            Self::Lesson(name) => write!(out, "lesson/{name}"),
            Self::StorageWarning => write!(out, "storage-warning"),
            Self::Star(stage, index) => write!(out, "star/{stage}/{index}"),
            Self::Failures(stage) => write!(out, "failures/{stage}"),
            Self::EarlierCoins => write!(out, "coins"),
            Self::Paid(reward) => write!(out, "paid/{reward}"),
            Self::Wish(reward) => write!(out, "wish/{reward}"),
            Self::Shown(reward) => write!(out, "shown/{reward}"),
            Self::Sent(hash) => write!(out, "sent/{hash:x}"),
            Self::Removed(hash) => write!(out, "removed/{hash:x}"),
            Self::AskedName => write!(out, "asked-name"),
            Self::Carried => write!(out, "carried"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(pub(super) BTreeMap<String, u32>);

impl Progress {
    /// 0 at first.
    pub fn get(&self, key: &ProgressKey) -> u32 {
        self.get_named(&key.to_string())
    }

    /// Raises it to `value`, unless it is higher.
    pub fn raise(&mut self, key: &ProgressKey, value: u32) {
        self.raise_named(&key.to_string(), value);
    }

    pub fn add(&mut self, key: &ProgressKey, more: u32) {
        self.raise(key, self.get(key).saturating_add(more));
    }

    pub fn is_done(&self, key: &ProgressKey) -> bool {
        self.get(key) > 0
    }

    pub fn mark_done(&mut self, key: &ProgressKey) {
        self.raise(key, 1);
    }

    /// The medal or trophy under `key`.
    pub fn medal(&self, key: &ProgressKey) -> Option<Medal> {
        Medal::from_level(self.get(key))
    }

    pub fn award(&mut self, key: &ProgressKey, medal: Option<Medal>) {
        self.raise(key, medal.map_or(0, Medal::level));
    }

    pub fn medal_on(&self, track: &Track) -> Option<Medal> {
        let key = RecordKey::of_medal(track);
        if self.is_done(&ProgressKey::AceMedal(&key)) {
            Some(Medal::Ace)
        } else {
            self.medal(&ProgressKey::Medal(&key))
        }
    }

    pub fn award_on(&mut self, track: &Track, medal: Option<Medal>) {
        let key = RecordKey::of_medal(track);
        self.award(&ProgressKey::Medal(&key), medal.min(Some(Medal::Gold)));
        if medal == Some(Medal::Ace) {
            self.mark_done(&ProgressKey::AceMedal(&key));
        }
    }

    /// The best trophy in a cup, and the level that it was won at. One at `level` comes before any other.
    pub fn trophy(&self, cup: usize, level: Level) -> Option<(Medal, Level)> {
        let at = |level| Some((self.medal(&ProgressKey::Trophy { cup, level })?, level));
        at(level).or_else(|| Level::ALL.into_iter().filter_map(at).max_by_key(|&(medal, _)| medal))
    }

    pub fn get_named(&self, name: &str) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn raise_named(&mut self, name: &str, value: u32) {
        if value > self.get_named(name) {
            self.0.insert(name.to_owned(), value);
        }
    }
}

impl Document for Progress {
    const NAMES: [&'static str; 2] = ["progress", "progress-backup"];

    fn merge(&mut self, other: &Self) {
        for (name, &value) in &other.0 {
            self.raise_named(name, value);
        }
    }
}
