//! Pilots. Each reads the race and returns the same control value that a player's thumb does. See docs/pilots.md.

mod briefing;
mod caution;
pub mod characters;
mod chart;
mod check;
mod detour;
mod door;
pub mod dragon;
pub mod flight;
mod launch;
pub mod line;
mod merge;
mod overtaking;
mod pilot;
mod racecraft;
mod rating;
mod rookie;
mod search;
mod timing;
mod tracker;

pub use briefing::TrackPlan;
pub use chart::NavGraph;
pub use check::TrackCheck;
pub use pilot::{Pilot, Skill};
pub use rating::Rating;
pub use rookie::Rookie;
