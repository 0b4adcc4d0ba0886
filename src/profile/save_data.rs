//! A player's data as one value: what is exported, imported and merged.
//!
//! Any number of them merge into the same, in any order and however often.
//! That is what lets two tabs, a backup and an import live together.

use super::entry::Document;
use super::friend_table::{FriendTable, PlayerName};
use super::library_track::Family;
use super::purse::Purse;
use super::records::{hash_text, CourseRef};
use super::{DailyLog, Form, LibraryId, LibraryTrack, Progress, Record, RecordKey, SavedCups, StoredSettings};
use crate::replay::{Course, RunResult};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Everything is filed by name, so a new setting or kind of progress needs no new format, and an older version of the
/// game carries along those that it does not know.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveData {
    pub settings: StoredSettings,
    pub progress: Progress,
    pub cups: SavedCups,
    pub form: Form,
    pub records: BTreeMap<RecordKey, Rc<Record>>,
    /// The text of each track that a record was set on, under its hash.
    pub tracks: BTreeMap<u64, Rc<str>>,
    pub player: PlayerName,
    pub library: BTreeMap<LibraryId, Family>,
    pub purse: Purse,
    pub dailies: DailyLog,
    pub friends: BTreeMap<RecordKey, FriendTable>,
}

impl SaveData {
    /// Takes in all that is better or later in `other`.
    pub fn merge(&mut self, other: &Self) {
        self.settings.merge(&other.settings);
        self.progress.merge(&other.progress);
        self.cups.merge(&other.cups);
        self.form.merge(&other.form);
        for record in other.records.values() {
            self.offer(Rc::clone(record));
        }
        self.tracks.extend(other.tracks.clone());
        self.player.merge(&other.player);
        for (&id, family) in &other.library {
            self.library.entry(id).or_default().merge(family);
        }
        self.purse.merge(&other.purse);
        self.dailies.merge(&other.dailies);
        for table in other.friends.values() {
            self.add_friends(table);
        }
    }

    pub fn add_to_library(&mut self, version: Rc<LibraryTrack>) {
        self.library.entry(version.family).or_default().add(version);
    }

    pub fn add_friends(&mut self, table: &FriendTable) {
        let held = self.friends.entry(table.key.clone()).or_insert_with(|| FriendTable::empty(table.key.clone()));
        held.merge(&table.runs);
    }

    /// Keeps `run` if it is the best under `key`, and returns the best.
    pub fn offer_run(&mut self, key: &RecordKey, run: &RunResult) -> &Record {
        if let Course::Track(track) = &run.course {
            self.add_track(Rc::clone(track.source()));
        }
        self.offer(Rc::new(Record::new(key.clone(), run.clone())))
    }

    /// Keeps `record` if it is the best under its key, and returns the best.
    pub fn offer(&mut self, record: Rc<Record>) -> &Record {
        let held = self.records.entry(record.key.clone()).or_insert_with(|| Rc::clone(&record));
        *held = Record::better(Rc::clone(held), record);
        held
    }

    pub fn add_track(&mut self, text: Rc<str>) {
        self.tracks.insert(hash_text(&text), text);
    }

    /// The text of the track that the ghost of `record` flies.
    pub fn track_of(&self, record: &Record) -> Option<&Rc<str>> {
        match record.course {
            CourseRef::Track { text_hash, .. } if record.ghost.is_some() => self.tracks.get(&text_hash),
            _ => None,
        }
    }

    pub fn drop_unused_tracks(&mut self) {
        let texts = self.records.values().filter_map(|record| self.track_of(record));
        let used: BTreeSet<u64> = texts.map(|text| hash_text(text)).collect();
        self.tracks.retain(|hash, _| used.contains(hash));
    }
}
