//! The raid's instruments, in layout units: hearts, score and multiplier. All else shows on the dragon.

use super::threats::draw_loot;
use crate::input::gesture::FULL_DRAG;
use crate::math::{ramp, Rng};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::Colour;
use crate::render::palette::{BRAKING, GLASS, GOLD, INK, WHITE};
use crate::render::widgets::{draw_knob, readout};
use crate::rules::dragon::{swoop_multiplier, Loot, Raid};
use crate::scene::DragonScene;
use crate::screen::{Rect, Screen};
use crate::ui::words::grouped;
use crate::ui::TARGET;
use glam::{vec2, Affine2, Vec2};

/// From one heart to the next, and the most that their row takes.
const HEART_PITCH: f32 = 28.0;
const HEARTS_WIDTH: f32 = 116.0;
const SCORE_SIZE: f32 = 27.0;
const MULTIPLIER_SIZE: f32 = 21.0;
/// The room that is kept for the multiplier, right of the score.
const MULTIPLIER_WIDTH: f32 = 54.0;
/// One of the marks of a boss's health.
const PIP: Vec2 = vec2(38.0, 10.0);

/// Draws them `last_award` seconds after the latest points were won.
pub fn draw(canvas: &mut Canvas, raid: &Raid, screen: &Screen, last_award: f32) {
    let mut row = screen.safe().place(vec2(screen.safe().size.x - TARGET - 4.0, 28.0), 0.0, 0.0);
    let hearts = row.cut_left(HEARTS_WIDTH);
    canvas.giving_way(hearts, |canvas| draw_hearts(canvas, hearts, raid));

    // The score is in the middle of the screen if there is room, and shrinks to fit if there is none.
    let score = grouped(raid.score());
    let size = SCORE_SIZE.min((row.size.x - MULTIPLIER_WIDTH - 8.0) / canvas.measure(&score, 1.0));
    let width = canvas.measure(&score, size);
    let left =
        (screen.safe().centre().x - width / 2.0).min(row.end().x - MULTIPLIER_WIDTH - width).max(row.corner.x + 6.0);
    let middle = vec2(left + width / 2.0, row.centre().y);
    let colour = if raid.swoop.is_feverish() { GOLD } else { WHITE };
    readout(canvas, &score, middle, Type::new(size + 2.0 * ramp(last_award, 0.2, 0.0), colour));
    draw_multiplier(canvas, vec2(left + width + 9.0, middle.y), raid);
    if let Some(boss) = raid.country.fight() {
        draw_health(canvas, middle + Vec2::Y * 24.0, boss.health - boss.hits, boss.health);
    }
}

fn draw_hearts(canvas: &mut Canvas, rect: Rect, raid: &Raid) {
    let hearts = raid.dragon.breed.hearts;
    let pitch = HEART_PITCH.min((rect.size.x - 4.0) / hearts as f32);
    for heart in 0..hearts {
        let at = rect.point(0.0, 0.5) + Vec2::X * (13.0 + pitch * heart as f32);
        let fullness = if heart < raid.body.hearts { 1.0 } else { 0.15 };
        canvas.within(Affine2::from_cols(Vec2::X * 10.0, Vec2::NEG_Y * 10.0, at), |canvas| {
            draw_loot(canvas, Loot::Heart, fullness)
        });
    }
}

/// What the chain, the swoop and a fever multiply points by at this moment. The line under it is the chain's time.
fn draw_multiplier(canvas: &mut Canvas, at: Vec2, raid: &Raid) {
    let (tally, swoop) = (&raid.tally, swoop_multiplier(raid.dragon.velocity.length()));
    let multiplier = tally.chain_multiplier() * swoop * if raid.swoop.is_feverish() { 2 } else { 1 };
    if multiplier == 1 || !raid.is_alive() {
        return;
    }
    let size = MULTIPLIER_SIZE + 2.0 * (swoop - 1) as f32;
    readout(canvas, &format!("×{multiplier}"), at, Type::new(size, GOLD).aligned(0.0));
    if tally.chain_multiplier() > 1 {
        let (start, left) = (at + vec2(3.0, 14.0), tally.chain_time as f32 / tally.chain_rules.after_swoop as f32);
        for (width, colour) in [(5.5, INK), (2.5, GOLD)] {
            canvas.line(start, start + Vec2::X * 28.0 * left, width, colour);
        }
    }
}

/// A mark for each of the blows that a boss can take, of which so many are `left`.
fn draw_health(canvas: &mut Canvas, centre: Vec2, left: usize, all: usize) {
    let bar = Rect::around(centre, vec2(PIP.x * all as f32, PIP.y));
    canvas.giving_way(bar, |canvas| {
        for pip in 0..all {
            let rect = bar.cell(pip, all, 1, 6.0);
            canvas.rounded(rect.shrunk(-1.5), PIP.y, GLASS);
            canvas.rounded(rect, PIP.y, if pip < left { BRAKING } else { WHITE.faded(0.15) });
        }
    });
}

/// Gold sparks that rise from the foot of a screen of this size.
pub fn draw_sparks(canvas: &mut Canvas, size: Vec2, clock: f32) {
    let mut rng = Rng::new(12);
    for _ in 0..30 {
        let risen = (rng.range(0.0, 1.0) + rng.range(0.4, 0.8) * clock).fract();
        let at = size * vec2(rng.range(0.0, 1.1) - 0.1 * risen, 1.0 - 0.3 * risen);
        canvas.ellipse(at, vec2(1.6, 4.0), GOLD.faded(1.0 - risen));
    }
}

/// Light that creeps in from the edges of a screen of this size.
pub fn draw_edge_glow(canvas: &mut Canvas, size: Vec2, colour: Colour) {
    let outer = Rect { corner: Vec2::ZERO, size };
    let inner = outer.shrunk(0.12 * size.min_element());
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
    canvas.band(corners.map(|(x, y)| [(outer.point(x, y), colour), (inner.point(x, y), colour.faded(0.0))]));
}

/// The slot that a gliding finger slides in, in logical pixels.
pub fn draw_stick(canvas: &mut Canvas, scene: &DragonScene) {
    if let Some((landed, lift)) = scene.stick().filter(|_| !scene.raid().setup.is_classic) {
        let slot = Rect::around(landed, vec2(52.0, 2.0 * FULL_DRAG + 52.0));
        canvas.rounded(slot, 26.0, INK.faded(0.18));
        canvas.frame(slot, 26.0, 2.0, WHITE.faded(0.6));
        draw_knob(canvas, landed - Vec2::Y * lift.clamp(-FULL_DRAG, FULL_DRAG));
    }
}
