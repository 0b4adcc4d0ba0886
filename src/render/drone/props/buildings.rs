//! A city's buildings, in four styles, with shops at their feet and things on their roofs.

use super::{neon, round, sides, Detail, Model};
use crate::math::{ramp, right_of};
use crate::render::colour::{hex, Colour};
use crate::render::drone::patterns::WINDOWS;
use crate::render::gpu::{Grain, MeshBuilder, Surface};
use crate::render::palette::{BRAKING, WHITE};
use crate::track::Shape;
use glam::{vec2, vec3, Vec2, Vec3};

const PLASTER: [Colour; 4] = [hex(0xf8e0c8), hex(0xe88c78), hex(0xe8b0c0), hex(0xa8c8e0)];
const GLAZING: [Colour; 3] = [hex(0x48b0d0), hex(0x5878d8), hex(0x9070d8)];
const AT_NIGHT: [Colour; 4] = [hex(0x2878a8), hex(0x303c90), hex(0xa03c80), hex(0x20506c)];
const CHARRED: [Colour; 4] = [hex(0x382040), hex(0x482438), hex(0x302450), hex(0x542c3c)];
const STREET_GLOW: Colour = hex(0xa860f0);
const FIRE_GLOW: Colour = hex(0xe85020);
const TILES: [Colour; 2] = [hex(0xd05848), hex(0x487898)];
const AWNINGS: [Colour; 3] = [hex(0xff6888), hex(0x48d8c8), hex(0xfff0e0)];
/// Metres up to the top of the shops, and to that of the tallest house.
const SHOPS: f32 = 4.4;
const HOUSE: f32 = 21.0;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Under a pitched roof.
    House,
    /// With piers at its corners.
    Flats,
    /// In bands of glass.
    Offices,
    /// All glass, with cut corners.
    Tower,
}

impl Style {
    /// Metres from one window to the next. Offices' run the length of the wall.
    fn bay(self) -> Vec2 {
        match self {
            Self::House => vec2(3.6, 3.8),
            Self::Flats => vec2(2.7, 3.3),
            Self::Offices => vec2(f32::INFINITY, 3.6),
            Self::Tower => vec2(1.7, 6.5),
        }
    }
}

pub(super) fn build(mesh: &mut MeshBuilder, model: &mut Model) {
    let (piece, theme_look) = (model.piece, model.theme_look);
    let is_free = model.detail != Detail::Exact && piece.shape == Shape::Box;
    let style = match [Style::Flats, Style::Offices, Style::Tower][model.rng.below(3)] {
        Style::Flats | Style::Tower if is_free && model.high < HOUSE && !theme_look.is_night => Style::House,
        style => style,
    };
    let (plaster, glazing) = (PLASTER[model.rng.below(4)], GLAZING[model.rng.below(3)]);
    let wall = match style {
        _ if theme_look.is_ablaze => CHARRED[model.rng.below(CHARRED.len())],
        _ if theme_look.is_night => AT_NIGHT[model.rng.below(AT_NIGHT.len())],
        Style::Tower => glazing,
        _ => plaster,
    };
    let trim = Surface::matt(wall.mix(if theme_look.is_ablaze { FIRE_GLOW } else { WHITE }, 0.5))
        .glowing(if theme_look.is_night { 0.8 } else { 0.2 });
    let eaves = model.high - if style == Style::House { 2.6 } else { 0.7_f32.min(piece.size.y / 2.0) };
    let outline = |y: f32, girth: f32| {
        let corners = model.outline(14, y, girth);
        let is_cut = style == Style::Tower && is_free && !theme_look.is_night;
        if is_cut {
            sides(&corners).flat_map(|(from, to)| [from.lerp(to, 0.13), from.lerp(to, 0.87)]).collect()
        } else {
            corners
        }
    };
    let [foot, lip, top, roof] = [(model.low, 1.0), (eaves, 1.03), (model.high, 1.03), (model.high + 0.1, 0.92)]
        .map(|(y, girth)| outline(y, girth));

    let has_shops = model.detail != Detail::Far && model.low < 0.01 && piece.size.y > 2.0 * SHOPS;
    for (from, to) in sides(&foot) {
        let sill = if has_shops { SHOPS } else { model.low };
        facade(mesh, model, [from.with_y(sill), to.with_y(eaves)], wall, style.bay());
        if has_shops {
            facade(mesh, model, [from, to.with_y(SHOPS)], wall, vec2(5.5, SHOPS));
            awning(mesh, from, to, AWNINGS[model.rng.below(3)]);
        }
    }
    model.underside(mesh, foot.clone(), Surface::matt(wall.mix(theme_look.ground[1], 0.5)));
    if style == Style::House {
        let ridge: Vec<Vec3> =
            top.iter().map(|&at| piece.centre + (at - piece.centre) * vec3(0.5, 0.0, 0.02)).collect();
        let ridge: Vec<Vec3> = ridge.into_iter().map(|at| at.with_y(model.high + 1.4)).collect();
        let tiles = Surface::matt(TILES[model.rng.below(2)]).grained(Grain::Ribs);
        return mesh.loft(&model.outline(14, eaves, 1.08), &ridge, tiles);
    }
    mesh.loft(&lip, &top, trim);
    mesh.face(&roof, Surface::matt(wall.mix(theme_look.ground[1], 0.55)).grained(Grain::Speckle));
    if theme_look.is_night && !theme_look.is_ablaze && piece.shape == Shape::Box {
        neon::dress(mesh, model, wall);
        if model.detail == Detail::Exact {
            neon::mark_roof(mesh, piece);
        }
    } else if style == Style::Flats && model.detail == Detail::Near {
        for corner in foot {
            mesh.walls(&round(corner, 0.8, 4), &round(corner.with_y(eaves), 0.8, 4), trim);
        }
    }
    if is_free {
        crown(mesh, model, style, trim);
    }
}

