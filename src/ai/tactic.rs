//! The ways in which an ace can vary its attack on one leg, so as to meet what swings at another moment.

use super::tracker::Intent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tactic {
    /// The share of its pace that it keeps on its line, and whether it may boost there.
    pace: f32,
    boosts: bool,
    pub(super) when_held_up: HeldUp,
    /// Seeds the guesses of its run-ups.
    pub(super) guesses: u64,
}

/// What a pilot does when something that swings is in its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeldUp {
    /// Slows a little, or else takes a run-up.
    AsUsual,
    /// Keeps to its line, until that has got it nowhere for a while.
    Waits,
    /// Takes a run-up whether it is held up or not.
    RunsUp,
}

impl Tactic {
    pub const USUAL: Self = Self { pace: 1.0, boosts: true, when_held_up: HeldUp::AsUsual, guesses: 0 };

    /// Those that are tried, with the usual one first.
    pub const ALL: [Self; 10] = [
        Self::USUAL,
        Self::new(1.0, true, HeldUp::Waits, 1),
        Self::new(1.0, false, HeldUp::AsUsual, 2),
        Self::new(0.9, false, HeldUp::Waits, 3),
        Self::new(0.8, false, HeldUp::Waits, 4),
        Self::new(0.68, false, HeldUp::Waits, 5),
        Self::new(0.85, false, HeldUp::AsUsual, 6),
        Self::new(1.0, true, HeldUp::AsUsual, 7),
        Self::new(1.0, true, HeldUp::RunsUp, 8),
        Self::new(1.0, true, HeldUp::AsUsual, 9),
    ];

    /// What is left of `intent` under it.
    pub(super) fn temper(&self, intent: Intent) -> Intent {
        let slowed = Intent { pace: intent.pace * self.pace, ..intent };
        if self.boosts {
            slowed
        } else {
            Intent { boost: false, surge: 1.0, corners_on_boost: false, slide: false, ..slowed }
        }
    }

    const fn new(pace: f32, boosts: bool, when_held_up: HeldUp, guesses: u64) -> Self {
        Self { pace, boosts, when_held_up, guesses }
    }
}
