//! What a player has achieved: numbers that only ever rise, so that the higher of two is the true one.

use super::store::Document;
use super::{Level, RecordKey};
use crate::rules::dragon::missions::{Mission, ALL_MISSIONS, UNLOCKS};
use crate::rules::Era;
use crate::track::{Medal, Track};
use std::collections::BTreeMap;
use std::fmt;

/// Missions on offer at once.
const MISSIONS_AT_A_TIME: usize = 3;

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
    /// The last day on which a daily was flown.
    LastDaily,
    /// 1 once the player has been told that their browser may forget them.
    StorageWarning,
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
            Self::LastDaily => write!(out, "last-daily"),
            Self::StorageWarning => write!(out, "storage-warning"),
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
        let key = RecordKey::on_track(track, Era::First);
        if self.is_done(&ProgressKey::AceMedal(&key)) {
            Some(Medal::Ace)
        } else {
            self.medal(&ProgressKey::Medal(&key))
        }
    }

    pub fn award_on(&mut self, track: &Track, medal: Option<Medal>) {
        let key = RecordKey::on_track(track, Era::First);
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

    pub fn has_done(&self, mission: &Mission) -> bool {
        self.is_done(&ProgressKey::Mission(mission.id))
    }

    /// The missions on offer: in Classic, the first that its scheme can do.
    pub fn open_missions(&self, in_classic: bool) -> Vec<Mission> {
        let is_open = |mission: &Mission| !self.has_done(mission) && (!in_classic || mission.fits_classic());
        ALL_MISSIONS.into_iter().filter(is_open).take(MISSIONS_AT_A_TIME).collect()
    }

    pub fn missions_done(&self) -> usize {
        ALL_MISSIONS.iter().filter(|mission| self.has_done(mission)).count()
    }

    /// How many dragons there are to choose from.
    pub fn dragons_unlocked(&self) -> usize {
        let done = self.missions_done();
        UNLOCKS.iter().filter(|&&needed| needed <= done).count()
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
