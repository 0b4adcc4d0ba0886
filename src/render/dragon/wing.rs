//! One of the dragon's wings, jointed at the wrist, with the shoulder at the origin and the head toward +x.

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

/// Draws a wing whose arm and hand are at these degrees above the horizontal.
pub fn draw(canvas: &mut Canvas, (arm, hand): (f32, f32), [bone, skin, sheen]: [Colour; 3]) {
    let (arm, hand) = (sin(arm.to_radians()), sin(hand.to_radians()));
    let place = |at: Vec2| vec2(at.x, at.y.min(WRIST.y) * arm + (at.y - WRIST.y).max(0.0) * hand);
    let wrist = place(WRIST);
    canvas.polygon(&[wrist, place(TIPS[4]), Vec2::ZERO], skin);
    for pair in TIPS.windows(2) {
        let hem = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0]
            .map(|along: f32| place(pair[0].lerp(pair[1], along).lerp(WRIST, SCALLOP * 4.0 * along * (1.0 - along))));
        let shaded = hem.iter().enumerate().map(|(index, &at)| (at, sheen.mix(skin, index as f32 / 7.0)));
        canvas.shaded([(wrist, skin)].into_iter().chain(shaded));
        for edge in hem.windows(2) {
            canvas.line(edge[0], edge[1], 0.1, bone);
        }
    }
    for &tip in &TIPS[..4] {
        canvas.line(wrist, place(tip), 0.12, bone);
    }
    canvas.line(Vec2::ZERO, place(ELBOW), 0.46, bone);
    canvas.line(place(ELBOW), wrist, 0.34, bone);
    canvas.polygon(&[wrist + vec2(0.0, 0.16), wrist - vec2(0.0, 0.16), wrist + vec2(0.75, 0.3 * arm)], bone);
}
