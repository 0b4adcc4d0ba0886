//! The symbols on tiles and beside words, each a few strokes within 12 units of the origin.

use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::circle;
use crate::render::palette::{FLAME, GAIN, GOLD, INK, WHITE};
use crate::screen::Rect;
use crate::ui::Symbol;
use glam::{vec2, Vec2};
use Stroke::*;

const WIDTH: f32 = 2.6;

/// Points are x and y in turn.
enum Stroke {
    Line(&'static [i8]),
    /// All of it can be seen from its first point.
    Fill(&'static [i8]),
    /// A centre, and the radii across and down.
    Ring(i8, i8, i8, i8),
    Dot(i8, i8, i8),
    /// The same in ink.
    Hole(i8, i8, i8),
}

#[rustfmt::skip]
fn strokes(symbol: Symbol) -> &'static [Stroke] {
    match symbol {
        Symbol::Back => &[Line(&[-1, -8, -9, 0, -1, 8]), Line(&[-9, 0, 9, 0])],
        Symbol::Onward => &[Line(&[-7, -8, 0, 0, -7, 8]), Line(&[1, -8, 8, 0, 1, 8])],
        Symbol::Earlier => &[Line(&[7, -8, 0, 0, 7, 8]), Line(&[-1, -8, -8, 0, -1, 8])],
        Symbol::Boost => &[Line(&[-8, 0, 0, -8, 8, 0]), Line(&[-8, 8, 0, 0, 8, 8])],
        Symbol::Brake => &[Line(&[-8, 0, 0, 8, 8, 0]), Line(&[-8, -8, 0, 0, 8, -8])],
        Symbol::Home => &[Line(&[-10, 0, 0, -9, 10, 0]), Line(&[-7, -1, -7, 9, 7, 9, 7, -1]), Line(&[0, 9, 0, 4])],
        Symbol::Again => &[Line(&[9, 2, 7, 6, 2, 9, -3, 9, -7, 6, -9, 1, -8, -4, -4, -8, 2, -9, 6, -6]), Fill(&[11, -2, 10, -12, 1, -3])],
        Symbol::Replay => &[Ring(0, 0, 12, 12), Fill(&[-3, -6, 7, 0, -3, 6])],
        Symbol::Share => &[Line(&[7, -7, -7, 0, 7, 7]), Dot(7, -7, 4), Dot(-7, 0, 4), Dot(7, 7, 4)],
        Symbol::Map => &[Line(&[-10, -6, -3, -9, 3, -6, 10, -9, 10, 6, 3, 9, -3, 6, -10, 9, -10, -6]), Line(&[-3, -9, -3, 6]), Line(&[3, -6, 3, 9])],
        Symbol::Flag => &[Line(&[-7, 10, -7, -10]), Fill(&[-7, -11, 11, -5, -7, 2])],
        Symbol::Tracks => &[Line(&[-6, 7, -10, 3, -10, -4, -6, -8, -2, -7, 1, -2, 6, -3, 10, 0, 10, 4, 6, 7, -6, 7]), Dot(0, 7, 4)],
        Symbol::Cup => &[Fill(&[0, 4, -5, 1, -7, -10, 7, -10, 5, 1]), Line(&[-7, -7, -11, -7, -9, -1, -4, 1]), Line(&[7, -7, 11, -7, 9, -1, 4, 1]), Line(&[0, 2, 0, 9]), Line(&[-5, 9, 5, 9])],
        Symbol::Calendar => &[Line(&[-9, -7, 9, -7, 9, 9, -9, 9, -9, -7]), Fill(&[-9, -7, 9, -7, 9, -2, -9, -2]), Line(&[-4, -10, -4, -7]), Line(&[4, -10, 4, -7]), Dot(3, 3, 3)],
        Symbol::Pencil => &[Fill(&[-8, 2, 5, -11, 11, -5, -2, 8]), Fill(&[-9, 4, -4, 9, -11, 11])],
        Symbol::Flame => &[Dot(0, 4, 8), Fill(&[0, 4, -8, 3, -6, -5, -3, -2, 1, -12, 8, 2])],
        Symbol::Target => &[Ring(0, 0, 12, 12), Dot(0, 0, 5)],
        Symbol::Wing => &[Fill(&[-5, -3, -11, 9, -8, -6, 12, -10, 6, -3, 9, 1, 2, 2, 3, 7, -4, 5])],
        Symbol::Drone => &[Ring(-7, -3, 6, 4), Ring(7, -3, 6, 4), Fill(&[-3, -2, 3, -2, 6, 7, -6, 7])],
        Symbol::Clock => &[Ring(0, 1, 11, 11), Line(&[0, -4, 0, 1, 4, 4]), Line(&[-3, -11, 3, -11])],
        Symbol::Shield => &[Fill(&[0, -11, 9, -7, 8, 4, 0, 12, -8, 4, -9, -7])],
        Symbol::Skull => &[Dot(0, -2, 10), Fill(&[-5, 4, 5, 4, 5, 11, -5, 11]), Hole(-4, -1, 3), Hole(4, -1, 3)],
        Symbol::Lock => &[Ring(0, -4, 7, 7), Fill(&[-9, -2, 9, -2, 9, 10, -9, 10]), Hole(0, 4, 2)],
        Symbol::Check => &[Line(&[-9, 1, -3, 7, 9, -7])],
        Symbol::Person => &[Dot(0, -5, 5), Fill(&[-10, 10, -8, 4, -3, 2, 3, 2, 8, 4, 10, 10])],
        Symbol::Ghost => &[Dot(0, -2, 9), Fill(&[0, -2, -9, -2, -9, 11, -4, 7, 0, 11, 4, 7, 9, 11, 9, -2]), Hole(-3, -2, 2), Hole(4, -2, 2)],
        Symbol::Speaker => &[Fill(&[0, 0, 0, -10, -6, -4, -11, -4, -11, 4, -6, 4, 0, 10]), Line(&[4, -3, 5, 0, 4, 3]), Line(&[8, -7, 10, 0, 8, 7])],
        Symbol::Eye => &[Ring(0, 0, 12, 9), Dot(0, 0, 4)],
        Symbol::Finger => &[Ring(0, -5, 7, 7), Line(&[0, -5, 0, 6]), Fill(&[-4, 4, 9, 3, 8, 12, -1, 12])],
        Symbol::Drag => &[Dot(0, 0, 4), Line(&[-3, -8, 0, -11, 3, -8]), Line(&[-3, 8, 0, 11, 3, 8]), Line(&[-8, -3, -11, 0, -8, 3]), Line(&[8, -3, 11, 0, 8, 3])],
        Symbol::Keys => &[Line(&[-11, -7, 11, -7, 11, 7, -11, 7, -11, -7]), Dot(-6, -2, 2), Dot(0, -2, 2), Dot(6, -2, 2), Line(&[-4, 3, 4, 3])],
        Symbol::Pad => &[Fill(&[0, 0, -8, -7, 8, -7, 12, 6, 8, 8, 4, 3, -4, 3, -8, 8, -12, 6, -8, -7]), Hole(-5, -2, 2), Hole(5, -2, 2)],
        Symbol::Box => &[Line(&[-9, -3, -9, 9, 9, 9, 9, -3]), Fill(&[-11, -9, 11, -9, 11, -3, -11, -3]), Line(&[-3, 2, 3, 2])],
        Symbol::Globe => &[Ring(0, 0, 12, 12), Ring(0, 0, 6, 12), Line(&[-10, 0, 10, 0])],
        Symbol::Sliders => &[Line(&[-10, -6, 10, -6]), Line(&[-10, 6, 10, 6]), Dot(-3, -6, 4), Dot(4, 6, 4)],
        Symbol::Copy => &[Line(&[-9, 3, -9, -9, 3, -9]), Fill(&[-4, -4, 11, -4, 11, 11, -4, 11])],
        Symbol::Bin => &[Line(&[-9, -7, 9, -7]), Line(&[-2, -10, 2, -10]), Fill(&[-8, -4, 8, -4, 6, 11, -6, 11])],
        Symbol::Star | Symbol::Coin => &[],
    }
}

/// In its own colour if it has one, and otherwise in white.
pub fn draw(canvas: &mut Canvas, symbol: Symbol, rect: Rect) {
    let colour = match symbol {
        Symbol::Flame => FLAME,
        Symbol::Check => GAIN,
        _ => WHITE,
    };
    draw_in(canvas, symbol, rect, colour);
}

pub fn draw_in(canvas: &mut Canvas, symbol: Symbol, rect: Rect, colour: Colour) {
    let point = |x: i8, y: i8| vec2(x.into(), y.into());
    let points = |numbers: &[i8]| numbers.chunks(2).map(|pair| point(pair[0], pair[1])).collect::<Vec<_>>();
    canvas.at(rect.centre(), rect.size.min_element() / 24.0, |canvas| {
        for stroke in strokes(symbol) {
            match *stroke {
                Line(numbers) => {
                    points(numbers).windows(2).for_each(|ends| canvas.line(ends[0], ends[1], WIDTH, colour))
                }
                Fill(numbers) => canvas.polygon(&points(numbers), colour),
                Ring(x, y, across, down) => canvas.ring(point(x, y), point(across, down), WIDTH, colour),
                Dot(x, y, radius) => canvas.disc(point(x, y), radius.into(), colour),
                Hole(x, y, radius) => canvas.disc(point(x, y), radius.into(), INK),
            }
        }
        match symbol {
            Symbol::Star => draw_star(canvas, Vec2::ZERO, 13.0, GOLD),
            Symbol::Coin => [(11.0, hex(0xd98a12)), (9.0, GOLD), (4.5, hex(0xfff3a8))]
                .into_iter()
                .for_each(|(radius, gold)| canvas.disc(Vec2::ZERO, radius, gold)),
            _ => {}
        }
    });
}

pub fn draw_star(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Colour) {
    let rays =
        circle(10).enumerate().map(|(index, out)| (centre - out.perp() * radius * [1.0, 0.48][index % 2], colour));
    canvas.shaded([(centre, colour)].into_iter().chain(rays));
}
