//! The sky over a race.

use super::settings::Setting;
use crate::math::{right_of, Rng};
use crate::render::colour::hex;
use crate::render::gpu::{circle, Edge, Sprites};
use crate::scene::Camera;
use glam::{vec3, Vec2, Vec3};

/// The slopes above the horizon at which the sky has its colours. The first is haze.
const SLOPES: [f32; 6] = [0.02, 0.13, 0.28, 0.52, 1.1, 40.0];
/// Metres from the eye at which it is painted: behind everything, so that only what shows is shaded.
const REACH: f32 = 1_000.0;
const SEGMENTS: usize = 20;
const STARS: usize = 90;

pub fn draw(sprites: &mut Sprites, camera: &Camera, setting: &Setting, has_frills: bool) {
    let eye = camera.eye;
    let sunward = vec3(setting.air.sun.x, 0.0, setting.air.sun.z).normalize();
    let bearing = |at: Vec2| sunward * at.x + right_of(sunward) * at.y;
    let place = |bearing: Vec3, slope: f32| eye + (bearing + Vec3::Y * slope).normalize() * REACH;
    // Haze goes on below the horizon only until the ground is sure to cover it.
    let hem = -0.05 - eye.y / 60.0;
    let dome = [hem].into_iter().chain(SLOPES).zip([setting.air.haze; 2].into_iter().chain(setting.sky)).flat_map(
        |(slope, [warm, cool])| {
            circle(SEGMENTS).map(move |at| {
                let warmth = 0.5 + 0.5 * at.x;
                Edge::SOLID.vertex(place(bearing(at), slope), Vec2::ZERO, cool.mix(warm, warmth * warmth))
            })
        },
    );
    sprites.grid(SEGMENTS as u16 + 1, dome);

    let upright = |bearing: Vec3, size: Vec2| [right_of(bearing) * size.x * REACH, Vec3::Y * size.y * REACH];
    let sun = place(sunward, setting.sun_slope);
    let (halo, size) = if setting.is_night { (hex(0x7080ff), 0.5) } else { (hex(0xffb45e), 1.0) };
    sprites.blot(sun, upright(sunward, Vec2::new(0.55, 0.32) * size), halo.light(0.4), Edge::GLOW);
    // It faces the screen, so that the wide lens does not stretch it.
    let depth = (sun - eye).dot(camera.axes[1].cross(camera.axes[0]));
    sprites.blot(sun, camera.facing(0.09 * size * depth), hex(0xfffef6), Edge::disc(0.05));

    let mut rng = Rng::new(5);
    for at in circle(STARS).skip(1).filter(|_| setting.is_night) {
        let star = place(bearing(at), rng.range(0.25, 1.2));
        sprites.blot(star, camera.facing(rng.range(1.5, 3.2)), hex(0xffffff).faded(0.8), Edge::disc(0.6));
    }
    for at in circle(if has_frills { 17 } else { 7 }).skip(1) {
        let (bearing, slope) = (bearing(at), rng.range(0.2, 0.62));
        let colour = setting.cloud.faded(0.5);
        for layer in 0..3 {
            let centre = place(bearing + right_of(bearing) * rng.spread(0.1), slope + 0.02 * layer as f32);
            let size = Vec2::new(rng.range(0.09, 0.2), rng.range(0.011, 0.018));
            sprites.blot(centre, upright(bearing, size), colour, Edge::disc(0.3));
        }
    }
}
