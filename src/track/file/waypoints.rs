//! Fills in what a file leaves out of its waypoints, and checks where they are.

use super::entries::TrackFile;
use super::{each, point, MAX_COORDINATE};
use crate::format::text_file::within;
use crate::math::Disc;
use crate::track::fault::{Cause, Fault, List};
use crate::track::{Frame, Land, Obstacle, Waypoint};
use glam::{Vec3, Vec3Swizzles};

/// Metres. Waypoints closer than this are in one place.
const ONE_PLACE: f32 = 0.1;

pub fn read(file: &TrackFile) -> Result<Vec<Waypoint>, Fault> {
    let positions = each(List::Waypoints, &file.waypoints, |_, entry| point("position", entry.position))?;
    each(List::Waypoints, &file.waypoints, |index, _| waypoint(file, index, &positions))
}

pub fn check_places(
    file: &TrackFile,
    waypoints: &[Waypoint],
    land: &Land,
    obstacles: &[Obstacle],
) -> Result<(), Fault> {
    each(List::Waypoints, waypoints, |index, _| check_placement(file, index, waypoints, land, obstacles)).map(drop)
}

/// The frame of each checkpoint.
pub fn frames(file: &TrackFile, waypoints: &[Waypoint], checkpoints: &[usize]) -> Vec<Frame> {
    let frame = |&index: &usize| {
        let owner = frame_owner(file, index);
        let first_gate = checkpoints.partition_point(|&checkpoint| checkpoint < owner);
        Frame { kind: file.waypoints[owner].gate.unwrap_or_default(), opening: waypoints[owner].disc, first_gate }
    };
    checkpoints.iter().map(frame).collect()
}

/// The first checkpoint in the place of the waypoint at `index`. In format 1 each has a frame of its own.
fn frame_owner(file: &TrackFile, index: usize) -> usize {
    let at = Vec3::from(file.waypoints[index].position);
    let earlier = if file.format == 1 { &[] } else { &file.waypoints[..index] };
    let owner =
        earlier.iter().position(|other| other.is_checkpoint() && at.distance(other.position.into()) < ONE_PLACE);
    owner.unwrap_or(index)
}

fn waypoint(file: &TrackFile, index: usize, positions: &[Vec3]) -> Result<Waypoint, Cause> {
    let (entry, count) = (&file.waypoints[index], positions.len());
    let (previous, next) = if file.is_open() {
        (index.saturating_sub(1), (index + 1).min(count - 1))
    } else {
        ((index + count - 1) % count, (index + 1) % count)
    };
    let forward = match entry.forward {
        Some(forward) => point("forward", forward)?.try_normalize().ok_or(Cause::ZeroForward)?,
        None => (positions[next] - positions[previous]).try_normalize().ok_or(Cause::NoDirection)?,
    };
    let radius = entry.radius.or(file.waypoints[frame_owner(file, index)].radius);
    let radius = within("radius", radius.unwrap_or(3.0), 0.1..=100.0)?;
    let threshold = entry.altitude_threshold.unwrap_or((radius - 1.0).clamp(0.2, 2.0));
    Ok(Waypoint {
        disc: Disc { centre: positions[index], forward, radius },
        checkpoint: entry.is_checkpoint(),
        altitude_threshold: within("altitude_threshold", threshold, 0.0..=MAX_COORDINATE)?,
        next,
    })
}

fn check_placement(
    file: &TrackFile,
    index: usize,
    waypoints: &[Waypoint],
    land: &Land,
    obstacles: &[Obstacle],
) -> Result<(), Cause> {
    let waypoint = &waypoints[index];
    let (centre, next) = (waypoint.disc.centre, &waypoints[waypoint.next].disc);
    let (is_finish, ground) = (waypoint.next == index, land.height(centre.xz()));
    // The same place twice running is a line that was pasted twice, unless it is there and back through one frame.
    let turns_back = file.format > 1 && waypoint.disc.forward.dot(next.forward) < 0.0;
    let is_inside = |obstacle: &Obstacle| obstacle.is_still() && obstacle.contains(centre);
    if index == 0 && !waypoint.checkpoint {
        Err(Cause::HiddenStart)
    } else if is_finish && !waypoint.checkpoint {
        Err(Cause::HiddenFinish)
    } else if centre.y <= ground {
        Err(Cause::Underground { height: centre.y, ground: (ground * 10.0).ceil() / 10.0 })
    } else if centre.distance(next.centre) < ONE_PLACE && !is_finish && !turns_back {
        Err(Cause::SamePlace(waypoint.next))
    } else {
        obstacles.iter().position(is_inside).map_or(Ok(()), |obstacle| Err(Cause::Inside(obstacle)))
    }
}
