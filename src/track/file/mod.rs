//! The track file format, its defaults and its checks. See docs/files.md.

mod bonus;
mod entries;
mod link;
mod warnings;
mod waypoints;
mod write;

pub use entries::{
    BonusEntry, HillEntry, Keyword, MovesEntry, ObstacleEntry, SwingEntry, TrackFile, WaypointEntry, WindEntry,
};

use super::fault::{Cause, Fault, List};
use super::{Hill, Land, Obstacle, Shape, Swing, Track, Travel, Wind};
use crate::format::slips;
use crate::format::text_file::{decode, parse, within, FileError};
use crate::math::{cos, sin};
use entries::Header;
use glam::{vec2, Vec2, Vec3};
use unicode_normalization::UnicodeNormalization;

/// The newest format that this version reads.
const FORMAT: u32 = 3;
const MAX_LAPS: u32 = 99;
/// Characters.
pub const MAX_NAME: usize = 80;
const MAX_WAYPOINTS: usize = 2_000;
const MAX_OBSTACLES: usize = 10_000;
/// The most hills, the most winds, and the most obstacles that move.
const MAX_FEATURES: usize = 200;
/// A drone keeps a bit for each.
const MAX_BONUS: usize = 64;
/// Metres from the origin. Farther out, `f32` is too coarse for a tick's motion.
const MAX_COORDINATE: f32 = 10_000.0;
/// m/s, of a wind and of an obstacle that moves.
const MAX_SPEED: f32 = 60.0;
/// m/s. A newcomer's drone can still get away from it.
const FASTEST_DRAGON: f32 = 20.0;

impl Track {
    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        match parse::<TrackFile>(bytes) {
            Ok(file) => file.checked(&decode(bytes)?),
            Err(error) => {
                // A field from the future is better explained by the format than as a typo.
                parse::<Header>(bytes).map_or(Ok(()), |header| check_format(header.format))?;
                Err(error.into())
            }
        }
    }

    /// Reads a file that a person has just handed over. `gate: None` is refused, as it reads like a gate with no frame and
    /// gives a ring. Stored tracks may have it, and go on opening.
    pub fn parse_typed(bytes: &[u8]) -> Result<Self, Fault> {
        let track = Self::parse(bytes)?;
        match slips::line_with_none(&track.source, "gate") {
            Some(line) => Err(Cause::GateIsNone { line }.into()),
            None => Ok(track),
        }
    }

    /// What its file says.
    pub fn file(&self) -> TrackFile {
        TrackFile::parse(&self.source).expect("a track was read from its source")
    }

    /// Whether a file was written for a later version of the game.
    pub fn is_in_newer_format(bytes: &[u8]) -> bool {
        parse::<Header>(bytes).is_ok_and(|header| header.format > FORMAT)
    }

    /// This track over a number of laps that came from outside.
    pub fn with_checked_laps(self, laps: u32) -> Result<Self, FileError> {
        check_laps(laps)?;
        Ok(self.with_laps(laps))
    }
}

impl TrackFile {
    pub fn parse(text: &str) -> Result<Self, FileError> {
        parse(text.as_bytes())
    }

    pub fn to_track(&self) -> Result<Track, Fault> {
        self.checked(&self.to_text())
    }

    /// The track as it stands, with the first gate that is where none may be. With such a gate it is only to be shown.
    pub fn preview(&self) -> Result<(Track, Option<Fault>), Fault> {
        self.check_whole()?;
        self.build(&self.to_text())
    }

    /// The same without its source, which takes too long to write for every move of a finger.
    pub fn quick_preview(&self) -> Result<(Track, Option<Fault>), Fault> {
        self.check_whole()?;
        self.build("")
    }

    pub fn is_open(&self) -> bool {
        self.open == Some(true)
    }

    pub fn land(&self) -> Result<Land, Fault> {
        Ok(Land { hills: each(List::Hills, &self.hills, |_, entry| entry.hill())? })
    }

    fn checked(&self, source: &str) -> Result<Track, Fault> {
        self.check_whole()?;
        match self.build(source)? {
            (track, None) => Ok(track),
            (_, Some(misplaced)) => Err(misplaced),
        }
    }

    fn build(&self, source: &str) -> Result<(Track, Option<Fault>), Fault> {
        let is_open = self.is_open();
        let land = self.land()?;
        let mut obstacles = each(List::Obstacles, &self.obstacles, |_, entry| entry.obstacle())?;
        let waypoints = waypoints::read(self)?;
        let misplaced = waypoints::check_places(self, &waypoints, &land, &obstacles).err();
        obstacles.sort_by_key(|obstacle| !obstacle.is_plain());
        let checkpoints: Vec<usize> = (0..waypoints.len()).filter(|&index| waypoints[index].checkpoint).collect();
        let bonus = bonus::read(self, &waypoints)?;
        let track = Track {
            verge: within("verge", self.verge.unwrap_or(if self.theme.is_some() { 12.0 } else { 20.0 }), 5.0..=200.0)?,
            medals: self.medals.map(medal_times).transpose()?,
            laps: if is_open { 1 } else { self.laps.unwrap_or(3) },
            winds: each(List::Winds, &self.winds, |_, entry| entry.wind())?,
            frames: waypoints::frames(self, &waypoints, &checkpoints),
            warnings: self.warnings(&land, &obstacles),
            dragon: self.dragon.map(|speed| within("dragon", speed, 1.0..=FASTEST_DRAGON)).transpose()?,
            bonus,
            obstacles,
            name: self.name.nfc().collect(),
            theme: self.theme,
            time: self.time,
            source: source.into(),
            is_open,
            land,
            waypoints,
            checkpoints,
        };
        Ok((track, misplaced))
    }

