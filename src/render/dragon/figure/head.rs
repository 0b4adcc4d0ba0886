//! A dragon's head, with the top of its neck at the origin and its snout toward +x.

use super::{growths, HORN, OUTLINE};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::things::draw_sheep;
use crate::rules::dragon::{Gift, Gifts};
use glam::{vec2, Affine2, Vec2};

/// Metres to each of the units that it is drawn in.
pub const SIZE: f32 = 1.55;
/// Where fire leaves it.
pub const THROAT: Vec2 = vec2(0.75, -0.35);

const SKULL: [Vec2; 6] =
    [vec2(-0.35, -0.3), vec2(-0.3, 0.42), vec2(0.5, 0.62), vec2(0.95, 0.36), vec2(1.85, 0.22), vec2(1.9, -0.16)];
const JAW: [Vec2; 4] = [vec2(-0.2, 0.1), vec2(1.6, 0.05), vec2(1.5, -0.17), vec2(0.0, -0.32)];
const BORDER: f32 = 0.09;

#[derive(Clone, Copy)]
pub struct Head {
    pub scales: Colour,
    /// From shut (0) to wide open (1).
    pub jaw: f32,
    pub is_alive: bool,
    pub gifts: Gifts,
    pub is_ramming: bool,
}

impl Head {
    pub fn draw(&self, canvas: &mut Canvas, clock: f32) {
        let has_maw = self.gifts.has(Gift::Maw);
        let gape = 0.85 * if has_maw { self.jaw.max(0.6) } else { self.jaw };
        canvas.within(Affine2::from_angle_translation(-gape, vec2(0.1, -0.22)), |canvas| {
            if has_maw {
                self.draw_pouch(canvas);
            }
            if self.gifts.has(Gift::Wildfire) {
                growths::draw_drool(canvas, clock);
            }
            for x in [0.85, 1.3] {
                canvas.polygon(&[vec2(x, 0.05), vec2(x + 0.22, 0.05), vec2(x + 0.14, 0.34)], HORN);
            }
            canvas.outlined(&JAW, self.scales.mix(OUTLINE, 0.25), BORDER, OUTLINE);
        });
        canvas.outlined(&[vec2(-0.2, 0.15), vec2(0.0, 0.42), vec2(-1.1, 0.62)], HORN, BORDER, OUTLINE);
        canvas.outlined(&[vec2(0.05, 0.4), vec2(0.45, 0.52), vec2(-0.85, 1.35)], HORN, BORDER, OUTLINE);
        if self.gifts.has(Gift::Horns) {
            growths::draw_horn(canvas, self.is_ramming);
        }
        canvas.outlined(&SKULL, self.scales, BORDER, OUTLINE);
        for x in [1.05, 1.5] {
            canvas.polygon(&[vec2(x, -0.16), vec2(x + 0.22, -0.16), vec2(x + 0.1, -0.48)], HORN);
        }
        canvas.disc(vec2(1.62, 0.08), 0.06, OUTLINE);
        self.draw_eye(canvas, vec2(0.55, 0.24));
    }

    /// A jaw like a pelican's, with a sheep looking out of it.
    fn draw_pouch(&self, canvas: &mut Canvas) {
        canvas.at(vec2(1.55, -0.45), 0.72, |canvas| draw_sheep(canvas, 0.0, 2.0));
        let pouch = [(-0.3, 0.05), (2.3, 0.1), (2.1, -0.55), (1.4, -1.05), (0.5, -1.1), (-0.2, -0.6)].map(Vec2::from);
        canvas.outlined(&pouch, hex(0xffb8a0), BORDER, OUTLINE);
        canvas.polygon(&[vec2(1.95, 0.1), vec2(2.3, 0.1), vec2(2.25, 0.6)], HORN);
    }

    fn draw_eye(&self, canvas: &mut Canvas, eye: Vec2) {
        if self.is_alive {
            canvas.disc(eye, 0.2, hex(0xfff06a));
            canvas.ellipse(eye + Vec2::X * 0.04, vec2(0.06, 0.15), OUTLINE);
            canvas.line(eye + vec2(-0.26, 0.25), eye + vec2(0.3, 0.07), 0.11, OUTLINE);
        } else {
            for arm in [vec2(0.15, 0.15), vec2(0.15, -0.15)] {
                canvas.line(eye - arm, eye + arm, 0.09, OUTLINE);
            }
        }
    }
}
