//! Who flies a drone.

use crate::ai::characters::CHARACTERS;
use crate::ai::{Pilot, Rating, Skill};
use crate::math::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    /// The local player of this index.
    Person(usize),
    Pilot(Skill),
    /// The seat's own character, flying to this rating.
    Rated(Rating),
}

impl Seat {
    pub const EASY: Self = Self::Pilot(Skill::Easy);
    pub const ROOKIE: Self = Self::Pilot(Skill::Rookie);
    pub const PRO: Self = Self::Pilot(Skill::Pro);
    pub const ACE: Self = Self::Pilot(Skill::Ace);
    /// The three kinds of pilot.
    pub const PILOTS: [Self; 3] = [Self::ROOKIE, Self::PRO, Self::ACE];

    pub fn is_person(self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// Its pilot's skill, or the one nearest to its rating.
    pub fn skill(self) -> Option<Skill> {
        match self {
            Self::Person(_) => None,
            Self::Pilot(skill) => Some(skill),
            Self::Rated(rating) => Some(rating.nearest_skill()),
        }
    }

    /// Its name on the command line and in results.
    pub fn name(self) -> &'static str {
        match self.skill() {
            None => "person",
            Some(Skill::Easy) => "easy",
            Some(Skill::Rookie) => "rookie",
            Some(Skill::Pro) => "pro",
            Some(Skill::Ace) => "ace",
        }
    }

    /// The skill whose racing line must be planned for it. A person is coached by the ace's.
    pub(super) fn line_needed(self) -> Skill {
        match self {
            Self::Person(_) | Self::Rated(_) => Skill::Ace,
            Self::Pilot(skill) => skill,
        }
    }

    /// A person has a pilot too, which shows its plan in the pilot view and flies their lap of honour.
    pub(super) fn pilot(self, role: usize, rng: &mut Rng) -> Pilot {
        match self {
            Self::Person(_) => Pilot::new(Skill::Rookie, rng),
            Self::Pilot(skill) => Pilot::new(skill, rng),
            Self::Rated(rating) => Pilot::rated(rating, CHARACTERS[role.saturating_sub(1)], rng),
        }
    }
}
