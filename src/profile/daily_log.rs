//! Each day on which a daily was flown. Streaks are counted from it, so they survive any merge and any wrong clock.

use super::entry::Document;
use super::Progress;
use crate::track::{Day, Medal};
use std::collections::BTreeMap;

/// Days in a row that may be missed without ending a streak.
const FORGIVEN: u32 = 1;
/// The latest days with a daily whose ghosts are kept, besides the newest.
pub(super) const GHOST_DAYS: u32 = 31;

/// How far a player got with one game's daily. The greater is the further.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyMark {
    #[default]
    Untouched,
    /// It has a record, which does not count for the streak.
    Tried,
    Flown(Option<Medal>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyLog {
    /// Under each day's number, the race's mark and the raid's.
    pub(super) days: BTreeMap<u32, [DailyMark; 2]>,
    /// The lengths of streaks from saves of format 2, which forgot their days, under the last day of each.
    pub(super) earlier_streaks: BTreeMap<u32, u32>,
}

impl DailyLog {
    /// What a save of format 2 kept in its progress: a ring of 35 days for each game, the last streak, and the last day
    /// with a ghost.
    pub(super) fn from_format_2(progress: &Progress) -> Self {
        let mut log = Self::default();
        let last_daily = progress.get_named("last-daily");
        if last_daily > 0 {
            for day in last_daily.saturating_sub(GHOST_DAYS)..=last_daily {
                log.raise(0, Day(day), DailyMark::Tried);
            }
        }
        for (game, key) in ["dash", "dragon"].into_iter().enumerate() {
            let ring = (0..35).map(|place| progress.get_named(&format!("diary/{key}/{place}")));
            for stored in ring.filter(|&stored| stored > 0) {
                log.raise(game, Day(stored / 8), DailyMark::Flown(Medal::from_level(stored % 8)));
            }
        }
        let streak = progress.get_named("streak");
        if streak > 0 {
            log.earlier_streaks.insert(streak / 10_000, streak % 10_000);
        }
        log
    }

    /// `game` is 0 for the race and 1 for the raid.
    pub fn mark(&self, game: usize, day: Day) -> DailyMark {
        self.days.get(&day.0).map_or(DailyMark::Untouched, |marks| marks[game])
    }

    pub fn raise(&mut self, game: usize, day: Day, mark: DailyMark) {
        let held = &mut self.days.entry(day.0).or_default()[game];
        *held = mark.max(*held);
    }

    /// The days flown, in any of `games`, in the streak that is alive `today`. Later days have yet to come, whatever a
    /// clock once said.
    pub fn streak(&self, games: &[usize], today: Day) -> u32 {
        let is_flown = |marks: &[DailyMark; 2]| games.iter().any(|&game| marks[game] > DailyMark::Tried);
        let (mut later, mut counted, mut longest) = (today.0, 0, 0);
        for (&day, _) in self.days.range(..=today.0).rev().filter(|(_, marks)| is_flown(marks)) {
            if later - day > FORGIVEN + 1 {
                break;
            }
            let ending_here = self.earlier_streaks.get(&day).copied().unwrap_or(0).max(1);
            longest = ending_here.saturating_add(counted).max(longest);
            counted += 1;
            later = day;
        }
        longest
    }

    /// The day that drops out of those that keep their ghosts when `day` comes in.
    pub(super) fn pushed_out_by(&self, day: Day) -> Option<Day> {
        self.days.range(..day.0).nth_back(GHOST_DAYS as usize).map(|(&day, _)| Day(day))
    }
}

impl Document for DailyLog {
    const NAMES: [&'static str; 2] = ["dailies", "dailies-backup"];

    fn merge(&mut self, other: &Self) {
        for (&day, theirs) in &other.days {
            let mine = self.days.entry(day).or_default();
            *mine = [mine[0].max(theirs[0]), mine[1].max(theirs[1])];
        }
        for (&day, &theirs) in &other.earlier_streaks {
            let mine = self.earlier_streaks.entry(day).or_default();
            *mine = theirs.max(*mine);
        }
    }
}
