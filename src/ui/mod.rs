//! What lies over the scene: pages of buttons and text as plain data, the stack of them, and notices.

mod command;
mod cursor;
mod dialog;
mod notices;
mod page;
pub mod pages;
pub mod raid_words;
pub mod words;

pub use command::{Command, Mode, Sheet};
pub use cursor::{Cursor, Response};
pub use notices::{Notice, Notices};
pub use page::{Button, Figure, Icon, Label, Look, Ornament, Page, Tone, TARGET};

use crate::input::Event;
use crate::profile::Usage;
use crate::scene::Cue;
use crate::screen::Screen;

#[derive(Debug)]
pub struct Ui {
    /// What it is shown on.
    pub screen: Screen,
    /// The page on show.
    pub page: Page,
    /// The player's place on it.
    pub cursor: Cursor,
    /// Pages opened over the activity's own, the topmost last.
    pub sheets: Vec<Sheet>,
    pub notices: Notices,
    /// What the storage page shows. Working it out reads every record, so that is done only as the page opens.
    pub usage: Usage,
    /// What is wrong with the last track that was refused.
    pub track_fault: String,
}

impl Ui {
    pub fn new(screen: Screen) -> Self {
        Self {
            screen,
            page: Page::default(),
            cursor: Cursor::default(),
            sheets: Vec::new(),
            notices: Notices::default(),
            usage: Usage::default(),
            track_fault: String::new(),
        }
    }

    /// Offers an event to the page, and adds the sound of what that did to `cues`.
    pub fn handle(&mut self, event: Event, cues: &mut Vec<Cue>) -> Response {
        let focus_before = self.cursor.shown_focus();
        let response = self.cursor.handle(event, &self.page, self.screen.zoom());
        let focus = self.cursor.shown_focus();
        match response {
            Response::Pressed(_) | Response::Back => cues.push(Cue::Press),
            Response::Taken if focus.is_some() && focus != focus_before => cues.push(Cue::Focus),
            Response::Taken | Response::Captured | Response::Passed | Response::Sought(_) => {}
        }
        response
    }

    /// Puts the focus on the button that asks for `command`, if there is one.
    pub fn focus_on(&mut self, command: Command) {
        self.cursor.focus_on(self.page.buttons.iter().position(|button| button.command == Some(command)));
    }

    /// Puts `page` on show, in place of the last.
    pub fn show(&mut self, page: Page) {
        self.page = page;
        self.cursor.follow(&self.page);
    }
}
