//! Missiles, the warnings of them, the storm, and loot. All are bright with a dark edge, to show against anything.

use super::camera::Camera;
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{hex, Colour};
use crate::render::palette::{ALARM, CYAN, GOLD, INK, WHITE};
use crate::rules::dragon::{Loot, Missile, Raid, STORM_HEIGHT, STRIKE_REACH, WIND_UP};
use crate::screen::Screen;
use crate::time::DT;
use glam::{dvec2, vec2, Affine2, DVec2, Vec2};

const HEART: Colour = hex(0xff5470);

pub fn draw(canvas: &mut Canvas, camera: &Camera, raid: &Raid, blend: f32, clock: f32) {
    // What matters keeps its size on the screen when the camera pulls back.
    let boost = (6.0 / camera.scale).max(1.0);
    for (shot, wait) in raid.sites().flat_map(|site| site.volley()).filter(|_| raid.is_alive()) {
        let drawn = 1.0 - wait as f32 / WIND_UP as f32;
        let arc = (1..=12).map(|step| (step as f32, shot.after(0.08 * step as f32)));
        let is_aloft = |at: DVec2| raid.terrain.is_some_and(|terrain| at.y as f32 > terrain.height(at.x));
        for (step, at) in arc.take_while(|&(step, at)| step <= 4.0 + 20.0 * drawn && is_aloft(at)) {
            let (at, strength) = (camera.local(at), 1.04 - 0.04 * step);
            canvas.disc(at, 0.66 * boost, ALARM.mix(INK, 0.45).faded(strength));
            canvas.disc(at, 0.34 * boost, WHITE.faded(strength));
        }
    }
    for shot in &raid.shots {
        let (at, along) = (camera.local(shot.after(-DT * (1.0 - blend))), shot.velocity.normalize_or_zero());
        canvas.line(at, at - shot.velocity * 0.2, 0.25 * boost, WHITE.faded(0.3));
        canvas.within(Affine2::from_cols(along * boost, along.perp() * boost, at), |canvas| {
            draw_missile(canvas, shot.missile)
        });
    }
    for prize in &raid.prizes {
        canvas.glow(camera.local(prize.position), 4.0 * boost, GOLD.light(0.5));
        canvas.at(camera.local(prize.position), boost * (1.3 + 0.15 * sin(clock * 9.0)), |canvas| {
            draw_loot(canvas, prize.loot, 1.0)
        });
    }
}

/// A missile with its point at the origin, flying along +x.
pub fn draw_missile(canvas: &mut Canvas, missile: Missile) {
    let (length, head, colour) = match missile {
        Missile::Arrow => (2.6, 0.4, hex(0xfff0c8)),
        Missile::Bodkin => (3.4, 0.55, CYAN),
        Missile::Bolt => (4.4, 0.85, WHITE),
        Missile::Boulder => {
            return [(1.5, INK), (1.25, hex(0xd8d0e8))]
                .into_iter()
                .for_each(|(size, colour)| canvas.disc(Vec2::ZERO, size, colour))
        }
    };
    for (more, colour) in [(0.2, INK), (0.0, colour)] {
        canvas.line(Vec2::NEG_X * length, Vec2::NEG_X * 0.4, 0.4 * head + 1.6 * more, colour);
        canvas.polygon(
            &[vec2(0.3 + 2.0 * more, 0.0), vec2(-1.0 - more, head + more), vec2(-1.0 - more, -head - more)],
            colour,
        );
    }
}

/// A heart or a coin, about a metre in radius, with y upward.
pub fn draw_loot(canvas: &mut Canvas, loot: Loot, fullness: f32) {
    for (size, colour) in [(1.2, INK), (1.0, INK.mix(if loot == Loot::Heart { HEART } else { GOLD }, fullness))] {
        if loot == Loot::Heart {
            [-0.45, 0.45].into_iter().for_each(|x| canvas.disc(vec2(x, 0.35), 0.55 + size - 1.0, colour));
            canvas.polygon(
                &[vec2(-0.92, 0.05) * size, vec2(0.0, -1.0) * size, vec2(0.92, 0.05) * size, vec2(0.0, 0.4)],
                colour,
            );
        } else {
            canvas.disc(Vec2::ZERO, 0.85 * size, colour);
            canvas.ring(Vec2::ZERO, Vec2::splat(0.55), 0.16, hex(0xc88a1c));
        }
    }
}

/// The storm's clouds, where it is about to strike, and where it `struck` so many seconds ago.
pub fn draw_storm(canvas: &mut Canvas, camera: &Camera, raid: &Raid, struck: Option<(f64, f32)>, clock: f32) {
    let Some(terrain) = raid.terrain else { return };
    let base = |x: f64| camera.local(dvec2(x, (terrain.height(x) + STORM_HEIGHT).into()));
    canvas.faded(ramp(raid.height(), 50.0, STORM_HEIGHT), |canvas| {
        let cloud = hex(0x3a3470);
        canvas.band(
            camera
                .posts(20.0, 0.0)
                .map(|post| base(post as f64 * 20.0))
                .map(|at| [(at, cloud.faded(0.25)), (at + Vec2::Y * 140.0, cloud)]),
        );
        for post in camera.posts(14.0, 10.0) {
            let size = Rng::new(post as u64).range(7.0, 12.0);
            canvas.ellipse(base(post as f64 * 14.0) + Vec2::Y * 3.0, vec2(size, 0.3 * size), cloud.faded(0.35));
        }
    });
    if let Some((x, _)) = raid.storm.strike {
        let (at, reach) = (base(x), Vec2::X * STRIKE_REACH as f32);
        let colour = GOLD.faded(0.35 + 0.15 * sin(clock * 14.0));
        canvas.polygon(&[at - reach, at + reach, at + reach + Vec2::Y * 140.0, at - reach + Vec2::Y * 140.0], colour);
    }
    if let Some((x, age)) = struck {
        let bolt: Vec<Vec2> =
            (0..14).map(|step| base(x) + vec2(Rng::new(step).spread(5.0), 7.0 * step as f32)).collect();
        canvas.faded(ramp(age, 0.35, 0.1), |canvas| canvas.path(&bolt, 1.6, WHITE));
    }
}

/// A sign over each guard that is taking aim, kept clear of edges and notches. It is drawn in logical pixels.
pub fn draw_alerts(canvas: &mut Canvas, camera: &Camera, raid: &Raid, screen: &Screen) {
    let (zoom, safe) = (screen.zoom(), screen.safe().shrunk(2.0));
    for site in raid.sites().filter(|site| site.gunner.aim.is_some() && raid.is_alive()) {
        let at = camera.transform().transform_point2(camera.local(site.ridge())) + vec2(14.0, -14.0);
        canvas.at(at.min(safe.end() * zoom).max(safe.corner * zoom), zoom, |canvas| {
            canvas.disc(Vec2::ZERO, 11.0, WHITE);
            canvas.disc(Vec2::ZERO, 9.5, ALARM);
            canvas.text("!", Vec2::ZERO, Type::new(15.0, WHITE));
        });
    }
}
