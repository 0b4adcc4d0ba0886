//! How fast one short piece of a line can be flown.

use super::State;
use crate::math::{direction_or, lerp};
use crate::physics::drone::{DroneSpec, GRAVITY};
use crate::rules::drone::slide;
use glam::Vec3;

/// The share of its thrust that a drone may need for staying on the line. The rest is for correcting.
const GRIP: f32 = 0.98;

/// The way from one point of the line to the next.
pub struct Stretch {
    pub length: f32,
    pub planned: f32,
    pub along: Vec3,
    /// The acceleration across the line for each (m/s)² along it.
    bend: Vec3,
    pub wind: Vec3,
}

impl Stretch {
    pub fn between(from: &State, to: &State, wind: Vec3) -> Self {
        let planned = from.velocity.length().max(0.5);
        let along = direction_or(from.velocity, Vec3::X);
        let bend = from.acceleration.reject_from_normalized(along) / (planned * planned);
        Self { length: from.position.distance(to.position), planned, along, bend, wind }
    }

    /// The thrust across the line that keeps a drone on it.
    fn cornering(&self, speed: f32, spec: &DroneSpec) -> Vec3 {
        self.bend * speed * speed + self.burden(speed, spec).reject_from_normalized(self.along)
    }

    /// The thrust that goes in holding up against gravity and the air.
    fn burden(&self, speed: f32, spec: &DroneSpec) -> Vec3 {
        GRAVITY * Vec3::Y - spec.drag(self.along * speed - self.wind)
    }

    /// The thrust that this leaves for along the line.
    pub fn spare(&self, speed: f32, spec: &DroneSpec) -> f32 {
        (spec.max_thrust * spec.max_thrust - self.cornering(speed, spec).length_squared()).max(0.0).sqrt()
    }

    /// The m/s² by which drag and the slope slow a drone.
    pub fn resistance(&self, speed: f32, spec: &DroneSpec) -> f32 {
        self.burden(speed, spec).dot(self.along)
    }

    /// The speed at its end of a drone that comes in at `speed` and holds nothing back.
    pub fn speed_after(&self, speed: f32, spec: &DroneSpec) -> f32 {
        let push = self.spare(speed, spec) - self.resistance(speed, spec);
        (speed * speed + 2.0 * push * self.length).max(0.25).sqrt()
    }

    /// The same for one that slides.
    pub fn speed_after_slide(&self, speed: f32, spec: &DroneSpec) -> f32 {
        let drive = slide::drive(self.along * speed, spec, self.wind).min(self.spare(speed, spec));
        let push = drive + GRAVITY * self.along.y - self.resistance(speed, spec);
        (speed * speed + 2.0 * push * self.length).max(0.25).sqrt().min(self.speed_after(speed, spec))
    }

    /// The fastest that it can be flown, up to `speedup` times as planned. Over a crest there is only gravity to turn with.
    pub fn fastest(&self, speedup: f32, spec: &DroneSpec) -> f32 {
        let least_lift = self.cornering(self.planned, spec).y.min(0.0);
        let holds = |speed: &f32| {
            let thrust = self.cornering(*speed, spec);
            thrust.length() <= GRIP * spec.max_thrust && thrust.y >= least_lift
        };
        let speeds = (1..=12).map(|step| self.planned * lerp(1.0, speedup, step as f32 / 12.0));
        speeds.take_while(holds).last().unwrap_or(self.planned)
    }
}
