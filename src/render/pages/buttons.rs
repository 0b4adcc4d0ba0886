//! Each look of button.

use super::{draw_line, editor, icons, journey, portraits, tracks};
use crate::input::{Device, Key};
use crate::math::sin;
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{hex, Colour};
use crate::render::dragon::draw_tongue;
use crate::render::palette::{livery, FLAME, GLASS, GOLD, INK, MIST, PLATE, SUNRISE, WHITE};
use crate::render::widgets::arc;
use crate::scene::Scene;
use crate::screen::Rect;
use crate::shell::{FrameView, Tip};
use crate::text::tr;
use crate::ui::typeset::{CARD_CAPTION, PILL_ICON, TRACK_CAPTION};
use crate::ui::words::key_name;
use crate::ui::{Icon, Look, TARGET};
use glam::{vec2, Affine2, Vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

pub const CORNER: f32 = 16.0;
/// The face of a button that lies over play, and must not hide what is coming.
const VEIL: Colour = INK.faded(0.4);

/// The share of the fire button's zone that is drawn.
const FIRE_FACE: f32 = 0.72;

/// Draws the page's button of this `index`.
pub fn draw(canvas: &mut Canvas, index: usize, focused: bool, frame: &FrameView, clock: f32) {
    let button = &frame.page.buttons[index];
    let lines = || frame.page.lines.iter().filter(|line| line.button == Some(index));
    let words = lines().next().map(|line| line.rect.corner.y - button.rect.centre().y);
    let scale =
        if frame.cursor.is_pressed(&button.id) && !matches!(button.look, Look::Timeline { .. }) { 0.95 } else { 1.0 };
    let rect = Rect::around(Vec2::ZERO, button.rect.size);
    canvas.at(button.rect.centre(), scale, |canvas| {
        match button.look {
            Look::Primary => draw_gold_plate(canvas, rect),
            Look::Plain | Look::Choice => draw_plate(canvas, rect),
            Look::Switch(on) => draw_switch(canvas, rect, on),
            Look::Volume(step) => draw_volume(canvas, rect, step),
            Look::Tile(icon) => {
                draw_plate(canvas, rect);
                icons::draw(canvas, icon, over(words, rect));
            }
            Look::Gift => {
                canvas.glow(Vec2::ZERO, rect.size.x, GOLD.faded(0.35 + 0.2 * sin(clock * 4.0)));
                draw_gold_plate(canvas, rect);
                icons::draw_in(canvas, Icon::Box, over(words, rect), INK);
            }
            Look::Seat(role, is_taken) => draw_seat(canvas, livery(role, 0), is_taken, over(words, rect), rect, clock),
            Look::Pill(icon) => {
                canvas.rounded(rect, TARGET / 2.0, GLASS);
                icons::draw(
                    canvas,
                    icon,
                    Rect::around(rect.point(0.0, 0.5) + Vec2::X * 0.56 * PILL_ICON, Vec2::splat(20.0)),
                );
            }
            Look::Node { icon, stars, is_open, is_chosen } => {
                journey::draw_node(canvas, icon, stars, is_open, is_chosen, clock)
            }
            Look::Swatch { reward, badge, is_chosen } => {
                journey::draw_swatch(canvas, reward, badge, is_chosen, frame.kit, rect, clock)
            }
            Look::Prize(_) => draw_caption(canvas, rect, TRACK_CAPTION),
            Look::Track(..) | Look::LibraryTrack => {
                draw_caption(canvas, Rect { size: rect.size + Vec2::X * TARGET, ..rect }, TRACK_CAPTION)
            }
            Look::More(medal) => tracks::draw_more(canvas, rect, medal),
            Look::Tab(true) => canvas.rounded(rect.shrunk(4.0), 12.0, WHITE),
            Look::Tab(false) => {}
            Look::Name => editor::draw_name(canvas, rect),
            Look::Verdict(mood) => editor::draw_verdict(canvas, rect, mood),
            Look::Tool(icon, is_enabled) => canvas.faded(if is_enabled { 1.0 } else { 0.45 }, |canvas| {
                draw_plate(canvas, rect);
                icons::draw_centred(canvas, icon);
            }),
            Look::Handle(handle) => editor::draw_handle(canvas, handle, &button.detail, button.rect, frame),
            Look::Boost => draw_boost(canvas, &button.label, rect.size.x / 2.0 - 9.0, frame, clock),
            Look::Brake => draw_pedal(canvas, &button.label, rect.size.x / 2.0 - 9.0, -1.0, frame),
            Look::Card => draw_card(canvas, rect),
            Look::Round(icon) => {
                let is_over_play = frame.page.name == "play";
                canvas.disc(
                    Vec2::ZERO,
                    rect.size.x / 2.0 - 4.0 * f32::from(is_over_play),
                    if is_over_play { VEIL } else { GLASS },
                );
                icons::draw_centred(canvas, icon);
                if !button.detail.is_empty() {
                    let badge = rect.point(0.1, 0.2);
                    canvas.disc(badge, 11.0, GOLD);
                    canvas.text(&button.detail, badge, Type::new(15.0, INK));
                }
            }
            Look::Timeline { played, length } => draw_timeline(canvas, rect, played as f32 / length.max(1) as f32),
            Look::Fire => canvas.at(Vec2::Y * 0.12 * rect.size.y, FIRE_FACE, |canvas| {
                draw_fire(canvas, rect.size.x / 2.0, frame, clock)
            }),
        }
        canvas.at(-button.rect.centre(), 1.0, |canvas| lines().for_each(|line| draw_line(canvas, line, 1.0, clock)));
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
        Look::Round(_) | Look::Handle(_) => button.point(0.5, 1.0) - Vec2::Y * 3.0,
        _ => button.point(1.0, 0.0) + vec2(-size.x / 2.0 - 4.0, 3.0),
    };
    canvas.rounded(Rect::around(centre, size + 3.0), 6.5, INK);
    canvas.rounded(Rect::around(centre, size), 5.0, MIST);
    canvas.text(name, centre, Type::new(12.0, INK));
}

pub fn draw_plate(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect.moved(Vec2::Y * 3.0), CORNER, INK);
    canvas.rounded_gradient(rect, CORNER, PLATE[0], PLATE[1]);
}

fn draw_seat(canvas: &mut Canvas, colour: Colour, is_taken: bool, picture: Rect, rect: Rect, clock: f32) {
    let scale = (picture.size.y / 40.0).min(rect.size.x / 140.0);
    if is_taken {
        canvas.rounded_gradient(rect, CORNER, colour.mix(INK, 0.45), colour.mix(INK, 0.8));
        canvas.frame(rect, CORNER, 3.0, colour);
        canvas.at(picture.centre(), scale, |canvas| portraits::draw_drone(canvas, colour, clock));
    } else {
        canvas.frame(rect, CORNER, 2.0, colour.faded(0.7));
        for arm in [Vec2::X, Vec2::Y].map(|way| way * 0.3 * picture.size.y) {
            canvas.line(picture.centre() - arm, picture.centre() + arm, 5.0, colour);
        }
    }
}

fn draw_gold_plate(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect.moved(Vec2::Y * 3.0), CORNER, hex(0xa8560f));
    canvas.rounded_gradient(rect, CORNER, SUNRISE[0], SUNRISE[1]);
}

