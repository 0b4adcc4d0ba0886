//! Settings as they are stored and as buttons go round them: a number under a name, with the time of its change.

use super::entry::Document;
use crate::input::keymap::{Binding, Keycap, Keymap, BINDINGS};
use crate::input::pad_axes::{AxisBinding, AxisMap, STICK_AXES};
use crate::text::{self, Language};
use crate::time::Timestamp;
use crate::track::TrackId;
use std::collections::BTreeMap;

/// The name of the shipped track that was last picked.
const TRACK: &str = "track";

/// A setting: a choice among a few options, of which a switch has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Haptics,
    /// Whether a player's best run flies beside them.
    Ghost,
    /// Whether races show what the pilots see.
    PilotView,
    /// Whether the camera is in the drone's nose.
    FirstPerson,
    /// How wide its view is.
    View,
    /// How much of the drone's flying is done for the player.
    Assist,
    /// How short a stick's throw is.
    Sensitivity,
    /// Whether pushing up dives.
    Invert,
    /// Whether the thumbs swap jobs.
    LeftHanded,
    /// Whether a track that is picked is flown alone, against the clock.
    TimeTrial,
    /// How good the rivals are.
    Level,
    /// How many there are, less one.
    Rivals,
    /// How many laps a quick race has, less one.
    Laps,
    /// Whether the dragon breathes by itself.
    AutoFire,
    /// Whether it glides while no finger is down.
    AutoGlide,
    /// How fast the game runs.
    Speed,
    /// The dragon's colours.
    Dragon,
    /// Whether all sound is off.
    Mute,
    Music,
    Effects,
    /// Whether shake, roll and flashes are left out, or the system decides.
    Motion,
    /// How fine the picture is, or whether the frame rate decides.
    Quality,
    /// How much of a gamepad's stick counts as rest.
    DeadZone,
    /// Whether the ace's line and its braking points are drawn in the air.
    RacingLine,
    /// What is chosen in the hangar: the drone and its paint, the kind of dragon, and the trail of both.
    Drone,
    Paint,
    Breed,
    Trail,
    /// The language, or whether the system decides.
    Language,
}

/// All that there is to know about a setting.
pub struct About {
    /// Its name in saves, and the id of its button. These never change, and nor does the order of its options.
    pub key: &'static str,
    /// What addresses and scripts call its options. Players read the chosen language's names.
    pub options: &'static [&'static str],
    /// The index of the one that a new player has.
    pub usual: usize,
}

pub const SWITCH: &[&str] = &["Off", "On"];
pub const VOLUME: &[&str] = &["Off", "Faint", "Quiet", "Medium", "Loud"];
const COUNTS: &[&str] = &["1", "2", "3", "4", "5", "6", "7"];

const LANGUAGES: [&str; text::CODES.len() + 1] = {
    let mut options = ["system"; text::CODES.len() + 1];
    options.split_at_mut(1).1.copy_from_slice(&text::CODES);
    options
};

impl Setting {
    pub fn about(self) -> About {
        let (key, options, usual): (_, &[&str], _) = match self {
            Self::Haptics => ("haptics", SWITCH, 1),
            Self::Ghost => ("ghost", SWITCH, 1),
            Self::PilotView => ("pilot-view", SWITCH, 0),
            Self::FirstPerson => ("first-person", SWITCH, 0),
            Self::View => ("view", &["Narrow", "Normal", "Wide"], 1),
            Self::Assist => ("assist", &["Guided", "Free", "Manual"], 0),
            Self::Sensitivity => ("sensitivity", &["Low", "Medium", "High"], 1),
            Self::Invert => ("invert", SWITCH, 0),
            Self::LeftHanded => ("left-handed", SWITCH, 0),
            Self::TimeTrial => ("mode", &["Race", "Time trial"], 0),
            Self::Level => ("level", &["Easy", "Rookie", "Pro", "Ace", "Matched"], 4),
            Self::Rivals => ("rivals", COUNTS, 1),
            Self::Laps => ("laps", &COUNTS[..5], 2),
            Self::AutoFire => ("auto-fire", SWITCH, 1),
            Self::AutoGlide => ("auto-glide", SWITCH, 0),
            Self::Speed => ("game-speed", &["100%", "85%", "70%"], 0),
            Self::Dragon => ("dragon", &["Ember", "Moss", "Frost", "Dusk", "Gilt"], 0),
            Self::Mute => ("mute", SWITCH, 0),
            Self::Music => ("music", VOLUME, 3),
            Self::Effects => ("effects", VOLUME, 4),
            Self::Motion => ("motion", &["As the system does", "On", "Off"], 0),
            Self::Quality => ("quality", &["Automatic", "High", "Medium", "Low", "Lowest"], 0),
            Self::DeadZone => ("dead-zone", &["5%", "15%", "25%", "35%"], 2),
            Self::RacingLine => ("racing-line", SWITCH, 0),
            Self::Drone => ("drone", &["Kestrel", "Dart", "Wren", "Bolt"], 0),
            Self::Paint => ("paint", &["Flame", "Lagoon", "Ruby", "Lime", "Gilt"], 0),
            Self::Breed => ("breed", &["Drake", "Swift", "Sailwing", "Ironback", "Furnace"], 0),
            Self::Trail => ("trail", &["Plain", "Sparks", "Frost", "Rainbow"], 0),
            Self::Language => ("language", &LANGUAGES, 0),
        };
        About { key, options, usual }
    }

