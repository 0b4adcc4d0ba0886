//! How a run compares with others, and the parts that all pages of results share. Each has its details on a second page.

use super::calendar::Daily;
use super::friends::Standing;
use super::{cups, lead_with, not_saved_text, opener, primary, to_title};
use crate::coach::Review;
use crate::input::assist::Assist;
use crate::profile::{CupRun, NotSaved, Profile};
use crate::replay::Scoring;
use crate::rules::drone::cup::CupTable;
use crate::screen::{Rect, Screen};
use crate::text::{tr, width};
use crate::track::{Medal, MedalTimes};
use crate::ui::spread::{Spread, GAP};
use crate::ui::words::{bare_result, margin, medal_name, with_assist};
use crate::ui::{Button, Command, Counter, Figure, Icon, Page, Sheet, Tone};
use glam::{vec2, Vec2};
use std::rc::Rc;

/// Seconds for which results ignore presses.
pub(super) const GUARD: f32 = 0.35;
/// The largest that the headline's panel is.
const WIDE_PANEL: Vec2 = vec2(620.0, 250.0);
const UPRIGHT_PANEL: Vec2 = vec2(400.0, 420.0);

/// How a run compares with others. Results are milliseconds for a race, and points for a raid.
#[derive(Clone, Debug, Default)]
pub struct RunSummary {
    /// The name of the mode that it was flown in.
    pub mode: String,
    /// The day whose track or raid it was.
    pub daily: Option<Daily>,
    /// Whether the player has done better before, over the very same course. A reply then sends that run.
    pub has_better_to_send: bool,
    /// Whether midnight has passed, so that another try is at the new day's.
    pub has_new_daily: bool,
    /// Whether it was flown with another drone or dragon than the standard one, and so is for no medal.
    pub is_custom: bool,
    /// What it has added to the hoard.
    pub coins: u32,
    /// The milliseconds that each seat of a race took, or is likely to.
    pub likely_times: Vec<u32>,
    /// The player's best before it.
    pub best: Option<Best>,
    /// Whether it is their new best.
    pub is_record: bool,
    /// The challenge that it answered.
    pub target: Option<Target>,
    /// The name of whoever sent that, or nothing.
    pub challenger: String,
    /// It among friends' runs on the course, if there are any.
    pub standings: Vec<Standing>,
    /// Why what it earned is not in storage.
    pub not_saved: Option<NotSaved>,
    pub debrief: Debrief,
}

/// What is known of a race beyond its times.
#[derive(Clone, Debug, Default)]
pub struct Debrief {
    pub medals: Option<MedalTimes>,
    /// Against the next medal's pace, or without medals the ace's.
    pub review: Option<Rc<Review>>,
    pub is_guided: bool,
    /// Another assist that would suit the player better.
    pub offer: Option<Assist>,
    /// Whether they have a record on the track under the first rules.
    pub has_earlier_best: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub result: u32,
    pub assist: Option<Assist>,
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub result: u32,
    pub is_beaten: bool,
    /// Whether it is the player's own best, and not a friend's run.
    pub is_own: bool,
}

/// A cup as one of its races left it.
#[derive(Clone, Debug)]
pub struct ScoredRound {
    pub run: CupRun,
    /// The seats as they stood when the player crossed the line, which is how the race was scored.
    pub order: Vec<usize>,
}

/// The one big thing on a page of results.
pub(super) struct Headline {
    pub prize: Prize,
    pub heading: String,
    pub result: Counter,
    pub is_good_news: bool,
}

/// What stands beside the result.
pub(super) enum Prize {
    Picture(Figure),
    /// It is named, so that it is not taken for the place.
    MedalForTime(Medal),
    /// A cup's table, and the player's seat.
    Standings(CupTable, usize),
}

impl Prize {
    fn add_to(self, page: &mut Page, mut area: Rect) {
        let picture = match self {
            Self::Standings(cup, seat) => {
                return cups::add_standings(page, &cup, seat, area.place(area.size - vec2(2.0 * GAP, GAP), 0.0, 0.0));
            }
            Self::Picture(picture) => picture,
            Self::MedalForTime(medal) => {
                let name = tr!("results.medal-time", medal = medal_name(medal));
                page.say(&name, area.cut_bottom(24.0), 17.0, 0.5, Tone::Plain);
                Figure::Medal(Some(medal))
            }
        };
        if page.celebrates {
            page.show(Figure::Rays, Rect::around(area.centre(), Vec2::splat(1.7 * area.size.min_element())));
        }
        let is_round = matches!(picture, Figure::Medal(_) | Figure::Trophy(_));
        let size = if is_round { Vec2::splat(0.76 * area.size.min_element()) } else { area.size - 2.0 * GAP };
        page.show(picture, Rect::around(area.centre(), size));
    }
}

