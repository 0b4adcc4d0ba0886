//! What a run was flown over, held whole, so that it outlasts any change to the tracks that ship.

use super::Scoring;
use crate::track::{Terrain, Track};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Course {
    /// A race track, stored as the text of its file.
    Track(Rc<Track>),
    /// The dragon's country.
    Country(Terrain),
    /// The dragon's country, flown by the classic scheme.
    Classic(Terrain),
}

impl Course {
    /// What its record is filed under: a track's hash, or the version of the country's generator.
    ///
    /// The seed is left out, because every country counts toward one best score.
    pub fn key(&self) -> String {
        match self {
            Self::Track(track) => track.record_name(),
            Self::Country(terrain) => format!("dragon/{}", terrain.generator),
            Self::Classic(terrain) => format!("classic/{}", terrain.generator),
        }
    }

    pub fn scoring(&self) -> Scoring {
        match self {
            Self::Track(_) => Scoring::Time,
            Self::Country(_) | Self::Classic(_) => Scoring::Points,
        }
    }

    /// Refuses a country that this version cannot grow.
    pub fn check(&self) -> Result<(), String> {
        match self {
            Self::Track(_) => Ok(()),
            Self::Country(terrain) | Self::Classic(terrain) => terrain.check(),
        }
    }

    /// Itself, but with a raid's country grown by the first generator.
    pub fn over_first_country(&self) -> Self {
        match self {
            Self::Track(_) => self.clone(),
            Self::Country(terrain) => Self::Country(terrain.first()),
            Self::Classic(terrain) => Self::Classic(terrain.first()),
        }
    }

    pub fn is_first_country(&self) -> bool {
        matches!(self, Self::Country(terrain) | Self::Classic(terrain) if !terrain.is_designed())
    }

    /// Whether the two are the same to fly.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Track(mine), Self::Track(theirs)) => mine.fingerprint() == theirs.fingerprint(),
            _ => self == other,
        }
    }
}
