//! A track seen from above.

use crate::render::canvas::Canvas;
use crate::render::palette::{INK, WHITE};
use crate::screen::Rect;
use crate::track::Track;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// What places a point of the world on the map of `track` that fills `rect`.
pub fn placer(track: &Track, rect: Rect) -> impl Fn(Vec3) -> Vec2 {
    let (low, high) = track.bounds();
    let (scale, edge) = (scale(track, rect), rect.shrunk(-5.0));
    move |at| (rect.centre() + (at.xz() - (low + high) / 2.0) * scale).clamp(edge.corner, edge.end())
}

/// Draws that map.
pub fn draw_outline(canvas: &mut Canvas, track: &Track, rect: Rect) {
    let spot = placer(track, rect);
    let curve = track.curve(24.0);
    let points: Vec<Vec2> = curve
        .iter()
        .step_by(curve.len().div_ceil(60))
        .chain(if track.is_open { curve.last() } else { curve.first() })
        .map(|&at| spot(at))
        .collect();
    for (width, colour) in [(5.0, INK), (2.5, WHITE)] {
        canvas.path(&points, width, colour);
    }
    canvas.rect(Rect::around(points[0], Vec2::splat(6.0)), WHITE);
}

/// Units of the map to a metre.
fn scale(track: &Track, rect: Rect) -> f32 {
    let (low, high) = track.bounds();
    (rect.size / (high - low).max(Vec2::ONE)).min_element()
}
