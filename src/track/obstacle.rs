//! The boxes and cylinders that stand on a track.

use crate::math::{direction_or, flat};
use glam::{vec3, Mat3, Vec3, Vec3Swizzles};

/// The form of an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Aligned with the axes.
    Box,
    /// Upright, as wide as its size in x.
    Cylinder,
}

/// What an obstacle is dressed as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// With windows.
    Building,
    /// In strata.
    Rock,
    /// Of a tree.
    Trunk,
    /// Of a tree.
    Leaves,
    /// A stack of containers.
    Cargo,
    /// Painted girders.
    Steel,
    /// Plain.
    Concrete,
}

/// Where a track is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Towers at sunset.
    #[default]
    City,
    /// Red rock and a river.
    Canyon,
    /// Tall pines in mist.
    Forest,
    /// Cranes and containers at dusk.
    Harbour,
}

/// The light that a track is flown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeOfDay {
    Morning,
    Noon,
    Sunset,
    Dusk,
    Night,
}

impl Theme {
    /// The time on a track that names none.
    pub fn usual_time(self) -> TimeOfDay {
        match self {
            Self::City => TimeOfDay::Sunset,
            Self::Canyon => TimeOfDay::Noon,
            Self::Forest => TimeOfDay::Morning,
            Self::Harbour => TimeOfDay::Dusk,
        }
    }

    /// What an obstacle that names no look is dressed as.
    pub fn usual_look(self, shape: Shape) -> Look {
        match (self, shape) {
            (Self::City, _) => Look::Building,
            (Self::Canyon, _) | (Self::Forest, Shape::Box) => Look::Rock,
            (Self::Forest, Shape::Cylinder) => Look::Trunk,
            (Self::Harbour, _) => Look::Cargo,
        }
    }
}

/// Something in the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    /// Its form.
    pub shape: Shape,
    /// Its middle, in metres.
    pub centre: Vec3,
    /// Its full extent, in metres.
    pub size: Vec3,
    /// What it is dressed as, if not as its theme has it.
    pub look: Option<Look>,
}

impl Obstacle {
    /// Half its extent along each axis.
    pub fn half_size(&self) -> Vec3 {
        match self.shape {
            Shape::Box => self.size / 2.0,
            Shape::Cylinder => self.size.xyx() / 2.0,
        }
    }

    /// Whether `point` is in it or on it. The answer is quick for most points that are not.
    pub fn contains(&self, point: Vec3) -> bool {
        (point.x - self.centre.x).abs() <= self.size.x && self.surface(point).0 <= 0.0
    }

    /// Metres from its surface to `point`, negative inside, and the unit vector that leads out.
    pub fn surface(&self, point: Vec3) -> (f32, Vec3) {
        let (offset, half) = (point - self.centre, self.half_size());
        // How far beyond each pair of faces it is, and the way out through those.
        let (beyond, ways) = match self.shape {
            Shape::Box => (offset.abs() - half, Mat3::from_diagonal(offset.signum())),
            Shape::Cylinder => (
                vec3(flat(offset).length() - half.x, offset.y.abs() - half.y, f32::MIN),
                Mat3::from_cols(direction_or(flat(offset), Vec3::X), Vec3::Y * offset.y.signum(), Vec3::ZERO),
            ),
        };
        let (outside, least_deep) = (beyond.max(Vec3::ZERO), beyond.max_element());
        match outside.length() {
            distance if distance > 1e-6 => (distance, ways * outside / distance),
            _ => (least_deep, ways.col(beyond.to_array().iter().position(|&depth| depth == least_deep).unwrap_or(1))),
        }
    }
}
