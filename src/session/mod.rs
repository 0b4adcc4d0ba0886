//! A game with its seats filled. The window and the subcommands both advance it through `tick`, and only so.

mod dragon;
mod drone;
pub mod field;
pub mod ordeals;
mod outcome;
#[cfg(test)]
pub mod raid_tests;
mod script;
pub mod trials;

pub use dragon::RaidSession;
pub use drone::{Entrant, RaceSetup};
pub use drone::{RaceSession, Seat};
pub use outcome::{RaceOutcome, RaidOutcome, SeatOutcome};
pub use script::Script;
