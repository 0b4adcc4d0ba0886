//! The Pale Wyrm and the Kraken.

use super::Showing;
use crate::math::{lerp, ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::look::Look;
use crate::render::palette::{GOLD, INK, WHITE};
use crate::rules::dragon::BOSS_HITS;
use glam::{vec2, Affine2, Vec2};

const PALE: Colour = hex(0xe8e0f4);
const VENOM: Colour = hex(0xa0f060);
const KRAKEN: Colour = hex(0x8c40a8);
const SUCKER: Colour = hex(0xffb8d8);
/// The wyrm's rings, and the metres from each to the next.
const RINGS: usize = 20;
const RING: f32 = 2.75;
/// Metres between the arms that wave behind the Kraken's head.
const ARM_SPACING: f64 = 31.0;

pub fn draw_wyrm(canvas: &mut Canvas, showing: Showing) {
    let Showing { boss, clock, .. } = showing;
    let tail = boss.design.weak_points[boss.hits().min(BOSS_HITS - 1)].0 - RING;
    // Once it is beaten, it bursts from the tail to the head.
    let tail = tail + 24.0 * showing.beaten().unwrap_or(0.0);
    let rings = (0..RINGS).map(|ring| (ring as f32 - 1.0) * RING).filter(|&along| along >= tail - 0.1);
    for along in rings {
        let (at, girth) = (showing.spine(along), lerp(2.2, 3.9, ramp(along, tail, tail + 14.0)));
        let up = (showing.spine(along + 1.0) - at).normalize().perp();
        canvas
            .polygon(&[at + up * (girth + 2.2) + up.perp(), at - up.perp() * 1.6, at + up.perp() * 1.6], hex(0x8878c0));
        canvas.disc(at, girth + 0.3, INK);
        canvas.disc(at, girth, PALE.mix(hex(0xa898d8), 0.6));
        canvas.disc(at + up * 0.25 * girth, 0.72 * girth, PALE);
    }
    for &(along, _) in boss.design.weak_points.iter().skip(boss.hits()) {
        canvas.disc(showing.spine(along), 2.3, INK);
        canvas.disc(showing.spine(along), 1.9 + 0.15 * sin(clock * 6.0), VENOM);
    }
    let neck = (RINGS as f32 - 1.0) * RING;
    if tail < neck + 6.0 {
        let way = (showing.spine(neck + 1.0) - showing.spine(neck - 1.0)).normalize();
        let gape = 0.35 + 0.25 * sin(clock * 4.0);
        canvas.within(Affine2::from_cols(way, way.perp(), showing.spine(neck)), |canvas| draw_wyrm_head(canvas, gape));
    }
}

fn draw_wyrm_head(canvas: &mut Canvas, gape: f32) {
    for side in [-1.0, 1.0] {
        canvas.within(Affine2::from_scale_angle_translation(vec2(1.0, side), side * gape, Vec2::ZERO), |canvas| {
            for x in [3.6, 5.4, 7.2] {
                canvas.polygon(&[vec2(x, 0.4), vec2(x + 1.3, 0.4), vec2(x + 0.8, -1.5)], WHITE);
            }
            canvas.polygon(&[vec2(-1.4, -0.2), vec2(-1.4, 4.6), vec2(4.0, 4.0), vec2(9.6, -0.2)], INK);
            canvas.polygon(&[vec2(-1.0, 0.2), vec2(-1.0, 4.2), vec2(3.9, 3.6), vec2(8.6, 0.2)], PALE);
        });
    }
    canvas.disc(Vec2::ZERO, 3.6, PALE);
    for eye in [vec2(1.2, 2.6), vec2(-0.7, 2.2)] {
        canvas.disc(eye, 0.8, INK);
        canvas.disc(eye, 0.5, VENOM);
    }
}

/// Its head, with the middle of its waterline at the origin.
pub fn draw_kraken(canvas: &mut Canvas, size: Vec2, is_whole: bool, clock: f32) {
    for (x, phase) in [(-9.5, 0.0), (10.0, 2.0)] {
        draw_tentacle(canvas, vec2(x, -1.0), 8.0, 1.2, clock + phase, KRAKEN);
    }
    let (middle, radii) = (Vec2::Y * (0.45 * size.y + 0.3 * sin(clock * 2.0)), size * vec2(0.55, 0.72));
    canvas.ellipse(middle, radii + 0.35, INK);
    canvas.ellipse(middle, radii, KRAKEN);
    canvas.ellipse(middle + vec2(1.2, 2.2), radii * 0.7, KRAKEN.mix(SUCKER, 0.2));
    for (spot, radius) in [(vec2(3.4, 5.0), 0.9), (vec2(-1.5, 6.6), 0.7), (vec2(1.0, 7.4), 0.5)] {
        canvas.disc(middle + spot, radius, SUCKER);
    }
    let eye = Vec2::Y * size.y / 2.0;
    canvas.ellipse(eye, vec2(3.4, if is_whole { 2.9 } else { 0.4 }), INK);
    if is_whole {
        canvas.ellipse(eye, vec2(3.0, 2.5), GOLD);
        canvas.ellipse(eye + vec2(-0.9, 0.3), vec2(0.7, 1.8), INK);
        canvas.line(eye + vec2(-3.6, 1.7), eye + vec2(2.8, 3.4), 1.0, INK);
    }
}

/// One that stands on `root`, with a height and a half-width.
fn draw_tentacle(canvas: &mut Canvas, root: Vec2, height: f32, girth: f32, clock: f32, colour: Colour) {
    const JOINTS: usize = 9;
    let joint = |index: usize| {
        let up = index as f32 / (JOINTS - 1) as f32;
        (root + vec2(1.5 * up * sin(clock * 3.0 - 5.0 * up), up * height), girth * (1.0 - 0.88 * up * up))
    };
    let outline = if colour == KRAKEN { INK } else { colour };
    for (more, colour) in [(0.3, outline), (0.0, colour)] {
        canvas.band(
            (0..JOINTS)
                .map(joint)
                .map(|(at, half)| [-1.0, 1.0].map(|side| (at + Vec2::X * side * (half + more), colour))),
        );
    }
    if colour == KRAKEN {
        for (at, half) in (1..JOINTS - 1).map(joint) {
            canvas.disc(at - Vec2::X * 0.45 * half, 0.38 * half, SUCKER);
        }
    }
}

/// One that strikes.
pub fn draw_arm(canvas: &mut Canvas, root: Vec2, height: f32, girth: f32, clock: f32) {
    draw_tentacle(canvas, root, height, girth, clock, KRAKEN);
}

/// Its other arms, far off in the haze. They go under when it is beaten.
pub fn draw_far_arms(canvas: &mut Canvas, showing: Showing, look: &Look) {
    let Showing { boss, ground, camera, clock, .. } = showing;
    let standing = ramp(showing.beaten().unwrap_or(0.0), 2.0, 0.4);
    let colour = KRAKEN.mix(look.sky[2], 0.62);
    if standing > 0.0 {
        for post in camera.posts(ARM_SPACING, 6.0) {
            let (x, mut rng) = (post as f64 * ARM_SPACING, Rng::new(post as u64));
            if (0.06..0.93).contains(&boss.piece.share(x)) {
                let (root, thrash) =
                    (camera.at(x, ground.at(x).floor - 1.0), if showing.beaten().is_some() { 3.0 } else { 0.6 });
                draw_tentacle(
                    canvas,
                    root,
                    rng.range(9.0, 19.0) * standing,
                    1.6,
                    thrash * clock + rng.spread(3.0),
                    colour,
                );
            }
        }
    }
}
