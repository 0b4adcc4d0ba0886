//! The small things beside the route: lamps and lawns, ferns and flowers, scrub, and buoys. All are too slight to be solid.

use super::hills::Relief;
use super::land::{patch, SHADOW_RANGE};
use super::props::{round, WINDOW_LIGHT};
use super::route::{Route, HALF_WIDTH};
use super::theme_look::ThemeLook;
use crate::math::Rng;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Grain, Level, MeshBuilder, Surface};
use crate::render::palette::{BRAKING, GAIN, INK, WHITE};
use crate::track::scenery::TREE_LINE;
use crate::track::Theme;
use glam::{vec3, Vec3, Vec3Swizzles};

const LAWN: Colour = hex(0x60b880);
const MEADOWS: [Colour; 3] = [hex(0xd0c858), hex(0x286c50), hex(0xa078c8)];
const BLOOMS: [Colour; 3] = [hex(0xfff8f0), hex(0xff88b0), hex(0xb098ff)];
/// Metres that a lawn's middle keeps from the route, which may cross itself.
const LAWN_ROOM: f32 = 13.0;
/// Metres up to a street lamp.
const LAMP: f32 = 4.2;

/// Adds what stands to `mesh`, and what lies on the ground to `paint`.
pub fn build(mesh: &mut MeshBuilder, paint: &mut MeshBuilder, relief: &Relief, route: &Route, theme_look: &ThemeLook) {
    let mut rng = Rng::new(11);
    for post in 0..route.stretches() {
        for side in [-1.0, 1.0] {
            mesh.cut();
            let spot = |right: f32| {
                let at = route.at(post, side * right);
                at.with_y(relief.height(at))
            };
            let mut stain = |at: Vec3, radius: f32, surface: Surface| {
                paint.cut_at_level(Level::within(at.xz(), SHADOW_RANGE));
                patch(paint, relief, at, [Vec3::X * radius, Vec3::Z * radius], surface);
            };
            match theme_look.theme {
                Theme::City if post % 5 == 0 => {
                    lamp(mesh, spot(HALF_WIDTH + 1.2));
                    stain(spot(HALF_WIDTH + 1.2), 5.0, Surface::matt(WINDOW_LIGHT.faded(0.4)).glowing(1.0));
                }
                Theme::City if post % 5 == 2 && !theme_look.is_night && route.distance(spot(15.0)) > LAWN_ROOM => {
                    stain(spot(15.0), 9.0, Surface::matt(LAWN));
                    bush(
                        mesh,
                        spot(rng.range(11.0, 16.0)),
                        rng.range(0.9, 1.4),
                        theme_look.leaves[rng.below(3)],
                        theme_look,
                    );
                }
                Theme::Forest if spot(0.0).y > TREE_LINE => {
                    bush(
                        mesh,
                        spot(rng.range(7.0, 26.0)),
                        rng.range(0.7, 1.8),
                        theme_look.rock[rng.below(3)],
                        theme_look,
                    );
                    if post % 2 == 0 {
                        sapling(mesh, spot(rng.range(14.0, 34.0)), rng.range(1.0, 1.8), theme_look);
                    }
                }
                Theme::Forest => {
                    if post % 3 == 0 {
                        let meadow = Surface::matt(MEADOWS[rng.below(3)].faded(0.6));
                        stain(spot(rng.range(9.0, 26.0)), rng.range(5.0, 10.0), meadow);
                    }
                    undergrowth(mesh, spot(rng.range(4.5, 12.0)), theme_look, &mut rng);
                    undergrowth(mesh, spot(rng.range(10.0, 26.0)), theme_look, &mut rng);
                }
                Theme::Canyon => undergrowth(mesh, spot(rng.range(7.5, 13.0)), theme_look, &mut rng),
                Theme::Harbour if post % 4 == 0 && spot(HALF_WIDTH).y == 0.0 => {
                    buoy(mesh, spot(HALF_WIDTH), if side < 0.0 { BRAKING } else { GAIN });
                    stain(spot(HALF_WIDTH), 1.7, Surface::matt(WHITE.faded(0.8)));
                }
                Theme::Mountain if post % 2 == 0 => {
                    snow_pole(mesh, spot(HALF_WIDTH + 0.4));
                    if post % 6 == 0 && route.distance(spot(12.0)) > 10.0 {
                        sapling(mesh, spot(rng.range(10.0, 14.0)), rng.range(0.8, 1.3), theme_look);
                    }
                }
                Theme::City | Theme::Harbour | Theme::Foundry | Theme::Mountain => {}
            }
        }
    }
}

