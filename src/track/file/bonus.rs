//! Fills in what a file leaves out of its bonus rings.

use super::entries::{BonusEntry, TrackFile};
use super::{each, point};
use crate::format::text_file::within;
use crate::math::{direction_or, Disc};
use crate::track::fault::{Cause, Fault, List};
use crate::track::way::locate;
use crate::track::Waypoint;
use glam::Vec3;

/// Metres.
const USUAL_RADIUS: f32 = 1.5;

pub fn read(file: &TrackFile, waypoints: &[Waypoint]) -> Result<Vec<Disc>, Fault> {
    each(List::Bonus, &file.bonus, |_, entry| ring(entry, waypoints))
}

/// With no `forward`, it faces the way that the nearest part of the course runs.
fn ring(entry: &BonusEntry, waypoints: &[Waypoint]) -> Result<Disc, Cause> {
    let centre = point("position", entry.position)?;
    let forward = match entry.forward {
        Some(forward) => point("forward", forward)?.try_normalize().ok_or(Cause::ZeroForward)?,
        None => {
            let corners = waypoints.iter().map(|waypoint| waypoints[waypoint.next].disc.centre);
            direction_or(locate(centre, waypoints[0].disc.centre, corners).piece, Vec3::X)
        }
    };
    Ok(Disc { centre, forward, radius: within("radius", entry.radius.unwrap_or(USUAL_RADIUS), 0.1..=20.0)? })
}
