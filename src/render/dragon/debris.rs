//! How the pieces of a broken thing fly, bounce and come to rest. Each flight follows from a time and a seed.

use crate::math::Rng;
use glam::{vec2, Affine2, Vec2};

/// m/s². Pieces fall harder than the dragon does, so that they land while they are in view.
const GRAVITY: f32 = 34.0;
/// The shares of its speed that a piece keeps in its one bounce: along the ground, and up from it.
const BOUNCE: Vec2 = vec2(0.45, 0.3);
/// Metres above the ground at which the middle of a piece lies.
const LYING: f32 = 0.6;

/// Something that has come apart, with the middle of its foot at the origin.
pub struct Debris<'a> {
    /// Since it did.
    pub seconds: f32,
    /// m/s of the blow that broke it.
    pub push: Vec2,
    pub seed: u64,
    /// The height of the ground at each x.
    pub floor: &'a dyn Fn(f32) -> f32,
}

impl Debris<'_> {
    /// What moves the piece of this number, whose middle was at `home`, to where it is now. High pieces fly farthest.
    pub fn flight(&self, number: usize, home: Vec2) -> Affine2 {
        let mut rng = Rng::stream(self.seed, number as u64);
        let (force, lightness) = (self.push.length(), 0.6 + 0.05 * home.y.min(14.0));
        let scatter =
            vec2(0.12 * home.x * (8.0 + 0.25 * force) + rng.spread(3.0), rng.range(0.3, 1.0) * (7.0 + 0.34 * force));
        let velocity = (Vec2::X * self.push.x * rng.range(0.15, 0.6) + scatter) * lightness;
        let spin = rng.spread(2.0 + 0.12 * force);

        let seconds_to = |floor: f32| {
            let drop = (home.y - floor - LYING).max(0.0);
            (velocity.y + (velocity.y * velocity.y + 2.0 * GRAVITY * drop).sqrt()) / GRAVITY
        };
        let landing = seconds_to((self.floor)(home.x + velocity.x * seconds_to(0.0)));
        let rebound = vec2(velocity.x, GRAVITY * landing - velocity.y) * BOUNCE;
        let (flown, bounced) =
            (self.seconds.min(landing), (self.seconds - landing).clamp(0.0, 2.0 * rebound.y / GRAVITY));
        let arc = |velocity: Vec2, seconds: f32| (velocity - Vec2::Y * GRAVITY * seconds / 2.0) * seconds;
        let at = home + arc(velocity, flown) + arc(rebound, bounced);
        Affine2::from_angle_translation(spin * (flown + 0.5 * bounced), at) * Affine2::from_translation(-home)
    }
}
