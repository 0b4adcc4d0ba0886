//! How things are written down: what players type, what they store and share, and what programs read.
//!
//! Nothing here knows a type of the running game, so no change to the game can change a format. The conversions live
//! beside the types that they make, in the `wire` files of `replay/` and `profile/`. See docs/formats.md.

pub mod envelope;
pub mod json;
pub mod names;
pub mod slips;
pub mod table;
pub mod text_file;
pub mod v1;
pub mod v2;
pub mod v3;

use envelope::Kind;

/// What links begin with where no site is known. The Android app opens it.
pub const APP_ADDRESS: &str = "updraft://play/";

/// The site that the build has named for links to lead to.
pub fn named_site() -> Option<&'static str> {
    option_env!("UPDRAFT_SITE").filter(|site| !site.is_empty())
}

/// A run to beat.
pub const CHALLENGE: Kind = Kind { name: "challenge", versions: 1..=3, limit: 8 << 20 };
/// A whole run.
pub const REPLAY: Kind = Kind { name: "replay", versions: 1..=3, limit: 32 << 20 };
/// All of a player's data in one text: an export, or in format 1 the stored save too.
pub const SAVE: Kind = Kind { name: "save", versions: 1..=3, limit: 64 << 20 };

/// A track, as a link holds it.
pub const TRACK_LINK: Kind = Kind { name: "track", versions: 2..=3, limit: 1 << 20 };

// The entries that a save is stored as.
pub const SETTINGS: Kind = Kind { name: "settings", versions: 2..=2, limit: SAVE.limit };
pub const PROGRESS: Kind = Kind { name: "progress", versions: 2..=2, limit: SAVE.limit };
pub const CUPS: Kind = Kind { name: "cups", versions: 2..=3, limit: SAVE.limit };
pub const FORM: Kind = Kind { name: "form", versions: 2..=2, limit: SAVE.limit };
pub const RECORD: Kind = Kind { name: "record", versions: 2..=2, limit: SAVE.limit };
pub const TRACK: Kind = Kind { name: "source", versions: 2..=2, limit: 8 << 20 };
pub const LIBRARY: Kind = Kind { name: "library", versions: 2..=3, limit: 32 << 20 };
pub const FRIENDS: Kind = Kind { name: "friends", versions: 2..=2, limit: SAVE.limit };
pub const PURSE: Kind = Kind { name: "purse", versions: 3..=3, limit: SAVE.limit };
pub const DAILIES: Kind = Kind { name: "dailies", versions: 3..=3, limit: SAVE.limit };
pub const MATCH: Kind = Kind { name: "match", versions: 3..=3, limit: 32 << 20 };
pub const PLAYER: Kind = Kind { name: "player", versions: 2..=2, limit: 1 << 10 };
