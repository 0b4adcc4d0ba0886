//! Badges for what has been added to a match's track, which is too small to make out on a view of all of it.

use crate::math::Camera;
use crate::render::canvas::Canvas;
use crate::render::colour::Colour;
use crate::render::drone::bonus;
use crate::render::palette::{livery, CYAN, INK, WHITE};
use crate::screen::Rect;
use crate::together::{guest_role, COLOURS};
use crate::track::Track;
use glam::{vec2, Vec2, Vec3};

/// Layout units: a badge's radius, and the height of its middle over what it stands for.
const RADIUS: f32 = 13.0;
const LIFT: f32 = 24.0;

pub fn draw(canvas: &mut Canvas, camera: &Camera, track: &Track) {
    for trap in &track.obstacles {
        let Some(owner) = COLOURS.iter().position(|&paint| Some(paint) == trap.paint) else { continue };
        let Some(at) = camera.sees(trap.centre + Vec3::Y * trap.half_size().y) else { continue };
        let glyph = if trap.swing.is_some() { draw_load } else { draw_wall };
        draw_pin(canvas, at, livery(guest_role(owner), 0), glyph);
    }
    for wind in &track.winds {
        let [Some(at), Some(ahead)] = [Vec3::ZERO, wind.velocity].map(|way| camera.project(wind.centre + way)) else {
            continue;
        };
        draw_pin(canvas, at, CYAN, |canvas| draw_arrow(canvas, (ahead - at).normalize_or_zero()));
    }
    for at in track.bonus.iter().filter_map(|ring| camera.sees(ring.centre)) {
        draw_pin(canvas, at, bonus::COLOUR, |canvas| canvas.ring(Vec2::ZERO, Vec2::splat(8.0), 3.0, INK));
    }
}

fn draw_pin(canvas: &mut Canvas, point: Vec2, colour: Colour, glyph: impl FnOnce(&mut Canvas)) {
    let middle = point - Vec2::Y * LIFT;
    canvas.line(point, middle, 3.0, WHITE);
    canvas.disc(middle, RADIUS + 2.5, WHITE);
    canvas.disc(middle, RADIUS, colour);
    canvas.at(middle, 1.0, glyph);
}

fn draw_load(canvas: &mut Canvas) {
    canvas.line(vec2(-3.0, -10.0), vec2(2.0, 2.0), 2.0, INK);
    canvas.disc(vec2(2.0, 3.0), 5.5, INK);
}

fn draw_wall(canvas: &mut Canvas) {
    for brick in [vec2(-4.5, -5.0), vec2(4.5, -5.0), vec2(0.0, 0.0), vec2(-4.5, 5.0), vec2(4.5, 5.0)] {
        canvas.rect(Rect::around(brick, vec2(8.0, 4.0)), INK);
    }
}

fn draw_arrow(canvas: &mut Canvas, way: Vec2) {
    for tail in [-way * 8.0, way.perp() * 6.0 + way, way.perp() * -6.0 + way] {
        canvas.line(way * 8.0, tail, 3.0, INK);
    }
}
