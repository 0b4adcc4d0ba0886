//! What falls behind a page of good news.

use crate::math::{ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::palette::LIVERIES;
use crate::screen::Rect;
use glam::{vec2, Vec2};

/// Seconds for which it falls.
const LIFE: f32 = 4.0;

/// Draws it over `area`, `age` seconds after it was thrown.
pub fn draw(canvas: &mut Canvas, area: Rect, age: f32) {
    let mut rng = Rng::new(8);
    canvas.faded(ramp(age, LIFE, LIFE - 0.6), |canvas| {
        for colour in LIVERIES.into_iter().cycle().take(90) {
            let spin = age * rng.range(4.0, 9.0) + rng.spread(3.0);
            let at = area.point(rng.range(0.0, 1.0), rng.range(-0.7, 0.0) + age * rng.range(0.3, 0.55))
                + Vec2::X * 12.0 * sin(spin / 2.0);
            let half = Vec2::from_angle(0.6 * spin).rotate(vec2(5.0, 0.0));
            canvas.line(at - half, at + half, 1.0 + 5.0 * sin(spin).abs(), colour);
        }
    });
}
