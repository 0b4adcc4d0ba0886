//! Where the games are flown: race tracks for the drone, endless terrain for the dragon.

mod builtin;
pub(crate) mod country;
pub(crate) mod daily;
mod dragon;
mod drone;
pub(crate) mod fault;
mod file;
pub(crate) mod frame;
mod generate;
mod grown;
mod land;
mod medal;
mod obstacle;
mod ordeal;
mod prop;
pub mod scenery;
mod sketch;
pub(crate) mod way;
mod wind;

pub use builtin::{builtin, builtin_names};
pub(crate) use builtin::{ShippedTracks, TrackId};
pub use daily::{daily, Day};
pub use dragon::{Kind, Plot, Region, Terrain, PLOT_WIDTH, REGION_LENGTH};
pub use drone::{Track, Waypoint, GOLD};
pub(crate) use file::{HillEntry, Keyword, ObstacleEntry, SwingEntry, TrackFile, WaypointEntry, WindEntry, MAX_NAME};
pub use frame::Rim;
pub(crate) use frame::{Frame, GateKind};
pub use generate::generate;
pub(crate) use grown::grow;
pub(crate) use land::{Hill, Land};
pub(crate) use medal::{Medal, MedalTimes};
pub(crate) use obstacle::TimeOfDay;
pub use obstacle::{Look, Obstacle, Shape, Theme};
pub(crate) use ordeal::ordeal;
pub(crate) use prop::{Paint, Prop, Swing};
pub(crate) use wind::{Wind, GALE};
