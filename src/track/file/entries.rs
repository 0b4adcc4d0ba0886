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
    #[serde(default)]
    pub bonus: Vec<BonusEntry>,
    pub dragon: Option<f32>,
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
    pub moves: Option<MovesEntry>,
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

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename = "Moves", deny_unknown_fields)]
pub struct MovesEntry {
    pub by: [f32; 3],
    pub at: f32,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename = "Bonus", deny_unknown_fields)]
pub struct BonusEntry {
    pub position: [f32; 3],
    pub forward: Option<[f32; 3]>,
    pub radius: Option<f32>,
}

impl TrackFile {
    /// The latest format that it needs, with a field that needs it. There is none if format 1 will do.
    pub fn format_needed(&self) -> Option<(u32, &'static str)> {
        let any_obstacle = |has: fn(&ObstacleEntry) -> bool| self.obstacles.iter().any(has);
        let fields = [
            (3, "bonus", !self.bonus.is_empty()),
            (3, "dragon", self.dragon.is_some()),
            (3, "moves", any_obstacle(|entry| entry.moves.is_some())),
            (3, "theme", self.theme.is_some_and(|theme| !Theme::FIRST.contains(&theme))),
            (3, "paint", any_obstacle(|entry| entry.paint == Some(Paint::Orange))),
            (2, "open", self.open.is_some()),
            (2, "time", self.time.is_some()),
            (2, "hills", !self.hills.is_empty()),
            (2, "winds", !self.winds.is_empty()),
            (2, "gate", self.waypoints.iter().any(|entry| entry.gate.is_some())),
            (2, "yaw", any_obstacle(|entry| entry.yaw.is_some())),
            (2, "swing", any_obstacle(|entry| entry.swing.is_some())),
            (2, "paint", any_obstacle(|entry| entry.paint.is_some())),
            (2, "lit", any_obstacle(|entry| entry.lit.is_some())),
        ];
        fields.into_iter().find(|&(.., is_used)| is_used).map(|(format, field, _)| (format, field))
    }
}

impl ObstacleEntry {
    pub fn is_still(&self) -> bool {
        self.swing.is_none() && self.moves.is_none()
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
keywords!(Theme: City, Canyon, Forest, Harbour, Foundry, Mountain);
keywords!(TimeOfDay: Morning, Noon, Sunset, Dusk, Night);
keywords!(GateKind: Ring, Square, Air);
keywords!(Paint: White, Dark, Red, Gold, Green, Cyan, Blue, Violet, Pink, Orange);
