//! A crash: a ball of fire, a hull that tumbles away, and the fans and scraps that it sheds.

use crate::math::{ramp, Camera, Rng};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Edge, Sprites};
use crate::render::palette::{FLAME, GOLD, INK, WHITE};
use glam::{vec3, Mat4, Quat, Vec3};

/// Seconds.
pub const LIFE: f32 = 1.1;
const SMOKE: Colour = hex(0x483860);
/// m/s² with which the pieces fall, and the m/s at which the hull comes back off what it hit.
const FALL: f32 = 16.0;
const REBOUND: f32 = 6.0;
/// How many times as large as life the pieces are, since the camera stands back from them.
const ENLARGEMENT: f32 = 2.0;
const SCRAPS: usize = 9;

pub struct Wreck {
    /// The drone's pose and velocity just before.
    pub pose: Mat4,
    pub velocity: Vec3,
    pub livery: Colour,
    /// Seconds.
    pub age: f32,
}

impl Wreck {
    fn place(&self) -> Vec3 {
        self.pose.w_axis.truncate()
    }

    /// Where a piece is that was thrown with this much more velocity than the hull.
    fn flight(&self, thrown: Vec3) -> Vec3 {
        let rebound = (Vec3::Y - self.velocity.normalize_or_zero()) * REBOUND * 0.7;
        self.place() + (rebound + thrown - Vec3::Y * 0.5 * FALL * self.age) * self.age
    }

    /// The hull's pose and its tint.
    pub fn hull(&self) -> (Mat4, Colour) {
        let (scale, attitude, _) = self.pose.to_scale_rotation_translation();
        let tumble = Quat::from_scaled_axis(vec3(11.0, 4.0, 7.0) * self.age) * attitude;
        let scale = scale * (1.0 + (ENLARGEMENT - 1.0) * ramp(self.age, 0.0, 0.2));
        (
            Mat4::from_scale_rotation_translation(scale, tumble, self.flight(Vec3::ZERO)),
            self.livery.faded(self.opacity()),
        )
    }

    fn opacity(&self) -> f32 {
        ramp(self.age, LIFE, 0.7 * LIFE)
    }

    pub fn draw(&self, sprites: &mut Sprites, camera: &Camera) {
        self.draw_fire(sprites, camera);
        let (mut rng, size) = (Rng::new(4), ENLARGEMENT * self.pose.x_axis.length());
        for piece in 0..4 + SCRAPS {
            let at = self.flight(vec3(rng.spread(9.0), rng.spread(5.0), rng.spread(9.0)));
            let spin =
                Quat::from_scaled_axis(vec3(rng.spread(14.0), rng.spread(14.0), rng.spread(14.0)) * (self.age + 0.2));
            let [x, z] = [Vec3::X, Vec3::Z].map(|axis| spin * axis * size);
            let seen = self.opacity() * ramp(at.distance(camera.eye), 1.5, 3.5);
            if piece < 4 {
                sprites.blot(at, [x * 0.63, z * 0.63], INK.faded(seen), Edge::ring(0.6, 0.05));
                sprites.blot(at, [x * 0.56, z * 0.56], self.livery.faded(seen), Edge::ring(0.76, 0.05));
            } else {
                sprites.face(
                    &[at - x * 0.3, at + x * 0.3, at + z * 0.4],
                    [WHITE, INK, self.livery][piece % 3].faded(seen),
                );
            }
        }
    }

    /// Balls of fire that cool to smoke.
    fn draw_fire(&self, sprites: &mut Sprites, camera: &Camera) {
        let (share, mut rng) = (self.age / LIFE, Rng::new(6));
        let (near, grown) =
            (self.place() + (camera.eye - self.place()).normalize_or_zero() * 0.6, share / (share + 0.12));
        for ball in 0..9 {
            let centre = near + vec3(rng.spread(1.1), rng.spread(0.8) + 1.5 * share, rng.spread(1.1)) * grown;
            let cooled = share + 0.03 * (9 - ball) as f32;
            let colour = GOLD.mix(FLAME, ramp(cooled, 0.05, 0.25)).mix(SMOKE, ramp(cooled, 0.3, 0.55));
            let seen = ramp(share, 1.0, 0.55) * ramp(centre.distance(camera.eye), 1.5, 4.0);
            sprites.blot(centre, camera.facing(rng.range(0.45, 0.8) * grown), colour.faded(seen), Edge::disc(0.15));
        }
    }
}
