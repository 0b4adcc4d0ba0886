//! What lies over the scene: pages of buttons and text as plain data, the stack of them, and notices.

mod command;
mod cursor;
mod dialog;
mod figure;
mod icon;
mod journey_words;
mod notices;
mod page;
pub mod pages;
mod qr_code;
pub mod raid_words;
mod scroller;
mod spread;
pub mod typeset;
pub mod words;

pub use command::{Command, ContestRef, PartyAction, QuickPlay, Sheet, TrackAction, TrackRef};
pub use cursor::{Cursor, Response};
pub use figure::{Counter, Figure, Vista};
pub use icon::Icon;
pub use journey_words::{goal_text, stage_hint, stage_name};
pub use notices::{Notice, Notices};
pub use page::{Button, Label, Look, Mood, Ornament, Page, Tone, TARGET};
pub use qr_code::QrCode;
pub use scroller::{ScrollArea, Scroller};
#[cfg(feature = "window")]
pub use typeset::Ink;
pub use typeset::Line;

use crate::input::{Event, Key, Pointer};
use crate::profile::Usage;
use crate::scene::Cue;
use crate::screen::Screen;
use glam::Vec2;
use pages::naming::Naming;

#[derive(Debug)]
pub struct Ui {
    /// What it is shown on.
    pub screen: Screen,
    pub page: Page,
    /// The player's place on it.
    pub cursor: Cursor,
    /// Pages opened over the activity's own, the topmost last.
    pub sheets: Vec<Sheet>,
    pub notices: Notices,
    /// What the storage page shows. Working it out reads every record, so that is done only as the page opens.
    pub usage: Usage,
    /// The place in the list of tracks.
    pub scroller: Scroller,
    /// The name that the player is being asked for.
    pub naming: Option<Naming>,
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
            scroller: Scroller::default(),
            naming: None,
        }
    }

    /// Offers an event to the page, and adds the sound of what that did to `cues`.
    pub fn handle(&mut self, event: Event, cues: &mut Vec<Cue>) -> Response {
        if self.scroll(event) {
            return Response::Captured;
        }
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

    /// Returns whether `event` went into scrolling. A key does, when the focus is at the edge of what is on show.
    fn scroll(&mut self, event: Event) -> bool {
        let Some(area) = &self.page.scroll else { return false };
        let down = match event {
            Event::Pointer(pointer) => {
                let is_scrolling =
                    self.scroller.follow(Pointer { at: pointer.at / self.screen.zoom(), ..pointer }, area);
                if is_scrolling {
                    self.cursor.call_off_press();
                }
                return is_scrolling;
            }
            Event::KeyDown(key @ (Key::Up | Key::Down)) => -key.direction().y,
            Event::Nudge(way) if way.y.abs() > way.x.abs() => -way.y.signum(),
            _ => return false,
        };
        let Some((focused, next)) = self.cursor.step_from_focus(&self.page, Vec2::Y * down) else { return false };
        let is_listed = |button: &Button| area.rect.contains(button.rect.centre());
        let row = self.scroller.row.round() + down;
        let scrolls = is_listed(focused) && !next.is_some_and(is_listed) && (0.0..=area.last_row as f32).contains(&row);
        if scrolls {
            self.scroller.jump_to(row as usize);
        }
        scrolls
    }

    /// Opens `sheet` over the others, and closes it wherever else it is open.
    pub fn bring_to_top(&mut self, sheet: Sheet) {
        self.sheets.retain(|&open| open != sheet);
        self.sheets.push(sheet);
    }

    /// Whether one track's own page is open, on top or under others.
    pub fn is_on_a_tracks_page(&self) -> bool {
        self.sheets.iter().any(|sheet| matches!(sheet, Sheet::Track(_)))
    }

    pub fn is_typing(&self) -> bool {
        self.sheets.last() == Some(&Sheet::Naming)
    }

    pub fn type_in(&mut self, letter: char) {
        if let (true, Some(naming)) = (self.is_typing(), &mut self.naming) {
            naming.type_in(letter);
        }
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.cursor.pass_time(seconds);
        self.notices.pass_time(seconds);
        self.scroller.pass_time(seconds, self.page.scroll.as_ref());
    }

    /// Puts the focus on the button that asks for `command`, if there is one.
    pub fn focus_on(&mut self, command: Command) {
        self.cursor.focus_on(self.page.buttons.iter().position(|button| button.command == Some(command)));
    }

    /// Puts `page` on show, in place of the last.
    pub fn show(&mut self, page: Page) {
        self.page = Page { lines: typeset::set(&page), ..page };
        self.cursor.follow(&self.page);
    }
}
