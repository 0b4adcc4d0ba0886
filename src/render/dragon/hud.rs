//! The raid's instruments, in layout units.

use super::threats::draw_loot;
use crate::input::gesture::FULL_DRAG;
use crate::math::{ramp, Rng};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::Colour;
use crate::render::palette::{ALARM, CYAN, FLAME, GLASS, GOLD, INK, MIST, WHITE};
use crate::render::widgets::{draw_knob, readout};
use crate::rules::dragon::{
    swoop_multiplier, Boss, Loot, Raid, BOSS_HITS, FEVER_AFTER, FEVER_TIME, HOT_TANK, SWOOP_SPEEDS,
};
use crate::scene::DragonScene;
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::text::tr;
use crate::ui::raid_words::boss_line;
use crate::ui::words::{grouped, metres};
use glam::{vec2, Affine2, Vec2};

/// m/s at the two ends of the swoop gauge.
const GAUGE_MIN_SPEED: f32 = 8.0;
const GAUGE_MAX_SPEED: f32 = 46.0;
const PANEL: Vec2 = vec2(128.0, 42.0);
const LABEL: Type = Type::new(14.0, WHITE).bordered();

/// Draws them `last_award` seconds after the latest points were won. They keep to the camera's margin at the top.
pub fn draw(canvas: &mut Canvas, scene: &DragonScene, frame: &FrameView, last_award: f32) {
    let (raid, safe, is_wide) = (scene.raid(), frame.screen.safe(), frame.screen.is_wide());
    let top = if is_wide { safe.point(0.5, 0.0) + Vec2::Y * 12.0 } else { safe.point(0.72, 0.0) + Vec2::Y * 70.0 };
    let size = 24.0 + 5.0 * ramp(last_award, 0.2, 0.0);
    let colour = if raid.swoop.is_feverish() { GOLD } else { WHITE };
    readout(canvas, tr!("hud.score"), top + vec2(-12.0, 3.0), LABEL.aligned(1.0));
    readout(canvas, &grouped(raid.score()), top - Vec2::X * 6.0, Type::new(size, colour).aligned(0.0));
    match raid.country.fight() {
        Some(boss) => draw_boss(canvas, top + Vec2::Y * 27.0, boss, raid.distance),
        None => {
            let flown = match scene.raid().finish_line {
                Some(end) => format!("{} / {}", grouped(raid.distance.min(end) as u32), metres(end as u32)),
                None => metres(raid.distance as u32),
            };
            readout(canvas, &format!("{flown} {}", tr!("stat.flown")), top + Vec2::Y * 24.0, LABEL);
        }
    }
    let vitals = safe.place(PANEL, 0.0, 0.0);
    canvas.giving_way(vitals, |canvas| draw_vitals(canvas, vitals, raid));
    if raid.tally.chain_multiplier() > 1 {
        draw_chain(canvas, vitals.point(1.0, 0.5) + Vec2::X * 32.0, raid);
    }
    let second =
        if is_wide { safe.place(PANEL, 1.0, 0.0).moved(Vec2::NEG_X * 56.0) } else { vitals.moved(Vec2::Y * 58.0) };
    if !raid.setup.is_classic {
        canvas.giving_way(second, |canvas| draw_gauge(canvas, second, raid));
    }
}

/// Hearts, and the tank of fire, whose top is white-hot.
fn draw_vitals(canvas: &mut Canvas, rect: Rect, raid: &Raid) {
    let hearts = raid.dragon.breed.hearts;
    let pitch = 27_f32.min(112.0 / hearts as f32);
    for heart in 0..hearts {
        let at = rect.corner + vec2(12.0 + pitch * heart as f32, 12.0);
        let fullness = if heart < raid.body.hearts { 1.0 } else { 0.15 };
        canvas.within(Affine2::from_cols(Vec2::X * 9.5, Vec2::NEG_Y * 9.5, at), |canvas| {
            draw_loot(canvas, Loot::Heart, fullness)
        });
    }
    let start = 11.0 + canvas.measure(tr!("pedal.fire"), LABEL.size);
    let along = |share: f32| rect.corner + vec2(start + (PANEL.x - 8.0 - start) * share, 34.0);
    canvas.text(tr!("pedal.fire"), rect.corner + vec2(1.0, 34.0), LABEL.aligned(0.0));
    draw_bar(canvas, along, raid.tank(), FLAME);
    if raid.country.world().is_some() {
        if raid.tank() > HOT_TANK {
            canvas.line(along(HOT_TANK), along(raid.tank()), 6.0, GOLD.mix(WHITE, 0.3));
        }
        canvas.rect(Rect::around(along(HOT_TANK) - Vec2::X * 3.0, vec2(2.0, 9.0)), INK);
    }
}

