//! The looks of the journey's pages: stages on the map, things in the hangar, and the calendar.

use super::buttons::{draw_plate, CORNER};
use super::icons::{self, draw_star};
use super::portraits;
use super::prizes::draw_medal;
use crate::journey::{Entry, Journey, Kit, Reward};
use crate::math::sin;
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::render::dragon::skin_colour;
use crate::render::palette::{GOLD, INK, MIST, PAINTS, PLATE, SUNRISE, WHITE};
use crate::screen::Rect;
use crate::ui::Icon;
use glam::{vec2, Vec2};

/// Layout units between the dots of the way.
const PACE: f32 = 11.0;

/// Dots from stage to stage, in gold as far as the player has `reached`.
pub fn draw_way(canvas: &mut Canvas, points: &[Vec2], reached: usize) {
    for (leg, ends) in points.windows(2).enumerate() {
        let (way, dots) = (ends[1] - ends[0], (ends[0].distance(ends[1]) / PACE) as usize);
        for share in (0..dots).map(|dot| dot as f32 / dots as f32) {
            let at = ends[0] + way * vec2(share, share * share * (3.0 - 2.0 * share));
            canvas.disc(at, 4.5, INK.faded(0.6));
            canvas.disc(at, 3.0, if leg + 1 < reached { GOLD } else { MIST });
        }
    }
}

pub fn draw_node(canvas: &mut Canvas, icon: Icon, stars: [bool; 3], is_open: bool, is_chosen: bool, clock: f32) {
    let (face, sign) = match (is_open, stars[0]) {
        (false, _) => (hex(0x3a3460), MIST.faded(0.7)),
        (true, false) => (SUNRISE[1], INK),
        (true, true) => (PLATE[0], WHITE),
    };
    canvas.disc(Vec2::Y * 3.0, 26.0, INK);
    canvas.disc(
        Vec2::ZERO,
        if is_chosen { 28.5 + sin(clock * 4.0) } else { 25.5 },
        if is_chosen { WHITE } else { INK },
    );
    canvas.disc(Vec2::ZERO, 23.5, face);
    icons::draw_in(
        canvas,
        if is_open { icon } else { Icon::Lock },
        Rect::around(Vec2::NEG_Y * 2.0, Vec2::splat(25.0)),
        sign,
    );
    if is_open {
        for (index, is_earned) in stars.into_iter().enumerate() {
            let at = vec2(17.0 * (index as f32 - 1.0), if index == 1 { 27.0 } else { 22.0 });
            draw_star(canvas, at, 12.0, INK);
            draw_star(canvas, at, 8.5, if is_earned { GOLD } else { PLATE[0] });
        }
    }
}

pub fn draw_swatch(
    canvas: &mut Canvas,
    reward: Reward,
    badge: Option<Icon>,
    is_chosen: bool,
    kit: Kit,
    rect: Rect,
    clock: f32,
) {
    draw_plate(canvas, rect);
    let (radius, clock) = (0.33 * rect.size.min_element(), if is_chosen { clock } else { 0.3 });
    let plain = Kit { trail: 0, ..kit.with(reward) };
    canvas.faded(if badge.is_none() { 1.0 } else { 0.55 }, |canvas| match reward {
        Reward::Drone(_) => portraits::draw(canvas, Journey::Dash, plain, rect.shrunk(2.0), clock),
        Reward::Dragon(_) => portraits::draw(canvas, Journey::Dragon, plain, rect.shrunk(2.0), clock),
        Reward::Paint(paint) => canvas.disc(Vec2::ZERO, radius, PAINTS[paint]),
        Reward::Skin(skin) => canvas.disc(Vec2::ZERO, radius, skin_colour(skin)),
        Reward::Trail(0) => canvas.line(Vec2::NEG_X * radius, Vec2::X * radius, 3.0, MIST),
        Reward::Trail(trail) => {
            portraits::draw_trail(canvas, trail, Vec2::X * radius, Vec2::NEG_X * 2.4 * radius, radius, clock)
        }
    });
    if let Some(badge) = badge {
        icons::draw(canvas, badge, rect.shrunk(5.0).place(Vec2::splat(16.0), 1.0, 1.0));
    }
    if is_chosen {
        canvas.frame(rect, CORNER, 3.0, GOLD);
    }
}

pub fn draw_day(canvas: &mut Canvas, entry: Option<Entry>, is_today: bool, rect: Rect) {
    canvas.rounded(rect, 7.0, WHITE.faded(if entry.is_some() { 0.2 } else { 0.07 }));
    if is_today {
        canvas.frame(rect.shrunk(-1.0), 8.0, 2.0, GOLD);
    }
    match entry.map(|entry| entry.medal) {
        Some(None) => icons::draw(canvas, Icon::Check, rect.shrunk(4.0)),
        Some(medal) => draw_medal(canvas, rect.centre(), 0.38 * rect.size.min_element(), medal),
        None => {}
    }
}
