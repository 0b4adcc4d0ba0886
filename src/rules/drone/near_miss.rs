//! A near miss: past a wall, a tree or a load at speed, very close and without a touch.

use crate::physics::drone::Drone;
use crate::physics::solids::{Nearest, Solids};
use crate::time::ticks;
use glam::Vec3;

/// Metres of gap within which a pass is near, and beyond which the drone has got away with it.
const NEAR: f32 = 1.2;
const AWAY: f32 = 1.9;
/// m/s.
const SLOWEST: f32 = 16.0;
/// A surface whose normal rises more than this is a floor. Flying low is skimming.
const FLOOR: f32 = 0.6;
/// Ticks after a near miss or a touch in which there is none.
const REST: u32 = ticks(1.2);

#[derive(Clone, Copy, Debug, Default)]
pub struct NearMiss {
    /// The last point of the surface that the drone has been near to, if it has yet to get away.
    grazed: Option<Vec3>,
    rest: u32,
}

impl NearMiss {
    /// Follows a tick, and returns the point that `drone` has just got away from.
    pub(super) fn follow(&mut self, drone: &Drone, still: Nearest, solids: &Solids, time: f64) -> Option<Vec3> {
        let moving = solids.moving().iter().map(|obstacle| {
            let (distance, normal) = obstacle.surface_at(drone.position, time);
            Nearest { gap: distance - solids.radius(), normal }
        });
        let walls = moving.chain(Some(still).filter(|surface| surface.normal.y < FLOOR));
        let nearest = walls.filter(|wall| wall.gap < AWAY).min_by(|one, other| one.gap.total_cmp(&other.gap));
        self.rest = self.rest.saturating_sub(1);
        match nearest {
            Some(wall) if wall.gap < NEAR && self.rest == 0 && drone.velocity.length() > SLOWEST => {
                self.grazed = Some(drone.position - wall.normal * (wall.gap + solids.radius()));
                None
            }
            Some(_) => None,
            None => self.grazed.take().inspect(|_| self.rest = REST),
        }
    }

    /// It was no miss.
    pub(super) fn spoil(&mut self) {
        *self = Self { grazed: None, rest: REST };
    }
}
