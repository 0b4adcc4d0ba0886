//! What a run's result is a number of, and so which of two is the better.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Milliseconds, of which fewer are better.
    Time,
    /// Points, of which more are better.
    Points,
}

impl Scoring {
    /// `Less` when `one` is the better, so that a sort puts the best first.
    pub fn rank(self, one: u32, other: u32) -> Ordering {
        match self {
            Self::Time => one.cmp(&other),
            Self::Points => other.cmp(&one),
        }
    }
}
