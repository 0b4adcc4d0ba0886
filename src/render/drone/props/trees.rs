//! Firs, birches and broad trees, which grow in stands of their own kind.

use super::{Detail, Model};
use crate::math::noise;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Grain, MeshBuilder, Surface};
use crate::track::{Shape, Theme};
use glam::Vec3;

const BARK: Colour = hex(0x946048);
const BIRCH_BARK: Colour = hex(0xf0e8d8);
const SUNLIT: Colour = hex(0xe0f080);
const AUTUMN: [Colour; 3] = [hex(0xe88038), hex(0xd85840), hex(0xb8b840)];
/// Each skirt of a fir: the shares of the way up its piece of its hem and its tip, and its girth.
const SKIRTS: [(f32, f32, f32); 3] = [(-0.04, 0.66, 1.45), (0.26, 0.94, 1.25), (0.56, 1.32, 1.0)];
/// Each ring of a round crown: the share of the way up its piece, and its girth.
const RINGS: [(f32, f32); 4] = [(-0.05, 0.45), (0.22, 1.25), (0.68, 1.2), (1.08, 0.5)];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Fir,
    Birch,
    Broad,
}

fn kind(model: &mut Model) -> Kind {
    let at = model.piece.centre;
    let stand = noise(3, f64::from(at.x / 55.0)) + noise(4, f64::from(at.z / 55.0)) + model.rng.spread(0.6);
    match stand {
        _ if model.theme_look.theme == Theme::City => Kind::Broad,
        // Only firs grow high up.
        _ if model.low > 60.0 || model.theme_look.theme == Theme::Mountain => Kind::Fir,
        0.55.. => Kind::Birch,
        ..-0.6 => Kind::Broad,
        _ => Kind::Fir,
    }
}

pub(super) fn trunk(mesh: &mut MeshBuilder, model: &mut Model) {
    let (colour, grain) = if kind(model) == Kind::Birch { (BIRCH_BARK, Grain::Strata) } else { (BARK, Grain::Ribs) };
    let (bark, shade) = (Surface::matt(colour).grained(grain), model.theme_look.ground[1]);
    let sides = match model.detail {
        Detail::Far => 3,
        Detail::Near if model.is_coarse => 4,
        Detail::Near => 5,
        Detail::Exact => return model.solid(mesh, 10, [bark.toward(shade, 0.35), bark]),
    };
    let [root, top] = [(model.low, 1.25), (model.high, 0.85)].map(|(y, girth)| model.outline(sides, y, girth));
    mesh.shaded_walls(&root, &top, [bark, bark.toward(shade, 0.45)]);
}

pub(super) fn crown(mesh: &mut MeshBuilder, model: &mut Model) {
    let (kind, pick) = (kind(model), model.rng.below(3));
    let leaves = Surface::matt(if kind == Kind::Birch { AUTUMN[pick] } else { model.theme_look.leaves[pick] });
    let is_snowy = model.theme_look.theme == Theme::Mountain;
    let lit = if is_snowy { leaves.toward(model.theme_look.ground[0], 0.75) } else { leaves.toward(SUNLIT, 0.25) };
    let shades = [leaves.toward(model.theme_look.ground[1], 0.5), lit];
    match kind {
        _ if model.piece.shape == Shape::Box => model.solid(mesh, 4, shades.map(|shade| shade.grained(Grain::Speckle))),
        Kind::Fir => fir(mesh, model, leaves, shades),
        Kind::Birch | Kind::Broad => round_crown(mesh, model, shades),
    }
}

fn fir(mesh: &mut MeshBuilder, model: &mut Model, leaves: Surface, [dark, light]: [Surface; 2]) {
    let tip = |model: &Model, share: f32| model.piece.centre.with_y(model.height(share));
    if model.detail == Detail::Far {
        return mesh.cone(
            &model.outline(5, model.low, 1.4),
            tip(model, 1.35),
            [leaves.toward(dark.colour, 0.5), light],
        );
    }
    for (index, (low, high, girth)) in SKIRTS.into_iter().enumerate() {
        let mut hem = model.outline(10, model.height(low), girth);
        // Every other corner is tucked up and in, which leaves boughs.
        for corner in hem.iter_mut().skip(index % 2).step_by(2) {
            *corner = corner.lerp(tip(model, high), model.rng.range(0.14, 0.3));
        }
        if model.is_coarse {
            hem = hem.into_iter().skip(1 - index % 2).step_by(2).collect();
        }
        mesh.cone(
            &hem,
            tip(model, high),
            [leaves.toward(light.colour, 0.6), dark.toward(light.colour, 0.45 * index as f32)],
        );
        if index == 0 && !model.is_coarse {
            hem.reverse();
            mesh.cone(&hem, tip(model, 0.1), [dark; 2]);
        }
    }
}

fn round_crown(mesh: &mut MeshBuilder, model: &mut Model, [dark, light]: [Surface; 2]) {
    let (sides, lump) = (if model.detail == Detail::Far { 4 } else { 7 }, (0.09 * model.piece.size.x).min(0.8));
    let rings = RINGS.map(|(up, girth)| {
        let mut ring = model.outline(sides, model.height(up), girth);
        for corner in &mut ring {
            *corner += Vec3::new(model.rng.spread(lump), model.rng.spread(1.6 * lump), model.rng.spread(lump));
        }
        (ring, dark.toward(light.colour, up.clamp(0.0, 1.0)).grained(Grain::Speckle))
    });
    if model.is_coarse && model.detail == Detail::Far {
        let [_, (mut low, low_surface), (high, high_surface), (highest, top)] = rings;
        mesh.shaded_walls(&low, &high, [low_surface, high_surface]);
        mesh.shaded_walls(&high, &highest, [high_surface, top]);
        mesh.face(&highest, top);
        low.reverse();
        return mesh.cone(
            &low,
            model.piece.centre.with_y(model.height(-0.14)),
            [low_surface.toward(dark.colour, 0.6), dark],
        );
    }
    for pair in rings.windows(2) {
        mesh.shaded_walls(&pair[0].0, &pair[1].0, [pair[0].1, pair[1].1]);
    }
    let [(lowest, _), .., (highest, top)] = rings;
    mesh.cone(&highest, model.piece.centre.with_y(model.height(1.16)), [top; 2]);
    model.underside(mesh, lowest, dark);
}
