//! Holds events until a tick consumes them, and shares a frame's events among its ticks.

use super::{Event, InputEvent, Key, Phase, Pointer};
use std::collections::VecDeque;

/// Events that no tick has seen yet.
///
/// The engine's events carry no time, so all that is known is that they fell within the last frame. A press is
/// handed to that frame's last tick and a release to its first. A touch is therefore never measured as longer
/// than it was, and a slow frame cannot turn a tap into a hold.
#[derive(Debug, Default)]
pub struct EventQueue(VecDeque<InputEvent>);

impl EventQueue {
    pub fn push(&mut self, event: InputEvent) {
        self.0.push_back(event);
    }

    /// The next event for the coming tick, if any.
    pub fn pop(&mut self, last_tick_of_frame: bool) -> Option<InputEvent> {
        let is_press = matches!(
            self.0.front()?.event,
            Event::Pointer(Pointer { phase: Phase::Down, .. }) | Event::KeyDown(Key::Flap)
        );
        if is_press && !last_tick_of_frame {
            return None;
        }
        self.0.pop_front()
    }
}
