//! A gamepad, which is polled, as events.

use super::{Event, Key};
use glam::Vec2;

/// What each button means, in the order of the W3C's standard gamepad.
#[rustfmt::skip]
const BUTTONS: [Key; 16] = [
    Key::Flap, Key::Back, Key::Fire, Key::Respawn, // the face buttons: south, east, west, north
    Key::Fire, Key::Flap, Key::Fire, Key::Flap, // the shoulders and triggers
    Key::Retry, Key::Pause, Key::PilotView, Key::PilotView, // select, start, and the sticks pressed in
    Key::Up, Key::Down, Key::Left, Key::Right,
];
/// A stick that is nearer to its centre than this is at rest.
const DEAD_ZONE: f32 = 0.14;
/// How far the left stick is pushed to move a menu's focus, and how far it must come back before it does so again.
const NUDGE: (f32, f32) = (0.6, 0.35);

/// A gamepad at one moment. With none connected it is at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// Left and right, with y up.
    pub sticks: [Vec2; 2],
    /// A bit for each button that is down.
    pub buttons: u16,
}

/// Remembers the last poll.
#[derive(Debug, Default)]
pub struct PadReader {
    last: Pad,
    has_nudged: bool,
}

impl PadReader {
    /// Adds what has changed to `events`.
    pub fn read(&mut self, pad: Pad, events: &mut Vec<Event>) {
        let sticks = pad.sticks.map(|stick| if stick.length() > DEAD_ZONE { stick } else { Vec2::ZERO });
        for (bit, &key) in
            BUTTONS.iter().enumerate().filter(|(bit, _)| (pad.buttons ^ self.last.buttons) >> bit & 1 == 1)
        {
            events.push(if pad.buttons >> bit & 1 == 1 { Event::KeyDown(key) } else { Event::KeyUp(key) });
        }
        // It is sent for a button too, since it is what shows that the gamepad is in use.
        events.extend((Pad { sticks, ..pad } != self.last).then_some(Event::Pad(sticks)));
        let is_pushed = sticks[0].length() > if self.has_nudged { NUDGE.1 } else { NUDGE.0 };
        events.extend((is_pushed && !self.has_nudged).then_some(Event::Nudge(sticks[0])));
        (self.last, self.has_nudged) = (Pad { sticks, ..pad }, is_pushed);
    }
}
