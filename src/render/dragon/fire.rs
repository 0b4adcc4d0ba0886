//! Fires that burn on things. Each follows from a time and a seed, so none needs remembering.

use crate::math::{ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{FLAME, GOLD};
use glam::{vec2, Vec2};

pub const EMBER: Colour = hex(0xe8402a);
pub const YELLOW: Colour = hex(0xffd850);
pub const CORE: Colour = hex(0xfff8dc);
const SMOKE: Colour = hex(0x3d2c50);

/// A tongue of flame that stands on `base`, with a half-width and a height.
pub fn draw_tongue(canvas: &mut Canvas, base: Vec2, size: Vec2, clock: f32, colour: Colour) {
    const PROFILE: [(f32, f32); 6] = [(0.0, 0.45), (0.1, 0.86), (0.26, 1.0), (0.48, 0.78), (0.74, 0.33), (1.0, 0.0)];
    canvas.ribbon(PROFILE.map(|(up, girth)| {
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
            for puff in 0..5 {
                let rise = (seconds * 0.55 - puff as f32 / 5.0).max(0.0).fract();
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
        let flash = if is_calm { 0.0 } else { ramp(seconds, 0.3, 0.0) };
        canvas.glow(Vec2::Y, size.y + 5.0 * flash, FLAME.light(0.22 + 0.15 * flash));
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
