//! The things on a track that can be picked up.

use crate::math::flat;
use crate::track::{Shape, Track, TrackFile};
use glam::{vec3, Vec3, Vec3Swizzles};

/// One entry of a track's file, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Gate(usize),
    Obstacle(usize),
    Hill(usize),
    Wind(usize),
    Bonus(usize),
}

impl Item {
    pub fn all(file: &TrackFile) -> impl Iterator<Item = Self> {
        (0..file.waypoints.len())
            .map(Self::Gate)
            .chain((0..file.obstacles.len()).map(Self::Obstacle))
            .chain((0..file.hills.len()).map(Self::Hill))
            .chain((0..file.winds.len()).map(Self::Wind))
            .chain((0..file.bonus.len()).map(Self::Bonus))
    }

    /// The point that it is held by: its middle, or a hill's top.
    pub fn anchor(self, file: &TrackFile, track: &Track) -> Vec3 {
        match self {
            Self::Gate(index) => file.waypoints[index].position.into(),
            Self::Obstacle(index) => file.obstacles[index].center.into(),
            Self::Wind(index) => file.winds[index].center.into(),
            Self::Bonus(index) => file.bonus[index].position.into(),
            Self::Hill(index) => {
                let [x, z] = file.hills[index].center;
                vec3(x, track.ground_under(vec3(x, 0.0, z)), z)
            }
        }
    }

    /// Half of its width and of its height, as far as a finger takes hold of it.
    pub fn reach(self, file: &TrackFile, track: &Track) -> (f32, f32) {
        let of_box = |size: [f32; 3]| (Vec3::from(size).xz().min_element() / 2.0, size[1] / 2.0);
        match self {
            Self::Gate(index) => (track.waypoints[index].disc.radius, 0.0),
            Self::Obstacle(index) => of_box(file.obstacles[index].size),
            Self::Wind(index) => of_box(file.winds[index].size),
            Self::Bonus(index) => (track.bonus[index].radius, 0.0),
            Self::Hill(index) => (0.25 * file.hills[index].radius, 0.0),
        }
    }

    /// Metres across it.
    pub fn width(self, file: &TrackFile, track: &Track) -> f32 {
        match self {
            Self::Gate(index) => 2.0 * track.waypoints[index].disc.radius,
            Self::Obstacle(index) => Vec3::from(file.obstacles[index].size).xz().max_element(),
            Self::Wind(index) => Vec3::from(file.winds[index].size).xz().max_element(),
            Self::Bonus(index) => 2.0 * track.bonus[index].radius,
            Self::Hill(index) => 2.0 * file.hills[index].radius,
        }
    }

    /// The metres that its raising changes: of a gate or a floating thing above the ground, or else of its top.
    pub fn height(self, file: &TrackFile, track: &Track) -> f32 {
        let anchor = self.anchor(file, track);
        match self {
            Self::Hill(index) => file.hills[index].height,
            _ if self.stands(file) => anchor.y + self.reach(file, track).1 - track.ground_under(anchor),
            _ => anchor.y - track.ground_under(anchor),
        }
    }

    /// Whether it is a box that reaches down to the level ground.
    pub fn stands(self, file: &TrackFile) -> bool {
        let (centre, size) = match self {
            Self::Obstacle(index) if file.obstacles[index].is_still() => {
                (file.obstacles[index].center, file.obstacles[index].size)
            }
            Self::Wind(index) => (file.winds[index].center, file.winds[index].size),
            _ => return false,
        };
        centre[1] - size[1] / 2.0 < 0.01
    }

    pub fn can_turn(self, file: &TrackFile) -> bool {
        match self {
            Self::Gate(_) | Self::Bonus(_) => true,
            Self::Obstacle(index) => file.obstacles[index].shape == Shape::Box || file.obstacles[index].swing.is_some(),
            Self::Hill(_) => false,
            Self::Wind(index) => flat(file.winds[index].velocity.into()) != Vec3::ZERO,
        }
    }
}
