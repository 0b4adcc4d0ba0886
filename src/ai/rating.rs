//! Skill as a number.

use super::Skill;
use crate::math::ramp;

/// The share of the ace's pace that a pilot or a player keeps up over a race.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Rating(f32);

impl Rating {
    pub const ACE: Self = Self(1.0);
    /// The scale goes on below Easy, for a player who has only just begun.
    const LEAST: f32 = 0.35;

    pub fn new(share: f32) -> Self {
        Self(share.clamp(Self::LEAST, 1.0))
    }

    /// Where a fixed level stands on the scale.
    pub fn of(skill: Skill) -> Self {
        Self(match skill {
            Skill::Easy => 0.56,
            Skill::Rookie => 0.62,
            Skill::Pro => 0.82,
            Skill::Ace => 1.0,
        })
    }

    pub fn share(self) -> f32 {
        self.0
    }

    /// Itself, `factor` times as quick.
    pub fn times(self, factor: f32) -> Self {
        Self::new(self.0 * factor)
    }

    /// How fallible such a pilot is: 0 for an ace, and 1 at Easy and below.
    pub fn fallibility(self) -> f32 {
        ramp(self.0, 1.0, Self::of(Skill::Easy).0)
    }

    /// The fixed level that is nearest to it.
    pub fn nearest_skill(self) -> Skill {
        let apart = |skill: &Skill| (Self::of(*skill).0 - self.0).abs();
        Skill::ALL.into_iter().min_by(|one, other| apart(one).total_cmp(&apart(other))).unwrap_or(Skill::Ace)
    }
}
