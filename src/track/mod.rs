//! Where the games are flown: race tracks for the drone, endless terrain for the dragon.

mod builtin;
pub mod country;
pub mod daily;
mod drone;
pub mod fault;
mod file;
mod fingerprint;
pub mod frame;
mod generate;
mod grown;
mod land;
mod medal;
mod obstacle;
mod ordeal;
pub mod scenery;
mod sketch;
mod terrain;
mod theme;
mod view;
pub mod way;
mod wind;

pub use builtin::{builtin, builtin_names, ShippedTracks, TrackId};
pub use daily::{daily, Day};
pub use drone::{Track, Waypoint};
pub use file::{
    BonusEntry, HillEntry, Keyword, ObstacleEntry, SwingEntry, TrackFile, WaypointEntry, WindEntry, MAX_NAME,
};
pub use frame::{Frame, GateKind, Rim};
pub use generate::generate;
pub use grown::grow;
pub use land::{Hill, Land};
pub use medal::{Medal, MedalTimes};
pub use obstacle::{Obstacle, Shape, Swing, Travel};
pub use ordeal::ordeal;
pub use terrain::Terrain;
pub use theme::{Look, Paint, Theme, TimeOfDay};
pub use view::TrackView;
pub use wind::{is_plunge, Wind, GALE};
