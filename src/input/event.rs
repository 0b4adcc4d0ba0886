//! What the player does, as it comes from the system.

use super::device::Device;
use super::key::Key;
use super::keymap::Keycap;
use glam::Vec2;

/// Tells one finger from another while they are down. The mouse is a finger too.
pub type PointerId = u64;
/// The mouse. Unlike a finger, it also moves while it is up.
pub const MOUSE: PointerId = PointerId::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: PointerId,
    pub phase: Phase,
    /// In logical pixels from the top left.
    pub at: Vec2,
}

/// Something that the player or the system did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Pointer(Pointer),
    /// A key on a keyboard went down (true) or came up. The game looks up its meaning, and passes that on.
    Keyboard(Keycap, bool),
    /// A key went down. Repeats are not sent.
    KeyDown(Key),
    KeyUp(Key),
    /// A gamepad's left and right sticks are now here, with y up.
    Pad([Vec2; 2]),
    /// Its left stick was pushed this way, as if to move a menu's focus.
    Nudge(Vec2),
    /// The wheel was turned so many notches away from the player.
    Wheel(f32),
    /// A character was typed. A backspace is one.
    Typed(char),
    /// The game lost the player's attention, and will not hear of anything that was held being let go.
    FocusLost,
}

/// An event, and the device that it came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InputEvent {
    pub device: Device,
    pub event: Event,
}

impl Event {
    pub fn on(self, device: Device) -> InputEvent {
        InputEvent { device, event: self }
    }
}

impl InputEvent {
    /// Whether it shows that the player has taken up its device, whose hints they should then see.
    pub fn shows_use(&self) -> bool {
        match self.event {
            Event::Pointer(pointer) => pointer.phase == Phase::Down,
            Event::Pad(_) => true,
            // A phone has a Back key too.
            Event::Keyboard(cap, is_down) => is_down && cap.is_bindable(),
            _ => false,
        }
    }
}

/// For an event whose kind tells its device. What could come from several is taken to be the keyboard's.
impl From<Event> for InputEvent {
    fn from(event: Event) -> Self {
        event.on(match event {
            Event::Pointer(Pointer { id: MOUSE, .. }) | Event::Wheel(_) => Device::Mouse,
            Event::Pointer(_) => Device::Touch,
            Event::Pad(_) | Event::Nudge(_) => Device::Pad(0),
            _ => Device::Keys,
        })
    }
}
