//! The dailies' medals, the streak, and the coins that it brings.

use super::Hoard;
use super::Journey;
use crate::profile::{DailyLog, DailyMark, Profile, Saved};
use crate::track::{Day, Medal};

/// The points from which a daily raid counts as flown.
pub const LEAST_RAID: u32 = 1_000;
/// What a day brings for each day of its streak, up to a week.
const STREAK_COINS: u32 = 20;
/// The points for each medal in a daily raid, from bronze up.
const RAID_MARKS: [u32; 4] = [8_000, 40_000, 200_000, 1_000_000];

/// A day on which a daily was flown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub medal: Option<Medal>,
}

pub struct Diary<'a>(pub &'a DailyLog);

impl Diary<'_> {
    pub fn entry(&self, journey: Journey, day: Day) -> Option<Entry> {
        match self.0.mark(journey as usize, day) {
            DailyMark::Flown(medal) => Some(Entry { medal }),
            DailyMark::Untouched | DailyMark::Tried => None,
        }
    }

    /// The days flown in the streak that is alive `today`, in either game.
    pub fn streak(&self, today: Day) -> u32 {
        self.0.streak(&Journey::BOTH.map(|journey| journey as usize), today)
    }

    /// The streak that one game's dailies make alone.
    pub fn streak_in(&self, journey: Journey, today: Day) -> u32 {
        self.0.streak(&[journey as usize], today)
    }

    /// Returns the coins that it has added to the hoard, which only the day's first brings.
    pub fn write(profile: &mut Profile, journey: Journey, day: Day, medal: Option<Medal>) -> (u32, Saved) {
        let mut coins = 0;
        let saved = profile.change_dailies(|log| {
            let is_first = Journey::BOTH.iter().all(|&each| Diary(log).entry(each, day).is_none());
            log.raise(journey as usize, day, DailyMark::Flown(medal));
            if is_first {
                coins = streak_coins(Diary(log).streak(day));
            }
        });
        (coins, Hoard::earn(profile, coins).and(saved))
    }
}

/// What the day brings that makes a streak this long.
pub fn streak_coins(length: u32) -> u32 {
    STREAK_COINS * length.min(7)
}

/// The medal for a daily raid's `score`, and the next with the points that it takes.
pub fn raid_medal(score: u32) -> (Option<Medal>, Option<(Medal, u32)>) {
    let mut marks = Medal::ALL.into_iter().zip(RAID_MARKS);
    (marks.clone().rfind(|&(_, mark)| score >= mark).map(|(medal, _)| medal), marks.find(|&(_, mark)| score < mark))
}
