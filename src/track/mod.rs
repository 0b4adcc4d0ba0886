//! Where the games are flown: race tracks for the drone, endless terrain for the dragon.

mod builtin;
pub(crate) mod country;
mod daily;
mod dragon;
mod drone;
mod file;
mod generate;
mod medal;
mod obstacle;
pub mod scenery;
pub(crate) mod way;

pub use builtin::{builtin, builtin_names};
pub(crate) use builtin::{ShippedTracks, TrackId};
pub use daily::{daily, Day};
pub use dragon::{Kind, Plot, Region, Terrain, PLOT_WIDTH, REGION_LENGTH};
pub use drone::{Rim, Track, Waypoint, GOLD};
pub use generate::generate;
pub(crate) use medal::{Medal, MedalTimes};
pub use obstacle::{Look, Obstacle, Shape, Theme};