fn undergrowth(mesh: &mut MeshBuilder, at: Vec3, theme_look: &ThemeLook, rng: &mut Rng) {
    let (size, pick) = (rng.range(0.7, 1.5), rng.below(3));
    match rng.below(6) {
        0 => bush(mesh, at, size, theme_look.rock[pick], theme_look),
        1 => bush(mesh, at, size, theme_look.leaves[pick], theme_look),
        2 if theme_look.theme == Theme::Forest => tuft(mesh, at, 0.7 * size, [theme_look.leaves[1], BLOOMS[pick]], rng),
        _ => tuft(mesh, at, size, [theme_look.leaves[2], theme_look.leaves[1].mix(theme_look.ground[2], 0.4)], rng),
    }
}

/// Or a boulder, in a rock's colour.
fn bush(mesh: &mut MeshBuilder, at: Vec3, size: f32, colour: Colour, theme_look: &ThemeLook) {
    let top = Surface::matt(colour).grained(Grain::Speckle);
    let shoulder = round(at + Vec3::Y * 0.7 * size, 0.85 * size, 5);
    mesh.shaded_walls(
        &round(at - Vec3::Y * at.y.min(0.5), 1.1 * size, 5),
        &shoulder,
        [top.toward(theme_look.ground[1], 0.5), top],
    );
    mesh.cone(&shoulder, at + Vec3::Y * size, [top; 2]);
}

/// A young fir under snow.
fn sapling(mesh: &mut MeshBuilder, at: Vec3, size: f32, theme_look: &ThemeLook) {
    let needles = [Surface::matt(theme_look.ground[1]), Surface::matt(WHITE)];
    for (up, reach) in [(0.0, 1.0), (1.0, 0.7)] {
        mesh.cone(&round(at + Vec3::Y * up * size, reach * size, 5), at + Vec3::Y * (up + 2.0) * size, needles);
    }
}

/// Blades that lean out from one root, with a colour at the root and another at the tips.
fn tuft(mesh: &mut MeshBuilder, at: Vec3, size: f32, colours: [Colour; 2], rng: &mut Rng) {
    let [root, tip] = colours.map(Surface::matt);
    for lean in round(Vec3::ZERO, size, 5) {
        let (width, end) = (vec3(lean.z, 0.0, -lean.x) * 0.3, at + lean * rng.range(0.6, 1.2) + Vec3::Y * size);
        let [left, right, end] =
            [(root, at - width), (root, at + width), (tip, end)].map(|(it, at)| it.at(at, Vec3::Y));
        // There and back, so that it shows from both sides.
        mesh.fan(&[left, right, end, right]);
    }
}

fn lamp(mesh: &mut MeshBuilder, at: Vec3) {
    let head = at + Vec3::Y * LAMP;
    mesh.walls(&round(at, 0.13, 3), &round(head, 0.08, 3), Surface::matt(INK));
    mesh.column(head, 0.55, (0.22, 0.4), 4, Surface::matt(WINDOW_LIGHT).glowing(1.0));
}

fn buoy(mesh: &mut MeshBuilder, at: Vec3, colour: Colour) {
    let body = Surface::matt(colour).glowing(0.4);
    mesh.column(at, 0.45, (0.65, 0.55), 6, body);
    mesh.cone(&round(at + Vec3::Y * 0.45, 0.4, 4), at + Vec3::Y * 1.8, [Surface::matt(WHITE).glowing(0.4), body]);
}

fn snow_pole(mesh: &mut MeshBuilder, at: Vec3) {
    let surfaces = [INK, BRAKING].map(|colour| Surface::matt(colour).glowing(0.5));
    mesh.shaded_walls(&round(at, 0.14, 3), &round(at + Vec3::Y * 2.6, 0.14, 3), surfaces);
}
