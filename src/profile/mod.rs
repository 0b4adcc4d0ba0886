//! What the game remembers of a player: settings, progress, records, tracks and friends. See docs/formats.md.
//!
//! A change holds for as long as the game runs, whether or not it could be stored, and is stored when it next can be.

mod cups;
mod daily_log;
mod entries;
mod entry;
mod form;
mod friend_table;
mod friends;
mod housekeeping;
mod library;
mod library_track;
mod lineage;
mod listing;
mod migration;
mod progress;
mod purse;
mod records;
mod save_data;
mod save_file;
mod settings;
pub mod simulated;
mod storage;
mod store;
mod stored_settings;
#[cfg(test)]
mod tests;
mod wire;

pub use cups::{CupRun, SavedCups};
pub use daily_log::{DailyLog, DailyMark};
pub use entry::{NotSaved, Saved};
pub use form::Form;
pub use friend_table::FriendRun;
pub use housekeeping::Usage;
pub use library_track::{is_built_in, LibraryId, LibraryTrack, Shelf};
pub use progress::{Progress, ProgressKey};
#[cfg(test)]
pub use records::CourseRef;
pub use records::{Record, RecordKey};
pub use save_data::SaveData;
pub use save_file::Opened;
pub use settings::{Level, Quality, Settings, Speed, Volume};
#[cfg(test)]
pub use storage::profile_in;
pub use storage::{MemoryStorage, Storage};
pub use stored_settings::{Setting, StoredSettings};

use crate::ai::Rating;
use crate::input::assist::Assist;
use crate::physics::drone::DroneSpec;
use crate::replay::{Course, RunResult};
use crate::rules::Rules;
use crate::time::Timestamp;
use crate::together::SavedParty;
use crate::track::{Day, Track};
use entry::Document;
use library_track::Family;
use lineage::Author;
use listing::Listing;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use store::SaveStore;

const CHALLENGE_ENTRY: &str = "challenge";
const MATCH_ENTRY: &str = "match";

#[derive(Debug)]
pub struct Profile {
    /// All settings, progress, cups and form, and those records, tracks and friends' runs that are not in the store yet.
    data: SaveData,
    /// Options that hold for this visit in place of the stored ones, and are never stored.
    for_visit: Vec<(Setting, usize)>,
    /// The settings that are in force, as types.
    settings: Settings,
    /// Records are read only when they are asked for, so that their number costs nothing at the start.
    record_cache: RefCell<BTreeMap<RecordKey, Option<Rc<Record>>>>,
    /// All versions of all tracks, and the list that is made of them. Both are made when they are first asked for.
    families: OnceCell<BTreeMap<LibraryId, Family>>,
    listing: OnceCell<Listing>,
    /// A random number that no other visit has, in any tab or on any device.
    visit: u64,
    author: Author,
    /// The last challenge to arrive, until it has been flown.
    challenge: Option<RunResult>,
    /// The match that has yet to end. It belongs to this device, and is no part of an export.
    party: Option<SavedParty>,
    store: SaveStore,
}

impl Profile {
    /// Loads what `storage` holds, moving a save of format 1 into the present layout. Trouble is left in the news.
    pub fn open(storage: Box<dyn Storage>, visit: u64) -> Self {
        let mut profile = Self::new(SaveData::default(), storage, visit);
        if let Err(not_saved) = migration::run(&mut profile) {
            profile.store.post(not_saved.to_string());
        }
        profile.challenge = profile.store.load(CHALLENGE_ENTRY).unwrap_or_default();
        profile.party = profile.store.load(MATCH_ENTRY).unwrap_or_default();
        profile
    }

