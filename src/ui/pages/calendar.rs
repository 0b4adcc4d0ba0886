//! A daily's card: its date, the day's best and medal, the last four weeks, and the streak.

use super::{lead_with, plain};
use crate::journey::{streak_coins, Diary, Journey};
use crate::profile::DailyLog;
use crate::screen::{Rect, Screen};
use crate::text::{named, tr};
use crate::track::{Day, Medal};
use crate::ui::spread::Spread;
use crate::ui::words::{calendar_date, date, medal_name};
use crate::ui::{Command, Figure, Icon, Page, Tone, TARGET};
use glam::vec2;

const WEEK: u32 = 7;
const WEEKS: u32 = 4;
/// Day 0 was a Thursday, so many days after a Monday.
const FIRST_WEEKDAY: u32 = 3;

#[derive(Clone, Debug)]
pub struct Daily {
    pub journey: Journey,
    pub day: Day,
    /// None once the next is out.
    pub minutes_to_next: Option<u32>,
    /// The player's best of the day, in words.
    pub best: Option<String>,
}

impl Daily {
    pub fn sheet(&self, screen: &Screen, log: &DailyLog) -> Page {
        let mut spread = Spread::sheet("calendar", screen, None, Vec::new());
        let card = spread.body.place(spread.body.size.min(vec2(460.0, 400.0)), 0.5, 0.5);
        self.add_card(&mut spread.page, log, card);
        spread.page
    }

    pub fn add_card(&self, page: &mut Page, log: &DailyLog, card: Rect) {
        let (diary, mut area) = (Diary(log), page.card(card));
        let mut top = area.cut_top((0.14 * area.size.y).max(24.0));
        page.say(&date(self.day), top.cut_left(0.48 * top.size.x), 21.0, 0.0, Tone::Plain);
        top.cut_left(6.0);
        lead_with(page, Figure::Icon(Icon::Flame), &mut top, 18.0);
        page.say(&self.streak(log), top, 16.0, 0.0, Tone::Bright);

        let mut foot = area.cut_bottom(TARGET);
        if self.best.is_some() {
            page.buttons
                .push(plain("share-day", tr!("daily.copy"), Command::ShareDay).at(foot.cut_right(0.42 * foot.size.x)));
        }
        lead_with(page, Figure::Medal(self.medal(log)), &mut foot, 34.0);
        foot.cut_right(4.0);
        page.say(tr!("daily.best"), foot.cut_top(20.0), 13.0, 0.0, Tone::Quiet);
        page.say(self.best.as_deref().unwrap_or("–"), foot, 20.0, 0.0, Tone::Plain);

        let next_daily = match self.minutes_to_next {
            Some(minutes) => tr!("daily.next-in", hours = minutes / 60, minutes = minutes % 60),
            None => tr!("daily.next-is-out").to_owned(),
        };
        page.say(&next_daily, area.cut_bottom(17.0), 13.0, 0.5, Tone::Plain);
        if area.size.y > 150.0 {
            let next = tr!("daily.next", n = streak_coins(diary.streak(self.day) + 1));
            page.say(&format!("{next}. {}", tr!("daily.forgiven")), area.cut_bottom(30.0), 13.0, 0.5, Tone::Quiet);
        }
        let head = area.cut_top(13.0);
        for (index, weekday) in tr!("date.weekdays").split(' ').enumerate() {
            page.say(weekday, head.cell(index, WEEK as usize, 1, 0.0), 12.0, 0.5, Tone::Plain);
        }
        let first = self.day.0.saturating_sub((self.day.0 + FIRST_WEEKDAY) % WEEK + WEEK * (WEEKS - 1));
        for (index, day) in (first..=self.day.0).map(Day).enumerate() {
            let cell = area.shrunk(3.0).cell(index, WEEK as usize, WEEKS as usize, 3.0);
            let entry = diary.entry(self.journey, day);
            page.show(Figure::Day { entry, is_today: day == self.day }, cell);
            if entry.is_none() {
                page.say(&calendar_date(day)[2].to_string(), cell, 13.0, 0.5, Tone::Quiet);
            }
        }
    }

    /// One line to paste into a chat.
    pub fn boast(&self, log: &DailyLog, site: Option<&str>) -> String {
        let game = format!("Updraft · {}", named("game", self.journey.key()));
        let medal = self
            .medal(log)
            .map(|medal| format!("{} {}", ["🥉", "🥈", "🥇", "💎"][medal.level() as usize - 1], medal_name(medal)));
        let parts =
            [Some(game), Some(date(self.day)), self.best.clone(), medal, Some(format!("🔥 {}", self.streak(log)))];
        let line = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        site.map_or(line.clone(), |site| format!("{line}\n{site}"))
    }

    fn medal(&self, log: &DailyLog) -> Option<Medal> {
        Diary(log).entry(self.journey, self.day)?.medal
    }

    fn streak(&self, log: &DailyLog) -> String {
        tr!("daily.streak", n = Diary(log).streak(self.day))
    }
}
