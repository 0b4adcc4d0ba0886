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
            Self::Track(track) => format!("dash/{}", track.fingerprint()),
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

    /// A raid's country as each generator before its own grows it, the latest first.
    pub fn earlier_countries(&self) -> Vec<Self> {
        match self {
            Self::Track(_) => Vec::new(),
            Self::Country(terrain) => terrain.earlier().map(Self::Country).collect(),
            Self::Classic(terrain) => terrain.earlier().map(Self::Classic).collect(),
        }
    }

    /// The generator of a raid's country, unless that is the newest.
    pub fn earlier_generator(&self) -> Option<u32> {
        let (Self::Country(terrain) | Self::Classic(terrain)) = self else { return None };
        Some(terrain.generator).filter(|&generator| generator < Terrain::NEWEST)
    }

    /// Whether the two are the same to fly.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Track(mine), Self::Track(theirs)) => mine.fingerprint() == theirs.fingerprint(),
            _ => self == other,
        }
    }
}
