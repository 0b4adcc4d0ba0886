//! What a lesson's hand is doing, on the device in use. Each is drawn about the origin, in 100 units by 140.

use crate::input::{Device, Key};
use crate::math::ramp;
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::circle;
use crate::render::palette::{GOLD, INK, MIST, WHITE};
use crate::scene::{Demo, Lesson};
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::text::find;
use crate::ui::words::slug;
use glam::{vec2, Affine2, Vec2};

/// How far the finger and the gamepad's stick go at full deflection.
const THROW: f32 = 30.0;
/// The deflection from which a direction key is drawn as down.
const KEY_DOWN: f32 = 0.2;

pub fn draw(canvas: &mut Canvas, demo: &Demo, frame: &FrameView) {
    let is_inverted = frame.settings.handling.inverted;
    let lean = demo.finger.unwrap_or_default() * vec2(1.0, if is_inverted { -1.0 } else { 1.0 });
    let directions: &[Key] = match demo.lesson {
        Lesson::Flap | Lesson::Glide => &[],
        Lesson::Pitch | Lesson::Swoop => &[Key::Up, Key::Down],
        Lesson::Slide => &[Key::Left, Key::Right],
        Lesson::Steer => &[Key::Up, Key::Down, Key::Left, Key::Right],
    };
    let (is_down, slide, keys) = (demo.finger.is_some(), lean * vec2(THROW, -THROW), frame.key_names);
    match (frame.device, directions.len()) {
        (Device::Touch, _) => canvas.at(vec2(-6.0, -20.0), 1.0, |canvas| draw_touch(canvas, demo, directions, slide)),
        (Device::Mouse, _) => draw_mouse(canvas, directions, slide, is_down),
        (Device::Keys | Device::RightKeys, 0) => {
            draw_key(canvas, Rect::around(Vec2::ZERO, vec2(90.0, 44.0)), &keys.name(Key::Flap), is_down)
        }
        (Device::Keys | Device::RightKeys, count) => {
            if demo.lesson == Lesson::Slide {
                let rect = Rect::around(Vec2::Y * 48.0, vec2(90.0, 34.0));
                draw_key(canvas, rect, &keys.name(Key::Fire), lean.length() > 1.1);
            }
            for &key in directions {
                let (way, side) = (key.direction(), if count == 2 { 44.0 } else { 29.0 });
                let rect = Rect::around(vec2(way.x, -way.y) * 29.0, Vec2::splat(side));
                draw_key(canvas, rect, &keys.name(key), lean.dot(way) > KEY_DOWN);
            }
        }
        (Device::Pad(_), 0) => canvas.at(Vec2::Y * 5.0 * f32::from(is_down), 1.0, |canvas| {
            canvas.disc(Vec2::Y * 5.0 * f32::from(!is_down), 29.0, INK);
            canvas.disc(Vec2::ZERO, 27.0, if is_down { GOLD } else { WHITE });
            canvas.text("A", Vec2::ZERO, Type::new(30.0, INK));
        }),
        (Device::Pad(_), _) => {
            canvas.disc(Vec2::ZERO, 42.0, INK);
            canvas.ring(Vec2::ZERO, Vec2::splat(42.0), 2.5, MIST);
            canvas.disc(slide * 0.8, 21.0, WHITE);
            canvas.ring(slide * 0.8, Vec2::splat(13.0), 2.5, MIST);
        }
    }
}

