//! What can be put on a track, and how large each is at first.

use super::edit::{snap, snapped};
use super::Item;
use crate::math::{atan2, direction_or, flat, right_of};
use crate::track::{BonusEntry, HillEntry, ObstacleEntry, Paint, Shape, SwingEntry, Track, TrackFile, WindEntry};
use glam::{vec3, Vec2, Vec3};

/// Metres: along the course, above it, and across it.
const BLOCK: Vec3 = vec3(8.0, 3.0, 16.0);
const PILLAR: Vec3 = vec3(7.0, 14.0, 7.0);
const DRAFT: Vec3 = vec3(26.0, 22.0, 26.0);
/// m/s.
const UPDRAFT_SPEED: f32 = 12.0;
const DOWNDRAFT_SPEED: f32 = 16.0;
const HILL_RADIUS: f32 = 55.0;
const HILL_HEIGHT: f32 = 18.0;
const SWINGER_SIDE: f32 = 5.0;
/// Metres to each side, and seconds there and back.
const SWING: f32 = 12.0;
const SWING_PERIOD: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Block,
    Pillar,
    Hill,
    Updraft,
    Downdraft,
    Swinger,
    Bonus,
}

impl Piece {
    pub const ALL: [Self; 7] =
        [Self::Block, Self::Pillar, Self::Hill, Self::Updraft, Self::Downdraft, Self::Swinger, Self::Bonus];

    /// Adds one at that x and z, fitted to the nearest part of the course: across it, and as high.
    pub fn place(self, file: &mut TrackFile, track: &Track, at: Vec2) {
        let foot = vec3(snap(at.x), 0.0, snap(at.y));
        let (nearest, way) = nearest_on_course(track, foot);
        let level = nearest.y - track.ground_under(nearest) + track.ground_under(foot);
        let standing = |size: Vec3| {
            let top = snap(level + size.y);
            (foot.with_y(top / 2.0).to_array(), size.with_y(top).to_array())
        };
        let obstacle = |shape, (center, size), paint| ObstacleEntry {
            shape,
            center,
            size,
            look: None,
            yaw: (shape == Shape::Box).then(|| atan2(-way.z, way.x).to_degrees().round().rem_euclid(360.0) + 0.0),
            swing: None,
            moves: None,
            paint: Some(paint),
            lit: None,
        };
        match self {
            Self::Block => file.obstacles.push(obstacle(Shape::Box, standing(BLOCK), Paint::Violet)),
            Self::Pillar => file.obstacles.push(obstacle(Shape::Cylinder, standing(PILLAR), Paint::White)),
            Self::Hill => {
                file.hills.push(HillEntry { center: [foot.x, foot.z], radius: HILL_RADIUS, height: HILL_HEIGHT })
            }
            Self::Updraft | Self::Downdraft => {
                let (center, size) = standing(DRAFT);
                let speed = if self == Self::Updraft { UPDRAFT_SPEED } else { -DOWNDRAFT_SPEED };
                file.winds.push(WindEntry { center, size, velocity: [0.0, speed, 0.0] });
            }
            Self::Bonus => {
                file.bonus.push(BonusEntry { position: snapped(foot.with_y(level)), forward: None, radius: None })
            }
            Self::Swinger => {
                let hanging = (snapped(foot.with_y(level.max(SWINGER_SIDE))), [SWINGER_SIDE; 3]);
                let swing = SwingEntry { by: snapped(right_of(way) * SWING), period: SWING_PERIOD, phase: None };
                file.obstacles.push(ObstacleEntry { swing: Some(swing), ..obstacle(Shape::Box, hanging, Paint::Red) });
            }
        }
    }

    /// What the next one to be placed in `file` will be.
    pub fn next_item(self, file: &TrackFile) -> Item {
        match self {
            Self::Block | Self::Pillar | Self::Swinger => Item::Obstacle(file.obstacles.len()),
            Self::Hill => Item::Hill(file.hills.len()),
            Self::Updraft | Self::Downdraft => Item::Wind(file.winds.len()),
            Self::Bonus => Item::Bonus(file.bonus.len()),
        }
    }
}

/// The level direction of the course where it is nearest to `point`.
pub fn way_near(track: &Track, point: Vec3) -> Vec3 {
    nearest_on_course(track, point).1
}

/// The point of the course that is nearest as seen from above, and its level direction there.
fn nearest_on_course(track: &Track, point: Vec3) -> (Vec3, Vec3) {
    let curve = track.curve(200.0);
    let away = |piece: &&[Vec3]| flat(piece[0] - point).length_squared();
    let piece = curve.windows(2).min_by(|one, other| away(one).total_cmp(&away(other)));
    piece.map_or((point, Vec3::X), |piece| (piece[0], direction_or(flat(piece[1] - piece[0]), Vec3::X)))
}
