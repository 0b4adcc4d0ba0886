//! A drone's limits.

use super::craft::Craft;
use super::drone::GRAVITY;
use crate::format::text_file::{within, FileError};
use crate::math::tan;
use glam::Vec3;

/// The limits of one model of drone. Every seat in a race shares them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DroneSpec {
    /// m/s², along the drone's own up axis.
    pub max_thrust: f32,
    /// Radians from upright.
    pub max_tilt: f32,
    /// Radians a second that the up axis may swing, whatever swings it.
    pub max_tilt_rate: f32,
    /// Radians a second about the world's up axis.
    pub max_yaw_rate: f32,
    /// 1/s.
    pub linear_drag: f32,
    /// 1/m.
    pub quadratic_drag: f32,
    /// Metres. A drone collides as a sphere.
    pub radius: f32,
}

impl DroneSpec {
    /// The drone that ships with the game, without its boost.
    pub fn standard() -> Self {
        Craft::standard().spec
    }

    /// Reads and checks a drone file, and leaves out any boost that it has.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        Craft::parse(bytes).map(|craft| craft.spec)
    }

    /// Refuses limits that cannot be flown with.
    pub fn check(&self) -> Result<(), FileError> {
        let degrees = |radians: f32| (radians.to_degrees() * 100.0).round() / 100.0;
        within("max_thrust", self.max_thrust, 10.0..=200.0)?;
        within("max_tilt", degrees(self.max_tilt), 5.0..=180.0)?;
        within("max_tilt_rate", degrees(self.max_tilt_rate), 10.0..=5_000.0)?;
        within("max_yaw_rate", degrees(self.max_yaw_rate), 10.0..=5_000.0)?;
        within("linear_drag", self.linear_drag, 0.0..=5.0)?;
        within("quadratic_drag", self.quadratic_drag, 0.0..=1.0)?;
        within("radius", self.radius, 0.01..=2.0).map(drop)
    }

    /// The acceleration that the air gives a drone at this velocity.
    pub fn drag(&self, velocity: Vec3) -> Vec3 {
        -(self.linear_drag + self.quadratic_drag * velocity.length()) * velocity
    }

    /// The most horizontal thrust (m/s²) that can go with `lift` m/s² of vertical thrust.
    pub fn side_thrust(&self, lift: f32) -> f32 {
        let spare = (self.max_thrust * self.max_thrust - lift * lift).max(0.0).sqrt();
        spare.min(lift * self.steepest_lean())
    }

    /// The thrust (m/s²) that is left over at right angles to holding it up, however far it may tilt.
    pub fn spare_thrust(&self) -> f32 {
        (self.max_thrust * self.max_thrust - GRAVITY * GRAVITY).sqrt()
    }

    /// Horizontal thrust for each unit of vertical thrust, at the greatest tilt that still holds altitude.
    pub fn steepest_lean(&self) -> f32 {
        tan(self.max_tilt.min(80_f32.to_radians()))
    }

    /// m/s in level flight, where drag takes all the spare thrust. Infinite for a drone without drag.
    pub fn top_speed(&self) -> f32 {
        let (push, linear) = (self.side_thrust(GRAVITY), self.linear_drag);
        2.0 * push / (linear + (linear * linear + 4.0 * self.quadratic_drag * push).sqrt())
    }
}
