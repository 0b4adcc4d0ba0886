//! A track as a small model, seen from the side and above: its way through the air, and what stands along it.

use super::theme_look;
use crate::render::canvas::Canvas;
use crate::render::palette::{BRAKING, GOLD, INK, WHITE};
use crate::screen::Rect;
use crate::track::{Theme, Track};
use glam::{vec2, Vec2, Vec3};

/// The most of each kind of thing that is shown, and of the way's points.
const MOST: usize = 36;
const POINTS: usize = 48;
/// How much depth is shortened, and height stretched.
const DEPTH: f32 = 0.36;
const HEIGHT: f32 = 1.3;

pub fn draw(canvas: &mut Canvas, track: &Track, rect: Rect) {
    let curve = track.curve(24.0);
    let ends = if track.is_open { curve.last() } else { curve.first() };
    let way: Vec<Vec3> = curve.iter().step_by(curve.len().div_ceil(POINTS)).chain(ends).copied().collect();
    let (low, high) = track.bounds();
    let is_long_in_z = high.y - low.y > high.x - low.x;
    let turned = |at: Vec3| if is_long_in_z { Vec3::new(at.z, at.y, -at.x) } else { at };
    let flat = |at: Vec3| vec2(turned(at).x, DEPTH * turned(at).z - HEIGHT * at.y);
    let seen = || way.iter().flat_map(|&at| [flat(at), flat(at.with_y(0.0))]);
    let (least, most) = (seen().fold(Vec2::MAX, Vec2::min), seen().fold(Vec2::MIN, Vec2::max));
    let scale = (rect.size * vec2(0.92, 0.86) / (most - least).max(Vec2::ONE)).min_element();
    let spot = |at: Vec3| {
        (rect.point(0.5, 0.97) + (flat(at) - vec2((least.x + most.x) / 2.0, most.y)) * scale)
            .clamp(rect.corner, rect.end())
    };

    let theme_look = theme_look::of(track);
    let stone = if track.theme == Some(Theme::Forest) { theme_look.leaves[0] } else { theme_look.rock[0] };
    for hill in track.land.hills.iter().take(MOST) {
        let across = if is_long_in_z { Vec3::Z } else { Vec3::X } * hill.radius;
        let foot = Vec3::new(hill.centre.x, 0.0, hill.centre.y);
        let outline = [(-1.0, 0.0), (-0.25, 0.86), (0.0, 1.0), (0.25, 0.86), (1.0, 0.0)];
        canvas.shaded(outline.map(|(x, y)| {
            (spot(foot + across * x + Vec3::Y * hill.height * y), theme_look.ground[0].mix(WHITE, 0.4 * y))
        }));
    }
    canvas.path(
        &way.iter().map(|&at| spot(at.with_y(track.ground_under(at)))).collect::<Vec<_>>(),
        3.0,
        INK.faded(0.25),
    );
    for obstacle in track.obstacles.iter().copied().take(MOST) {
        let (centre, half) = (obstacle.centre, obstacle.size / 2.0);
        let half = if is_long_in_z { half.with_x(0.0) } else { half.with_z(0.0) };
        let (one, other) = (spot(centre - half), spot(centre + half));
        let mut face = Rect { corner: one.min(other), size: (one - other).abs().max(Vec2::splat(1.5)) };
        let colour = if obstacle.swing.is_some() { BRAKING } else { stone };
        canvas.rect(face.cut_right(0.3 * face.size.x), colour.mix(INK, 0.45));
        canvas.rect(face, colour.mix(INK, 0.12));
    }
    let points: Vec<Vec2> = way.iter().map(|&at| spot(at)).collect();
    canvas.path(&points, 4.5, INK);
    canvas.path(&points, 2.2, WHITE);
    for gate in track.gates().take(MOST) {
        canvas.ellipse(spot(gate.centre), vec2(3.4, 4.6), INK);
        canvas.ellipse(spot(gate.centre), vec2(2.2, 3.4), GOLD);
    }
}
