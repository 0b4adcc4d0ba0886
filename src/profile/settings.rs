//! What a player has set, as the rest of the game reads it.

use super::{Setting, StoredSettings};
use crate::ai::Skill;
use crate::input::assist::Assist;
use crate::input::drone::Handling;
use crate::input::keymap::Keymap;
use crate::input::pad_axes::AxisMap;
use crate::text::Language;
use crate::track::TrackId;

/// How many times as quickly as usual a stick reaches full deflection, at each option.
const SENSITIVITIES: [f32; 3] = [0.75, 1.0, 1.4];
/// How many times as wide as usual a race's view is, at each option.
const VIEW_SCALES: [f32; 3] = [0.82, 1.0, 1.22];
/// The share of a gamepad's axis that counts as rest, at each option.
const DEAD_ZONES: [f32; 4] = [0.05, 0.15, 0.25, 0.35];

/// [`Setting`] says what each means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub handling: Handling,
    pub keymap: Keymap,
    pub dead_zone: f32,
    pub pad_axes: AxisMap,
    pub auto_fire: bool,
    pub auto_glide: bool,
    pub speed: Speed,
    pub haptics: bool,

    /// The shipped track that was last picked.
    pub track: TrackId,
    pub time_trial: bool,
    pub level: Level,
    pub rivals: usize,
    pub laps: u32,

    pub ghost: bool,
    pub racing_line: bool,
    pub pilot_view: bool,
    pub first_person: bool,
    pub view_scale: f32,
    pub motion: Motion,
    /// With none, the frame rate decides.
    pub quality: Option<Quality>,

    /// None follows the system.
    pub language: Option<Language>,

    pub mute: bool,
    pub music: Volume,
    pub effects: Volume,
}

impl From<&StoredSettings> for Settings {
    fn from(stored: &StoredSettings) -> Self {
        Self::read(stored, |setting| stored.option(&setting.about()))
    }
}

impl Settings {
    /// `option` gives the index that each setting is at.
    pub(super) fn read(stored: &StoredSettings, option: impl Fn(Setting) -> usize) -> Self {
        let is_on = |setting| option(setting) != 0;
        Self {
            handling: Handling {
                assist: Assist::ALL[option(Setting::Assist)],
                sensitivity: SENSITIVITIES[option(Setting::Sensitivity)],
                inverted: is_on(Setting::Invert),
                left_handed: is_on(Setting::LeftHanded),
            },
            keymap: stored.keymap(),
            dead_zone: DEAD_ZONES[option(Setting::DeadZone)],
            pad_axes: stored.pad_axes(),
            auto_fire: is_on(Setting::AutoFire),
            auto_glide: is_on(Setting::AutoGlide),
            speed: Speed::ALL[option(Setting::Speed)],
            haptics: is_on(Setting::Haptics),
            track: stored.track(),
            time_trial: is_on(Setting::TimeTrial),
            level: Level::ALL[option(Setting::Level)],
            rivals: option(Setting::Rivals) + 1,
            laps: option(Setting::Laps) as u32 + 1,
            ghost: is_on(Setting::Ghost),
            racing_line: is_on(Setting::RacingLine),
            pilot_view: is_on(Setting::PilotView),
            first_person: is_on(Setting::FirstPerson),
            view_scale: VIEW_SCALES[option(Setting::View)],
            motion: Motion::ALL[option(Setting::Motion)],
            quality: option(Setting::Quality).checked_sub(1).map(|index| Quality::ALL[index]),
            language: Language::all().find(|language| language.number() + 1 == option(Setting::Language)),
            mute: is_on(Setting::Mute),
            music: Volume::ALL[option(Setting::Music)],
            effects: Volume::ALL[option(Setting::Effects)],
        }
    }
}

/// How fast the game runs, in percent. Every tick is the same at any speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(pub u8);

impl Speed {
    pub const FULL: Self = Self(100);
    pub const ALL: [Self; 3] = [Self::FULL, Self(85), Self(70)];

    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

/// How good the rivals are. Trophies are filed under these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy = 0,
    Rookie = 1,
    Pro = 2,
    Ace = 3,
    /// As good as the player has been lately.
    Matched = 4,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Rookie, Self::Pro, Self::Ace, Self::Matched];

    /// The rivals' skill, at a level that fixes it.
    pub fn skill(self) -> Option<Skill> {
        Skill::ALL.get(self as usize).copied()
    }

    pub fn name(self) -> &'static str {
        Setting::Level.option_name(self as usize)
    }
}

/// Whether there is shake, roll and flashing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    System,
    Reduced,
    Full,
}

impl Motion {
    const ALL: [Self; 3] = [Self::System, Self::Reduced, Self::Full];

    pub fn is_reduced(self, system_asks_for_less: bool) -> bool {
        match self {
            Self::System => system_asks_for_less,
            Self::Reduced => true,
            Self::Full => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volume {
    Off,
    Faint,
    Quiet,
    Medium,
    Loud,
}

impl Volume {
    const ALL: [Self; 5] = [Self::Off, Self::Faint, Self::Quiet, Self::Medium, Self::Loud];

    /// The steps are about 5 dB apart.
    pub fn gain(self) -> f32 {
        match self {
            Self::Off => 0.0,
            Self::Faint => 0.18,
            Self::Quiet => 0.32,
            Self::Medium => 0.56,
            Self::Loud => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the methods say what each means")]
pub enum Quality {
    High,
    Medium,
    Low,
    Lowest,
}

impl Quality {
    /// From the finest down.
    pub const ALL: [Self; 4] = [Self::High, Self::Medium, Self::Low, Self::Lowest];

    /// Its name in addresses and snapshots.
    pub fn name(self) -> &'static str {
        match self {
            Self::High => "high",
            Self::Medium => "medium",
            Self::Low => "low",
            Self::Lowest => "lowest",
        }
    }

    /// The most physical pixels to draw for a logical one. Phones cannot show the difference beyond 2.
    #[allow(dead_code, reason = "a desktop window cannot choose its pixels")]
    pub fn pixel_ratio(self) -> f32 {
        match self {
            Self::High => 2.0,
            Self::Medium => 1.5,
            Self::Low => 1.0,
            Self::Lowest => 0.7,
        }
    }

    /// Whether to draw what is only decoration, such as most of the dust and the nearer clouds.
    pub fn has_frills(self) -> bool {
        self <= Self::Medium
    }
}
