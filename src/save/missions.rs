//! Which of the dragon's missions a player has done, and what that has unlocked.

use super::Save;
use crate::rules::dragon::missions::{MISSIONS, UNLOCKS};

/// Missions on offer at once.
const AT_A_TIME: usize = 3;

impl Save {
    /// The numbers of the missions on offer.
    pub fn open_missions(&self) -> Vec<usize> {
        (0..MISSIONS.len()).filter(|&number| !self.has_done(number)).take(AT_A_TIME).collect()
    }

    /// Marks a mission as done.
    pub fn complete_mission(&mut self, number: usize) {
        self.reach(&format!("mission/{number}"), 1);
    }

    /// How many are done.
    pub fn missions_done(&self) -> usize {
        (0..MISSIONS.len()).filter(|&number| self.has_done(number)).count()
    }

    /// How many dragons there are to choose from.
    pub fn dragons_unlocked(&self) -> usize {
        UNLOCKS.iter().filter(|&&needed| needed <= self.missions_done()).count()
    }

    /// Whether the mission of that number is done.
    pub fn has_done(&self, number: usize) -> bool {
        self.progress(&format!("mission/{number}")) > 0
    }
}
