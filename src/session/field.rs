//! The rivals' ratings, which are all settled before the start.

use super::Seat;
use crate::ai::Rating;
use crate::input::assist::Assist;
use crate::math::{lerp, ramp};

/// The share by which one rival is quicker than the next: round an ace, and round the most fallible, whose times vary
/// more.
const NARROW_STEP: f32 = 0.012;
const WIDE_STEP: f32 = 0.03;
/// The share by which the quickest rival is quicker than the player: the same two.
const NARROW_LEAD: f32 = 0.008;
const WIDE_LEAD: f32 = 0.016;
/// How many times as long the steps are round a player who has not raced the track, and at a fixed level.
const UNTRIED: f32 = 1.5;
const FIXED: f32 = 0.6;

/// What the player can be expected to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expectation {
    /// From races on this track.
    Known(Rating),
    /// From other tracks, or from their lesson.
    Guessed(Rating),
    Unknown(Assist),
}

/// Rivals round the player. One is a little quicker, and the rest are slower.
pub fn matched(expected: Expectation, rivals: usize, quickest: usize) -> Vec<Seat> {
    let (first, step) = match expected {
        Expectation::Known(rating) => (rating.times(1.0 + lead_at(rating)), step_at(rating)),
        Expectation::Guessed(rating) => (rating.times(1.0 + lead_at(rating)), UNTRIED * step_at(rating)),
        // They span all that a newcomer is likely to do, so that one of them is close.
        Expectation::Unknown(assist) => {
            let (least, most) = match assist {
                Assist::Guided => (0.565, 0.615),
                Assist::Free => (0.7, 0.82),
                Assist::Manual => (0.45, 0.6),
            };
            let first = if rivals == 1 { (least + most) / 2.0 } else { most };
            (Rating::new(first), (1.0 - least / most) / (rivals.max(2) - 1) as f32)
        }
    };
    line_up(first, step, rivals, quickest)
}

/// `rivals`, made quicker by a `share`.
pub fn quickened(rivals: Vec<Seat>, share: f32) -> Vec<Seat> {
    let quicken = |rival| match rival {
        Seat::Rated(rating) => Seat::Rated(rating.times(1.0 + share)),
        plain => plain,
    };
    rivals.into_iter().map(quicken).collect()
}

/// Rivals of whom the quickest has `rating`.
pub fn at_level(rating: Rating, rivals: usize, quickest: usize) -> Vec<Seat> {
    line_up(rating, FIXED * step_at(rating), rivals, quickest)
}

/// What a player is likely to do on Guided who passed the lesson's rings so many metres off centre.
pub fn after_lesson(off_centre: f32) -> Rating {
    Rating::new(lerp(0.625, 0.575, ramp(off_centre, 0.4, 1.2)))
}

fn lead_at(rating: Rating) -> f32 {
    lerp(NARROW_LEAD, WIDE_LEAD, rating.fallibility())
}

fn step_at(rating: Rating) -> f32 {
    lerp(NARROW_STEP, WIDE_STEP, rating.fallibility())
}

/// The rival of the index `quickest` has the rating `first`, and each after it, round the seats, is a `step` slower.
fn line_up(first: Rating, step: f32, rivals: usize, quickest: usize) -> Vec<Seat> {
    let rank = |index: usize| (index + rivals - quickest % rivals) % rivals;
    (0..rivals).map(|index| Seat::Rated(first.times(1.0 - step * rank(index) as f32))).collect()
}
