//! The Thunderer and its crew. Each burst boiler drops a part of it. Beaten, the rest goes down by the bow into the lava.

use super::{eye, oval, shape, Showing, BORDER};
use crate::math::sin;
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::fire::Blaze;
use crate::render::dragon::storm::SPARK;
use crate::render::dragon::things::draw_sentry;
use crate::render::palette::{ALARM, BRAKING, CYAN, FLAME, GOLD, INK, WHITE};
use crate::rules::dragon::Thunderer;
use crate::screen::Rect;
use crate::track::country::Surface;
use glam::{vec2, Affine2, Vec2};

const CANVAS: Colour = hex(0xf0e4d0);
const ARMOUR: Colour = hex(0x68789c);
const NAVY: Colour = hex(0x2c78b0);
const BRASS: Colour = hex(0xe0a848);
const DECK: Colour = hex(0x7c4448);
const RADIUS: f32 = Thunderer::RADIUS;
const PART: f32 = Thunderer::PART;
/// Its parts that have a boiler. The bow comes after them.
const PARTS: usize = 3;

pub fn draw(canvas: &mut Canvas, ship: &Thunderer, showing: Showing) {
    let Showing { bout, camera, clock, .. } = showing;
    let origin = showing.place(ship.origin, Vec2::X * ship.speed);
    let blaze = |canvas: &mut Canvas, at: Vec2, size: f32, seconds: f32| {
        let blaze = Blaze { size: Vec2::splat(size), seconds, seed: at.x.to_bits().into(), smokes: true };
        canvas.at(at, 1.0, |canvas| blaze.draw(canvas, clock, true));
    };
    if let Some((at, _)) = bout.wound.filter(|_| bout.since_wound() < 3.0) {
        let seconds = bout.since_wound();
        let fallen = vec2(camera.local(at).x + 8.0 * seconds, origin.y - 14.0 * seconds * seconds);
        canvas.within(Affine2::from_angle_translation(0.5 * seconds, fallen), |canvas| {
            canvas.at(Vec2::NEG_X * PART / 2.0, 1.0, |canvas| {
                canvas.tinted(hex(0x886070), |canvas| draw_part(canvas, false, showing))
            });
            [-12.0, 2.0, 14.0].into_iter().for_each(|x| blaze(canvas, vec2(x, 6.0), 16.0, seconds));
        });
    }
    let wreck = showing.beaten().unwrap_or(0.0);
    let pitch = 0.012 * sin(1.3 * clock) + 0.05 * showing.flinch() - 0.2 * wreck.min(3.0);
    let stern = origin + vec2(PART * ship.lost as f32, -2.5 * wreck * wreck);
    canvas.within(Affine2::from_angle_translation(pitch, stern), |canvas| {
        let left = PARTS - ship.lost;
        canvas.at(Vec2::X * PART * left as f32, 1.0, |canvas| draw_bow(canvas, bout.is_raging()));
        for part in (0..left).rev() {
            canvas.at(Vec2::X * PART * part as f32, 1.0, |canvas| draw_part(canvas, true, showing));
        }
        if ship.lost == 0 {
            draw_tail(canvas, clock);
        } else {
            [-7.0, 3.0].into_iter().for_each(|y| blaze(canvas, vec2(1.0 + 0.1 * y, y), 10.0, clock));
        }
        for x in [10.0, 22.0, 34.0].into_iter().filter(|&x| wreck > x / 30.0) {
            blaze(canvas, vec2(x, 7.0), 18.0, wreck);
        }
    });
}

/// Up over the nearest lava, and from the top down into the next boiler.
pub fn teach(canvas: &mut Canvas, ship: &Thunderer, showing: Showing) {
    let Showing { raid, camera, ground, dragon, .. } = showing;
    let boiler = showing.place(ship.stern(), Vec2::X * ship.speed) + Thunderer::BOILER + Vec2::Y * 9.0;
    let (x, top) = (raid.dragon.position.x, boiler.y + 44.0);
    if ship.is_overflown {
        return showing.teach(canvas, &[dragon + vec2(8.0, 0.0), vec2(boiler.x - 26.0, dragon.y), boiler]);
    }
    let mut posts =
        camera.posts(30.0, 0.0).map(|post| post as f64 * 30.0).filter(|&post| post > x - 20.0 && post < ship.stern().x);
    while let Some(post) = posts.find(|&post| ground.before(post).surface == Surface::Lava) {
        let foot = camera.at(post, ground.before(post).floor + 4.0);
        showing.teach(canvas, &[foot, vec2(foot.x, top)]);
    }
}

