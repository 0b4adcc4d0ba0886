//! The track file format, its defaults and its checks. See docs/files.md.

use super::{Look, Obstacle, Shape, Theme, Track, Waypoint};
use crate::format::text_file::{decode, keyword, parse, within, FileError};
use crate::math::Disc;
use glam::Vec3;
use serde::{Deserialize, Deserializer};

/// The newest format that this version reads.
const FORMAT: u32 = 1;
const MAX_LAPS: u32 = 99;
const MAX_NAME: usize = 80;
const MAX_WAYPOINTS: usize = 2_000;
const MAX_OBSTACLES: usize = 10_000;
/// Metres from the origin. Farther out, `f32` is too coarse for a tick's motion.
const MAX_COORDINATE: f32 = 10_000.0;
/// Metres. Neighbours closer than this are taken for a line pasted twice.
const MIN_SPACING: f32 = 0.1;

#[derive(Deserialize)]
#[serde(rename = "Track", deny_unknown_fields)]
struct TrackFile {
    format: u32,
    name: String,
    laps: Option<u32>,
    theme: Option<Theme>,
    verge: Option<f32>,
    medals: Option<[f32; 3]>,
    waypoints: Vec<WaypointEntry>,
    #[serde(default)]
    obstacles: Vec<ObstacleEntry>,
}

/// All that can be assumed of a file in a newer format.
#[derive(Deserialize)]
#[serde(rename = "Track")]
struct Header {
    format: u32,
}

#[derive(Deserialize)]
#[serde(rename = "Waypoint", deny_unknown_fields)]
struct WaypointEntry {
    position: [f32; 3],
    forward: Option<[f32; 3]>,
    radius: Option<f32>,
    checkpoint: Option<bool>,
    altitude_threshold: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename = "Obstacle", deny_unknown_fields)]
struct ObstacleEntry {
    shape: Shape,
    center: [f32; 3],
    size: [f32; 3],
    look: Option<Look>,
}

/// Lets a file name these variants of a type.
macro_rules! keywords {
    ($type:ident: $($word:ident),+) => {
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                keyword(source, &[$(stringify!($word)),+]).map(|index| [$(Self::$word),+][index])
            }
        }
    };
}

keywords!(Shape: Box, Cylinder);
keywords!(Look: Building, Rock, Trunk, Leaves, Cargo, Steel, Concrete);
keywords!(Theme: City, Canyon, Forest, Harbour);

impl Track {
    /// Reads and checks a track file.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        match parse::<TrackFile>(bytes) {
            Ok(file) => file.into_track(&decode(bytes)?),
            Err(error) => {
                // A field from the future is better explained by the format than as a typo.
                parse::<Header>(bytes).map_or(Ok(()), |header| check_format(header.format))?;
                Err(error)
            }
        }
    }

    /// Whether a file was written for a later version of the game.
    pub(crate) fn is_in_newer_format(bytes: &[u8]) -> bool {
        parse::<Header>(bytes).is_ok_and(|header| header.format > FORMAT)
    }

    /// The same track over a number of laps that came from outside.
    pub(crate) fn with_checked_laps(self, laps: u32) -> Result<Self, FileError> {
        check_laps(laps)?;
        Ok(self.with_laps(laps))
    }
}

impl TrackFile {
    fn into_track(self, source: &str) -> Result<Track, FileError> {
        check_format(self.format)?;
        let laps = self.laps.unwrap_or(3);
        check_laps(laps)?;
        check_count("characters in `name`", self.name.chars().count(), MAX_NAME)?;
        check_count("waypoints", self.waypoints.len(), MAX_WAYPOINTS)?;
        check_count("obstacles", self.obstacles.len(), MAX_OBSTACLES)?;
        if self.waypoints.iter().filter(|entry| entry.is_checkpoint()).count() < 2 {
            return Err(FileError::new("`waypoints` must hold at least two checkpoints"));
        }

        let obstacles = each("obstacle", &self.obstacles, |_, entry| entry.to_obstacle())?;
        let positions = each("waypoint", &self.waypoints, |_, entry| point("position", entry.position))?;
        let waypoints = each("waypoint", &self.waypoints, |index, entry| {
            let waypoint = entry.to_waypoint(index, &positions)?;
            check_placement(&waypoint, index, &positions, &obstacles)?;
            Ok(waypoint)
        })?;
        Ok(Track {
            verge: within("verge", self.verge.unwrap_or(if self.theme.is_some() { 12.0 } else { 20.0 }), 5.0..=200.0)?,
            medals: self.medals.map(medal_times).transpose()?,
            checkpoints: (0..waypoints.len()).filter(|&index| waypoints[index].checkpoint).collect(),
            name: self.name,
            laps,
            waypoints,
            obstacles,
            theme: self.theme,
            source: source.into(),
        })
    }
}

