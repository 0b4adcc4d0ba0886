//! The fires of a city that the dragon has been over.

use super::route::Route;
use super::theme_look::ThemeLook;
use crate::math::{flat, ramp, sin, Camera, Rng};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Edge, Sprites};
use crate::track::{Look, Obstacle};
use glam::Vec3;

/// From the outside of a flame in, each with its share of the size.
const LAYERS: [(Colour, f32); 3] = [(hex(0xf03818), 1.0), (hex(0xff9020), 0.72), (hex(0xfff0a8), 0.4)];
const SMOKE: Colour = hex(0x241028);
/// Metres: from the course within which things burn, and from the eye within which that is drawn.
const NEAR: f32 = 34.0;
const RANGE: f32 = 210.0;

/// Each has its foot, and its height in metres.
pub struct Fires(Vec<(Vec3, f32)>);

impl Fires {
    pub fn new<'a>(pieces: impl Iterator<Item = &'a Obstacle>, route: &Route, theme_look: &ThemeLook) -> Self {
        let (mut fires, mut rng) = (Vec::new(), Rng::new(7));
        for piece in pieces.filter(|piece| theme_look.is_ablaze && route.distance(piece.centre) < NEAR) {
            let half = piece.half_bounds();
            if piece.look == Some(Look::Leaves) && rng.chance(0.4) {
                fires.push((piece.centre, 7.0));
            } else if matches!(piece.look, None | Some(Look::Building)) && piece.paint.is_none() {
                // On the side that faces the course.
                let toward = flat(route.nearest(piece.centre) - piece.centre);
                let edge = toward / (toward / half).abs().max_element().max(1.0);
                let up = if half.y < 9.0 { half.y } else { rng.range(6.0, 20.0_f32.min(2.0 * half.y)) - half.y };
                fires.push((piece.centre + edge * 1.1 + Vec3::Y * up, rng.range(9.0, 16.0)));
            }
        }
        Self(fires)
    }

    pub fn draw(&self, sprites: &mut Sprites, camera: &Camera, clock: f32) {
        for (index, &(foot, height)) in self.0.iter().enumerate() {
            let (to, phase) = (foot - camera.eye, 1.7 * index as f32);
            if to.length() > RANGE || to.dot(camera.forward()) < 0.35 * to.length() {
                continue;
            }
            let seen = ramp(to.length(), RANGE, 0.7 * RANGE) * ramp(to.length(), 5.0, 14.0);
            let [low, high] = [0.6, 3.0].map(|up| foot + (Vec3::Y + 0.2 * up * Vec3::Z) * up * height);
            sprites.streak(
                camera.eye,
                &[
                    (foot, 1.0, SMOKE.faded(0.0)),
                    (low, 0.3 * height, SMOKE.faded(0.55 * seen)),
                    (high, 0.6 * height, SMOKE.faded(0.0)),
                ],
            );
            draw_flame(sprites, camera, foot, height, seen, 7.0 * clock + phase);
        }
    }
}

/// Three tongues that lick up from `foot`.
fn draw_flame(sprites: &mut Sprites, camera: &Camera, foot: Vec3, height: f32, opacity: f32, phase: f32) {
    let right = camera.axes[0];
    for (colour, share) in LAYERS {
        let (size, colour) = (share * height, colour.faded(opacity));
        sprites.blot(
            foot + Vec3::Y * 0.16 * size,
            [right * 0.36 * size, Vec3::Y * 0.24 * size],
            colour,
            Edge::disc(0.15),
        );
        for (aside, tall) in [(-0.2, 0.62), (0.0, 1.0), (0.2, 0.7)] {
            let (root, lick) =
                (foot + (right * aside + Vec3::Y * 0.18) * size, sin(phase + 11.0 * aside + 3.0 * share));
            let tip = root + (Vec3::Y * tall * (0.8 + 0.16 * lick) + right * (0.5 * aside + 0.09 * lick)) * size;
            let waist = root.lerp(tip, 0.35) - right * 0.04 * lick * size;
            let width = right * 0.15 * size;
            sprites.face(&[root - width, root + width, waist + width, tip, waist - width], colour);
        }
    }
}
