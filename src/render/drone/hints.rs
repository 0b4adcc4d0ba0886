//! What a race tells a player who is new to something, in layout units.

use crate::input::assist::Assist;
use crate::input::drone::{DroneInput, Handling};
use crate::input::{Device, Key};
use crate::math::sin;
use crate::render::canvas::Canvas;
use crate::render::palette::{GLASS, WHITE};
use crate::render::widgets::{draw_knob, pill};
use crate::scene::Miss;
use crate::shell::{FrameView, Tip};
use crate::text::tr;
use crate::ui::words::key_name;
use crate::ui::Look;
use glam::{vec2, Vec2};

/// Layout units that the boost and the brake take up side by side.
const PEDALS_WIDTH: f32 = 180.0;

pub fn draw_steering(canvas: &mut Canvas, input: &DroneInput, frame: &FrameView, clock: f32) {
    let (safe, handling) = (frame.screen.safe(), input.handling);
    let text = match (frame.device, handling.assist) {
        (_, Assist::Manual) if handling.left_handed => tr!("tip.manual-left"),
        (_, Assist::Manual) => tr!("tip.manual"),
        (Device::Touch, _) if safe.size.x < 720.0 => tr!("lesson.drag-to-steer"),
        (Device::Touch, _) => tr!("tip.drag"),
        (Device::Mouse, _) => tr!("lesson.click-to-steer"),
        (Device::Keys | Device::RightKeys, _) => tr!("tip.keys"),
        (Device::Pad(_), _) => tr!("tip.stick"),
    };
    draw_caption(canvas, text, frame);
    if frame.device == Device::Touch && input.sticks().next().is_none() {
        let centre = safe.place(Vec2::splat(130.0), handling.left_handed.into(), 1.0).centre();
        canvas.ring(centre, Vec2::splat(46.0), 2.0, WHITE.faded(0.6));
        draw_knob(canvas, centre + vec2(sin(clock * 2.4) * 28.0, sin(clock * 4.8) * 12.0));
    }
}

pub fn draw_tip(canvas: &mut Canvas, tip: Tip, frame: &FrameView) {
    let pedal = |key: Key, on_screen: &str, on_pad: &str| match frame.device {
        Device::Touch => on_screen.to_owned(),
        Device::Pad(_) => on_pad.to_owned(),
        Device::Keys | Device::RightKeys | Device::Mouse => key_name(&frame.key_names, key),
    };
    let text = match tip {
        Tip::Middles => tr!("tip.middles").to_owned(),
        Tip::Boost if frame.settings.handling.assist == Assist::Guided => {
            tr!("tip.beat-auto", key = pedal(Key::Flap, tr!("boost"), "RT"))
        }
        Tip::Wake => tr!("tip.wake").to_owned(),
        Tip::Updraft => tr!("tip.updraft").to_owned(),
        Tip::Gale => tr!("tip.gale").to_owned(),
        Tip::Swing => tr!("tip.swing").to_owned(),
        Tip::Boost => tr!("tip.boost", key = pedal(Key::Flap, tr!("boost"), "RT")),
        Tip::Slide => tr!("tip.slide", key = pedal(Key::Fire, tr!("slide"), "LT")),
        Tip::Bonus => tr!("tip.bonus").to_owned(),
    };
    draw_caption(canvas, &text, frame);
}

/// For another try at a ring.
pub fn draw_correction(canvas: &mut Canvas, miss: Miss, handling: Handling, frame: &FrameView) {
    let remedy = match (miss, handling.inverted) {
        _ if handling.assist == Assist::Manual => "",
        (Miss::High, false) | (Miss::Low, true) => tr!("miss.go-down"),
        (Miss::Low, false) | (Miss::High, true) => tr!("miss.go-up"),
        (Miss::Left, _) => tr!("miss.go-right"),
        (Miss::Right, _) => tr!("miss.go-left"),
    };
    draw_caption(canvas, tr!("miss.you-were", miss = miss_name(miss), remedy = remedy).trim_end(), frame);
}

pub fn miss_name(miss: Miss) -> &'static str {
    match miss {
        Miss::High => tr!("miss.high"),
        Miss::Low => tr!("miss.low"),
        Miss::Left => tr!("miss.left"),
        Miss::Right => tr!("miss.right"),
    }
}

/// It keeps to the bottom edge, beside any pedals. On an upright screen it stands above them.
pub fn draw_caption(canvas: &mut Canvas, text: &str, frame: &FrameView) {
    let safe = frame.screen.safe();
    let has_pedals = frame.page.buttons.iter().any(|button| button.look == Look::Boost);
    let (room, lift) = match (has_pedals, frame.screen.is_wide()) {
        (false, _) => (safe.size.x, 16.0),
        (true, true) => (safe.size.x - PEDALS_WIDTH, 16.0),
        (true, false) => (safe.size.x, 122.0),
    };
    let size = 16_f32.min(16.0 * (room - 30.0) / canvas.measure(text, 16.0));
    let overlap = (canvas.measure(text, size) / 2.0 + size + safe.size.x / 2.0 - room).max(0.0);
    let away = if frame.settings.handling.left_handed { overlap } else { -overlap };
    pill(canvas, text, safe.point(0.5, 1.0) + vec2(away, -lift), size, GLASS);
}
