//! The title page's two cards, each with a moving picture of its game.

use crate::math::{cos, sin};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{hex, Colour};
use crate::render::dragon::draw_portrait;
use crate::render::palette::{CYAN, FLAME, GOLD, INK, MIST, PANEL, WHITE};
use crate::screen::Rect;
use crate::ui::Mode;
use glam::{vec2, Affine2, Vec2};

const CORNER: f32 = 16.0;
const CAPTION_HEIGHT: f32 = 62.0;
/// A card with less room than this for its picture has none.
const LEAST_PICTURE_HEIGHT: f32 = 36.0;
/// The size that the pictures are drawn for.
const PICTURE: Vec2 = vec2(270.0, 130.0);

pub fn draw(canvas: &mut Canvas, mode: Mode, [name, blurb]: [&str; 2], rect: Rect, clock: f32) {
    canvas.rounded(rect.moved(Vec2::Y * 5.0), CORNER, INK.faded(0.45));
    canvas.rounded_gradient(rect, CORNER, PANEL[0], PANEL[1]);
    let mut caption = rect.shrunk(5.0);
    let picture = caption.cut_top(caption.size.y - CAPTION_HEIGHT);
    if picture.size.y >= LEAST_PICTURE_HEIGHT {
        draw_picture(canvas, mode, picture, clock);
    } else {
        caption = rect.place(caption.size, 0.5, 0.5);
    }

    let mut text = caption.shrunk(9.0);
    let play = text.place(Vec2::splat(38.0), 1.0, 0.5).centre();
    text.size.x -= 44.0;
    canvas.text_in(name, text.cut_top(26.0), Type::new(23.0, WHITE).aligned(0.0));
    canvas.text_in(blurb, text, Type::new(14.0, MIST).aligned(0.0));
    canvas.disc(play, 19.0, GOLD);
    canvas.polygon(&[play + vec2(-5.0, -9.0), play + vec2(10.0, 0.0), play + vec2(-5.0, 9.0)], INK);
}

fn draw_picture(canvas: &mut Canvas, mode: Mode, picture: Rect, clock: f32) {
    let (top, bottom) = match mode {
        Mode::Dash => (hex(0x4d62d8), hex(0xf7a6c6)),
        Mode::Dragon | Mode::Classic => (hex(0x6a4aa6), hex(0xffb27e)),
    };
    canvas.rounded_gradient(picture, CORNER - 4.0, top, bottom);
    canvas.at(picture.point(0.5, 1.0), (picture.size / PICTURE).min_element(), |canvas| match mode {
        Mode::Dash => draw_race(canvas, clock),
        Mode::Dragon | Mode::Classic => draw_raid(canvas, clock),
    });
}

/// A drone heading for a ring. The origin is the middle of the picture's lower edge.
fn draw_race(canvas: &mut Canvas, clock: f32) {
    for (index, height) in [46.0, 78.0, 58.0, 34.0, 22.0, 28.0, 40.0, 86.0, 56.0].into_iter().enumerate() {
        let tower = Rect::new(-121.0 + 27.0 * index as f32, -height, 25.0, height);
        canvas.rect(tower, hex(0x6558b8).faded(0.75));
        for window in (0..(height / 10.0) as usize * 3).filter(|window| (window * 7 + index) % 5 < 2) {
            let at = tower.corner + vec2(4.0 + 7.0 * (window % 3) as f32, 4.0 + 10.0 * (window / 3) as f32);
            canvas.rect(Rect { corner: at, size: vec2(3.5, 4.0) }, hex(0xffe2a0).faded(0.8));
        }
    }
    ring(canvas, vec2(44.0, -80.0), Vec2::splat(19.0), 3.0, CYAN);
    canvas.glow(vec2(28.0, -72.0), 60.0, GOLD.light(0.25));
    ring(canvas, vec2(28.0, -72.0), Vec2::splat(46.0), 7.0, GOLD);

    let at = vec2(-22.0 + 10.0 * sin(clock * 1.3), -46.0 + 4.0 * sin(clock * 2.1));
    canvas.within(Affine2::from_angle_translation(0.14 + 0.12 * cos(clock * 1.3), at), draw_drone);
}

/// The player's drone from behind, about 120 units across.
pub fn draw_drone(canvas: &mut Canvas) {
    for (hub, size) in [(vec2(27.0, -15.0), 0.8), (vec2(40.0, 3.0), 1.0)] {
        for hub in [hub, hub * vec2(-1.0, 1.0)] {
            canvas.line(Vec2::ZERO, hub, 5.0, INK);
            canvas.ellipse(hub, vec2(19.0, 9.0) * size, WHITE.faded(0.35));
            ring(canvas, hub, vec2(19.0, 9.0) * size, 4.0, FLAME);
            canvas.glow(hub + Vec2::Y * 4.0, 12.0, FLAME.light(0.8));
        }
    }
    let deck =
        |width: f32| [vec2(-0.45 * width, -19.0), vec2(0.45 * width, -19.0), vec2(width, 6.0), vec2(-width, 6.0)];
    canvas.polygon(&deck(16.0), WHITE);
    canvas.polygon(&deck(6.0), FLAME);
    canvas.polygon(&[vec2(-16.0, 6.0), vec2(16.0, 6.0), vec2(11.0, 15.0), vec2(-11.0, 15.0)], INK);
    canvas.line(vec2(-6.0, 10.5), vec2(6.0, 10.5), 3.0, FLAME);
}

fn ring(canvas: &mut Canvas, centre: Vec2, radii: Vec2, width: f32, colour: Colour) {
    canvas.ring(centre, radii + 1.5, width + 3.0, INK);
    canvas.ring(centre, radii, width, colour);
}

/// A dragon breathing fire over mountains.
fn draw_raid(canvas: &mut Canvas, clock: f32) {
    canvas.disc(vec2(78.0, -58.0), 24.0, hex(0xfff3d2));
    for (x, height, colour) in
        [(-70.0, 52.0, 0xb87aa8), (62.0, 50.0, 0xb87aa8), (-8.0, 40.0, 0x8c5c9e), (88.0, 27.0, 0x8c5c9e)]
    {
        canvas.polygon(&[vec2(x - 1.1 * height, 0.0), vec2(x, -height), vec2(x + 1.1 * height, 0.0)], hex(colour));
    }
    let at = vec2(-30.0, -62.0 + 4.0 * sin(clock * 5.0 + 2.5));
    canvas.within(Affine2::from_cols(Vec2::X * 8.6, Vec2::NEG_Y * 8.6, at), |canvas| draw_portrait(canvas, 0, clock));
}
