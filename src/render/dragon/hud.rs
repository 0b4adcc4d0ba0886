//! The raid's instruments, in layout units.

use super::threats::draw_loot;
use crate::input::gesture::FULL_DRAG;
use crate::math::ramp;
use crate::render::canvas::{Canvas, Type};
use crate::render::palette::{ALARM, CYAN, FLAME, GLASS, GOLD, INK, MIST, WHITE};
use crate::render::widgets::draw_knob;
use crate::rules::dragon::{
    swoop_multiplier, Boss, Loot, Raid, BOSS_HITS, FEVER_AFTER, FEVER_TIME, HOT_TANK, SWOOP_SPEEDS,
};
use crate::scene::DragonScene;
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::text::tr;
use crate::ui::words::{grouped, metres};
use glam::{vec2, Affine2, Vec2};

/// m/s at the two ends of the swoop gauge.
const GAUGE: (f32, f32) = (8.0, 46.0);
const PANEL: Vec2 = vec2(128.0, 42.0);

/// Draws them `last_award` seconds after the latest points were won. They keep to the camera's margin at the top.
pub fn draw(canvas: &mut Canvas, scene: &DragonScene, frame: &FrameView, last_award: f32) {
    let (raid, safe, is_wide) = (scene.raid(), frame.screen.safe(), frame.screen.is_wide());
    let top = if is_wide { safe.point(0.5, 0.0) + Vec2::Y * 12.0 } else { safe.point(0.72, 0.0) + Vec2::Y * 70.0 };
    let size = 28.0 + 6.0 * ramp(last_award, 0.2, 0.0);
    canvas.text(
        &grouped(raid.score()),
        top,
        Type::new(size, if raid.swoop.is_feverish() { GOLD } else { WHITE }).bordered(),
    );
    match raid.world().and_then(|world| world.fight()) {
        Some(boss) => draw_boss(canvas, top + Vec2::Y * 23.0, boss, raid.distance),
        None => canvas.text(
            &match scene.finish_line {
                Some(end) => format!("{} / {}", grouped(raid.distance.min(end) as u32), metres(end as u32)),
                None => metres(raid.distance as u32),
            },
            top + Vec2::Y * 24.0,
            Type::new(14.0, WHITE).bordered(),
        ),
    }
    let vitals = safe.place(PANEL, 0.0, 0.0);
    draw_vitals(canvas, vitals, raid);
    if raid.tally.chain_multiplier() > 1 {
        draw_chain(canvas, vitals.point(1.0, 0.5) + Vec2::X * 32.0, raid);
    }
    let second =
        if is_wide { safe.place(PANEL, 1.0, 0.0).moved(Vec2::NEG_X * 56.0) } else { vitals.moved(Vec2::Y * 58.0) };
    if !raid.classic {
        draw_gauge(canvas, second, raid);
    }
}

/// Hearts, and the tank of fire, whose top is white-hot.
fn draw_vitals(canvas: &mut Canvas, rect: Rect, raid: &Raid) {
    canvas.rounded(rect, 14.0, GLASS);
    let hearts = raid.dragon.breed.hearts;
    let pitch = 27_f32.min(112.0 / hearts as f32);
    for heart in 0..hearts {
        let at = rect.point(0.5, 0.0) + vec2(pitch * (heart as f32 - (hearts - 1) as f32 / 2.0), 15.0);
        let fullness = if heart < raid.body.hearts { 1.0 } else { 0.15 };
        canvas.within(Affine2::from_cols(Vec2::X * 9.5, Vec2::NEG_Y * 9.5, at), |canvas| {
            draw_loot(canvas, Loot::Heart, fullness)
        });
    }
    let along = |share: f32| rect.corner + vec2(15.0 + 98.0 * share, 33.0);
    canvas.line(along(0.0), along(1.0), 7.0, WHITE.faded(0.2));
    canvas.line(along(0.0), along(raid.tank()), 7.0, FLAME);
    if raid.world().is_some() {
        if raid.tank() > HOT_TANK {
            canvas.line(along(HOT_TANK), along(raid.tank()), 7.0, WHITE.mix(GOLD, 0.25));
        }
        canvas.rect(Rect::around(along(HOT_TANK) - Vec2::X * 3.0, vec2(2.0, 9.0)), INK);
    }
}

