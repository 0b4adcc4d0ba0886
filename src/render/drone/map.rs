//! A track seen from above.

use crate::screen::Rect;
use crate::track::Track;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// What places a point of the world on the map of `track` that fills `rect`.
pub fn placer(track: &Track, rect: Rect) -> impl Fn(Vec3) -> Vec2 {
    let (low, high) = track.bounds();
    let (scale, edge) = (scale(track, rect), rect.shrunk(-5.0));
    move |at| (rect.centre() + (at.xz() - (low + high) / 2.0) * scale).clamp(edge.corner, edge.end())
}

/// Units of the map to a metre.
fn scale(track: &Track, rect: Rect) -> f32 {
    let (low, high) = track.bounds();
    (rect.size / (high - low).max(Vec2::ONE)).min_element()
}
