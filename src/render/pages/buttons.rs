//! Each look of button.

use super::{cards, editor, icons, prizes, tracks};
use crate::input::{Controller, Key};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{hex, Colour};
use crate::render::dragon::draw_tongue;
use crate::render::palette::{FLAME, GLASS, GOLD, INK, MIST, PLATE, SUNRISE, WHITE};
use crate::render::widgets::arc;
use crate::scene::Scene;
use crate::screen::Rect;
use crate::shell::{FrameView, Tip};
use crate::ui::{Button, Look, TARGET};
use glam::{vec2, Affine2, Vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

const CORNER: f32 = 16.0;
/// The face of a button that lies over play, and must not hide what is coming.
const VEIL: Colour = INK.faded(0.4);

pub fn draw(canvas: &mut Canvas, button: &Button, focused: bool, frame: &FrameView, clock: f32) {
    let scale =
        if frame.cursor.is_pressed(&button.id) && !matches!(button.look, Look::Timeline { .. }) { 0.95 } else { 1.0 };
    let rect = Rect::around(Vec2::ZERO, button.rect.size);
    canvas.at(button.rect.centre(), scale, |canvas| {
        match button.look {
            Look::Primary => {
                canvas.rounded(rect.moved(Vec2::Y * 3.0), CORNER, hex(0xa8560f));
                canvas.rounded_gradient(rect, CORNER, SUNRISE[0], SUNRISE[1]);
                canvas.text_in(&button.label, rect.shrunk(10.0), Type::new(21.0, INK));
            }
            Look::Plain => {
                draw_plate(canvas, rect);
                canvas.text_in(&button.label, rect.shrunk(7.0), Type::new(19.0, WHITE));
            }
            Look::Switch(on) => draw_switch(canvas, &button.label, rect, on),
            Look::Volume(step) => draw_volume(canvas, &button.label, rect, step),
            Look::Choice => {
                draw_plate(canvas, rect);
                canvas.text_in(&button.label, rect.shrunk(4.0).moved(Vec2::NEG_Y * 11.0), Type::new(14.0, MIST));
                canvas.text_in(&button.detail, rect.shrunk(6.0).moved(Vec2::Y * 8.0), Type::new(19.0, WHITE));
            }
            Look::Prize(medal) => {
                draw_plate(canvas, rect);
                let lift = if button.detail.is_empty() { 0.0 } else { 8.0 };
                canvas.text_in(
                    &button.label,
                    rect.shrunk(16.0).moved(Vec2::NEG_Y * lift),
                    Type::new(19.0, WHITE).aligned(0.0),
                );
                canvas.text_in(
                    &button.detail,
                    rect.shrunk(16.0).moved(Vec2::Y * 12.0),
                    Type::new(14.0, MIST).aligned(0.0),
                );
                prizes::draw_medal(canvas, rect.point(1.0, 0.5) - Vec2::X * 28.0, 15.0, medal);
            }
            Look::Track(..) | Look::LibraryTrack => tracks::draw_caption(canvas, button, rect),
            Look::More(medal) => tracks::draw_more(canvas, rect, medal),
            Look::Tab(is_chosen) => editor::draw_tab(canvas, &button.label, rect, is_chosen),
            Look::Name => editor::draw_name(canvas, &button.label, rect),
            Look::Verdict(mood) => editor::draw_verdict(canvas, &button.label, rect, mood),
            Look::Sign(sign, is_enabled) => canvas.faded(if is_enabled { 1.0 } else { 0.45 }, |canvas| {
                draw_plate(canvas, rect);
                editor::draw_sign(canvas, sign);
            }),
            Look::Handle(handle) => editor::draw_handle(canvas, handle, &button.detail, button.rect, frame),
            Look::Boost => draw_boost(canvas, &button.label, rect.size.x / 2.0 - 9.0, frame, clock),
            Look::Brake => draw_pedal(canvas, &button.label, rect.size.x / 2.0 - 9.0, -1.0, frame),
            Look::Card(mode) => cards::draw(canvas, mode, [&button.label, &button.detail], rect, clock),
            Look::Icon(icon) => {
                canvas.disc(Vec2::ZERO, rect.size.x / 2.0, GLASS);
                icons::draw(canvas, icon);
                if !button.detail.is_empty() {
                    let badge = rect.point(0.1, 0.2);
                    canvas.disc(badge, 11.0, GOLD);
                    canvas.text(&button.detail, badge, Type::new(15.0, INK));
                }
            }
            Look::Timeline { played, length } => draw_timeline(canvas, rect, played as f32 / length.max(1) as f32),
            Look::Fire => draw_fire(canvas, rect.size.x / 2.0, frame, clock),
        }
        if let Some(shortcut) = &button.shortcut {
            draw_shortcut(canvas, shortcut, rect, button.look);
        }
        if focused {
            canvas.frame(rect.shrunk(-5.0), CORNER + 5.0, 3.0, WHITE);
        }
    });
}

/// A key's cap, on the lower edge of a round button and on the corner of any other.
fn draw_shortcut(canvas: &mut Canvas, name: &str, button: Rect, look: Look) {
    let size = vec2(canvas.measure(name, 12.0) + 12.0, 17.0);
    let centre = match look {
        Look::Icon(_) | Look::Handle(_) => button.point(0.5, 1.0) - Vec2::Y * 3.0,
        _ => button.point(1.0, 0.0) + vec2(-size.x / 2.0 - 4.0, 3.0),
    };
    canvas.rounded(Rect::around(centre, size + 3.0), 6.5, INK);
    canvas.rounded(Rect::around(centre, size), 5.0, MIST);
    canvas.text(name, centre, Type::new(12.0, INK));
}

fn draw_plate(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect.moved(Vec2::Y * 3.0), CORNER, INK);
    canvas.rounded_gradient(rect, CORNER, PLATE[0], PLATE[1]);
}

