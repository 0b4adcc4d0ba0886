//! Which button is in focus or under a finger, and when one counts as pressed.

use super::{Button, Command, Look, Page, TARGET};
use crate::input::{Event, Key, Phase, Pointer, PointerId, MOUSE};
use crate::math::ramp;
use glam::Vec2;
use std::borrow::Cow;

/// Seconds. Presses that follow each other sooner than this are one run of tapping.
const TAPPING_GAP: f32 = 0.75;
/// Seconds after which a page takes presses even from a player who has never stopped tapping.
const LONGEST_GUARD: f32 = 3.0;

/// What became of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// It is the game's.
    Passed,
    /// The page heard it, and it pressed nothing.
    Taken,
    /// It is a finger on a button.
    Captured,
    /// It pressed the button of this index.
    Pressed(usize),
    /// It put a replay's timeline at this tick.
    Sought(u32),
    /// It was the Back key.
    Back,
}

impl Response {
    /// What it asks of the game, as the answer of `page`.
    pub fn command(self, page: &Page) -> Option<Command> {
        match self {
            Self::Passed | Self::Taken | Self::Captured => None,
            Self::Pressed(index) => page.buttons[index].command,
            Self::Sought(tick) => Some(Command::Seek(tick)),
            Self::Back => page.back,
        }
    }
}

/// A finger that landed on a button.
#[derive(Clone, Debug)]
struct Press {
    finger: PointerId,
    button: Cow<'static, str>,
    is_still_on: bool,
}

/// The player's place on a page.
#[derive(Clone, Debug, Default)]
pub struct Cursor {
    page: &'static str,
    /// Seconds for which the page has been on show.
    age: f32,
    focus: usize,
    /// Fingers have no use for a focus, so it is shown only once a key or the mouse has moved it.
    focus_shown: bool,
    press: Option<Press>,
    /// Seconds left in which a press counts as more of the tapping that began in play.
    tapping: f32,
}

impl Cursor {
    /// Keeps up with the page on show.
    pub fn follow(&mut self, page: &Page) {
        if page.name != self.page {
            *self = Self { page: page.name, focus_shown: self.focus_shown, tapping: self.tapping, ..Self::default() };
        }
        self.focus = self.focus.min(page.buttons.len().saturating_sub(1));
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.age += seconds;
        self.tapping = (self.tapping - seconds).max(0.0);
    }

    /// Seconds for which the page has been on show.
    pub fn age(&self) -> f32 {
        self.age
    }

    /// The index of the button to draw as in focus.
    pub fn shown_focus(&self) -> Option<usize> {
        self.focus_shown.then_some(self.focus)
    }

    /// Puts the focus on the button of that index, if there is one.
    pub fn focus_on(&mut self, index: Option<usize>) {
        self.focus = index.unwrap_or(self.focus);
    }

    /// Whether a finger is on the button with that id.
    pub fn is_pressed(&self, id: &str) -> bool {
        self.press.as_ref().is_some_and(|press| press.button == id && press.is_still_on)
    }

    /// The finger that is on a button has begun to scroll, and will press nothing.
    pub fn call_off_press(&mut self) {
        self.press = None;
    }

