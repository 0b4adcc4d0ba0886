//! Keeps a profile in storage as small entries, whatever state those are found in.
//!
//! Each write first reads its entry and merges with it, so two tabs keep each other's changes. What is being replaced
//! always has a second copy, so a write that is cut short loses no more than itself.

use super::entry::{Document, Entry, NotSaved, Saved};
use super::friend_table::{FriendTable, PlayerName};
use super::library_track::Family;
use super::records::{hash_text, CourseRef, Record, RecordKey};
use super::{DailyLog, Form, LibraryId, LibraryTrack, Progress, SaveData, SavedCups, Storage, StoredSettings};
use crate::format::envelope::{Cause, Fault, CRC, MAX_TEXT};
use crate::text::tr;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const RECORD_PREFIX: &str = "record-";
const TRACK_PREFIX: &str = "track-";
const LIBRARY_PREFIX: &str = "library-";
const FRIENDS_PREFIX: &str = "friends-";
/// Holds the track that is being replaced in the library, as it is to be.
const LIBRARY_BACKUP: &str = "backup-library";
/// Dailies are too many to keep twice, so they share one backup: the latest to replace another.
const DAILY_BACKUP: &str = "backup-daily";

#[derive(Debug)]
pub struct SaveStore {
    storage: Box<dyn Storage>,
    /// Whether a newer version has been here, in which case nothing is written.
    is_locked: Cell<bool>,
    news: RefCell<Option<String>>,
}

