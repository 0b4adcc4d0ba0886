//! Under a roof: the far wall, and the dark.

use super::camera::Camera;
use super::look::Look;
use crate::math::{lerp, noise, ramp, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::WHITE;
use crate::rules::dragon::{Raid, Thing, World};
use crate::track::country::{Biome, Column, EntityKind};
use glam::{vec2, Vec2};

const HAZE: Colour = hex(0x58b8c8);
const GEMS: [Colour; 2] = [hex(0x60f0e0), hex(0xd890ff)];
const GLOOM: Colour = hex(0x100c34);
/// How dark a cave is where no light reaches.
const DARKNESS: f32 = 0.62;
/// Metres that light reaches: the dragon's own, its breath's, a brazier's, any other fire's, and a threat's.
const OWN_LIGHT: f32 = 34.0;
const BREATH_LIGHT: f32 = 46.0;
const BRAZIER_LIGHT: f32 = 62.0;
const FIRE_LIGHT: f32 = 34.0;
const THREAT_LIGHT: f32 = 17.0;
/// Cells across and down the screen in which the dark is worked out.
const CELLS_ACROSS: usize = 22;
const CELLS_DOWN: usize = 10;

/// What is behind the stretch `run`, which has a roof.
pub fn draw_wall(canvas: &mut Canvas, camera: &Camera, look: &Look, run: &[(f64, f32, Column)]) {
    let wall = look.rock.mix(if run[0].2.biome == Biome::Caves { HAZE } else { look.sky[2] }, 0.5);
    let (left, right) = (run[0].1, run[run.len() - 1].1);
    let from_mouth = |x: f32| {
        let mouths = [(-left, x - left), (right, right - x)].into_iter().filter(|&(out, _)| out < camera.reach());
        mouths.map(|(_, gap)| gap).fold(f32::MAX, f32::min)
    };
    // At a mouth it slopes up from the floor.
    let rungs = run.iter().map(|(world, x, column)| {
        let top = (column.floor + 2.2 * from_mouth(*x).min(99.0) + 6.0 * noise(9, world / 3.0)).min(column.roof + 1.0);
        let shade = ramp(top, column.floor, column.floor + 44.0);
        [(vec2(*x, column.floor - 1.0), wall.mix(look.turf, 0.4)), (vec2(*x, top), wall.mix(look.deep, 0.2 * shade))]
    });
    canvas.opaque(|canvas| canvas.band(rungs));
    // Pillars that slide by more slowly than the floor, where they are wholly inside.
    const PARALLAX: f64 = 0.7;
    let travelled = camera.world(Vec2::ZERO).x * PARALLAX;
    let posts = ((travelled - f64::from(camera.reach())) / 26.0) as i64 - 1
        ..=((travelled + f64::from(camera.reach())) / 26.0) as i64 + 1;
    for post in posts {
        let mut rng = Rng::stream(5, post as u64);
        let (x, girth) = ((post as f64 * 26.0 - travelled) as f32 + rng.spread(8.0), rng.range(1.2, 3.2));
        let Some((_, _, column)) = run.iter().find(|(_, at, _)| *at >= x).or(run.last()) else { continue };
        let colour = wall.mix(look.deep, 0.4).faded(ramp(from_mouth(x), 30.0, 50.0));
        let waist = column.floor + (column.roof - column.floor) * rng.range(0.35, 0.6);
        let rows = [
            (column.floor - 14.0, 3.4),
            (waist - 12.0, 1.5),
            (waist - 4.0, 1.0),
            (waist + 3.0, 0.9),
            (waist + 11.0, 1.5),
            (column.roof + 14.0, 3.6),
        ];
        canvas.band(rows.map(|(y, half)| [-1.0, 1.0].map(|side| (vec2(x + side * half * girth, y), colour))));
        for (along, hang) in [(7.0, 12.0), (11.0, 7.0), (17.0, 15.0)] {
            let (tip, half) = (vec2(x + along, column.roof - hang * rng.range(0.6, 1.1)), 0.3 * hang);
            canvas.polygon(
                &[tip, vec2(tip.x - half, column.roof + 14.0), vec2(tip.x + half, column.roof + 14.0)],
                colour,
            );
        }
        let (at, tint) = (vec2(x + girth, waist - rng.range(2.0, 9.0)), GEMS[post.rem_euclid(2) as usize]);
        canvas.faded(colour.alpha * f32::from(column.biome == Biome::Caves), |canvas| {
            canvas.glow(at + Vec2::Y * 2.0, 9.0, tint.light(0.25));
            canvas.at(at, 1.3, |canvas| draw_crystals(canvas, tint.faded(0.6)));
        });
    }
}

fn is_dark(world: &World, x: f64) -> bool {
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
    let xs: [f32; CELLS_ACROSS + 1] =
        std::array::from_fn(|cell| camera.reach() * (2.0 * cell as f32 / CELLS_ACROSS as f32 - 1.0));
    let depths = xs.map(depth);
    if depths.iter().all(|&depth| depth == 0.0) {
        return;
    }
    let dragon = camera.local(raid.dragon.position);
    let mut lights =
        vec![(dragon + Vec2::X * 9.0, OWN_LIGHT), (dragon + raid.dragon.heading() * 32.0, BREATH_LIGHT * breath)];
    lights.extend(things.iter().filter_map(|thing| {
        let reach = if thing.kind == EntityKind::Brazier { BRAZIER_LIGHT } else { FIRE_LIGHT };
        Some((camera.local(thing.centre()), reach * ramp(thing.burning()?, 0.0, 0.25)))
    }));
    lights.extend(
        things.iter().filter(|thing| thing.is_threat()).map(|thing| (camera.local(thing.centre()), THREAT_LIGHT)),
    );
    let corner = |cell: usize, row: usize| {
        let at = vec2(xs[cell], lerp(camera.bottom(), camera.top(), row as f32 / CELLS_DOWN as f32));
        let unlit: f32 =
            lights.iter().map(|&(light, reach)| ramp(at.distance(light), 0.35 * reach, reach + 0.1)).product();
        (at, GLOOM.faded(DARKNESS * depths[cell] * unlit))
    };
    for row in 0..CELLS_DOWN {
        canvas.band((0..=CELLS_ACROSS).map(|cell| [corner(cell, row), corner(cell, row + 1)]));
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
        canvas.path(outline, 2.4, GEMS[0].light(0.14));
        canvas.path(outline, 0.5, hex(0x78e0e8).faded(0.8));
    }
}

/// A cluster that stands on the origin, about three metres high.
pub fn draw_crystals(canvas: &mut Canvas, colour: Colour) {
    for (lean, length) in [(0.6, 2.0), (-0.55, 2.4), (0.0, 3.4)] {
        let (along, across) = (Vec2::from_angle(lean).perp() * length, Vec2::from_angle(lean) * 0.5);
        canvas.polygon(&[-0.5 * across, 0.75 * along - across, along, Vec2::ZERO], colour);
        canvas.polygon(
            &[0.5 * across, 0.75 * along + across, along, Vec2::ZERO],
            colour.mix(WHITE.faded(colour.alpha), 0.45),
        );
    }
}
