//! Pilots. Each reads the race and returns the same control value that a player's thumb does. See docs/pilots.md.

mod bonus_route;
mod caution;
pub mod characters;
mod check;
mod detour;
pub mod dragon;
pub mod flight;
mod flood;
mod gate_approach;
mod hazards;
mod launch;
pub mod line;
mod merge;
mod nav_graph;
mod overtaking;
mod pilot;
mod racecraft;
mod rating;
mod rookie;
mod run_up;
mod search;
mod tactic;
mod timing;
mod track_plan;
mod tracker;
mod turns;
mod way_round;

pub use check::TrackCheck;
pub use nav_graph::NavGraph;
pub use pilot::{Pilot, Skill};
pub use rating::Rating;
pub use rookie::Rookie;
pub use tactic::Tactic;
pub use track_plan::TrackPlan;
