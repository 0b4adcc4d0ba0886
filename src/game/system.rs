//! What the game is told about the system that it runs on, and what it asks of it.

use crate::input::Device;

/// What is known of the system at the start.
#[derive(Clone, Debug)]
pub struct HostFacts {
    /// What the player will probably play with.
    pub device: Device,
    /// Whether it can vibrate.
    pub can_vibrate: bool,
    /// Whether it can be asked to fill the screen.
    pub can_fill_screen: bool,
    /// The address that links lead to.
    pub site: String,
    /// Seeds the runs that are left to chance.
    pub entropy: u64,
}

/// Something that the game asks for. What it brings comes back through `Game::receive`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Vibrate for this many milliseconds.
    Vibrate(u8),
    /// Fill the screen, or stop doing so.
    ToggleFullScreen,
    /// Go back to whatever the player came from.
    Leave,
    /// Offer this link through the share sheet, or else the clipboard.
    Share(String),
    /// Give the player a file.
    SaveFile {
        /// The name to suggest.
        name: String,
        /// What it holds.
        text: String,
    },
    /// Ask the player for a file.
    OpenFile,
    /// Fetch the clipboard's text.
    Paste,
}
