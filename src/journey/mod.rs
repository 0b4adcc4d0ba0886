//! What leads a player on: stages and their stars, missions, the hoard and what it opens, and the dailies' diary.
//!
//! It reads races and raids, and keeps its numbers in the profile's progress. See docs/journey.md.

mod diary;
mod goal;
mod hoard;
mod missions;
mod run_stats;
mod stage;
#[cfg(test)]
mod tests;

pub use diary::{raid_medal, streak_coins, Diary, Entry, LEAST_RAID};
pub use goal::{Goal, Stat};
pub use hoard::{Hoard, Kit, Price, Reward, CUP_COINS};
pub use missions::{Mission, MISSION_COINS};
pub use run_stats::RunStats;
pub use stage::{Journey, Route, StageId, StageStart, CHAPTER, STAR_COINS};

use crate::format::text_file::parse;
use std::sync::LazyLock;

/// The files in `assets/journey/`, which are built in, and read once.
struct Tables {
    dash: Vec<stage::Stage>,
    dragon: Vec<stage::Stage>,
    missions: Vec<Mission>,
    rewards: Vec<(Reward, Price)>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    const SOUND: &str = "the tests read every file of the journey";
    Tables {
        dash: parse(include_bytes!("../../assets/journey/dash.ron")).expect(SOUND),
        dragon: parse(include_bytes!("../../assets/journey/dragon.ron")).expect(SOUND),
        missions: parse(include_bytes!("../../assets/journey/missions.ron")).expect(SOUND),
        rewards: parse(include_bytes!("../../assets/journey/rewards.ron")).expect(SOUND),
    }
});
