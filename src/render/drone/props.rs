//! Dresses the boxes and cylinders of a track as buildings, rocks, trees and cargo. Each keeps close to its solid.

use super::land::footprint;
use super::neon;
use super::patterns::WINDOWS;
use super::settings::Setting;
use crate::math::{ramp, Rng};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{circle, MeshBuilder, Surface};
use crate::render::palette::{INK, WHITE};
use crate::track::{Look, Obstacle, Paint, Prop, Shape, Theme};
use glam::{vec2, vec3, Mat3, Vec2, Vec3};

pub const WINDOW_LIGHT: Colour = hex(0xffe2a0);
const WALLS: [Colour; 6] = [hex(0x6f9fe0), hex(0x8f7fdc), hex(0xc783c4), hex(0x62b0cf), hex(0xe39aa6), hex(0x7a86d8)];
const TRIMS: [Colour; 3] = [hex(0x7df3ff), hex(0xff8fd0), hex(0xfff0f6)];
const CARGO: [Colour; 5] = [hex(0xe8564a), hex(0x3c9ad8), hex(0xf4f0e8), hex(0x38b89c), hex(0xe8884a)];
/// Metres from one window to the next.
const STOREY: Vec2 = vec2(3.0, 3.4);
/// Metres. The thickness of a stratum of rock, and the size of a container.
const STRATUM: f32 = 4.5;
const CONTAINER: Vec3 = vec3(9.0, 2.6, 9.0);
/// Metres across a facet of a cliff, and the most along one side.
const FACET: f32 = 6.0;
const MOST_FACETS: f32 = 12.0;

pub fn build(mesh: &mut MeshBuilder, prop: &Prop, theme: Theme, setting: &Setting) {
    let piece = &prop.obstacle;
    let turn = Mat3::from_cols(prop.turned(Vec3::X), Vec3::Y, prop.turned(Vec3::Z));
    mesh.turned(piece.centre, turn, |mesh| match prop.paint.or(prop.is_lit.then_some(Paint::White)) {
        Some(paint) => {
            let surface = Surface::matt(colour_of(paint)).glowing(if prop.is_lit { 1.0 } else { 0.2 });
            let [low, high] = [-0.5, 0.5].map(|end| outline(piece, 14, piece.centre.y + end * piece.size.y, 1.0));
            mesh.loft(&low, &high, surface);
            // What swings wears warning bands.
            for (band, end) in
                (0..6).zip([-0.5, -0.42, -0.34, 0.26, 0.34, 0.42]).filter(|_| prop.swing.is_some() && !prop.is_lit)
            {
                let [low, high] =
                    [end, end + 0.08].map(|end| outline(piece, 14, piece.centre.y + end * piece.size.y, 1.02));
                mesh.walls(&low, &high, Surface::matt(if band % 3 == 1 { INK } else { WHITE }).glowing(0.8));
            }
        }
        None => dress(mesh, piece, theme, setting),
    });
}

fn colour_of(paint: Paint) -> Colour {
    hex(match paint {
        Paint::White => 0xf8f4ff,
        Paint::Dark => 0x2c2860,
        Paint::Red => 0xf04848,
        Paint::Gold => 0xffc850,
        Paint::Green => 0x48f0a0,
        Paint::Cyan => 0x48d8f8,
        Paint::Blue => 0x2878c0,
        Paint::Violet => 0xa070f8,
        Paint::Pink => 0xff60d0,
    })
}

