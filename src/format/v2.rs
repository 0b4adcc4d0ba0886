//! Format 2 of saves and their entries, of links and of replays. **Released, and so frozen.**

use super::table::Table;
use super::v1::{self, Assist, Ghost, Terrain};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub settings: Settings,
    pub progress: Progress,
    pub cups: Vec<Cup>,
    pub records: Vec<Record>,
    pub tracks: Vec<Track>,
    pub form: Vec<Outing>,
    pub player: Player,
    pub library: Vec<LibraryTrack>,
    pub friends: Vec<Friends>,
}

/// When the player gave their name, in milliseconds since 1970, and that name.
pub type Player = (u64, String);

#[derive(Serialize, Deserialize)]
pub struct LibraryTrack {
    pub id: u64,
    /// Milliseconds since 1970.
    pub changed: u64,
    pub is_own: bool,
    pub name: String,
    pub text: Track,
    /// Unless it cannot be raced.
    pub fingerprint: Option<u64>,
    /// Milliseconds.
    pub ace: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Friends {
    pub key: String,
    pub runs: Vec<FriendRun>,
}

#[derive(Serialize, Deserialize)]
pub struct FriendRun {
    pub name: String,
    pub result: u32,
    pub assist: Option<Assist>,
    pub rules: u32,
    pub ghost: Ghost,
}

/// A track's file. The columns of its tables are listed in `track/file/link.rs`.
#[derive(Serialize, Deserialize)]
pub struct PackedTrack {
    pub format: u32,
    pub name: String,
    pub laps: Option<u32>,
    pub open: Option<bool>,
    pub theme: Option<u8>,
    pub time: Option<u8>,
    pub verge: Option<f32>,
    pub medals: Option<[f32; 3]>,
    pub waypoints: Table,
    pub obstacles: Table,
    pub hills: Table,
    pub winds: Table,
}

/// For each name: when it was changed, in milliseconds since 1970, and its value.
pub type Settings = BTreeMap<String, (u64, u32)>;

pub type Progress = BTreeMap<String, u32>;

#[derive(Serialize, Deserialize)]
pub struct Cup {
    /// Milliseconds since 1970.
    pub changed: u64,
    pub number: u32,
    pub level: u32,
    pub retries: u32,
    /// The races that have been scored.
    pub round: u32,
    /// Each seat with its points, from the leader down.
    pub standings: Vec<(u32, u32)>,
}

/// One of the player's latest races.
#[derive(Serialize, Deserialize)]
pub struct Outing {
    /// Milliseconds since 1970.
    pub finished: u64,
    /// The track's fingerprint.
    pub track: u64,
    pub assist: Assist,
    /// In ten thousandths of the ace's pace.
    pub rating: u32,
}

/// The text of a track's file.
pub type Track = String;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub key: String,
    pub course: Course,
    pub result: u32,
    pub assist: Option<Assist>,
    pub rules: u32,
    /// Days since 1970, if the course was a daily one.
    pub daily: Option<u32>,
    pub keeps_ghost: bool,
    pub ghost: Option<Ghost>,
}

#[derive(Serialize, Deserialize)]
pub enum Course {
    Track { text_hash: u64, laps: u32 },
    Country(Terrain),
    Classic(Terrain),
}

#[derive(Serialize, Deserialize)]
pub struct Challenge {
    pub course: SharedCourse,
    pub result: u32,
    pub assist: Option<Assist>,
    pub ghost: Ghost,
    /// The result of the challenge that it answers.
    pub reply_to: Option<u32>,
    /// The version of the rules that it is to be raced under.
    pub rules: u32,
    /// What its pilot calls themselves, or nothing.
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub enum SharedCourse {
    Whole(v1::Course),
    /// A track that every copy of the game has, by its number.
    Shipped {
        number: u32,
        laps: u32,
    },
    /// A day's track as the first generator grows it, by its days since 1970.
    Daily {
        day: u32,
        laps: u32,
    },
    Packed {
        track: Box<PackedTrack>,
        laps: u32,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Replay {
    pub replay: v1::Replay,
    /// The places at the front of the grid that were left empty.
    pub empty_places: u32,
    pub boost: Option<Boost>,
    /// The number of a raid's kind of dragon.
    pub breed: u32,
}

impl From<v1::Replay> for Replay {
    fn from(replay: v1::Replay) -> Self {
        Self { replay, empty_places: 0, boost: None, breed: 0 }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Boost {
    pub thrust: f32,
    pub seconds: f32,
}
