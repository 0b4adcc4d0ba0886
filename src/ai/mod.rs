//! Pilots. Each reads the race and returns the same control value that a player's thumb does. See docs/pilots.md.

mod briefing;
mod caution;
mod chart;
mod detour;
pub mod dragon;
pub mod flight;
pub mod line;
mod pilot;
mod rookie;
mod search;
mod tracker;

pub use briefing::Briefing;
pub use chart::Chart;
pub use pilot::{Pilot, Skill};
pub use rookie::Rookie;
