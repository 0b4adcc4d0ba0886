//! What keys and buttons mean.

use glam::Vec2;

/// A key, named for its meaning. The keymap decides which keys on a keyboard these are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Climb, or move the focus up.
    Up,
    /// Dive, or move the focus down.
    Down,
    Left,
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
    Pause,
    /// Back to the last checkpoint.
    Respawn,
    Retry,
    /// Show or hide the pilot view.
    PilotView,
    /// Open what is on the clipboard.
    Paste,
    /// The editor's, with Ctrl or Cmd.
    Undo,
    Redo,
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
