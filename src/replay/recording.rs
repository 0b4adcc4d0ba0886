//! A whole run, with all that is needed to play it again.

use super::tape::Tape;
use super::Ghost;
use crate::rules::dragon::RaidSetup;
use crate::rules::drone::MAX_SEATS;
use crate::rules::Rules;
use crate::session::{RaceOutcome, RaceSetup, RaidOutcome};

/// How a run was set up, and the result that it claims.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordedRun {
    Race(RaceSetup, RaceOutcome),
    Raid(RaidSetup, RaidOutcome),
}

/// A replay.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// The version of the rules that it was flown under. This version of the game may not have them.
    pub rules: u32,
    pub run: RecordedRun,
    pub ticks: u32,
    /// Each seat's controls.
    pub(super) tapes: Vec<Tape>,
    /// Each seat's poses.
    pub ghosts: Vec<Ghost>,
    /// The checksum every so many ticks, to tell where a replay parts from its recording.
    pub(super) checks: Vec<u64>,
}

impl Recording {
    /// Whether this version gives the same run from its controls.
    pub fn can_be_flown(&self) -> bool {
        Rules::numbered(self.rules).version == self.rules
    }

    /// Refuses one that the game could not have made.
    pub fn validate(&self) -> Result<(), String> {
        let (seats, results, empty_places) = match &self.run {
            RecordedRun::Race(setup, outcome) => {
                setup.spec.check().map_err(|fault| fault.to_string())?;
                (setup.seats.len(), outcome.results.len(), setup.empty_places)
            }
            RecordedRun::Raid(setup, _) => {
                setup.check()?;
                (1, 1, 0)
            }
        };
        let counts_agree = [results, self.tapes.len(), self.ghosts.len()] == [seats; 3];
        let fits_grid = (1..=MAX_SEATS.saturating_sub(empty_places)).contains(&seats);
        if counts_agree && fits_grid && self.tapes.iter().all(|tape| tape.holds(self.ticks)) {
            Ok(())
        } else {
            Err("its seats and their controls do not match".to_owned())
        }
    }
}
