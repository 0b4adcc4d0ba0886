//! Medals and the podium.

use super::lesson;
use crate::math::sin;
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::hex;
use crate::render::dragon::draw_portrait;
use crate::render::gpu::circle;
use crate::render::palette::{CYAN, GOLD, INK, LIVERIES, MIST, WHITE};
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::track::Medal;
use crate::ui::words::CALL_SIGNS;
use crate::ui::Ornament;
use glam::{vec2, Affine2, Vec2};

/// A medal has one to four stars, so that it does not depend on its colour. With none, its place is drawn.
pub fn draw_medal(canvas: &mut Canvas, centre: Vec2, radius: f32, medal: Option<Medal>) {
    let (metal, count) = match medal {
        None => return canvas.ring(centre, Vec2::splat(radius), 2.0, WHITE.faded(0.35)),
        Some(Medal::Bronze) => (hex(0xe0905a), 1),
        Some(Medal::Silver) => (hex(0xdde4f4), 2),
        Some(Medal::Gold) => (GOLD, 3),
        Some(Medal::Ace) => (CYAN, 4),
    };
    canvas.disc(centre, radius + 1.5, INK);
    canvas.disc(centre, radius, metal);
    if radius > 20.0 {
        canvas.disc(centre, radius, metal.mix(INK, 0.25));
        canvas.disc(centre - Vec2::Y * 0.04 * radius, 0.95 * radius, metal);
        canvas.ring(centre - Vec2::Y * 0.04 * radius, Vec2::splat(0.88 * radius), 1.5, WHITE.faded(0.6));
    }
    let radius = if radius > 20.0 { 0.85 * radius } else { radius };
    let (spread, size) = [(0.0, 0.66), (0.43, 0.42), (0.43, 0.42), (0.5, 0.36)][count - 1];
    for place in circle(count).skip(1) {
        let middle = centre - place.perp() * spread * radius;
        let rays = circle(10)
            .enumerate()
            .map(|(index, out)| (middle - out.perp() * radius * size * [1.0, 0.45][index % 2], INK));
        canvas.shaded([(middle, INK)].into_iter().chain(rays));
    }
}

/// A small drone from behind, in the colour of `seat`.
pub fn draw_drone_sign(canvas: &mut Canvas, centre: Vec2, seat: usize) {
    canvas.line(centre - Vec2::X * 16.0, centre + Vec2::X * 16.0, 3.0, MIST);
    for side in [-18.0, 18.0] {
        canvas.ring(centre + vec2(side, -3.0), vec2(12.0, 5.0), 3.5, LIVERIES[seat]);
    }
    canvas.ellipse(centre, vec2(8.0, 6.0), WHITE);
}

pub fn draw_ornament(canvas: &mut Canvas, ornament: Ornament, rect: Rect, frame: &FrameView, clock: f32) {
    match ornament {
        Ornament::Lesson => frame.tutorial.iter().for_each(|tutorial| lesson::draw(canvas, tutorial, rect, frame)),
        Ornament::Medal(medal) => {
            draw_medal(canvas, rect.centre(), rect.size.y / 2.0 * (1.0 + 0.05 * sin(clock * 4.0)), Some(medal))
        }
        Ornament::Dragon(skin) => {
            let place = Affine2::from_cols(Vec2::X * 8.5, Vec2::NEG_Y * 8.5, rect.point(0.35, 0.55));
            canvas.within(place, |canvas| draw_portrait(canvas, skin, clock));
        }
        Ornament::Podium(seats) => {
            for (place, (column, height)) in [(1, 0.56), (0, 0.44), (2, 0.34)].into_iter().enumerate() {
                let cell = rect.cell(column, 3, 1, 4.0);
                let (step, seat) = (cell.place(cell.size * vec2(1.0, height), 0.5, 1.0), seats[place]);
                canvas.rounded_gradient(step, 6.0, hex(0x6f62d0), hex(0x4a3ea0));
                draw_medal(canvas, step.centre(), 0.13 * rect.size.y, Medal::for_place(place + 1));
                let drone = step.point(0.5, 0.0) - Vec2::Y * (14.0 + 3.0 * sin(clock * 3.0 + place as f32 * 2.0));
                draw_drone_sign(canvas, drone, seat);
                canvas.text(CALL_SIGNS[seat], drone - Vec2::Y * 20.0, Type::new(15.0, LIVERIES[seat]));
            }
        }
    }
}
