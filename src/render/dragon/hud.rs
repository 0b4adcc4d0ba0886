//! The raid's instruments and first instructions, in layout units.

use super::threats::draw_loot;
use crate::input::gesture::FULL_DRAG;
use crate::input::Controller;
use crate::math::ramp;
use crate::render::canvas::{Canvas, Type};
use crate::render::palette::{CYAN, FLAME, GLASS, GOLD, INK, MIST, WHITE};
use crate::render::widgets::{draw_knob, draw_mode_name};
use crate::rules::dragon::{swoop_multiplier, Loot, Raid, CHAIN_TIME, HEARTS, SWOOP_SPEEDS};
use crate::scene::DragonScene;
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::track::Region;
use crate::ui::pages::lessons;
use crate::ui::words::grouped;
use glam::{vec2, Affine2, Vec2};

/// m/s at the two ends of the swoop gauge.
const GAUGE: (f32, f32) = (8.0, 46.0);

/// Draws them `last_award` seconds after the latest points were won.
pub fn draw(canvas: &mut Canvas, scene: &DragonScene, frame: &FrameView, last_award: f32) {
    let (raid, safe) = (scene.raid(), frame.screen.safe());
    let top = if frame.screen.is_wide() {
        safe.point(0.5, 0.0) + Vec2::Y * 20.0
    } else {
        safe.point(0.74, 0.0) + Vec2::Y * 74.0
    };
    let size = 34.0 + 8.0 * ramp(last_award, 0.2, 0.0);
    canvas.text(&grouped(raid.score()), top, Type::new(size, WHITE).bordered());
    let distance = format!("{} m", grouped(raid.distance as u32));
    canvas.text(&distance, top + Vec2::Y * 28.0, Type::new(15.0, WHITE).bordered());
    draw_vitals(canvas, safe.place(vec2(132.0, 52.0), 0.0, 0.0), raid);
    let (side, offset) = if frame.screen.is_wide() { (1.0, vec2(-56.0, 0.0)) } else { (0.0, vec2(0.0, 58.0)) };
    draw_gauge(canvas, safe.place(vec2(150.0, 48.0), side, 0.0).moved(offset), raid.dragon.velocity.length());
    if raid.tally.chain_multiplier() > 1 {
        let (at, left) = (top + Vec2::Y * 50.0, 36.0 * raid.tally.chain_time as f32 / CHAIN_TIME as f32);
        canvas.text(&format!("CHAIN ×{}", raid.tally.chain_multiplier()), at, Type::new(17.0, GOLD).bordered());
        for (width, colour) in [(6.0, INK), (3.0, GOLD)] {
            canvas.line(at + vec2(-left, 15.0), at + vec2(left, 15.0), width, colour);
        }
    }
    let (region, before, arrival) = Region::at(raid.distance);
    if region != before {
        let name = ["Lowlands", "Hills", "Canyons", "Mountains"][region as usize];
        canvas.faded(ramp(arrival, 0.0, 0.02) * ramp(arrival, 0.3, 0.2), |canvas| {
            canvas.text(name, vec2(safe.centre().x, top.y + 90.0), Type::new(28.0, WHITE).bordered())
        });
    }
    draw_mode_name(canvas, frame, raid.time() as f32, vec2(safe.centre().x, top.y + 56.0));
    if scene.is_waiting() {
        let (x, y) = if frame.screen.is_wide() { (0.62, 0.7) } else { (0.5, 0.3) };
        draw_reminder(canvas, safe.place(vec2(260.0, 126.0), x, y), frame, raid.classic);
    }
}

/// Hearts, and the tank of fire.
fn draw_vitals(canvas: &mut Canvas, rect: Rect, raid: &Raid) {
    canvas.rounded(rect, 14.0, GLASS);
    for heart in 0..HEARTS {
        let place = Affine2::from_cols(
            Vec2::X * 10.5,
            Vec2::NEG_Y * 10.5,
            rect.corner + vec2(24.0 + 28.0 * heart as f32, 19.0),
        );
        canvas
            .within(place, |canvas| draw_loot(canvas, Loot::Heart, if heart < raid.body.hearts { 1.0 } else { 0.15 }));
    }
    let along = |share: f32| rect.corner + vec2(16.0 + 100.0 * share, 41.0);
    canvas.line(along(0.0), along(1.0), 8.0, WHITE.faded(0.2));
    canvas.line(along(0.0), along(raid.tank()), 8.0, FLAME);
}

/// The dragon's speed, with a notch at each step of the multiplier.
fn draw_gauge(canvas: &mut Canvas, rect: Rect, speed: f32) {
    let multiplier = swoop_multiplier(speed);
    let colour = [CYAN, GOLD, WHITE][multiplier as usize - 1];
    canvas.rounded(rect, 14.0, GLASS);
    canvas.text("SWOOP", rect.corner + vec2(12.0, 15.0), Type::new(14.0, MIST).aligned(0.0));
    canvas.text(&format!("×{multiplier}"), rect.point(1.0, 0.5) - Vec2::X * 25.0, Type::new(24.0, colour));
    let along = |speed: f32| rect.corner + vec2(16.0 + 80.0 * ramp(speed, GAUGE.0, GAUGE.1), 33.0);
    canvas.line(along(GAUGE.0), along(GAUGE.1), 9.0, WHITE.faded(0.2));
    canvas.line(along(GAUGE.0), along(speed), 9.0, colour);
    for step in SWOOP_SPEEDS {
        canvas.rect(Rect::around(along(step), vec2(2.0, 11.0)), INK);
    }
}

/// The controls in brief, for a player who came by a link or has been away.
fn draw_reminder(canvas: &mut Canvas, rect: Rect, frame: &FrameView, classic: bool) {
    let (lines, [_, _, controls @ .., _]) =
        (if classic { 1 } else { 3 }, lessons::controls(frame.controller, &frame.key_names));
    let rect = Rect { size: rect.size - Vec2::Y * 24.0 * (3 - lines) as f32, ..rect };
    canvas.rounded(rect, 18.0, GLASS);
    for (index, (how, deed)) in controls.iter().zip(["Flap", "Glide", "Pitch"]).take(lines).enumerate() {
        let mut row =
            Rect { size: vec2(rect.size.x - 48.0, 24.0), corner: rect.corner + vec2(24.0, 12.0 + 24.0 * index as f32) };
        canvas.text_in(deed, row.cut_left(60.0), Type::new(18.0, WHITE).aligned(0.0));
        canvas.text_in(how, row, Type::new(18.0, GOLD).aligned(1.0));
    }
    let start = match frame.controller {
        Controller::Touch => "Tap to start",
        Controller::Mouse => "Click to start",
        Controller::Keys | Controller::Pad => "Flap to start",
    };
    canvas.text(start, rect.point(0.5, 1.0) - Vec2::Y * 22.0, Type::new(16.0, MIST));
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