    /// What players call it.
    pub fn label(self) -> &'static str {
        text::named("setting", self.about().key)
    }

    /// What players call the option of this index.
    pub fn option_name(self, option: usize) -> &'static str {
        let About { key, options, .. } = self.about();
        let group = match self {
            Self::Music | Self::Effects => "volume",
            _ if self.is_switch() => "switch",
            _ => key,
        };
        let name = text::find("option", &format!("{group}.{option}"));
        let language = Language::all().find(|language| self == Self::Language && language.number() + 1 == option);
        name.or(language.map(Language::name)).unwrap_or(options[option])
    }

    pub fn is_switch(self) -> bool {
        self.about().options == SWITCH
    }
}

/// The later change is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamped {
    pub changed: Timestamp,
    pub value: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredSettings(pub(super) BTreeMap<String, Stamped>);

impl StoredSettings {
    /// The index of the option that a setting is at. One that only a newer version has counts as the usual one.
    pub fn option(&self, about: &About) -> usize {
        let stored = self.value(about.key).map(|option| option as usize);
        stored.filter(|&option| option < about.options.len()).unwrap_or(about.usual)
    }

    pub fn set_option(&mut self, about: &About, option: usize, now: Timestamp) {
        self.set(&[(about.key, option as u32)], now);
    }

    pub fn track(&self) -> TrackId {
        self.value(TRACK).and_then(TrackId::from_number).unwrap_or(TrackId::FIRST)
    }

    pub fn set_track(&mut self, track: TrackId, now: Timestamp) {
        self.set(&[(TRACK, track.number())], now);
    }

    pub fn keymap(&self) -> Keymap {
        Keymap(BINDINGS.map(|Binding { name, usual, .. }| {
            let stored = self.value(name).and_then(|code| code.try_into().ok()).map(Keycap);
            stored.filter(|cap| cap.is_bindable()).unwrap_or(usual)
        }))
    }

    /// Changes all keys together, so that no merge can give one key two jobs.
    pub fn set_keymap(&mut self, keymap: Keymap, now: Timestamp) {
        let names = BINDINGS.map(|binding| binding.name);
        let values: Vec<(&str, u32)> = names.into_iter().zip(keymap.0.map(|cap| cap.0.into())).collect();
        self.set(&values, now);
    }

    /// Each is stored as 0 for none, or else as twice its axis counted from 1, and one more if it is reversed.
    pub fn pad_axes(&self) -> AxisMap {
        AxisMap(STICK_AXES.each_ref().map(|stick| match self.value(stick.key) {
            None => stick.usual,
            Some(0 | 1) => None,
            Some(code) => Some(AxisBinding { axis: code as usize / 2 - 1, is_reversed: code % 2 == 1 }),
        }))
    }

    pub fn set_pad_axes(&mut self, map: AxisMap, now: Timestamp) {
        let code = |binding: AxisBinding| 2 * (binding.axis as u32 + 1) + u32::from(binding.is_reversed);
        let keys = STICK_AXES.iter().map(|stick| stick.key);
        let values: Vec<(&str, u32)> = keys.zip(map.0.map(|binding| binding.map_or(0, code))).collect();
        self.set(&values, now);
    }

    fn value(&self, name: &str) -> Option<u32> {
        self.0.get(name).map(|stamped| stamped.value)
    }

    /// Sets values as one change. It counts as later than those it replaces, even if the clock says otherwise.
    fn set(&mut self, values: &[(&str, u32)], now: Timestamp) {
        let replaced = values.iter().filter_map(|(name, _)| self.0.get(*name));
        let changed = replaced.map(|old| old.changed.next()).fold(now, Timestamp::max);
        for &(name, value) in values {
            self.0.insert(name.to_owned(), Stamped { changed, value });
        }
    }
}

impl Document for StoredSettings {
    const NAMES: [&'static str; 2] = ["settings", "settings-backup"];

    fn merge(&mut self, other: &Self) {
        for (name, &theirs) in &other.0 {
            let mine = self.0.entry(name.clone()).or_insert(theirs);
            *mine = theirs.max(*mine);
        }
    }
}
