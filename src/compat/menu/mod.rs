//! Pages as they were released, in enums and structs that cannot grow.

mod convert;
mod layouts;

pub use crate::screen::{Insets, Rect, Screen};
pub use crate::ui::{Icon, Label, Mode, Tone, TARGET};
pub use layouts::{lessons, pages, results, settings, tracks};

pub mod words {
    pub use crate::ui::words::{grouped, hundredths, result_of, stopwatch, with_assist, CALL_SIGNS};

    pub fn place_suffix(place: usize) -> &'static str {
        ["st", "nd", "rd"].get(place.wrapping_sub(1)).unwrap_or(&"th")
    }
}

use super::save::Setting;
use crate::input::Event;
use crate::ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Settings,
    Controls,
    Sound,
    Picture,
    Keys,
    Rebinding(usize),
    Help,
    Tracks,
    Cups,
    Missions,
    Podium,
    Transfer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Mode),
    Pick(usize),
    StartCup(usize),
    NextRound,
    Daily,
    DailyRaid,
    Learn(Mode),
    Skip,
    ResetKeys,
    FullScreen,
    Pause,
    Resume,
    Retry,
    Title,
    Respawn,
    ChaseBest,
    Open(Sheet),
    Close,
    Cycle(Setting),
    Watch,
    Seek(u32),
    ChangeSpeed,
    Share,
    SaveReplay,
    Export,
    OpenFile,
    Paste,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Primary,
    Plain,
    Switch(bool),
    Choice,
    Volume(usize),
    Track(usize, u32),
    Prize(u32),
    Pedal(f32),
    Card(Mode),
    Icon(Icon),
    Timeline(u32, u32),
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ornament {
    Medal(u32),
    Podium([usize; 3]),
    Dragon(usize),
    Lesson,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Button {
    pub id: &'static str,
    pub label: String,
    pub detail: String,
    pub look: Look,
    pub action: Option<Action>,
    pub rect: Rect,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub name: &'static str,
    pub modal: bool,
    pub guard: f32,
    pub celebrates: bool,
    pub panel: Option<Rect>,
    pub ornament: Option<(Ornament, Rect)>,
    pub labels: Vec<Label>,
    pub buttons: Vec<Button>,
    pub back: Option<Action>,
}

impl Button {
    pub fn new(id: &'static str, label: impl Into<String>, look: Look, action: Action) -> Self {
        let rect = Rect::default();
        Self { id, label: label.into(), detail: String::new(), look, action: Some(action), rect }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Passed,
    Taken,
    Chosen(Action),
}

#[derive(Clone, Debug, Default)]
pub struct Cursor(pub(super) ui::Cursor);

impl Cursor {
    pub fn follow(&mut self, page: &Page, seconds: f32) {
        self.0.follow(&convert::outline(page));
        self.0.pass_time(seconds);
    }

    pub fn age(&self) -> f32 {
        self.0.age()
    }

    pub fn shown_focus(&self) -> Option<usize> {
        self.0.shown_focus()
    }

    pub fn focus_on(&mut self, page: &Page, action: Action) {
        self.0.focus_on(page.buttons.iter().position(|button| button.action == Some(action)));
    }

    pub fn is_pressed(&self, button: &Button) -> bool {
        self.0.is_pressed(button.id)
    }

    pub fn handle(&mut self, event: Event, page: &Page, zoom: f32) -> Response {
        let action = match self.0.handle(event, &convert::outline(page), zoom) {
            ui::Response::Passed => return Response::Passed,
            ui::Response::Taken | ui::Response::Captured => None,
            ui::Response::Pressed(index) => page.buttons[index].action,
            ui::Response::Sought(tick) => Some(Action::Seek(tick)),
            ui::Response::Back => page.back,
        };
        action.map_or(Response::Taken, Response::Chosen)
    }
}
