//! How the player has been flying lately, which is what Matched goes by.

use super::entry::Document;
use crate::ai::Rating;
use crate::input::assist::Assist;
use crate::session::field::Expectation;
use crate::time::Timestamp;
use crate::track::Track;

/// The races that are kept, and the latest of a kind that count.
const KEPT: usize = 32;
const COUNTED: usize = 5;
/// How many times as quick as on Guided a player is expected to be in their first race on Free.
const FREED: f32 = 1.1;
/// What a stored rating is a number of.
const RATING_STEP: f32 = 1e-4;

/// One race that the player finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outing {
    pub finished: Timestamp,
    /// The fingerprint of its track, over any number of laps.
    pub track: u64,
    pub assist: Assist,
    pub rating: u32,
}

/// The latest outings, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form(pub(super) Vec<Outing>);

impl Form {
    /// What the player can be expected to do. It is the middle of their latest races on
    /// this track, or else with this assist. One bad race does not move it, and nor does one lucky one.
    pub fn expected(&self, track: &Track, assist: Assist) -> Expectation {
        let track = name_of(track);
        let known = self.median(|outing| outing.assist == assist && outing.track == track).map(Expectation::Known);
        let guessed = self.median(|outing| outing.assist == assist).map(Expectation::Guessed);
        let on_guided = self.median(|outing| outing.assist == Assist::Guided).filter(|_| assist == Assist::Free);
        known
            .or(guessed)
            .or(on_guided.map(|rating| Expectation::Guessed(rating.times(FREED))))
            .unwrap_or(Expectation::Unknown(assist))
    }

    /// The races that it goes by.
    pub fn races(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn add(&mut self, track: &Track, assist: Assist, rating: Rating, now: Timestamp) {
        let finished = self.0.last().map_or(now, |last| last.finished.next().max(now));
        let rating = (rating.share() / RATING_STEP).round() as u32;
        self.merge(&Self(vec![Outing { finished, track: name_of(track), assist, rating }]));
    }

    fn median(&self, counts: impl Fn(&&Outing) -> bool) -> Option<Rating> {
        let mut latest: Vec<u32> =
            self.0.iter().rev().filter(counts).take(COUNTED).map(|outing| outing.rating).collect();
        latest.sort_unstable();
        let middle = [latest.get(latest.len() / 2)?, &latest[(latest.len() - 1) / 2]];
        Some(Rating::new(middle.into_iter().map(|&rating| rating as f32).sum::<f32>() / 2.0 * RATING_STEP))
    }
}

fn name_of(track: &Track) -> u64 {
    track.clone().with_laps(1).fingerprint().value()
}

impl Document for Form {
    const NAMES: [&'static str; 2] = ["form", "form-backup"];

    fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
        self.0.sort_unstable();
        self.0.dedup();
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }
}
