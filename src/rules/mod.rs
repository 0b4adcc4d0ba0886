//! The two games as state machines: controls go in each tick, and events come out.

pub mod dragon;
pub mod drone;
mod version;

pub use version::{AssistSet, Rules};