fn dress(mesh: &mut MeshBuilder, piece: &Obstacle, theme: Theme, setting: &Setting) {
    // Pieces that stand on one spot are parts of one thing, and so draw the same colours.
    let mut rng = Rng::stream(piece.centre.x.to_bits().into(), piece.centre.z.to_bits().into());
    let (low, high) = (piece.centre.y - piece.size.y / 2.0, piece.centre.y + piece.size.y / 2.0);
    let mut plain =
        |sides, surface| mesh.loft(&outline(piece, sides, low, 1.0), &outline(piece, sides, high, 1.0), surface);
    match piece.look.unwrap_or(theme.usual_look(piece.shape)) {
        Look::Building => building(mesh, piece, setting, &mut rng),
        Look::Rock if piece.shape == Shape::Box => cliff(mesh, piece, setting, &mut rng),
        Look::Rock => rock(mesh, piece, setting, &mut rng),
        Look::Cargo if piece.shape == Shape::Box => cargo(mesh, piece, &mut rng),
        Look::Trunk => plain(if piece.size.x > 3.0 { 10 } else { 5 }, Surface::matt(hex(0x8a5444))),
        Look::Concrete | Look::Cargo => plain(14, Surface::matt(hex(0xd8d4e4))),
        Look::Steel => plain(8, Surface::matt(hex(0xf0603c)).glowing(0.25)),
        Look::Leaves => {
            let leaves = Surface::matt(setting.leaves[rng.below(3)]);
            let [base, skirt, tip] = [(0.0, 0.6), (0.14, 1.3), (1.12, 0.3)]
                .map(|(up, girth)| outline(piece, 6, low + up * piece.size.y, girth));
            mesh.face(&base.iter().rev().copied().collect::<Vec<_>>(), leaves);
            mesh.walls(&base, &skirt, leaves);
            mesh.walls(&skirt, &tip, leaves);
            mesh.face(&tip, leaves);
        }
    }
}

/// Its outline at height `y`, anticlockwise from above, `girth` times as wide. A round one has that many sides.
fn outline(piece: &Obstacle, sides: usize, y: f32, girth: f32) -> Vec<Vec3> {
    let centre = Vec3 { y, ..piece.centre };
    match piece.shape {
        Shape::Box => footprint(centre, piece.size * girth).into(),
        Shape::Cylinder => {
            circle(sides).take(sides).map(|at| centre + vec3(at.y, 0.0, at.x) * piece.size.x * girth / 2.0).collect()
        }
    }
}

/// Walls with a whole number of windows each way, darker toward the street, under a lit cornice.
fn building(mesh: &mut MeshBuilder, piece: &Obstacle, setting: &Setting, rng: &mut Rng) {
    let (wall, trim) = (WALLS[rng.below(WALLS.len())], Surface::matt(TRIMS[rng.below(TRIMS.len())]).glowing(0.85));
    let (low, high) = (piece.centre.y - piece.size.y / 2.0, piece.centre.y + piece.size.y / 2.0);
    let (eaves, corners) = (high - 0.7_f32.min(piece.size.y / 2.0), outline(piece, 14, low, 1.0));
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let normal = (to - from).cross(Vec3::Y).normalize();
        let first = vec2(rng.below(WINDOWS) as f32, rng.below(WINDOWS) as f32);
        let count = (vec2(from.distance(to), eaves - low) / STOREY).round();
        mesh.fan(&[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(along, up)| {
            let at = from.lerp(to, along) + Vec3::Y * (eaves - low) * up;
            let surface = Surface::matt(wall.mix(setting.ground[1], 0.55 * ramp(at.y, 20.0, 0.0)));
            surface.vertex(at, normal, (first + count * vec2(along, up)) / WINDOWS as f32)
        }));
    }
    mesh.loft(&outline(piece, 14, eaves, 1.02), &outline(piece, 14, high, 1.02), trim);
    mesh.face(&outline(piece, 14, high + 0.1, 0.94), Surface::matt(wall.mix(setting.ground[1], 0.5)));
    if low > 0.0 {
        let underside: Vec<Vec3> = corners.into_iter().rev().collect();
        mesh.face(&underside, Surface::matt(wall.mix(setting.ground[1], 0.5)));
    }
    if setting.is_night && piece.shape == Shape::Box {
        neon::dress(mesh, piece, wall, rng);
    }
}