impl RunSummary {
    /// The button for another try, which has the `usual` label unless there is a new daily.
    pub(super) fn again(&self, usual: &str) -> Button {
        primary("retry", if self.has_new_daily { tr!("daily.fly-todays") } else { usual }, Command::Retry)
    }

    pub(super) fn friend(&self) -> Option<Target> {
        self.target.filter(|target| !target.is_own)
    }

    /// Who won the challenge, for a run that came to `result`.
    pub(super) fn verdict(&self, result: u32, scoring: Scoring) -> Option<String> {
        let target = self.target?;
        let margin = margin(scoring, [result, target.result]);
        Some(match (target.is_beaten, target.is_own) {
            _ if result == target.result => tr!("results.tie").to_owned(),
            (true, true) => tr!("results.beaten").to_owned(),
            (false, true) => tr!("results.not-this-time").to_owned(),
            (true, false) => tr!("results.you-win-by", margin = margin),
            (false, false) if self.challenger.is_empty() => tr!("results.they-win-by", margin = margin),
            (false, false) => tr!("results.name-wins-by", name = self.challenger, margin = margin),
        })
    }

    /// A first record is no news by itself, and no record is to a player who has just lost to a friend.
    pub(super) fn celebrates(&self, has_a_medal: bool) -> bool {
        self.friend().map_or(self.is_record && (self.best.is_some() || has_a_medal), |target| target.is_beaten)
    }

    /// The results: the headline, a line on what to `aim` for next, and the `main` step.
    pub(super) fn page(
        &self,
        screen: &Screen,
        headline: Headline,
        aim: &str,
        main: Button,
        gift: Option<Button>,
    ) -> Page {
        let share = match self.friend() {
            Some(_) if self.has_better_to_send => tr!("results.send-best"),
            Some(_) => tr!("results.send-back"),
            None => tr!("share"),
        };
        let details = opener("details", tr!("results.details"), Icon::Sliders, Sheet::Details);
        let lesser = vec![
            to_title(),
            details,
            gift.unwrap_or_else(watch),
            Button::tile("share", share, Icon::Share, Command::Share),
        ];
        let spread = results_spread(screen, main, lesser);
        let panel =
            spread.body.place(spread.body.size.min(if spread.is_wide { WIDE_PANEL } else { UPRIGHT_PANEL }), 0.5, 0.5);
        let mut page = Page { panel: Some(panel), celebrates: headline.is_good_news, ..spread.page };
        let mut area = panel.shrunk(14.0);
        let prize = if spread.is_wide { area.cut_left(0.4 * area.size.x) } else { area.cut_top(0.46 * area.size.y) };
        headline.prize.add_to(&mut page, prize);
        let line = area.size.y / 9.0;
        page.say(&self.mode, area.cut_top(line), 15.0, 0.0, Tone::Quiet);
        page.say(&headline.heading, area.cut_top(1.8 * line), 32.0, 0.0, Tone::Bright);
        page.count_up(headline.result, area.cut_top(2.9 * line).shrunk(3.0), 0.0, Tone::Plain);
        self.add_news(&mut page, headline.result, area.cut_top(1.3 * line));
        page.say(aim, area, 16.0, 0.0, Tone::Plain);
        page
    }

    /// The page of details, with the `main` step again and `more` buttons. Returns it with the room on its two sides.
    pub(super) fn details(
        &self,
        screen: &Screen,
        headline: Headline,
        main: Button,
        more: Option<Button>,
        profile: &Profile,
    ) -> (Page, [Rect; 2]) {
        let about_friends = if self.standings.is_empty() {
            let name = Button::tile("name", tr!("naming.player"), Icon::Person, Command::NamePlayer);
            profile.player_name().is_empty().then_some(name)
        } else {
            Some(opener("friends", tr!("friends"), Icon::Person, Sheet::Friends))
        };
        let spread = Spread::sheet(
            "details",
            screen,
            Some(main),
            [Some(watch()), about_friends, more].into_iter().flatten().collect(),
        );
        let ([mut own, side], mut page) = (spread.split(0.5), spread.page);
        let mut header = own.cut_top(64.0);
        page.say(&self.mode, header.cut_top(18.0), 15.0, 0.0, Tone::Quiet);
        page.say(&headline.result.at(1.0), header.cut_left(0.45 * header.size.x), 36.0, 0.0, Tone::Plain);
        page.say(&headline.heading, header, 20.0, 1.0, Tone::Bright);
        (page, [own, side])
    }

