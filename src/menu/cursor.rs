//! Which button is in focus or under a finger, and when one counts as pressed.

use super::{Action, Button, Look, Page, TARGET};
use crate::input::{Event, Key, Phase, Pointer, PointerId, MOUSE};
use crate::math::ramp;
use glam::Vec2;

/// What became of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// It is the game's.
    Passed,
    /// The page used it up.
    Taken,
    /// It pressed a button.
    Chosen(Action),
}

/// The player's place on a page.
#[derive(Clone, Debug, Default)]
pub struct Cursor {
    page: &'static str,
    age: f32,
    focus: usize,
    /// Fingers have no use for a focus, so it is shown only once a key or the mouse has moved it.
    focus_shown: bool,
    /// A finger that landed on a button, and whether it is still on it.
    press: Option<(PointerId, &'static str, bool)>,
}

impl Cursor {
    /// Keeps up with the page on show, after `seconds` more of it.
    pub fn follow(&mut self, page: &Page, seconds: f32) {
        if page.name != self.page {
            *self = Self { page: page.name, focus_shown: self.focus_shown, ..Self::default() };
        }
        self.focus = self.focus.min(page.buttons.len().saturating_sub(1));
        self.age += seconds;
    }

    /// Seconds for which the page has been on show.
    pub fn age(&self) -> f32 {
        self.age
    }

    /// The index of the button to draw as in focus.
    pub fn shown_focus(&self) -> Option<usize> {
        self.focus_shown.then_some(self.focus)
    }

    /// Puts the focus on the button of `page` that does `action`, if there is one.
    pub fn focus_on(&mut self, page: &Page, action: Action) {
        self.focus = page.buttons.iter().position(|button| button.action == Some(action)).unwrap_or(self.focus);
    }

    /// Whether a finger is on `button`.
    pub fn is_pressed(&self, button: &Button) -> bool {
        self.press.is_some_and(|(_, id, inside)| id == button.id && inside)
    }

    /// Offers an event to `page`, which is drawn at `zoom`.
    pub fn handle(&mut self, event: Event, page: &Page, zoom: f32) -> Response {
        match event {
            Event::Pointer(pointer) => self.point(Pointer { at: pointer.at / zoom, ..pointer }, page),
            Event::KeyDown(Key::Back) => page.back.map_or(Response::Taken, Response::Chosen),
            Event::KeyDown(key) if page.modal => self.type_key(key, page),
            Event::FocusLost => {
                self.press = None;
                Response::Passed
            }
            Event::Nudge(way) if page.modal => self.shift_focus(way, page),
            Event::Keyboard(..) | Event::KeyDown(_) | Event::KeyUp(_) | Event::Pad(_) | Event::Nudge(_) => {
                Response::Passed
            }
        }
    }

    fn point(&mut self, Pointer { id, phase, at }: Pointer, page: &Page) -> Response {
        let under = page.buttons.iter().position(|button| button.action.is_some() && button.rect.contains(at));
        if page.modal && (id == MOUSE || phase == Phase::Down) {
            (self.focus, self.focus_shown) = (under.unwrap_or(self.focus), id == MOUSE && under.is_some());
        }
        let under = under.map(|index| &page.buttons[index]);
        match (phase, under, self.press.filter(|(finger, ..)| *finger == id)) {
            (Phase::Down, Some(button), _) if self.age >= page.guard => self.press = Some((id, button.id, true)),
            (Phase::Down, ..) if page.modal => {}
            (Phase::Down, ..) | (_, _, None) => return Response::Passed,
            (_, _, Some((_, pressed, _))) => {
                let still_on = under.filter(|button| button.id == pressed);
                self.press = (phase == Phase::Move).then_some((id, pressed, still_on.is_some()));
                if let (Phase::Up, Some(action)) = (
                    phase,
                    still_on
                        .filter(|button| !matches!(button.look, Look::Timeline(..)))
                        .and_then(|button| button.action),
                ) {
                    return Response::Chosen(action);
                }
            }
        }
        let held = self.press.filter(|(finger, ..)| *finger == id);
        match held.and_then(|(_, pressed, _)| page.buttons.iter().find(|button| button.id == pressed)) {
            Some(&Button { look: Look::Timeline(_, ticks), rect, .. }) => {
                let line = rect.shrunk(TARGET / 2.0);
                Response::Chosen(Action::Seek((ramp(at.x, line.corner.x, line.end().x) * ticks as f32) as u32))
            }
            _ => Response::Taken,
        }
    }

    fn type_key(&mut self, key: Key, page: &Page) -> Response {
        match key {
            Key::Confirm | Key::Flap => {
                let focused = page.buttons.get(self.focus).filter(|_| self.age >= page.guard);
                focused.and_then(|button| button.action).map_or(Response::Taken, Response::Chosen)
            }
            _ if key.direction() != Vec2::ZERO => self.shift_focus(key.direction(), page),
            _ => Response::Passed,
        }
    }

    /// Moves the focus along whichever axis `way` is nearer to. Its y is up.
    fn shift_focus(&mut self, way: Vec2, page: &Page) -> Response {
        let direction = if way.x.abs() > way.y.abs() { Vec2::X * way.x.signum() } else { Vec2::NEG_Y * way.y.signum() };
        if let Some(focused) = page.buttons.get(self.focus).filter(|_| self.age >= page.guard) {
            self.focus = neighbour(&page.buttons, focused, direction).unwrap_or(self.focus);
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
