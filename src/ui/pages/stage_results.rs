//! The page that ends a stage: its stars, what the hoard has gained, and the way on.

use super::goals::{add_list, Task};
use super::ladder::{offer_free, Speech, SPEECH_HEIGHT};
use super::results::{results_spread, watch};
use super::{hangar, lead_with, not_saved_text, primary};
use crate::coach::Corner;
use crate::input::assist::Assist;
use crate::journey::{Journey, Reward, StageId, Stat};
use crate::profile::{NotSaved, Profile};
use crate::replay::Scoring;
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::ui::journey_words::{stage_hint, stage_name};
use crate::ui::words::{call_sign, grouped, margin, metres};
use crate::ui::{Button, Command, Counter, Figure, Icon, Page, Sheet, Tone};
use glam::{vec2, Vec2};

/// Seconds from one star's landing to the next's.
const BEAT: f32 = 0.3;

#[derive(Clone, Debug)]
pub struct StageSummary {
    pub stage: StageId,
    pub stars: [bool; 3],
    /// Whether any of them is the player's first of its kind here.
    pub has_new_star: bool,
    /// Whether it met a goal that earned nothing, as the first was missed.
    pub has_wasted_goal: bool,
    /// Where a race that was lost went wrong.
    pub worst_corner: Option<Corner>,
    pub coins: u32,
    /// Whether another try begins at its boss.
    pub has_met_boss: bool,
    /// What it has brought the hoard up to.
    pub opened: Option<Reward>,
    pub not_saved: Option<NotSaved>,
}

#[derive(Clone, Copy, Debug)]
pub enum Setback {
    /// With the player's milliseconds and the winner's.
    Beaten {
        role: usize,
        times: [u32; 2],
    },
    Out,
    Fell {
        fate: &'static str,
        progress: Progress,
    },
}

/// How far a dragon had got when it fell.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    Metres {
        flown: u32,
        length: u32,
    },
    Blows {
        dealt: usize,
        needed: usize,
    },
    /// It was on its way to a boss.
    Unknown,
}

pub fn page(
    screen: &Screen,
    summary: &StageSummary,
    tasks: &[Task],
    setback: Option<Setback>,
    profile: &Profile,
) -> Page {
    let (stage, is_passed) = (summary.stage, summary.stars[0]);
    let (main, lesser) = buttons(summary, profile);
    let spread = results_spread(screen, main, lesser);
    let [mut own, side] = spread.split(0.5);
    let mut page = Page { celebrates: summary.has_new_star, ..spread.page };

    let (heading, advice) = match setback {
        _ if is_passed && stage.along(1).is_none() => (tr!("stage.journey-done").to_owned(), ""),
        _ if summary.stars == [true; 3] => (tr!("stage.perfect").to_owned(), ""),
        _ if is_passed => (tr!("stage.passed").to_owned(), ""),
        Some(Setback::Beaten { role, times }) => (
            tr!("results.name-wins-by", name = call_sign(role), margin = margin(Scoring::Time, times)),
            advice_for(stage),
        ),
        Some(Setback::Out) => (tr!("stage.you-are-out").to_owned(), advice_for(stage)),
        Some(Setback::Fell { fate, progress: Progress::Blows { .. } }) => (fate.to_owned(), advice_for(stage)),
        Some(Setback::Fell { fate, .. }) => (fate.to_owned(), tr!("stage.must-finish")),
        None => (tr!("results.not-this-time").to_owned(), advice_for(stage)),
    };
    let advice = summary.not_saved.as_ref().map_or(advice.to_owned(), not_saved_text);
    let line = (0.13 * own.size.y).min(40.0);
    page.say(&stage_name(stage), own.cut_top(0.8 * line), 18.0, 0.5, Tone::Quiet);
    page.say(&heading, own.cut_top(1.2 * line), 36.0, 0.5, Tone::Plain);
    if !advice.is_empty() {
        page.say(&advice, own.cut_bottom(1.3 * line), 16.0, 0.5, Tone::Bright);
    }
    if summary.coins > 0 {
        let mut coins = own.cut_bottom(line).place(vec2(100.0, 24.0), 0.55, 0.5);
        lead_with(&mut page, Figure::Icon(Icon::Coin), &mut coins, 24.0);
        page.count_up(Counter::Gain(summary.coins), coins, 0.0, Tone::Bright);
    }
    match setback {
        Some(Setback::Fell { progress: Progress::Metres { flown, length }, .. }) => {
            let words = format!("{} / {}", grouped(flown), metres(length));
            add_progress(&mut page, &words, Icon::Flag, flown as f32 / length as f32, own);
        }
        Some(Setback::Fell { progress: Progress::Blows { dealt, needed }, .. }) => {
            add_progress(&mut page, &format!("{dealt} / {needed}"), Icon::Skull, dealt as f32 / needed as f32, own);
        }
        _ => add_stars(&mut page, summary.stars, own),
    }

    let mut area = page.card(side);
    let mut foot = area.cut_bottom(0.36 * area.size.y);
    match Speech::at(stage, is_passed) {
        Some(speech) => speech.add_to(&mut page, foot.cut_bottom(foot.size.y.min(1.3 * SPEECH_HEIGHT))),
        None => hangar::add_coming(&mut page, profile, stage.journey, summary.opened, foot),
    }
    if summary.has_wasted_goal && area.size.y > 130.0 {
        page.say(tr!("stage.first-star-first"), area.cut_bottom(30.0), 14.0, 0.0, Tone::Quiet);
    }
    area.cut_top((area.size.y - 120.0).max(0.0) / 2.0);
    add_list(&mut page, tasks, &mut area);
    page
}

