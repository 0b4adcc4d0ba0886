//! Every change that can be made to a track. Each is a function from one file to the next.

use super::hazard::Addition;
use super::{Item, Piece};
use crate::math::{cos, flat, sin, turn_between};
use crate::text::tr;
use crate::track::{GateKind, Keyword, Paint, Track, TrackFile, WaypointEntry};
use glam::{vec3, Vec2, Vec3, Vec3Swizzles};
use std::ops::RangeInclusive;

/// Metres. Places and sizes are kept to this, so that files are easy to read and links are short.
const GRID: f32 = 0.5;
/// Metres from the origin that a thing can be moved to.
const REACH: f32 = 3_000.0;
/// Metres: above the ground, of a gate's radius and a bonus ring's, along a box, and of a hill's radius.
const HEIGHTS: RangeInclusive<f32> = 2.0..=120.0;
const GATE_RADII: RangeInclusive<f32> = 2.0..=12.0;
const BONUS_RADII: RangeInclusive<f32> = 1.0..=4.0;
const BOX_SIDES: RangeInclusive<f32> = 1.0..=200.0;
const HILL_RADII: RangeInclusive<f32> = 20.0..=250.0;
/// Degrees. A gate that is turned this near to the way that the course runs follows the course again.
const SNAP: f32 = 5.0;
const MOST_LAPS: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// To this x and z. It keeps its height above the ground.
    Move(Item, Vec2),
    /// By so many metres.
    Raise(Item, f32),
    /// By so many degrees, anticlockwise from above.
    Turn(Item, f32),
    /// To so many times its size.
    Resize(Item, f32),
    /// To its next kind, colour or direction.
    Change(Item),
    Delete(Item),
    /// A gate at this point, after the waypoint of this index.
    AddGate(usize, Vec3),
    Place(Piece, Vec2),
    Spoil(Addition),
    NextTheme,
    NextTime,
    NextLaps,
    /// From a loop to a sprint, or back.
    ToggleOpen,
    Rename(String),
}

/// Why an edit was not made, in words for the player.
pub type Refusal = &'static str;

impl Edit {
    /// `before` with the edit made. `track` is what `before` describes.
    pub fn apply(&self, before: &TrackFile, track: &Track) -> Result<TrackFile, Refusal> {
        let mut file = before.clone();
        match *self {
            Self::Move(item, to) => move_to(&mut file, track, item, to),
            Self::Raise(item, metres) => {
                let height = item.height(before, track);
                lift(&mut file, item, limited(height, height + metres, HEIGHTS) - height);
            }
            Self::Turn(item, degrees) => turn(&mut file, track, item, degrees),
            Self::Resize(item, times) => resize(&mut file, track, item, times),
            Self::Change(item) => change(&mut file, track, item),
            Self::Delete(item) => delete(&mut file, item)?,
            Self::AddGate(after, at) => {
                let position = snapped(at.with_y(at.y.max(track.ground_under(at) + HEIGHTS.start())));
                let radius = Some(track.waypoints[after].disc.radius);
                file.waypoints.insert(after + 1, WaypointEntry { position, radius, ..WaypointEntry::default() });
            }
            Self::Place(piece, at) => piece.place(&mut file, track, at.clamp(Vec2::splat(-REACH), Vec2::splat(REACH))),
            Self::Spoil(addition) => addition.make(&mut file, track),
            Self::NextTheme => file.theme = Some(file.theme.unwrap_or_default().next()),
            Self::NextTime => file.time = Some(track.time_of_day().next()),
            Self::NextLaps => file.laps = Some(track.laps % MOST_LAPS + 1),
            Self::ToggleOpen => toggle_open(&mut file)?,
            Self::Rename(ref name) => return Ok(TrackFile { name: name.clone(), ..file }),
        }
        if file.hills != before.hills {
            ride_the_land(&mut file, track);
        }
        if file != *before {
            // Its medals were for another track.
            file.medals = file.medals.filter(|_| *self == Self::NextTime);
            file.format = file.format_needed().map_or(2, |(format, _)| format);
        }
        Ok(file)
    }
}

pub fn snap(metres: f32) -> f32 {
    (metres / GRID).round() * GRID + 0.0
}

