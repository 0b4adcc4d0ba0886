//! A foundry's brickwork: piers, with glowing mouths between them at the foot and cold windows high up.

use super::{sides, Model};
use crate::math::right_of;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Grain, MeshBuilder, Surface};
use crate::render::palette::INK;
use glam::Vec3;

const FIRE: [Colour; 2] = [hex(0xffe090), hex(0xff4818)];
const DAYLIGHT: [Colour; 2] = [hex(0x5878c8), hex(0xa8d0f8)];
/// Metres from one pier to the next, and the least height of a wall that has windows.
const BAY: f32 = 11.0;
const TALL: f32 = 20.0;

pub(super) fn build(mesh: &mut MeshBuilder, model: &mut Model) {
    let brick = Surface::matt(model.theme_look.rock[model.rng.below(4)]).grained(Grain::Strata);
    model.solid(mesh, 10, [brick.toward(FIRE[1], 0.35).glowing(0.35), brick.toward(INK, 0.55)]);
    let height = model.piece.size.y;
    for (from, to) in sides(&model.outline(10, model.low, 1.0)) {
        let (bays, out) = ((from.distance(to) / BAY).round().max(1.0), right_of(to - from) * 0.06);
        for bay in (0..bays as usize).map(|bay| bay as f32) {
            let mut panel = |[left, right]: [f32; 2], [low, high]: [f32; 2], colours: [Colour; 2], glow: f32| {
                let at = |across: f32, up: f32| from.lerp(to, (bay + across) / bays) + out + Vec3::Y * up;
                let corners = [at(left, low), at(right, low), at(right, high), at(left, high)];
                mesh.quad(corners, colours.map(|colour| Surface::matt(colour).glowing(glow)));
            };
            panel([0.0, 0.1], [0.0, height], [INK.mix(FIRE[1], 0.25), INK], 0.2);
            if from.distance(to) > 0.35 * BAY {
                panel([0.32, 0.78], [0.4, 5.0_f32.min(0.5 * height)], FIRE, 1.0);
            }
            if height > TALL {
                for left in [0.28, 0.58] {
                    panel([left, left + 0.24], [0.5 * height, 0.8 * height], DAYLIGHT, 0.9);
                }
            }
        }
    }
}