/// Strata that lie at the same heights in every rock, each weathered a little differently.
fn rock(mesh: &mut MeshBuilder, piece: &Obstacle, setting: &Setting, rng: &mut Rng) {
    let (mut floor, high) = (piece.centre.y - piece.size.y / 2.0, piece.centre.y + piece.size.y / 2.0);
    let (thickness, sides) = (STRATUM.max(piece.size.y / 24.0), if piece.size.x > 12.0 { 11 } else { 7 });
    let wear = (1.6 / piece.size.x).min(0.2);
    let mut below = outline(piece, sides, floor, 1.0 + wear);
    while floor < high {
        let layer = (floor / thickness + 0.01).floor();
        floor = ((layer + 1.0) * thickness).min(high);
        let above = outline(piece, sides, floor, 1.0 + if floor < high { rng.spread(wear) } else { -wear });
        let surface = Surface::matt(setting.rock[layer.abs() as usize % 4]);
        mesh.walls(&below, &above, surface);
        if floor >= high {
            mesh.face(&above, surface);
        }
        below = above;
    }
    let underside: Vec<Vec3> = outline(piece, sides, high - piece.size.y, 1.0).into_iter().rev().collect();
    mesh.face(&underside, Surface::matt(setting.rock[2]));
}

/// A block of rock. Its faces must stay flat to be true to the solid, so they are cut into facets that only seem tilted.
fn cliff(mesh: &mut MeshBuilder, piece: &Obstacle, setting: &Setting, rng: &mut Rng) {
    let seed = rng.next_u64();
    for (axis, sign) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
        let (normal, across, along) =
            (Vec3::AXES[axis] * sign, Vec3::AXES[(axis + 1) % 3] * sign, Vec3::AXES[(axis + 2) % 3]);
        let counts = (vec2(piece.size.dot(across.abs()), piece.size.dot(along)) / FACET)
            .round()
            .clamp(Vec2::ONE, Vec2::splat(MOST_FACETS));
        let corner = |cell: Vec2| {
            let mut own = Rng::stream(seed, (cell.x + 99.0 * cell.y) as u64);
            let stray = |at: f32, count: f32, by: f32| at + if at > 0.0 && at < count { by } else { 0.0 };
            let share =
                vec2(stray(cell.x, counts.x, own.spread(0.3)), stray(cell.y, counts.y, own.spread(0.3))) / counts - 0.5;
            piece.centre + (normal / 2.0 + across * share.x + along * share.y) * piece.size
        };
        for cell in (0..counts.element_product() as u32)
            .map(|index| vec2((index % counts.x as u32) as f32, (index / counts.x as u32) as f32))
        {
            for triangle in [[Vec2::ZERO, Vec2::X, Vec2::ONE], [Vec2::ZERO, Vec2::ONE, Vec2::Y]]
                .map(|steps| steps.map(|step| corner(cell + step)))
            {
                let tilt = vec3(rng.spread(0.35), rng.spread(0.35), rng.spread(0.35));
                let stratum = setting.rock[(triangle.iter().sum::<Vec3>().y / 3.0 / STRATUM).abs() as usize % 4];
                let surface = Surface::matt(stratum).glowing(rng.range(0.1, 0.3));
                mesh.fan(&triangle.map(|at| surface.vertex(at, (normal + tilt).normalize(), Vec2::ZERO)));
            }
        }
    }
}

fn cargo(mesh: &mut MeshBuilder, piece: &Obstacle, rng: &mut Rng) {
    let counts = (piece.size / CONTAINER).round().clamp(Vec3::ONE, Vec3::splat(8.0));
    let (size, [across, up, along]) = (piece.size / counts, counts.to_array().map(|count| count as usize));
    for index in 0..across * up * along {
        let place = vec3((index % across) as f32, (index / across % up) as f32, (index / across / up) as f32) + 0.5;
        mesh.block(
            piece.centre - piece.size / 2.0 + size * place,
            size * 0.97,
            Surface::matt(CARGO[rng.below(CARGO.len())]),
        );
    }
}
