//! Dresses the boxes and cylinders of a track as buildings, rocks, trees and cargo. Each keeps close to its solid.

mod buildings;
mod docks;
mod furnaces;
mod neon;
mod rocks;
mod trees;

use super::hills::Relief;
use super::theme_look::ThemeLook;
use crate::math::Rng;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{circle, Grain, Level, MeshBuilder, Occluder, Surface};
use crate::render::palette::{INK, WHITE};
use crate::track::{Look, Obstacle, Paint, Shape, Theme};
use glam::{vec3, Mat3, Vec3, Vec3Swizzles};

pub const WINDOW_LIGHT: Colour = hex(0xffdc98);
/// How many times the size of its crown a tree is from the eye when it changes to its coarse model, and to a far one.
const TREE_LEVELS: [f32; 2] = [5.5, 12.0];
/// Metres. A smaller crown changes no sooner than one of this size.
const SMALL_CROWN: f32 = 8.0;
/// Metres at which a building in neon changes to its coarse model.
const FINE_NEON: f32 = 75.0;
/// Metres of height, and of half its width, under which a piece hides too little to be worth asking.
const LEAST_OCCLUDER: f32 = 4.0;

/// How much work a piece is worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Scenery that is seen only from afar.
    Far,
    /// Scenery beside the course.
    Near,
    /// The track's own. Drones shave it, so nothing sticks out.
    Exact,
}

/// A piece that is being dressed.
struct Model<'a> {
    piece: &'a Obstacle,
    detail: Detail,
    /// Whether it is the model for a distance, which has the same colours and outline in fewer faces.
    is_coarse: bool,
    theme_look: &'a ThemeLook,
    /// The heights of its foot and its top.
    low: f32,
    high: f32,
    /// Pieces that stand on one spot are parts of one thing, and so draw the same colours.
    rng: Rng,
}

pub fn build(mesh: &mut MeshBuilder, piece: &Obstacle, detail: Detail, theme_look: &ThemeLook) {
    build_model(mesh, piece, detail, false, theme_look);
}

fn build_model(mesh: &mut MeshBuilder, piece: &Obstacle, detail: Detail, is_coarse: bool, theme_look: &ThemeLook) {
    let [low, high] = [-0.5, 0.5].map(|end| piece.centre.y + end * piece.size.y);
    let rng = Rng::stream(piece.centre.x.to_bits().into(), piece.centre.z.to_bits().into());
    let mut model = Model { piece, detail, is_coarse, theme_look, low, high, rng };
    let turn = Mat3::from_cols(piece.turned(Vec3::X), Vec3::Y, piece.turned(Vec3::Z));
    mesh.turned(piece.centre, turn, |mesh| match piece.paint.or(piece.is_lit.then_some(Paint::White)) {
        Some(paint) => painted(mesh, &model, piece, paint),
        None => dress(mesh, &mut model),
    });
}

/// Builds the pieces that stand on one spot, such as a trunk and its crown, as a piece of the mesh. A tree or a
/// building in neon has coarser models too.
pub fn build_at_levels(mesh: &mut MeshBuilder, thing: &[(Obstacle, Detail)], theme_look: &ThemeLook) {
    let (top, detail) = thing[thing.len() - 1];
    let mut build_level = |level: Level, detail: Detail, is_coarse: bool| {
        mesh.cut_at_level(level);
        for (piece, _) in thing {
            build_model(mesh, piece, detail, is_coarse, theme_look);
        }
    };
    let is_tree = thing.iter().all(|(piece, _)| matches!(piece.look, Some(Look::Trunk | Look::Leaves)));
    if detail == Detail::Near && is_tree {
        let [fine_within, coarse_within] = TREE_LEVELS.map(|sizes| sizes * top.size.max_element().max(SMALL_CROWN));
        let [near, beyond] = Level::either_side(top.centre.xz(), fine_within);
        let [middle, far] = beyond.split(coarse_within);
        build_level(near, detail, false);
        build_level(middle, detail, true);
        build_level(far, Detail::Far, true);
    } else if detail == Detail::Near && theme_look.is_night && top.look == Some(Look::Building) {
        let [near, far] = Level::either_side(top.centre.xz(), FINE_NEON);
        build_level(near, detail, false);
        build_level(far, detail, true);
    } else {
        build_level(Level::ALWAYS, detail, detail == Detail::Far);
    }
}

/// What is sure to be solid of a piece as it is dressed, if it is broad and stands on the ground.
pub fn occluder(piece: &Obstacle, relief: &Relief, theme_look: &ThemeLook) -> Option<Occluder> {
    let (low, high) = (piece.centre.y - piece.size.y / 2.0, piece.centre.y + piece.size.y / 2.0);
    let look = piece.look.unwrap_or(theme_look.theme.usual_look(piece.shape));
    if piece.size.y < LEAST_OCCLUDER || piece.half_size().xz().max_element() < LEAST_OCCLUDER {
        return None;
    }
    // A house's roof slopes, a tower has cut corners, and a stack of rock is weathered.
    let (top, inset) = match (look, piece.shape) {
        (Look::Leaves, _) => return None,
        (Look::Building, Shape::Box) => (high - 2.6, 0.13 * piece.size),
        (_, Shape::Box) => (high - 0.2, Vec3::splat(0.3).min(piece.size / 2.0)),
        (_, Shape::Cylinder) => (high, Vec3::splat(0.14 * piece.size.x + 1.6)),
    };
    let size = piece.size - inset;
    let outline = match piece.shape {
        Shape::Box => footprint(Vec3::ZERO, size).into(),
        Shape::Cylinder => round(Vec3::ZERO, size.x / 2.0, 8),
    };
    let roof: Vec<Vec3> = outline.into_iter().map(|corner| piece.centre.with_y(top) + piece.turned(corner)).collect();
    roof.iter().all(|&corner| low < relief.height(corner) + 0.01).then(|| Occluder::under(&roof))
}