pub fn snapped(point: Vec3) -> [f32; 3] {
    point.to_array().map(snap)
}

/// `wanted` within `range`, or no farther outside it than it `was`.
fn limited(was: f32, wanted: f32, range: RangeInclusive<f32>) -> f32 {
    snap(wanted).clamp(range.start().min(was), range.end().max(was))
}

fn move_to(file: &mut TrackFile, track: &Track, item: Item, to: Vec2) {
    let [x, z] = to.to_array().map(|along| snap(along.clamp(-REACH, REACH)));
    let rise = track.ground_under(vec3(x, 0.0, z)) - track.ground_under(item.anchor(file, track));
    let centre = match item {
        Item::Hill(index) => return file.hills[index].center = [x, z],
        Item::Gate(index) => &mut file.waypoints[index].position,
        Item::Obstacle(index) => &mut file.obstacles[index].center,
        Item::Wind(index) => &mut file.winds[index].center,
        Item::Bonus(index) => &mut file.bonus[index].position,
    };
    *centre = [x, centre[1], z];
    lift(file, item, snap(rise));
}

/// What stands on the ground grows, and anything else moves.
fn lift(file: &mut TrackFile, item: Item, metres: f32) {
    let stands = item.stands(file);
    let (centre, size) = match item {
        _ if metres == 0.0 => return,
        Item::Gate(index) => {
            let height = &mut file.waypoints[index].position[1];
            return *height = snap(*height + metres);
        }
        Item::Bonus(index) => {
            let height = &mut file.bonus[index].position[1];
            return *height = snap(*height + metres);
        }
        Item::Hill(index) => return file.hills[index].height = snap(file.hills[index].height + metres),
        Item::Obstacle(index) => {
            let obstacle = &mut file.obstacles[index];
            (&mut obstacle.center, &mut obstacle.size)
        }
        Item::Wind(index) => {
            let wind = &mut file.winds[index];
            (&mut wind.center, &mut wind.size)
        }
    };
    if stands {
        size[1] = snap(centre[1] + size[1] / 2.0 + metres).max(1.0);
        centre[1] = size[1] / 2.0;
    } else {
        centre[1] = snap(centre[1] + metres).max(size[1] / 2.0 + GRID);
    }
}

/// Keeps everything as high above the ground as it was on `before`.
fn ride_the_land(file: &mut TrackFile, before: &Track) {
    let Ok(land) = file.land() else { return };
    for item in Item::all(file).filter(|item| !matches!(item, Item::Hill(_))) {
        let at = item.anchor(file, before).xz();
        lift(file, item, snap(land.height(at) - before.land.height(at)));
    }
}

fn turn(file: &mut TrackFile, track: &Track, item: Item, degrees: f32) {
    let degrees = degrees.round();
    let (sine, cosine) = (sin(degrees.to_radians()), cos(degrees.to_radians()));
    let turned = |Vec3 { x, y, z }: Vec3| hundredths(vec3(cosine * x + sine * z, y, cosine * z - sine * x));
    match item {
        Item::Gate(index) => {
            let forward = turned(track.waypoints[index].disc.forward);
            let follows_course = turn_between(forward.into(), course_at(track, index)).abs() < SNAP.to_radians();
            file.waypoints[index].forward = (!follows_course).then_some(forward);
        }
        Item::Obstacle(index) => {
            let obstacle = &mut file.obstacles[index];
            obstacle.yaw = Some((obstacle.yaw.unwrap_or(0.0) + degrees).rem_euclid(360.0));
            if let Some(swing) = &mut obstacle.swing {
                swing.by = turned(swing.by.into());
            }
        }
        Item::Bonus(index) => file.bonus[index].forward = Some(turned(track.bonus[index].forward)),
        Item::Wind(index) => file.winds[index].velocity = turned(file.winds[index].velocity.into()),
        Item::Hill(_) => {}
    }
}

fn hundredths(vector: Vec3) -> [f32; 3] {
    ((vector * 100.0).round() / 100.0 + 0.0).into()
}

/// The way that a waypoint faces if its file does not say.
fn course_at(track: &Track, index: usize) -> Vec3 {
    let previous = index.checked_sub(1).unwrap_or(if track.is_open { 0 } else { track.waypoints.len() - 1 });
    track.waypoints[track.waypoints[index].next].disc.centre - track.waypoints[previous].disc.centre
}

