//! Fire in all its forms. Each follows from a time and a seed, so none needs remembering.

use super::camera::Camera;
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{gradient, hex, Colour};
use crate::render::palette::{FLAME, GOLD};
use crate::rules::dragon::{Flame, Raid};
use crate::time::DT;
use crate::track::Plot;
use glam::{vec2, Vec2};

const EMBER: Colour = hex(0xe8402a);
const CORE: Colour = hex(0xfff8dc);
const SMOKE: Colour = hex(0x3d2c50);
/// The colour of a puff's rim and of its heart, as it burns out.
const RIM: [(f32, Colour); 4] = [(0.0, GOLD), (0.25, FLAME), (0.75, EMBER), (1.0, hex(0x8a2c44).faded(0.0))];
const HEART: [(f32, Colour); 4] = [(0.0, CORE), (0.3, hex(0xffe766)), (0.65, hex(0xffa52e)), (0.9, FLAME.faded(0.0))];

/// One ball of the dragon's breath.
pub struct Puff {
    pub at: Vec2,
    pub radius: f32,
    /// How much of its life is gone, from 0 to 1.
    pub spent: f32,
    pub serial: u32,
}

impl Puff {
    /// How `flame` looks, drawn `at` this place.
    pub fn of(flame: &Flame, at: Vec2) -> Self {
        Self { at, radius: flame.radius(), spent: flame.spent(), serial: flame.serial }
    }
}

pub fn draw_breath(canvas: &mut Canvas, camera: &Camera, raid: &Raid, blend: f32) {
    let place = |flame: &Flame| camera.local(flame.position) - flame.velocity * DT * (1.0 - blend);
    draw_puffs(canvas, raid.flames().map(|flame| Puff::of(flame, place(flame))));
}

/// Draws puffs, oldest first, as one stream with a bright heart.
pub fn draw_puffs(canvas: &mut Canvas, puffs: impl IntoIterator<Item = Puff>) {
    let (mut hearts, mut last) = (Vec::new(), None::<Vec2>);
    for Puff { at, radius, spent, serial } in puffs {
        // Young puffs are small and far apart, and would show as beads.
        if let Some(older) = last.replace(at).filter(|older| spent < 0.5 && older.distance(at) < 2.5) {
            canvas.line(older, at, 2.0 * radius + 0.35, gradient(&RIM, spent + 0.15));
        }
        let mut rng = Rng::new(serial.into());
        let mut stray = |reach: f32| at + vec2(rng.spread(reach), rng.spread(reach)) * radius * spent.sqrt();
        if serial % 6 == 0 {
            canvas.glow(at, 3.2 * radius, FLAME.light(0.3 * (1.0 - spent)));
        }
        canvas.disc(stray(0.45), radius, gradient(&RIM, spent));
        canvas.disc(stray(0.9), 0.55 * radius, gradient(&RIM, spent));
        canvas.disc(stray(2.0), 0.14, GOLD.faded(1.0 - spent * spent));
        hearts.push((stray(0.4), radius * (0.68 - 0.25 * spent), gradient(&HEART, spent)));
    }
    for (at, radius, colour) in hearts {
        canvas.disc(at, radius, colour);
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

/// A house that has burnt for `seconds`, with its doorstep at the origin.
pub fn draw_blaze(canvas: &mut Canvas, plot: &Plot, seconds: f32, clock: f32, is_calm: bool) {
    let mut rng = Rng::new(plot.x.to_bits());
    let roof = Vec2::Y * 0.55 * plot.height;
    for puff in 0..5 {
        let rise = (seconds * 0.45 - puff as f32 / 5.0).max(0.0).fract();
        let at = roof + vec2(rng.spread(1.2) - 9.0 * rise * rise, 3.0 + 19.0 * rise);
        canvas.glow(at, 3.0 + 5.0 * rise, SMOKE.faded(0.85 * ramp(rise, 0.0, 0.1) * (1.0 - rise)));
    }
    let flash = if is_calm { 0.0 } else { ramp(seconds, 0.3, 0.0) };
    canvas.glow(roof, 10.0 + 5.0 * flash, FLAME.light(0.28 + 0.25 * flash));
    let growth = ramp(seconds, -0.1, 0.2) + 0.4 * flash;
    for (colour, size) in [(EMBER, 1.0), (FLAME, 0.76), (hex(0xffe766), 0.46)] {
        for (across, height) in [(-0.33, 0.62), (0.33, 0.7), (0.0, 1.0)] {
            let beat = clock + plot.width * 9.0 + across * 5.0;
            let extent = vec2(0.27 * plot.width, 7.0 * height * (1.0 + 0.14 * sin(beat * 13.0))) * size * growth;
            draw_tongue(canvas, roof + Vec2::X * across * plot.width, extent, beat, colour);
        }
    }
    for _ in 0..6 {
        let rise = (seconds * rng.range(0.5, 1.0)).fract();
        canvas.disc(roof + vec2(rng.spread(7.0), 13.0) * rise, 0.2, GOLD.faded(1.0 - rise));
    }
}

/// The dust and clods that a crash threw up `seconds` ago.
pub fn draw_crash(canvas: &mut Canvas, at: Vec2, seconds: f32) {
    let mut rng = Rng::new(4);
    canvas.faded(ramp(seconds, 1.2, 0.3), |canvas| {
        for _ in 0..16 {
            let throw = vec2(rng.spread(9.0), rng.range(0.0, 5.0));
            let spread = seconds / (seconds + 0.2);
            canvas.disc(at + throw * spread, rng.range(1.0, 2.4) * (0.4 + spread), hex(0xe9c3b0).faded(0.55));
            let clod = at + (throw * vec2(1.6, 3.0) + Vec2::Y * (4.0 - 13.0 * seconds)) * seconds;
            canvas.disc(clod, rng.range(0.2, 0.45), hex(0x2e2858));
        }
    });
}