fn dress(mesh: &mut MeshBuilder, model: &mut Model) {
    let piece = model.piece;
    match (piece.look.unwrap_or(model.theme_look.theme.usual_look(piece.shape)), piece.shape) {
        (Look::Building, _) if model.theme_look.theme == Theme::Foundry => furnaces::build(mesh, model),
        (Look::Building, _) => buildings::build(mesh, model),
        (Look::Rock, Shape::Box) => rocks::cliff(mesh, model),
        (Look::Rock, Shape::Cylinder) => rocks::stack(mesh, model),
        (Look::Cargo, Shape::Box) => docks::containers(mesh, model),
        (Look::Cargo | Look::Concrete, Shape::Cylinder) => docks::tank(mesh, model),
        (Look::Concrete, Shape::Box) => docks::quay(mesh, model),
        (Look::Steel, _) => docks::girder(mesh, model),
        (Look::Trunk, _) => trees::trunk(mesh, model),
        (Look::Leaves, _) => trees::crown(mesh, model),
    }
}

/// A broad blue box has water on top.
pub fn is_lake(piece: &Obstacle) -> bool {
    let Obstacle { shape, size, .. } = *piece;
    let is_still = piece.is_still() && piece.turned(Vec3::X) == Vec3::X;
    piece.paint == Some(Paint::Blue) && shape == Shape::Box && size.x.min(size.z) >= 30.0 && is_still && !piece.is_lit
}

fn painted(mesh: &mut MeshBuilder, model: &Model, piece: &Obstacle, paint: Paint) {
    let plain = Surface::matt(colour_of(paint));
    if piece.is_lit {
        return model.solid(mesh, 14, [plain.glowing(0.9), plain.toward(WHITE, 0.3).glowing(1.0)]);
    }
    let surface = plain.glowing(0.2).grained(if is_lake(piece) { Grain::Smooth } else { Grain::Ribs });
    model.solid(mesh, 14, [surface.toward(INK, 0.2), surface]);
    // What swings wears warning bands.
    if piece.swing.is_some() {
        for (band, up) in [0.0, 0.08, 0.16, 0.76, 0.84, 0.92].into_iter().enumerate() {
            let [low, high] = [up, up + 0.08].map(|up| model.outline(14, model.height(up), 1.02));
            mesh.walls(&low, &high, Surface::matt(if band % 3 == 1 { INK } else { WHITE }).glowing(0.8));
        }
    }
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
        Paint::Orange => 0xff7018,
    })
}

impl Model<'_> {
    /// The height a `share` of the way up it.
    fn height(&self, share: f32) -> f32 {
        self.low + share * self.piece.size.y
    }

    /// Its outline at height `y`, anticlockwise from above, `girth` times as wide. A round one has that many sides.
    fn outline(&self, sides: usize, y: f32, girth: f32) -> Vec<Vec3> {
        let centre = self.piece.centre.with_y(y);
        match self.piece.shape {
            Shape::Box => footprint(centre, self.piece.size * girth).into(),
            Shape::Cylinder => round(centre, self.piece.size.x * girth / 2.0, sides),
        }
    }

    /// Just what is solid, with one surface at the foot and another at the top.
    fn solid(&self, mesh: &mut MeshBuilder, sides: usize, surfaces: [Surface; 2]) {
        let [low, high] = [self.low, self.high].map(|y| self.outline(sides, y, 1.0));
        mesh.shaded_walls(&low, &high, surfaces);
        mesh.face(&high, surfaces[1]);
        self.underside(mesh, low, surfaces[0]);
    }

    /// Closes it below, unless it rests on the ground.
    fn underside(&self, mesh: &mut MeshBuilder, mut outline: Vec<Vec3>, surface: Surface) {
        if self.low > 0.01 {
            outline.reverse();
            mesh.face(&outline, surface);
        }
    }
}

/// The corners of a rectangle, anticlockwise from above.
pub fn footprint(centre: Vec3, size: Vec3) -> [Vec3; 4] {
    [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)].map(|(x, z)| centre + vec3(x, 0.0, z) * size)
}

/// The corners of a level polygon, anticlockwise from above.
pub fn round(centre: Vec3, radius: f32, sides: usize) -> Vec<Vec3> {
    circle(sides).take(sides).map(|at| centre + vec3(at.y, 0.0, at.x) * radius).collect()
}

/// Each side of an outline, from one corner to the next.
fn sides(outline: &[Vec3]) -> impl Iterator<Item = (Vec3, Vec3)> + '_ {
    (0..outline.len()).map(|index| (outline[index], outline[(index + 1) % outline.len()]))
}
