//! One of the dragon's wings, jointed at the wrist, with the shoulder at the origin and the head toward +x.

use super::{HORN, OUTLINE};
use crate::math::sin;
use crate::render::canvas::Canvas;
use crate::render::colour::Colour;
use glam::{vec2, Vec2};

/// The wing spread flat, in metres: toward the head, and out from the body.
const ELBOW: Vec2 = vec2(-0.3, 1.6);
const WRIST: Vec2 = vec2(1.3, 3.2);
/// The tips of the fingers, and then where the skin meets the body.
const TIPS: [Vec2; 5] = [vec2(0.2, 7.8), vec2(-2.5, 6.8), vec2(-4.0, 4.7), vec2(-4.1, 2.3), vec2(-2.7, -0.1)];
/// How far the skin between two fingers sags toward the wrist.
const SCALLOP: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct Wing {
    /// Degrees above the horizontal.
    pub arm: f32,
    pub hand: f32,
    /// At the wrist, and at the hem.
    pub skin: Colour,
    pub sheen: Colour,
    pub bone: Colour,
    pub edge: Colour,
}

impl Wing {
    /// Where a point of the flat wing is seen from the side.
    fn place(&self, at: Vec2) -> Vec2 {
        let (arm, hand) = (sin(self.arm.to_radians()), sin(self.hand.to_radians()));
        vec2(at.x, at.y.min(WRIST.y) * arm + (at.y - WRIST.y).max(0.0) * hand)
    }

    pub fn tips(&self) -> [Vec2; 4] {
        [0, 1, 2, 3].map(|finger| self.place(TIPS[finger]))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (elbow, wrist) = (self.place(ELBOW), self.place(WRIST));
        let hem_width = if self.edge == OUTLINE { 0.12 } else { 0.3 };
        canvas.polygon(&[wrist, self.place(TIPS[4]), Vec2::ZERO], self.skin);
        for pair in TIPS.windows(2) {
            let hem = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|along: f32| {
                self.place(pair[0].lerp(pair[1], along).lerp(WRIST, SCALLOP * 4.0 * along * (1.0 - along)))
            });
            let shaded = hem.iter().enumerate().map(|(index, &at)| (at, self.sheen.mix(self.skin, index as f32 / 7.0)));
            canvas.shaded([(wrist, self.skin)].into_iter().chain(shaded));
            canvas.path(&hem, hem_width, self.edge);
        }
        for &tip in &TIPS[1..4] {
            canvas.path(&[wrist, self.place(tip)], 0.13, self.bone.mix(OUTLINE, 0.5));
        }
        canvas.line(wrist, self.place(TIPS[0]), hem_width + 0.08, self.edge);
        for (border, colour) in [(0.2, OUTLINE), (0.0, self.bone)] {
            canvas.line(Vec2::ZERO, elbow, 0.42 + border, colour);
            canvas.line(elbow, wrist, 0.26 + border, colour);
        }
        canvas.polygon(&[wrist + vec2(0.1, 0.18), wrist + vec2(0.1, -0.18), wrist + vec2(0.85, 0.1)], HORN);
    }
}
