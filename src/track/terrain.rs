//! Which country a raid is over.

use super::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub seed: u64,
    /// The version of the generator that grows it from the seed.
    pub generator: u32,
}

impl Terrain {
    /// The versions of the generator. Records and links name them, so one that is released is never changed.
    pub const FIRST: u32 = 1;
    pub const NEWEST: u32 = 3;

    /// The country that `seed` grows under the newest generator, which the game is played over.
    pub fn new(seed: u64) -> Self {
        Self { seed, generator: Self::NEWEST }
    }

    /// This seed's country under each generator before its own, the latest first.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        (Self::FIRST..self.generator).rev().map(move |generator| Self { generator, ..self })
    }

    /// Whether it is built of designed encounters.
    pub fn is_designed(&self) -> bool {
        self.generator > Self::FIRST
    }

    /// The country of a day's raid, which is the same for everyone.
    pub fn daily(day: Day) -> Self {
        Self::new(day.0.into())
    }

    /// Refuses a country that this version cannot grow.
    pub fn check(&self) -> Result<(), String> {
        match self.generator {
            Self::FIRST..=Self::NEWEST => Ok(()),
            _ => Err("its country needs a newer version of Updraft".to_owned()),
        }
    }
}
