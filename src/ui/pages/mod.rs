//! What each page holds, and the parts that pages share.

pub mod calendar;
pub mod coach;
pub mod cups;
pub mod earlier;
pub mod editor;
pub mod friends;
pub mod goals;
pub mod hangar;
pub mod help;
pub mod ladder;
pub mod lessons;
pub mod lobby;
pub mod map;
pub mod missions;
pub mod naming;
pub mod party;
pub mod play;
pub mod postcard;
pub mod race_results;
pub mod raid_results;
pub mod results;
pub mod settings;
pub mod stage_results;
pub mod title;
pub mod together;
pub mod track;
pub mod track_list;
pub mod transfer;

use super::dialog::{Dialog, Row};
use super::{Button, Command, Figure, Icon, Look, Page, Sheet, Tone};
use crate::profile::{NotSaved, Profile, Setting};
use crate::screen::Rect;
use crate::text::tr;
use glam::Vec2;

/// A dialog that opens over another page, with a button to close it after `buttons`.
fn sheet(name: &'static str, heading: &str, mut buttons: Vec<Button>) -> Dialog {
    buttons.push(Button::new("close", tr!("done"), Look::Primary, Command::Close));
    Dialog { name, heading: heading.into(), buttons, back: Some(Command::Close), ..Dialog::default() }
}

/// A dialog that asks before `deed` is done. The way out has the focus.
fn question(name: &'static str, heading: &str, way_out: &str, deed: Button) -> Dialog {
    let buttons = vec![Button::new("close", way_out, Look::Primary, Command::Close), deed];
    Dialog { name, heading: heading.into(), buttons, back: Some(Command::Close), ..Dialog::default() }
}

/// The button that shows a setting, and moves it on.
fn option(setting: Setting, profile: &Profile) -> Button {
    let chosen = profile.option(setting);
    let look = match setting {
        Setting::Music | Setting::Effects => Look::Volume(chosen),
        _ if setting.is_switch() => Look::Switch(chosen != 0),
        _ => Look::Choice,
    };
    Button::new(setting.about().key, setting.label(), look, Command::Cycle(setting))
        .with_detail(setting.option_name(chosen))
}

fn not_saved_text(NotSaved(why): &NotSaved) -> String {
    tr!("not-saved", why = why)
}

fn not_saved_row(not_saved: &NotSaved) -> Row {
    Row::text(not_saved_text(not_saved), Tone::Bright)
}

fn plain(id: &'static str, label: &str, command: Command) -> Button {
    Button::new(id, label, Look::Plain, command)
}

fn primary(id: &'static str, label: &str, command: Command) -> Button {
    Button::new(id, label, Look::Primary, command)
}

fn opener(id: &'static str, label: &str, icon: Icon, sheet: Sheet) -> Button {
    Button::tile(id, label, icon, Command::Open(sheet))
}

fn to_title() -> Button {
    Button::tile("menu", tr!("menu"), Icon::Home, Command::Title)
}

/// Puts `figure` at the left of `row`, no larger than `side`, and takes its room from the row.
fn lead_with(page: &mut Page, figure: Figure, row: &mut Rect, side: f32) {
    let side = side.min(row.size.y);
    page.show(figure, row.cut_left(side + 7.0).place(Vec2::splat(side), 0.0, 0.5));
}
