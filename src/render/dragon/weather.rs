//! The air made visible: winds, thermals, narrows, thin air, snow and sparks, and the dark of the caves.

use super::camera::Camera;
use super::land::Land;
use crate::math::{lerp, ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{CYAN, GOLD, WHITE};
use crate::rules::dragon::{is_narrow, rising_air, Raid, Thing, World};
use crate::track::country::{Biome, Column, Sort, Surface};
use glam::{vec2, DVec2, Vec2};

const GLOOM: Colour = hex(0x100c34);
/// How dark a cave is where no light reaches.
const DARKNESS: f32 = 0.72;
/// Metres that light reaches: the dragon's own, its breath's, a brazier's, and any other fire's.
const OWN_LIGHT: f32 = 34.0;
const BREATH_LIGHT: f32 = 46.0;
const BRAZIER_LIGHT: f32 = 62.0;
const FIRE_LIGHT: f32 = 34.0;
/// Cells across and down the screen in which the dark is worked out.
const CELLS: (usize, usize) = (22, 10);

/// Streaks that run the way that the air pushes.
pub fn draw_winds(canvas: &mut Canvas, camera: &Camera, land: &Land, raid: &Raid, clock: f32) {
    canvas.band(land.columns.iter().step_by(2).map(|(_, x, column)| {
        let haze = if column.wind.y < 0.0 { CYAN } else { WHITE };
        let strength = 0.3 * ramp(column.wind.length(), 0.0, 12.0);
        [(vec2(*x, column.floor), haze.faded(strength)), (vec2(*x, column.floor + 52.0), haze.faded(0.0))]
    }));
    for (world, x, column) in land.columns.iter().filter(|(world, ..)| *world as i64 % 4 == 0) {
        let mut rng = Rng::new(world.to_bits());
        let (phase, lane) = ((clock * 0.9 + rng.range(0.0, 1.0)).fract(), rng.range(0.0, 1.0));
        let ceiling = column.gap(column.floor).1.min(column.floor + 46.0);
        let at = vec2(*x, lerp(column.floor + 3.0, ceiling - 3.0, lane));
        let (push, colour) = match (raid.terrain.filter(|_| raid.world().is_none()), column.surface) {
            (Some(terrain), _) => (Vec2::Y * 1.5 * rising_air(&terrain, raid.sites(), camera.world(at)), WHITE),
            (_, Surface::Lava) => (Vec2::Y * 16.0, GOLD),
            _ if is_narrow(column, at.y) && !raid.classic => (Vec2::X * 16.0, WHITE),
            _ => (column.wind, if column.wind.y < 0.0 { CYAN } else { WHITE }),
        };
        let way = push.normalize_or_zero();
        let tip = at + way * 16.0 * (phase - 0.5);
        canvas.faded(ramp(push.length(), 2.0, 10.0) * 3.4 * phase * (1.0 - phase), |canvas| {
            let bend = way.perp() * 0.5 * sin(clock * 5.0 + lane * 9.0);
            canvas.path(&[tip - way * 7.0, tip - way * 3.5 + bend, tip], 0.38, colour.faded(0.8));
            canvas.path(&[tip - way + way.perp() * 0.9, tip, tip - way - way.perp() * 0.9], 0.48, colour);
        });
    }
}

/// A pale veil, which shows as the dragon comes near it.
pub fn draw_thin_air(canvas: &mut Canvas, camera: &Camera, world: &World, dragon: Vec2) {
    let (level, reach) = (world.thin_air.level, camera.reach());
    canvas.faded(ramp(dragon.y, level - 10.0, level + 2.0), |canvas| {
        let rows = [(level, 0.0), (level + 9.0, 0.3), (camera.top().max(level + 10.0), 0.45)];
        canvas.band(rows.map(|(y, veil)| [-reach, reach].map(|x| (vec2(x, y), hex(0xe8f4ff).faded(veil)))));
        for post in camera.posts(23.0, 12.0) {
            let mut rng = Rng::new(post as u64);
            let at = camera.at(post as f64 * 23.0, level + rng.range(2.0, 9.0));
            canvas.ellipse(at, vec2(rng.range(7.0, 13.0), 0.45), WHITE.faded(0.5));
        }
    });
}

/// Snow on the peaks, and sparks over the ember fields.
pub fn draw_flurries(canvas: &mut Canvas, camera: &Camera, biome: Biome, clock: f32) {
    const FIELD: DVec2 = DVec2::new(190.0, 100.0);
    let (drift, colour) = match biome {
        Biome::Peaks => (vec2(-5.0, -5.0), WHITE.faded(0.7)),
        Biome::Ember => (vec2(-2.0, 4.0), hex(0xff9050).faded(0.7)),
        _ => return,
    };
    let (middle, mut rng) = (Vec2::Y * (camera.bottom() + camera.top()) / 2.0, Rng::new(3));
    for _ in 0..50 {
        let home = FIELD * vec2(rng.range(0.0, 1.0), rng.range(0.0, 1.0)).as_dvec2() + (drift * clock).as_dvec2();
        let offset = (home - camera.world(middle)).rem_euclid(FIELD) - FIELD / 2.0;
        canvas.disc(middle + offset.as_vec2(), rng.range(0.14, 0.3), colour);
    }
}

/// Streaks in the air round a fast dragon.
pub fn draw_speed(canvas: &mut Canvas, camera: &Camera, dragon: Vec2, velocity: Vec2) {
    const FIELD: DVec2 = DVec2::new(70.0, 44.0);
    let (strength, mut rng) = (ramp(velocity.length(), 24.0, 40.0), Rng::new(2));
    canvas.faded(strength, |canvas| {
        for _ in 0..26 {
            let home = FIELD * vec2(rng.range(0.0, 1.0), rng.range(0.0, 1.0)).as_dvec2();
            let offset = ((home - camera.world(dragon)).rem_euclid(FIELD) - FIELD / 2.0).as_vec2();
            let colour = WHITE.faded(0.5 * ramp(offset.length(), 22.0, 8.0));
            canvas.line(dragon + offset, dragon + offset - velocity * 0.14, 0.14, colour);
        }
    });
}

pub fn is_dark(world: &World, x: f64) -> bool {
    let column = world.ground().before(x);
    column.biome == Biome::Caves && column.has_roof()
}

/// Lays the dark of the caves over all that has been drawn, but for what the dragon and its fires light.
/// Its `breath` is from 0 to 1, and outlasts the flames a little.
pub fn draw_darkness(canvas: &mut Canvas, camera: &Camera, world: &World, things: &[Thing], raid: &Raid, breath: f32) {
    let is_deep = |x: f64| is_dark(world, x);
    let depth = |x: f32| {
        let x = camera.world(Vec2::X * x).x;
        (-5..=5).filter(|&step| is_deep(x + 7.0 * f64::from(step))).count().saturating_sub(5) as f32 / 6.0
    };
    let xs: [f32; CELLS.0 + 1] =
        std::array::from_fn(|cell| camera.reach() * (2.0 * cell as f32 / CELLS.0 as f32 - 1.0));
    let depths = xs.map(depth);
    if depths.iter().all(|&depth| depth == 0.0) {
        return;
    }
    let dragon = camera.local(raid.dragon.position);
    let mut lights =
        vec![(dragon + Vec2::X * 9.0, OWN_LIGHT), (dragon + raid.dragon.heading() * 32.0, BREATH_LIGHT * breath)];
    lights.extend(things.iter().filter_map(|thing| {
        let reach = if thing.sort == Sort::Brazier { BRAZIER_LIGHT } else { FIRE_LIGHT };
        Some((camera.local(thing.centre()), reach * ramp(thing.burning()?, 0.0, 0.25)))
    }));
    let corner = |cell: usize, row: usize| {
        let at = vec2(xs[cell], lerp(camera.bottom(), camera.top(), row as f32 / CELLS.1 as f32));
        let unlit: f32 =
            lights.iter().map(|&(light, reach)| ramp(at.distance(light), 0.35 * reach, reach + 0.1)).product();
        (at, GLOOM.faded(DARKNESS * depths[cell] * unlit))
    };
    for row in 0..CELLS.1 {
        canvas.band((0..=CELLS.0).map(|cell| [corner(cell, row), corner(cell, row + 1)]));
    }
    // The edges of the rock still glimmer, so that no wall comes as a surprise.
    let edge = |height: fn(&Column) -> Option<f32>| {
        let posts = camera.posts(2.0, 0.0).map(|post| post as f64 * 2.0).filter(|&x| is_deep(x));
        posts.filter_map(|x| Some(camera.at(x, height(world.ground().before(x))?))).collect::<Vec<_>>()
    };
    let edges = [
        edge(|it| Some(it.floor)),
        edge(|it| Some(it.roof)),
        edge(|it| Some(it.slab?.low)),
        edge(|it| Some(it.slab?.high)),
    ];
    for outline in edges.iter().filter(|outline| outline.len() > 1) {
        canvas.path(outline, 0.5, hex(0x78e0e8).faded(0.7));
    }
}