/// A bar that is filled to `share` of the way `along` it.
fn draw_bar(canvas: &mut Canvas, along: impl Fn(f32) -> Vec2, share: f32, colour: Colour) {
    canvas.line(along(0.0), along(1.0), 9.0, INK.faded(0.6));
    canvas.line(along(0.0), along(share), 6.0, colour);
}

fn draw_chain(canvas: &mut Canvas, at: Vec2, raid: &Raid) {
    canvas.text(tr!("hud.chain"), at - Vec2::Y * 13.0, Type::new(14.0, WHITE).bordered());
    canvas.text(&format!("×{}", raid.tally.chain_multiplier()), at + Vec2::Y * 4.0, Type::new(19.0, GOLD).bordered());
    let left = 20.0 * raid.tally.chain_time as f32 / raid.tally.chain_rules.after_swoop as f32;
    for (width, colour) in [(6.0, INK), (3.0, GOLD)] {
        canvas.line(at + vec2(-left, 18.0), at + vec2(left, 18.0), width, colour);
    }
}

/// Its weak points that are still whole, and under them how long it has until it gets away. The labels are left of `at`.
fn draw_boss(canvas: &mut Canvas, at: Vec2, boss: &Boss, distance: f64) {
    let health = Rect::around(at + Vec2::X * 64.0, vec2(140.0, 13.0));
    readout(canvas, boss_line(boss.design.kind, "name"), at - Vec2::X * 12.0, LABEL.aligned(1.0));
    canvas.giving_way(health, |canvas| {
        canvas.rounded(health, 6.0, GLASS);
        for point in 0..BOSS_HITS {
            let colour = if point < BOSS_HITS - boss.hits() { ALARM.mix(FLAME, 0.4) } else { WHITE.faded(0.15) };
            canvas.rounded(health.shrunk(3.0).cell(point, BOSS_HITS, 1, 3.0), 3.0, colour);
        }
    });
    let (time, left) = (health.moved(Vec2::Y * 17.0), (1.0 - boss.piece.share(distance)).clamp(0.0, 1.0));
    readout(canvas, tr!("hud.time"), at + vec2(-12.0, 17.0), LABEL.aligned(1.0));
    canvas.giving_way(time, |canvas| draw_bar(canvas, |share| time.shrunk(4.0).point(share, 0.5), left, MIST));
}

/// The dragon's speed, with a notch at each step of the multiplier, and its row of perfect pull-outs or its fever.
fn draw_gauge(canvas: &mut Canvas, rect: Rect, raid: &Raid) {
    let speed = raid.dragon.velocity.length();
    let multiplier = swoop_multiplier(speed);
    let colour = [CYAN, GOLD, WHITE][multiplier as usize - 1];
    let (name, fever) = (rect.corner + vec2(2.0, 12.0), raid.swoop.fever as f32 / FEVER_TIME as f32);
    canvas.text_in(tr!("hud.swoop"), Rect::new(name.x, name.y, 84.0, 0.0), LABEL.aligned(0.0));
    if multiplier > 1 {
        let style = Type::new(19.0, colour).bordered().aligned(1.0);
        canvas.text(&format!("×{multiplier}"), name + Vec2::X * 120.0, style);
    }
    let along = |share: f32| rect.corner + vec2(6.0 + 112.0 * share, 28.0);
    draw_bar(canvas, along, ramp(speed, GAUGE_MIN_SPEED, GAUGE_MAX_SPEED), colour);
    for step in SWOOP_SPEEDS {
        canvas.rect(Rect::around(along(ramp(step, GAUGE_MIN_SPEED, GAUGE_MAX_SPEED)), vec2(2.0, 9.0)), INK);
    }
    let under = |share: f32| along(share) + Vec2::Y * 15.0;
    if fever > 0.0 || raid.swoop.perfects > 0 {
        let style = Type { colour: if fever > 0.0 { GOLD } else { WHITE }, ..LABEL }.aligned(0.0);
        canvas.text_in(tr!("hud.fever"), Rect::new(name.x, under(0.0).y, 52.0, 0.0), style);
    }
    if fever > 0.0 {
        draw_bar(canvas, |share| under(0.5 + 0.5 * share), fever, GOLD);
    } else if raid.swoop.perfects > 0 {
        for pip in 0..FEVER_AFTER {
            let at = under(0.56 + 0.14 * pip as f32);
            canvas.disc(at, 6.0, INK.faded(0.6));
            canvas.disc(at, 4.5, CYAN.faded(f32::from(pip < raid.swoop.perfects)));
        }
    }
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
