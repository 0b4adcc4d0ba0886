//! The sky over the city, and the light that it gives.

use crate::math::{right_of, Rng};
use crate::render::colour::{gradient, hex, Colour};
use crate::render::gpu::{circle, Atmosphere, Edge, Sprites};
use glam::{vec3, Vec2, Vec3};

pub const SUNSET: Atmosphere = Atmosphere {
    sun: vec3(0.87, 0.38, 0.31),
    sunlight: hex(0xd88a48),
    skylight: hex(0xb4b0e6),
    haze: [hex(0xffb9ac), hex(0xd49fdc)],
    visibility: 520.0,
};

/// The sky's colour at each slope above the horizon: toward the sun, and away from it.
const BANDS: [(f32, [Colour; 2]); 7] = [
    (-40.0, SUNSET.haze),
    (0.02, SUNSET.haze),
    (0.13, [hex(0xffb79c), hex(0xc596dc)]),
    (0.28, [hex(0xdf93d0), hex(0x9386e2)]),
    (0.52, [hex(0x7f83e6), hex(0x5a6cd6)]),
    (1.1, [hex(0x3c55c4), hex(0x3448b0)]),
    (40.0, [hex(0x28369a), hex(0x28369a)]),
];
/// Metres from the eye at which it is painted.
const REACH: f32 = 30.0;
const SEGMENTS: usize = 20;

pub fn draw(sprites: &mut Sprites, eye: Vec3) {
    let sunward = vec3(SUNSET.sun.x, 0.0, SUNSET.sun.z).normalize();
    let bearing = |at: Vec2| sunward * at.x + right_of(sunward) * at.y;
    let place = |bearing: Vec3, slope: f32| eye + (bearing + Vec3::Y * slope).normalize() * REACH;
    let dome = BANDS.into_iter().flat_map(|(slope, [warm, cool])| {
        circle(SEGMENTS).map(move |at| {
            let warmth = 0.5 + 0.5 * at.x;
            Edge::SOLID.vertex(place(bearing(at), slope), Vec2::ZERO, cool.mix(warm, warmth * warmth))
        })
    });
    sprites.grid(SEGMENTS as u16 + 1, dome);

    let upright = |bearing: Vec3, size: Vec2| [right_of(bearing) * size.x * REACH, Vec3::Y * size.y * REACH];
    let sun = place(sunward, 0.15);
    sprites.blot(sun, upright(sunward, Vec2::new(0.55, 0.32)), hex(0xffb45e).light(0.4), Edge::GLOW);
    sprites.blot(sun, upright(sunward, Vec2::splat(0.085)), hex(0xfffbe2), Edge::disc(0.05));

    let mut rng = Rng::new(5);
    for at in circle(17).skip(1) {
        let (bearing, slope) = (bearing(at), rng.range(0.2, 0.62));
        let colour = gradient(&[(0.2, hex(0xffe6d2)), (0.6, hex(0xf3b8e6))], slope).faded(0.5);
        for layer in 0..3 {
            let centre = place(bearing + right_of(bearing) * rng.spread(0.1), slope + 0.02 * layer as f32);
            let size = Vec2::new(rng.range(0.09, 0.2), rng.range(0.011, 0.018));
            sprites.blot(centre, upright(bearing, size), colour, Edge::disc(0.3));
        }
    }
}
