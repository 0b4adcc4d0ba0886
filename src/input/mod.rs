//! From what hands do to control values. Time here is counted in ticks, so a gesture means the same on every device.

pub mod assist;
pub mod dragon;
pub mod drone;
pub mod gesture;
mod keys;
mod queue;

pub use queue::EventQueue;

use glam::Vec2;

/// Tells one finger from another while they are down. The mouse is a finger too.
pub type PointerId = u64;
/// The mouse. Unlike a finger, it also moves while it is up.
pub const MOUSE: PointerId = PointerId::MAX;

/// What a player plays with, which decides the hints that they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// Fingers.
    Touch,
    /// Keys and a mouse.
    Desk,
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

/// A key, named for its meaning. The platform decides which keys on a keyboard these are.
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
    /// The dragon's finger: tap to flap, hold to glide. In menus it presses the button in focus.
    Flap,
    /// Breathe fire.
    Fire,
    /// Press the button in focus.
    Confirm,
    /// Pause, and from there go up a level.
    Back,
    /// Pause or resume.
    Pause,
    /// Back to the last checkpoint.
    Respawn,
    /// Show or hide the pilot view.
    PilotView,
    /// Open what is on the clipboard.
    Paste,
}

/// Something that the player or the system did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A finger or the mouse.
    Pointer(Pointer),
    /// A key went down. Repeats are not sent.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// The game lost the player's attention, and will not hear of anything that was held being let go.
    FocusLost,
}

impl Event {
    /// The device that this shows the player to be using, if it does.
    pub fn device(&self) -> Option<Device> {
        match self {
            Self::Pointer(Pointer { id: MOUSE, phase: Phase::Down, .. }) => Some(Device::Desk),
            Self::Pointer(Pointer { phase: Phase::Down, .. }) => Some(Device::Touch),
            // A phone has a Back key too.
            Self::KeyDown(key) if *key != Key::Back => Some(Device::Desk),
            _ => None,
        }
    }
}