impl WaypointEntry {
    fn is_checkpoint(&self) -> bool {
        self.checkpoint.unwrap_or(true)
    }

    fn to_waypoint(&self, index: usize, positions: &[Vec3]) -> Result<Waypoint, FileError> {
        let (previous, next) = ((index + positions.len() - 1) % positions.len(), (index + 1) % positions.len());
        let (along, fault) = match self.forward {
            Some(forward) => (point("forward", forward)?, "`forward` is zero, and so has no direction"),
            None => (positions[next] - positions[previous], "its neighbours are in one place, so it needs a `forward`"),
        };
        let forward = along.try_normalize().ok_or_else(|| FileError::new(fault))?;
        let radius = within("radius", self.radius.unwrap_or(3.0), 0.1..=100.0)?;
        let threshold = self.altitude_threshold.unwrap_or((radius - 1.0).clamp(0.2, 2.0));
        Ok(Waypoint {
            disc: Disc { centre: positions[index], forward, radius },
            checkpoint: self.is_checkpoint(),
            altitude_threshold: within("altitude_threshold", threshold, 0.0..=MAX_COORDINATE)?,
            next,
        })
    }
}

impl ObstacleEntry {
    fn to_obstacle(&self) -> Result<Obstacle, FileError> {
        for extent in self.size {
            within("size", extent, 0.001..=2.0 * MAX_COORDINATE)?;
        }
        Ok(Obstacle {
            shape: self.shape,
            centre: point("center", self.center)?,
            size: self.size.into(),
            look: self.look,
        })
    }
}

fn check_placement(
    waypoint: &Waypoint,
    index: usize,
    positions: &[Vec3],
    obstacles: &[Obstacle],
) -> Result<(), FileError> {
    let centre = waypoint.disc.centre;
    let fault = if index == 0 && !waypoint.checkpoint {
        "the first waypoint is the start and finish, so it must be a checkpoint".to_owned()
    } else if centre.y <= 0.0 {
        format!("it is underground: its height is {}, and the ground is at 0", centre.y)
    } else if centre.distance(positions[waypoint.next]) < MIN_SPACING {
        format!("it is in the same place as waypoint {}", waypoint.next + 1)
    } else if let Some(obstacle) = obstacles.iter().position(|obstacle| obstacle.contains(centre)) {
        format!("it is inside obstacle {}", obstacle + 1)
    } else {
        return Ok(());
    };
    Err(FileError::new(fault))
}

/// Converts each entry of a list. An error names its entry, counting from 1.
fn each<Entry, T>(
    noun: &str,
    entries: &[Entry],
    convert: impl Fn(usize, &Entry) -> Result<T, FileError>,
) -> Result<Vec<T>, FileError> {
    let place = |index: usize| format!("{noun} {} of {}", index + 1, entries.len());
    entries.iter().enumerate().map(|(index, entry)| convert(index, entry).map_err(|e| e.at(place(index)))).collect()
}

fn point(field: &str, coordinates: [f32; 3]) -> Result<Vec3, FileError> {
    for coordinate in coordinates {
        within(field, coordinate, -MAX_COORDINATE..=MAX_COORDINATE)?;
    }
    Ok(coordinates.into())
}

fn check_laps(laps: u32) -> Result<(), FileError> {
    within("laps", laps as f32, 1.0..=MAX_LAPS as f32).map(drop)
}

fn medal_times([gold, silver, bronze]: [f32; 3]) -> Result<[u32; 3], FileError> {
    if !(0.0 < gold && gold <= silver && silver <= bronze && bronze < 1e6) {
        return Err(FileError::new("`medals` must be the seconds for gold, silver and bronze, from the least up"));
    }
    Ok([bronze, silver, gold].map(|seconds| (seconds * 1000.0).round() as u32))
}

fn check_format(format: u32) -> Result<(), FileError> {
    match format {
        FORMAT => Ok(()),
        0 => Err(FileError::new(format!("`format` is 0, and must be {FORMAT}"))),
        _ => Err(FileError::new(format!("`format` is {format}, newer than the {FORMAT} that this version reads"))),
    }
}

fn check_count(what: &str, count: usize, limit: usize) -> Result<(), FileError> {
    if count > limit {
        return Err(FileError::new(format!("there are {count} {what}, and the limit is {limit}")));
    }
    Ok(())
}
