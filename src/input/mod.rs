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