    /// A profile that holds `data`, without looking at `storage` yet.
    fn new(data: SaveData, storage: Box<dyn Storage>, visit: u64) -> Self {
        Self {
            settings: Settings::from(&data.settings),
            data,
            for_visit: Vec::new(),
            record_cache: RefCell::default(),
            families: OnceCell::new(),
            listing: OnceCell::new(),
            visit,
            author: Author::new(visit),
            challenge: None,
            party: None,
            store: SaveStore::new(storage),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The index of the option that a setting is at, for showing it.
    pub fn option(&self, setting: Setting) -> usize {
        let for_visit = self.for_visit.iter().find(|(each, _)| *each == setting).map(|&(_, option)| option);
        for_visit.unwrap_or_else(|| self.data.settings.option(&setting.about()))
    }

    /// Holds a setting at `option` until the game is closed. With none, the stored one holds again.
    pub fn set_for_visit(&mut self, setting: Setting, option: Option<usize>) {
        self.for_visit.retain(|(each, _)| *each != setting);
        self.for_visit.extend(option.map(|option| (setting, option)));
        self.read_settings();
    }

    fn read_settings(&mut self) {
        self.settings = Settings::read(&self.data.settings, |setting| self.option(setting));
    }

    pub fn form(&self) -> &Form {
        &self.data.form
    }

    pub fn add_outing(&mut self, track: &Track, assist: Assist, rating: Rating, now: Timestamp) -> Saved {
        self.store.update(&mut self.data.form, |form| form.add(track, assist, rating, now))
    }

    /// The best run on `course` under the present rules or, until there is one, under the latest that have one.
    pub fn best(&self, course: &Course) -> Option<Rc<Record>> {
        self.record(&RecordKey::of(course))
            .or_else(|| RecordKey::earlier(course).iter().find_map(|key| self.record(key)))
    }

    /// The best run on `track` under the newest rules that have one.
    pub fn best_on(&self, track: &Track) -> Option<Rc<Record>> {
        Rules::NEWEST_FIRST.into_iter().find_map(|rules| self.record(&RecordKey::on_track(track, rules)))
    }

    /// Whether `track` has a record under any rules, or in any drone.
    pub fn has_any_record_on(&self, track: &Track) -> bool {
        let has_one = |rules: Rules| {
            let key = RecordKey::on_track(track, rules);
            (0..DroneSpec::models().len()).any(|craft| self.record(&key.clone().in_craft(craft)).is_some())
        };
        Rules::NEWEST_FIRST.into_iter().any(has_one)
    }

    /// The best raid of the kind of `course` over each earlier country, if it still has its ghost, and that country.
    pub fn earlier_raids(&self, course: &Course) -> Vec<(Course, Rc<Record>)> {
        let best = |country: &Course| self.record(&RecordKey::of(country)).filter(|record| record.ghost.is_some());
        course
            .earlier_countries()
            .into_iter()
            .filter_map(|country| best(&country).map(|best| (country, best)))
            .collect()
    }

    /// The best runs on `track` under earlier rules that still have their ghosts, the latest rules first. Each comes
    /// with the index of its drone.
    pub fn earlier_bests(&self, track: &Track) -> Vec<(usize, Rc<Record>)> {
        let keys = Rules::EARLIER.map(|rules| RecordKey::on_track(track, rules));
        let in_each_craft = keys.iter().flat_map(|key| {
            (0..DroneSpec::models().len()).filter_map(|craft| Some((craft, self.record(&key.clone().in_craft(craft))?)))
        });
        in_each_craft.filter(|(_, record)| record.ghost.is_some()).collect()
    }

    pub fn progress(&self) -> &Progress {
        &self.data.progress
    }

    /// Saves of format 2 kept one number for their coins, of which a merge can only keep the greater.
    pub fn coins(&self) -> u32 {
        self.data.progress.get(&ProgressKey::EarlierCoins).saturating_add(self.data.purse.total())
    }

    pub fn add_coins(&mut self, coins: u32) -> Saved {
        if coins == 0 {
            return Ok(());
        }
        self.store.update(&mut self.data.purse, |purse| purse.add(self.visit, coins))
    }

    pub fn dailies(&self) -> &DailyLog {
        &self.data.dailies
    }

    pub fn change_dailies(&mut self, change: impl FnOnce(&mut DailyLog)) -> Saved {
        self.store.update(&mut self.data.dailies, change)
    }

    /// A new attempt at the cup of this number, at the level that is chosen.
    pub fn begin_cup(&mut self, number: usize) -> CupRun {
        CupRun::new(self.author.fresh_id(), number, self.settings.level)
    }

    pub fn cups(&self) -> &SavedCups {
        &self.data.cups
    }

    /// The best run under `key`.
    pub fn record(&self, key: &RecordKey) -> Option<Rc<Record>> {
        let mut cache = self.record_cache.borrow_mut();
        let best = cache.entry(key.clone()).or_insert_with(|| {
            let stored = self.store.load_record(key).unwrap_or_default().map(Rc::new);
            let unstored = self.data.records.get(key).cloned();
            stored.into_iter().chain(unstored).reduce(Record::better)
        });
        best.clone()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut StoredSettings)) -> Saved {
        let saved = self.store.update(&mut self.data.settings, change);
        self.read_settings();
        saved
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) -> Saved {
        self.store.update(&mut self.data.progress, change)
    }

    pub fn keep_cup(&mut self, run: &CupRun, now: Timestamp) -> Saved {
        self.store.update(&mut self.data.cups, |cups| cups.keep(run, now))
    }

    /// Keeps `run` if it is the best under `key`.
    pub fn offer_run(&mut self, key: &RecordKey, run: &RunResult) -> Saved {
        let daily = self.data.offer_run(key, run).daily;
        self.record_cache.get_mut().remove(key);
        if let Some(day) = daily {
            housekeeping::make_room_for(self, day, &run.course);
        }
        self.store_record(key)
    }

    /// Forgets the records on a track that no longer exists.
    pub fn forget_record(&mut self, track: &Track) {
        for (_, _, key) in RecordKey::on_track(track, Rules::PRESENT).in_every_drone_and_speed() {
            self.data.records.remove(&key);
            self.record_cache.get_mut().remove(&key);
            // One that cannot be removed only takes up room.
            let _ = self.store.remove_record(&key);
        }
    }

    pub fn challenge(&self) -> Option<&RunResult> {
        self.challenge.as_ref()
    }

    /// It is only a reminder of a link that the player has elsewhere, so nothing is said if it cannot be stored.
    pub fn keep_challenge(&mut self, shared: RunResult) {
        let _ = self.store.write(CHALLENGE_ENTRY, &shared);
        self.challenge = Some(shared);
    }

    /// Forgets the challenge that is kept, if it is `flown`.
    pub fn forget_challenge(&mut self, flown: &RunResult) {
        if self.challenge.take_if(|kept| kept == flown).is_some() {
            let _ = self.store.remove(CHALLENGE_ENTRY);
        }
    }

    pub fn party(&self) -> Option<&SavedParty> {
        self.party.as_ref()
    }

    /// It takes the place of any other.
    pub fn keep_party(&mut self, saved: SavedParty) -> Saved {
        self.store.write(MATCH_ENTRY, self.party.insert(saved))
    }

    /// Forgets the match that is kept, if it has this `seed`.
    pub fn forget_party(&mut self, seed: u64) -> Saved {
        match self.party.take_if(|saved| saved.party.seed == seed) {
            Some(_) => self.store.remove(MATCH_ENTRY),
            None => Ok(()),
        }
    }

    /// Takes in all that is better or later in `other`.
    pub fn import(&mut self, other: &SaveData) -> Saved {
        self.data.merge(other);
        self.refresh_library();
        self.sync()
    }

    /// Everything, from the store and from memory.
    pub fn export(&self) -> SaveData {
        let mut all = self.store.load_all();
        all.merge(&self.data);
        all
    }

    /// A [`Self::sync`] that tells of no failure, since whatever could not be stored has been reported already.
    pub fn catch_up(&mut self) {
        let _ = self.sync();
    }

    /// Catches up with what other tabs have stored, and stores whatever could not be stored before.
    pub fn sync(&mut self) -> Saved {
        self.record_cache.get_mut().clear();
        let settings = self.change_settings(|_| ());
        let progress = self.change_progress(|_| ());
        let cups = self.store.update(&mut self.data.cups, |_| ());
        let form = self.store.update(&mut self.data.form, |_| ());
        let player = self.store.update(&mut self.data.player, |_| ());
        let purse = self.store.update(&mut self.data.purse, |_| ());
        // A tab with the release of format 2 keeps its dailies in the progress.
        let earlier_dailies = DailyLog::from_format_2(&self.data.progress);
        let dailies = self.change_dailies(|log| log.merge(&earlier_dailies));
        settings.and(progress).and(cups).and(form).and(player).and(purse).and(dailies)?;
        while let Some(key) = self.data.records.keys().next().cloned() {
            self.store_record(&key)?;
        }
        self.data.tracks.clear();
        self.store_tracks()?;
        while let Some(key) = self.data.friends.keys().next().cloned() {
            self.store_friends(&key)?;
        }
        Ok(())
    }

    pub fn usage(&mut self, today: Day) -> Usage {
        housekeeping::usage(self, today)
    }

    /// Deletes the ghosts of the dailies before `today`. Their results stay.
    pub fn delete_old_ghosts(&mut self, today: Day) -> Saved {
        housekeeping::delete_old_ghosts(self, today)
    }

    /// Something that the player should be told about their save, once.
    pub fn take_news(&mut self) -> Option<String> {
        self.store.take_news()
    }

    /// Moves a record from memory into the store.
    fn store_record(&mut self, key: &RecordKey) -> Saved {
        if let Some(record) = self.data.records.get(key) {
            self.store.offer_record(record, self.data.track_of(record))?;
            self.data.records.remove(key);
        }
        Ok(())
    }
}
