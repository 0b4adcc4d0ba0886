//! A game as the window plays it: a session, the player's hands on it, and enough of its past to draw between ticks.

mod dragon;
mod drone;
mod guidance;

pub use dragon::DragonScene;
pub use drone::{DroneScene, PLAYER};
pub use guidance::Warning;
