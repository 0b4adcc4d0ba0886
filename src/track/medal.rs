//! Medals for times, and trophies for cups.

use super::Track;

/// From the least up. Saves store these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze = 1,
    Silver = 2,
    Gold = 3,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The best medal that a stored number covers. 0 is none.
    pub fn from_level(level: u32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&medal| medal.level() <= level)
    }

    /// The medal for a place, counted from 1.
    pub fn for_place(place: usize) -> Option<Self> {
        match place {
            1 => Some(Self::Gold),
            2 => Some(Self::Silver),
            3 => Some(Self::Bronze),
            _ => None,
        }
    }

    pub fn level(self) -> u32 {
        self as u32
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        }
    }
}

impl Track {
    /// The medal that a race of this many milliseconds earns.
    pub(crate) fn medal_for(&self, time: u32) -> Option<Medal> {
        Medal::from_level(self.medal(time))
    }

    /// The first medal that such a race misses, and the milliseconds that would earn it.
    pub(crate) fn next_medal(&self, time: u32) -> Option<(Medal, u32)> {
        Medal::ALL.into_iter().zip(self.medals?).find(|&(_, mark)| time > mark)
    }
}
