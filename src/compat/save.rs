//! The save as it was released: one value, with settings by index and progress by name.

pub use super::storage::Storage;
pub use crate::profile::{SWITCH, VOLUME};

use super::parcel::{Fault, Parcel};
use super::storage::Indexed;
use crate::format::SAVE;
use crate::input::drone::Handling;
use crate::input::keymap::Keymap;
use crate::profile::{self, About, MemoryStorage, Opened, Profile, ProgressKey, Record, RecordKey, SaveData, Settings};
use crate::replay::{Challenge, Course};
use crate::time::Timestamp;
use serde::{de::Error, Deserialize, Deserializer, Serialize, Serializer};
use std::cell::OnceCell;
use std::collections::BTreeMap;

macro_rules! settings {
    ($($before:ident),*; Track; $($after:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting { $($before,)* Track, $($after,)* }

        /// Each with its present self. The track is no longer chosen by an index.
        const SETTINGS: &[(Setting, profile::Setting)] =
            &[$((Setting::$before, profile::Setting::$before),)* $((Setting::$after, profile::Setting::$after),)*];
    };
}

settings!(
    Haptics, Ghost, PilotView, FirstPerson, Assist, Sensitivity, Invert, LeftHanded,
    TimeTrial, Level, Rivals, Laps;
    Track;
    AutoFire, Dragon, Mute, Music, Effects, Motion, Quality
);

impl Setting {
    pub fn about(self) -> About {
        let track =
            About { key: "track", label: "Track", options: &["1", "2", "3", "4", "5", "6", "7", "8"], usual: 0 };
        self.present().map_or(track, profile::Setting::about)
    }

    pub(super) fn present(self) -> Option<profile::Setting> {
        SETTINGS.iter().find(|pair| pair.0 == self).map(|pair| pair.1)
    }

    pub(super) fn released(present: profile::Setting) -> Option<Self> {
        SETTINGS.iter().find(|pair| pair.1 == present).map(|pair| pair.0)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Save {
    data: SaveData,
    /// The records as whole runs, made when one is first asked for.
    runs: OnceCell<BTreeMap<String, Challenge>>,
}

impl Save {
    pub(super) fn holding(data: SaveData) -> Self {
        Self { data, runs: OnceCell::new() }
    }

    pub(super) fn to_profile(&self) -> Profile {
        Profile::new(self.data.clone(), Box::new(MemoryStorage::default()))
    }

    pub fn get(&self, setting: Setting) -> usize {
        self.data.settings.option(&setting.about())
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    pub fn set(&mut self, setting: Setting, option: usize) {
        self.data.settings.set_option(&setting.about(), option, Timestamp::default());
    }

    pub fn keymap(&self) -> Keymap {
        self.data.settings.keymap()
    }

    pub fn set_keymap(&mut self, keymap: Keymap) {
        self.data.settings.set_keymap(keymap, Timestamp::default());
    }

    pub fn handling(&self) -> Handling {
        Settings::from(&self.data.settings).handling
    }

    pub fn progress(&self, name: &str) -> u32 {
        self.data.progress.get_named(name)
    }

    pub fn reach(&mut self, name: &str, level: u32) {
        self.data.progress.raise_named(name, level);
    }

    pub fn open_missions(&self) -> Vec<usize> {
        (0..super::rules::missions::MISSIONS.len()).filter(|&number| !self.has_done(number)).take(3).collect()
    }

    pub fn complete_mission(&mut self, number: usize) {
        self.data.progress.mark_done(&ProgressKey::Mission(number as u32));
    }

    pub fn has_done(&self, number: usize) -> bool {
        self.data.progress.is_done(&ProgressKey::Mission(number as u32))
    }

    pub fn missions_done(&self) -> usize {
        crate::journey::Mission::count_retired(&self.data.progress)
    }

    pub fn dragons_unlocked(&self) -> usize {
        crate::journey::SKINS_BY_MISSIONS.iter().filter(|&&needed| needed <= self.missions_done()).count()
    }

    /// A track's record is found under its key of format 1 too, and that of the present rules comes first.
    pub fn record(&self, key: &str) -> Option<&Challenge> {
        let runs = self.runs.get_or_init(|| {
            let whole = |record: &Record| Some((record.key.as_str().to_owned(), self.data.run_of(record)?));
            self.data.records.values().filter_map(|record| whole(record)).collect()
        });
        let had_key = |run: &&Challenge| match &run.course {
            Course::Track(track) => track.record_name() == key || RecordKey::in_format_1(track).as_str() == key,
            Course::Country(_) | Course::Classic(_) => false,
        };
        runs.values().rfind(had_key).or_else(|| runs.get(key))
    }

    pub fn offer(&mut self, key: &str, run: &Challenge) {
        self.runs.take();
        let is_usual = key == run.course.key();
        let key = if is_usual { RecordKey::in_era(&run.course, run.ghost.era) } else { RecordKey::from_stored(key) };
        self.data.offer_run(&key, run);
    }

    pub fn merge(&mut self, other: &Self) {
        self.runs.take();
        self.data.merge(&other.data);
    }
}

impl PartialEq for Save {
    fn eq(&self, other: &Self) -> bool {
        let (mine, theirs) = (&self.data, &other.data);
        (&mine.settings, &mine.progress, &mine.cups, &mine.records)
            == (&theirs.settings, &theirs.progress, &theirs.cups, &theirs.records)
    }
}

impl Parcel for Save {
    const KIND: &'static str = SAVE.name;
    const FORMAT: u32 = *SAVE.versions.end();
    const LIMIT: usize = SAVE.limit;

    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    fn seal(&self) -> String {
        SAVE.seal_unchecked(Self::FORMAT, &self.data.to_wire())
    }

    fn open(text: &[u8]) -> Result<Self, Fault> {
        Opened::from_text(text).map(|opened| Self::holding(opened.data))
    }
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.seal().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::open(String::deserialize(deserializer)?.as_bytes()).map_err(D::Error::custom)
    }
}

#[derive(Debug)]
pub struct Vault {
    profile: Profile,
    save: Save,
    news: Option<String>,
}

impl Vault {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let profile = Profile::open(Indexed::boxed(storage));
        Self { save: Save::holding(profile.export()), profile, news: None }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Save)) {
        self.save = Save::holding(self.profile.export());
        change(&mut self.save);
        if let Err(not_saved) = self.profile.import(&self.save.data) {
            self.news = Some(not_saved.to_string());
        }
    }

    pub fn take_news(&mut self) -> Option<String> {
        let stored_news = self.profile.take_news();
        self.news.take().or(stored_news)
    }
}
