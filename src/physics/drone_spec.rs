//! A drone's limits, and the file that gives them. See docs/files.md.

use super::drone::GRAVITY;
use crate::math::tan;
use crate::text_file::{parse, within, FileError};
use glam::Vec3;
use serde::Deserialize;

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

/// As [`DroneSpec`], with angles in degrees.
#[derive(Deserialize)]
#[serde(rename = "Drone", deny_unknown_fields)]
struct DroneFile {
    max_thrust: f32,
    max_tilt: f32,
    max_tilt_rate: f32,
    max_yaw_rate: f32,
    linear_drag: f32,
    quadratic_drag: f32,
    radius: f32,
}

impl DroneSpec {
    /// The drone that ships with the game.
    pub fn standard() -> Self {
        Self::parse(include_bytes!("../../assets/drone.ron")).expect("the tests race the shipped drone")
    }

    /// Reads and checks a drone file.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let file: DroneFile = parse(bytes)?;
        Ok(Self {
            max_thrust: within("max_thrust", file.max_thrust, 10.0..=200.0)?,
            max_tilt: within("max_tilt", file.max_tilt, 5.0..=180.0)?.to_radians(),
            max_tilt_rate: within("max_tilt_rate", file.max_tilt_rate, 10.0..=5_000.0)?.to_radians(),
            max_yaw_rate: within("max_yaw_rate", file.max_yaw_rate, 10.0..=5_000.0)?.to_radians(),
            linear_drag: within("linear_drag", file.linear_drag, 0.0..=5.0)?,
            quadratic_drag: within("quadratic_drag", file.quadratic_drag, 0.0..=1.0)?,
            radius: within("radius", file.radius, 0.01..=2.0)?,
        })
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
