//! A game with its seats filled. The window and the subcommands both advance it through `tick`, and only so.

mod dragon;
mod drone;
pub mod field;
pub mod ordeals;
mod outcome;
mod plan_cache;
mod practice;
mod race_setup;
#[cfg(test)]
pub mod raid_tests;
mod script;
mod seat;
pub mod trials;

pub use dragon::RaidSession;
pub use drone::RaceSession;
pub use outcome::{RaceOutcome, RaidOutcome, SeatOutcome};
pub use plan_cache::PlanCache;
pub use race_setup::RaceSetup;
pub use script::Script;
pub use seat::Seat;
