//! A whole run, with all that is needed to play it again.

use super::tape::Tape;
use super::Ghost;
use crate::physics::breed::Breed;
use crate::physics::craft::{Boost, Craft};
use crate::physics::drone::DroneSpec;
use crate::rules::dragon::Raid;
use crate::rules::drone::MAX_SEATS;
use crate::rules::{FIRST_RULES, RULES};
use crate::session::{Entrant, RaceOutcome, RaceSession, RaceSetup, RaidOutcome, Seat};
use crate::track::{Terrain, Track};

/// How a run was set up, and what it came to.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "its cases are released, and few are ever held")]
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
#[derive(Clone, Debug, PartialEq)]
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
    /// The places at the front of a race's grid that were left empty.
    pub empty_places: usize,
    /// The boost of a race's drone.
    pub boost: Option<Boost>,
    /// The number of a raid's kind of dragon.
    pub breed: usize,
}

impl Recording {
    /// Whether the present rules give the same run from its controls.
    pub fn can_be_flown(&self) -> bool {
        (FIRST_RULES..=RULES).contains(&self.rules)
    }

    /// Its race at the start of the countdown, if it is of one.
    pub fn race_start(&self) -> Option<RaceSession> {
        let Run::Race { track, spec, seats, seed, .. } = &self.run else { return None };
        Some(RaceSession::set_up(RaceSetup {
            track: track.clone(),
            craft: Craft { spec: *spec, boost: self.boost },
            entrants: seats.iter().copied().map(Entrant::Plain).collect(),
            seed: *seed,
            empty_places: self.empty_places,
            first_rival: 0,
        }))
    }

    /// Its raid at the start, if it is of one. Under the first rules the open sky was flown with the first stroke.
    pub fn raid_start(&self) -> Option<Raid> {
        let &Run::Raid { terrain, classic, .. } = &self.run else { return None };
        let raid = Raid::over(terrain, classic).flown_by(&Breed::all()[self.breed]);
        Some(if self.rules <= FIRST_RULES { raid.with_first_stroke() } else { raid })
    }

    /// Refuses one that the game could not have made.
    pub fn validate(&self) -> Result<(), String> {
        let (seats, results) = match &self.run {
            Run::Race { spec, seats, outcome, .. } => {
                Craft { spec: *spec, boost: self.boost }.check().map_err(|fault| fault.to_string())?;
                (seats.len(), outcome.results.len())
            }
            Run::Raid { terrain, .. } => {
                terrain.iter().try_for_each(Terrain::check)?;
                (1, 1)
            }
        };
        let counts_agree = [results, self.tapes.len(), self.ghosts.len()] == [seats; 3];
        if counts_agree
            && (1..=MAX_SEATS.saturating_sub(self.empty_places)).contains(&seats)
            && self.tapes.iter().all(|tape| tape.holds(self.ticks))
        {
            Ok(())
        } else {
            Err("its seats and their controls do not match".to_owned())
        }
    }
}