fn draw_switch(canvas: &mut Canvas, label: &str, rect: Rect, on: bool) {
    draw_plate(canvas, rect);
    let mut inner = rect.shrunk(14.0);
    canvas.text_in(label, inner.cut_left(inner.size.x - 52.0), Type::new(19.0, WHITE).aligned(0.0));
    let slot = inner.place(vec2(44.0, 24.0), 1.0, 0.5);
    canvas.rounded(slot, 12.0, if on { GOLD } else { INK });
    canvas.disc(slot.place(Vec2::splat(24.0), f32::from(on), 0.5).centre(), 9.0, if on { INK } else { MIST });
}

fn draw_volume(canvas: &mut Canvas, label: &str, rect: Rect, step: usize) {
    draw_plate(canvas, rect);
    canvas.text_in(label, rect.shrunk(14.0), Type::new(19.0, WHITE).aligned(0.0));
    for bar in 1..=4 {
        let foot = rect.point(1.0, 0.5) + vec2(13.0 * bar as f32 - 72.0, 9.0);
        canvas.line(foot, foot - Vec2::Y * 6.0 * (bar - 1) as f32, 8.0, if bar <= step { GOLD } else { INK });
    }
}

fn draw_timeline(canvas: &mut Canvas, rect: Rect, played: f32) {
    let [start, now, end] = [0.0, played, 1.0].map(|along| rect.shrunk(TARGET / 2.0).point(along, 0.5));
    canvas.rounded(rect, TARGET / 2.0, GLASS);
    canvas.line(start, end, 6.0, WHITE.faded(0.3));
    canvas.line(start, now, 6.0, GOLD);
    canvas.disc(now, 10.0, WHITE);
}

