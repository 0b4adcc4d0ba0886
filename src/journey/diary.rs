//! The last weeks of dailies, and the streak.
//!
//! Progress only rises, and should not grow without end. So each day has a place in a ring, and its number begins with
//! the day, which makes it outrank the one that was there before.

use super::Journey;
use crate::profile::{Progress, ProgressKey};
use crate::track::{Day, Medal};

/// Days in the ring.
const REMEMBERED: u32 = 35;
/// What a day is multiplied by, to leave room for a medal's level, and for a streak's length.
const MEDAL_ROOM: u32 = 8;
const STREAK_ROOM: u32 = 10_000;
/// Days in a row that may be missed without ending a streak.
const FORGIVEN: u32 = 1;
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

pub struct Diary<'a>(pub &'a Progress);

impl Diary<'_> {
    pub fn entry(&self, journey: Journey, day: Day) -> Option<Entry> {
        let stored = self.0.get(&place(journey, day));
        (stored > 0 && stored / MEDAL_ROOM == day.0).then(|| Entry { medal: Medal::from_level(stored % MEDAL_ROOM) })
    }

    /// The days flown in the streak that is alive `today`, in either game.
    pub fn streak(&self, today: Day) -> u32 {
        let (last, length) = self.last_streak();
        if today.0 <= last + FORGIVEN + 1 {
            length
        } else {
            0
        }
    }

    /// Returns the coins that it has added to the hoard, which only the day's first brings.
    pub fn write(progress: &mut Progress, journey: Journey, day: Day, medal: Option<Medal>) -> u32 {
        progress.raise(
            &place(journey, day),
            day.0.saturating_mul(MEDAL_ROOM).saturating_add(medal.map_or(0, Medal::level)),
        );
        if day.0 <= Diary(progress).last_streak().0 {
            return 0;
        }
        let length = (Diary(progress).streak(day) + 1).min(STREAK_ROOM - 1);
        progress.raise(&ProgressKey::Streak, day.0.saturating_mul(STREAK_ROOM).saturating_add(length));
        let coins = streak_coins(length);
        progress.add(&ProgressKey::Coins, coins);
        coins
    }

    /// Its last day, and its length.
    fn last_streak(&self) -> (u32, u32) {
        let stored = self.0.get(&ProgressKey::Streak);
        (stored / STREAK_ROOM, stored % STREAK_ROOM)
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

fn place(journey: Journey, day: Day) -> ProgressKey<'static> {
    ProgressKey::Diary(journey.key(), day.0 % REMEMBERED)
}
