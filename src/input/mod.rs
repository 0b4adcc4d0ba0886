//! From what hands do to control values. Time here is counted in ticks, so a gesture means the same on every device.

pub mod assist;
pub mod dragon;
pub mod drone;
pub mod gesture;
mod held;
pub mod keymap;
mod keys;
mod layout;
pub mod pad;
pub mod pad_axes;
mod queue;
pub mod zones;

pub use held::Held;
pub use layout::KeyboardLayout;
pub use queue::EventQueue;

use glam::Vec2;
use keymap::Keycap;

/// Tells one finger from another while they are down. The mouse is a finger too.
pub type PointerId = u64;
/// The mouse. Unlike a finger, it also moves while it is up.
pub const MOUSE: PointerId = PointerId::MAX;

/// What a player plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// Fingers.
    Touch,
    /// Keys and a mouse.
    Desk,
    /// A gamepad.
    Pad,
}

/// The same, with the mouse apart from the keys. It decides the hints that a player is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Touch,
    Mouse,
    Keys,
    Pad,
}

impl Controller {
    /// What `event` shows the player to be using, if it does.
    pub fn of(event: &Event) -> Option<Self> {
        match (event.device()?, event) {
            (Device::Desk, Event::Pointer(_)) => Some(Self::Mouse),
            (device, _) => Some(device.into()),
        }
    }

    pub fn device(self) -> Device {
        match self {
            Self::Touch => Device::Touch,
            Self::Mouse | Self::Keys => Device::Desk,
            Self::Pad => Device::Pad,
        }
    }
}

impl From<Device> for Controller {
    fn from(device: Device) -> Self {
        match device {
            Device::Touch => Self::Touch,
            Device::Desk => Self::Keys,
            Device::Pad => Self::Pad,
        }
    }
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It landed.
    Down,
    /// It slid.
    Move,
    /// It lifted.
    Up,
    /// The system took it away.
    Cancel,
}

/// A finger or the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// Which one.
    pub id: PointerId,
    /// What it did.
    pub phase: Phase,
    /// Where, in logical pixels from the top left.
    pub at: Vec2,
}

/// A key, named for its meaning. The keymap decides which keys on a keyboard these are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Climb, or move the focus up.
    Up,
    /// Dive, or move the focus down.
    Down,
    /// Turn left.
    Left,
    /// Turn right.
    Right,
    /// Up, for the left hand. The left hand's keys do as the others do, except in manual flight.
    W,
    /// Left.
    A,
    /// Down.
    S,
    /// Right.
    D,
    /// The dragon's finger, or the drone's boost. In menus it presses the button in focus.
    Flap,
    /// Breathe fire, or brake.
    Fire,
    /// Press the button in focus.
    Confirm,
    /// Pause, and from there go up a level.
    Back,
    /// Pause or resume.
    Pause,
    /// Back to the last checkpoint.
    Respawn,
    /// Start again.
    Retry,
    /// Show or hide the pilot view.
    PilotView,
    /// Open what is on the clipboard.
    Paste,
}

impl Key {
    /// The way that it points, with y up: nowhere, unless it is a direction.
    pub fn direction(self) -> Vec2 {
        match self {
            Self::Up | Self::W => Vec2::Y,
            Self::Down | Self::S => Vec2::NEG_Y,
            Self::Left | Self::A => Vec2::NEG_X,
            Self::Right | Self::D => Vec2::X,
            _ => Vec2::ZERO,
        }
    }
}

/// Something that the player or the system did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A finger or the mouse.
    Pointer(Pointer),
    /// A key on a keyboard went down (true) or came up. The game looks up its meaning, and passes that on.
    Keyboard(Keycap, bool),
    /// A key went down. Repeats are not sent.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// A gamepad's left and right sticks are now here, with y up.
    Pad([Vec2; 2]),
    /// Its left stick was pushed this way, as if to move a menu's focus.
    Nudge(Vec2),
    /// The game lost the player's attention, and will not hear of anything that was held being let go.
    FocusLost,
}

impl Event {
    /// The device that this shows the player to be using, if it does.
    pub fn device(&self) -> Option<Device> {
        match self {
            Self::Pointer(Pointer { id: MOUSE, phase: Phase::Down, .. }) => Some(Device::Desk),
            Self::Pointer(Pointer { phase: Phase::Down, .. }) => Some(Device::Touch),
            Self::Pad(_) => Some(Device::Pad),
            // A phone has a Back key too.
            Self::Keyboard(cap, true) if cap.is_bindable() => Some(Device::Desk),
            _ => None,
        }
    }
}
