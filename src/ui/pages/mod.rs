//! What each page holds, and the parts that pages share.

pub mod coach;
pub mod editor;
pub mod friends;
pub mod lessons;
pub mod missions;
pub mod naming;
pub mod play;
pub mod race_results;
pub mod results;
pub mod settings;
pub mod title;
pub mod track;
pub mod track_list;
pub mod tracks;
pub mod transfer;

use super::dialog::{Dialog, Row};
use super::{Button, Command, Label, Look, Sheet, Tone};
use crate::profile::{NotSaved, Profile, Setting, SWITCH, VOLUME};
use crate::screen::Rect;

/// A dialog that opens over another page, with a button to close it after `buttons`.
fn sheet(name: &'static str, heading: &str, mut buttons: Vec<Button>) -> Dialog {
    buttons.push(Button::new("close", "Done", Look::Primary, Command::Close));
    Dialog { name, heading: heading.into(), buttons, back: Some(Command::Close), ..Dialog::default() }
}

/// A dialog that asks before `deed` is done. The way out has the focus.
fn question(name: &'static str, heading: &str, way_out: &str, deed: Button) -> Dialog {
    let buttons = vec![Button::new("close", way_out, Look::Primary, Command::Close), deed];
    Dialog { name, heading: heading.into(), buttons, back: Some(Command::Close), ..Dialog::default() }
}

/// The button that shows a setting, and moves it on.
fn option(setting: Setting, profile: &Profile) -> Button {
    let about = setting.about();
    let chosen = profile.option(setting);
    let look = match about.options {
        SWITCH => Look::Switch(chosen != 0),
        VOLUME => Look::Volume(chosen),
        _ => Look::Choice,
    };
    Button::new(about.key, about.label, look, Command::Cycle(setting)).with_detail(about.options[chosen])
}

fn not_saved_row(NotSaved(why): &NotSaved) -> Row {
    Row::new("Not saved:", why, Tone::Bright)
}

fn line(text: impl Into<String>, rect: Rect, size: f32, align: f32, tone: Tone) -> Label {
    Label { text: text.into(), rect, size, align, tone }
}

fn opener(id: &'static str, label: &str, sheet: Sheet) -> Button {
    Button::new(id, label, Look::Plain, Command::Open(sheet))
}

fn to_title() -> Button {
    Button::new("menu", "Menu", Look::Plain, Command::Title)
}
