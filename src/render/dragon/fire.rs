//! Fire in all its forms. Each follows from a time and a seed, so none needs remembering.

use super::camera::Camera;
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{FLAME, GOLD};
use crate::rules::dragon::{Flame, Raid, HOT_TANK};
use crate::time::DT;
use glam::{vec2, Vec2};

const EMBER: Colour = hex(0xe8402a);
const CORE: Colour = hex(0xfff8dc);
const SMOKE: Colour = hex(0x3d2c50);
/// The layers of a breath from the outside in: each one's share of a puff's radius, the share of the puff's life by which it
/// has shrunk away, and its colour. They shrink and never fade, so that the puffs merge into one jet.
const LAYERS: [(f32, f32, Colour); 4] =
    [(1.35, 1.05, EMBER), (1.1, 1.0, FLAME), (0.7, 0.78, hex(0xffd850)), (0.4, 0.45, CORE)];

/// The share of its life for which a puff is joined to the next.
const JOINED: f32 = 0.4;

/// One ball of the dragon's breath.
pub struct Puff {
    pub at: Vec2,
    pub radius: f32,
    /// How much of its life is gone, from 0 to 1.
    pub spent: f32,
    pub serial: u32,
    pub is_white_hot: bool,
}

impl Puff {
    /// How `flame` looks, drawn `at` this place.
    pub fn of(flame: &Flame, at: Vec2) -> Self {
        Self { at, radius: flame.radius(), spent: flame.spent(), serial: flame.serial, is_white_hot: false }
    }
}

pub fn draw_breath(canvas: &mut Canvas, camera: &Camera, raid: &Raid, blend: f32) {
    let place = |flame: &Flame| camera.local(flame.position) - flame.velocity * DT * (1.0 - blend);
    let is_white_hot = |flame: &Flame| raid.country.world().is_some() && flame.heat > HOT_TANK;
    // It lights the ground where it lands.
    for flame in raid.flames().filter(|flame| flame.serial % 8 == 0) {
        let strength = ramp(flame.spent(), 0.1, 0.4) * ramp(flame.spent(), 1.0, 0.7);
        canvas.glow(place(flame), 10.0 + 3.0 * flame.radius(), EMBER.mix(FLAME, 0.5).light(0.25 * strength));
    }
    draw_puffs(
        canvas,
        raid.flames().map(|flame| Puff { is_white_hot: is_white_hot(flame), ..Puff::of(flame, place(flame)) }),
    );
}

/// Draws puffs, oldest first, as one jet with a bright heart.
pub fn draw_puffs(canvas: &mut Canvas, puffs: impl IntoIterator<Item = Puff>) {
    let scatter = |puff: Puff| {
        let mut rng = Rng::new(puff.serial.into());
        let stray = vec2(rng.spread(0.7), rng.spread(0.7)) * puff.radius * puff.spent;
        if puff.serial.is_multiple_of(3) {
            canvas.disc(puff.at + 6.0 * stray, 0.17, GOLD.faded(1.0 - puff.spent * puff.spent));
        }
        Puff { at: puff.at + stray, radius: puff.radius * (1.0 + rng.spread(0.45) * puff.spent), ..puff }
    };
    let puffs: Vec<Puff> = puffs.into_iter().map(scatter).collect();
    for (layer, (share, life, colour)) in LAYERS.into_iter().enumerate() {
        let girth = |puff: &Puff| {
            let (swell, life) = if puff.is_white_hot && layer > 1 { (1.25, life + 0.1) } else { (1.0, life) };
            swell * share * (puff.radius + 0.12) * ramp(puff.spent, life, life - 0.22)
        };
        // Young puffs are small and far apart, and would show as beads.
        for jet in puffs.chunk_by(|older, next| older.spent < JOINED && older.at.distance(next.at) < 2.5) {
            let across = (jet[0].at - jet[jet.len() - 1].at).normalize_or_zero().perp();
            if jet.len() > 1 {
                canvas.band(
                    jet.iter().map(|puff| [-1.0, 1.0].map(|side| (puff.at + across * side * girth(puff), colour))),
                );
            }
            let (puff, radius) = (&jet[0], girth(&jet[0]));
            if radius > 0.0 {
                canvas.disc(puff.at, radius, colour);
            }
            if radius > 0.0 && layer < 2 && puff.serial.is_multiple_of(3) {
                // A lick of flame peels off it.
                let way = Vec2::from_angle(2.1 + Rng::new(puff.serial.into()).spread(0.7) - puff.spent) * radius;
                canvas.polygon(
                    &[0.8 * way.perp(), -0.8 * way.perp(), (1.2 + 1.4 * puff.spent) * way].map(|out| puff.at + out),
                    colour,
                );
            }
        }
    }
}

