//! The Iron Mule and the Thunderer.

use super::Showing;
use crate::math::{ramp, sin};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::fire::Blaze;
use crate::render::dragon::things::draw_keg;
use crate::render::palette::{ALARM, CYAN, GOLD, INK, WHITE};
use crate::rules::dragon::BOSS_HITS;
use crate::screen::Rect;
use glam::{vec2, Affine2, Vec2};

const IRON: Colour = hex(0x485878);
const PLATE: Colour = hex(0x7890b0);
const BRASS: Colour = hex(0xe0a848);
const CANVAS: Colour = hex(0xf0e4d0);
/// Metres from the last wagon to the engine.
const ENGINE: f32 = 47.0;

pub fn draw_rails(canvas: &mut Canvas, Showing { boss, ground, camera, .. }: Showing) {
    let xs =
        camera.posts(4.0, 4.0).map(|post| post as f64 * 4.0).filter(|&x| (0.02..1.0).contains(&boss.piece.share(x)));
    let rail: Vec<Vec2> = xs.map(|x| camera.at(x, ground.at(x).floor + 0.6)).collect();
    if rail.len() > 1 {
        canvas.path(&rail, 0.5, INK);
    }
}

pub fn draw_train(canvas: &mut Canvas, showing: Showing) {
    let Showing { boss, ground, camera, clock, .. } = showing;
    let rolled = boss.body.position.x as f32 % 628.0;
    let on_rails = |along: f32| {
        let (back, front) = (showing.spine(along - 5.0), showing.spine(along + 5.0));
        let way = (front - back).normalize();
        Affine2::from_cols(way, way.perp(), back.lerp(front, 0.5) + Vec2::Y * 0.6)
    };
    for number in 0..BOSS_HITS {
        let Some((at, seconds)) = showing.wound(number) else {
            let is_last = number == boss.hits();
            canvas.within(on_rails(boss.design.weak_points[number].0), |canvas| {
                draw_wagon(canvas, rolled, is_last.then(|| showing.aim()))
            });
            continue;
        };
        let x = at.x + f64::from(16.0 * seconds / (1.0 + seconds));
        draw_wreck(canvas, camera.at(x, ground.at(x).floor), seconds, clock, |canvas| draw_wagon(canvas, 0.0, None));
    }
    match showing.beaten() {
        Some(seconds) => {
            draw_wreck(canvas, showing.spine(ENGINE), 0.6 * seconds, clock, |canvas| draw_engine(canvas, rolled, None))
        }
        None => canvas.within(on_rails(ENGINE), |canvas| draw_engine(canvas, rolled, Some(clock))),
    }
}

/// Something that was thrown off the rails so many `seconds` ago, and turns over once.
fn draw_wreck(canvas: &mut Canvas, foot: Vec2, seconds: f32, clock: f32, draw: impl FnOnce(&mut Canvas)) {
    let flown = ramp(seconds, 0.0, 1.1);
    let middle = foot + Vec2::Y * (3.0 + 48.0 * flown * (1.0 - flown));
    let tumble = Affine2::from_angle_translation(-2.9 * flown, middle) * Affine2::from_translation(Vec2::NEG_Y * 4.0);
    canvas.within(tumble, |canvas| canvas.tinted(hex(0x987078), draw));
    canvas.at(middle, 1.0, |canvas| {
        Blaze { size: vec2(10.0, 8.0), seconds, seed: 2, smokes: true }.draw(canvas, clock, true)
    });
}

fn draw_wheels(canvas: &mut Canvas, xs: &[f32], radius: f32, rolled: f32) {
    for &x in xs {
        let (hub, spoke) = (vec2(x, radius), Vec2::from_angle(-rolled / radius) * 0.8 * radius);
        canvas.disc(hub, radius, INK);
        canvas.ring(hub, Vec2::splat(0.85 * radius), 0.25, ALARM);
        canvas.path(&[hub - spoke, hub + spoke], 0.3, BRASS);
    }
}

fn draw_wagon(canvas: &mut Canvas, rolled: f32, aim: Option<Vec2>) {
    let turret = vec2(4.0, 7.6);
    let way = aim.unwrap_or(vec2(-0.95, 0.3));
    canvas.line(turret, turret + way * 4.2, 1.4, INK);
    canvas.disc(turret, 2.2, INK);
    canvas.disc(turret, 1.85, PLATE);
    canvas.rect(Rect::new(-7.5, 2.0, 15.0, 0.6), INK);
    for (more, colour) in [(0.35, INK), (0.0, IRON)] {
        let (foot, top) = (6.5 + more, 5.6 + more);
        canvas.polygon(
            &[vec2(-foot, 1.8 - more), vec2(foot, 1.8 - more), vec2(top, 7.4 + more), vec2(-top, 7.4 + more)],
            colour,
        );
    }
    canvas.rect(Rect::new(-5.7, 6.2, 11.4, 0.7), CYAN);
    canvas.disc(Vec2::Y * 4.5, 2.3, INK);
    canvas.at(Vec2::Y * 4.4, 1.5, draw_keg);
    draw_wheels(canvas, &[-4.6, -2.0, 2.0, 4.6], 1.2, rolled);
}

