//! What a player can set.

use super::Save;
use crate::input::assist::Assist;
use crate::input::drone::Handling;
use crate::input::keymap::{Keycap, Keymap, BINDINGS};

/// A setting: a choice among a few options, of which a switch has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Whether the phone vibrates.
    Haptics,
    /// Whether a player's best run flies beside them.
    Ghost,
    /// Whether races show what the pilots see.
    PilotView,
    /// Whether the camera is in the drone's nose.
    FirstPerson,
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
    /// The shipped track that was last picked.
    Track,
    /// Whether the dragon breathes by itself.
    AutoFire,
    /// Which dragon is flown.
    Dragon,
    /// Whether all sound is off.
    Mute,
    /// How loud the music is.
    Music,
    /// How loud all else is.
    Effects,
    /// Whether shake, roll and flashes are left out, or the system decides.
    Motion,
    /// How fine the picture is, or whether the frame rate decides.
    Quality,
}

/// All that there is to know about a setting.
pub struct About {
    /// Its name in saves, and the id of its button. These never change, and nor does the order of its options.
    pub key: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// The names of its options.
    pub options: &'static [&'static str],
    /// The index of the one that a new player has.
    pub usual: usize,
}

/// The options of a switch.
pub const SWITCH: &[&str] = &["Off", "On"];
/// The options of a volume.
pub const VOLUME: &[&str] = &["Off", "Faint", "Quiet", "Medium", "Loud"];
const COUNTS: &[&str] = &["1", "2", "3", "4", "5", "6", "7", "8"];

impl Setting {
    /// Its names and options.
    pub fn about(self) -> About {
        let (key, label, options, usual): (_, _, &[&str], _) = match self {
            Self::Haptics => ("haptics", "Vibration", SWITCH, 1),
            Self::Ghost => ("ghost", "Your ghost", SWITCH, 1),
            Self::PilotView => ("pilot-view", "Pilot view", SWITCH, 0),
            Self::FirstPerson => ("first-person", "First person", SWITCH, 0),
            Self::Assist => ("assist", "Assist", &["Guided", "Free", "Manual"], 0),
            Self::Sensitivity => ("sensitivity", "Sensitivity", &["Low", "Medium", "High"], 1),
            Self::Invert => ("invert", "Invert climb", SWITCH, 0),
            Self::LeftHanded => ("left-handed", "Left-handed", SWITCH, 0),
            Self::TimeTrial => ("mode", "Mode", &["Race", "Time trial"], 0),
            Self::Level => ("level", "Level", &["Easy", "Rookie", "Pro", "Ace"], 0),
            Self::Rivals => ("rivals", "Rivals", &COUNTS[..7], 1),
            Self::Laps => ("laps", "Laps", &COUNTS[..5], 2),
            Self::Track => ("track", "Track", COUNTS, 0),
            Self::AutoFire => ("auto-fire", "Auto-fire", SWITCH, 1),
            Self::Dragon => ("dragon", "Dragon", &["Ember", "Moss", "Frost", "Dusk", "Gilt"], 0),
            Self::Mute => ("mute", "Mute", SWITCH, 0),
            Self::Music => ("music", "Music", VOLUME, 3),
            Self::Effects => ("effects", "Effects", VOLUME, 4),
            Self::Motion => ("motion", "Reduce motion", &["As the system does", "On", "Off"], 0),
            Self::Quality => ("quality", "Quality", &["Automatic", "High", "Medium", "Low", "Lowest"], 0),
        };
        About { key, label, options, usual }
    }
}

impl Save {
    /// The player's keys.
    pub fn keymap(&self) -> Keymap {
        let stored =
            |name: &str| Some(Keycap(self.settings.get(name)?.1.try_into().ok()?)).filter(|cap| cap.is_bindable());
        Keymap(BINDINGS.map(|(_, name, _, usual)| stored(name).unwrap_or(usual)))
    }

    /// Changes them all together, so that no merge can give one key two jobs.
    pub fn set_keymap(&mut self, keymap: Keymap) {
        self.store(BINDINGS.iter().zip(keymap.0).map(|(binding, cap)| (binding.1, cap.0.into())));
    }

    /// The settings that bear on flying the drone.
    pub fn handling(&self) -> Handling {
        Handling {
            assist: Assist::ALL[self.get(Setting::Assist)],
            sensitivity: [0.75, 1.0, 1.4][self.get(Setting::Sensitivity)],
            inverted: self.is_on(Setting::Invert),
            left_handed: self.is_on(Setting::LeftHanded),
        }
    }
}
