//! A track seen from above.

use crate::render::canvas::Canvas;
use crate::render::palette::{BRAKING, GOLD, INK, WHITE};
use crate::screen::Rect;
use crate::track::Track;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The most of each kind of thing on a picture.
const MOST_MARKS: usize = 30;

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

/// The same as a small picture, with its hills, obstacles and gates.
pub fn draw_picture(canvas: &mut Canvas, track: &Track, rect: Rect) {
    let spot = placer(track, rect);
    for hill in track.land.hills.iter().take(MOST_MARKS) {
        let at = spot(Vec3::new(hill.centre.x, 0.0, hill.centre.y));
        let room = (at - rect.corner).min(rect.end() - at).min_element() + 8.0;
        canvas.glow(at, (hill.radius * scale(track, rect)).clamp(1.0, room.max(1.0)), INK.faded(0.35));
    }
    for prop in track.props().take(MOST_MARKS) {
        let colour = if prop.swing.is_some() { BRAKING } else { INK.faded(0.55) };
        canvas.rect(Rect::around(spot(prop.obstacle.centre), Vec2::splat(4.0)), colour);
    }
    draw_outline(canvas, track, rect);
    for gate in track.gates().skip(1).take(MOST_MARKS) {
        canvas.disc(spot(gate.centre), 3.4, INK);
        canvas.disc(spot(gate.centre), 2.2, GOLD);
    }
}

/// Units of the map to a metre.
fn scale(track: &Track, rect: Rect) -> f32 {
    let (low, high) = track.bounds();
    (rect.size / (high - low).max(Vec2::ONE)).min_element()
}
