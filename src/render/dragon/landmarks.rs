//! Signs of life in the distance: hamlets, mills and towers on the hills, and sails at sea.

use super::camera::Camera;
use super::look::Look;
use crate::math::{sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::WHITE;
use crate::screen::Rect;
use glam::{vec2, Vec2};

/// Metres from one to the next, on average.
const SPACING: f64 = 210.0;
const LAMP: Colour = hex(0xffe0a0);

/// In silhouette, on hills whose `top` is given for each distance.
pub fn draw_on_hills(
    canvas: &mut Canvas,
    camera: &Camera,
    top: &dyn Fn(f64) -> Vec2,
    colour: Colour,
    look: &Look,
    clock: f32,
) {
    let lamp = colour.mix(LAMP, 0.55 + 0.45 * look.night);
    for post in camera.posts(SPACING, 90.0) {
        let mut rng = Rng::stream(3, post as u64);
        let x = post as f64 * SPACING + f64::from(rng.spread(60.0));
        let mut building = |along: f64, size: Vec2, roof: f32| {
            let foot = top(x + along) - Vec2::Y * 3.0;
            canvas.at(foot, 1.0, |canvas| draw_building(canvas, size + Vec2::Y * 3.0, roof, colour, lamp));
            foot + Vec2::Y * (size.y + 3.0)
        };
        match post.rem_euclid(3) {
            0 => {
                for (along, height, roof) in [(-13.0, 4.0, 3.0), (-5.0, 5.0, 3.5), (11.0, 4.0, 3.0)] {
                    building(along, vec2(7.0, height), roof);
                }
                building(3.0, vec2(4.4, 12.0), 8.0);
            }
            1 => {
                building(0.0, vec2(18.0, 8.0), 0.0);
                for (along, height) in [(-9.0, 13.0), (1.0, 19.0), (9.0, 12.0)] {
                    building(along, vec2(4.6, height), 5.5);
                }
            }
            _ => {
                let hub = building(0.0, vec2(4.4, 10.0), 2.5);
                let sail = Vec2::from_angle(0.7 * clock) * 8.0;
                for sail in [sail, sail.perp()] {
                    canvas.path(&[hub - sail, hub + sail], 1.3, colour);
                }
            }
        }
    }
}

fn draw_building(canvas: &mut Canvas, size: Vec2, roof: f32, colour: Colour, lamp: Colour) {
    let half = size.x / 2.0;
    canvas.rect(Rect::new(-half, 0.0, size.x, size.y), colour);
    canvas.polygon(&[vec2(-half - 0.7, size.y), vec2(half + 0.7, size.y), vec2(0.0, size.y + roof)], colour);
    canvas.rect(Rect::new(-0.6, size.y - 2.8, 1.2, 1.7), lamp);
}

pub fn draw_sails(canvas: &mut Canvas, camera: &Camera, look: &Look, clock: f32) {
    for post in camera.posts(SPACING, 90.0) {
        let mut rng = Rng::stream(4, post as u64);
        let near = rng.range(0.0, 1.0);
        let at = camera.at(post as f64 * SPACING, -9.0 - 26.0 * near)
            + vec2(rng.spread(70.0), 0.5 * sin(clock + 9.0 * near));
        canvas.at(at, 0.7 + 0.7 * near, |canvas| {
            canvas.polygon(&[vec2(-6.0, 2.0), vec2(-4.0, 0.0), vec2(4.0, 0.0), vec2(7.0, 2.0)], look.hazed(0.1));
            canvas.polygon(&[vec2(-5.0, 2.8), vec2(0.0, 2.8), vec2(0.0, 15.0)], WHITE.faded(0.9));
            canvas.polygon(&[vec2(0.8, 2.8), vec2(6.0, 2.8), vec2(0.8, 12.0)], look.sky[3].faded(0.9));
        });
    }
}
