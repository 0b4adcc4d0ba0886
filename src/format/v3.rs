//! Format 3 of replays, which can hold a stage, of saves, which merge without loss, of links to tracks of format 3,
//! and of a match under way.
//! It is not released yet, so it may still change.

use super::table::Table;
use super::{v1, v2};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub struct Replay {
    pub replay: v2::Replay,
    /// With this, a race is flown under the version of the rules that it states. Without it, a drone with boost means
    /// version 4, and one without means version 3.
    pub race: Option<Race>,
    pub stage: Option<Stage>,
}

#[derive(Serialize, Deserialize)]
pub struct Race {
    pub kind: RaceKind,
    /// The index of the character in the second seat.
    pub first_rival: u32,
    /// The seconds of the drone's small kick and of its big one, if it can slide.
    pub kicks: Option<[f32; 2]>,
    pub earnings: Earnings,
}

#[derive(Serialize, Deserialize)]
pub enum RaceKind {
    Plain,
    Elimination,
    /// The late starts are in tenths of a second, and the limit in seconds.
    Together {
        people: u8,
        late_starts: [u8; 4],
        time_limit: Option<u8>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Earnings {
    pub start: f32,
    pub middles: [f32; 5],
    pub skim: f32,
    pub wake: f32,
    pub near_miss: f32,
    pub bonus: f32,
    pub ration: Option<f32>,
}

/// What a packed track of format 3 has besides. The columns of its tables are listed in `track/file/link.rs`.
#[derive(Serialize, Deserialize)]
pub struct TrackExtras {
    pub bonus: Table,
    /// A row for each obstacle.
    pub moves: Table,
    pub dragon: Option<f32>,
}

#[derive(Serialize, Deserialize)]
pub struct PackedTrack {
    pub track: v2::PackedTrack,
    pub extras: TrackExtras,
}

/// A challenge on a packed track of format 3.
#[derive(Serialize, Deserialize)]
pub struct Challenge {
    pub challenge: v2::Challenge,
    pub extras: TrackExtras,
}

/// A raid that begins with these encounters, and ends after them.
#[derive(Serialize, Deserialize)]
pub struct Stage {
    pub encounters: Vec<String>,
    pub guards: u32,
    /// The ids of those that the dragon starts with.
    pub gifts: Vec<String>,
}

impl From<v2::Replay> for Replay {
    fn from(replay: v2::Replay) -> Self {
        Self { replay, race: None, stage: None }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    /// Its cups and its library are empty.
    pub save: v2::Save,
    pub cups: Vec<Cup>,
    pub library: Vec<TrackVersion>,
    pub purse: Purse,
    pub dailies: Dailies,
}

#[derive(Serialize, Deserialize)]
pub struct Cup {
    pub cup: v2::Cup,
    pub attempt: u64,
    pub closings: u32,
    pub is_given_up: bool,
}

#[derive(Serialize, Deserialize)]
pub struct TrackVersion {
    pub track: v2::LibraryTrack,
    pub family: u64,
    /// A version vector.
    pub lineage: BTreeMap<u64, u32>,
    pub shelf: Shelf,
}

#[derive(Serialize, Deserialize)]
pub enum Shelf {
    Library,
    Bin,
    Gone,
}

/// The coins of each visit, under its random id.
pub type Purse = BTreeMap<u64, u32>;

#[derive(Serialize, Deserialize)]
pub struct Dailies {
    /// The days since the one before, or since 1970, with the race's mark and the raid's: 0 for none, 1 for a try, 2 for
    /// a flight that counts, and 2 more than its level for a medal.
    pub days: Vec<(u32, [u8; 2])>,
    /// The lengths of streaks from format 2, under the last day of each.
    pub earlier_streaks: BTreeMap<u32, u32>,
}

/// A match between people on one device.
#[derive(Serialize, Deserialize)]
pub struct Match {
    pub guests: Vec<Guest>,
    pub sharing: Sharing,
    pub contest: Contest,
    pub laps: u32,
    pub has_pilots: bool,
    pub seed: u64,
    pub rounds: Vec<Round>,
    pub turns: Vec<Turn>,
    /// The query of the page that has it open, and the milliseconds since 1970 at which that stored it.
    pub open_at: Option<(String, u64)>,
}

#[derive(Serialize, Deserialize)]
pub struct Guest {
    pub colour: u32,
    pub assist: v1::Assist,
    pub controls: Controls,
}

#[derive(Serialize, Deserialize)]
pub enum Controls {
    Touch,
    LeftKeys,
    RightKeys,
    Pad { id: u32, model: u32 },
}

#[derive(Serialize, Deserialize)]
pub enum Sharing {
    SideBySide,
    FaceToFace,
    Turns,
}

#[derive(Serialize, Deserialize)]
pub enum Contest {
    DrawIt { track: Option<v1::Track>, additions: u32 },
    Track(v1::Track),
    Cup(u32),
    Raid,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    /// Each entrant from first to last, with the result of any who finished.
    pub finishes: Vec<(u32, Option<u32>)>,
    /// A guest for each time that their trap caught another.
    pub traps: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Turn {
    pub result: Option<u32>,
    pub legs_flown: f32,
    pub ghost: Option<v1::Ghost>,
    pub traps: Vec<u32>,
}
