//! The flight model that every drone shares: one thrust vector, gravity and drag.

pub use super::drone_spec::{Boost, DroneSpec, Earnings, Kicks};

use crate::control::{from_axis, DroneControl};
use crate::math::{self, atan2, direction_or, turn_between, Checksum};
use crate::time::DT;
use glam::{Quat, Vec3};

/// m/s².
pub const GRAVITY: f32 = 9.81;

/// A drone's state of motion. Its own axes are x right, y up and z to the rear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drone {
    /// Metres.
    pub position: Vec3,
    /// m/s.
    pub velocity: Vec3,
    /// From the drone's axes to the world's.
    pub attitude: Quat,
    /// The share of full thrust that acted during the last tick.
    pub thrust: f32,
}

impl Drone {
    /// A drone hovering upright at `position`, with its nose toward `facing`.
    pub fn hovering(spec: &DroneSpec, position: Vec3, facing: Vec3) -> Self {
        let attitude = math::yaw(-turn_between(Vec3::NEG_Z, facing));
        Self { position, velocity: Vec3::ZERO, attitude, thrust: GRAVITY / spec.max_thrust }
    }

    /// The axis along which it thrusts.
    pub fn up(&self) -> Vec3 {
        self.attitude * Vec3::Y
    }

    /// The axis about which it pitches.
    pub fn right(&self) -> Vec3 {
        self.attitude * Vec3::X
    }

    /// The axis about which it rolls.
    pub fn nose(&self) -> Vec3 {
        self.attitude * Vec3::NEG_Z
    }

    /// Its forward vector on the horizontal plane: where the nose would point if the drone were stood upright.
    pub fn facing(&self) -> Vec3 {
        let Quat { y, w, .. } = self.attitude;
        direction_or(Vec3::new(-2.0 * y * w, 0.0, y * y - w * w), Vec3::NEG_Z)
    }

    /// One tick of free flight, in air that moves at `wind`. This is the only code that applies a control, whoever
    /// sent it.
    pub fn fly(&mut self, spec: &DroneSpec, control: DroneControl, wind: Vec3) {
        self.rotate(spec, control);
        self.thrust = f32::from(control.thrust) / 255.0;
        let drag = spec.drag(self.velocity - wind);
        let acceleration = self.thrust * spec.max_thrust * self.up() - GRAVITY * Vec3::Y + drag;
        self.position += (self.velocity + acceleration * (DT / 2.0)) * DT;
        self.velocity += acceleration * DT;
    }

    /// Itself as the air sees it, which moves at `wind`.
    pub fn through(&self, wind: Vec3) -> Self {
        Self { velocity: self.velocity - wind, ..*self }
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.add_floats(&self.position.to_array());
        checksum.add_floats(&self.velocity.to_array());
        checksum.add_floats(&self.attitude.to_array());
    }

    fn rotate(&mut self, spec: &DroneSpec, control: DroneControl) {
        let lean = from_axis(control.roll) * self.nose() - from_axis(control.pitch) * self.right();
        let mut spin = lean * spec.max_tilt_rate - from_axis(control.yaw) * spec.max_yaw_rate * Vec3::Y;
        // Yawing swings a tilted up axis too, and counts against the same limit.
        let swing = spin.cross(self.up()).length();
        if swing > spec.max_tilt_rate {
            spin *= spec.max_tilt_rate / swing;
        }
        let turned = math::rotation_by(spin * DT) * self.attitude;
        self.attitude = limit_tilt(turned, spec.max_tilt).normalize();
    }
}

/// The nearest attitude that tilts no more than `max_tilt`.
fn limit_tilt(attitude: Quat, max_tilt: f32) -> Quat {
    let up = attitude * Vec3::Y;
    let hinge = up.cross(Vec3::Y);
    let excess = atan2(hinge.length(), up.y) - max_tilt;
    if excess > 0.0 {
        math::rotation(direction_or(hinge, Vec3::X), excess) * attitude
    } else {
        attitude
    }
}