/// How to meet the goal that passes `stage`. A raid's stage and a duel have a hint that says so.
fn advice_for(stage: StageId) -> &'static str {
    match stage.get().goals[0].stat {
        _ if stage.journey == Journey::Dragon || stage.duellist().is_some() => stage_hint(stage),
        Stat::Middles | Stat::Streak | Stat::Rims => tr!("advice.middles"),
        Stat::Contacts => tr!("advice.room"),
        Stat::Wake => tr!("advice.wake"),
        _ => tr!("advice.faster"),
    }
}

/// After a failure the next step is another try, but the way on is offered if it is open.
fn buttons(summary: &StageSummary, profile: &Profile) -> (Button, Vec<Button>) {
    let (stage, progress) = (summary.stage, profile.progress());
    let next = stage.along(1).filter(|next| next.is_open(progress));
    let look_back = match summary.worst_corner {
        Some(_) => Button::tile("show-me", tr!("coach.show-me"), Icon::Target, Command::ShowMe),
        None => watch(),
    };
    let gift = hangar::gift(profile, Some(stage.journey)).filter(|_| summary.stars[0] || summary.opened.is_some());
    let mut lesser =
        vec![Button::tile("map", tr!("map"), Icon::Map, Command::LeaveForMap(stage)), gift.unwrap_or(look_back)];
    let again = Button::tile("retry", tr!("stage.again"), Icon::Again, Command::Retry);
    let is_promoted = stage.get().promotes && profile.settings().handling.assist == Assist::Guided;
    let main = match next {
        _ if summary.stars[0] && next == stage.along(1) => {
            lesser.push(offer_free(stage, profile).filter(|_| summary.stars[1]).unwrap_or(again));
            match next {
                Some(next) if is_promoted => primary("next", tr!("promotion"), Command::Open(Sheet::Promotion(next))),
                Some(next) => primary("next", tr!("stage.next"), Command::Stage(next)).with_detail(stage_name(next)),
                None => primary("next", tr!("stage.next"), Command::Open(Sheet::Ending(stage.journey))),
            }
        }
        _ => {
            lesser.extend(next.map(|next| Button::tile("next", tr!("stage.skip"), Icon::Onward, Command::Stage(next))));
            let from = if summary.has_met_boss { tr!("stage.from-boss") } else { "" };
            primary("retry", tr!("stage.try-again"), Command::Retry).with_detail(from)
        }
    };
    lesser.push(Button::tile("share", tr!("share"), Icon::Share, Command::Share));
    (main, lesser)
}

fn add_stars(page: &mut Page, stars: [bool; 3], area: Rect) {
    let side = (0.3 * area.size.x).min(0.75 * area.size.y);
    let earned = stars.iter().filter(|&&star| star).count();
    if page.celebrates && earned > 1 {
        page.show(Figure::Rays, Rect::around(area.centre(), Vec2::splat(3.2 * side)));
    }
    for index in 0..3 {
        let (offset, scale) = [(vec2(-1.05, 0.1), 0.9), (vec2(0.0, -0.06), 1.15), (vec2(1.05, 0.1), 0.9)][index];
        let star = Figure::Star { is_earned: index < earned, delay: BEAT * (index + 1) as f32 };
        page.show(star, Rect::around(area.centre() + offset * side, Vec2::splat(scale * side)));
    }
}

/// A bar that is `share` full, toward the `goal` at its end.
fn add_progress(page: &mut Page, words: &str, goal: Icon, share: f32, area: Rect) {
    let mut area = area.place(vec2(0.84 * area.size.x, 64.0), 0.5, 0.5);
    page.say(words, area.cut_top(34.0), 30.0, 0.5, Tone::Plain);
    page.show(Figure::Icon(goal), area.cut_right(30.0));
    page.show(Figure::Bar(share), area.place(vec2(area.size.x, 10.0), 0.0, 0.9));
}
