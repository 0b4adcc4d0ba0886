//! The signs on round buttons, drawn about the origin.

use crate::render::canvas::{Canvas, Type};
use crate::render::gpu::circle;
use crate::render::palette::WHITE;
use crate::ui::Icon;
use glam::{vec2, Vec2};

pub fn draw(canvas: &mut Canvas, icon: Icon) {
    let mut strokes = |width: f32, lines: &[[f32; 4]]| {
        lines.iter().for_each(|&[x0, y0, x1, y1]| canvas.line(vec2(x0, y0), vec2(x1, y1), width, WHITE));
    };
    match icon {
        Icon::Pause => strokes(5.0, &[[-5.5, -7.0, -5.5, 7.0], [5.5, -7.0, 5.5, 7.0]]),
        Icon::Close => strokes(4.0, &[[-7.0, -7.0, 7.0, 7.0], [-7.0, 7.0, 7.0, -7.0]]),
        Icon::Save => {
            strokes(
                3.5,
                &[[0.0, -10.0, 0.0, 3.0], [-6.0, -2.0, 0.0, 4.0], [6.0, -2.0, 0.0, 4.0], [-9.0, 10.0, 9.0, 10.0]],
            );
        }
        Icon::FullScreen => {
            for (x, y) in [(-9.0, -9.0), (9.0, -9.0), (-9.0, 9.0), (9.0, 9.0)] {
                strokes(3.5, &[[x, y, 0.4 * x, y], [x, y, x, 0.4 * y]]);
            }
        }
        Icon::Speaker(is_on) => {
            match is_on {
                true => strokes(2.8, &[[5.0, -3.0, 5.0, 3.0], [10.5, -7.0, 10.5, 7.0]]),
                false => strokes(2.8, &[[5.0, -4.0, 13.0, 4.0], [5.0, 4.0, 13.0, -4.0]]),
            }
            canvas.line(vec2(-9.0, 0.0), vec2(-5.0, 0.0), 9.0, WHITE);
            canvas.polygon(&[vec2(-9.0, -2.0), vec2(0.5, -10.5), vec2(0.5, 10.5), vec2(-9.0, 2.0)], WHITE);
        }
        Icon::Help => canvas.text("?", Vec2::ZERO, Type::new(28.0, WHITE)),
        Icon::Play => canvas.polygon(&[vec2(-6.0, -10.0), vec2(11.0, 0.0), vec2(-6.0, 10.0)], WHITE),
        Icon::Retry => {
            canvas.path(&circle(20).take(17).map(|out| out * 9.0).collect::<Vec<_>>(), 3.5, WHITE);
            canvas.polygon(&[vec2(3.0, -15.0), vec2(10.5, -6.0), vec2(0.0, -3.0)], WHITE);
        }
        Icon::Settings => {
            circle(8).skip(1).for_each(|out| canvas.line(out * 8.0, out * 10.5, 4.5, WHITE));
            canvas.ring(Vec2::ZERO, Vec2::splat(9.5), 5.0, WHITE);
        }
    }
}
