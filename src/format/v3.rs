//! Format 3 of replays, which can hold a stage. It is not released yet, so it may still change.

use super::v2;
use serde::{Deserialize, Serialize};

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
    /// Whether the last drone of each lap is put out.
    pub eliminates: bool,
    /// The index of the character in the second seat.
    pub first_rival: u32,
}

/// A raid that begins with these encounters, and ends after them.
#[derive(Serialize, Deserialize)]
pub struct Stage {
    pub encounters: Vec<String>,
    pub guards: u32,
}

impl From<v2::Replay> for Replay {
    fn from(replay: v2::Replay) -> Self {
        Self { replay, race: None, stage: None }
    }
}
