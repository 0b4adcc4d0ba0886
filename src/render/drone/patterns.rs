//! The tiling patterns on walls and on the ground. The corner of each is blank, for faces that want none.

use crate::math::{ramp, sin, Rng};
use crate::render::gpu::Image;
use glam::vec2;
use std::f32::consts::TAU;

/// Windows along each side of the wall pattern.
pub const WINDOWS: usize = 16;

/// Rows of windows, some of them lit.
pub fn windows() -> Image {
    const PITCH: usize = 32;
    paint(WINDOWS * PITCH, |x, y| {
        if !(6..26).contains(&(x % PITCH)) || !(8..25).contains(&(y % PITCH)) {
            return (0.0, 0.0);
        }
        let mut room = Rng::stream((x / PITCH) as u64, (y / PITCH) as u64);
        let lit = if room.chance(0.3) { room.range(0.75, 1.0) } else { 0.0 };
        (0.46 - 0.014 * (y % PITCH - 8) as f32, lit)
    })
}

/// One city block, paved, with half a street on each side.
pub fn streets() -> Image {
    const SIDE: usize = 512;
    const KERB: usize = 46;
    paint(SIDE, |x, y| {
        let (across, along) = (x.min(SIDE - 1 - x), y.min(SIDE - 1 - y));
        let (inward, other) = (across.min(along), across.max(along));
        match inward {
            _ if other < 4 => (0.0, 0.0),
            0..2 if other > KERB && other / 24 % 2 == 0 => (0.0, 0.55),
            0..KERB => (0.27, 0.0),
            KERB..50 => (0.0, 0.5),
            _ if (across - KERB) % 70 < 2 || (along - KERB) % 70 < 2 => (0.16, 0.0),
            _ => (0.0, 0.0),
        }
    })
}

/// Sand, grass or water: ripples, and light and dark flecks.
pub fn open_ground() -> Image {
    const SIDE: usize = 512;
    paint(SIDE, |x, y| {
        let wave = |along: usize, count: f32| sin(along as f32 / SIDE as f32 * TAU * count);
        let ripple = sin(x as f32 / SIDE as f32 * TAU * 6.0 + 1.6 * wave(y, 3.0) + 0.9 * wave(x + y, 2.0));
        let mut cell = Rng::stream((x / 16) as u64, (y / 16) as u64);
        let (size, is_light) = (cell.range(-9.0, 4.5), cell.chance(0.6));
        let fleck = ramp(vec2((x % 16) as f32 - 7.5, ((y % 16) as f32 - 7.5) * 0.6).length(), size, size - 1.0);
        let clear_corner = ramp(x.min(SIDE - 1 - x).max(y.min(SIDE - 1 - y)) as f32, 2.0, 6.0);
        (
            (0.1 * ramp(ripple, 0.2, 0.6) + 0.25 * fleck * f32::from(!is_light)) * clear_corner,
            0.6 * fleck * f32::from(is_light),
        )
    })
}

/// An image from each texel's darkness and light.
fn paint(side: usize, texel: impl Fn(usize, usize) -> (f32, f32)) -> Image {
    let mut image = Image::new(side);
    for (index, out) in image.texels.iter_mut().enumerate() {
        let (dark, lit) = texel(index % side, index / side);
        *out = [(dark * 255.0) as u8, (lit * 255.0) as u8, 0, 255];
    }
    image
}
