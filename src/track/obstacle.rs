//! The boxes and cylinders that stand on a track.

use glam::{vec2, Vec2, Vec3, Vec3Swizzles};

/// The form of an obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Aligned with the axes.
    Box,
    /// Upright, as wide as its size in x.
    Cylinder,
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
}

impl Obstacle {
    /// Metres from `point` to the obstacle: zero inside it.
    pub fn distance(&self, point: Vec3) -> f32 {
        let (offset, half) = ((point - self.centre).abs(), self.size / 2.0);
        match self.shape {
            Shape::Box => (offset - half).max(Vec3::ZERO).length(),
            Shape::Cylinder => (vec2(offset.xz().length(), offset.y) - half.xy()).max(Vec2::ZERO).length(),
        }
    }
}
