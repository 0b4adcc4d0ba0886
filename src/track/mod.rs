//! Where the games are flown: race tracks for the drone, endless terrain for the dragon.

mod builtin;
mod dragon;
mod drone;
mod file;
mod generate;
mod obstacle;

pub use builtin::{builtin, builtin_names, DEFAULT_TRACK};
pub use dragon::{Plot, Terrain, PLOT_WIDTH};
pub use drone::{Rim, Track, Waypoint};
pub use generate::generate;
pub use obstacle::{Obstacle, Shape};
