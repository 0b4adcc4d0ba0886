//! A game with its seats filled. The window and the subcommands both advance it through `tick`, and only so.

mod dragon;
mod drone;
mod script;

pub use dragon::RaidSession;
pub use drone::{RaceSession, Seat};
pub use script::Script;
