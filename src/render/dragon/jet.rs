//! The dragon's breath: one jet from its mouth, through every flame that is in the air.

use super::fire::{draw_tongue, CORE, EMBER, YELLOW};
use crate::math::{lerp, ramp, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{FLAME, GOLD};
use crate::rules::dragon::{FireLine, Flame, Raid, HOT_TANK, SWOOP_SPEEDS};
use crate::time::DT;
use glam::{vec2, DVec2, Vec2};

/// One of the jet's layers, which lie one within another.
struct Layer {
    /// Its shares of the jet's width and length, and how ragged its edge is.
    width: f32,
    length: f32,
    ragged: f32,
    colour: Colour,
}

const LAYERS: [Layer; 5] = [
    Layer { width: 1.0, length: 1.0, ragged: 0.3, colour: hex(0xa81830) },
    Layer { width: 0.9, length: 0.98, ragged: 0.3, colour: EMBER },
    Layer { width: 0.7, length: 0.93, ragged: 0.26, colour: FLAME },
    Layer { width: 0.46, length: 0.8, ragged: 0.22, colour: YELLOW },
    Layer { width: 0.24, length: 0.5, ragged: 0.12, colour: CORE },
];
/// What white heat adds to the length of the innermost layer.
const WHITE_HOT_CORE: f32 = 0.25;
/// Metres from its middle to its edge: at the mouth, and at its far end in slow flight and in the fastest swoop.
const MOUTH_GIRTH: f32 = 0.45;
const SLOW_GIRTH: f32 = 3.3;
const SWOOP_GIRTH: f32 = 5.2;
/// The share of a flame's life between two knots, at the most.
const KNOT_SPACING: f32 = 0.04;
/// The share of their life over which flames are drawn toward the mouth, which may not be quite where the rules have it.
const LEAVING_MOUTH: f32 = 0.5;
/// The share of the way that each knot is moved toward an even curve.
const STRAIGHTENING: f32 = 0.85;

/// A point on the jet's middle line.
#[derive(Clone, Copy)]
struct Knot {
    at: Vec2,
    /// How much of its life the flame there has spent, from 0 to 1.
    spent: f32,
    /// Gives its edge a shape that travels with it.
    serial: u32,
}

pub struct Jet {
    /// From the mouth outward.
    knots: Vec<Knot>,
    /// Metres from its middle to its edge at full length.
    girth: f32,
    is_white_hot: bool,
}

impl Jet {
    /// The jet of the dragon of `raid`, if it has one. `place` gives where a point of the world is drawn, `blend` of the
    /// way through the last tick.
    pub fn of(raid: &Raid, mouth: Vec2, place: impl Fn(DVec2) -> Vec2, blend: f32) -> Option<Self> {
        let newest = raid.flames().next_back()?;
        let lag = DT * (1.0 - blend);
        let shift = mouth - (place(FireLine::of(&raid.dragon).mouth) - raid.dragon.velocity * lag);
        let mut knots = vec![Knot { at: mouth, spent: 0.0, serial: newest.serial + 1 }];
        for flame in raid.flames().rev() {
            let at = place(flame.position) - flame.velocity * lag + shift * ramp(flame.spent(), LEAVING_MOUTH, 0.0);
            let last = knots[knots.len() - 1];
            if at.distance(mouth) > last.at.distance(mouth) {
                // A pause between two breaths leaves no gap.
                let steps = ((flame.spent() - last.spent) / KNOT_SPACING).ceil().max(1.0) as u32;
                knots.extend((1..=steps).map(|step| {
                    let share = step as f32 / steps as f32;
                    let serial = flame.serial + 1_000 * (steps - step);
                    Knot { at: last.at.lerp(at, share), spent: lerp(last.spent, flame.spent(), share), serial }
                }));
            }
            if flame.velocity == Vec2::ZERO {
                break;
            }
        }
        straighten(&mut knots);
        // It dies down once the dragon has stopped breathing.
        let strength = ramp(newest.spent(), 0.62, 0.12);
        let girth = strength * lerp(SLOW_GIRTH, SWOOP_GIRTH, ramp(newest.swoop_speed, 20.0, SWOOP_SPEEDS[1]));
        let is_white_hot = raid.country.world().is_some() && newest.heat > HOT_TANK;
        (girth > 0.0).then_some(Self { knots, girth, is_white_hot })
    }

    /// A straight one, of this girth at its end.
    pub fn between(mouth: Vec2, end: Vec2, girth: f32, clock: f32) -> Self {
        const KNOTS: u32 = 20;
        let flown = clock * 40.0;
        let knot = |index: u32| {
            let spent = index as f32 / KNOTS as f32;
            Knot { at: mouth.lerp(end, spent), spent, serial: (flown as u32).wrapping_sub(index) }
        };
        Self { knots: (0..=KNOTS).map(knot).collect(), girth, is_white_hot: false }
    }

    /// As far as the first point that `is_outside`.
    pub fn cut_where(mut self, is_outside: impl Fn(Vec2) -> bool) -> Self {
        self.knots.truncate(1 + self.knots[1..].iter().take_while(|knot| !is_outside(knot.at)).count());
        self
    }

    /// The light that it throws on all that is behind it.
    pub fn draw_light(&self, canvas: &mut Canvas) {
        let Knot { at, spent, .. } = self.knots[self.knots.len() * 3 / 4];
        canvas.glow(at, 12.0 + 4.5 * self.girth * spent, hex(0xff7030).light(0.075 * self.girth));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let tip = self.knots[self.knots.len() - 1];
        if tip.spent == 0.0 {
            return;
        }
        for layer in &LAYERS {
            let is_core = layer.colour == CORE;
            self.draw_layer(
                canvas,
                layer,
                tip.spent * (layer.length + if is_core && self.is_white_hot { WHITE_HOT_CORE } else { 0.0 }),
            );
        }
        for knot in self.knots.iter().filter(|knot| knot.serial.is_multiple_of(3)) {
            let mut rng = Rng::new(knot.serial.into());
            let stray = vec2(rng.spread(1.0), rng.range(-1.2, 2.4)) * self.girth * knot.spent;
            canvas.disc(knot.at + stray, 0.2, GOLD.faded(1.0 - knot.spent * knot.spent));
        }
    }

    /// As far as the knot that has spent `end` of its life.
    fn draw_layer(&self, canvas: &mut Canvas, layer: &Layer, end: f32) {
        let knots = &self.knots[..self.knots.partition_point(|knot| knot.spent <= end).max(2)];
        let way_at = |index: usize| {
            (knots[(index + 3).min(knots.len() - 1)].at - knots[index.saturating_sub(3)].at).normalize_or_zero()
        };
        let girth_at = |knot: &Knot| {
            let tapering = lerp(1.0, 0.62, ramp(knot.spent, 0.8 * end, end));
            layer.width
                * tapering
                * lerp(MOUTH_GIRTH.min(self.girth), self.girth, knot.spent.sqrt() * (0.45 + 0.55 * knot.spent))
        };
        canvas.ribbon(knots.iter().enumerate().map(|(index, knot)| {
            let (mut rng, way) = (Rng::new(knot.serial.into()), way_at(index));
            [-1.0, 1.0].map(|side| {
                // Its teeth lean back toward the mouth.
                let tooth = layer.ragged * rng.spread(1.0) * ramp(knot.spent, 0.0, 0.2);
                (knot.at + (way.perp() * side * (1.0 + tooth) - way * tooth.max(0.0)) * girth_at(knot), layer.colour)
            })
        }));
        let (last, way) = (&knots[knots.len() - 1], way_at(knots.len() - 1));
        let (mut rng, girth) = (Rng::new(last.serial.into()), girth_at(last));
        canvas.disc(last.at, girth, layer.colour);
        for turn in [-0.6, 0.0, 0.6] {
            let lick = Vec2::from_angle(turn + rng.spread(0.25)).rotate(way) * girth;
            let corners = [0.6 * lick.perp(), -0.6 * lick.perp(), rng.range(1.7, 2.7) * lick];
            canvas.polygon(&corners.map(|corner| last.at + corner), layer.colour);
        }
    }
}

/// Draws the knots toward one even curve, so that a twitch of the dragon's head puts no kink in the jet.
fn straighten(knots: &mut [Knot]) {
    let (mouth, tip) = (knots[0], knots[knots.len() - 1]);
    let share_of = |knot: &Knot| knot.spent / tip.spent.max(1e-3);
    let bulge = |knot: &Knot| 6.0 * share_of(knot) * (1.0 - share_of(knot));
    let chord = |knot: &Knot| mouth.at.lerp(tip.at, share_of(knot));
    let mean_sag = knots.iter().map(|knot| knot.at - chord(knot)).sum::<Vec2>() / knots.len() as f32;
    for knot in knots {
        knot.at = knot.at.lerp(chord(knot) + mean_sag * bulge(knot), STRAIGHTENING);
    }
}

/// The flames that rock or ground has stopped, which splash up from it.
pub fn draw_splash(canvas: &mut Canvas, raid: &Raid, place: impl Fn(DVec2) -> Vec2, clock: f32) {
    let is_shown = |flame: &&Flame| flame.velocity == Vec2::ZERO && flame.serial.is_multiple_of(3);
    for (share, colour) in [(1.0, EMBER), (0.72, FLAME), (0.4, YELLOW)] {
        for flame in raid.flames().filter(is_shown) {
            let mut rng = Rng::new(flame.serial.into());
            let size = vec2(2.0, rng.range(4.0, 8.0)) * share * ramp(flame.spent(), 1.0, 0.7);
            draw_tongue(canvas, place(flame.position) - Vec2::Y * 0.5, size, clock + rng.spread(3.0), colour);
        }
    }
}
