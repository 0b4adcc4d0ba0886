//! Medals for times, and trophies for cups.

use super::Track;

/// On a track that sets none: how many times the ace's time bronze, silver and gold are.
const USUAL_MARKS: [f32; 3] = [1.85, 1.55, 1.25];

/// From the least up. Saves store these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze = 1,
    Silver = 2,
    Gold = 3,
    /// For beating the ace's own time. There is no such trophy.
    Ace = 4,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Ace];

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
            Self::Ace => "Ace",
        }
    }
}

/// The milliseconds that earn each medal, from bronze up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTimes(pub [u32; 4]);

impl MedalTimes {
    /// For a track that the ace flies in `ace` milliseconds.
    pub fn new(track: &Track, ace: u32) -> Self {
        let usual = USUAL_MARKS.map(|times| (ace as f32 * times / 100.0).ceil() as u32 * 100);
        let [bronze, silver, gold] = track.medals.unwrap_or(usual);
        Self([bronze, silver, gold, ace.min(gold)])
    }

    pub fn iter(self) -> impl Iterator<Item = (Medal, u32)> {
        Medal::ALL.into_iter().zip(self.0)
    }

    /// The best medal that a race of this many milliseconds earns.
    pub fn earned(self, time: u32) -> Option<Medal> {
        self.iter().filter(|&(_, mark)| time <= mark).last().map(|(medal, _)| medal)
    }

    /// The first medal that such a race misses, or else the last, with the milliseconds that earn it.
    pub fn next(self, time: u32) -> (Medal, u32) {
        self.iter().find(|&(_, mark)| time > mark).unwrap_or((Medal::Ace, self.0[3]))
    }
}