    fn add_news(&self, page: &mut Page, result: Counter, mut row: Rect) {
        let (result, scoring) = match result {
            Counter::Time(time) => (time, Scoring::Time),
            Counter::Points(points) | Counter::Gain(points) => (points, Scoring::Points),
        };
        if let Some(not_saved) = &self.not_saved {
            return page.say(&not_saved_text(not_saved), row, 15.0, 0.0, Tone::Bright);
        }
        let news = match self.best {
            Some(best) if self.is_record => tr!("results.new-best", margin = margin(scoring, [best.result, result])),
            Some(best) => {
                tr!("results.your-best", result = bare_result(scoring, best.result) + &with_assist(best.assist))
            }
            None if !self.is_record => String::new(),
            None if self.debrief.has_earlier_best => tr!("results.first-with-boost").to_owned(),
            None => tr!("results.first").to_owned(),
        };
        let padding = if self.is_record { 8.0 } else { 0.0 };
        let coins_width = if self.coins > 0 { 36.0 + width(&Counter::Gain(self.coins).at(1.0), 15.0) } else { 0.0 };
        let has_room = width(&news, 12.0) + 2.0 * padding + coins_width < row.size.x;
        if self.coins > 0 && has_room {
            let mut coins = row.cut_right(coins_width);
            coins.cut_left(6.0);
            lead_with(page, Figure::Icon(Icon::Coin), &mut coins, 17.0);
            page.count_up(
                Counter::Gain(self.coins),
                coins.place(vec2(coins.size.x, 15.0), 0.0, 0.5),
                0.0,
                Tone::Bright,
            );
        }
        let pill = row.cut_left(row.size.x.min(width(&news, 15.0) + 2.0 * padding + 1.0));
        if self.is_record {
            page.show(Figure::Pill, pill);
        }
        page.say(
            &news,
            Rect::around(pill.centre(), pill.size - Vec2::X * 2.0 * padding),
            15.0,
            0.0,
            if self.is_record { Tone::Plain } else { Tone::Quiet },
        );
    }
}

pub(super) fn watch() -> Button {
    Button::tile("watch", tr!("replay"), Icon::Replay, Command::Watch)
}

pub(super) fn results_spread(screen: &Screen, main: Button, lesser: Vec<Button>) -> Spread {
    let mut spread = Spread::new("results", screen, Some(main), lesser);
    spread.page.guard = GUARD;
    spread.page.back = Some(Command::Title);
    spread
}

/// A line of the standings. A friend has no role, and so no drone.
pub(super) fn add_row(
    page: &mut Page,
    mut row: Rect,
    place: usize,
    role: Option<usize>,
    [name, result]: [&str; 2],
    is_own: bool,
) {
    let tone = if is_own { Tone::Bright } else { Tone::Plain };
    if is_own {
        page.show(Figure::Highlight, row);
    }
    page.say(&place.to_string(), row.cut_left(26.0), 17.0, 0.5, Tone::Plain);
    if let Some(role) = role {
        page.show(Figure::Drone(role), row.cut_left(46.0));
    }
    row.cut_right(GAP);
    let beside = row.cut_right(width(result, 17.0).min(0.6 * row.size.x) + 4.0);
    page.say(name, row, 17.0, 0.0, tone);
    page.say(result, beside, 17.0, 1.0, tone);
}

/// The first of `count` lines that fit `rows`, with the player's own in the last place if it is lower.
pub(super) fn listed(count: usize, own: Option<usize>, rows: usize) -> impl Iterator<Item = usize> {
    (0..count.min(rows)).map(move |index| own.filter(|&own| own >= rows && index + 1 == rows).unwrap_or(index))
}

pub(super) fn add_friends(page: &mut Page, standings: &[Standing], mut area: Rect) {
    let rows = ((area.size.y / 19.0) as usize).clamp(1, standings.len().max(1));
    let height = (area.size.y / rows as f32).min(28.0);
    for index in listed(standings.len(), standings.iter().position(|standing| standing.is_own), rows) {
        let Standing { name, result, is_own } = &standings[index];
        add_row(page, area.cut_top(height), index + 1, None, [name, result], *is_own);
    }
}
