//! A slide's sparks. They are white at first, blue at its first step and violet at its second.

use super::craft::Craft;
use crate::math::{ramp, right_of, Camera, Rng};
use crate::physics::drone::Drone;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Edge, Sprites};
use crate::render::palette::WHITE;
use glam::Vec3;

pub const COLOURS: [Colour; 3] = [hex(0xfff0d8), hex(0x30c8ff), hex(0xff40e8)];
/// At each step: the sparks from one fan, and how far they fly, in the drone's radii.
const COUNTS: [u64; 3] = [5, 13, 20];
const REACHES: [f32; 3] = [2.2, 3.8, 5.2];
/// Times a second that each spark is thrown.
const RATE: f32 = 5.0;
/// Metres from the eye beyond which only the glow is drawn.
const NEAR: f32 = 25.0;

/// How one drone is sliding, as it is drawn.
#[derive(Clone, Copy, Default)]
pub struct Look {
    /// The way that it lies over, from -1 to 1.
    pub lean: f32,
    pub step: u8,
    /// What is left of the flash of a new step, from 0 to 1.
    pub flash: f32,
}

pub fn draw(sprites: &mut Sprites, camera: &Camera, drone: &Drone, craft: &Craft, look: Look, clock: f32) {
    let (step, strength) = (usize::from(look.step), ramp(look.lean.abs(), 0.15, 0.6));
    if strength == 0.0 {
        return;
    }
    let (unit, colour, back) = (craft.pose.x_axis.length(), COLOURS[step], -drone.velocity.normalize_or_zero());
    let outward = right_of(back) * look.lean.signum();
    for (fan, hub) in craft.rear_hubs().into_iter().enumerate() {
        let hub = hub + (back - Vec3::Y) * 0.3 * unit;
        let size = unit * (0.5 + 0.4 * step as f32 + 1.8 * look.flash);
        sprites.blot(hub, camera.facing(1.6 * size), colour.faded(0.75 * strength), Edge::GLOW);
        sprites.blot(hub, camera.facing(0.7 * size), WHITE.light(strength), Edge::GLOW);
        for spark in (0..COUNTS[step]).filter(|_| hub.distance(camera.eye) < NEAR) {
            let throws = RATE * clock + 0.618 * spark as f32;
            let mut rng = Rng::stream(spark + 32 * fan as u64, throws as u64);
            let way = back * rng.range(0.1, 0.7) + outward * rng.range(-0.1, 1.0) + Vec3::Y * rng.range(-0.6, 0.45);
            let at = |age: f32| hub + (way * age - Vec3::Y * 0.25 * age * age) * REACHES[step] * unit;
            let (age, width) = (throws.fract(), unit * (0.03 + 0.018 * step as f32));
            let seen = strength * ramp(age, 1.0, 0.7) * ramp(at(age).distance(camera.eye), 0.5, 1.1);
            let hot = colour.mix(WHITE, rng.range(0.0, 0.8)).faded(seen);
            sprites.streak(
                camera.eye,
                &[(at(age), width, hot), (at((age - 0.3).max(0.0)), 0.4 * width, colour.faded(0.3 * seen))],
            );
        }
    }
}
