//! A track as its file gives it, with nothing filled in and nothing checked.

use crate::format::text_file::keyword;
use crate::track::{GateKind, Look, Paint, Shape, Theme, TimeOfDay};
use serde::{Deserialize, Deserializer};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename = "Track", deny_unknown_fields)]
pub struct TrackFile {
    pub format: u32,
    pub name: String,
    pub laps: Option<u32>,
    pub open: Option<bool>,
    pub theme: Option<Theme>,
    pub time: Option<TimeOfDay>,
    pub verge: Option<f32>,
    pub medals: Option<[f32; 3]>,
    pub waypoints: Vec<WaypointEntry>,
    #[serde(default)]
    pub obstacles: Vec<ObstacleEntry>,
    #[serde(default)]
    pub hills: Vec<HillEntry>,
    #[serde(default)]
    pub winds: Vec<WindEntry>,
}

/// All that can be assumed of a file in a newer format.
#[derive(Deserialize)]
#[serde(rename = "Track")]
pub struct Header {
    pub format: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename = "Waypoint", deny_unknown_fields)]
pub struct WaypointEntry {
    pub position: [f32; 3],
    pub forward: Option<[f32; 3]>,
    pub radius: Option<f32>,
    pub checkpoint: Option<bool>,
    pub gate: Option<GateKind>,
    pub altitude_threshold: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename = "Obstacle", deny_unknown_fields)]
pub struct ObstacleEntry {
    pub shape: Shape,
    pub center: [f32; 3],
    pub size: [f32; 3],
    pub look: Option<Look>,
    pub yaw: Option<f32>,
    pub swing: Option<SwingEntry>,
    pub paint: Option<Paint>,
    pub lit: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename = "Swing", deny_unknown_fields)]
pub struct SwingEntry {
    pub by: [f32; 3],
    pub period: f32,
    pub phase: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename = "Hill", deny_unknown_fields)]
pub struct HillEntry {
    pub center: [f32; 2],
    pub radius: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename = "Wind", deny_unknown_fields)]
pub struct WindEntry {
    pub center: [f32; 3],
    pub size: [f32; 3],
    pub velocity: [f32; 3],
}

impl TrackFile {
    /// A field that it uses, of those that came with format 2.
    pub fn field_of_format_2(&self) -> Option<&'static str> {
        let any_obstacle = |has: fn(&ObstacleEntry) -> bool| self.obstacles.iter().any(has);
        let fields = [
            ("open", self.open.is_some()),
            ("time", self.time.is_some()),
            ("hills", !self.hills.is_empty()),
            ("winds", !self.winds.is_empty()),
            ("gate", self.waypoints.iter().any(|entry| entry.gate.is_some())),
            ("yaw", any_obstacle(|entry| entry.yaw.is_some())),
            ("swing", any_obstacle(|entry| entry.swing.is_some())),
            ("paint", any_obstacle(|entry| entry.paint.is_some())),
            ("lit", any_obstacle(|entry| entry.lit.is_some())),
        ];
        fields.into_iter().find(|&(_, is_used)| is_used).map(|(field, _)| field)
    }
}

impl WaypointEntry {
    pub fn is_checkpoint(&self) -> bool {
        self.checkpoint.unwrap_or(true)
    }
}

/// A type whose variants a file names.
pub trait Keyword: Copy + PartialEq + std::fmt::Debug + 'static {
    /// Links name each by its place here, so a new one goes last.
    const ALL: &'static [Self];

    fn index(self) -> usize {
        Self::ALL.iter().position(|&each| each == self).expect("all are listed")
    }

    /// The one that follows it, round and round.
    fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % Self::ALL.len()]
    }
}

macro_rules! keywords {
    ($type:ident: $($word:ident),+) => {
        impl Keyword for $type {
            const ALL: &'static [Self] = &[$(Self::$word),+];
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                keyword(source, &[$(stringify!($word)),+]).map(|index| Self::ALL[index])
            }
        }
    };
}

keywords!(Shape: Box, Cylinder);
keywords!(Look: Building, Rock, Trunk, Leaves, Cargo, Steel, Concrete);
keywords!(Theme: City, Canyon, Forest, Harbour);
keywords!(TimeOfDay: Morning, Noon, Sunset, Dusk, Night);
keywords!(GateKind: Ring, Square, Air);
keywords!(Paint: White, Dark, Red, Gold, Green, Cyan, Blue, Violet, Pink);
