//! Fire in all its forms. Each follows from a time and a seed, so none needs remembering.

use super::camera::Camera;
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{gradient, hex, Colour};
use crate::render::palette::{FLAME, GOLD};
use crate::rules::dragon::{Flame, Raid, HOT_TANK};
use crate::time::DT;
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
    let is_white_hot = |flame: &Flame| raid.world().is_some() && flame.heat > HOT_TANK;
    // It lights the ground where it lands.
    for flame in raid.flames().filter(|flame| flame.serial % 8 == 0) {
        canvas.glow(place(flame), 8.0 + 3.0 * flame.radius(), FLAME.light(0.22 * ramp(flame.spent(), 1.0, 0.7)));
    }
    draw_puffs(
        canvas,
        raid.flames().map(|flame| Puff { is_white_hot: is_white_hot(flame), ..Puff::of(flame, place(flame)) }),
    );
}

/// Draws puffs, oldest first, as one stream with a bright heart.
pub fn draw_puffs(canvas: &mut Canvas, puffs: impl IntoIterator<Item = Puff>) {
    let (mut hearts, mut last) = (Vec::new(), None::<Vec2>);
    for Puff { at, radius, spent, serial, is_white_hot } in puffs {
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
        let (girth, cooling) = if is_white_hot { (0.8, 0.4) } else { (0.62, 1.0) };
        let heart = gradient(&HEART, spent * cooling + 0.15 * (cooling - 0.4)).faded(ramp(spent, 0.95, 0.7));
        hearts.push((stray(0.4), radius * (girth - 0.25 * spent), heart));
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
        for puff in (0..4).filter(|_| self.smokes) {
            let rise = (seconds * 0.5 - puff as f32 / 4.0).max(0.0).fract();
            let at = vec2(rng.spread(1.2) - 9.0 * rise * rise, 3.0 + 19.0 * rise);
            canvas.glow(at, 3.0 + 5.0 * rise, SMOKE.faded(0.85 * ramp(rise, 0.0, 0.1) * (1.0 - rise)));
            canvas.disc(
                vec2(rng.spread(7.0), 13.0) * (seconds * rng.range(0.5, 1.0)).fract(),
                0.2,
                GOLD.faded(1.0 - rise),
            );
        }
        let flash = if is_calm { 0.0 } else { ramp(seconds, 0.3, 0.0) };
        canvas.glow(Vec2::Y, 1.9 * size.y + 4.0 * flash, FLAME.light(0.28 + 0.25 * flash));
        let (growth, phase) = (ramp(seconds, -0.1, 0.2) + 0.4 * flash, rng.range(0.0, 9.0));
        for (colour, share, tongues) in [(EMBER, 1.0, 3), (FLAME, 0.76, 3), (hex(0xffe766), 0.48, 1)] {
            for (across, height) in [(0.0, 1.0), (-0.33, 0.62), (0.33, 0.7)].into_iter().take(tongues) {
                let beat = clock + phase + across * 5.0;
                let extent = size * vec2(0.27, height * (1.0 + 0.14 * sin(beat * 13.0))) * share * growth;
                draw_tongue(canvas, Vec2::X * across * size.x, extent, beat, colour);
            }
        }
    }
}
