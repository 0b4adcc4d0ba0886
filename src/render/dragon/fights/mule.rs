//! The Iron Mule, its crew and the gantries. Beaten, its engine turns over its own nose, and the wagons pile up behind.

use super::{boulder, dead_eye, eye, oval, scatter, shape, Showing};
use crate::math::{lerp, ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::fire::Blaze;
use crate::render::dragon::things::{draw_keg, draw_sentry};
use crate::render::palette::{ALARM, BRAKING, FLAME, GOLD, INK, WHITE};
use crate::rules::dragon::{Gantry, Mule};
use crate::screen::Rect;
use crate::time::DT;
use glam::{vec2, Affine2, Vec2};
use std::f32::consts::PI;

const IRON: Colour = hex(0x3c4868);
const PLATE: Colour = hex(0x7890b0);
const BRASS: Colour = hex(0xe0a848);
const TIMBER: Colour = hex(0xc88848);
const ROCK: Colour = hex(0xb8503c);
/// The rocks on a gantry: where each lies, and its radius.
const LOAD: [(Vec2, f32); 5] = [
    (vec2(-5.0, 27.6), 3.4),
    (vec2(5.2, 27.4), 3.2),
    (vec2(0.0, 28.2), 4.0),
    (vec2(-2.6, 32.6), 3.0),
    (vec2(3.0, 32.4), 2.8),
];
/// Metres up to a gantry's platform.
const PLATFORM: f32 = 24.0;

pub fn draw(canvas: &mut Canvas, mule: &Mule, showing: Showing) {
    let Showing { camera, clock, .. } = showing;
    let (nose, rolled) = (showing.place(mule.nose, Vec2::X * mule.speed), (mule.nose.x % 6_283.0) as f32);
    canvas.rect(Rect::new(-camera.reach(), nose.y - 1.0, 2.0 * camera.reach(), 1.7), INK);
    let wreck = showing.beaten().unwrap_or(0.0);
    for wagon in 0..Mule::WAGONS {
        let middle = nose - Vec2::X * (Mule::ENGINE.x + Mule::WAGON.x * (wagon as f32 + 0.5));
        let crumpled = ramp(wreck, 0.2 + 0.15 * wagon as f32, 0.9 + 0.15 * wagon as f32);
        let tilt = if wagon % 2 == 0 { 0.7 } else { -0.7 } * crumpled
            + 0.06 * showing.flinch() * sin(20.0 * clock + wagon as f32);
        let shunt = vec2(5.0 * (wagon + 1) as f32, 6.0) * crumpled;
        if middle.x.abs() < camera.reach() + Mule::WAGON.x {
            canvas.within(Affine2::from_angle_translation(tilt, middle + shunt), |canvas| {
                draw_wagon(canvas, rolled, wreck == 0.0)
            });
        }
    }
    let (turn, leap) = match showing.beaten() {
        Some(seconds) => (-PI * ramp(seconds, 0.0, 1.5), 70.0 * ramp(seconds, 0.0, 1.5) * ramp(seconds, 1.5, 0.0)),
        None => (-0.3 * sin(PI * showing.flinch()), 5.0 * sin(PI * showing.flinch())),
    };
    let pivot = vec2(-Mule::ENGINE.x / 2.0, 6.0);
    let tumble =
        Affine2::from_angle_translation(turn, nose + pivot + Vec2::Y * leap) * Affine2::from_translation(-pivot);
    canvas.within(tumble, |canvas| draw_engine(canvas, showing, rolled));
    for hit in 0..showing.bout.hits {
        let blaze =
            Blaze { size: Vec2::splat(6.0 + 3.0 * wreck.min(2.0)), seconds: clock, seed: hit as u64, smokes: true };
        canvas.at(nose + vec2(-12.0 - 7.0 * hit as f32, 9.0 + leap), 1.0, |canvas| blaze.draw(canvas, clock, true));
    }
    for foot in showing.later_marks(mule.gantry.map(|gantry| gantry.foot.x)) {
        canvas.at(foot, 1.0, draw_standing_gantry);
    }
    if let Some(gantry) = &mule.gantry {
        canvas.at(camera.local(gantry.foot), 1.0, |canvas| draw_gantry(canvas, gantry, mule));
    }
}

/// Toward the gap under the next bridge, and from a gantry's rocks down to the rails.
pub fn teach(canvas: &mut Canvas, mule: &Mule, showing: Showing) {
    let Showing { raid, camera, ground, .. } = showing;
    let (x, rails) = (raid.dragon.position.x, mule.nose.y as f32);
    for piece in raid.country.world().into_iter().flat_map(|world| world.landscape.pieces()) {
        for bridge in piece.encounter.bridges.iter().filter(|_| piece.origin.x > showing.bout.lair.origin.x) {
            let (from, to) = (piece.place((bridge.from, 0.0)).x, piece.place((bridge.to, 0.0)).x);
            if to > x && camera.sees(from, 60.0) && ground.before(from + 4.0).slab.is_some() && !mule.is_level_with(x) {
                showing.teach(canvas, &[from - 14.0, to].map(|x| camera.at(x, rails + 19.0)));
            }
        }
    }
    if let Some(gantry) = mule.gantry.filter(|gantry| gantry.burnt.is_none()) {
        showing.teach(canvas, &[vec2(11.0, 32.0), vec2(11.0, 1.0)].map(|step| camera.local(gantry.foot) + step));
    }
}

/// With its nose at the origin.
fn draw_engine(canvas: &mut Canvas, showing: Showing, rolled: f32) {
    let Showing { bout, clock, .. } = showing;
    let smoke = if bout.is_raging() { hex(0x403048) } else { WHITE };
    for puff in (0..7).map(|puff| (clock * 1.6 + puff as f32 / 7.0).fract()).filter(|_| bout.is_on()) {
        canvas.disc(
            vec2(-9.0 - 30.0 * puff, 15.0 + 7.0 * puff.sqrt()),
            1.2 + 2.6 * puff,
            smoke.faded(0.55 * (1.0 - puff)),
        );
    }
    let boiler = if bout.is_raging() { IRON.mix(BRAKING, 0.6 + 0.1 * sin(9.0 * clock)) } else { IRON };
    shape(canvas, &[(-25.0, 3.0), (-8.0, 3.0), (-8.0, 10.5), (-25.0, 10.5)], boiler);
    for x in [-21.0, -17.0, -13.0] {
        canvas.rect(Rect::new(x, 3.0, 0.7, 7.5), BRASS);
    }
    shape(canvas, &[(-32.0, 2.5), (-24.0, 2.5), (-24.0, 12.0), (-32.0, 12.0)], PLATE);
    canvas.rect(Rect::new(-30.6, 7.0, 5.2, 3.8), GOLD);
    if bout.is_on() {
        canvas.at(vec2(-28.0, 5.4), 1.0, draw_sentry);
        canvas.rect(Rect::new(-31.0, 3.0, 6.0, 4.0), PLATE);
    }
    let way = bout.gunner.aim.map_or(vec2(-0.95, 0.3), |(shot, _)| shot.velocity.normalize_or_zero());
    canvas.line(vec2(-15.0, 11.0), vec2(-15.0, 11.0) + way * 4.5, 1.6, INK);
    oval(canvas, vec2(-15.0, 10.6), vec2(2.2, 1.6), BRASS);
    draw_wheels(canvas, &[-27.5, -20.5, -13.5], 3.2, rolled);
    let crank = Vec2::from_angle(-rolled / 3.2) * 1.8;
    canvas.line(vec2(-27.5, 3.2) + crank, vec2(-13.5, 3.2) + crank, 0.7, WHITE);
    shape(canvas, &[(-9.0, 0.5), (1.5, 0.5), (-4.0, 4.0), (-9.0, 4.0)], ALARM);
    draw_head(canvas, showing.beaten().is_none() && showing.flinch() == 0.0);
}

/// Its ears are its chimneys, and its eye is its lamp.
fn draw_head(canvas: &mut Canvas, is_well: bool) {
    shape(canvas, &[(-11.0, 11.0), (-8.6, 11.0), (-10.0, 16.5), (-12.6, 17.0)], IRON);
    shape(canvas, &[(-8.6, 11.0), (-6.2, 11.0), (-6.6, 17.0), (-9.2, 17.4)], PLATE);
    shape(canvas, &[(-11.5, 3.5), (-11.5, 11.0), (-6.0, 12.0), (0.5, 8.0), (0.5, 3.5)], PLATE);
    oval(canvas, vec2(-0.8, 5.8), vec2(2.8, 2.9), PLATE.mix(WHITE, 0.4));
    canvas.ellipse(vec2(0.4, 7.0), vec2(0.5, 0.7), INK);
    shape(canvas, &[(-5.0, 3.4), (1.4, 3.2), (1.4, 5.0), (-5.0, 4.8)], WHITE);
    for x in [-3.6, -2.0, -0.4] {
        canvas.path(&[vec2(x, 3.3), vec2(x, 4.9)], 0.25, INK);
    }
    if is_well {
        eye(canvas, vec2(-6.4, 8.4), 1.8, GOLD, Vec2::X, 1.0);
    } else {
        dead_eye(canvas, vec2(-6.4, 8.4), 1.7);
    }
}

/// With the middle of its rails at the origin.
fn draw_wagon(canvas: &mut Canvas, rolled: f32, has_crew: bool) {
    let (half, top) = (Mule::WAGON.x / 2.0 - 1.0, Mule::WAGON.y);
    for x in [-5.0, 4.0].into_iter().filter(|_| has_crew) {
        canvas.at(vec2(x, top - 2.4), 1.0, draw_sentry);
    }
    canvas.rect(Rect::new(-half - 1.0, 2.6, 2.0 * half + 2.0, 0.9), INK);
    shape(canvas, &[(-half, 2.2), (half, 2.2), (half - 1.0, top - 0.4), (1.0 - half, top - 0.4)], IRON);
    canvas.rect(Rect::new(1.2 - half, 6.4, 2.0 * half - 2.4, 0.8), BRASS);
    for x in [-6.0, -2.0, 2.0, 6.0] {
        canvas.rect(Rect::around(vec2(x, 4.8), vec2(1.8, 1.0)), FLAME);
    }
    draw_wheels(canvas, &[-6.0, 6.0], 1.9, rolled);
}

fn draw_wheels(canvas: &mut Canvas, xs: &[f32], radius: f32, rolled: f32) {
    for &x in xs {
        let (hub, spoke) = (vec2(x, radius + 0.5), Vec2::from_angle(-rolled / radius) * 0.8 * radius);
        canvas.disc(hub, radius, INK);
        canvas.ring(hub, Vec2::splat(0.88 * radius), 0.45, ALARM);
        canvas.path(&[hub - spoke, hub + spoke], 0.35, BRASS);
    }
}

/// Timber legs that straddle the rails, under a load of rocks.
fn draw_standing_gantry(canvas: &mut Canvas) {
    let braces =
        [vec2(-7.0, 0.0), vec2(6.0, 12.0), vec2(-5.0, PLATFORM), vec2(5.0, PLATFORM), vec2(-6.0, 12.0), vec2(7.0, 0.0)];
    for beam in braces.windows(2) {
        canvas.line(beam[0], beam[1], 0.55, TIMBER.mix(INK, 0.3));
    }
    for (from, to) in [
        (vec2(-7.0, 0.0), vec2(-5.0, PLATFORM)),
        (vec2(7.0, 0.0), vec2(5.0, PLATFORM)),
        (vec2(-9.0, PLATFORM), vec2(9.0, PLATFORM)),
    ] {
        canvas.line(from, to, 1.5, INK);
        canvas.line(from, to, 1.0, TIMBER);
    }
    canvas.at(Vec2::Y * 17.0, 2.0, draw_keg);
    LOAD.iter().for_each(|&(at, radius)| boulder(canvas, at, radius, at.x, ROCK));
}

/// Once it is burnt, its rocks come down.
fn draw_gantry(canvas: &mut Canvas, gantry: &Gantry, mule: &Mule) {
    let fall_time = Mule::ROCKFALL as f32 * DT;
    let Some(seconds) = gantry.burnt.map(|age| age as f32 * DT) else { return draw_standing_gantry(canvas) };
    canvas.faded(ramp(seconds, 1.4, 1.0), |canvas| {
        canvas.at(Vec2::Y * 16.0, 1.0, |canvas| {
            scatter(canvas, 12, 26.0, 34.0, seconds, |canvas, _| {
                canvas.line(Vec2::NEG_X * 2.5, Vec2::X * 2.5, 0.8, TIMBER)
            })
        })
    });
    let fallen = ramp(seconds, 0.0, fall_time).powi(2);
    // The train that is under them, or that runs into them, throws them off again.
    let thrown = (mule.nose.x - gantry.foot.x + 5.0).max(0.0) as f32 / 30.0;
    let thrown = thrown.min(seconds - fall_time).max(0.0);
    for (number, &(at, radius)) in LOAD.iter().enumerate() {
        let mut rng = Rng::new(number as u64);
        let flight = vec2(rng.range(10.0, 45.0), rng.range(16.0, 30.0) - 26.0 * thrown) * thrown;
        let lying = at - Vec2::Y * (PLATFORM + 1.0);
        boulder(canvas, vec2(at.x, lerp(at.y, lying.y, fallen)) + flight, radius, at.x - 5.0 * thrown, ROCK);
    }
}

pub fn draw_emblem(canvas: &mut Canvas) {
    canvas.at(vec2(0.55, -1.1), 0.11, |canvas| draw_head(canvas, true));
}
