//! The sky: its colours, the sun or the moon, clouds and birds.

use super::camera::{Camera, HORIZON};
use super::look::Look;
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::render::palette::WHITE;
use glam::{vec2, Vec2};

/// The shares of the way down the screen at which the sky has its colours.
const BANDS: [f32; 4] = [0.0, 0.24, 0.45, HORIZON];
/// Metres from one cloud to the next, and from one flock to the next.
const CLOUD_SPACING: f64 = 380.0;
const FLOCK_SPACING: f64 = 420.0;

fn sun_on(size: Vec2, look: &Look) -> Vec2 {
    size * vec2(0.66, look.sun)
}

/// In logical pixels, on a screen of this size, down to the row `hidden`.
pub fn draw(canvas: &mut Canvas, size: Vec2, hidden: f32, look: &Look, has_frills: bool, clock: f32) {
    let rows = BANDS.into_iter().zip(look.sky).chain([(HORIZON.max(hidden / size.y), look.sky[3])]);
    canvas.opaque(|canvas| {
        canvas.band(rows.map(|(down, colour)| [0.0, 1.0].map(|across| (size * vec2(across, down), colour))))
    });
    let mut rng = Rng::new(9);
    canvas.faded(look.night - 0.2, |canvas| {
        for _ in 0..36 {
            let at = vec2(rng.range(0.0, 1.0), rng.range(0.0, 0.4));
            canvas.disc(at * size, rng.range(0.8, 1.5), WHITE.faded(1.2 - 2.8 * at.y));
        }
    });
    canvas.faded(look.aurora, |canvas| draw_aurora(canvas, size, clock));
    let (sun, unit) = (sun_on(size, look), size.min_element());
    canvas.glow(sun, 0.33 * unit, look.sky[3].mix(WHITE, 0.5).faded(0.9 - 0.8 * look.night));
    if has_frills {
        draw_rays(canvas, size, look, clock);
    }
    let (radius, face) = ((0.09 - 0.04 * look.night) * unit, hex(0xfff8e4).mix(hex(0xe8f0ff), look.night));
    canvas.disc(sun, radius, face);
    canvas.faded(ramp(look.night, 0.4, 0.6), |canvas| {
        for (x, y, crater) in [(-0.35, -0.2, 0.26), (0.3, 0.3, 0.2), (0.25, -0.45, 0.13)] {
            canvas.disc(sun + vec2(x, y) * radius, crater * radius, face.mix(look.sky[1], 0.22));
        }
    });
}

fn draw_aurora(canvas: &mut Canvas, size: Vec2, clock: f32) {
    for (level, colour) in [(0.3, hex(0x50ffb8)), (0.2, hex(0x70c8ff))] {
        canvas.band((0..=20).map(|step| {
            let across = step as f32 / 20.0;
            let hem = level + 0.05 * sin(7.0 * across + 0.3 * clock + 20.0 * level);
            let strength = 0.2 + 0.14 * sin(23.0 * across - 0.7 * clock);
            [(vec2(across, hem), strength), (vec2(across, hem - 0.17), 0.0)]
                .map(|(at, strength)| (at * size, colour.light(strength)))
        }));
    }
}

/// Shafts of sunlight.
fn draw_rays(canvas: &mut Canvas, size: Vec2, look: &Look, clock: f32) {
    let (sun, light) = (sun_on(size, look), look.sky[3].mix(WHITE, 0.4));
    canvas.faded(ramp(look.night, 0.5, 0.1), |canvas| {
        for (bearing, width) in [(-2.7, 0.06), (-2.0, 0.08), (-1.2, 0.06), (-0.45, 0.07), (0.7, 0.06), (2.3, 0.07)] {
            let bearing = bearing + 0.04 * sin(0.4 * clock + 5.0 * bearing);
            let edge = |side: f32| (sun + Vec2::from_angle(bearing + side * width) * 0.6 * size.y, light.faded(0.0));
            canvas.shaded([(sun, light.faded(0.3)), edge(-1.0), edge(1.0)]);
        }
    });
}

/// Heaps with flat bottoms, lit from below.
pub fn draw_clouds(canvas: &mut Canvas, camera: &Camera, look: &Look) {
    let body = look.sky[1].mix(WHITE, 0.42 - 0.36 * look.night);
    let (crown, lining) = (body.mix(WHITE, 0.3 - 0.25 * look.night), look.sky[3].mix(WHITE, 0.3));
    for post in camera.posts(CLOUD_SPACING, 300.0) {
        let mut rng = Rng::stream(1, post as u64);
        let at = camera.at(post as f64 * CLOUD_SPACING, 0.0) + vec2(rng.spread(120.0), rng.range(200.0, 340.0));
        let (half, swell) = (rng.range(60.0, 125.0), rng.range(0.6, 1.3));
        canvas.ellipse(at - Vec2::Y * 3.0, vec2(1.15 * half, 6.5), lining.mix(body, 0.25));
        let heaps = [-0.62, 0.6, -0.28, 0.24].map(|across: f32| {
            let radii = vec2(0.34 * half, swell * rng.range(11.0, 17.0) * (1.35 - across.abs()));
            (at + vec2(across * half, 0.8 * radii.y - 2.0), radii)
        });
        heaps.iter().for_each(|&(at, radii)| canvas.ellipse(at + vec2(2.0, 3.5), radii, crown));
        heaps.iter().for_each(|&(at, radii)| canvas.ellipse(at, radii, body));
        canvas.ellipse(at + Vec2::Y, vec2(1.1 * half, 6.5), body);
    }
}

/// Skeins that fly the other way. They are pale with distance, and so unlike anything that can be hit.
pub fn draw_birds(canvas: &mut Canvas, camera: &Camera, look: &Look, clock: f32) {
    let (flown, colour) = (f64::from(7.0 * clock) % FLOCK_SPACING, look.hazed(0.25));
    for post in camera.posts(FLOCK_SPACING, FLOCK_SPACING) {
        let leader = camera.at(post as f64 * FLOCK_SPACING - flown, 78.0);
        if leader.x.abs() < camera.reach() + 30.0 {
            for bird in (-2..=3_i8).map(f32::from) {
                let at = leader + vec2(6.0 * bird.abs(), 2.6 * bird + sin(clock + bird));
                let tip = 1.1 * sin(7.0 * clock + 1.3 * bird) + 0.4;
                canvas.path(&[at + vec2(-2.2, tip), at, at + vec2(2.2, tip)], 0.5, colour);
            }
        }
    }
}
