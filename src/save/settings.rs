//! What a player can set.

/// A setting. Its value is a whole number, which for a switch is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Whether the phone vibrates.
    Haptics,
    /// Whether a player's best run flies beside them.
    Ghost,
    /// Whether races show what the pilots see.
    PilotView,
}

impl Setting {
    /// Its name in saves, and the id of its button. These never change.
    pub fn key(self) -> &'static str {
        match self {
            Self::Haptics => "haptics",
            Self::Ghost => "ghost",
            Self::PilotView => "pilot-view",
        }
    }

    pub(super) fn default_value(self) -> i32 {
        match self {
            Self::Haptics | Self::Ghost => 1,
            Self::PilotView => 0,
        }
    }
}
