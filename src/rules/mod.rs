//! The two games as state machines: controls go in each tick, and events come out.

pub mod dragon;
pub mod drone;

use crate::physics::craft::Craft;

/// The version of the rules and the physics. Raise it with any change that makes the same controls give another run.
pub const RULES: u32 = 4;
/// The earliest version that these rules can still fly. Version 4 added boost and the dragon's quick stroke. A drone
/// without boost is as it was, and so is the first country.
pub const FIRST_RULES: u32 = 3;

/// The rules that a time was set under. Times are compared only within one era.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Era {
    /// The first drone, and the assists that went with it.
    First,
    /// Boost is earned.
    Boost,
}

impl Era {
    pub const PRESENT: Self = Self::Boost;

    pub fn of_rules(version: u32) -> Self {
        if version <= FIRST_RULES {
            Self::First
        } else {
            Self::Boost
        }
    }

    /// The version of the rules with which it began.
    pub fn rules(self) -> u32 {
        match self {
            Self::First => FIRST_RULES,
            Self::Boost => 4,
        }
    }

    /// What its races are flown with.
    pub fn craft(self) -> Craft {
        match self {
            Self::First => Craft::first(),
            Self::Boost => Craft::standard(),
        }
    }
}
