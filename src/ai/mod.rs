//! Pilots. Each reads the race and returns the same control value that a player's thumb does.

pub mod flight;
mod rookie;

pub use rookie::Rookie;
