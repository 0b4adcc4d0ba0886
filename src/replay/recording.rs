//! A whole run, with all that is needed to play it again.

use super::tape::Tape;
use super::Ghost;
use crate::parcel::Parcel;
use crate::physics::drone::DroneSpec;
use crate::rules::drone::MAX_SEATS;
use crate::session::{RaceOutcome, RaidOutcome, Seat};
use crate::track::{Terrain, Track};
use serde::{Deserialize, Serialize};

/// How a run was set up, and what it came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Run {
    /// Drone Dash.
    Race {
        /// The course.
        track: Track,
        /// The drone.
        spec: DroneSpec,
        /// Who flew.
        seats: Vec<Seat>,
        /// What drew the grid.
        seed: u64,
        /// The result that it claims.
        outcome: RaceOutcome,
    },
    /// Dragon Attack.
    Raid {
        /// The country, or none for the open sky.
        terrain: Option<Terrain>,
        /// Whether it was flown by the classic scheme.
        classic: bool,
        /// The result that it claims.
        outcome: RaidOutcome,
    },
}

/// A replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// The version of the rules that it was flown under.
    pub rules: u32,
    /// Its setup and result.
    pub run: Run,
    /// Its length.
    pub ticks: u32,
    /// Each seat's controls.
    pub(super) tapes: Vec<Tape>,
    /// Each seat's poses.
    pub ghosts: Vec<Ghost>,
    /// The checksum every so many ticks, to tell where a replay parts from its recording.
    pub(super) checks: Vec<u64>,
}

impl Parcel for Recording {
    const KIND: &'static str = "replay";
    const FORMAT: u32 = 1;
    const LIMIT: usize = 32 << 20;

    fn check(&self) -> Result<(), String> {
        let seats = match &self.run {
            Run::Race { spec, seats, outcome, .. } => {
                spec.check().map_err(|fault| fault.to_string())?;
                Some(seats.len()).filter(|&count| count == outcome.results.len() && (1..=MAX_SEATS).contains(&count))
            }
            Run::Raid { terrain, .. } => terrain.as_ref().map_or(Ok(()), Terrain::check).map(|()| Some(1))?,
        };
        let agree = seats == Some(self.tapes.len()) && seats == Some(self.ghosts.len());
        if agree && self.tapes.iter().all(|tape| tape.holds(self.ticks)) {
            Ok(())
        } else {
            Err("its seats and their controls do not match".to_owned())
        }
    }
}
