//! The small dragon of a lesson.

use super::figure::{Dress, Figure, Pose};
use super::jet::Jet;
use crate::math::{ramp, Rng};
use crate::render::canvas::Canvas;
use crate::render::palette::WHITE;
use crate::rules::dragon::Raid;
use crate::scene::{Demo, Lesson};
use crate::screen::Rect;
use glam::{vec2, Affine2, DVec2, Vec2};

/// Metres each way after which the clouds come round again.
const CLOUD_FIELD: DVec2 = DVec2::new(90.0, 50.0);

/// Draws `raid` within `stage`, with the path that it has flown.
pub fn draw(canvas: &mut Canvas, demo: &Demo, raid: &Raid, stage: Rect) {
    let position = raid.dragon.position;
    let (scale, across) = if demo.lesson == Lesson::Swoop { (3.2, 0.2) } else { (4.2, 0.62) };
    // The view trails the dragon's height, so that it is seen to rise and fall.
    let lag = demo.trail.iter().map(|at| (position.y - at.y) as f32).sum::<f32>() / demo.trail.len().max(1) as f32;
    let slack = if demo.lesson == Lesson::Swoop { -0.5 * lag } else { lag };
    let origin = stage.point(across, 0.55) - Vec2::Y * (slack * scale).clamp(-26.0, 26.0);
    let to_stage = Affine2::from_cols(Vec2::X * scale, Vec2::NEG_Y * scale, origin);
    let inside = |at: Vec2, margin: f32| {
        let at = to_stage.transform_point2(at);
        ramp((at - stage.corner).min(stage.end() - at).min_element(), margin, margin + 10.0)
    };
    canvas.within(to_stage, |canvas| {
        let mut rng = Rng::new(6);
        for _ in 0..9 {
            let home = CLOUD_FIELD * vec2(rng.range(0.0, 1.0), rng.range(0.0, 1.0)).as_dvec2();
            let at =
                ((home - position).rem_euclid(CLOUD_FIELD) - CLOUD_FIELD * DVec2::new(across.into(), 0.5)).as_vec2();
            let (back, front) = (at - Vec2::X * 3.5, at + Vec2::X * 3.5);
            canvas.line(back, front, 1.8, WHITE.faded(0.3 * inside(back, 4.0).min(inside(front, 4.0))));
        }
        for at in demo.trail.iter().map(|&at| (at - position).as_vec2()) {
            canvas.disc(at, 0.5, WHITE.faded(inside(at, 2.0)));
        }
        let figure = Figure::holding(Pose::of(raid), raid.dragon.wing());
        if let Some(jet) = Jet::of(raid, figure.mouth(), |at| (at - position).as_vec2(), 1.0) {
            jet.cut_where(|at| inside(at, 14.0) == 0.0).draw(canvas);
        }
        figure.draw(canvas, &Dress::plain(0), demo.time());
    });
}
