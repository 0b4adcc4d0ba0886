//! A game with its seats filled. The window and the subcommands both advance it through `tick`, and only so.

mod dragon;
mod drone;
pub(crate) mod field;
pub(crate) mod ordeals;
mod outcome;
#[cfg(test)]
pub(crate) mod raid_tests;
mod script;
pub mod trials;

pub use dragon::RaidSession;
pub(crate) use drone::{Entrant, RaceSetup};
pub use drone::{RaceSession, Seat};
pub use outcome::{RaceOutcome, RaidOutcome, SeatOutcome};
pub use script::Script;
