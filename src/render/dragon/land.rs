//! All that is solid and never moves. It is dark with a bright edge, and nothing that can be flown through is.

use super::camera::Camera;
use super::cave;
use super::look::{like, Look};
use crate::math::{noise, ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{FLAME, INK, WHITE};
use crate::rules::dragon::first::Region;
use crate::rules::dragon::Raid;
use crate::screen::Rect;
use crate::track::country::{Biome, Column, Surface, OPEN_SKY, STEP};
use glam::{vec2, Vec2};

const RIM: Colour = hex(0xffe4b0);
const MASONRY: Colour = hex(0x64589c);
/// At the surface, and in the depths.
const WATER: [Colour; 2] = [hex(0x38b8e0), hex(0x143c88)];
const LAVA: [Colour; 2] = [hex(0xffc040), hex(0xb02838)];
/// Metres: the thickness of turf, and from one layer of rock to the next.
const TURF: f32 = 1.9;
const STRATA: f32 = 6.5;
/// Metres between the piers of a bridge, at the most.
const SPAN: f32 = 19.0;

/// The columns that are in view.
pub struct Land {
    /// Each with its place in the world, and its place from the camera.
    pub columns: Vec<(f64, f32, Column)>,
}

impl Land {
    pub fn in_view(raid: &Raid, camera: &Camera) -> Self {
        let column = |number: i64| {
            let x = number as f64 * STEP;
            let column =
                raid.country.ground().map(|ground| *ground.column(number)).or_else(|| first_column(raid, x))?;
            Some((x, camera.at(x, 0.0).x, column))
        };
        Self { columns: camera.posts(STEP, 4.0).filter_map(column).collect() }
    }

    /// Whether rock hides all of the sky.
    pub fn is_underground(&self) -> bool {
        !self.columns.is_empty() && self.columns.iter().all(|(_, _, column)| column.has_roof())
    }

    /// A height below which all is rock.
    pub fn lowest(&self) -> f32 {
        self.columns.iter().map(|(.., column)| column.floor - 1.0).reduce(f32::min).unwrap_or(f32::MIN)
    }

    /// The stretches in which `holds` is so.
    fn runs(&self, holds: fn(&Column) -> bool) -> impl Iterator<Item = &[(f64, f32, Column)]> {
        self.columns.chunk_by(move |a, b| holds(&a.2) == holds(&b.2)).filter(move |run| holds(&run[0].2))
    }

    /// What stands behind the plane of flight: the walls of caves, and what holds bridges and arches up.
    pub fn draw_behind(&self, canvas: &mut Canvas, camera: &Camera, look: &Look, raid: &Raid) {
        for run in self.runs(Column::has_roof) {
            cave::draw_wall(canvas, camera, look, run);
        }
        for run in self.runs(|column| column.slab.is_some_and(|slab| slab.is_built)) {
            draw_piers(canvas, camera, look, raid, run[0].0);
        }
        for run in self.runs(|column| column.slab.is_some_and(|slab| !slab.is_built) && column.biome != Biome::Ember) {
            draw_shade(canvas, look, run);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, look: &Look, clock: f32) {
        let shade =
            |y: f32| look.deep.mix(look.rock, ramp(y, camera.bottom(), 0.4 * camera.bottom() + 0.6 * camera.top()));
        let fill = |canvas: &mut Canvas, run: &[(f64, f32, Column)], between: &dyn Fn(&Column) -> (f32, f32)| {
            let rungs =
                run.iter().map(|(_, x, column)| <[f32; 2]>::from(between(column)).map(|y| (vec2(*x, y), shade(y))));
            canvas.opaque(|canvas| canvas.band(rungs));
            draw_strata(canvas, camera, run, between);
        };
        fill(canvas, &self.columns, &|column| (camera.bottom().min(column.floor), column.floor));
        let outline: Vec<Vec2> = self.columns.iter().map(|(_, x, column)| vec2(*x, column.floor)).collect();
        draw_edge(canvas, &outline, look.turf, look);

        for run in self.runs(Column::has_roof) {
            fill(canvas, run, &|column| (column.roof, camera.top().max(column.roof)));
            let outline: Vec<Vec2> = run.iter().rev().map(|(_, x, column)| vec2(*x, column.roof)).collect();
            draw_edge(canvas, &outline, look.turf, look);
        }
        for run in self.runs(|column| column.slab.is_some()) {
            let edges = |column: &Column| column.slab.map_or((0.0, 0.0), |slab| (slab.low, slab.high));
            if run[0].2.slab.is_some_and(|slab| slab.is_built) {
                let (low, high) = edges(&run[0].2);
                draw_deck(canvas, Rect::new(run[0].1, low, run[run.len() - 1].1 - run[0].1, high - low), run[0].0);
                continue;
            }
            fill(canvas, run, &edges);
            let over = run.iter().map(|(_, x, column)| vec2(*x, edges(column).1));
            let under = run.iter().rev().map(|(_, x, column)| vec2(*x, edges(column).0));
            let outline: Vec<Vec2> = over.clone().chain(under).chain(over.take(1)).collect();
            draw_edge(canvas, &outline, look.turf, look);
        }
        for run in self.runs(|column| column.surface == Surface::Water) {
            draw_pool(canvas, camera, run, [WATER[0].mix(look.sky[2], 0.4), WATER[1]], clock);
        }
        for run in self.runs(|column| column.surface == Surface::Lava) {
            canvas.band(run.iter().enumerate().map(|(index, (_, x, column))| {
                let glow = 0.5 * ramp(index.min(run.len() - 1 - index) as f32, 0.0, 4.0);
                [(vec2(*x, column.floor), FLAME.light(glow)), (vec2(*x, column.floor + 22.0), FLAME.light(0.0))]
            }));
            draw_pool(canvas, camera, run, LAVA, 0.4 * clock);
            draw_crust(canvas, run, clock);
        }
    }
}

fn first_column(raid: &Raid, x: f64) -> Option<Column> {
    let (floor, biome) = (raid.country.floor(x)?, like(Region::at(x).0));
    Some(Column {
        floor,
        roof: floor + OPEN_SKY,
        slab: None,
        line: floor,
        wind: Vec2::ZERO,
        surface: Surface::Land,
        biome,
    })
}

/// The crust along an outline that has the rock on its right: `turf` where it faces up, and bare elsewhere.
fn draw_edge(canvas: &mut Canvas, outline: &[Vec2], turf: Colour, look: &Look) {
    let bare = look.rock.mix(RIM, 0.25);
    canvas.band(outline.iter().enumerate().map(|(index, &at)| {
        let along = outline[(index + 1).min(outline.len() - 1)] - outline[index.saturating_sub(1)];
        let outward = along.normalize_or_zero().perp();
        let grown = ramp(outward.y, 0.45, 0.8);
        let colour = bare.mix(turf, grown);
        [(at, colour), (at - outward * (1.0 + (TURF - 1.0) * grown), colour.mix(look.rock, 0.35))]
    }));
    canvas.path(outline, 0.42, RIM);
}

/// Level layers, in so much of each column as lies `between` two heights.
fn draw_strata(
    canvas: &mut Canvas,
    camera: &Camera,
    run: &[(f64, f32, Column)],
    between: &dyn Fn(&Column) -> (f32, f32),
) {
    let (lowest, highest) = run
        .iter()
        .map(|(_, _, column)| between(column))
        .fold((f32::MAX, f32::MIN), |all, one| (all.0.min(one.0), all.1.max(one.1)));
    for layer in (lowest.max(camera.bottom()) / STRATA) as i32..=(highest.min(camera.top()) / STRATA) as i32 {
        let posts = run.iter().filter(|(world, ..)| (world / STEP) as i64 % 3 == 0);
        canvas.band(posts.map(|(world, x, column)| {
            let ((low, high), seed) = (between(column), layer as u64);
            let y = layer as f32 * STRATA + 1.6 * noise(seed, world / 38.0);
            let colour = WHITE.faded(0.09 * ramp((high - y).min(y - low), 2.5, 5.0));
            [y, y + 0.9 + 0.7 * noise(!seed, world / 21.0)].map(|y| (vec2(*x, y.min(high).max(low)), colour))
        }));
    }
}

fn draw_pool(canvas: &mut Canvas, camera: &Camera, run: &[(f64, f32, Column)], [light, dark]: [Colour; 2], clock: f32) {
    let swell = |world: f64| 0.25 * sin((world % 6_283.0) as f32 * 0.35 + clock * 2.5);
    let surface: Vec<Vec2> =
        run.iter().map(|(world, x, column)| vec2(*x, column.floor + 0.25 + swell(*world))).collect();
    let rungs = surface.iter().enumerate().map(|(index, &at)| {
        let from_shore = index.min(run.len() - 1 - index) as f32 * STEP as f32;
        let is_cut_off =
            if 2 * index < run.len() { run[0].1 < -camera.reach() } else { run[run.len() - 1].1 > camera.reach() };
        let full = (at.y - camera.bottom()).max(8.0);
        let depth = if is_cut_off { full } else { full.min(1.0 + 4.5 * from_shore.sqrt()) };
        [(at, light), (at - Vec2::Y * depth, light.mix(dark, depth / full))]
    });
    canvas.opaque(|canvas| canvas.band(rungs));
    canvas.path(&surface, 0.5, light.mix(WHITE, 0.75));
    for (world, x, column) in
        run.iter().skip(3).take(run.len().saturating_sub(6)).filter(|(world, ..)| *world as i64 % 8 == 0)
    {
        let mut rng = Rng::new(world.to_bits());
        let at = vec2(*x + sin(clock + rng.spread(3.0)), column.floor - rng.range(1.5, 8.0));
        canvas.ellipse(at, vec2(rng.range(1.2, 3.0), 0.2), WHITE.faded(0.3));
    }
}

/// Plates that float in lava.
fn draw_crust(canvas: &mut Canvas, run: &[(f64, f32, Column)], clock: f32) {
    let inside = run.iter().skip(4).take(run.len().saturating_sub(8));
    for (world, x, column) in inside.filter(|(world, ..)| *world as i64 % 6 == 0) {
        let mut rng = Rng::new(!world.to_bits());
        let at = vec2(*x + sin(0.5 * clock + rng.spread(3.0)), column.floor - rng.range(1.5, 9.0));
        let plate = [(-1.0, 0.0), (-0.5, 0.3), (0.6, 0.25), (1.0, -0.1), (0.0, -0.3)];
        let size = rng.range(1.8, 3.2);
        canvas.polygon(&plate.map(|corner| at + Vec2::from(corner) * size), LAVA[1].mix(INK, 0.4));
    }
}

fn draw_deck(canvas: &mut Canvas, deck: Rect, start: f64) {
    let rail = deck.end().y + 1.5;
    canvas.path(&[vec2(deck.corner.x, rail), vec2(deck.end().x, rail)], 0.35, MASONRY);
    for post in 0..(deck.size.x / 4.0) as i64 {
        canvas.rect(
            Rect::new(deck.corner.x + 4.0 * (post + 1) as f32 - (start % 4.0) as f32 - 0.5, deck.end().y, 0.5, 1.5),
            MASONRY,
        );
    }
    canvas.rect(deck.shrunk(-0.2), MASONRY.mix(INK, 0.6));
    canvas.rect(deck.shrunk(0.2), MASONRY);
    canvas.path(&[deck.point(0.0, 1.0), deck.end()], 0.45, RIM);
    canvas.rect(Rect::new(deck.corner.x + 0.2, deck.end().y - 1.1, deck.size.x - 0.4, 0.9), MASONRY.mix(WHITE, 0.3));
    for block in 0..(deck.size.x / 4.0) as i64 {
        let up = Rng::new((start / 4.0) as u64 + block as u64).range(0.5, 1.9);
        let x = deck.corner.x + 0.8 + 4.0 * block as f32 - (start % 4.0) as f32 * f32::from(block > 0);
        canvas.rect(Rect::new(x, deck.corner.y + up, 2.2, 0.7), MASONRY.mix(INK, 0.3));
    }
}

/// The shade under a span of rock, which joins it to the ground without looking like a wall.
fn draw_shade(canvas: &mut Canvas, look: &Look, run: &[(f64, f32, Column)]) {
    canvas.band(run.iter().filter_map(|(_, x, column)| {
        let slab = column.slab?;
        let shade = look.deep.faded(0.4 * ramp(slab.high - slab.low, 1.0, 9.0));
        Some([(vec2(*x, slab.high - 0.5), shade), (vec2(*x, column.floor), shade.faded(0.25))])
    }));
}

/// Hazy piers under the bridge that passes `inside`. They stand well back, and the dragon flies in front of them.
fn draw_piers(canvas: &mut Canvas, camera: &Camera, look: &Look, raid: &Raid, inside: f64) {
    let Some(ground) = raid.country.ground() else { return };
    let has_slab = |x: &f64| ground.before(*x).slab.is_some();
    let end =
        |step: f64| (0..60).map(|count| inside + step * f64::from(count)).take_while(has_slab).last().unwrap_or(inside);
    let (from, to) = (end(-STEP), end(STEP));
    let Some(slab) = ground.before(inside).slab else { return };
    let (colour, foot) = (look.hazed(0.5).mix(MASONRY, 0.15).faded(0.7), camera.bottom());
    let (left, width) = (camera.at(from, 0.0).x, (to - from) as f32);
    let spans = (width / SPAN).ceil();
    let span = width / spans;
    for number in 0..=spans as i32 {
        let x = left + span * number as f32;
        canvas.band((0..=10).filter(|_| number < spans as i32).map(|step| {
            let across = step as f32 / 5.0 - 1.0;
            let (at, drop) = (x + span * step as f32 / 10.0, 0.42 * span * (1.0 - (1.0 - across * across).sqrt()));
            [(vec2(at, slab.high - 0.5), colour), (vec2(at, slab.low - 0.6 - drop), colour)]
        }));
        let side = (x - 1.4).clamp(left, left + (width - 2.8).max(0.0));
        canvas.rect(Rect::new(side, foot.min(slab.low), 2.8, (slab.low - foot).max(0.0)), colour);
    }
}
