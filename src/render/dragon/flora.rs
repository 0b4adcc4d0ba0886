//! What grows on the land. It stands behind everything that matters, and in duller colours.

use super::camera::Camera;
use super::land::Land;
use super::look::Look;
use crate::math::{noise, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{INK, WHITE};
use crate::rules::dragon::{Raid, Thing, World};
use crate::track::country::{Biome, Surface};
use glam::{vec2, Vec2};

/// Metres from one plant to the next, at the least.
const SPACING: i64 = 4;
/// Metres on each side of a region's border where only shrubs grow, since the land there has both regions' colours.
const BORDERLAND: f64 = 80.0;

/// It leaves room round `things` that stand still.
pub fn draw(canvas: &mut Canvas, camera: &Camera, land: &Land, look: &Look, raid: &Raid, things: &[Thing]) {
    let biome_at = |x: f64| raid.country.biome_at(x);
    for pair in land.columns.windows(2).filter(|pair| pair[0].0 as i64 % SPACING == 0) {
        let (world, x, column) = pair[0];
        let is_level = (pair[1].2.top() - column.top()).abs() < 1.6;
        let is_taken =
            |thing: &Thing| thing.traits.worth > 0 && thing.traits.speed == 0.0 && (thing.foot.x - world).abs() < 10.0;
        let is_soil = column.slab.map_or(column.surface == Surface::Land, |slab| !slab.is_built);
        if !is_level
            || !is_soil
            || noise(7, world / 22.0) < 0.05
            || column.top() < camera.bottom() - 12.0
            || things.iter().any(is_taken)
        {
            continue;
        }
        let mut rng = Rng::new(world.to_bits());
        let (size, is_other) = (rng.range(0.55, 1.0), rng.chance(0.35));
        let native = (biome_at(world - BORDERLAND) == biome_at(world + BORDERLAND)).then_some(column.biome);
        canvas.at(vec2(x + rng.spread(1.0), column.top() - 0.5), size, |canvas| match native {
            Some(Biome::Vale) if is_other => draw_oak(canvas),
            Some(Biome::Vale) => draw_pine(canvas, hex(0x2c3c64), hex(0x3c7070)),
            Some(Biome::Peaks) => draw_pine(canvas, hex(0x34447c), hex(0xc8d8f8)),
            Some(Biome::Gorge) if is_other => draw_cactus(canvas),
            Some(Biome::Coast) if is_other => draw_palm(canvas),
            Some(Biome::Ember) if is_other => draw_snag(canvas),
            Some(Biome::Caves) => draw_toadstool(canvas, if is_other { hex(0xd088e8) } else { hex(0x68d8e0) }),
            _ => canvas.ellipse(Vec2::Y * 0.5, vec2(1.8, 1.2) * size, look.rock.mix(look.turf, 0.45)),
        });
    }
}

/// Dark tops that rush by nearer than the dragon. They keep to the foot of the screen, below anything that matters.
pub fn draw_foreground(canvas: &mut Canvas, camera: &Camera, look: &Look, world: &World) {
    const PARALLAX: f64 = 1.6;
    const GAP: f64 = 17.0;
    let (travelled, reach) = (camera.world(Vec2::ZERO).x * PARALLAX, f64::from(camera.reach()) + GAP);
    let (colour, unit) = (look.deep.mix(INK, 0.5).mix(hex(0x080618), 0.45), (camera.top() - camera.bottom()) / 80.0);
    for post in ((travelled - reach) / GAP) as i64..=((travelled + reach) / GAP) as i64 {
        let mut rng = Rng::stream(6, post as u64);
        if noise(8, post as f64 / 2.5) < 0.0 {
            continue;
        }
        let foot = vec2((post as f64 * GAP - travelled) as f32 + rng.spread(6.0), camera.bottom());
        // It ducks where the ground is low.
        let room = world.ground().before(camera.world(foot).x).floor - foot.y;
        let size = (unit * rng.range(0.7, 1.1)).min(room.max(0.0) / 11.0);
        canvas.at(foot, size.max(0.01), |canvas| match world.landscape.piece_at(post as f64 * GAP / PARALLAX).biome {
            Biome::Vale | Biome::Peaks => {
                draw_pine(canvas, colour, colour);
                canvas.at(vec2(4.5, -2.5), 1.0, |canvas| draw_pine(canvas, colour, colour));
            }
            Biome::Coast => {
                for lean in [-5.0, -2.5, 0.5, 3.0, 5.5] {
                    canvas.polygon(&[vec2(-0.9, 0.0), vec2(0.9, 0.0), vec2(lean, rng.range(6.0, 9.0))], colour);
                }
            }
            Biome::Gorge | Biome::Caves | Biome::Ember => {
                let crag = [(0.0, 0.0), (-8.0, 0.0), (-4.5, 5.0), (-2.5, 4.5), (-0.5, 9.0), (2.5, 7.0), (7.0, 0.0)];
                canvas.polygon(&crag.map(Vec2::from), colour);
            }
        });
    }
}

fn draw_pine(canvas: &mut Canvas, shaded: Colour, sunlit: Colour) {
    for (low, high, reach) in [(0.0, 6.0, 2.7), (3.2, 8.2, 2.1), (6.0, 10.0, 1.4)] {
        canvas.polygon(&[vec2(-reach, low), vec2(reach, low), vec2(0.0, high)], shaded);
        canvas.polygon(&[vec2(0.2 * reach, low), vec2(reach, low), vec2(0.0, high)], sunlit);
    }
}

fn draw_oak(canvas: &mut Canvas) {
    canvas.polygon(&[vec2(-0.6, 0.0), vec2(0.6, 0.0), vec2(0.0, 6.0)], hex(0x3c2c54));
    for (at, radius, colour) in
        [(vec2(-1.5, 5.0), 2.3, 0x38606c), (vec2(1.4, 5.2), 2.4, 0x4c8868), (vec2(0.0, 7.0), 2.3, 0x4c8868)]
    {
        canvas.disc(at, radius, hex(colour));
    }
}

fn draw_cactus(canvas: &mut Canvas) {
    let green = hex(0x5c8c60);
    canvas.line(Vec2::ZERO, Vec2::Y * 6.5, 1.3, green);
    for (side, up) in [(-1.0, 2.6), (1.0, 3.6)] {
        canvas.line(Vec2::Y * up, vec2(1.6 * side, up), 0.85, green);
        canvas.line(vec2(1.6 * side, up), vec2(1.6 * side, up + 2.0), 0.85, green);
    }
}

fn draw_palm(canvas: &mut Canvas) {
    let crown = vec2(1.4, 9.0);
    canvas.path(&[Vec2::ZERO, vec2(0.3, 4.5), crown], 0.7, hex(0x8c6c60));
    for tip in [vec2(-4.2, -1.4), vec2(-3.2, 1.3), vec2(3.4, 1.2), vec2(4.2, -1.6)] {
        canvas.polygon(&[crown, crown + tip * 0.5 + Vec2::Y * 1.2, crown + tip], hex(0x389c78));
    }
}

fn draw_snag(canvas: &mut Canvas) {
    let burnt = hex(0x281838);
    canvas.polygon(&[vec2(-0.6, 0.0), vec2(0.6, 0.0), vec2(0.4, 8.0)], burnt);
    canvas.path(&[vec2(0.0, 3.0), vec2(-1.8, 4.6), vec2(-2.0, 6.4)], 0.35, burnt);
    canvas.path(&[vec2(0.2, 4.4), vec2(2.0, 5.4), vec2(2.4, 7.0)], 0.3, burnt);
}

fn draw_toadstool(canvas: &mut Canvas, cap: Colour) {
    canvas.line(Vec2::ZERO, Vec2::Y * 2.6, 0.6, cap.mix(WHITE, 0.5));
    canvas.polygon(&[vec2(-1.9, 2.4), vec2(-1.2, 3.5), vec2(0.0, 3.9), vec2(1.2, 3.5), vec2(1.9, 2.4)], cap);
}