/// A tongue of flame that stands on `base`, with a half-width and a height.
pub fn draw_tongue(canvas: &mut Canvas, base: Vec2, size: Vec2, clock: f32, colour: Colour) {
    const PROFILE: [(f32, f32); 6] = [(0.0, 0.45), (0.1, 0.86), (0.26, 1.0), (0.48, 0.78), (0.74, 0.33), (1.0, 0.0)];
    canvas.band(PROFILE.map(|(up, girth)| {
        let sway = 0.45 * up * sin(clock * 11.0 - up * 4.0);
        [-girth, girth].map(|side| (base + vec2(sway + side, up) * size, colour))
    }));
}

/// A fire that stands on the origin.
#[derive(Clone, Copy)]
pub struct Blaze {
    pub size: Vec2,
    /// For which it has burnt.
    pub seconds: f32,
    pub seed: u64,
    pub smokes: bool,
}

impl Blaze {
    pub fn draw(&self, canvas: &mut Canvas, clock: f32, is_calm: bool) {
        let (Self { size, seconds, .. }, mut rng) = (*self, Rng::new(self.seed));
        if self.smokes {
            for puff in 0..8 {
                let rise = (seconds * 0.55 - puff as f32 / 8.0).max(0.0).fract();
                let at = vec2(rng.spread(0.9) - 11.0 * rise * rise, 4.0 + 19.0 * rise);
                let smoke = EMBER.mix(SMOKE, ramp(rise, -0.2, 0.25));
                canvas.disc(
                    at,
                    rng.range(1.6, 2.4) + 3.0 * rise,
                    smoke.faded(0.36 * ramp(rise, 0.0, 0.1) * (1.0 - rise)),
                );
                if puff % 3 != 0 {
                    continue;
                }
                canvas.disc(
                    vec2(rng.spread(7.0), 13.0) * (seconds * rng.range(0.5, 1.0)).fract(),
                    0.2,
                    GOLD.faded(1.0 - rise),
                );
            }
        }
        canvas.faded(ramp(seconds, 1.0, 0.8) * f32::from(self.smokes), |canvas| {
            draw_planks(canvas, &mut Rng::new(!self.seed), seconds, 0.7)
        });
        let flash = if is_calm { 0.0 } else { ramp(seconds, 0.3, 0.0) };
        canvas.glow(Vec2::Y, 1.9 * size.y + 4.0 * flash, FLAME.light(0.28 + 0.25 * flash));
        let (growth, phase) = (ramp(seconds, -0.1, 0.2) + 0.4 * flash, rng.range(0.0, 9.0));
        let heights = [rng.range(0.85, 1.25), rng.range(0.45, 0.8), rng.range(0.45, 0.8)];
        for (colour, share, tongues) in [(EMBER, 1.0, 3), (FLAME, 0.76, 3), (hex(0xffe766), 0.48, 1)] {
            for (across, height) in [0.0, -0.33, 0.33].into_iter().zip(heights).take(tongues) {
                let beat = clock + phase + across * 5.0;
                let extent = size * vec2(0.27, height * (1.0 + 0.14 * sin(beat * 13.0))) * share * growth;
                draw_tongue(canvas, Vec2::X * across * size.x, extent, beat, colour);
            }
        }
    }
}

/// Planks that were thrown up from the origin `age` seconds ago, with a `force` of about 1.
pub fn draw_planks(canvas: &mut Canvas, rng: &mut Rng, age: f32, force: f32) {
    for _ in 0..6 {
        let at = (vec2(rng.spread(17.0), rng.range(14.0, 28.0)) * force - Vec2::Y * 18.0 * age) * age;
        let plank = Vec2::from_angle(rng.spread(12.0) * age) * 0.9;
        canvas.path(&[at - plank, at + plank], 0.45, hex(0x58303c));
    }
}
