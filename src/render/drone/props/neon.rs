//! What a building wears at night: tubes up its corners, a sign, and lights on a roof that is flown over.

use super::{footprint, Detail, Model};
use crate::math::right_of;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{circle, MeshBuilder, Surface};
use crate::render::palette::WHITE;
use crate::track::Obstacle;
use glam::{vec2, vec3, Vec2, Vec3};

/// None is gold, which is the next gate's.
const COLOURS: [Colour; 4] = [hex(0xff58d8), hex(0x48f0ff), hex(0xb070ff), hex(0x48ffb8)];
/// Metres: a tube's width, a sign's size, and how far each stands off the wall.
const TUBE: f32 = 0.36;
/// Metres of wall that a tube lights.
const SPILL: f32 = 1.3;
const SIGN: Vec2 = vec2(4.8, 13.0);
const RELIEF: f32 = 0.12;

pub(super) fn dress(mesh: &mut MeshBuilder, model: &mut Model, wall: Colour) {
    let Model { piece, detail, is_coarse, ref mut rng, .. } = *model;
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
        let (core, up) = (lit.toward(WHITE, 0.45), Vec3::Y * piece.size.y);
        let spill = Surface::matt(wall.mix(colour, 0.35)).glowing(0.25);
        let mut strip = |left: Vec3, right: Vec3, surfaces| {
            mesh.quad([left + up, left, right, right + up].map(|corner| corner + out), surfaces);
        };
        let [tube, lit_wall] = [TUBE, SPILL.min(length / 2.0)].map(|width| along * width);
        if detail == Detail::Far {
            strip(from, from + lit_wall, [core, spill]);
            continue;
        }
        if is_coarse {
            strip(from, from + lit_wall, [core, spill]);
            strip(to - lit_wall, to, [spill, core]);
        } else {
            strip(from, from + tube, [core, lit]);
            strip(from + tube, from + lit_wall, [lit.glowing(0.6), spill]);
            strip(to - lit_wall, to - tube, [spill, lit.glowing(0.6)]);
            strip(to - tube, to, [lit, core]);
        }
        if length < 2.5 * SIGN.x || piece.size.y < SIGN.y + 8.0 || rng.chance(0.15) {
            continue;
        }
        let height = rng.range(SIGN.y / 2.0 + 4.0, (piece.size.y - SIGN.y / 2.0 - 3.0).min(30.0));
        let middle = from + along * rng.range(1.25 * SIGN.x, length - 1.25 * SIGN.x) + Vec3::Y * height;
        let (sign, glow) = (panel(middle + out, SIGN / 2.0), panel(middle + out, SIGN / 2.0 + 3.0));
        let [bright, faint] = [Surface::matt(colour).glowing(0.75), Surface::matt(wall.mix(colour, 0.3)).glowing(0.2)];
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let rim = [(sign[this], bright), (glow[this], faint), (glow[next], faint), (sign[next], bright)];
            mesh.fan(&rim.map(|(at, surface)| surface.vertex(at, out.normalize(), Vec2::ZERO)));
        }
        mesh.face(&sign, Surface::matt(colour).glowing(1.0));
        for letter in [-0.3, 0.0, 0.3] {
            let (centre, sides) = (middle + 2.0 * out + Vec3::Y * letter * SIGN.y, 3 + rng.below(4));
            let outline: Vec<Vec3> =
                circle(sides).skip(1).map(|at| centre + (along * at.x + Vec3::Y * at.y) * 1.5).collect();
            mesh.face(&outline, Surface::matt(WHITE).glowing(1.0));
        }
    }
}

/// Rows of landing lights.
pub fn mark_roof(mesh: &mut MeshBuilder, piece: &Obstacle) {
    const PITCH: f32 = 5.0;
    let (roof, count) =
        (piece.centre + Vec3::Y * (piece.size.y / 2.0 + 0.2), (piece.size / PITCH).floor().min(Vec3::splat(10.0)));
    for (x, z) in (1..count.x as usize).flat_map(|x| (1..count.z as usize).map(move |z| (x, z))) {
        let at = roof + (vec3(x as f32 / count.x, 0.5, z as f32 / count.z) - 0.5) * piece.size;
        mesh.face(&footprint(at, Vec3::splat(0.6)), Surface::matt(COLOURS[(x + z) % 2]).glowing(1.0));
    }
}