/// From its stern end, on the hull's middle line. Canvas above, armour below, and a gun deck under that.
fn draw_part(canvas: &mut Canvas, is_whole: bool, Showing { bout, clock, .. }: Showing) {
    if is_whole {
        let boiler = Thunderer::BOILER + Vec2::Y * 2.0;
        oval(canvas, boiler, vec2(10.0, 7.0), BRASS);
        canvas.ellipse(boiler + Vec2::Y * 3.0, vec2(6.5, 3.0), FLAME.mix(GOLD, 0.5 + 0.5 * sin(8.0 * clock)));
        for x in [-3.5, 0.0, 3.5] {
            canvas.path(&[boiler + vec2(x, 0.5), boiler + vec2(x, 5.8)], 0.5, INK);
        }
        for x in [8.0, 20.0, 32.0] {
            canvas.at(vec2(x, -RADIUS - 5.4), 1.1, draw_sentry);
        }
    }
    canvas.path(
        &[4.0, 10.0, 16.0, 22.0, 28.0, 34.0, 40.0].map(|x| vec2(x, -RADIUS - if x % 12.0 == 4.0 { 4.5 } else { -1.0 })),
        0.3,
        BRASS,
    );
    shape(canvas, &[(2.0, -RADIUS - 4.2), (42.0, -RADIUS - 4.2), (38.0, -RADIUS - 7.4), (6.0, -RADIUS - 7.4)], DECK);
    for x in [11.0, 22.0, 33.0] {
        canvas.disc(vec2(x, -RADIUS - 5.8), 0.8, GOLD);
    }
    canvas.rect(Rect::new(-BORDER, -RADIUS - BORDER, PART + BORDER, 2.0 * (RADIUS + BORDER)), INK);
    let bands = [
        (-RADIUS, ARMOUR.mix(INK, 0.4)),
        (-3.0, ARMOUR),
        (-3.0, CANVAS.mix(ARMOUR, 0.4)),
        (7.0, CANVAS),
        (RADIUS, CANVAS.mix(ARMOUR, 0.2)),
    ];
    canvas.band(bands.map(|(y, colour)| [0.0, PART - BORDER].map(|x| (vec2(x, y), colour))));
    canvas.rect(Rect::new(0.0, -4.0, PART, 1.6), NAVY);
    for x in [11.0, 22.0, 33.0] {
        canvas.path(&[vec2(x, -RADIUS), vec2(x, RADIUS)], 0.25, INK.faded(0.45));
        canvas.disc(vec2(x - 5.5, -7.5), 0.6, CANVAS.faded(0.6));
    }
    let bolt = if bout.is_raging() { SPARK.mix(CYAN, 0.5 + 0.5 * sin(20.0 * clock)) } else { GOLD };
    shape(canvas, &[(17.0, 9.5), (12.5, 2.5), (17.5, 3.0)], bolt);
    shape(canvas, &[(15.0, 4.6), (20.0, 5.0), (15.0, -2.0)], bolt);
}

fn draw_tail(canvas: &mut Canvas, clock: f32) {
    for side in [-1.0, 1.0] {
        shape(canvas, &[(12.0, 11.0 * side), (2.0, 21.0 * side), (-7.0, 21.0 * side), (-2.0, 6.0 * side)], NAVY);
    }
    shape(canvas, &[(0.0, RADIUS), (-4.0, 7.0), (-6.0, 0.0), (-4.0, -7.0), (0.0, -RADIUS)], ARMOUR);
    canvas.ellipse(Vec2::NEG_X * 7.5, vec2(0.7, 2.0 + 9.0 * sin(26.0 * clock).abs()), WHITE.faded(0.8));
}

/// A shark's face is painted on it.
fn draw_bow(canvas: &mut Canvas, is_raging: bool) {
    let outline = [(0.0, -RADIUS), (0.0, RADIUS), (20.0, 11.0), (34.0, 7.0), (44.0, 0.0), (34.0, -7.0), (20.0, -11.0)];
    shape(canvas, &outline, CANVAS);
    shape(canvas, &[(12.0, -1.5), (38.0, -1.5), (32.0, -6.5), (20.0, -9.0)], ALARM.mix(INK, 0.3));
    for x in [16.0, 20.5, 25.0, 29.5, 34.0] {
        canvas.polygon(&[vec2(x - 2.0, -1.5), vec2(x + 2.0, -1.5), vec2(x, -5.2)], WHITE);
    }
    eye(canvas, vec2(23.0, 4.2), 3.2, if is_raging { BRAKING } else { GOLD }, Vec2::X, 1.0);
}

pub fn draw_emblem(canvas: &mut Canvas) {
    canvas.at(vec2(-0.75, 0.0), 0.04, |canvas| {
        draw_tail(canvas, 0.1);
        draw_bow(canvas, false);
    });
}