/// A wall between two opposite corners, with a whole number of windows each way. Toward the street it is darker, or by night brighter.
fn facade(mesh: &mut MeshBuilder, model: &mut Model, [from, to]: [Vec3; 2], wall: Colour, bay: Vec2) {
    let (along, height) = ((to - from).with_y(0.0), to.y - from.y);
    let count = (vec2(along.length(), height) / bay).round();
    let within_a_pane = if bay.x.is_finite() { 0.0 } else { 0.35 };
    let first = vec2(model.rng.below(WINDOWS) as f32 + within_a_pane, model.rng.below(WINDOWS) as f32);
    mesh.fan(&[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(across, up)| {
        let at = from + along * across + Vec3::Y * height * up;
        let surface = if model.theme_look.is_night {
            let glow = if model.theme_look.is_ablaze { FIRE_GLOW } else { STREET_GLOW };
            Surface::matt(wall.mix(glow, 0.55 * ramp(at.y, 30.0, 0.0))).glowing(0.55)
        } else {
            Surface::matt(wall.mix(WHITE, 0.3 * ramp(at.y, 20.0, 90.0)))
                .toward(model.theme_look.ground[1], 0.4 * ramp(at.y, 16.0, 0.0))
        };
        let uv = (first + count * vec2(across, up)) / WINDOWS as f32;
        surface.grained(Grain::Picture).vertex(at, right_of(along), uv)
    }));
}

fn awning(mesh: &mut MeshBuilder, from: Vec3, to: Vec3, colour: Colour) {
    let (left, right) = (from.lerp(to, 0.08).with_y(SHOPS + 0.3), from.lerp(to, 0.92).with_y(SHOPS + 0.3));
    let slope = right_of(to - from) * 0.9 - Vec3::Y * 1.1;
    mesh.face(&[left + slope, right + slope, right, left], Surface::matt(colour).glowing(0.5).grained(Grain::Ribs));
}

/// A water tank, a machine room or a mast.
fn crown(mesh: &mut MeshBuilder, model: &mut Model, style: Style, trim: Surface) {
    let stray = vec3(model.rng.spread(0.25), 0.0, model.rng.spread(0.25));
    let (middle, spot) =
        (model.piece.centre.with_y(model.high), (model.piece.centre + stray * model.piece.size).with_y(model.high));
    match style {
        Style::Tower => {
            let tip = middle + Vec3::Y * model.rng.range(7.0, 16.0);
            mesh.cone(&round(middle, 4.0, 4), middle + Vec3::Y * 3.0, [trim; 2]);
            mesh.cone(&round(middle, 0.6, 3), tip, [trim, Surface::matt(BRAKING).glowing(1.0)]);
        }
        _ if model.detail == Detail::Far => {}
        Style::Flats => {
            let wood = Surface::matt(hex(0xb07868)).grained(Grain::Ribs);
            mesh.walls(&round(spot, 1.5, 6), &round(spot + Vec3::Y * 2.4, 1.5, 6), wood);
            mesh.cone(&round(spot + Vec3::Y * 2.4, 1.8, 6), spot + Vec3::Y * 3.6, [trim; 2]);
        }
        Style::Offices | Style::House => mesh.block(spot + Vec3::Y, vec3(5.0, 2.0, 3.5), trim.grained(Grain::Ribs)),
    }
}
