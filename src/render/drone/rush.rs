//! The air going by. It says how fast the player is, even in a still picture.

use crate::math::{bearing, lerp, ramp, right_of, Camera, Rng};
use crate::render::colour::Colour;
use crate::render::gpu::Sprites;
use glam::{vec3, Vec3};
use std::f32::consts::TAU;

/// Metres along each side of the box of dust that travels with the camera, and the specks in it.
const DUST_BOX: f32 = 24.0;
const DUST_SPECKS: usize = 48;
/// m/s at which the first line shows at the edge of the picture, and at which all do.
const FIRST_LINE: f32 = 24.0;
const ALL_LINES: f32 = 54.0;
const LINES: usize = 54;
/// Metres ahead of the eye at which a line begins its run, and its runs in a second.
const RUN: f32 = 9.0;
const RUNS: f32 = 3.2;

/// Specks that hang still in the air, smeared by the camera's speed. Only a `share` of them is drawn.
pub fn draw_dust(sprites: &mut Sprites, camera: &Camera, velocity: Vec3, share: f32, colour: Colour) {
    let (side, mut rng) = (DUST_BOX, Rng::new(3));
    let smear = velocity * lerp(0.02, 0.13, ramp(velocity.length(), 18.0, 45.0));
    for _ in 0..(share * DUST_SPECKS as f32) as usize {
        let home = vec3(rng.range(0.0, side), rng.range(0.0, side), rng.range(0.0, side));
        let offset = (home - camera.eye).rem_euclid(Vec3::splat(side)) - side / 2.0;
        let nearness = ramp(offset.length(), side / 2.0, side / 4.0) * ramp(offset.length(), 1.5, 3.0);
        let colour = colour.faded(0.5 * nearness * ramp(velocity.length(), 8.0, 24.0));
        let at = camera.eye + offset;
        sprites.streak(camera.eye, &[(at, 0.022, colour), (at + smear, 0.012, colour.faded(0.0))]);
    }
}

/// Lines that rush out past the edges. They grow in number, length and strength with the speed.
pub fn draw_lines(sprites: &mut Sprites, camera: &Camera, velocity: Vec3, share: f32, colour: Colour, clock: f32) {
    let haste = ramp(velocity.length(), FIRST_LINE, ALL_LINES);
    let (along, right) = (velocity.normalize_or_zero(), right_of(velocity));
    let (up, aspect) = (right.cross(along), (camera.viewport.x / camera.viewport.y).clamp(0.6, 2.0));
    for line in 0..(share * haste * LINES as f32).ceil() as u64 {
        let runs = RUNS * clock + 0.618 * line as f32;
        let mut rng = Rng::stream(line, runs as u64);
        let out = bearing(rng.range(0.0, TAU)) * rng.range(2.3, 3.6);
        let ahead = RUN * lerp(1.0, 0.25, runs.fract());
        let head = camera.eye + (right * out.x * aspect + up * out.y) + along * ahead * 0.62;
        let colour = colour.faded(lerp(0.4, 0.85, haste) * ramp(runs.fract(), 0.0, 0.25));
        let [middle, tail] = [0.25, 1.0].map(|part| head + along * part * lerp(1.2, 5.5, haste));
        let width = lerp(0.018, 0.04, haste);
        sprites.streak(
            camera.eye,
            &[(head, 0.3 * width, colour), (middle, width, colour), (tail, 0.3 * width, colour.faded(0.0))],
        );
    }
}
