//! Format 2 of saves, and of the entries that one is stored as. It is frozen from its first release on.

use super::v1::{Assist, Ghost, Terrain};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub struct Save {
    pub settings: Settings,
    pub progress: Progress,
    pub records: Vec<Record>,
    pub tracks: Vec<Track>,
}

/// For each name: when it was changed, in milliseconds since 1970, and its value.
pub type Settings = BTreeMap<String, (u64, u32)>;

pub type Progress = BTreeMap<String, u32>;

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
