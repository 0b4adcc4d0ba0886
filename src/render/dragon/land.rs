//! The ground that the dragon can hit, and the trees and houses on it.

use super::camera::Camera;
use super::fire;
use crate::math::{noise, ramp, Rng};
use crate::menu::Rect;
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::INK;
use crate::rules::dragon::{House, Raid};
use crate::track::PLOT_WIDTH;
use glam::{dvec2, vec2, Vec2};

/// The ground's layers: the depth at which each begins, in metres, and its colour there and where it ends.
const STRATA: [(f32, Colour, Colour); 4] = [
    (0.0, hex(0xffc078), hex(0xffc078)),
    (0.35, hex(0x3f7468), hex(0x2f5660)),
    (2.2, hex(0x2e2858), hex(0x28224e)),
    (6.5, hex(0x231d47), hex(0x171334)),
];
const PINES: [Colour; 2] = [hex(0x27355a), hex(0x35566a)];
const WALLS: [Colour; 3] = [hex(0xfbe9cc), hex(0xf6d9b8), hex(0xefe2dc)];
const ROOFS: [Colour; 3] = [hex(0xc8553d), hex(0xd9a04a), hex(0x4f86a8)];
const CHAR: Colour = hex(0x3a2238);

pub fn draw(canvas: &mut Canvas, camera: &Camera, raid: &Raid, dragon: Vec2, clock: f32) {
    let Some(terrain) = raid.terrain else { return };
    let surface = |x: f64| camera.local(dvec2(x, terrain.height(x).into()));
    let wooded = |&plot: &i64| terrain.plot(plot).is_none() && noise(terrain.seed ^ 7, plot as f64 / 3.0) > -0.1;
    for plot in camera.posts(PLOT_WIDTH, 6.0).filter(wooded) {
        let mut rng = Rng::stream(terrain.seed ^ 7, plot as u64);
        for side in [-1.6, 1.6] {
            let base = surface(plot as f64 * PLOT_WIDTH + side + f64::from(rng.spread(1.2)));
            draw_pine(canvas, base - Vec2::Y * 0.5, rng.range(4.5, 9.0), PINES);
        }
    }
    let in_view = |house: &&House| camera.posts(1.0, 25.0).contains(&(house.plot.x as i64));
    for house in raid.houses().filter(in_view) {
        canvas.at(surface(house.plot.x), 1.0, |canvas| draw_house(canvas, house));
    }

    let step = if camera.scale > 4.0 { 2.0 } else { 4.0 };
    let outline: Vec<Vec2> = camera.posts(step, 0.0).map(|post| surface(post as f64 * step)).collect();
    for (index, &(depth, top, bottom)) in STRATA.iter().enumerate() {
        let floor = |at: Vec2| STRATA.get(index + 1).map_or(camera.bottom().min(at.y - depth), |next| at.y - next.0);
        canvas.band(outline.iter().map(|&at| [(at - Vec2::Y * depth, top), (vec2(at.x, floor(at)), bottom)]));
    }
    for post in camera.posts(5.0, 2.0) {
        let mut rng = Rng::stream(terrain.seed ^ 3, post as u64);
        let at = surface(post as f64 * 5.0 + f64::from(rng.spread(2.4))) - Vec2::Y * rng.range(3.2, 12.0);
        canvas.ellipse(at, vec2(rng.range(0.5, 1.2), rng.range(0.25, 0.45)), hex(0x40387a).faded(0.7));
    }

    let below = surface(camera.world(dragon).x);
    canvas.ellipse(below - Vec2::Y * 0.9, vec2(4.5, 0.6), INK.faded(0.6 * ramp(dragon.y - below.y, 30.0, 0.0)));
    for house in raid.houses().filter(in_view) {
        if let Some(seconds) = house.burning {
            canvas.at(surface(house.plot.x), 1.0, |canvas| fire::draw_blaze(canvas, &house.plot, seconds, clock));
        }
    }
}

/// A pine, in its shaded and its sunlit colour.
pub fn draw_pine(canvas: &mut Canvas, base: Vec2, height: f32, [shaded, sunlit]: [Colour; 2]) {
    for (low, high, reach) in [(0.0, 0.6, 0.29), (0.32, 0.82, 0.22), (0.6, 1.0, 0.15)] {
        let at = |x: f32, y: f32| base + vec2(x, y) * height;
        canvas.polygon(&[at(-reach, low), at(reach, low), at(0.0, high)], shaded);
        if sunlit != shaded {
            canvas.polygon(&[at(0.2 * reach, low), at(reach, low), at(0.0, high)], sunlit);
        }
    }
}

/// A house, with the middle of its doorstep at the origin.
fn draw_house(canvas: &mut Canvas, house: &House) {
    let mut rng = Rng::new(house.plot.x.to_bits());
    let scorch = house.burning.map_or(0.0, |seconds| 0.25 + 0.6 * ramp(seconds, 0.0, 1.5));
    let paint = |colour: Colour| colour.mix(CHAR, scorch);
    let (wall, roof, timber) = (WALLS[rng.below(3)], ROOFS[rng.below(3)], paint(hex(0x6b4048)));
    let (half, ridge) = (house.plot.width / 2.0, house.plot.height);
    let (eaves, door) = (0.56 * ridge, if rng.chance(0.5) { 1.0 } else { -1.0 });

    canvas.rect(Rect::new(door * 0.5 * half - 0.4, eaves, 0.8, 0.4 * ridge), paint(hex(0x8a6a7c)));
    canvas.rect(Rect::new(-half, -2.0, 2.0 * half, eaves + 2.0), paint(wall));
    canvas.rect(Rect::new(-half, -2.0, 0.45 * half, eaves + 2.0), paint(wall.mix(hex(0x8060ac), 0.35)));
    canvas.rect(Rect::new(-half, eaves - 0.45, 2.0 * half, 0.45), timber.faded(0.5));
    canvas.polygon(&[vec2(-half - 0.7, eaves), vec2(half + 0.7, eaves), vec2(0.0, ridge)], paint(roof));
    canvas.polygon(&[vec2(-half - 0.7, eaves), vec2(-0.4 * half, eaves), vec2(0.0, ridge)], paint(roof.mix(INK, 0.3)));
    canvas.line(vec2(door * 0.45 * half, -1.0), vec2(door * 0.45 * half, 1.5), 1.2, timber);
    let window = Rect::around(vec2(-door * 0.35 * half, 0.52 * eaves), Vec2::splat(1.1));
    canvas.rect(window.shrunk(-0.16), timber);
    canvas.rect(window, hex(0xffc93c));
}