/// The place of a tile's icon, over its `words` if it has any.
fn over(words: Option<f32>, tile: Rect) -> Rect {
    let room = Rect { size: vec2(tile.size.x, words.unwrap_or(tile.end().y) - tile.corner.y), ..tile };
    Rect::around(room.point(0.5, 0.54), Vec2::splat((0.66 * room.size.y).min(0.5 * room.size.x).min(52.0)))
}

/// The ground for the words at the foot of a picture.
fn draw_caption(canvas: &mut Canvas, mut picture: Rect, height: f32) {
    canvas.rounded(picture.cut_bottom(height), CORNER - 1.0, GLASS);
}

fn draw_card(canvas: &mut Canvas, rect: Rect) {
    draw_caption(canvas, rect, CARD_CAPTION);
    let play = rect.end() - vec2(27.0, CARD_CAPTION / 2.0);
    canvas.disc(play, 20.0, GOLD);
    canvas.polygon(&[play + vec2(-5.0, -9.0), play + vec2(10.0, 0.0), play + vec2(-5.0, 9.0)], INK);
}

fn draw_switch(canvas: &mut Canvas, rect: Rect, on: bool) {
    draw_plate(canvas, rect);
    let inner = rect.shrunk(12.0);
    let slot = inner.place(vec2(44.0, 24.0), 1.0, 0.5);
    canvas.rounded(slot, 12.0, if on { GOLD } else { INK });
    canvas.disc(slot.place(Vec2::splat(24.0), f32::from(on), 0.5).centre(), 9.0, if on { INK } else { MIST });
}