/// The pedal, ringed by its charge.
fn draw_boost(canvas: &mut Canvas, label: &str, radius: f32, frame: &FrameView, clock: f32) {
    let Scene::Dash(scene) = frame.scene else { return };
    let racer = scene.racer();
    if scene.race().craft().boost.is_none() {
        return draw_pedal(canvas, label, radius, 1.0, frame);
    }
    if frame.tip == Some(Tip::Boost) {
        let swell = if frame.is_calm { 0.3 } else { (clock * 1.3).fract() };
        canvas.ring(Vec2::ZERO, Vec2::splat(radius + 4.0 + 14.0 * swell), 4.0, GOLD.faded(1.0 - swell));
    }
    let label = if scene.needs_fresh_press() {
        "Let go"
    } else if scene.boosts_by_itself() {
        "Auto"
    } else {
        label
    };
    canvas
        .faded(if racer.tank.can_boost() { 1.0 } else { 0.55 }, |canvas| draw_pedal(canvas, label, radius, 1.0, frame));
    let colour = if racer.is_boosting() { FLAME } else { GOLD };
    arc(canvas, Vec2::ZERO, radius, [-FRAC_PI_2, TAU * racer.charge() - FRAC_PI_2], 6.0, colour);
}

/// `way` is 1 for the boost, and -1 for the brake.
fn draw_pedal(canvas: &mut Canvas, label: &str, radius: f32, way: f32, frame: &FrameView) {
    let Scene::Dash(scene) = frame.scene else { return };
    let is_earned = way > 0.0 && scene.race().craft().boost.is_some();
    let is_down = if is_earned { scene.racer().is_boosting() } else { scene.player.input.boost() == way };
    let (face, sign) = if is_down { (GOLD, INK) } else { (VEIL, WHITE) };
    canvas.disc(Vec2::ZERO, radius, face);
    canvas.ring(Vec2::ZERO, Vec2::splat(radius), 2.0, WHITE.faded(0.5));
    for (y, side) in [-0.5, -0.25].into_iter().flat_map(|y| [(y, -1.0), (y, 1.0)]) {
        canvas.line(vec2(0.0, y - 0.1 * way) * radius, vec2(0.26 * side, y + 0.1 * way) * radius, 3.0, sign);
    }
    let key = match (frame.controller, way > 0.0) {
        (Controller::Touch, _) => label.to_owned(),
        (Controller::Keys | Controller::Mouse, boosts) => {
            frame.key_names.name(if boosts { Key::Flap } else { Key::Fire })
        }
        (Controller::Pad, boosts) => if boosts { "RT" } else { "LT" }.to_owned(),
    };
    canvas.text(&key, Vec2::Y * 0.28 * radius, Type { bordered: !is_down, ..Type::new(14.0, sign) });
}

fn draw_fire(canvas: &mut Canvas, radius: f32, frame: &FrameView, clock: f32) {
    let lit = matches!(frame.scene, Scene::Dragon(scene) if scene.raid().breathing);
    // What comes along the ground shows through it.
    canvas.disc(Vec2::ZERO, radius, VEIL.faded(0.25));
    canvas.ring(Vec2::ZERO, Vec2::splat(radius), if lit { 4.5 } else { 2.5 }, if lit { GOLD } else { FLAME });
    canvas.at(Vec2::ZERO, if lit { 0.94 } else { 1.0 }, |canvas| {
        canvas.within(Affine2::from_cols(Vec2::X, Vec2::NEG_Y, vec2(0.0, 5.0)), |canvas| {
            draw_tongue(canvas, Vec2::ZERO, vec2(13.0, 38.0), clock * 0.4, FLAME);
            draw_tongue(canvas, Vec2::Y, vec2(7.0, 21.0), clock * 0.4 + 1.0, GOLD);
        });
        let caption = match frame.controller {
            _ if matches!(frame.scene, Scene::Dragon(scene) if scene.is_on_auto_fire()) => "AUTO".to_owned(),
            Controller::Touch => "FIRE".to_owned(),
            Controller::Mouse => "R-CLICK".to_owned(),
            Controller::Keys => frame.key_names.name(Key::Fire),
            Controller::Pad => "LT".to_owned(),
        };
        canvas.text(&caption, vec2(0.0, 17.0), Type::new(17.5, WHITE).bordered());
    });
}
