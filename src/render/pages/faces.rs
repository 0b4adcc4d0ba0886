//! The duellists' faces. Each is drawn about the origin, in a helmet 80 units across.

use crate::ai::characters::CHARACTERS;
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{livery, CYAN, GOLD, INK, WHITE};
use crate::screen::Rect;
use glam::{vec2, Vec2};

/// The room that one takes, with whatever stands on its helmet.
const SIZE: f32 = 108.0;
const SKINS: [Colour; 3] = [hex(0xffd2a8), hex(0xc98a5c), hex(0x8f5a3c)];
const SIDES: [f32; 2] = [-1.0, 1.0];

pub fn draw(canvas: &mut Canvas, role: usize, is_beaten: bool, rect: Rect) {
    let (name, paint) = (CHARACTERS[role - 1].name, livery(role, 0));
    canvas.at(rect.point(0.5, 0.58), rect.size.min_element() / SIZE, |canvas| {
        draw_crest(canvas, name, paint);
        canvas.disc(Vec2::ZERO, 43.0, INK);
        canvas.disc(Vec2::ZERO, 40.0, paint);
        canvas.ellipse(vec2(0.0, 8.0), vec2(32.0, 28.0), INK);
        canvas.ellipse(vec2(0.0, 8.0), vec2(29.5, 25.5), SKINS[role % SKINS.len()]);
        draw_expression(canvas, is_beaten);
        draw_gear(canvas, name);
    });
}

/// A smirk, or a look of surprise.
fn draw_expression(canvas: &mut Canvas, is_beaten: bool) {
    let frown = if is_beaten { -3.0 } else { 3.0 };
    for side in SIDES {
        canvas.ellipse(vec2(side * 12.0, 3.0), vec2(6.5, 6.0 - 0.4 * frown), WHITE);
        canvas.disc(vec2(side * 12.0 + 0.5 * frown, 3.0), 3.2, INK);
        canvas.line(vec2(side * 6.0, -7.0 + frown), vec2(side * 19.0, -7.0 - 0.5 * frown), 3.2, INK);
    }
    if is_beaten {
        canvas.ellipse(vec2(0.0, 23.0), vec2(5.0, 5.5), INK);
    } else {
        canvas.path(&[vec2(-10.0, 21.0), vec2(0.0, 24.0), vec2(9.0, 22.0), vec2(14.0, 17.0)], 3.2, INK);
    }
}

/// What stands out from behind the helmet.
fn draw_crest(canvas: &mut Canvas, name: &str, paint: Colour) {
    match name {
        "Comet" => {
            for (root, tip) in [(-22.0, vec2(-48.0, -50.0)), (-6.0, vec2(-26.0, -61.0)), (10.0, vec2(-2.0, -60.0))] {
                canvas.outlined(&[vec2(root - 12.0, -24.0), tip, vec2(root + 16.0, -32.0)], GOLD, 2.5, INK);
            }
        }
        "Wasp" => {
            for side in SIDES {
                canvas.path(
                    &[vec2(side * 12.0, -36.0), vec2(side * 20.0, -52.0), vec2(side * 34.0, -54.0)],
                    4.0,
                    WHITE,
                );
                canvas.disc(vec2(side * 35.0, -53.0), 7.0, GOLD);
            }
        }
        "Nova" => {
            for side in SIDES {
                canvas.disc(vec2(side * 34.0, -36.0), 18.0, INK);
                canvas.disc(vec2(side * 34.0, -36.0), 15.0, paint.mix(WHITE, 0.5));
            }
        }
        "Echo" => SIDES.into_iter().for_each(|side| canvas.ellipse(vec2(side * 42.0, 4.0), vec2(11.0, 20.0), WHITE)),
        _ => {
            for (side, height) in SIDES.into_iter().flat_map(|side| [-54.0, -36.0, -18.0].map(|height| (side, height)))
            {
                let feather = [vec2(side * 26.0, -24.0), vec2(side * 53.0, height), vec2(side * 34.0, 4.0)];
                canvas.outlined(&feather, WHITE, 2.0, INK);
            }
        }
    }
}

/// What is worn in front.
fn draw_gear(canvas: &mut Canvas, name: &str) {
    match name {
        "Wasp" => {
            canvas.line(vec2(-26.0, -25.0), vec2(26.0, -25.0), 5.0, INK);
            canvas.line(vec2(-14.0, -34.0), vec2(14.0, -34.0), 4.0, INK);
        }
        "Nova" => SIDES.into_iter().for_each(|side| canvas.ring(vec2(side * 12.5, 3.0), Vec2::splat(11.5), 3.0, GOLD)),
        "Echo" => {
            canvas.rounded(Rect::new(-32.0, -10.0, 64.0, 22.0), 10.0, INK);
            canvas.line(vec2(-22.0, 1.0), vec2(22.0, 1.0), 4.0, CYAN);
        }
        "Zephyr" => {
            for side in SIDES {
                canvas.path(&[vec2(0.0, 14.0), vec2(side * 13.0, 17.0), vec2(side * 24.0, 12.0)], 6.5, WHITE);
            }
        }
        _ => {}
    }
}
