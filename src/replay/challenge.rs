//! A run to beat: a player's own record, or one that came in a link.

use super::{Course, Ghost, SharedRun};
use crate::input::assist::Assist;

/// A course, a result, and the ghost that got it.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// Where it was flown.
    pub course: Course,
    /// Milliseconds for a race, and points for a raid.
    pub result: u32,
    /// The assist that a race was flown with: the most helpful, if it changed on the way.
    pub assist: Option<Assist>,
    /// How it was flown.
    pub ghost: Ghost,
}

impl Challenge {
    /// Whether its result is better than `result`.
    pub fn beats(&self, result: u32) -> bool {
        match self.course {
            Course::Track(_) => self.result < result,
            Course::Country(_) | Course::Classic(_) => self.result > result,
        }
    }

    /// A link to it on `site`, with the ghost thinned as far as need be. `None` when no thinning makes it fit.
    pub fn link(&self, site: &str) -> Option<String> {
        SharedRun::unsigned(self.clone()).link(site)
    }
}
