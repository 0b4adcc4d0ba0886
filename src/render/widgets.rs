//! The small things that the pages and both games' instruments are made of.

use super::canvas::{Canvas, Type};
use super::colour::Colour;
use super::palette::{GLASS, INK, WHITE};
use crate::math::{cos, lerp, ramp, sin};
use crate::screen::{Rect, Screen};
use crate::shell::FrameView;
use crate::ui::pages::play::hint_line;
use glam::{vec2, Vec2};

/// Starts quickly, and settles.
pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t)
}

/// A number of a countdown, which came up `age` seconds ago. It stands clear of the middle, where a gate would be.
pub fn draw_count(canvas: &mut Canvas, text: &str, colour: Colour, age: f32, screen: &Screen) {
    let across = if screen.is_wide() { 0.75 } else { 0.5 };
    let at = screen.safe().point(across, 0.0) + Vec2::Y * (hint_line(screen) + 32.0);
    pop(canvas, at, age, 1.0, |canvas| canvas.text(text, Vec2::ZERO, Type::new(76.0, colour).bordered()));
}

/// White text on a lozenge.
pub fn pill(canvas: &mut Canvas, text: &str, centre: Vec2, size: f32, colour: Colour) {
    let rect = Rect::around(centre, vec2(canvas.measure(text, size) + 1.6 * size, 1.8 * size));
    canvas.giving_way(rect, |canvas| {
        canvas.rounded(rect, size, colour);
        canvas.text(text, centre, Type::new(size, WHITE));
    });
}

/// A word or two on a dark plate, for where the scene behind is busy.
pub fn tag(canvas: &mut Canvas, text: &str, anchor: Vec2, style: Type) {
    let size = vec2(canvas.measure(text, style.size), style.size);
    let rect = Rect { corner: anchor - size * vec2(style.align, 0.5), size };
    canvas.giving_way(rect, |canvas| {
        canvas.rounded(Rect::around(rect.centre(), size + vec2(0.9, 0.4) * style.size), style.size, INK.faded(0.65));
        canvas.text(text, anchor, style);
    });
}

/// Text that stands on the scene itself.
pub fn readout(canvas: &mut Canvas, text: &str, anchor: Vec2, style: Type) {
    let size = vec2(canvas.measure(text, style.size), style.size);
    let rect = Rect { corner: anchor - size * vec2(style.align, 0.5), size };
    canvas.giving_way(rect, |canvas| canvas.text(text, anchor, style.bordered()));
}

/// Runs `draw` round `centre` so that it lands with a thump at age 0, and is gone at age `life`.
pub fn pop(canvas: &mut Canvas, centre: Vec2, age: f32, life: f32, draw: impl FnOnce(&mut Canvas)) {
    let scale = 1.5 - 0.5 * ease_out(ramp(age, 0.0, 0.22));
    canvas.faded(ramp(age, life, life - 0.25), |canvas| canvas.at(centre, scale, draw));
}

/// Part of a circle, between two angles in radians clockwise from its right.
pub fn arc(canvas: &mut Canvas, centre: Vec2, radius: f32, [from, to]: [f32; 2], width: f32, colour: Colour) {
    const PIECES: usize = 24;
    let points: [Vec2; PIECES + 1] = std::array::from_fn(|step| {
        let angle = lerp(from, to, step as f32 / PIECES as f32);
        centre + vec2(cos(angle), sin(angle)) * radius
    });
    canvas.path(&points, width, colour);
}

/// The part of a stick that is under the finger.
pub fn draw_knob(canvas: &mut Canvas, at: Vec2) {
    canvas.disc(at, 23.0, INK.faded(0.25));
    canvas.disc(at, 21.0, WHITE.faded(0.7));
}

/// The name of the mode, over the first seconds of a run. `seconds` is how long that has been flown.
pub fn draw_mode_name(canvas: &mut Canvas, frame: &FrameView, seconds: f32, centre: Vec2) {
    let Some(name) = &frame.mode.filter(|_| seconds < 1.5).map(|mode| mode.name()) else { return };
    let size = 16_f32.min((frame.screen.safe().size.x - 30.0) / canvas.measure(name, 1.0));
    canvas.faded(ramp(seconds, 1.5, 1.0), |canvas| pill(canvas, name, centre, size, GLASS));
}
