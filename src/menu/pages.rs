//! What each page holds.

use super::dialog::{Dialog, Row};
use super::words::{grouped, place_suffix, stopwatch, CALL_SIGNS};
use super::{Action, Button, Label, Look, Mode, Page, Rect, Screen, Tone, TARGET};
use crate::rules::dragon::Raid;
use crate::rules::drone::Race;
use glam::vec2;

/// Seconds for which results ignore presses.
const RESULTS_GUARD: f32 = 0.35;
/// Layout units from the safe area's lower right corner that the fire zone takes.
const FIRE_ZONE: f32 = 150.0;

/// The first page: one tap from either game.
pub fn title(screen: &Screen) -> Page {
    let (columns, rows, size) = if screen.is_wide() { (2, 1, vec2(600.0, 300.0)) } else { (1, 2, vec2(330.0, 520.0)) };
    let mut area = screen.safe().place(size.min(screen.safe().size), 0.5, 0.45);
    let logo = Label { text: "UPDRAFT".into(), rect: area.cut_top(100.0), size: 64.0, align: 0.5, tone: Tone::Logo };
    let cards = [
        ("play-dash", "Drone Dash", Mode::Dash, "Three laps. Beat your rivals."),
        ("play-dragon", "Dragon Attack", Mode::Dragon, "Climb, swoop, burn."),
    ];
    let buttons = (0..).zip(cards).map(|(index, (id, label, mode, blurb))| {
        Button::new(id, label, Look::Card(mode, blurb), Action::Play(mode)).at(area.cell(index, columns, rows, 20.0))
    });
    Page {
        name: "title",
        modal: true,
        labels: vec![logo],
        buttons: buttons.collect(),
        back: Some(Action::Leave),
        ..Page::default()
    }
}

/// The buttons over a race. A player who is `lost` is offered the way back.
pub fn racing(screen: &Screen, lost: bool) -> Page {
    let mut page = playing(screen);
    if lost {
        let rect = screen.safe().place(vec2(180.0, TARGET), 0.5, 0.0).moved(vec2(0.0, hint_line(screen) + 22.0));
        page.buttons.push(Button::new("respawn", "Back to gate", Look::Primary, Action::Respawn).at(rect));
    }
    page
}

/// Layout units below the top of the safe area at which warnings are shown, clear of the instruments.
pub fn hint_line(screen: &Screen) -> f32 {
    if screen.is_wide() {
        76.0
    } else {
        170.0
    }
}

/// The buttons over a raid.
pub fn raiding(screen: &Screen) -> Page {
    let mut page = playing(screen);
    page.buttons.push(Button {
        id: "fire",
        label: "Fire".into(),
        look: Look::Fire,
        action: None,
        rect: fire_zone(screen),
    });
    page
}

/// Where a finger breathes fire and does not fly. It runs to the screen's edges, so that a thumb cannot overshoot.
pub fn fire_zone(screen: &Screen) -> Rect {
    let corner = screen.safe().end() - FIRE_ZONE;
    Rect { corner, size: screen.whole().end() - corner }
}

fn playing(screen: &Screen) -> Page {
    let pause = Button::new("pause", "Pause", Look::Pause, Action::Pause);
    let buttons = vec![pause.at(screen.safe().place(vec2(TARGET, TARGET), 1.0, 0.0))];
    Page { name: "play", buttons, back: Some(Action::Pause), ..Page::default() }
}

/// The pause page. It has a switch for each setting that is given.
pub fn paused(screen: &Screen, pilot_view: Option<bool>, haptics: Option<bool>) -> Page {
    let mut buttons = vec![
        Button::new("resume", "Resume", Look::Primary, Action::Resume),
        Button::new("retry", "Restart", Look::Plain, Action::Retry),
    ];
    buttons.extend(
        pilot_view.map(|on| Button::new("pilot-view", "Pilot view", Look::Switch(on), Action::TogglePilotView)),
    );
    buttons.extend(haptics.map(|on| Button::new("haptics", "Vibration", Look::Switch(on), Action::ToggleHaptics)));
    buttons.push(to_title());
    let back = Some(Action::Title);
    Dialog { name: "paused", heading: "Paused".into(), buttons, back, ..Dialog::default() }.lay_out(screen)
}

/// The standings, once the drone in `seat` has finished. They fill in as its rivals come home.
pub fn race_results(screen: &Screen, race: &Race, seat: usize) -> Page {
    let mut rows: Vec<Row> = (1..)
        .zip(race.order())
        .map(|(place, &other)| {
            let time = race.racers[other].progress.finish_time().map_or("flying".into(), stopwatch);
            let tone = if other == seat { Tone::Bright } else { Tone::Plain };
            Row::new(format!("{place}   {}", CALL_SIGNS[other]), time, tone)
        })
        .collect();
    let best_lap = race.racers[seat].progress.laps().iter().copied().fold(f64::INFINITY, f64::min);
    rows.push(Row::new("Your best lap", stopwatch(best_lap), Tone::Quiet));
    let heading = match race.place(seat) {
        1 => "You win!".into(),
        place => format!("{place}{} place", place_suffix(place)),
    };
    results(heading, rows, "Race again").lay_out(screen)
}

/// What a raid came to.
pub fn raid_results(screen: &Screen, raid: &Raid) -> Page {
    let rows = vec![
        Row::new("Score", grouped(raid.score), Tone::Bright),
        Row::new("Houses burnt", grouped(raid.burnt), Tone::Plain),
        Row::new("Distance", format!("{} m", grouped(raid.distance as u32)), Tone::Plain),
    ];
    results("Crashed!".into(), rows, "Fly again").lay_out(screen)
}

fn results(heading: String, rows: Vec<Row>, again: &str) -> Dialog {
    let buttons = vec![Button::new("retry", again, Look::Primary, Action::Retry), to_title()];
    Dialog { name: "results", heading, rows, buttons, back: Some(Action::Title), guard: RESULTS_GUARD }
}

fn to_title() -> Button {
    Button::new("menu", "Menu", Look::Plain, Action::Title)
}
