//! What the dragon's gifts throw.

use super::camera::Camera;
use super::fire::{draw_tongue, EMBER, YELLOW};
use super::things::draw_keg;
use super::threats::draw_shot;
use crate::math::{ramp, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{CYAN, FLAME, GOLD, INK, WHITE};
use crate::render::widgets::arc;
use crate::rules::dragon::{Spell, SpellKind};
use crate::time::DT;
use crate::track::country::{Ammunition, Ground};
use glam::{vec2, Affine2, Vec2};

/// Metres from one flame or slab of a run along the ground to the next, and how many there are behind its head.
const WAKE_PITCH: f64 = 3.5;
const WAKE: i64 = 9;

pub fn draw(canvas: &mut Canvas, camera: &Camera, spell: &Spell, ground: &Ground, blend: f32, clock: f32) {
    let at = camera.local(spell.position) - spell.velocity * DT * (1.0 - blend);
    let (way, left) = (spell.velocity.normalize_or(Vec2::X), ramp(spell.spent(), 1.0, 0.8));
    // Places on the ground behind it, each with its seed and the share of the wake that lies between.
    let wake = (0..WAKE).rev().filter_map(|back| {
        let post = (spell.position.x / WAKE_PITCH) as i64 - back;
        let x = post as f64 * WAKE_PITCH;
        let behind = ((spell.position.x - x) / (WAKE_PITCH * WAKE as f64)) as f32;
        (x >= spell.origin.x).then(|| (camera.at(x, ground.at(x).floor), Rng::new(post as u64), behind))
    });
    match spell.kind {
        SpellKind::Keg => {
            canvas.within(Affine2::from_scale_angle_translation(Vec2::splat(1.9), -6.0 * clock, at), draw_keg)
        }
        SpellKind::Returned => {
            canvas.line(at - way * 16.0, at, 1.2, CYAN.light(0.6));
            canvas.within(Affine2::from_cols(way * 1.3, way.perp() * 1.3, at), |canvas| {
                draw_shot(canvas, Ammunition::Bodkin)
            });
        }
        SpellKind::Wildfire => {
            canvas.glow(at, 14.0, FLAME.light(0.35 * left));
            for (share, colour) in [(1.0, EMBER), (0.72, FLAME), (0.42, YELLOW)] {
                for (foot, mut rng, behind) in wake.clone() {
                    let size = vec2(3.0, rng.range(8.0, 12.0) * (1.0 - behind)) * share * left;
                    draw_tongue(canvas, foot - Vec2::Y, size, clock + rng.spread(3.0), colour);
                }
            }
        }
        SpellKind::Quake => {
            for (foot, mut rng, behind) in wake {
                let height = rng.range(6.0, 11.0) * ramp(behind, 0.0, 0.15) * (1.0 - behind) * left;
                let slab = [vec2(-2.2, -1.5), vec2(2.2, -1.5), vec2(3.2, 0.7 * height), vec2(1.4, height)];
                canvas.outlined(&slab.map(|corner| foot + corner), hex(0xb08878), 0.3, INK);
            }
        }
        SpellKind::Gust => draw_gust(canvas, at, spell, [WHITE, CYAN], left),
        SpellKind::Firestorm => draw_gust(canvas, at, spell, [GOLD, EMBER], left),
    }
}

/// Crescents, one within another, that bulge the way that it blows.
fn draw_gust(canvas: &mut Canvas, at: Vec2, spell: &Spell, colours: [Colour; 2], left: f32) {
    const HEADING: f32 = -0.8;
    for (index, share) in [1.0, 0.75, 0.5].into_iter().enumerate() {
        let colour = colours[index % 2].faded(0.85 * left);
        arc(canvas, at, share * spell.radius(), [HEADING - 1.1, HEADING + 1.1], 0.11 * share * spell.radius(), colour);
    }
}
