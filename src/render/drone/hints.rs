//! What a race tells a player who is new to something, in layout units.

use crate::input::assist::Assist;
use crate::input::{Controller, Key};
use crate::math::sin;
use crate::render::canvas::Canvas;
use crate::render::palette::{GLASS, WHITE};
use crate::render::widgets::{draw_knob, pill};
use crate::scene::Miss;
use crate::shell::{FrameView, Tip};
use glam::{vec2, Vec2};

/// Layout units that the boost and the brake take up side by side.
const PEDALS_WIDTH: f32 = 176.0;

pub fn draw_steering(canvas: &mut Canvas, frame: &FrameView, clock: f32) {
    let safe = frame.screen.safe();
    let handling = frame.settings.handling;
    let text = match (frame.controller, handling.assist) {
        (_, Assist::Manual) if handling.left_handed => "Left: pitch and roll. Right: throttle and yaw",
        (_, Assist::Manual) => "Left: throttle and yaw. Right: pitch and roll",
        (Controller::Touch, _) if safe.size.x < 720.0 => "Drag to steer",
        (Controller::Touch, _) => "Drag to steer through the gold rings",
        (Controller::Mouse, _) => "Click and drag to steer",
        (Controller::Keys, _) => "Steer with the keys, or drag",
        (Controller::Pad, _) => "Steer with a stick",
    };
    draw_caption(canvas, text, frame);
    if frame.controller == Controller::Touch {
        let centre = safe.place(Vec2::splat(130.0), handling.left_handed.into(), 1.0).centre();
        canvas.ring(centre, Vec2::splat(46.0), 2.0, WHITE.faded(0.6));
        draw_knob(canvas, centre + vec2(sin(clock * 2.4) * 28.0, sin(clock * 4.8) * 12.0));
    }
}

pub fn draw_tip(canvas: &mut Canvas, tip: Tip, frame: &FrameView) {
    let pedal = |key: Key, on_screen: &str, on_pad: &str| match frame.controller {
        Controller::Touch => on_screen.to_owned(),
        Controller::Pad => on_pad.to_owned(),
        Controller::Keys | Controller::Mouse => frame.key_names.name(key),
    };
    let text = match tip {
        Tip::Middles => "A ring's middle charges your boost".to_owned(),
        Tip::Boost if frame.settings.handling.assist == Assist::Guided => {
            format!("Hold {} on straights to beat auto boost", pedal(Key::Flap, "Boost", "RT"))
        }
        Tip::Wake => "Close behind a rival, its wake charges you".to_owned(),
        Tip::Updraft => "Green rings are an updraft: it helps you climb".to_owned(),
        Tip::Gale => "A gale ahead! Boost through it, or go round".to_owned(),
        Tip::Swing => "It swings along the red dots. Fly over it".to_owned(),
        Tip::Boost => format!("Charged! Hold {} on a straight", pedal(Key::Flap, "Boost", "RT")),
        Tip::Brake => format!("Hold {} for a tighter turn", pedal(Key::Fire, "Brake", "LT")),
    };
    draw_caption(canvas, &text, frame);
}

/// For another try at a ring.
pub fn draw_correction(canvas: &mut Canvas, miss: Miss, frame: &FrameView) {
    let handling = frame.settings.handling;
    let verb = if frame.controller == Controller::Touch { "Drag" } else { "Steer" };
    let way = match (miss, handling.inverted) {
        (Miss::High, false) | (Miss::Low, true) => "down",
        (Miss::Low, false) | (Miss::High, true) => "up",
        (Miss::Left, _) => "right",
        (Miss::Right, _) => "left",
    };
    let mut text = format!("You were {}", miss_name(miss));
    if handling.assist != Assist::Manual {
        text += &format!(". {verb} {way} sooner");
    }
    draw_caption(canvas, &text, frame);
}

pub fn miss_name(miss: Miss) -> &'static str {
    match miss {
        Miss::High => "too high",
        Miss::Low => "too low",
        Miss::Left => "too far left",
        Miss::Right => "too far right",
    }
}

/// On a wide screen it keeps to the bottom edge, beside the pedals. On an upright one it stands above them.
fn draw_caption(canvas: &mut Canvas, text: &str, frame: &FrameView) {
    let safe = frame.screen.safe();
    let (room, lift) = if frame.screen.is_wide() { (safe.size.x - PEDALS_WIDTH, 16.0) } else { (safe.size.x, 122.0) };
    let size = 16_f32.min(16.0 * (room - 30.0) / canvas.measure(text, 16.0));
    let overlap = (canvas.measure(text, size) / 2.0 + size + safe.size.x / 2.0 - room).max(0.0);
    let away = if frame.settings.handling.left_handed { overlap } else { -overlap };
    pill(canvas, text, safe.point(0.5, 1.0) + vec2(away, -lift), size, GLASS);
}