fn resize(file: &mut TrackFile, track: &Track, item: Item, times: f32) {
    // However small it is, a step changes it.
    let scaled = |was: f32, range| limited(was, was * times + GRID / 2.0 * (times - 1.0).signum(), range);
    let widened = |[x, y, z]: [f32; 3]| [scaled(x, BOX_SIDES), y, scaled(z, BOX_SIDES)];
    match item {
        Item::Gate(index) => {
            file.waypoints[index].radius = Some(scaled(track.waypoints[index].disc.radius, GATE_RADII))
        }
        Item::Obstacle(index) => file.obstacles[index].size = widened(file.obstacles[index].size),
        Item::Wind(index) => file.winds[index].size = widened(file.winds[index].size),
        Item::Bonus(index) => file.bonus[index].radius = Some(scaled(track.bonus[index].radius, BONUS_RADII)),
        Item::Hill(index) => file.hills[index].radius = scaled(file.hills[index].radius, HILL_RADII),
    }
}

fn change(file: &mut TrackFile, track: &Track, item: Item) {
    let way = super::piece::way_near(track, item.anchor(file, track));
    // What went up goes `sideways`, and anything else goes up.
    let tipped = |vector: [f32; 3], sideways: Vec3| {
        let vector = Vec3::from(vector);
        snapped(vector.length() * if flat(vector) == Vec3::ZERO { sideways } else { Vec3::Y })
    };
    match item {
        Item::Gate(index) if !file.waypoints[index].is_checkpoint() => file.waypoints[index].checkpoint = None,
        Item::Gate(index) => {
            let gate = &mut file.waypoints[index].gate;
            *gate = Some(gate.unwrap_or_default().next()).filter(|&kind| kind != GateKind::Ring);
        }
        Item::Obstacle(index) => {
            let obstacle = &mut file.obstacles[index];
            match &mut obstacle.swing {
                Some(swing) => swing.by = tipped(swing.by, way.cross(Vec3::Y)),
                // After the last paint comes none, which dresses it as its setting has it.
                None if obstacle.paint == Paint::ALL.last().copied() => obstacle.paint = None,
                None => obstacle.paint = Some(obstacle.paint.map_or(Paint::ALL[0], Paint::next)),
            }
        }
        // From up to along the course, and from there to down.
        Item::Wind(index) => {
            let velocity = Vec3::from(file.winds[index].velocity);
            let next = match (flat(velocity) == Vec3::ZERO, velocity.y > 0.0) {
                (true, true) => way,
                (true, false) => Vec3::Y,
                (false, _) => Vec3::NEG_Y,
            };
            file.winds[index].velocity = snapped(next * velocity.length());
        }
        Item::Hill(_) | Item::Bonus(_) => {}
    }
}

fn delete(file: &mut TrackFile, item: Item) -> Result<(), Refusal> {
    match item {
        Item::Gate(index) => {
            if file.waypoints.remove(index).is_checkpoint() {
                keep_enough_gates(file)?;
            }
        }
        Item::Obstacle(index) => _ = file.obstacles.remove(index),
        Item::Hill(index) => _ = file.hills.remove(index),
        Item::Wind(index) => _ = file.winds.remove(index),
        Item::Bonus(index) => _ = file.bonus.remove(index),
    }
    Ok(())
}

fn toggle_open(file: &mut TrackFile) -> Result<(), Refusal> {
    file.open = (!file.is_open()).then_some(true);
    file.laps = None;
    keep_enough_gates(file)
}

/// Also makes gates of the waypoints where a race now starts and ends.
fn keep_enough_gates(file: &mut TrackFile) -> Result<(), Refusal> {
    match (file.waypoints.iter().filter(|entry| entry.is_checkpoint()).count(), file.is_open()) {
        (..2, true) => return Err(tr!("editor.needs-two")),
        (..3, false) => return Err(tr!("editor.needs-three")),
        _ => {}
    }
    let last = if file.is_open() { file.waypoints.len() - 1 } else { 0 };
    file.waypoints[0].checkpoint = None;
    file.waypoints[last].checkpoint = None;
    Ok(())
}
