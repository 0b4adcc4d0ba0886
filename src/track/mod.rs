//! Where the games are flown: race tracks for the drone, endless terrain for the dragon.

mod builtin;
pub mod country;
pub mod daily;
mod drone;
pub mod fault;
mod file;
pub mod frame;
mod generate;
mod grown;
mod land;
mod medal;
mod obstacle;
mod ordeal;
mod prop;
pub mod scenery;
mod sketch;
mod terrain;
pub mod way;
mod wind;

pub use builtin::{builtin, builtin_names};
pub use builtin::{ShippedTracks, TrackId};
pub use daily::{daily, Day};
pub use drone::{Track, Waypoint};
pub use file::{HillEntry, Keyword, ObstacleEntry, SwingEntry, TrackFile, WaypointEntry, WindEntry, MAX_NAME};
pub use frame::Rim;
pub use frame::{Frame, GateKind};
pub use generate::generate;
pub use grown::grow;
pub use land::{Hill, Land};
pub use medal::{Medal, MedalTimes};
pub use obstacle::TimeOfDay;
pub use obstacle::{Look, Obstacle, Shape, Theme};
pub use ordeal::ordeal;
pub use prop::{Paint, Prop, Swing};
pub use terrain::Terrain;
pub use wind::{Wind, GALE};