/// It steams by the `clock`, if it has one.
fn draw_engine(canvas: &mut Canvas, rolled: f32, clock: Option<f32>) {
    for puff in (0..7).filter_map(|puff| Some((clock? * 1.3 + puff as f32 / 7.0).fract())) {
        canvas.disc(
            vec2(7.0 - 30.0 * puff, 13.0 + 9.0 * puff.sqrt()),
            1.4 + 3.0 * puff,
            WHITE.faded(0.6 * (1.0 - puff)),
        );
    }
    canvas.polygon(&[vec2(6.3, 7.0), vec2(7.9, 7.0), vec2(9.0, 12.4), vec2(5.2, 12.4)], INK);
    canvas.disc(vec2(1.5, 8.4), 1.5, BRASS);
    canvas.line(vec2(-2.0, 5.6), vec2(7.8, 5.6), 6.2, INK);
    canvas.line(vec2(-2.0, 5.6), vec2(7.8, 5.6), 5.5, IRON);
    for x in [-0.5, 3.5, 7.0] {
        canvas.rect(Rect::new(x, 2.9, 0.5, 5.4), BRASS);
    }
    canvas.rect(Rect::new(-9.3, 1.8, 6.8, 9.2), INK);
    canvas.rect(Rect::new(-8.9, 2.2, 6.0, 8.0), PLATE);
    canvas.rect(Rect::new(-7.6, 6.6, 3.4, 2.6), GOLD);
    canvas.polygon(&[vec2(9.0, 0.4), vec2(14.0, 0.4), vec2(9.0, 4.2)], ALARM);
    draw_wheels(canvas, &[-6.0, -1.0, 4.0], 2.2, rolled);
}

pub fn draw_airship(canvas: &mut Canvas, showing: Showing) {
    let Showing { boss, clock, .. } = showing;
    let beaten = showing.beaten().unwrap_or(0.0);
    let pitch = 0.03 * boss.hits() as f32 + 0.015 * sin(clock * 1.3) - 0.14 * beaten.min(2.0);
    let shrivel = vec2(1.0, 1.0 - 0.5 * ramp(beaten, 0.3, 2.5));
    canvas.within(Affine2::from_scale_angle_translation(shrivel, pitch, showing.spine(0.0)), |canvas| {
        canvas.tinted(WHITE.mix(hex(0x785060), ramp(beaten, 0.0, 1.5)), |canvas| draw_hull(canvas, showing.aim()));
        for (number, &at) in boss.design.weak_points.iter().enumerate() {
            canvas.at(at.into(), 1.0, |canvas| match showing.wound(number) {
                Some((_, seconds)) => Blaze { size: Vec2::splat(6.0), seconds, seed: number as u64, smokes: true }
                    .draw(canvas, clock, true),
                None => draw_nacelle(canvas, clock + number as f32),
            });
        }
        for part in (0..4).filter(|&part| beaten > 0.3 * part as f32) {
            let blaze = Blaze {
                size: vec2(10.0, [9.0, 17.0, 8.0, 13.0][part as usize]),
                seconds: beaten - 0.3 * part as f32,
                seed: part,
                smokes: true,
            };
            canvas.at(vec2(12.0 + 13.0 * part as f32, 8.0), 1.0, |canvas| blaze.draw(canvas, clock, true));
        }
    });
}

fn draw_hull(canvas: &mut Canvas, aim: Vec2) {
    let middle = vec2(31.0, 4.5);
    canvas.path(
        &[vec2(17.0, -7.0), vec2(21.0, 0.0), vec2(27.0, -7.0), vec2(34.0, 0.0), vec2(40.0, -7.0), vec2(45.0, 0.0)],
        0.3,
        INK,
    );
    for (more, colour) in [(0.5, INK), (0.0, hex(0x2c78b0))] {
        canvas.polygon(
            &[
                vec2(18.0, 4.5),
                vec2(8.0, 15.0 + more),
                vec2(1.5 - more, 15.0 + more),
                vec2(5.0 - more, 4.5),
                vec2(1.5 - more, -4.0 - more),
                vec2(8.0, -4.0 - more),
            ],
            colour,
        );
    }
    canvas.ellipse(middle, vec2(28.5, 8.9), INK);
    for (height, colour) in [(8.4, CANVAS.mix(IRON, 0.35)), (6.4, CANVAS), (3.4, CYAN.mix(IRON, 0.3)), (2.2, CANVAS)] {
        canvas.ellipse(middle + Vec2::Y * (8.4 - height) * 0.1, vec2(28.0, height), colour);
    }
    canvas.disc(middle + Vec2::X * 6.0, 3.4, INK);
    canvas.polygon(
        &[vec2(36.6, 4.4), vec2(38.0, 7.2), vec2(35.2, 4.2), vec2(36.6, 4.0), vec2(36.0, 1.8), vec2(38.8, 5.0)],
        GOLD,
    );
    canvas.line(vec2(4.0, 5.0), vec2(4.0, 5.0) + aim * 4.5, 1.4, INK);
    canvas.path(&[vec2(5.0, -6.0), vec2(14.0, -7.0), vec2(20.0, -7.5)], 0.7, INK);
    canvas.polygon(&[vec2(16.0, -5.6), vec2(46.0, -5.6), vec2(41.0, -11.0), vec2(19.0, -11.0)], hex(0x583444));
    canvas.rect(Rect::new(16.0, -6.2, 30.0, 0.7), BRASS);
    for port in 0..6 {
        canvas.disc(vec2(22.0 + 3.4 * port as f32, -8.3), 0.75, GOLD);
    }
}

fn draw_nacelle(canvas: &mut Canvas, clock: f32) {
    canvas.ellipse(Vec2::NEG_X * 3.2, vec2(0.35, 0.6 + 3.2 * sin(clock * 28.0).abs()), WHITE);
    canvas.ellipse(Vec2::ZERO, vec2(3.2, 2.1), INK);
    canvas.ellipse(Vec2::ZERO, vec2(2.8, 1.7), BRASS);
    canvas.disc(Vec2::ZERO, 1.1, ALARM);
}
