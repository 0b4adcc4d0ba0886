//! The looks of the editor's buttons and handles, each drawn about the origin.

use super::icons;
use crate::editor::Handle;
use crate::render::canvas::{Canvas, Type};
use crate::render::palette::{ALARM, GLASS, GOLD, GOOD, INK, WHITE};
use crate::render::widgets::arc;
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::ui::{Icon, Mood};
use glam::{vec2, Vec2};

const STROKE: f32 = 3.2;

pub fn draw_name(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect, 16.0, GLASS);
    canvas.faded(0.7, |canvas| {
        icons::draw(canvas, Icon::Pencil, Rect::around(rect.point(1.0, 0.5) - Vec2::X * 19.0, Vec2::splat(17.0)))
    });
}

pub fn draw_verdict(canvas: &mut Canvas, rect: Rect, mood: Mood) {
    let ground = match mood {
        Mood::Waiting => GLASS,
        Mood::Good => GOOD,
        Mood::Bad => ALARM,
    };
    canvas.rounded(Rect::around(Vec2::ZERO, rect.size - Vec2::Y * 10.0), 19.0, ground);
}

/// Its `detail` stands on the side that is away from the selection. `place` is where it is on the page.
pub fn draw_handle(canvas: &mut Canvas, handle: Handle, detail: &str, place: Rect, frame: &FrameView) {
    canvas.disc(Vec2::ZERO, 23.0, WHITE);
    canvas.disc(Vec2::ZERO, 21.0, if handle == Handle::Delete { ALARM } else { INK });
    match handle {
        Handle::Raise => both_ways(canvas, vec2(0.0, 12.0)),
        Handle::Resize => both_ways(canvas, vec2(9.0, -9.0)),
        Handle::Turn => {
            arc(canvas, Vec2::ZERO, 9.0, [-0.2, 4.6], STROKE, WHITE);
            arrow(canvas, vec2(-1.0, -9.0), vec2(5.0, -9.0));
        }
        Handle::Change => {
            canvas.ring(vec2(-4.0, -4.0), Vec2::splat(8.5), 2.8, WHITE);
            canvas.frame(Rect::new(-3.0, -3.0, 15.0, 15.0), 3.0, 2.8, GOLD);
        }
        Handle::Delete => icons::draw_centred(canvas, Icon::Close),
        Handle::Orbit => {
            canvas.ring(Vec2::ZERO, vec2(15.0, 8.0), 3.0, WHITE);
            canvas.disc(Vec2::ZERO, 3.5, GOLD);
            canvas.polygon(&[vec2(-3.0, 2.0), vec2(5.0, 7.0), vec2(-3.0, 12.0)], WHITE);
        }
    }
    let anchor = frame.scene.editor().and_then(|editor| editor.on_screen(editor.selected?)).unwrap_or_default();
    let outward = if place.centre().x < anchor.x { -1.0 } else { 1.0 };
    let fits =
        frame.screen.whole().contains(place.centre() + Vec2::X * outward * (28.0 + canvas.measure(detail, 15.0)));
    let side: f32 = if fits { outward } else { -outward };
    canvas.text(detail, Vec2::X * 28.0 * side, Type::new(15.0, WHITE).aligned(0.5 - side / 2.0).bordered());
}

fn both_ways(canvas: &mut Canvas, tip: Vec2) {
    arrow(canvas, Vec2::ZERO, tip);
    arrow(canvas, Vec2::ZERO, -tip);
}

fn arrow(canvas: &mut Canvas, tail: Vec2, tip: Vec2) {
    let back = (tail - tip).normalize() * 5.5;
    for end in [tail, tip + back + back.perp(), tip + back - back.perp()] {
        canvas.line(tip, end, STROKE, WHITE);
    }
}
