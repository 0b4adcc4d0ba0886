//! Format 1 of saves, replays and challenges. **Released, and so frozen.**
//!
//! postcard writes no names: the order of the fields and of the variants is the format.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub struct Save {
    /// For each name: the number of the change that set it, and its value.
    pub settings: BTreeMap<String, (u32, u32)>,
    pub progress: BTreeMap<String, u32>,
    pub records: BTreeMap<String, Challenge>,
}

#[derive(Serialize, Deserialize)]
pub struct Challenge {
    pub course: Course,
    pub result: u32,
    pub assist: Option<Assist>,
    pub ghost: Ghost,
}

#[derive(Serialize, Deserialize)]
pub enum Course {
    Track(Track),
    Country(Terrain),
    Classic(Terrain),
}

#[derive(Serialize, Deserialize)]
pub struct Track {
    /// The text of its file.
    pub source: String,
    pub laps: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Terrain {
    pub seed: u64,
    pub generator: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Assist {
    Guided,
    Free,
    Manual,
}

#[derive(Serialize, Deserialize)]
pub struct Ghost {
    /// Ticks between samples.
    pub interval: u32,
    /// A column to each number of a sample: second differences in the first three, and differences in the rest.
    pub columns: [Vec<i32>; 6],
    pub splits: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Replay {
    pub rules: u32,
    pub run: Run,
    pub ticks: u32,
    /// For each seat, a column to each byte of its control.
    pub tapes: Vec<[Vec<u8>; 5]>,
    pub ghosts: Vec<Ghost>,
    pub checks: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
pub enum Run {
    Race { track: Track, drone: Drone, seats: Vec<Seat>, seed: u64, outcome: RaceOutcome },
    Raid { terrain: Option<Terrain>, classic: bool, outcome: RaidOutcome },
}

/// Its angles are in radians.
#[derive(Serialize, Deserialize)]
pub struct Drone {
    pub max_thrust: f32,
    pub max_tilt: f32,
    pub max_tilt_rate: f32,
    pub max_yaw_rate: f32,
    pub linear_drag: f32,
    pub quadratic_drag: f32,
    pub radius: f32,
}

#[derive(Serialize, Deserialize)]
pub enum Seat {
    Person,
    Rookie,
    Pro,
    Ace,
    Easy,
}

#[derive(Serialize, Deserialize)]
pub struct RaceOutcome {
    pub results: Vec<SeatOutcome>,
    pub checksum: String,
}

#[derive(Serialize, Deserialize)]
pub struct SeatOutcome {
    pub pilot: String,
    pub place: u32,
    pub finished: bool,
    pub laps: Vec<f64>,
    pub contacts: u32,
    pub respawns: u32,
}

#[derive(Serialize, Deserialize)]
pub struct RaidOutcome {
    pub score: u32,
    pub distance: f64,
    pub seconds: f64,
    pub alive: bool,
    pub gravity: f32,
    pub checksum: String,
}