impl SaveStore {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, is_locked: Cell::new(false), news: RefCell::default() }
    }

    /// Merges what is stored into `mine`, makes `change`, and stores the result if it differs.
    pub fn update<T: Document>(&self, mine: &mut T, change: impl FnOnce(&mut T)) -> Saved {
        let [main, backup] = T::NAMES.map(|name| self.load_or_lock::<T>(name).map(Option::unwrap_or_default));
        for copy in [&main, &backup].into_iter().flatten() {
            mine.merge(copy);
        }
        change(mine);
        let (main, backup) = (main?, backup?);
        if main != *mine {
            self.write(T::NAMES[0], mine)?;
        }
        if backup != *mine {
            // The change is safe without this, and the next one tries again.
            let _ = self.write(T::NAMES[1], mine);
        }
        Ok(())
    }

    pub fn load_record(&self, key: &RecordKey) -> Result<Option<Record>, NotSaved> {
        Ok(self.load_record_named(&record_name(key))?.filter(|record| record.key == *key))
    }

    /// Stores `record`, with the text of its track, unless a better one is stored.
    pub fn offer_record(&self, record: &Record, track: Option<&Rc<str>>) -> Saved {
        let stored = self.load_record(&record.key)?;
        if stored.as_ref().is_some_and(|stored| !record.outranks(stored)) {
            return Ok(());
        }
        if let Some(track) = track {
            let name = track_name(hash_text(track));
            if self.load::<Rc<str>>(&name)?.is_none() {
                self.write(&name, track)?;
            }
        }
        if stored.is_none() && record.daily.is_some() {
            return self.write(&record_name(&record.key), record);
        }
        self.write_with_backup(record)
    }

    /// Stores a daily's record without its ghost, and so without any need of its track.
    pub fn drop_ghost(&self, record: &Record) -> Saved {
        self.write_with_backup(&record.without_ghost())?;
        match record.course {
            CourseRef::Track { text_hash, .. } => self.remove(&track_name(text_hash)),
            CourseRef::Country(_) | CourseRef::Classic(_) => Ok(()),
        }
    }

    /// Removes a record on a track, with the text of that track.
    pub fn remove_record(&self, key: &RecordKey) -> Saved {
        let Some(Record { course: CourseRef::Track { text_hash, .. }, .. }) = self.load_record(key)? else {
            return Ok(());
        };
        self.remove(&backup_name(&record_name(key)))?;
        self.remove(&record_name(key))?;
        self.remove(&track_name(text_hash))
    }

    /// Every version of a track that can be read.
    pub fn library(&self) -> impl Iterator<Item = Rc<LibraryTrack>> + '_ {
        let families = self.names(LIBRARY_PREFIX).filter_map(|name| self.load_family(&name).ok()?);
        families.flat_map(|family| family.versions().to_vec())
    }

    /// Merges `family` into the one that is stored under `id`, and returns the result.
    pub fn offer_family(&self, id: LibraryId, family: &Family) -> Result<Family, NotSaved> {
        let name = library_name(id);
        let stored = self.load_family(&name)?;
        let mut merged = stored.clone().unwrap_or_default();
        merged.merge(family);
        if stored.as_ref() != Some(&merged) {
            if stored.is_some() {
                // With no room for the backup, the storage's own promise to write all or nothing must do.
                let _ = self.write(LIBRARY_BACKUP, &merged);
            }
            self.write(&name, &merged)?;
        }
        Ok(merged)
    }

    pub fn load_friends(&self, key: &RecordKey) -> Result<FriendTable, NotSaved> {
        let stored = self.load::<FriendTable>(&friends_name(key))?.filter(|table| table.key == *key);
        Ok(stored.unwrap_or_else(|| FriendTable::empty(key.clone())))
    }

    /// Merges `table` into the one that is stored.
    pub fn offer_friends(&self, table: &FriendTable) -> Saved {
        let mut merged = self.load_friends(&table.key)?;
        merged.merge(&table.runs);
        self.write(&friends_name(&table.key), &merged)
    }

    pub fn remove_friends(&self, key: &RecordKey) -> Saved {
        self.remove(&friends_name(key))
    }

    /// Every record that can be read, one at a time.
    pub fn records(&self) -> impl Iterator<Item = Record> + '_ {
        self.names(RECORD_PREFIX).filter_map(|name| self.load_record_named(&name).ok()?)
    }

    /// All that can be read.
    pub fn load_all(&self) -> SaveData {
        let mut all = SaveData {
            settings: self.load_merged::<StoredSettings>(),
            progress: self.load_merged::<Progress>(),
            cups: self.load_merged::<SavedCups>(),
            form: self.load_merged::<Form>(),
            player: self.load_merged::<PlayerName>(),
            purse: self.load_merged(),
            dailies: self.load_merged(),
            ..SaveData::default()
        };
        all.dailies.merge(&DailyLog::from_format_2(&all.progress));
        for record in self.records() {
            all.offer(Rc::new(record));
        }
        for track in self.names(TRACK_PREFIX).filter_map(|name| self.load(&name).ok()?) {
            all.add_track(track);
        }
        for track in self.library() {
            all.add_to_library(track);
        }
        for table in self.names(FRIENDS_PREFIX).filter_map(|name| self.load(&name).ok()?) {
            all.add_friends(&table);
        }
        all
    }

    /// The bytes that all entries take, with their names.
    pub fn bytes_used(&self) -> usize {
        self.storage.list().unwrap_or_default().iter().map(|(name, size)| name.len() + size).sum()
    }

    /// What an entry holds. One that is damaged is set aside. After an error, it must not be written over.
    pub fn load<T: Entry>(&self, name: &str) -> Result<Option<T>, NotSaved> {
        let Some(text) = self.read(name)? else { return Ok(None) };
        match T::from_text(&text) {
            Ok(entry) => Ok(Some(entry)),
            Err(Fault { cause: Cause::Newer, .. }) => Err(NotSaved::newer()),
            Err(_) => self.set_aside(name, &text).map(|()| None),
        }
    }

    /// Loads an entry that all else depends on. If it is from a newer version, the whole store is left alone.
    pub fn load_or_lock<T: Entry>(&self, name: &str) -> Result<Option<T>, NotSaved> {
        self.load(name).inspect_err(|why| self.is_locked.set(self.is_locked.get() || *why == NotSaved::newer()))
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, NotSaved> {
        Ok(self.storage.read(name, MAX_TEXT)?)
    }

    /// Writes nothing that could not be read back.
    pub fn write(&self, name: &str, entry: &impl Entry) -> Saved {
        self.check_unlocked()?;
        let text = entry.to_text().map_err(|_| tr!("why.too-large").to_owned())?;
        Ok(self.storage.write(name, &text)?)
    }

    /// Keeps a copy of an entry that could be read only in part.
    pub fn copy_aside(&self, name: &str) -> Saved {
        self.check_unlocked()?;
        let text = self.read(name)?.unwrap_or_default();
        Ok(self.storage.write(&damaged_name(name, &text), &String::from_utf8_lossy(&text))?)
    }

    pub fn remove(&self, name: &str) -> Saved {
        self.check_unlocked()?;
        Ok(self.storage.remove(name)?)
    }

    /// Leaves word for the player.
    pub fn post(&self, news: String) {
        self.news.replace(Some(news));
    }

    pub fn take_news(&self) -> Option<String> {
        self.news.take()
    }

    fn write_with_backup(&self, record: &Record) -> Saved {
        let name = record_name(&record.key);
        let backup = if record.daily.is_some() { DAILY_BACKUP.to_owned() } else { backup_name(&name) };
        // With no room for the backup, the storage's own promise to write all or nothing must do.
        let _ = self.write(&backup, record);
        self.write(&name, record)
    }

    /// If the entry is damaged, its backup takes its place.
    fn load_record_named(&self, name: &str) -> Result<Option<Record>, NotSaved> {
        let Some(text) = self.read(name)? else { return Ok(None) };
        match Record::from_text(&text) {
            Ok(record) => return Ok(Some(record)),
            Err(Fault { cause: Cause::Newer, .. }) => return Err(NotSaved::newer()),
            Err(_) => {}
        }
        let is_set_aside = self.set_aside(name, &text).is_ok();
        let backups = [backup_name(name), DAILY_BACKUP.to_owned()].map(|backup| self.load::<Record>(&backup));
        let backup = backups.into_iter().flatten().flatten().find(|backup| record_name(&backup.key) == name);
        match &backup {
            // If there is no room, it is at least there for this visit.
            Some(backup) if is_set_aside => _ = self.write(name, backup),
            Some(_) => {}
            None => self.post(tr!("notice.record-damaged").to_owned()),
        }
        Ok(backup)
    }

    /// If the entry is damaged and was the last to be replaced, the backup takes its place.
    fn load_family(&self, name: &str) -> Result<Option<Family>, NotSaved> {
        let Some(text) = self.read(name)? else { return Ok(None) };
        if let Ok(family) = Family::from_text(&text) {
            return Ok(Some(family));
        }
        self.load::<Family>(name)?;
        let is_its_backup = |backup: &Family| backup.versions().iter().any(|held| library_name(held.family) == name);
        let backup = self.load::<Family>(LIBRARY_BACKUP)?.filter(is_its_backup);
        Ok(backup.inspect(|backup| _ = self.write(name, backup)))
    }

    fn set_aside(&self, name: &str, text: &[u8]) -> Saved {
        self.check_unlocked()?;
        self.post(tr!("notice.save-damaged").to_owned());
        Ok(self.storage.rename(name, &damaged_name(name, text))?)
    }

    fn load_merged<T: Document>(&self) -> T {
        let mut merged = T::default();
        for copy in T::NAMES.into_iter().filter_map(|name| self.load(name).ok()?) {
            merged.merge(&copy);
        }
        merged
    }

    pub fn names(&self, prefix: &'static str) -> impl Iterator<Item = String> {
        let listing = self.storage.list().unwrap_or_default();
        listing.into_iter().map(|(name, _)| name).filter(move |name| name.starts_with(prefix))
    }

    fn check_unlocked(&self) -> Saved {
        if self.is_locked.get() {
            return Err(NotSaved::newer());
        }
        Ok(())
    }
}

/// A key can come from an imported file, so only its hash goes into what may be a file's name.
fn record_name(key: &RecordKey) -> String {
    format!("{RECORD_PREFIX}{:016x}", hash_text(key.as_str()))
}

fn library_name(LibraryId(id): LibraryId) -> String {
    format!("{LIBRARY_PREFIX}{id:016x}")
}

fn friends_name(key: &RecordKey) -> String {
    format!("{FRIENDS_PREFIX}{:016x}", hash_text(key.as_str()))
}

fn backup_name(name: &str) -> String {
    format!("backup-{name}")
}

fn track_name(text_hash: u64) -> String {
    format!("{TRACK_PREFIX}{text_hash:016x}")
}

fn damaged_name(name: &str, text: &[u8]) -> String {
    format!("damaged-{name}-{:08x}", CRC.checksum(text))
}
