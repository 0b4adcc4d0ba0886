//! People, sheep and birds. They run from the dragon, away into the distance, and always get there.

use super::craft::draw_horse;
use super::guards::SKIN;
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::camera::Camera;
use crate::render::palette::{CYAN, INK, WHITE};
use crate::rules::dragon::{Raid, Thing, RUNNING_SPEED, RUNNING_TIME};
use crate::time::DT;
use crate::track::country::EntityKind;
use glam::{vec2, DVec2, Vec2};

const COATS: [Colour; 4] = [hex(0xf078b0), hex(0xffe070), hex(0x98e080), hex(0xf8a060)];
/// Seconds after which they are out of sight.
const GONE: f32 = RUNNING_TIME + 1.0;

pub fn draw_crowd(canvas: &mut Canvas, camera: &Camera, thing: &Thing, raid: &Raid, clock: f32) {
    let (mut rng, fled) = (Rng::new(thing.seed), thing.age.map_or(0.0, |age| age as f32 * DT));
    for _ in 0..if thing.kind == EntityKind::Birds { 6 } else { 3 } {
        let (home, pace, phase) = (rng.spread(0.7 * thing.size.x), rng.range(0.8, 1.25), rng.range(0.0, 6.0));
        let coat = COATS[rng.below(COATS.len())];
        if thing.kind == EntityKind::Birds {
            let wheeling = vec2(home + 2.0 * sin(clock + phase), phase - 3.0 + sin(clock * 1.4 + phase));
            let at = camera.local(thing.middle()) + wheeling;
            let beat = 0.7 * sin(clock * if fled > 0.0 { 22.0 } else { 7.0 } + phase);
            canvas.path(
                &[at + vec2(-1.1, beat), at + vec2(-0.4, 0.3), at, at + vec2(0.4, 0.3), at + vec2(1.1, beat)],
                0.3,
                WHITE,
            );
            canvas.ellipse(at, vec2(0.45, 0.25), WHITE);
            continue;
        }
        let stride = if fled > 0.0 { 16.0 * fled + phase } else { 0.0 };
        run(canvas, camera, raid, thing.foot + DVec2::X * f64::from(home), pace, fled, |canvas| match thing.kind {
            EntityKind::Sheep => draw_sheep(canvas, stride, sin(clock + phase)),
            _ => draw_runner(canvas, coat, stride),
        });
    }
}

/// Whoever was in `thing` when it caught fire, so many `seconds` ago.
pub fn draw_escape(canvas: &mut Canvas, camera: &Camera, thing: &Thing, raid: &Raid, seconds: f32) {
    let coat = if thing.traits.weapon.is_some() { CYAN } else { COATS[Rng::new(thing.seed).below(COATS.len())] };
    run(canvas, camera, raid, thing.foot + DVec2::X * 2.5, 1.3, seconds, |canvas| match thing.kind {
        EntityKind::Cart => draw_horse(canvas, 20.0 * seconds),
        _ => draw_runner(canvas, coat, 18.0 * seconds),
    });
}

/// Draws one who has run for so many `seconds`. At a drop or at water it goes no farther along.
fn run(
    canvas: &mut Canvas,
    camera: &Camera,
    raid: &Raid,
    from: DVec2,
    pace: f32,
    seconds: f32,
    draw: impl FnOnce(&mut Canvas),
) {
    let footing = |x: f64| {
        raid.country
            .ground()
            .map(|ground| ground.below(from.with_x(x) + DVec2::Y * 3.0))
            .or(raid.country.floor(x))
            .unwrap_or(0.0)
    };
    let distance = f64::from(RUNNING_SPEED * pace * seconds.min(RUNNING_TIME));
    let steps = (1..=distance.ceil() as i32).map(|step| from.x + f64::from(step).min(distance));
    let x = steps.take_while(|&x| (footing(x + 1.5) - footing(x)).abs() < 1.5).last().unwrap_or(from.x);
    canvas.faded(ramp(seconds, GONE, GONE - 0.5), |canvas| {
        canvas.at(camera.at(x, footing(x)), 1.25 - 0.5 * ramp(seconds, RUNNING_TIME - 1.0, GONE), draw);
    });
}

/// With a `stride` of 0 it stands and stares.
fn draw_runner(canvas: &mut Canvas, coat: Colour, stride: f32) {
    let (swing, lean) = if stride == 0.0 { (0.25, 0.0) } else { (0.85 * sin(stride), 0.35) };
    let (hips, neck) = (Vec2::Y * 1.2, vec2(lean, 2.3));
    canvas.path(&[vec2(swing, 0.0), hips, vec2(-swing, 0.0)], 0.36, INK);
    canvas.line(hips, neck - Vec2::Y * 0.2, 0.85, coat);
    canvas.path(
        &[neck + vec2(-0.8, 3.0 * lean - 0.4), neck - Vec2::Y * 0.2, neck + vec2(0.8, 3.0 * lean - 0.4)],
        0.26,
        coat,
    );
    canvas.disc(neck + Vec2::Y * 0.55, 0.45, SKIN);
}

pub fn draw_sheep(canvas: &mut Canvas, stride: f32, grazing: f32) {
    let (hop, head) = if stride == 0.0 { (0.0, 0.8 + 0.3 * grazing) } else { (0.8 * sin(stride / 2.0).abs(), 1.7) };
    canvas.at(Vec2::Y * hop, 1.0, |canvas| {
        canvas.path(
            &[vec2(-0.7 - 0.5 * hop, 0.0), vec2(-0.5, 1.0), vec2(0.5, 1.0), vec2(0.7 + 0.5 * hop, 0.0)],
            0.26,
            INK,
        );
        canvas.ellipse(Vec2::Y * 1.25, vec2(1.3, 0.8), WHITE);
        canvas.ellipse(vec2(1.35, head), vec2(0.55, 0.42), INK);
    });
}
