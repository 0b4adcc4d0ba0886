//! The first page: one tap from either game.

use super::tracks::continue_cup;
use crate::profile::Setting;
use crate::replay::{Challenge, Course};
use crate::rules::drone::cup::CupTable;
use crate::screen::{Rect, Screen};
use crate::ui::words::result_of;
use crate::ui::{Button, Command, Icon, Label, Look, Mode, Page, Sheet, Tone, TARGET};
use glam::{vec2, Vec2};

/// A game's card, and the shelf of buttons under it.
struct Column {
    id: &'static str,
    label: &'static str,
    mode: Mode,
    blurb: &'static str,
    shelf: &'static [(&'static str, &'static str, Command)],
}

const COLUMNS: [Column; 2] = [
    Column {
        id: "play-dash",
        label: "Drone Dash",
        mode: Mode::Dash,
        blurb: "Three laps. Beat your rivals.",
        shelf: &[
            ("tracks", "Tracks", Command::Open(Sheet::Tracks)),
            ("cups", "Cups", Command::Open(Sheet::Cups)),
            ("daily", "Daily", Command::Daily),
            ("editor", "Editor", Command::OpenEditor),
        ],
    },
    Column {
        id: "play-dragon",
        label: "Dragon Attack",
        mode: Mode::Dragon,
        blurb: "Climb, swoop, burn.",
        shelf: &[
            ("missions", "Missions", Command::Open(Sheet::Missions)),
            ("play-classic", "Classic", Command::Play(Mode::Classic)),
            ("daily-raid", "Daily", Command::DailyRaid),
        ],
    },
];

/// What the player can come back to.
#[derive(Clone, Copy, Default)]
pub struct Unfinished<'a> {
    pub cup: Option<&'a CupTable>,
    pub challenge: Option<&'a Challenge>,
}

impl Unfinished<'_> {
    /// A button for each column, or none. A challenge goes under its own game if the cup has left room.
    fn buttons(self) -> [Option<Button>; 2] {
        let cup = self.cup.map(|cup| continue_cup("continue", cup));
        let Some(run) = self.challenge else { return [cup, None] };
        let label = format!("Challenge: beat {}", result_of(&run.course, run.result));
        let challenge = Some(Button::new("challenge", label, Look::Primary, Command::TakeChallenge));
        match (&cup, &run.course) {
            (None, Course::Track(_)) => [challenge, None],
            _ => [cup, challenge],
        }
    }
}

/// It shows the player's best at each game, where they have one.
pub fn title(
    screen: &Screen,
    bests: [Option<String>; 2],
    unfinished: Unfinished,
    is_muted: bool,
    can_fill_screen: bool,
) -> Page {
    let (columns, rows, size) = if screen.is_wide() { (2, 1, vec2(600.0, 350.0)) } else { (1, 2, vec2(330.0, 620.0)) };
    // The corner buttons flank the name on a wide screen, and stand above it on an upright one.
    let (corners, above) = if screen.is_wide() { (4.0 * TARGET + 16.0, 0.0) } else { (0.0, TARGET) };
    let mut room = screen.safe();
    room.cut_top(above);
    let mut area = room.place(size.min(room.size), 0.5, 0.45);
    let logo_share = if screen.is_wide() { 0.24 } else { 0.14 };
    let strip = area.cut_top((logo_share * area.size.y).min(100.0));
    let rect = Rect::around(strip.centre(), strip.size.min(room.size - Vec2::X * corners));
    let logo = Label { text: "UPDRAFT".into(), rect, size: 0.72 * rect.size.y, align: 0.5, tone: Tone::Logo };

    let mut buttons = Vec::new();
    for (index, ((column, best), extra)) in COLUMNS.iter().zip(bests).zip(unfinished.buttons()).enumerate() {
        add_column(&mut buttons, column, best, extra, area.cell(index, columns, rows, 20.0));
    }
    add_corners(&mut buttons, screen, is_muted, can_fill_screen);
    Page { name: "title", modal: true, labels: vec![logo], buttons, back: Some(Command::Leave), ..Page::default() }
}

fn add_column(buttons: &mut Vec<Button>, column: &Column, best: Option<String>, extra: Option<Button>, mut area: Rect) {
    let detail = best.map_or(column.blurb.to_owned(), |best| format!("Best: {best}"));
    let card = Button::new(column.id, column.label, Look::Card(column.mode), Command::Play(column.mode));
    let extra_height = if extra.is_some() { TARGET + 6.0 } else { 0.0 };
    buttons.push(card.with_detail(detail).at(area.cut_top(area.size.y - TARGET - 12.0 - extra_height)));
    let shelf = area.place(vec2(area.size.x, TARGET), 0.0, 1.0);
    if let Some(extra) = extra {
        buttons.push(extra.at(shelf.moved(Vec2::NEG_Y * (TARGET + 8.0))));
    }
    for (index, &(id, label, command)) in column.shelf.iter().enumerate() {
        buttons.push(Button::new(id, label, Look::Plain, command).at(shelf.cell(index, column.shelf.len(), 1, 6.0)));
    }
}

fn add_corners(buttons: &mut Vec<Button>, screen: &Screen, is_muted: bool, can_fill_screen: bool) {
    let left = screen.safe().place(Vec2::splat(TARGET), 0.0, 0.0);
    let right = screen.safe().place(Vec2::splat(TARGET), 1.0, 0.0);
    let step = Vec2::X * (TARGET + 6.0);
    let mut add = |id: &'static str, label, icon, command, rect| {
        buttons.push(Button::new(id, label, Look::Icon(icon), command).at(rect))
    };
    add("settings", "Settings", Icon::Settings, Command::Open(Sheet::Settings), right);
    add("help", "Help", Icon::Help, Command::Open(Sheet::Help), left);
    add("mute", "Mute", Icon::Speaker(!is_muted), Command::Cycle(Setting::Mute), left.moved(step));
    if can_fill_screen {
        add("full-screen", "Full screen", Icon::FullScreen, Command::FullScreen, right.moved(-step));
    }
}