    fn check_whole(&self) -> Result<(), Cause> {
        check_format(self.format)?;
        if let Some((format, field)) = self.format_needed().filter(|&(format, _)| self.format < format) {
            return Err(Cause::NeedsFormat(format, field));
        }
        self.laps.map_or(Ok(()), check_laps)?;
        let counts = [
            ("characters in `name`", self.name.chars().count(), MAX_NAME),
            ("waypoints", self.waypoints.len(), MAX_WAYPOINTS),
            ("obstacles", self.obstacles.len(), MAX_OBSTACLES),
            (
                "obstacles that swing or move",
                self.obstacles.iter().filter(|entry| !entry.is_still()).count(),
                MAX_FEATURES,
            ),
            ("bonus rings", self.bonus.len(), MAX_BONUS),
            ("hills", self.hills.len(), MAX_FEATURES),
            ("winds", self.winds.len(), MAX_FEATURES),
        ];
        if let Some((what, count, limit)) = counts.into_iter().find(|(_, count, limit)| count > limit) {
            return Err(Cause::TooMany { what, count, limit });
        }
        if self.waypoints.iter().filter(|entry| entry.is_checkpoint()).count() < 2 {
            return Err(Cause::TooFewCheckpoints);
        }
        Ok(())
    }
}

impl ObstacleEntry {
    pub fn obstacle(&self) -> Result<Obstacle, Cause> {
        let size = extent(self.size)?;
        let centre = point("center", self.center)?;
        let yaw = within("yaw", self.yaw.unwrap_or(0.0), -360.0..=360.0)?.to_radians();
        Ok(Obstacle {
            shape: self.shape,
            centre,
            size,
            look: self.look,
            turn: if self.shape == Shape::Box { vec2(cos(yaw), sin(yaw)) } else { Vec2::X },
            swing: self.swing.as_ref().map(SwingEntry::swing).transpose()?,
            travel: self.moves.as_ref().map(MovesEntry::travel).transpose()?,
            paint: self.paint,
            is_lit: self.lit.unwrap_or(false),
        })
    }
}

impl SwingEntry {
    fn swing(&self) -> Result<Swing, Cause> {
        let by = point("swing.by", self.by)?;
        let quickest = (std::f32::consts::TAU * by.length() / MAX_SPEED * 10.0).ceil() / 10.0;
        Ok(Swing {
            by,
            period: within("swing.period", self.period, quickest.max(0.2)..=3_600.0)?,
            phase: within("swing.phase", self.phase.unwrap_or(0.0), 0.0..=1.0)?,
        })
    }
}

impl MovesEntry {
    fn travel(&self) -> Result<Travel, Cause> {
        let by = point("moves.by", self.by)?;
        let quickest = (by.length() / MAX_SPEED * 10.0).ceil() / 10.0;
        Ok(Travel {
            by,
            at: within("moves.at", self.at, 0.0..=3_600.0)?,
            seconds: within("moves.seconds", self.seconds, quickest.max(0.1)..=3_600.0)?,
        })
    }
}

impl HillEntry {
    fn hill(&self) -> Result<Hill, Cause> {
        let centre = point("center", [self.center[0], self.center[1], 0.0])?.truncate();
        let radius = within("radius", self.radius, 1.0..=MAX_COORDINATE)?;
        Ok(Hill { centre, radius, height: within("height", self.height, 0.0..=MAX_COORDINATE.min(10.0 * radius))? })
    }
}

impl WindEntry {
    fn wind(&self) -> Result<Wind, Cause> {
        for speed in self.velocity {
            within("velocity", speed, -MAX_SPEED..=MAX_SPEED)?;
        }
        Ok(Wind { centre: point("center", self.center)?, size: extent(self.size)?, velocity: self.velocity.into() })
    }
}

/// Converts each entry of a list. A fault names its entry.
fn each<Entry, T>(
    list: List,
    entries: &[Entry],
    convert: impl Fn(usize, &Entry) -> Result<T, Cause>,
) -> Result<Vec<T>, Fault> {
    let placed = |(index, entry)| convert(index, entry).map_err(|cause| cause.at(list, index, entries.len()));
    entries.iter().enumerate().map(placed).collect()
}

fn point(field: &str, coordinates: [f32; 3]) -> Result<Vec3, Cause> {
    for coordinate in coordinates {
        within(field, coordinate, -MAX_COORDINATE..=MAX_COORDINATE)?;
    }
    Ok(coordinates.into())
}

fn extent(size: [f32; 3]) -> Result<Vec3, Cause> {
    for length in size {
        within("size", length, 0.001..=2.0 * MAX_COORDINATE)?;
    }
    Ok(size.into())
}

fn check_laps(laps: u32) -> Result<(), FileError> {
    within("laps", laps as f32, 1.0..=MAX_LAPS as f32).map(drop)
}

fn medal_times([gold, silver, bronze]: [f32; 3]) -> Result<[u32; 3], Cause> {
    if !(0.0 < gold && gold <= silver && silver <= bronze && bronze < 1e6) {
        return Err(Cause::MedalsOutOfOrder);
    }
    Ok([bronze, silver, gold].map(|seconds| (seconds * 1000.0).round() as u32))
}

fn check_format(format: u32) -> Result<(), Cause> {
    if format > FORMAT {
        return Err(Cause::NewerFormat { found: format, newest: FORMAT });
    }
    Ok(within("format", format as f32, 1.0..=FORMAT as f32).map(drop)?)
}
