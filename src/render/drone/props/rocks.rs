//! Stacks and cliffs, whose strata lie at the same heights in every rock.

use super::{sides, Detail, Model};
use crate::math::{noise, ramp, right_of};
use crate::render::gpu::{Grain, MeshBuilder, Surface};
use glam::Vec3;

/// Metres. The thickness of a stratum, and the most of them in one piece.
const STRATUM: f32 = 4.5;
const MOST_STRATA: f32 = 24.0;
/// Metres along a facet of a cliff, and the most along one side.
const FACET: f32 = 7.0;
const MOST_FACETS: f32 = 10.0;

/// Each stratum's foot and top, and its surface at each. A ledge is lit, and shades what is under it.
fn strata(model: &Model) -> Vec<([f32; 2], [Surface; 2])> {
    let least = if model.detail == Detail::Far { 3.0 * STRATUM } else { STRATUM };
    let (thickness, shade) = (least.max(model.piece.size.y / MOST_STRATA), model.theme_look.ground[1]);
    let (mut strata, mut floor) = (Vec::new(), model.low);
    while floor < model.high {
        let layer = (floor / thickness + 0.01).floor();
        let top = ((layer + 1.0) * thickness).min(model.high);
        let stone = Surface::matt(model.theme_look.rock[layer.abs() as usize % 4]).glowing(0.15).grained(Grain::Strata);
        let [low, high] = [floor, top].map(|y| stone.toward(shade, 0.45 * ramp(y, 12.0, 0.0)));
        strata.push(([floor, top], [low.toward(model.theme_look.ground[2], 0.25), high.toward(shade, 0.36)]));
        floor = top;
    }
    strata
}

/// A round one, weathered a little differently in each stratum.
pub(super) fn stack(mesh: &mut MeshBuilder, model: &mut Model) {
    let width = model.piece.size.x;
    let count = match model.detail {
        Detail::Far => 6,
        _ if width > 12.0 => 11,
        _ => 7,
    };
    let wear = (1.6 / width).min(0.2);
    let mut below = model.outline(count, model.low, 1.0 + wear);
    model.underside(mesh, below.clone(), Surface::matt(model.theme_look.rock[2]));
    for ([_, top], surfaces) in strata(model) {
        let girth = 1.0 + if top < model.high { model.rng.spread(wear) } else { -wear };
        let mut above = model.outline(count, top, girth);
        if top < model.high {
            for corner in &mut above {
                corner.y += model.rng.spread(0.9);
            }
        }
        mesh.shaded_walls(&below, &above, surfaces);
        below = above;
    }
    mesh.face(&below, Surface::matt(model.theme_look.ground[0]).grained(Grain::Speckle));
}

/// A block. Its faces must stay flat to be true to the solid, so they are cut into facets that only seem tilted.
pub(super) fn cliff(mesh: &mut MeshBuilder, model: &mut Model) {
    let (foot, strata) = (model.outline(4, model.low, 1.0), strata(model));
    for (from, to) in sides(&foot) {
        let (count, out) = ((from.distance(to) / FACET).round().clamp(1.0, MOST_FACETS), right_of(to - from));
        // Each facet of a long face is a piece of the mesh, so that what is hidden of it can be left out.
        let is_long = count > 2.0;
        let corner = |facet: usize, y: f32| {
            let at = from.lerp(to, facet as f32 / count);
            let is_inside = y > model.low && y < model.high;
            let wander = if is_inside { noise(y as u64, f64::from(at.x + at.z) / 9.0) } else { 0.0 };
            at.with_y((y + wander).clamp(model.low, model.high))
        };
        for facet in 0..count as usize {
            if is_long {
                mesh.cut();
            }
            let turn = right_of(out) * model.rng.spread(0.8);
            for &([floor, top], [low, high]) in &strata {
                let normal = (out + turn + Vec3::Y * model.rng.spread(0.45)).normalize();
                let corners =
                    [(facet, floor, low), (facet + 1, floor, low), (facet + 1, top, high), (facet, top, high)];
                mesh.fan(&corners.map(|(facet, y, surface)| surface.at(corner(facet, y), normal)));
            }
        }
        if is_long {
            mesh.cut();
        }
    }
    mesh.face(&model.outline(4, model.high, 1.0), Surface::matt(model.theme_look.ground[0]).grained(Grain::Speckle));
    model.underside(mesh, foot, Surface::matt(model.theme_look.rock[2]).grained(Grain::Speckle));
}
