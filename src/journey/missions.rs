//! Ways of flying to try in an endless raid.

use super::{Goal, TABLES};
use crate::profile::{Progress, ProgressKey};
use serde::Deserialize;

/// What one brings.
pub const MISSION_COINS: u32 = 100;
/// Missions on offer at once.
const AT_A_TIME: usize = 3;
/// The ids below this were the first release's.
const RETIRED: u32 = 24;

/// A file writes it as `(24, (Loops, 1))`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "(u32, Goal)")]
pub struct Mission {
    /// What saves know it by.
    pub id: u32,
    /// It must be met within one raid.
    pub goal: Goal,
}

impl From<(u32, Goal)> for Mission {
    fn from((id, goal): (u32, Goal)) -> Self {
        Self { id, goal }
    }
}

impl Mission {
    /// In the order in which they are offered.
    pub fn all() -> &'static [Self] {
        &TABLES.missions
    }

    /// In Classic, they are the first that its scheme can do.
    pub fn on_offer(progress: &Progress, in_classic: bool) -> Vec<Self> {
        let is_open = |mission: &&Self| !mission.is_done(progress) && (!in_classic || mission.goal.stat.fits_classic());
        Self::all().iter().filter(is_open).take(AT_A_TIME).copied().collect()
    }

    pub fn count_done(progress: &Progress) -> usize {
        Self::all().iter().filter(|mission| mission.is_done(progress)).count()
    }

    /// How many of the first release's were done.
    pub fn count_retired(progress: &Progress) -> usize {
        (0..RETIRED).filter(|&id| progress.is_done(&ProgressKey::Mission(id))).count()
    }

    pub fn key(self) -> ProgressKey<'static> {
        ProgressKey::Mission(self.id)
    }

    pub fn is_done(self, progress: &Progress) -> bool {
        progress.is_done(&self.key())
    }
}
