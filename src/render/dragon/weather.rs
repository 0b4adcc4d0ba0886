//! The air made visible: winds, thermals, narrows, thin air, snow, sparks and petals.

use super::camera::Camera;
use super::land::Land;
use crate::math::{lerp, ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::render::palette::{CYAN, GOLD, WHITE};
use crate::rules::dragon::{is_narrow, Raid, World, SMOKE_DEPTH};
use crate::screen::Rect;
use crate::track::country::{Biome, Surface};
use glam::{vec2, DVec2, Vec2};

/// Streaks that run the way that the air pushes.
pub fn draw_winds(canvas: &mut Canvas, camera: &Camera, land: &Land, raid: &Raid, clock: f32) {
    canvas.band(land.columns.iter().step_by(2).map(|(_, x, column)| {
        let haze = if column.wind.y < 0.0 { CYAN } else { WHITE };
        let strength = 0.3 * ramp(column.wind.length(), 0.0, 12.0);
        [(vec2(*x, column.floor), haze.faded(strength)), (vec2(*x, column.floor + 52.0), haze.faded(0.0))]
    }));
    let lift_beyond = raid.country.world().map_or(0.0, |world| world.thin_air.lift_beyond);
    for (world, x, column) in land.columns.iter().filter(|(world, ..)| *world as i64 % 4 == 0) {
        let mut rng = Rng::new(world.to_bits());
        let (phase, lane) = ((clock * 0.9 + rng.range(0.0, 1.0)).fract(), rng.range(0.0, 1.0));
        let ceiling = column.gap(column.floor).1.min(column.floor + 46.0 + lift_beyond);
        let at = vec2(*x, lerp(column.floor + 3.0, ceiling - 3.0, lane));
        let (push, colour) = match (raid.country.first(), column.surface) {
            (Some(first), _) => (Vec2::Y * 1.5 * first.rising_air(camera.world(at)), WHITE),
            (_, Surface::Lava) => (Vec2::Y * 16.0, GOLD),
            _ if is_narrow(column, at.y) && !raid.setup.is_classic => (Vec2::X * 16.0, WHITE),
            _ => (column.wind, if column.wind.y < 0.0 { CYAN } else { WHITE }),
        };
        let way = push.normalize_or_zero();
        let tip = at + way * 16.0 * (phase - 0.5);
        canvas.faded(ramp(push.length(), 2.0, 10.0) * 3.4 * phase * (1.0 - phase), |canvas| {
            let ribbon = [0.0, 0.3, 0.6, 0.85, 1.0].map(|along: f32| {
                let at =
                    tip - way * 11.0 * (1.0 - along) + way.perp() * 0.7 * sin(clock * 4.0 + lane * 9.0 + 4.0 * along);
                let half = way.perp() * (0.06 + 2.2 * along * along * (1.0 - along));
                [at - half, at + half].map(|edge| (edge, colour.faded(along)))
            });
            canvas.band(ribbon);
        });
    }
}

/// A pale veil, which shows as the dragon comes near it.
pub fn draw_thin_air(canvas: &mut Canvas, camera: &Camera, world: &World, dragon: Vec2) {
    let (level, reach) = (world.thin_air.level, camera.reach());
    let strength = if world.thin_air.lift_beyond > 0.0 { 0.3 } else { 1.0 };
    canvas.faded(strength * ramp(dragon.y, level - 10.0, level + 2.0), |canvas| {
        let rows = [(level, 0.0), (level + 9.0, 0.3), (camera.top().max(level + 10.0), 0.45)];
        canvas.band(rows.map(|(y, veil)| [-reach, reach].map(|x| (vec2(x, y), hex(0xe8f4ff).faded(veil)))));
        for post in camera.posts(23.0, 12.0) {
            let mut rng = Rng::new(post as u64);
            let at = camera.at(post as f64 * 23.0, level + rng.range(2.0, 9.0));
            canvas.ellipse(at, vec2(rng.range(7.0, 13.0), 0.45), WHITE.faded(0.5));
        }
    });
}

/// The wall of smoke at the country's `edge`, and the gale that blows out of it.
pub fn draw_smoke(canvas: &mut Canvas, camera: &Camera, edge: f64, clock: f32) {
    const BILLOW: f32 = 7.0;
    let face = camera.at(edge, 0.0).x + SMOKE_DEPTH / 2.0;
    if face + 2.0 * SMOKE_DEPTH < -camera.reach() {
        return;
    }
    for (back, colour) in [(0.0, hex(0x6c5078).faded(0.85)), (7.0, hex(0x3d2c50))] {
        let (left, right) = (-camera.reach(), face - back);
        canvas.rect(Rect::new(left, camera.bottom(), (right - left).max(0.0), camera.top() - camera.bottom()), colour);
        for row in (camera.bottom() / BILLOW) as i64 - 1..=(camera.top() / BILLOW) as i64 + 1 {
            let swell = sin(2.0 * clock + 2.3 * row as f32 + back);
            canvas.disc(vec2(right + swell, row as f32 * BILLOW), BILLOW * (0.8 + 0.15 * swell), colour);
            let (blown, y) = ((1.6 * clock + 0.37 * row as f32).rem_euclid(1.0), row as f32 * BILLOW + back / 2.0);
            let tip = vec2(face + 1.6 * SMOKE_DEPTH * blown, y);
            canvas.line(tip - Vec2::X * 7.0, tip, 0.35, WHITE.faded(0.8 * (1.0 - blown)));
        }
    }
}

/// What drifts in each region's air.
pub fn draw_flurries(canvas: &mut Canvas, camera: &Camera, biome: Biome, clock: f32) {
    const FIELD: DVec2 = DVec2::new(190.0, 100.0);
    let (drift, colour) = match biome {
        Biome::Peaks => (vec2(-5.0, -5.0), WHITE.faded(0.7)),
        Biome::Ember => (vec2(-2.0, 4.0), hex(0xff9050).faded(0.7)),
        Biome::Vale => (vec2(-3.0, -1.2), hex(0xffe8f0).faded(0.45)),
        Biome::Caves => (vec2(0.6, 0.8), hex(0x90ffe0).faded(0.5)),
        Biome::Gorge | Biome::Coast => return,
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
