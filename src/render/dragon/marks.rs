//! What shows the way to hurt a boss: a ring on its weak point, and a trail of arrows to follow.

use super::camera::Camera;
use crate::math::{ramp, sin};
use crate::render::canvas::Canvas;
use crate::render::palette::{GOLD, INK, WHITE};
use crate::render::widgets::arc;
use crate::rules::dragon::{burns, FireLine, Foe, Raid, Thing};
use crate::time::DT;
use crate::track::country::{Class, EntityKind};
use glam::{vec2, Vec2};
use std::f32::consts::FRAC_PI_2;

/// Metres from one arrow of a trail to the next, and the m/s at which they run along it.
const ARROW_PITCH: f32 = 5.5;
const ARROW_SPEED: f32 = 12.0;

/// A ring round each weak point. It is gold and closed when fire would do some good, and white and broken if not.
pub fn draw_rings(canvas: &mut Canvas, camera: &Camera, raid: &Raid, things: &[Thing], blend: f32, clock: f32) {
    let is_weak = |thing: &&Thing| thing.traits.class == Class::WeakPoint && thing.is_target();
    for thing in things.iter().filter(is_weak).filter(|_| raid.country.fight().is_some()) {
        let at = camera.local(thing.centre()) - thing.velocity * DT * (1.0 - blend);
        let (colour, gap) = if is_worth_burning(raid, thing) { (GOLD, 0.0) } else { (WHITE, 0.45) };
        canvas.at(at, camera.enlargement(), |canvas| {
            let radius = 4.6 + 0.35 * sin(clock * 7.0);
            canvas.glow(Vec2::ZERO, 9.0, GOLD.light(0.1 + 0.15 * ramp(gap, 0.45, 0.0)));
            for (width, colour) in [(1.0, INK), (0.55, colour)] {
                for quarter in 0..4 {
                    let from = quarter as f32 * FRAC_PI_2 + clock;
                    arc(canvas, Vec2::ZERO, radius, [from, from + FRAC_PI_2 - gap], width, colour);
                }
            }
        });
    }
}

fn is_worth_burning(raid: &Raid, thing: &Thing) -> bool {
    let foe = raid.country.world().and_then(|world| world.fight.as_ref()).map(|fight| &fight.foe);
    match foe {
        Some(Foe::Mule(mule)) if thing.kind == EntityKind::Gantry => mule.is_level_with(raid.dragon.position.x),
        _ => burns(raid, thing, raid.dragon.velocity.length(), FireLine::of(&raid.dragon).reach.y),
    }
}

/// Arrowheads that run along a smooth curve through `points`.
pub fn draw_trail(canvas: &mut Canvas, camera: &Camera, points: &[Vec2], clock: f32) {
    let (curve, size) = (smooth(points), camera.enlargement());
    let length: f32 = curve.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let (mut passed, mut next) = (0.0, (clock * ARROW_SPEED) % (ARROW_PITCH * size));
    for pair in curve.windows(2) {
        let (step, way) = (pair[0].distance(pair[1]), (pair[1] - pair[0]).normalize_or_zero());
        while next < passed + step {
            let at = pair[0] + way * (next - passed);
            let arrow =
                [vec2(-0.9, 1.1), vec2(0.5, 0.0), vec2(-0.9, -1.1)].map(|corner| at + way.rotate(corner) * size);
            canvas.faded(ramp(next.min(length - next), 0.0, 4.0), |canvas| {
                for (width, colour) in [(0.95, INK), (0.5, GOLD)] {
                    canvas.line(arrow[0], arrow[1], width * size, colour);
                    canvas.line(arrow[1], arrow[2], width * size, colour);
                }
            });
            next += ARROW_PITCH * size;
        }
        passed += step;
    }
}

/// Four times as many points, on a curve that rounds the corners between the first and the last.
pub fn smooth<Point>(points: &[Point]) -> Vec<Point>
where
    Point: Copy + std::ops::Add<Output = Point> + std::ops::Mul<f32, Output = Point>,
{
    let cut_corners = |points: &[Point]| {
        let cuts =
            points.windows(2).flat_map(|pair| [pair[0] * 0.75 + pair[1] * 0.25, pair[0] * 0.25 + pair[1] * 0.75]);
        Vec::from_iter([points[0]].into_iter().chain(cuts).chain([points[points.len() - 1]]))
    };
    cut_corners(&cut_corners(points))
}
