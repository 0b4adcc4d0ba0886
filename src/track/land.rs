//! The ground of a track: level at y = 0, with hills on it.

use crate::math::{cos, sin};
use glam::Vec2;
use std::f32::consts::PI;

/// A round swell of the ground. Where hills overlap, their heights add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hill {
    /// Its x and z.
    pub centre: Vec2,
    pub radius: f32,
    pub height: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Land {
    pub hills: Vec<Hill>,
}

impl Land {
    pub fn height(&self, at: Vec2) -> f32 {
        self.relief(at).0
    }

    /// The height at `at`, and the metres that it rises for each metre along x and along z.
    pub fn relief(&self, at: Vec2) -> (f32, Vec2) {
        let (mut height, mut slope) = (0.0, Vec2::ZERO);
        for hill in self.hills.iter().filter(|hill| at.distance_squared(hill.centre) < hill.radius * hill.radius) {
            let angle = PI * at.distance(hill.centre) / hill.radius;
            height += hill.height * (1.0 + cos(angle)) / 2.0;
            slope += (hill.centre - at).normalize_or_zero() * hill.steepness() * sin(angle);
        }
        (height, slope)
    }

    /// The slope of its steepest hill.
    pub fn steepness(&self) -> f32 {
        self.hills.iter().map(Hill::steepness).fold(0.0, f32::max)
    }
}

impl Hill {
    /// Its slope half way up.
    fn steepness(&self) -> f32 {
        self.height * PI / (2.0 * self.radius)
    }
}
