//! Asking for a name. The system's own text entry does that where there is one, and the page here where there is not.

use super::sheet;
use crate::format::names;
use crate::profile::LibraryId;
use crate::screen::Screen;
use crate::text::tr;
use crate::ui::dialog::{Dialog, Row};
use crate::ui::{Button, Command, Look, Page, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Player,
    /// The player, who is sharing a run for the first time.
    Sender,
    Track(LibraryId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Naming {
    pub subject: Subject,
    /// The name so far.
    pub text: String,
    /// Whether that is still the old name, which the first thing to be typed replaces.
    pub is_untouched: bool,
}

impl Naming {
    pub fn heading(&self) -> &'static str {
        match self.subject {
            Subject::Player => tr!("naming.player"),
            Subject::Sender => tr!("naming.sender"),
            Subject::Track(_) => tr!("naming.track"),
        }
    }

    /// In characters.
    pub fn limit(&self) -> usize {
        match self.subject {
            Subject::Player | Subject::Sender => names::PLAYER,
            Subject::Track(_) => names::TRACK,
        }
    }

    /// Takes in one character, of which a backspace is one.
    pub fn type_in(&mut self, letter: char) {
        // The Space that pressed the button to open the page is typed too.
        if letter == ' ' && self.is_untouched {
            return;
        }
        if std::mem::take(&mut self.is_untouched) {
            self.text.clear();
        }
        if letter == '\u{8}' {
            self.text.pop();
        } else if self.text.chars().count() < self.limit() {
            self.text.push(letter);
        }
    }
}

pub fn page(screen: &Screen, naming: &Naming) -> Page {
    let typed =
        if naming.is_untouched && !naming.text.is_empty() { naming.text.clone() } else { format!("{}_", naming.text) };
    let rows = vec![Row::new(typed, "", Tone::Bright), Row::new(tr!("naming.how"), "", Tone::Quiet)];
    let accept = Button::new("confirm", tr!("ok"), Look::Primary, Command::AcceptName);
    let cancel = Button::new("close", tr!("cancel"), Look::Plain, Command::Close);
    Dialog { rows, buttons: vec![accept, cancel], ..sheet("naming", naming.heading(), Vec::new()) }.lay_out(screen)
}

/// The button that shows the player's name, and asks for another.
pub fn player_button(name: &str) -> Button {
    Button::new("name", tr!("naming.player"), Look::Choice, Command::NamePlayer).with_detail(if name.is_empty() {
        tr!("naming.give")
    } else {
        name
    })
}
