//! The rivals' ratings, which are all settled before the start.

use super::Entrant;
use crate::ai::Rating;
use crate::input::assist::Assist;
use crate::math::lerp;

/// The share by which one rival is quicker than the next: round an ace, and round the most fallible, whose times vary
/// more. It is so many times that round a player of whom nothing is known.
const NARROW_STEP: f32 = 0.012;
const WIDE_STEP: f32 = 0.03;
const UNKNOWN: f32 = 2.5;
/// The steps by which the quickest rival is quicker than the player.
const LEAD: f32 = 0.35;

/// Rivals round a player who is `expected` to fly to a rating. One is a little quicker, and the rest are slower.
pub fn matched(expected: Option<Rating>, assist: Assist, rivals: usize, quickest: usize) -> Vec<Entrant> {
    match expected {
        Some(rating) => spread(rating, LEAD, 1.0, rivals, quickest),
        None => spread(newcomer(assist), 0.5, UNKNOWN * 2.0 / rivals.max(2) as f32, rivals, quickest),
    }
}

/// Rivals of whom the quickest has `rating`.
pub fn at_level(rating: Rating, rivals: usize, quickest: usize) -> Vec<Entrant> {
    spread(rating, 0.0, 0.6, rivals, quickest)
}

/// What someone who has never raced is likely to do.
fn newcomer(assist: Assist) -> Rating {
    Rating::new(match assist {
        Assist::Guided => 0.575,
        Assist::Free => 0.72,
        Assist::Manual => 0.5,
    })
}

/// The rival of the index `quickest` is `lead` steps above `rating`, and each after it, round the seats, is a step down.
fn spread(rating: Rating, lead: f32, width: f32, rivals: usize, quickest: usize) -> Vec<Entrant> {
    let step = width * lerp(NARROW_STEP, WIDE_STEP, rating.fallibility());
    let rank = |index: usize| (index + rivals - quickest % rivals) % rivals;
    (0..rivals).map(|index| Entrant::Rated(rating.times(1.0 + step * (lead - rank(index) as f32)))).collect()
}