fn draw_chain(canvas: &mut Canvas, at: Vec2, raid: &Raid) {
    canvas.text(tr!("hud.chain"), at - Vec2::Y * 13.0, Type::new(14.0, WHITE).bordered());
    canvas.text(&format!("×{}", raid.tally.chain_multiplier()), at + Vec2::Y * 4.0, Type::new(19.0, GOLD).bordered());
    let left = 20.0 * raid.tally.chain_time as f32 / raid.tally.chain_rules.after_swoop as f32;
    for (width, colour) in [(6.0, INK), (3.0, GOLD)] {
        canvas.line(at + vec2(-left, 18.0), at + vec2(left, 18.0), width, colour);
    }
}

/// Its weak points that are still whole, and under them how much of its ground is left.
fn draw_boss(canvas: &mut Canvas, centre: Vec2, boss: &Boss, distance: f64) {
    let rect = Rect::around(centre, vec2(112.0, 17.0));
    canvas.rounded(rect, 6.0, GLASS);
    let mut inside = rect.shrunk(3.0);
    let bars = inside.cut_top(7.0);
    for point in 0..BOSS_HITS {
        let colour = if point < BOSS_HITS - boss.hits() { ALARM.mix(FLAME, 0.4) } else { WHITE.faded(0.15) };
        canvas.rounded(bars.cell(point, BOSS_HITS, 1, 3.0), 3.0, colour);
    }
    let left = (1.0 - boss.piece.share(distance)).clamp(0.0, 1.0);
    canvas.rect(inside.place(vec2(inside.size.x * left, 2.0), 0.0, 1.0), MIST);
}

/// The dragon's speed, with a notch at each step of the multiplier, and its row of perfect pull-outs or its fever.
fn draw_gauge(canvas: &mut Canvas, rect: Rect, raid: &Raid) {
    let speed = raid.dragon.velocity.length();
    let multiplier = swoop_multiplier(speed);
    let colour = [CYAN, GOLD, WHITE][multiplier as usize - 1];
    let (name, fever) = (rect.corner + vec2(11.0, 14.0), raid.swoop.fever as f32 / FEVER_TIME as f32);
    canvas.rounded(rect, 14.0, GLASS);
    if fever > 0.0 {
        canvas.text_in(tr!("hud.fever"), Rect::new(name.x, name.y, 50.0, 0.0), Type::new(14.0, GOLD).aligned(0.0));
        canvas.line(name + Vec2::X * 56.0, name + Vec2::X * (56.0 + 48.0 * fever), 7.0, GOLD);
    } else {
        canvas.text_in(tr!("hud.swoop"), Rect::new(name.x, name.y, 64.0, 0.0), Type::new(14.0, MIST).aligned(0.0));
        for pip in (0..FEVER_AFTER).filter(|_| raid.world().is_some()) {
            let lit = if pip < raid.swoop.perfects { CYAN } else { WHITE.faded(0.2) };
            canvas.disc(name + Vec2::X * (73.0 + 14.0 * pip as f32), 4.5, lit);
        }
    }
    canvas.text(&format!("×{multiplier}"), rect.corner + vec2(107.0, 31.0), Type::new(17.0, colour));
    let along = |speed: f32| rect.corner + vec2(15.0 + 70.0 * ramp(speed, GAUGE.0, GAUGE.1), 31.0);
    canvas.line(along(GAUGE.0), along(GAUGE.1), 8.0, WHITE.faded(0.2));
    canvas.line(along(GAUGE.0), along(speed), 8.0, colour);
    for step in SWOOP_SPEEDS {
        canvas.rect(Rect::around(along(step), vec2(2.0, 10.0)), INK);
    }
}

/// The slot that a gliding finger slides in, in logical pixels.
pub fn draw_stick(canvas: &mut Canvas, scene: &DragonScene) {
    if let Some((landed, lift)) = scene.stick().filter(|_| !scene.raid().classic) {
        let slot = Rect::around(landed, vec2(52.0, 2.0 * FULL_DRAG + 52.0));
        canvas.rounded(slot, 26.0, INK.faded(0.18));
        canvas.frame(slot, 26.0, 2.0, WHITE.faded(0.6));
        draw_knob(canvas, landed - Vec2::Y * lift.clamp(-FULL_DRAG, FULL_DRAG));
    }
}
