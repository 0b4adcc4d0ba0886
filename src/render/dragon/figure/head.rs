//! A dragon's head, with the top of its neck at the origin and its snout toward +x.

use super::{HORN, OUTLINE};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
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
}

impl Head {
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.within(Affine2::from_angle_translation(-0.85 * self.jaw, vec2(0.1, -0.22)), |canvas| {
            for x in [0.85, 1.3] {
                canvas.polygon(&[vec2(x, 0.05), vec2(x + 0.22, 0.05), vec2(x + 0.14, 0.34)], HORN);
            }
            canvas.outlined(&JAW, self.scales.mix(OUTLINE, 0.25), BORDER, OUTLINE);
        });
        canvas.outlined(&[vec2(-0.2, 0.15), vec2(0.0, 0.42), vec2(-1.1, 0.62)], HORN, BORDER, OUTLINE);
        canvas.outlined(&[vec2(0.05, 0.4), vec2(0.45, 0.52), vec2(-0.85, 1.35)], HORN, BORDER, OUTLINE);
        canvas.outlined(&SKULL, self.scales, BORDER, OUTLINE);
        for x in [1.05, 1.5] {
            canvas.polygon(&[vec2(x, -0.16), vec2(x + 0.22, -0.16), vec2(x + 0.1, -0.48)], HORN);
        }
        canvas.disc(vec2(1.62, 0.08), 0.06, OUTLINE);
        self.draw_eye(canvas, vec2(0.55, 0.24));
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