/// A fingertip that lands at the origin, with the ways in which it can slide.
fn draw_touch(canvas: &mut Canvas, demo: &Demo, directions: &[Key], slide: Vec2) {
    draw_ways(canvas, directions, slide, Vec2::splat(34.0));
    let (age, is_down) = (demo.finger_age, demo.finger.is_some());
    if is_down {
        canvas.line(Vec2::ZERO, slide, 34.0, GOLD.faded(0.9));
    } else {
        canvas.ring(Vec2::ZERO, Vec2::splat(17.0 + 60.0 * age.min(0.3)), 4.0, GOLD.faded(ramp(age, 0.3, 0.0)));
    }
    let lift = if is_down { 0.0 } else { ramp(age, 0.0, 0.12) };
    let pose =
        Affine2::from_scale_angle_translation(Vec2::splat(0.95 + 0.1 * lift), -0.3, slide + vec2(4.0, 11.0) * lift);
    canvas.within(pose, |canvas| {
        let strokes = [
            ([0.0, 3.0], [0.0, 36.0], 13.0),
            ([-15.0, 31.0], [-2.0, 49.0], 12.0),
            ([11.0, 25.0], [11.0, 40.0], 12.0),
            ([21.0, 28.0], [20.0, 42.0], 11.0),
            ([30.0, 33.0], [27.0, 46.0], 10.0),
            ([7.0, 47.0], [18.0, 47.0], 27.0),
        ];
        for (border, colour) in [(4.5, INK), (0.0, WHITE)] {
            strokes.iter().for_each(|&(from, to, width)| canvas.line(from.into(), to.into(), width + border, colour));
        }
        for knuckle in [vec2(6.0, 24.0), vec2(16.5, 26.0), vec2(26.0, 30.0)] {
            canvas.line(knuckle, knuckle + Vec2::Y * 9.0, 1.6, hex(0x9a92c8));
        }
    });
}

/// A mouse, whose left button lights while it is down.
fn draw_mouse(canvas: &mut Canvas, directions: &[Key], slide: Vec2, is_down: bool) {
    draw_ways(canvas, directions, slide, vec2(44.0, 60.0));
    let body = Rect::around(slide * 0.6, vec2(44.0, 66.0));
    canvas.rounded(body.shrunk(-2.5), 24.5, INK);
    canvas.rounded(body, 22.0, WHITE);
    if is_down {
        let corner = body.corner + 22.0;
        let arc = circle(24).filter(|out| out.x <= 0.01 && out.y <= 0.01).map(|out| corner + out * 22.0);
        let foot = [corner + vec2(0.0, 8.0), corner + vec2(-22.0, 8.0)];
        canvas.polygon(&foot.into_iter().chain(arc).collect::<Vec<_>>(), GOLD);
    }
    canvas.line(body.point(0.5, 0.0), body.point(0.5, 0.45), 2.5, INK);
    canvas.line(body.point(0.0, 0.45), body.point(1.0, 0.45), 2.5, INK);
}

/// The ways in which a hand can slide, `reach` from the origin. The one that it is taking is lit.
fn draw_ways(canvas: &mut Canvas, directions: &[Key], slide: Vec2, reach: Vec2) {
    for way in directions.iter().map(|key| key.direction() * vec2(1.0, -1.0)) {
        draw_arrowhead(
            canvas,
            way * reach,
            way,
            if slide.dot(way) > KEY_DOWN * THROW { GOLD } else { MIST.faded(0.6) },
        );
    }
}

fn draw_key(canvas: &mut Canvas, rect: Rect, name: &str, is_down: bool) {
    canvas.rounded(rect.moved(Vec2::Y * 4.0), 7.0, hex(0x8a82c0));
    let top = rect.moved(Vec2::Y * 4.0 * f32::from(is_down));
    canvas.rounded(top, 7.0, if is_down { GOLD } else { WHITE });
    let ways = [("Up", Vec2::NEG_Y), ("Down", Vec2::Y), ("Left", Vec2::NEG_X), ("Right", Vec2::X)];
    match ways.into_iter().find(|&(arrow, _)| arrow == name) {
        Some((_, way)) => draw_arrowhead(canvas, top.centre(), way, INK),
        None => canvas.text_in(find("keycap", &slug(name)).unwrap_or(name), top.shrunk(4.0), Type::new(24.0, INK)),
    }
}

fn draw_arrowhead(canvas: &mut Canvas, at: Vec2, way: Vec2, colour: Colour) {
    for side in [-1.0, 1.0] {
        canvas.line(at + way * 3.5, at - way * 3.5 + way.perp() * 7.0 * side, 4.0, colour);
    }
}
