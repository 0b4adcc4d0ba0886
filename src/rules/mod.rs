//! The two games as state machines: controls go in each tick, and events come out.

pub mod dragon;
pub mod drone;

/// The version of the rules and the physics. Raise it with any change that makes the same controls give another run.
pub const RULES: u32 = 3;