    /// The button that is in focus, and the one that a step in `direction` would lead to.
    pub fn step_from_focus<'a>(&self, page: &'a Page, direction: Vec2) -> Option<(&'a Button, Option<&'a Button>)> {
        let focused = page.buttons.get(self.focus)?;
        Some((focused, neighbour(&page.buttons, focused, direction).map(|index| &page.buttons[index])))
    }

    /// Offers an event to `page`, which is drawn at `zoom`.
    pub fn handle(&mut self, event: Event, page: &Page, zoom: f32) -> Response {
        let response = self.respond(event, page, zoom);
        let goes_on = self.tapping > 0.0 && self.is_guarded(page);
        let is_tapping = match event {
            Event::Pointer(Pointer { phase: Phase::Down, .. }) => {
                goes_on || page.is_over_tapping && response == Response::Passed
            }
            Event::KeyDown(Key::Flap) => goes_on || response == Response::Passed,
            _ => false,
        };
        if is_tapping {
            self.tapping = TAPPING_GAP;
        }
        response
    }

    /// Whether `page` ignores presses: it is new, or the player has yet to stop tapping.
    pub fn is_guarded(&self, page: &Page) -> bool {
        page.guard > 0.0 && (self.age < page.guard || self.tapping > 0.0 && self.age < LONGEST_GUARD)
    }

    fn respond(&mut self, event: Event, page: &Page, zoom: f32) -> Response {
        match event {
            Event::Pointer(pointer) => self.point(Pointer { at: pointer.at / zoom, ..pointer }, page),
            Event::KeyDown(Key::Back) => Response::Back,
            Event::KeyDown(key) if page.modal => self.type_key(key, page),
            Event::FocusLost => {
                self.press = None;
                Response::Passed
            }
            Event::Nudge(way) if page.modal => self.shift_focus(way, page),
            _ => Response::Passed,
        }
    }

    fn point(&mut self, Pointer { id, phase, at }: Pointer, page: &Page) -> Response {
        let under = page.buttons.iter().position(|button| button.command.is_some() && button.rect.contains(at));
        if page.modal && (id == MOUSE || phase == Phase::Down) {
            self.focus_on(under);
            self.focus_shown = id == MOUSE && under.is_some();
        }
        let under = under.map(|index| page.buttons[index].id.clone());
        let press = match (phase, under.clone()) {
            (Phase::Down, Some(button)) if !self.is_guarded(page) => Press { finger: id, button, is_still_on: true },
            (Phase::Down, _) if page.modal => return Response::Taken,
            (Phase::Down, _) => return Response::Passed,
            _ => match self.press.clone().filter(|press| press.finger == id) {
                Some(press) => Press { is_still_on: under.as_ref() == Some(&press.button), ..press },
                None => return Response::Passed,
            },
        };
        let is_down = matches!(phase, Phase::Down | Phase::Move);
        self.press = is_down.then(|| press.clone());

        let Some(index) = page.buttons.iter().position(|button| button.id == press.button) else {
            return Response::Captured;
        };
        match page.buttons[index].look {
            Look::Timeline { length, .. } if is_down => {
                let line = page.buttons[index].rect.shrunk(TARGET / 2.0);
                Response::Sought((ramp(at.x, line.corner.x, line.end().x) * length as f32) as u32)
            }
            Look::Timeline { .. } => Response::Captured,
            _ if phase == Phase::Up && press.is_still_on => Response::Pressed(index),
            _ => Response::Captured,
        }
    }

    fn type_key(&mut self, key: Key, page: &Page) -> Response {
        match key {
            Key::Confirm | Key::Flap if self.is_guarded(page) || self.focus >= page.buttons.len() => Response::Taken,
            Key::Confirm | Key::Flap => Response::Pressed(self.focus),
            _ if key.direction() != Vec2::ZERO => self.shift_focus(key.direction(), page),
            _ => Response::Passed,
        }
    }

    /// Moves the focus along whichever axis `way` is nearer to. Its y is up.
    fn shift_focus(&mut self, way: Vec2, page: &Page) -> Response {
        let direction = if way.x.abs() > way.y.abs() { Vec2::X * way.x.signum() } else { Vec2::NEG_Y * way.y.signum() };
        if let Some(focused) = page.buttons.get(self.focus).filter(|_| !self.is_guarded(page)) {
            self.focus_on(neighbour(&page.buttons, focused, direction));
            self.focus_shown = true;
        }
        Response::Taken
    }
}

/// The index of the nearest button in `direction`, favouring those in line.
fn neighbour(buttons: &[Button], from: &Button, direction: Vec2) -> Option<usize> {
    let offsets = buttons.iter().map(|button| button.rect.centre() - from.rect.centre()).enumerate();
    let cost = |offset: Vec2| offset.dot(direction) + 2.0 * offset.perp_dot(direction).abs();
    let ahead = offsets.filter(|(_, offset)| offset.dot(direction) > 1.0);
    ahead.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|(index, _)| index)
}
