//! What a harbour is built of: containers, quays, tanks and girders.

use super::{sides, Detail, Model};
use crate::math::{ramp, right_of, Rng};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Grain, MeshBuilder, Surface};
use crate::render::palette::{INK, WHITE};
use crate::track::Shape;
use glam::{vec3, Vec3};

const CARGO: [Colour; 6] = [hex(0xd84c44), hex(0x3c88c8), hex(0xf0e8dc), hex(0x38a890), hex(0xe08848), hex(0x385080)];
const CONCRETE: Colour = hex(0xd8d0d0);
const STEEL: Colour = hex(0xf0603c);
/// Metres: a container's length, height and width, and the gap that shows round it.
const CONTAINER: Vec3 = vec3(6.1, 2.6, 2.5);
const GAP: f32 = 0.09;
/// The most containers along one side of a stack, and the most braces in a girder.
const MOST_CONTAINERS: f32 = 10.0;
const MOST_BRACES: f32 = 14.0;

/// A dark core, faced with the sides of the containers that show.
pub(super) fn containers(mesh: &mut MeshBuilder, model: &mut Model) {
    let (piece, seed) = (model.piece, model.rng.next_u64());
    let unit = if piece.size.x >= piece.size.z { CONTAINER } else { vec3(CONTAINER.z, CONTAINER.y, CONTAINER.x) };
    let unit = if model.detail == Detail::Far { unit * vec3(1.5, 1.0, 1.5) } else { unit };
    let counts = (piece.size / unit).round().clamp(Vec3::ONE, Vec3::splat(MOST_CONTAINERS));
    let (size, first) = (piece.size / counts, piece.centre - piece.size / 2.0);
    mesh.block(piece.centre, (piece.size - 3.0 * GAP).max(piece.size / 2.0), Surface::matt(INK));
    for (axis, sign) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
        let (out, across, along) = (Vec3::AXES[axis] * sign, Vec3::AXES[(axis + 1) % 3], Vec3::AXES[(axis + 2) % 3]);
        if out.y < 0.0 && model.low < 2.0 {
            continue;
        }
        let (layer, columns) = (out.max(Vec3::ZERO) * (counts - 1.0), counts.dot(across) as usize);
        for index in 0..columns * counts.dot(along) as usize {
            let cell = layer + across * (index % columns) as f32 + along * (index / columns) as f32;
            let paint = Rng::stream(seed, cell.dot(vec3(1.0, 16.0, 256.0)) as u64).below(CARGO.len());
            let middle = first + (cell + 0.5 + out / 2.0) * size;
            let surface = Surface::matt(CARGO[paint]).grained(Grain::Ribs).toward(INK, 0.2 * ramp(middle.y, 8.0, 0.0));
            let half = (size / 2.0 - GAP).max(size / 4.0);
            let corners = [(-sign, -1.0), (sign, -1.0), (sign, 1.0), (-sign, 1.0)];
            mesh.quad(corners.map(|(x, y)| middle + (across * x + along * y) * half), [surface; 2]);
        }
    }
}

/// Stained toward the water.
pub(super) fn quay(mesh: &mut MeshBuilder, model: &mut Model) {
    let concrete = Surface::matt(CONCRETE).grained(Grain::Speckle);
    model.solid(
        mesh,
        4,
        [concrete.toward(model.theme_look.ground[1], 0.3 + 0.4 * ramp(model.low, 2.0, 0.0)), concrete],
    );
}

pub(super) fn tank(mesh: &mut MeshBuilder, model: &mut Model) {
    let shell = Surface::matt(CONCRETE.mix(WHITE, 0.5)).grained(Grain::Speckle);
    model.solid(mesh, 14, [shell.toward(model.theme_look.ground[1], 0.35), shell]);
    let stripe = Surface::matt(CARGO[model.rng.below(2)]);
    mesh.walls(&model.outline(14, model.height(0.72), 1.02), &model.outline(14, model.height(0.84), 1.02), stripe);
    if model.detail != Detail::Exact {
        mesh.cone(&model.outline(14, model.high, 1.0), model.piece.centre.with_y(model.high + 2.0), [shell; 2]);
    }
}

/// A box has dark hollows between zigzag braces, and a post has a white band.
pub(super) fn girder(mesh: &mut MeshBuilder, model: &mut Model) {
    let (piece, steel) = (model.piece, Surface::matt(STEEL).glowing(0.25));
    model.solid(mesh, 8, [steel.toward(INK, 0.3), steel]);
    if piece.shape == Shape::Cylinder {
        let band = [0.6, 0.85].map(|up| model.outline(8, model.height(up), 1.04));
        return mesh.walls(&band[0], &band[1], Surface::matt(WHITE).glowing(0.4));
    }
    let hollow = steel.toward(INK, 0.68);
    if model.detail != Detail::Far {
        for (from, to) in sides(&model.outline(4, model.low, 1.0)) {
            let (level, up) = (to - from, Vec3::Y * piece.size.y);
            let (start, along, across) = if level.length() > up.y { (from, level, up) } else { (to, up, -level) };
            let count = (along.length() / across.length() / 1.4).round().min(MOST_BRACES);
            let at = |step: f32, side: f32| start + right_of(level) * 0.04 + along * step / count + across * side;
            for brace in (0..count as usize).map(|brace| brace as f32) {
                mesh.face(&[at(brace + 0.2, 0.16), at(brace + 0.94, 0.16), at(brace + 0.94, 0.74)], hollow);
                mesh.face(&[at(brace + 0.06, 0.26), at(brace + 0.8, 0.84), at(brace + 0.06, 0.84)], hollow);
            }
        }
    }
}
