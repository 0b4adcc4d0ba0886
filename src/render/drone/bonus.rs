//! Bonus rings: small and green, with a bolt in them.

use super::gates::plane;
use crate::math::{ramp, sin, Camera, Disc};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Edge, Sprites};
use crate::render::palette::{INK, WHITE};
use crate::rules::drone::{Race, Racer};
use glam::{vec2, Vec2};

pub const COLOUR: Colour = hex(0x40ff80);
/// Metres from which one is seen, and beyond which it grows so as not to be lost.
const RANGE: f32 = 150.0;
const TRUE_WITHIN: f32 = 45.0;
/// The two halves of the bolt, in radii.
const BOLT: [[Vec2; 3]; 2] =
    [[vec2(0.2, 0.62), vec2(-0.34, -0.1), vec2(0.06, -0.1)], [vec2(-0.2, -0.62), vec2(0.34, 0.1), vec2(-0.06, 0.1)]];

/// Those that the player has yet to take on this lap.
pub fn draw_all(sprites: &mut Sprites, camera: &Camera, race: &Race, racer: &Racer, clock: f32) {
    let rings = race.airspace().bonus_rings().iter().enumerate();
    for (_, ring) in rings.filter(|&(index, _)| racer.may_take(index)) {
        draw(sprites, camera, ring, clock);
    }
}

fn draw(sprites: &mut Sprites, camera: &Camera, ring: &Disc, clock: f32) {
    let distance = ring.centre.distance(camera.eye);
    if distance > RANGE || camera.project(ring.centre).is_none() {
        return;
    }
    let seen = ramp(distance, RANGE, 0.8 * RANGE);
    let radius = ring.radius * (distance / TRUE_WITHIN).max(1.0).sqrt();
    let band = (0.14 + 0.0035 * distance).min(0.45);
    let glow = COLOUR.light(seen * (0.42 + 0.12 * sin(6.0 * clock)) * ramp(distance, 5.0, 16.0));
    sprites.blot(ring.centre, camera.facing(2.1 * radius), glow, Edge::GLOW);
    for (colour, outer, width) in
        [(INK.faded(0.85), 1.0 + 1.4 * band, 1.8), (COLOUR, 1.0 + band, 1.0), (WHITE, 1.0 + 0.68 * band, 0.36)]
    {
        sprites.hoop(
            ring.centre,
            plane(ring, radius * outer),
            colour.faded(seen),
            Edge::ring(1.0 - width * band / outer, 0.03),
        );
    }
    let [right, up] = camera.facing(radius);
    for (colour, size) in [(INK.faded(0.7), 1.25), (WHITE, 1.0)] {
        for half in BOLT {
            let corners = half.map(|corner| ring.centre + (right * corner.x + up * corner.y) * size);
            sprites.face(&corners, colour.faded(seen * ramp(distance, 5.0, 12.0)));
        }
    }
}
