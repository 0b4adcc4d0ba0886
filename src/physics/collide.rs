//! What happens when a drone meets something. The whole of each tick's path is tested, so nothing tunnels.

use super::drone::Drone;
use super::solids::{Margins, Solids, RANGE};
use crate::math::direction_or;
use crate::time::DT;
use glam::Vec3;

/// m/s along the surface's normal. A harder hit is a crash.
const CRASH_SPEED: f32 = 12.0;
/// The share of the impact speed that comes back as a bounce.
const BOUNCE: f32 = 0.35;
/// Speed lost along the surface for each m/s of impact: higher makes a graze cost more.
const FRICTION: f32 = 0.6;
/// Metres that a drone is left clear of what it hit.
const SKIN: f32 = 0.002;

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

/// Stops a drone that has just flown from `from` at the first solid on its way, and deflects it.
pub fn with_solids(drone: &mut Drone, from: Vec3, solids: &Solids) -> Option<Impact> {
    let fraction = solids.cast(from, drone.position, Margins::NONE)?;
    drone.position = from.lerp(drone.position, fraction);
    let normal = solids.nearest(drone.position, Margins::NONE).normal;
    // In a corner, backing out of one surface can be backing into another.
    for _ in 0..3 {
        let nearest = solids.nearest(drone.position, Margins::NONE);
        drone.position += nearest.normal * (SKIN - nearest.gap).max(0.0);
    }
    let speed = (-drone.velocity.dot(normal)).max(0.0);
    drone.velocity += rebound(drone.velocity, normal, speed);
    Some(Impact { speed })
}

/// Deflects a drone that met a moving obstacle on its way from `from`, in the tick that began at `now`.
pub fn with_moving(drone: &mut Drone, from: Vec3, solids: &Solids, now: f64) -> Option<Impact> {
    let end = now + f64::from(DT);
    solids.moving().iter().find_map(|obstacle| {
        if obstacle.sweep_distance(from) > RANGE + obstacle.range() {
            return None;
        }
        // It is worked out as the obstacle sees it.
        let (start, stop) = (from - obstacle.offset(now), drone.position - obstacle.offset(end));
        let strides = (start.distance(stop) / solids.radius()).ceil().max(1.0);
        let mut path = (1..=strides as u32).map(|stride| start.lerp(stop, stride as f32 / strides));
        let met = path.find(|&at| obstacle.surface(at).0 < solids.radius())?;
        let (distance, normal) = obstacle.surface(met);
        drone.position = met + normal * (solids.radius() - distance + SKIN) + obstacle.offset(end);
        let relative = drone.velocity - obstacle.velocity(end);
        let speed = (-relative.dot(normal)).max(0.0);
        drone.velocity += rebound(relative, normal, speed);
        Some(Impact { speed })
    })
}

/// The wreck of a drone that a moving obstacle has pinned against something, `time` seconds after "go".
pub fn crush(drone: &Drone, solids: &Solids, time: f64) -> Option<Impact> {
    let is_pinned =
        solids.moving().iter().any(|obstacle| obstacle.surface_at(drone.position, time).0 < 0.7 * solids.radius());
    is_pinned.then_some(Impact { speed: f32::MAX })
}

/// Parts two drones that met on their ways from `from`, and deflects both alike.
pub fn with_each_other([one, other]: [&mut Drone; 2], from: [Vec3; 2], radius: f32) -> Option<Impact> {
    let (start, reach) = (from[0] - from[1], 2.0 * radius);
    let travel = one.position - other.position - start;
    let (closing, spare) = (-start.dot(travel), start.length_squared() - reach * reach);
    let discriminant = closing * closing - travel.length_squared() * spare;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    let fraction = Some(spare.max(0.0) / (closing + discriminant.sqrt())).filter(|&fraction| fraction <= 1.0)?;
    let normal = direction_or(start + travel * fraction, Vec3::Y);
    // They keep what they flew together, and lose only the rest of their way into each other.
    let overrun = normal * (-travel.dot(normal) * (1.0 - fraction) + SKIN) / 2.0;
    one.position += overrun;
    other.position -= overrun;

    let relative = one.velocity - other.velocity;
    let speed = (-relative.dot(normal)).max(0.0);
    let change = rebound(relative, normal, speed) / 2.0;
    one.velocity += change;
    other.velocity -= change;
    Some(Impact { speed })
}

/// The change in a velocity that hits a surface at `speed`.
fn rebound(velocity: Vec3, normal: Vec3, speed: f32) -> Vec3 {
    normal * ((1.0 + BOUNCE) * speed) - (velocity + normal * speed).clamp_length_max(FRICTION * speed)
}
