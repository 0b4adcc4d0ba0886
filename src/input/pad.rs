//! A gamepad, which is polled, as events.

use super::{Device, Event, InputEvent, Key};
use crate::math::ramp;
use glam::{vec2, Vec2};

/// What each button means, in the order of the W3C's standard gamepad.
#[rustfmt::skip]
const BUTTONS: [Key; 16] = [
    Key::Flap, Key::Back, Key::Fire, Key::Respawn, // the face buttons: south, east, west, north
    Key::Fire, Key::Flap, Key::Fire, Key::Flap, // the shoulders and triggers
    Key::Retry, Key::Pause, Key::PilotView, Key::PilotView, // select, start, and the sticks pressed in
    Key::Up, Key::Down, Key::Left, Key::Right,
];
/// The share of an axis, either side of its centre, that counts as rest unless the player says otherwise.
const USUAL_DEAD_ZONE: f32 = 0.25;
/// How far the left stick is pushed to move a menu's focus, and how far it must come back before it does so again.
const NUDGE: f32 = 0.5;
const NUDGE_RELEASE: f32 = 0.25;

/// A gamepad at one moment. With none connected it is at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// Left and right, with y up.
    pub sticks: [Vec2; 2],
    /// A bit for each button that is down.
    pub buttons: u16,
}

/// Remembers the last poll.
#[derive(Debug)]
pub struct PadReader {
    pub dead_zone: f32,
    last: Pad,
    has_nudged: bool,
}

impl Default for PadReader {
    fn default() -> Self {
        Self { dead_zone: USUAL_DEAD_ZONE, last: Pad::default(), has_nudged: false }
    }
}

impl PadReader {
    /// Adds what has changed to `events`, as coming from `device`.
    pub fn read(&mut self, pad: Pad, device: Device, events: &mut Vec<InputEvent>) {
        let mut send = |event: Event| events.push(event.on(device));
        let live = |axis: f32| ramp(axis.abs(), self.dead_zone, 1.0).copysign(axis);
        let pad = Pad { sticks: pad.sticks.map(|stick| vec2(live(stick.x), live(stick.y))), ..pad };
        for (bit, &key) in BUTTONS.iter().enumerate() {
            match (self.last.is_down(bit), pad.is_down(bit)) {
                (false, true) => send(Event::KeyDown(key)),
                (true, false) if !pad.holds(key) => send(Event::KeyUp(key)),
                _ => {}
            }
        }
        // It is sent for a button too, since it is what shows that the gamepad is in use.
        if pad != self.last {
            send(Event::Pad(pad.sticks));
        }
        let is_pushed = pad.sticks[0].length() > if self.has_nudged { NUDGE_RELEASE } else { NUDGE };
        if is_pushed && !self.has_nudged {
            send(Event::Nudge(pad.sticks[0]));
        }
        self.last = pad;
        self.has_nudged = is_pushed;
    }
}

impl Pad {
    fn is_down(&self, bit: usize) -> bool {
        self.buttons >> bit & 1 == 1
    }

    /// Whether any of the buttons for that job is down.
    fn holds(&self, job: Key) -> bool {
        BUTTONS.iter().enumerate().any(|(bit, &key)| key == job && self.is_down(bit))
    }
}

/// The name of a button for that job.
pub fn button_name(job: Key) -> Option<&'static str> {
    match job {
        Key::Flap => Some("A"),
        Key::Back => Some("B"),
        Key::Respawn => Some("Y"),
        Key::Retry => Some("Select"),
        Key::Pause => Some("Start"),
        _ => None,
    }
}
