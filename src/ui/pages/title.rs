//! The first page: the two games, live, each one tap from its next stage and one from its own page.

use super::cups::continue_cup;
use super::{plain, primary};
use crate::journey::Journey;
use crate::profile::{Profile, Setting};
use crate::replay::Course;
use crate::screen::{Pane, Rect, Screen};
use crate::text::{named, tr};
use crate::ui::journey_words::stage_name;
use crate::ui::words::result_of;
use crate::ui::{Button, Command, Icon, Look, Page, Sheet, Tone, TARGET};
use glam::vec2;

const GAP: f32 = 6.0;
/// Layout units: the height of a game's buttons, and the widest that they are together.
const PLAY_HEIGHT: f32 = 56.0;
const PLAY_WIDTH: f32 = 340.0;
/// The narrowest and the widest that a button at the top with words on it is.
const NARROWEST_PILL: f32 = 112.0;
const WIDEST_PILL: f32 = 136.0;
const LOGO_HEIGHT: f32 = 44.0;

/// Which way progress should be carried, between a browser that forgets it and the home screen.
#[derive(Clone, Copy, Debug)]
pub enum Carrying {
    Out,
    In,
}

pub fn page(screen: &Screen, profile: &Profile, carrying: Option<Carrying>) -> Page {
    let mut page = Page { name: "title", modal: true, back: Some(Command::Leave), ..Page::default() };
    for (journey, extra) in Journey::BOTH.into_iter().zip(extras(profile, carrying)) {
        let (shares, whole) = (Pane::on_title(journey as usize, screen).shares, screen.whole().size);
        let half = Rect { corner: shares.corner * whole, size: shares.size * whole }.shrunk(10.0);
        let (corner, end) = (half.corner.max(screen.safe().corner), half.end().min(screen.safe().end()));
        add_game(&mut page, journey, extra, profile, Rect { corner, size: end - corner });
    }
    add_top(&mut page, screen, profile);
    page
}

/// A button for each game's half, or none. The way to carry progress takes a place that is left.
fn extras(profile: &Profile, carrying: Option<Carrying>) -> [Option<Button>; 2] {
    let mut extras = unfinished(profile);
    if let (Some(carrying), Some(free)) = (carrying, extras.iter_mut().rfind(|extra| extra.is_none())) {
        *free = Some(match carrying {
            Carrying::Out => plain("carry", tr!("carry.keep"), Command::Open(Sheet::Carry)),
            Carrying::In => plain("bring", tr!("carry.bring"), Command::Paste),
        });
    }
    extras
}

/// The cup under way and the challenge that waits. A challenge goes with its own game if the cup has left room.
fn unfinished(profile: &Profile) -> [Option<Button>; 2] {
    let cup = profile.cups().latest().map(|run| continue_cup("continue", &run.cup));
    let Some(shared) = profile.challenge() else { return [cup, None] };
    let label = tr!("title.challenge", result = result_of(&shared.course, shared.result));
    let challenge = Some(plain("challenge", &label, Command::TakeChallenge));
    match (&cup, &shared.course) {
        (None, Course::Track(_)) => [challenge, None],
        _ => [cup, challenge],
    }
}

fn add_game(page: &mut Page, journey: Journey, extra: Option<Button>, profile: &Profile, half: Rect) {
    let mut column = half.place(vec2(half.size.x.min(PLAY_WIDTH), half.size.y), 0.5, 1.0);
    let mut row = column.cut_bottom(PLAY_HEIGHT);
    let map = row.cut_right(PLAY_HEIGHT + GAP).cut_right(PLAY_HEIGHT);
    let next = journey.next(profile.progress());
    let [play_id, map_id] = match journey {
        Journey::Dash => ["journey-dash", "map-dash"],
        Journey::Dragon => ["journey-dragon", "map-dragon"],
    };
    let play = primary(play_id, named("game", journey.key()), Command::Stage(next));
    page.buttons.push(play.with_detail(stage_name(next)).at(row));
    page.buttons.push(Button::tile(map_id, tr!("title.more"), Icon::Map, Command::Open(Sheet::Map(next))).at(map));
    page.buttons.extend(extra.map(|extra| extra.at(column.cut_bottom(TARGET + GAP).cut_top(TARGET))));
}

/// The name stands between the buttons, or under them on an upright screen.
fn add_top(page: &mut Page, screen: &Screen, profile: &Profile) {
    let mut below = screen.safe();
    let mut row = below.cut_top(TARGET);
    let speaker = if profile.settings().mute { Icon::Muted } else { Icon::Speaker };
    for button in [
        Button::new("settings", tr!("settings"), Look::Round(Icon::Settings), Command::Open(Sheet::Settings)),
        Button::new("mute", tr!("setting.mute"), Look::Round(speaker), Command::Cycle(Setting::Mute)),
    ] {
        page.buttons.push(button.at(row.cut_right(TARGET + 2.0).cut_right(TARGET)));
    }
    let width = (0.19 * row.size.x).clamp(NARROWEST_PILL, WIDEST_PILL).min(row.size.x / 2.0 - 4.0);
    for button in [
        Button::new("editor", tr!("title.draw"), Look::Pill(Icon::Pencil), Command::OpenEditor),
        Button::new("together", tr!("together"), Look::Pill(Icon::People), Command::Open(Sheet::Together)),
    ] {
        page.buttons.push(button.at(row.cut_left(width + 4.0).cut_left(width)));
    }
    let room = if screen.is_wide() { row } else { below.cut_top(TARGET) };
    let size = vec2(room.size.x.min(5.4 * LOGO_HEIGHT), LOGO_HEIGHT);
    let left = (screen.whole().centre().x - size.x / 2.0).min(room.end().x - size.x).max(room.corner.x);
    page.say("UPDRAFT", Rect { corner: vec2(left, room.corner.y + 2.0), size }, LOGO_HEIGHT, 0.5, Tone::Logo);
}
