//! The player's drone and dragon, as pages show them.

use crate::journey::{Journey, Kit};
use crate::math::sin;
use crate::physics::breed::Breed;
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::draw_portrait;
use crate::render::inset::{DroneModel, Subject};
use crate::render::palette::{trail_colour, CYAN, INK, PAINTS, PLATE, WHITE};
use crate::rules::dragon::Gifts;
use crate::screen::Rect;
use glam::{vec2, Affine2, Vec2};

/// The room that each takes, in its own units.
const DRONE: Vec2 = vec2(130.0, 78.0);
const DRAGON: Vec2 = vec2(25.0, 13.0);
/// Radians by which a drone is turned to show its nose and its side.
const THREE_QUARTERS: f32 = -2.3;
/// Radians a second at which a drone turns, in a place at least this wide.
const TURNTABLE: f32 = 0.55;
const TURNING_ROOM: f32 = 150.0;
/// A dragon in a narrower place has no room for its fire.
const BREATHING_ROOM: f32 = 110.0;
const DRAGON_ALONE: Vec2 = vec2(16.0, 13.0);
const GROWN_DRAGON: Vec2 = vec2(20.0, 12.5);

/// As large as fits `rect`.
pub fn draw(canvas: &mut Canvas, journey: Journey, kit: Kit, rect: Rect, clock: f32) {
    match journey {
        Journey::Dash => {
            let turn = THREE_QUARTERS + if rect.size.x < TURNING_ROOM { 0.0 } else { TURNTABLE * clock };
            let model = DroneModel { number: kit.drone, paint: PAINTS[kit.paint], trail: kit.trail, turn, clock };
            canvas.inset(rect, Subject::Drone(model));
        }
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

/// The standard drone from behind, about 120 units across.
pub fn draw_drone(canvas: &mut Canvas, paint: Colour, clock: f32) {
    let model = DroneModel { number: 0, paint, trail: 0, turn: 0.0, clock };
    canvas.inset(Rect::around(Vec2::ZERO, DRONE), Subject::Drone(model));
}

pub fn draw_spotlight(canvas: &mut Canvas, rect: Rect) {
    let (floor, radii) = (rect.point(0.5, 0.82), rect.size * vec2(0.4, 0.13));
    canvas.rounded_gradient(rect, 16.0, hex(0x3a5cc8), hex(0x8fb4f0));
    canvas.glow(rect.centre(), 0.55 * rect.size.min_element(), WHITE.faded(0.4));
    canvas.ellipse(floor, radii, PLATE[0]);
    canvas.ring(floor, radii, 3.0, CYAN);
    canvas.ellipse(floor, 0.55 * radii, INK.faded(0.35));
}
