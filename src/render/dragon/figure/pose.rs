//! What a dragon is doing at one moment, for its figure to follow.

use crate::math::sin;
use crate::physics::breed::Breed;
use crate::replay::DragonPose;
use crate::rules::dragon::Raid;
use glam::{vec2, Vec2};

#[derive(Clone, Copy)]
pub struct Pose {
    pub breed: &'static Breed,
    pub heading: Vec2,
    /// m/s.
    pub speed: f32,
    /// Degrees above the horizontal.
    pub wing: f32,
    /// From shut (0) to wide open (1).
    pub jaw: f32,
    pub alive: bool,
}

impl Pose {
    pub fn of(raid: &Raid) -> Self {
        let dragon = &raid.dragon;
        let floors = raid
            .has_landed()
            .then(|| raid.country.floor(dragon.position.x + 2.0).zip(raid.country.floor(dragon.position.x - 4.0)));
        match floors.flatten() {
            Some((ahead, behind)) => {
                let slope = (ahead - behind).clamp(-6.0, 6.0);
                Self {
                    breed: dragon.breed,
                    heading: vec2(6.0, slope).normalize(),
                    speed: 14.0,
                    wing: 22.0,
                    jaw: 0.4,
                    alive: false,
                }
            }
            None => Self {
                breed: dragon.breed,
                heading: dragon.heading(),
                speed: dragon.velocity.length(),
                wing: dragon.wing(),
                jaw: raid.flames().next_back().map_or(0.0, |flame| 1.0 - flame.spent()),
                alive: raid.is_alive(),
            },
        }
    }

    pub fn of_ghost(ghost: &DragonPose, alive: bool) -> Self {
        let heading = ghost.velocity.try_normalize().filter(|_| alive).unwrap_or(Vec2::X);
        Self {
            breed: Breed::standard(),
            heading,
            speed: ghost.velocity.length(),
            wing: ghost.wing,
            jaw: ghost.breathing.into(),
            alive,
        }
    }

    /// Beating time in level flight.
    pub fn idling(breed: &'static Breed, clock: f32) -> Self {
        Self { breed, heading: Vec2::X, speed: 20.0, wing: 16.0 + 46.0 * sin(clock * 5.0), jaw: 0.0, alive: true }
    }
}