fn draw_volume(canvas: &mut Canvas, rect: Rect, step: usize) {
    draw_plate(canvas, rect);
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
    if scene.race().spec.boost.is_none() {
        return draw_pedal(canvas, label, radius, 1.0, frame);
    }
    if frame.tip == Some(Tip::Boost) {
        let swell = if frame.is_calm { 0.3 } else { (clock * 1.3).fract() };
        canvas.ring(Vec2::ZERO, Vec2::splat(radius + 4.0 + 14.0 * swell), 4.0, GOLD.faded(1.0 - swell));
    }
    let label = if scene.player().copilot.needs_fresh_press() { tr!("pedal.let-go") } else { label };
    canvas
        .faded(if racer.tank.can_boost() { 1.0 } else { 0.7 }, |canvas| draw_pedal(canvas, label, radius, 1.0, frame));
    if scene.player().boosts_by_itself() && !scene.player().copilot.needs_fresh_press() {
        canvas.text_in(
            tr!("pedal.auto"),
            Rect::around(Vec2::Y * 0.63 * radius, Vec2::splat(radius)),
            Type::new(12.0, MIST),
        );
    }
    let colour = if racer.is_boosting() { FLAME } else { GOLD };
    arc(canvas, Vec2::ZERO, radius, [-FRAC_PI_2, TAU * racer.charge() - FRAC_PI_2], 6.0, colour);
}

/// `way` is 1 for the boost, and -1 for the brake.
fn draw_pedal(canvas: &mut Canvas, label: &str, radius: f32, way: f32, frame: &FrameView) {
    let Scene::Dash(scene) = frame.scene else { return };
    let is_earned = way > 0.0 && scene.race().spec.boost.is_some();
    let is_down = if is_earned {
        scene.racer().is_boosting()
    } else {
        scene.player().input.boost() == way || scene.racer().slide.is_on()
    };
    let (face, sign) = (if is_down { INK.faded(0.75) } else { VEIL }, if is_down { GOLD } else { WHITE });
    canvas.disc(Vec2::ZERO, radius, face);
    canvas.ring(Vec2::ZERO, Vec2::splat(radius), 2.0, WHITE.faded(0.5));
    if way < 0.0 && scene.race().spec.slide.is_some() {
        // Two tracks round a bend.
        for size in [0.3, 0.52] {
            arc(canvas, vec2(0.26, -0.08) * radius, size * radius, [-2.0 * FRAC_PI_2, -FRAC_PI_2], 3.0, sign);
        }
    } else {
        for (y, side) in [-0.5, -0.25].into_iter().flat_map(|y| [(y, -1.0), (y, 1.0)]) {
            canvas.line(vec2(0.0, y - 0.1 * way) * radius, vec2(0.26 * side, y + 0.1 * way) * radius, 3.0, sign);
        }
    }
    let key = match (frame.device, way > 0.0) {
        (Device::Touch, _) => label.to_owned(),
        (Device::Keys | Device::RightKeys | Device::Mouse, boosts) => {
            key_name(&frame.key_names, if boosts { Key::Flap } else { Key::Fire })
        }
        (Device::Pad(_), boosts) => if boosts { "RT" } else { "LT" }.to_owned(),
    };
    canvas.text_in(
        &key,
        Rect::around(Vec2::Y * 0.28 * radius, Vec2::splat(1.8 * radius)),
        Type::new(14.0, sign).bordered(),
    );
}

fn draw_fire(canvas: &mut Canvas, radius: f32, frame: &FrameView, clock: f32) {
    let lit = matches!(frame.scene, Scene::Dragon(scene) if scene.raid().breathing);
    let is_automatic = matches!(frame.scene, Scene::Dragon(scene) if scene.is_on_auto_fire());
    // While it needs no pressing, the country shows through it.
    canvas.faded(if is_automatic { 0.3 } else { 1.0 }, |canvas| {
        canvas.disc(Vec2::ZERO, radius, VEIL);
        canvas.ring(Vec2::ZERO, Vec2::splat(radius), if lit { 4.5 } else { 2.5 }, if lit { GOLD } else { FLAME });
    });
    canvas.at(Vec2::ZERO, if lit { 0.94 } else { 1.0 }, |canvas| {
        canvas.within(Affine2::from_cols(Vec2::X, Vec2::NEG_Y, vec2(0.0, 5.0)), |canvas| {
            draw_tongue(canvas, Vec2::ZERO, vec2(13.0, 38.0), clock * 0.4, FLAME);
            draw_tongue(canvas, Vec2::Y, vec2(7.0, 21.0), clock * 0.4 + 1.0, GOLD);
        });
        let caption = match frame.device {
            _ if is_automatic => tr!("pedal.auto-fire").to_owned(),
            Device::Touch => tr!("pedal.fire").to_owned(),
            Device::Mouse => tr!("pedal.right-click").to_owned(),
            Device::Keys | Device::RightKeys => key_name(&frame.key_names, Key::Fire),
            Device::Pad(_) => "LT".to_owned(),
        };
        canvas.text_in(
            &caption,
            Rect::around(vec2(0.0, 17.0), Vec2::splat(1.7 * radius)),
            Type::new(19.5, WHITE).bordered(),
        );
    });
}
