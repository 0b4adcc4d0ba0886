//! The player's drone and dragon, as pages show them.

use crate::journey::{Journey, Kit};
use crate::math::{cos, sin};
use crate::physics::breed::Breed;
use crate::render::canvas::Canvas;
use crate::render::colour::Colour;
use crate::render::dragon::draw_portrait;
use crate::render::drone::SHAPES;
use crate::render::palette::{trail_colour, INK, PAINTS, WHITE};
use crate::rules::dragon::Gifts;
use crate::screen::Rect;
use glam::{vec2, Affine2, Vec2};

/// The room that each takes, in its own units.
const DRONE: Vec2 = vec2(140.0, 66.0);
const DRAGON: Vec2 = vec2(25.0, 13.0);
/// A dragon in a narrower place has no room for its fire.
const BREATHING_ROOM: f32 = 110.0;
const DRAGON_ALONE: Vec2 = vec2(16.0, 13.0);
const GROWN_DRAGON: Vec2 = vec2(20.0, 12.5);

/// As large as fits `rect`.
pub fn draw(canvas: &mut Canvas, journey: Journey, kit: Kit, rect: Rect, clock: f32) {
    match journey {
        Journey::Dash => canvas.at(rect.point(0.5, 0.55), (rect.size / DRONE).min_element(), |canvas| {
            for side in [-1.0, 1.0] {
                draw_trail(canvas, kit.trail, vec2(side * 36.0, 6.0), vec2(side * 30.0, 30.0), 11.0, clock);
            }
            let sway = Affine2::from_angle_translation(
                0.1 * cos(clock * 1.3),
                vec2(4.0 * sin(clock * 1.3), 2.0 * sin(clock * 2.1)),
            );
            canvas.within(sway, |canvas| draw_drone(canvas, kit.drone, PAINTS[kit.paint]));
        }),
        Journey::Dragon if rect.size.x < BREATHING_ROOM && kit.trail == 0 => {
            let scale = (rect.size / DRAGON_ALONE).min_element();
            let place = Affine2::from_cols(Vec2::X * scale, Vec2::NEG_Y * scale, rect.point(0.64, 0.62));
            canvas.within(place, |canvas| {
                draw_portrait(canvas, &Breed::all()[kit.dragon], kit.skin, Gifts::default(), false, clock)
            });
        }
        Journey::Dragon => canvas.at(rect.point(0.5, 0.62), (rect.size / DRAGON).min_element(), |canvas| {
            draw_trail(canvas, kit.trail, vec2(-4.0, 0.5), vec2(-10.0, 0.0), 2.4, clock);
            let place = Affine2::from_cols(Vec2::X, Vec2::NEG_Y, vec2(-3.0, 0.4 * sin(clock * 5.0 + 2.5)));
            canvas.within(place, |canvas| {
                draw_portrait(canvas, &Breed::all()[kit.dragon], kit.skin, Gifts::default(), true, clock)
            });
        }),
    }
}

/// A dragon with the gifts that it grew, as large as fits `rect`.
pub fn draw_grown(canvas: &mut Canvas, kit: Kit, gifts: Gifts, rect: Rect, clock: f32) {
    let scale = (rect.size / GROWN_DRAGON).min_element();
    let place = Affine2::from_cols(Vec2::X * scale, Vec2::NEG_Y * scale, rect.point(0.58, 0.62));
    canvas.within(place, |canvas| draw_portrait(canvas, &Breed::all()[kit.dragon], kit.skin, gifts, false, clock));
}

pub fn draw_trail(canvas: &mut Canvas, trail: usize, from: Vec2, way: Vec2, width: f32, clock: f32) {
    const PUFFS: usize = 14;
    for share in (0..PUFFS).rev().map(|puff| puff as f32 / PUFFS as f32) {
        let Some(colour) = trail_colour(trail, share) else { return };
        let at = from + way * share + way.perp() * 0.1 * share * sin(8.0 * share - 6.0 * clock);
        canvas.disc(at, width * (0.6 - 0.3 * share), colour.faded(1.0 - 0.5 * share));
    }
}

/// From behind, about 120 units across.
pub fn draw_drone(canvas: &mut Canvas, model: usize, paint: Colour) {
    let shape = SHAPES[model];
    for (hub, size) in [(vec2(27.0, -15.0 * shape.z), 0.8), (vec2(40.0, 3.0), 1.0)] {
        for hub in [1.0, -1.0].map(|side| hub * vec2(side * shape.x, 1.0)) {
            let radii = vec2(19.0, 9.0) * size * shape.x;
            canvas.line(Vec2::ZERO, hub, 5.0, INK);
            canvas.ellipse(hub, radii, WHITE.faded(0.35));
            ring(canvas, hub, radii, paint);
            canvas.glow(hub + Vec2::Y * 4.0, 12.0, paint.light(0.8));
        }
    }
    canvas.within(Affine2::from_scale(vec2(shape.y, shape.z)), |canvas| {
        let deck =
            |width: f32| [vec2(-0.45 * width, -19.0), vec2(0.45 * width, -19.0), vec2(width, 6.0), vec2(-width, 6.0)];
        canvas.polygon(&deck(16.0), WHITE);
        canvas.polygon(&deck(6.0), paint);
        canvas.polygon(&[vec2(-16.0, 6.0), vec2(16.0, 6.0), vec2(11.0, 15.0), vec2(-11.0, 15.0)], INK);
        canvas.line(vec2(-6.0, 10.5), vec2(6.0, 10.5), 3.0, paint);
    });
}

fn ring(canvas: &mut Canvas, centre: Vec2, radii: Vec2, colour: Colour) {
    canvas.ring(centre, radii + 1.5, 7.0, INK);
    canvas.ring(centre, radii, 4.0, colour);
}
