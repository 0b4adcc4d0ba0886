//! The page that ends a stage: its stars, what the hoard has gained, and the way on.

use super::goals::{add_list, Task};
use super::results::results_spread;
use super::{hangar, lead_with, not_saved_text, opener, primary, to_title};
use crate::journey::{Hoard, StageId};
use crate::profile::{NotSaved, Profile};
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::ui::journey_words::{stage_hint, stage_name};
use crate::ui::{Button, Command, Counter, Figure, Page, Sheet, Symbol, Tone};
use glam::{vec2, Vec2};

/// Seconds from one star's landing to the next's.
const BEAT: f32 = 0.3;

#[derive(Clone, Debug)]
pub struct StageSummary {
    pub stage: StageId,
    pub stars: [bool; 3],
    /// Whether any of them is the player's first of its kind here.
    pub has_new_star: bool,
    pub coins: u32,
    pub not_saved: Option<NotSaved>,
}

/// `setback` is what ended the try early, if anything did.
pub fn page(screen: &Screen, summary: &StageSummary, tasks: &[Task], setback: Option<&str>, profile: &Profile) -> Page {
    let (stage, is_passed) = (summary.stage, summary.stars[0]);
    let (main, lesser) = buttons(summary, profile);
    let spread = results_spread(screen, main, lesser);
    let [mut own, side] = spread.split(0.5);
    let mut page = Page { celebrates: summary.has_new_star, ..spread.page };

    let heading = match (is_passed, stage.along(1)) {
        (true, None) => tr!("stage.journey-done"),
        (true, _) if summary.stars == [true; 3] => tr!("stage.perfect"),
        (true, _) => tr!("stage.passed"),
        (false, _) => setback.unwrap_or(tr!("results.not-this-time")),
    };
    let line = (0.13 * own.size.y).min(40.0);
    let (name, foot) = (own.cut_top(0.8 * line), own.cut_bottom(1.4 * line));
    page.say(heading, own.cut_top(1.2 * line), 36.0, 0.5, Tone::Plain);
    page.say(&stage_name(stage), name, 18.0, 0.5, Tone::Quiet);
    add_stars(&mut page, summary.stars, own);
    match &summary.not_saved {
        Some(not_saved) => page.say(&not_saved_text(not_saved), foot, 15.0, 0.5, Tone::Bright),
        None if !is_passed => page.say(stage_hint(stage), foot, 16.0, 0.5, Tone::Bright),
        None => {
            let mut coins = foot.place(vec2(116.0, 28.0), 0.5, 0.5);
            lead_with(&mut page, Figure::Symbol(Symbol::Coin), &mut coins, 28.0);
            page.count_up(Counter::Gain(summary.coins), coins, 0.0, Tone::Bright);
        }
    }

    let mut area = page.card(side);
    hangar::add_coming(&mut page, profile, stage.journey, area.cut_bottom(0.36 * area.size.y));
    area.cut_top((area.size.y - 120.0).max(0.0) / 2.0);
    add_list(&mut page, tasks, &mut area);
    page
}

/// After a failure the next step is another try, but the way on is offered if it is open.
fn buttons(summary: &StageSummary, profile: &Profile) -> (Button, Vec<Button>) {
    let (stage, progress) = (summary.stage, profile.progress());
    let next = stage.along(1).filter(|next| next.is_open(progress));
    let mut lesser = vec![to_title(), opener("map", tr!("map"), Symbol::Map, Sheet::Map(stage))];
    let main = match next {
        Some(next) if summary.stars[0] => {
            lesser.push(Button::tile("retry", tr!("stage.again"), Symbol::Again, Command::Retry));
            primary("next", tr!("stage.next"), Command::Stage(next)).with_detail(stage_name(next))
        }
        _ => {
            lesser
                .extend(next.map(|next| Button::tile("next", tr!("stage.skip"), Symbol::Onward, Command::Stage(next))));
            primary("retry", tr!("stage.try-again"), Command::Retry)
        }
    };
    lesser.extend(hangar::gift(&Hoard::of(progress)));
    (main, lesser)
}

fn add_stars(page: &mut Page, stars: [bool; 3], area: Rect) {
    let side = (0.3 * area.size.x).min(0.75 * area.size.y);
    let earned = stars.iter().filter(|&&star| star).count();
    if page.celebrates {
        page.show(Figure::Rays, Rect::around(area.centre(), Vec2::splat(3.2 * side)));
    }
    for index in 0..3 {
        let (offset, scale) = [(vec2(-1.05, 0.1), 0.9), (vec2(0.0, -0.06), 1.15), (vec2(1.05, 0.1), 0.9)][index];
        let star = Figure::Star { is_earned: index < earned, delay: BEAT * (index + 1) as f32 };
        page.show(star, Rect::around(area.centre() + offset * side, Vec2::splat(scale * side)));
    }
}
