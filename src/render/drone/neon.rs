//! What a building wears at night: tubes up its corners, and a sign.

use super::land::footprint;
use crate::math::{right_of, Disc, Rng};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{MeshBuilder, Surface};
use crate::render::palette::WHITE;
use crate::track::Obstacle;
use glam::{vec2, Vec2, Vec3};

/// None is gold, which is the next gate's.
const COLOURS: [Colour; 4] = [hex(0xff58d8), hex(0x48f0ff), hex(0xb070ff), hex(0x48ffb8)];
/// Metres: a tube's width, a sign's size, and how far each stands off the wall.
const TUBE: f32 = 0.32;
const SIGN: Vec2 = vec2(4.2, 12.0);
const RELIEF: f32 = 0.12;

pub fn dress(mesh: &mut MeshBuilder, piece: &Obstacle, wall: Colour, rng: &mut Rng) {
    let colour = COLOURS[rng.below(COLOURS.len())];
    let (lit, foot) = (Surface::matt(colour).glowing(1.0), piece.centre.y - piece.size.y / 2.0);
    let corners = footprint(piece.centre.with_y(foot), piece.size);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (along, length) = ((to - from).normalize(), from.distance(to));
        let out = right_of(along) * RELIEF;
        let panel = |middle: Vec3, half: Vec2| {
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, y)| middle + along * x * half.x + Vec3::Y * y * half.y)
        };
        for end in [from + along * TUBE / 2.0, to - along * TUBE / 2.0] {
            mesh.face(&panel(end.with_y(piece.centre.y) + out, vec2(TUBE, piece.size.y) / 2.0), lit);
        }
        if length < 3.0 * SIGN.x || piece.size.y < SIGN.y + 8.0 || rng.chance(0.55) {
            continue;
        }
        let height = rng.range(SIGN.y / 2.0 + 4.0, (piece.size.y - SIGN.y / 2.0 - 3.0).min(30.0));
        let middle = from + along * rng.range(1.5 * SIGN.x, length - 1.5 * SIGN.x) + Vec3::Y * height;
        let (sign, glow) = (panel(middle + out, SIGN / 2.0), panel(middle + out, SIGN / 2.0 + 3.0));
        let [bright, faint] = [Surface::matt(colour).glowing(0.75), Surface::matt(wall.mix(colour, 0.3)).glowing(0.2)];
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let rim = [(sign[this], bright), (glow[this], faint), (glow[next], faint), (sign[next], bright)];
            mesh.fan(&rim.map(|(at, surface)| surface.vertex(at, out.normalize(), Vec2::ZERO)));
        }
        mesh.face(&sign, Surface::matt(colour.mix(WHITE, 0.25)).glowing(1.0));
        for letter in [-0.3, 0.0, 0.3] {
            let (centre, sides) = (middle + 2.0 * out + Vec3::Y * letter * SIGN.y, 3 + rng.below(4));
            let ring = Disc { centre, forward: out.normalize(), radius: 1.35 };
            mesh.torus(&ring, 0.2, (sides, 2), |_| Surface::matt(WHITE).glowing(1.0));
        }
    }
}
