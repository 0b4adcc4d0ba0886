//! Medals, stars, trophies and the podium.

use super::icons::{self, draw_star};
use super::{lesson, portraits};
use crate::math::sin;
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::circle;
use crate::render::palette::{livery, CYAN, FLAME, GOLD, INK, MIST, SUNRISE, WHITE};
use crate::render::widgets::pop;
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::track::Medal;
use crate::ui::words::call_sign;
use crate::ui::{Icon, Ornament};
use glam::{vec2, Vec2};

/// A medal has one to four stars, so that it does not depend on its colour. With none, its place is drawn.
pub fn draw_medal(canvas: &mut Canvas, centre: Vec2, radius: f32, medal: Option<Medal>) {
    let Some(medal) = medal else { return canvas.ring(centre, Vec2::splat(radius), 2.0, WHITE.faded(0.35)) };
    let (metal, count) = (metal(medal), medal.level() as usize);
    if radius > 20.0 {
        canvas.glow(centre, 2.0 * radius, metal.faded(0.5));
    }
    canvas.disc(centre, radius + 1.5, INK);
    canvas.disc(centre, radius, metal);
    if radius > 20.0 {
        canvas.disc(centre, radius, metal.mix(INK, 0.25));
        let face = Rect::around(centre - Vec2::Y * 0.04 * radius, Vec2::splat(1.9 * radius));
        canvas.rounded_gradient(face, radius, metal.mix(WHITE, 0.55), metal.mix(FLAME, 0.25));
        canvas.ring(centre - Vec2::Y * 0.04 * radius, Vec2::splat(0.88 * radius), 1.5, WHITE.faded(0.6));
    }
    let radius = if radius > 20.0 { 0.85 * radius } else { radius };
    let (spread, size) = [(0.0, 0.66), (0.43, 0.42), (0.43, 0.42), (0.5, 0.36)][count - 1];
    for place in circle(count).skip(1) {
        draw_star(canvas, centre - place.perp() * spread * radius, radius * size, INK.mix(metal, 0.2));
    }
}

fn metal(medal: Medal) -> Colour {
    match medal {
        Medal::Bronze => hex(0xe0905a),
        Medal::Silver => hex(0xdde4f4),
        Medal::Gold => GOLD,
        Medal::Ace => CYAN,
    }
}

/// With no medal, its shadow.
pub fn draw_trophy(canvas: &mut Canvas, rect: Rect, medal: Option<Medal>) {
    let Some(won) = medal else {
        // A shadow, which no metal could be taken for.
        canvas.disc(rect.centre(), 0.5 * rect.size.x, hex(0xe0558c));
        return icons::draw_in(canvas, Icon::Cup, rect.shrunk(0.18 * rect.size.x), hex(0x4a1f6e));
    };
    canvas.glow(rect.centre(), rect.size.x, WHITE.faded(0.5));
    icons::draw_in(canvas, Icon::Cup, rect.moved(Vec2::Y * 3.0), INK);
    icons::draw_in(canvas, Icon::Cup, rect, metal(won));
    draw_medal(canvas, rect.point(0.5, 0.33), 0.15 * rect.size.x, medal);
}

/// The place for a star, and the star in it if it landed `age` seconds ago.
pub fn draw_won_star(canvas: &mut Canvas, rect: Rect, age: f32) {
    let radius = 0.56 * rect.size.y;
    draw_star(canvas, rect.centre(), radius, INK.mix(MIST, 0.28));
    if age >= 0.0 {
        pop(canvas, rect.centre(), age.min(1.0), 2.0, |canvas| {
            draw_star(canvas, Vec2::Y * 0.06 * radius, radius, SUNRISE[1].mix(INK, 0.25));
            draw_star(canvas, Vec2::ZERO, radius, GOLD);
            draw_star(canvas, Vec2::ZERO, 0.55 * radius, SUNRISE[0].mix(WHITE, 0.4));
        });
    }
}

pub fn draw_rays(canvas: &mut Canvas, rect: Rect, clock: f32) {
    let (centre, radius) = (rect.centre(), rect.size.x / 2.0);
    canvas.glow(centre, 0.8 * radius, GOLD.faded(0.25));
    for out in circle(12).skip(1).map(|out| Vec2::from_angle(0.2 * clock).rotate(out) * radius) {
        let [left, right] = [-0.13, 0.13].map(|side| (centre + out + out.perp() * side, WHITE.faded(0.0)));
        canvas.shaded([(centre, WHITE.faded(0.35)), left, right]);
    }
}

/// A small drone from behind.
pub fn draw_drone_sign(canvas: &mut Canvas, centre: Vec2, colour: Colour) {
    canvas.line(centre - Vec2::X * 16.0, centre + Vec2::X * 16.0, 3.0, MIST);
    for side in [-18.0, 18.0] {
        canvas.ring(centre + vec2(side, -3.0), vec2(12.0, 5.0), 3.5, colour);
    }
    canvas.ellipse(centre, vec2(8.0, 6.0), WHITE);
}

pub fn draw_ornament(canvas: &mut Canvas, ornament: Ornament, rect: Rect, frame: &FrameView, clock: f32) {
    match ornament {
        Ornament::Lesson => frame.tutorial.iter().for_each(|tutorial| lesson::draw(canvas, tutorial, rect, frame)),
        Ornament::Podium(seats) => {
            for (place, (column, height)) in [(1, 0.5), (0, 0.38), (2, 0.28)].into_iter().enumerate() {
                let cell = rect.cell(column, 3, 1, 6.0);
                let (step, Some(seat)) = (cell.place(cell.size * vec2(1.0, height), 0.5, 1.0), seats[place]) else {
                    continue;
                };
                canvas.rounded_gradient(step, 10.0, hex(0x6f62d0), hex(0x3a2f88));
                draw_trophy(
                    canvas,
                    Rect::around(step.centre(), Vec2::splat(0.7 * step.size.min_element())),
                    Medal::for_place(place + 1),
                );
                let (scale, colour) = (cell.size.x / 72.0, livery(seat, frame.kit.paint));
                let drone =
                    step.point(0.5, 0.0) - Vec2::Y * scale * (14.0 + 3.0 * sin(clock * 3.0 + place as f32 * 2.0));
                canvas.at(drone, 0.52 * scale, |canvas| portraits::draw_drone(canvas, colour, clock));
                canvas.text(
                    call_sign(seat),
                    drone - Vec2::Y * (14.0 * scale + 8.0),
                    Type::new(19.0, colour).bordered(),
                );
            }
        }
    }
}
