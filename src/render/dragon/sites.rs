//! Buildings and guards, each with the middle of its foot at the origin.

use crate::math::{ramp, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{CYAN, INK, WHITE};
use crate::rules::dragon::Site;
use crate::screen::Rect;
use crate::track::Kind;
use glam::{vec2, Vec2};

const WALLS: [Colour; 3] = [hex(0xfbe9cc), hex(0xf6d9b8), hex(0xefe2dc)];
const ROOFS: [Colour; 3] = [hex(0xc8553d), hex(0xd9a04a), hex(0x4f86a8)];
const STONE: Colour = hex(0xc4bcd8);
const TIMBER: Colour = hex(0x6b4048);
const WOOD: Colour = hex(0xe8b070);
const LAMP: Colour = hex(0xffc93c);
const CHAR: Colour = hex(0x6a4858);

pub fn draw(canvas: &mut Canvas, site: &Site) {
    let (size, scorch) = (
        vec2(site.plot.width, site.plot.height),
        site.burning.map_or(0.0, |seconds| 0.3 + 0.7 * ramp(seconds, 0.0, 1.5)),
    );
    let aim = site.gunner.aim.map_or(vec2(-0.8, 0.6), |(shot, _)| shot.velocity.normalize_or_zero());
    let guard = |canvas: &mut Canvas, at: Vec2, is_longbow: bool| {
        canvas.at(at, 1.0, |canvas| draw_archer(canvas, aim, is_longbow))
    };
    canvas.tinted(WHITE.mix(CHAR, scorch), |canvas| match site.plot.kind {
        Kind::House | Kind::Hall => draw_house(canvas, size, &mut Rng::new(site.plot.x.to_bits())),
        Kind::Keep => draw_battlements(canvas, size),
        Kind::Archer | Kind::Longbow => guard(canvas, Vec2::ZERO, site.plot.kind == Kind::Longbow),
        Kind::Tower => {
            guard(canvas, Vec2::Y * (size.y - 3.6), false);
            draw_battlements(canvas, size - Vec2::Y * 2.6);
        }
        Kind::Fortress => {
            guard(canvas, Vec2::Y * (size.y - 3.6), true);
            draw_battlements(canvas, size * vec2(0.5, 0.86));
            draw_battlements(canvas, size * vec2(1.0, 0.55));
            canvas.line(Vec2::NEG_Y, Vec2::Y * 3.0, 3.6, INK);
            canvas.line(vec2(2.8, size.y - 3.0), vec2(2.8, size.y + 4.0), 0.3, INK);
            canvas.polygon(&[vec2(2.8, size.y + 4.0), vec2(2.8, size.y + 1.5), vec2(7.5, size.y + 2.8)], CYAN);
        }
        Kind::Ballista | Kind::Catapult => draw_engine(canvas, aim, site.plot.kind == Kind::Catapult),
        Kind::Balloon => canvas.faded(1.2 - scorch, |canvas| {
            [-1.0, 1.0]
                .into_iter()
                .for_each(|side| canvas.line(vec2(1.2 * side, 1.0), vec2(2.8 * side, 6.0), 0.15, INK));
            for (width, colour) in [(3.7, INK), (3.5, CYAN), (2.3, WHITE), (0.9, CYAN)] {
                canvas.ellipse(Vec2::Y * 7.6, vec2(width, 3.4 + 0.2 * f32::from(width > 3.6)), colour);
            }
            guard(canvas, Vec2::ZERO, false);
            canvas.rect(Rect::new(-1.5, -0.3, 3.0, 1.7), TIMBER);
        }),
    });
}

fn draw_house(canvas: &mut Canvas, size: Vec2, rng: &mut Rng) {
    let (wall, roof, half) = (WALLS[rng.below(3)], ROOFS[rng.below(3)], size.x / 2.0);
    let (eaves, door) = (size.y - 3.0, if rng.chance(0.5) { 1.0 } else { -1.0 });
    canvas.rect(Rect::new(door * 0.5 * half - 0.4, eaves, 0.8, 2.7), hex(0x8a6a7c));
    canvas.rect(Rect::new(-half, -3.0, size.x, eaves + 3.0), wall);
    canvas.rect(Rect::new(-half, -3.0, 0.45 * half, eaves + 3.0), wall.mix(hex(0x8060ac), 0.35));
    canvas.polygon(&[vec2(-half - 0.7, eaves), vec2(half + 0.7, eaves), vec2(0.0, size.y)], roof);
    canvas.polygon(&[vec2(-half - 0.7, eaves), vec2(-0.4 * half, eaves), vec2(0.0, size.y)], roof.mix(INK, 0.3));
    canvas.rect(Rect::new(door * 0.45 * half - 0.6, -1.0, 1.2, 3.0), TIMBER);
    let upstairs = [vec2(-0.4 * half, 4.9), vec2(0.4 * half, 4.9)].into_iter().filter(|_| eaves > 5.8);
    for window in upstairs.chain([vec2(-door * 0.35 * half, 1.7)]).map(|at| Rect::around(at, Vec2::splat(1.1))) {
        canvas.rect(window.shrunk(-0.16), TIMBER);
        canvas.rect(window, LAMP);
    }
}

fn draw_battlements(canvas: &mut Canvas, size: Vec2) {
    let (half, teeth) = (size.x / 2.0, (size.x / 1.9).round());
    canvas.rect(Rect::new(-half + 0.3, -4.0, size.x - 0.6, size.y + 2.0), STONE);
    canvas.rect(Rect::new(-half + 0.3, -4.0, 0.28 * size.x, size.y + 2.0), STONE.mix(INK, 0.25));
    canvas.rect(Rect::new(-half, size.y - 2.2, size.x, 1.3), STONE.mix(INK, 0.35));
    for tooth in 0..teeth as usize {
        canvas.rect(
            Rect::new(-half + (size.x - 1.1) * tooth as f32 / (teeth - 1.0), size.y - 1.0, 1.1, 1.0),
            STONE.mix(INK, 0.35),
        );
    }
    canvas.rect(Rect::around(Vec2::Y * 0.62 * size.y, vec2(0.7, 1.7)), LAMP);
}

/// A longbowman is told from an archer by his white coat, his pointed hat and his great bow.
fn draw_archer(canvas: &mut Canvas, aim: Vec2, is_longbow: bool) {
    let (coat, bow) = if is_longbow { (WHITE, 2.0) } else { (CYAN, 1.3) };
    for (more, colour) in [(0.18, INK), (0.0, coat)] {
        canvas.polygon(
            &[vec2(-0.95 - more, -0.5), vec2(0.95 + more, -0.5), vec2(0.45 + more, 2.5), vec2(-0.45 - more, 2.5)],
            colour,
        );
    }
    canvas.disc(Vec2::Y * 3.0, 0.62, hex(0xffdcb4));
    canvas.polygon(&[vec2(-0.75, 3.2), vec2(0.75, 3.2), vec2(0.0, 3.8 + 1.1 * f32::from(is_longbow))], INK);
    let limbs = [-1.0, -0.5, 0.0, 0.5, 1.0]
        .map(|along: f32| Vec2::Y * 2.2 + aim * (1.7 - 0.8 * along * along) + aim.perp() * along * bow);
    canvas.path(&limbs, 0.28, WOOD);
}

fn draw_engine(canvas: &mut Canvas, aim: Vec2, is_catapult: bool) {
    let pivot = Vec2::Y * 2.4;
    canvas.polygon(&[vec2(-2.0, 0.0), vec2(2.0, 0.0), pivot], TIMBER);
    canvas.line(vec2(-2.4, 0.6), vec2(2.4, 0.6), 0.6, WOOD);
    if is_catapult {
        canvas.line(vec2(-1.0, 1.0), vec2(3.0, 3.6), 0.55, WOOD);
        canvas.disc(vec2(3.0, 4.3), 1.1, STONE);
    } else {
        canvas.line(pivot - aim * 1.8, pivot + aim * 2.8, 0.55, WOOD);
        canvas.path(
            &[-1.0, 0.0, 1.0].map(|side: f32| pivot + aim * (2.0 - side.abs()) + aim.perp() * 2.3 * side),
            0.4,
            CYAN,
        );
    }
    for x in [-1.7, 1.7] {
        canvas.ring(vec2(x, 0.5), Vec2::splat(0.95), 0.35, STONE);
    }
}
