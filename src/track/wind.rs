//! Moving air. It acts on a drone through drag alone.

use super::Track;
use glam::Vec3;

/// m/s of headwind that cannot be flown against at any pace without boost.
pub const GALE: f32 = 14.0;
/// m/s of downdraft from which a drone falls with the air, and is steered across its fall.
const PLUNGE: f32 = 25.0;

pub fn is_plunge(wind: Vec3) -> bool {
    wind.y < -PLUNGE
}

/// A box of air that moves at one velocity. Where boxes overlap, their velocities add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wind {
    pub centre: Vec3,
    pub size: Vec3,
    pub velocity: Vec3,
}

impl Wind {
    /// Metres by which `point` is inside each pair of its faces.
    pub fn depths(&self, point: Vec3) -> Vec3 {
        self.size / 2.0 - (point - self.centre).abs()
    }

    pub fn contains(&self, point: Vec3) -> bool {
        self.is_within(0.0, point)
    }

    pub fn is_within(&self, reach: f32, point: Vec3) -> bool {
        self.depths(point).min_element() >= -reach
    }
}

impl Track {
    /// The velocity of the air at `point`.
    pub fn wind_at(&self, point: Vec3) -> Vec3 {
        self.winds.iter().filter(|wind| wind.contains(point)).map(|wind| wind.velocity).sum()
    }

    /// The sum of the winds that come within `reach` metres of `point`.
    pub fn wind_near(&self, point: Vec3, reach: f32) -> Vec3 {
        self.winds.iter().filter(|wind| wind.is_within(reach, point)).map(|wind| wind.velocity).sum()
    }

    /// The wind at points along the straight way `from` one place `to` another.
    pub fn winds_along(&self, from: Vec3, to: Vec3) -> impl Iterator<Item = Vec3> + '_ {
        (0..16_u8).map(move |step| self.wind_at(from.lerp(to, f32::from(step) / 16.0)))
    }

    /// Whether that way is against a gale.
    pub fn has_gale_between(&self, from: Vec3, to: Vec3) -> bool {
        self.winds_along(from, to).any(|wind| wind.dot((from - to).normalize_or_zero()) > GALE)
    }
}
