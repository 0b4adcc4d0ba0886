//! Each gift at work, within a metre of the origin.

use super::figure::{draw_head_alone, draw_head_with, draw_wing_alone};
use super::fire::{draw_tongue, EMBER, YELLOW};
use super::gift_parts::{draw_club, draw_rocket, draw_shield, draw_talons, draw_thundercloud, STEEL};
use super::things::{draw_keg, draw_sentry, draw_sheep};
use super::threats::{draw_loot, draw_shot};
use crate::math::{ramp, sin};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{FLAME, GOLD, INK, WHITE};
use crate::rules::dragon::{Gift, Loot};
use crate::screen::Rect;
use crate::track::country::Ammunition;
use glam::{vec2, Affine2, Vec2};
use std::f32::consts::PI;

const TURF: Colour = hex(0x62b45c);
/// The height of the ground in those that have any.
const GROUND: f32 = -0.62;

pub fn draw(canvas: &mut Canvas, gift: Gift, skin: usize, clock: f32) {
    // Each plays a short scene over and over.
    let time = (0.8 * clock).fract();
    match gift {
        Gift::SecondHead => {
            canvas.within(Affine2::from_scale_angle_translation(Vec2::splat(0.36), 0.45, vec2(-0.5, 0.1)), |canvas| {
                draw_head_alone(canvas, skin, 0.8)
            });
            canvas.at(vec2(-0.45, -0.5), 0.36, |canvas| draw_head_alone(canvas, skin, 0.2));
            canvas.within(Affine2::from_angle_translation(-1.15, vec2(0.05, 0.25)), |canvas| {
                draw_flame(canvas, vec2(0.13, 0.3 + 0.4 * time), clock)
            });
            let bird = [vec2(0.42, 0.66), vec2(0.55, 0.62), vec2(0.62, 0.5), vec2(0.69, 0.62), vec2(0.82, 0.6)];
            canvas.path(&bird, 0.08, WHITE);
        }
        Gift::Maw => {
            canvas.at(vec2(0.6 - 0.3 * time, -0.5), 0.24, |canvas| draw_sheep(canvas, 0.0, 1.0));
            canvas.at(vec2(-0.6, 0.15), 0.42, |canvas| draw_head_with(canvas, skin, 1.0, gift, clock));
            canvas.at(vec2(0.48, 0.5), 0.22 + 0.04 * sin(6.0 * clock), |canvas| draw_loot(canvas, Loot::Heart, 1.0));
        }
        Gift::Claws => {
            draw_house(canvas, vec2(0.0, -0.9), 0.0);
            canvas.at(vec2(0.0, 0.22 - 0.4 * ramp(time, 0.5, 1.0).powi(2)), 0.3, draw_keg);
            canvas.at(Vec2::Y * 0.75, 0.5, draw_talons);
        }
        Gift::Wildfire => {
            canvas.polygon(&[vec2(-0.95, 0.1), vec2(0.75, -0.62), vec2(0.0, -0.98), vec2(-0.75, -0.62)], TURF);
            draw_house(canvas, vec2(0.62, -0.55), 0.0);
            for along in [0.0, 0.33, 0.66].map(|along: f32| along + 0.33 * time) {
                canvas.at(vec2(-0.85, 0.02).lerp(vec2(0.4, -0.5), along), 1.0, |canvas| {
                    draw_flame(canvas, vec2(0.17, 0.35 + 0.45 * along), clock + along)
                });
            }
        }
        Gift::Club => {
            let wave = [-0.75, -0.5, -0.3, -0.1, 0.1, 0.3, 0.5, 0.75]
                .map(|x: f32| vec2(x, GROUND + 0.14 * sin(16.0 * x - 12.0 * clock)));
            canvas.path(&wave, 0.13, TURF);
            draw_house(canvas, vec2(0.5, -0.4 + 0.4 * time), -0.8 * time);
            canvas.line(vec2(-0.6, 0.7), vec2(-0.3, 0.0), 0.14, hex(0xf83040));
            canvas.at(vec2(-0.3, -0.15), 0.3, draw_club);
        }
        Gift::IronBelly => {
            canvas.line(vec2(-0.72, GROUND), vec2(0.72, GROUND), 0.14, TURF);
            let bounce = |x: f32| vec2(x, GROUND + 0.1 + 0.85 * sin(0.5 * PI * x.abs() / 0.8));
            canvas.path(&[-0.8, -0.55, -0.3, 0.0, 0.2, 0.35].map(bounce), 0.06, GOLD);
            canvas.within(Affine2::from_angle_translation(0.5, vec2(0.35, 0.25 + 0.05 * sin(8.0 * clock))), |canvas| {
                canvas.at(vec2(-0.15, 0.2), 0.26, |canvas| draw_head_alone(canvas, skin, 0.0));
                canvas.path(&[vec2(-0.5, -0.08), vec2(0.35, -0.08), vec2(0.52, 0.08)], 0.14, STEEL);
            });
        }
        Gift::Horns => {
            for brick in 0..6 {
                let (row, flown) = (brick as f32 - 2.5, 0.3 * time * ramp((brick as f32 - 3.0).abs(), 2.5, 0.0));
                canvas.within(
                    Affine2::from_angle_translation(3.0 * flown * row, vec2(0.42 + flown, 0.27 * row * (1.0 + flown))),
                    |canvas| {
                        canvas.rect(Rect::around(Vec2::ZERO, vec2(0.42, 0.27)), INK);
                        canvas.rect(Rect::around(Vec2::ZERO, vec2(0.36, 0.21)), hex(0xc4bcd8));
                    },
                );
            }
            canvas.at(vec2(-0.68, -0.2), 0.33, |canvas| draw_head_with(canvas, skin, 0.0, gift, clock));
        }
        Gift::Storm => {
            canvas.at(vec2(0.0, -0.95), 0.17, draw_sentry);
            canvas.at(Vec2::Y * 0.45, 0.52, |canvas| draw_thundercloud(canvas, 1.0, clock));
        }
        Gift::Mirror => {
            canvas.at(vec2(-0.36, 0.0), 0.58, |canvas| draw_shield(canvas, clock));
            canvas.path(&[vec2(0.8, -0.45), vec2(0.14, 0.0), vec2(0.45, 0.25)], 0.05, GOLD);
            let turned = Affine2::from_scale_angle_translation(
                Vec2::splat(0.13),
                0.65,
                vec2(0.62, 0.38) + vec2(0.14, 0.11) * time,
            );
            canvas.within(turned, |canvas| draw_shot(canvas, Ammunition::Arrow));
        }
        Gift::Jets => {
            canvas.within(Affine2::from_scale_angle_translation(Vec2::splat(0.42), 0.35, vec2(0.35, 0.12)), |canvas| {
                draw_rocket(canvas, 0.45, clock)
            });
        }
        Gift::Gale => {
            draw_house(canvas, vec2(0.3 + 0.2 * time, -0.8), -0.3 - 0.7 * time);
            canvas.at(vec2(-0.1, 0.08), 0.1, |canvas| draw_wing_alone(canvas, [hex(0xa8e0f8), WHITE]));
            for x in [-0.55, -0.3, -0.05] {
                canvas.path(
                    &[vec2(x, -0.05), vec2(x + 0.05, -0.35), vec2(x + 0.3, -0.55)].map(|at| at - Vec2::Y * 0.15 * time),
                    0.07,
                    WHITE,
                );
            }
        }
        Gift::FireWings => {
            [-0.3, 0.0, 0.3].into_iter().for_each(|x| {
                canvas.at(vec2(x, -0.9), 1.0, |canvas| draw_flame(canvas, vec2(0.2, 0.65 - x.abs()), clock + x))
            });
            canvas.at(vec2(0.0, -0.1 + 0.15 * time), 0.1, |canvas| draw_wing_alone(canvas, [FLAME, YELLOW]));
            canvas.line(vec2(0.55, -0.3), vec2(0.55, 0.2), 0.11, GOLD);
            canvas.polygon(&[vec2(0.33, 0.15), vec2(0.77, 0.15), vec2(0.55, 0.5)], GOLD);
        }
    }
}

fn draw_flame(canvas: &mut Canvas, size: Vec2, clock: f32) {
    for (share, colour) in [(1.0, EMBER), (0.75, FLAME), (0.45, YELLOW)] {
        draw_tongue(canvas, Vec2::ZERO, size * share, clock, colour);
    }
}

fn draw_house(canvas: &mut Canvas, foot: Vec2, tilt: f32) {
    canvas.within(Affine2::from_angle_translation(tilt, foot), |canvas| {
        canvas.rect(Rect::new(-0.17, 0.0, 0.34, 0.26), hex(0xfbe9cc));
        canvas.polygon(&[vec2(-0.25, 0.25), vec2(0.25, 0.25), vec2(0.0, 0.48)], hex(0xc8553d));
    });
}
