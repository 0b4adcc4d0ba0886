//! What happens when a drone meets the ground.

use super::drone::{Drone, DroneSpec};
use glam::Vec3;

/// m/s along the surface's normal. A harder hit is a crash.
const CRASH_SPEED: f32 = 12.0;
/// The share of the impact speed that comes back as a bounce.
const BOUNCE: f32 = 0.35;
/// Speed lost along the surface for each m/s of impact: higher makes a graze cost more.
const FRICTION: f32 = 0.6;

/// A collision that changed a drone's motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// m/s into the surface.
    pub speed: f32,
}

impl Impact {
    /// Whether it wrecks the drone.
    pub fn is_crash(&self) -> bool {
        self.speed > CRASH_SPEED
    }
}

/// Lifts a drone that has just flown into the ground back out of it, and deflects it.
pub fn with_ground(drone: &mut Drone, spec: &DroneSpec) -> Option<Impact> {
    if drone.position.y >= spec.radius {
        return None;
    }
    drone.position.y = spec.radius;
    Some(deflect(drone, Vec3::Y))
}

fn deflect(drone: &mut Drone, normal: Vec3) -> Impact {
    let speed = (-drone.velocity.dot(normal)).max(0.0);
    let sliding = drone.velocity + normal * speed;
    drone.velocity = sliding - sliding.clamp_length_max(FRICTION * speed) + normal * (BOUNCE * speed);
    Impact { speed }
}
