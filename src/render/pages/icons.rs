//! The icons, each a few strokes within 12 units of the origin.

use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::circle;
use crate::render::palette::{FLAME, GAIN, GOLD, INK, WHITE};
use crate::screen::Rect;
use crate::ui::Icon;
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
    /// A dot in the colour of ink.
    Hole(i8, i8, i8),
}

#[rustfmt::skip]
fn strokes(icon: Icon) -> &'static [Stroke] {
    match icon {
        Icon::Back => &[Line(&[-1, -8, -9, 0, -1, 8]), Line(&[-9, 0, 9, 0])],
        Icon::Onward => &[Line(&[-7, -8, 0, 0, -7, 8]), Line(&[1, -8, 8, 0, 1, 8])],
        Icon::Earlier => &[Line(&[7, -8, 0, 0, 7, 8]), Line(&[-1, -8, -8, 0, -1, 8])],
        Icon::Boost => &[Line(&[-8, 0, 0, -8, 8, 0]), Line(&[-8, 8, 0, 0, 8, 8])],
        Icon::Brake => &[Line(&[-8, 0, 0, 8, 8, 0]), Line(&[-8, -8, 0, 0, 8, -8])],
        Icon::Home => &[Line(&[-10, 0, 0, -9, 10, 0]), Line(&[-7, -1, -7, 9, 7, 9, 7, -1]), Line(&[0, 9, 0, 4])],
        Icon::Again => &[Line(&[9, 2, 7, 6, 2, 9, -3, 9, -7, 6, -9, 1, -8, -4, -4, -8, 2, -9, 6, -6]), Fill(&[11, -2, 10, -12, 1, -3])],
        Icon::Replay => &[Ring(0, 0, 12, 12), Fill(&[-3, -6, 7, 0, -3, 6])],
        Icon::Share => &[Line(&[7, -7, -7, 0, 7, 7]), Dot(7, -7, 4), Dot(-7, 0, 4), Dot(7, 7, 4)],
        Icon::Map => &[Line(&[-10, -6, -3, -9, 3, -6, 10, -9, 10, 6, 3, 9, -3, 6, -10, 9, -10, -6]), Line(&[-3, -9, -3, 6]), Line(&[3, -6, 3, 9])],
        Icon::Flag => &[Line(&[-7, 10, -7, -10]), Fill(&[-7, -11, 11, -5, -7, 2])],
        Icon::Cup => &[Fill(&[0, 4, -5, 1, -7, -10, 7, -10, 5, 1]), Line(&[-7, -7, -11, -7, -9, -1, -4, 1]), Line(&[7, -7, 11, -7, 9, -1, 4, 1]), Line(&[0, 2, 0, 9]), Line(&[-5, 9, 5, 9])],
        Icon::Calendar => &[Line(&[-9, -7, 9, -7, 9, 9, -9, 9, -9, -7]), Fill(&[-9, -7, 9, -7, 9, -2, -9, -2]), Line(&[-4, -10, -4, -7]), Line(&[4, -10, 4, -7]), Dot(3, 3, 3)],
        Icon::Pencil => &[Fill(&[-8, 2, 5, -11, 11, -5, -2, 8]), Fill(&[-9, 4, -4, 9, -11, 11])],
        Icon::Flame => &[Dot(0, 4, 8), Fill(&[0, 4, -8, 3, -6, -5, -3, -2, 1, -12, 8, 2])],
        Icon::Target => &[Ring(0, 0, 12, 12), Dot(0, 0, 5)],
        Icon::Wing => &[Fill(&[-5, -3, -11, 9, -8, -6, 12, -10, 6, -3, 9, 1, 2, 2, 3, 7, -4, 5])],
        Icon::Drone => &[Ring(-7, -3, 6, 4), Ring(7, -3, 6, 4), Fill(&[-3, -2, 3, -2, 6, 7, -6, 7])],
        Icon::Clock => &[Ring(0, 1, 11, 11), Line(&[0, -4, 0, 1, 4, 4]), Line(&[-3, -11, 3, -11])],
        Icon::Shield => &[Fill(&[0, -11, 9, -7, 8, 4, 0, 12, -8, 4, -9, -7])],
        Icon::Skull => &[Dot(0, -2, 10), Fill(&[-5, 4, 5, 4, 5, 11, -5, 11]), Hole(-4, -1, 3), Hole(4, -1, 3)],
        Icon::Lock => &[Ring(0, -4, 7, 7), Fill(&[-9, -2, 9, -2, 9, 10, -9, 10]), Hole(0, 4, 2)],
        Icon::Check => &[Line(&[-9, 1, -3, 7, 9, -7])],
        Icon::Person => &[Dot(0, -5, 5), Fill(&[-10, 10, -8, 4, -3, 2, 3, 2, 8, 4, 10, 10])],
        Icon::People => &[Dot(-6, -5, 4), Fill(&[-12, 9, -11, 3, -8, 1, -4, 1, -1, 3, -1, 9]), Dot(6, -5, 4), Fill(&[1, 9, 1, 3, 4, 1, 8, 1, 11, 3, 12, 9])],
        Icon::Ghost => &[Dot(0, -2, 9), Fill(&[0, -2, -9, -2, -9, 11, -4, 7, 0, 11, 4, 7, 9, 11, 9, -2]), Hole(-3, -2, 2), Hole(4, -2, 2)],
        Icon::Speaker => &[Fill(&[0, 0, 0, -10, -6, -4, -11, -4, -11, 4, -6, 4, 0, 10]), Line(&[4, -3, 5, 0, 4, 3]), Line(&[8, -7, 10, 0, 8, 7])],
        Icon::Eye => &[Ring(0, 0, 12, 9), Dot(0, 0, 4)],
        Icon::Finger => &[Ring(0, -5, 7, 7), Line(&[0, -5, 0, 6]), Fill(&[-4, 4, 9, 3, 8, 12, -1, 12])],
        Icon::Drag => &[Dot(0, 0, 4), Line(&[-3, -8, 0, -11, 3, -8]), Line(&[-3, 8, 0, 11, 3, 8]), Line(&[-8, -3, -11, 0, -8, 3]), Line(&[8, -3, 11, 0, 8, 3])],
        Icon::Keys => &[Line(&[-11, -7, 11, -7, 11, 7, -11, 7, -11, -7]), Dot(-6, -2, 2), Dot(0, -2, 2), Dot(6, -2, 2), Line(&[-4, 3, 4, 3])],
        Icon::Pad => &[Fill(&[0, 0, -8, -7, 8, -7, 12, 6, 8, 8, 4, 3, -4, 3, -8, 8, -12, 6, -8, -7]), Hole(-5, -2, 2), Hole(5, -2, 2)],
        Icon::Box => &[Line(&[-9, -3, -9, 9, 9, 9, 9, -3]), Fill(&[-11, -9, 11, -9, 11, -3, -11, -3]), Line(&[-3, 2, 3, 2])],
        Icon::Globe => &[Ring(0, 0, 12, 12), Ring(0, 0, 6, 12), Line(&[-10, 0, 10, 0])],
        Icon::Sliders => &[Line(&[-10, -6, 10, -6]), Line(&[-10, 6, 10, 6]), Dot(-3, -6, 4), Dot(4, 6, 4)],
        Icon::Copy => &[Line(&[-9, 3, -9, -9, 3, -9]), Fill(&[-4, -4, 11, -4, 11, 11, -4, 11])],
        Icon::Bin => &[Line(&[-9, -7, 9, -7]), Line(&[-2, -10, 2, -10]), Fill(&[-8, -4, 8, -4, 6, 11, -6, 11])],
        Icon::Pause => &[Fill(&[-8, -9, -3, -9, -3, 9, -8, 9]), Fill(&[3, -9, 8, -9, 8, 9, 3, 9])],
        Icon::Play => &[Fill(&[-6, -10, 11, 0, -6, 10])],
        Icon::Close => &[Line(&[-7, -7, 7, 7]), Line(&[-7, 7, 7, -7])],
        Icon::Settings => &[Ring(0, 0, 9, 9), Ring(0, 0, 7, 7), Dot(0, -9, 3), Dot(8, -5, 3), Dot(8, 5, 3), Dot(0, 9, 3), Dot(-8, 5, 3), Dot(-8, -5, 3)],
        Icon::Save => &[Line(&[0, -10, 0, 3]), Line(&[-6, -2, 0, 4, 6, -2]), Line(&[-9, 10, 9, 10])],
        Icon::Help => &[Line(&[-5, -5, -4, -8, 0, -10, 4, -8, 5, -5, 4, -2, 0, 1, 0, 3]), Dot(0, 9, 2)],
        Icon::Muted => &[Fill(&[0, 0, 0, -10, -6, -4, -11, -4, -11, 4, -6, 4, 0, 10]), Line(&[4, -4, 12, 4]), Line(&[4, 4, 12, -4])],
        Icon::FullScreen => &[Line(&[-9, -4, -9, -9, -4, -9]), Line(&[9, -4, 9, -9, 4, -9]), Line(&[-9, 4, -9, 9, -4, 9]), Line(&[9, 4, 9, 9, 4, 9])],
        Icon::Undo => &[Line(&[-9, -4, 3, -4, 7, -2, 9, 3, 7, 8, 3, 10, -4, 10]), Line(&[-4, -9, -9, -4, -4, 1])],
        Icon::Redo => &[Line(&[9, -4, -3, -4, -7, -2, -9, 3, -7, 8, -3, 10, 4, 10]), Line(&[4, -9, 9, -4, 4, 1])],
        Icon::Star | Icon::Coin => &[],
    }
}

/// In its own colour if it has one, and otherwise in white.
pub fn draw(canvas: &mut Canvas, icon: Icon, rect: Rect) {
    let colour = match icon {
        Icon::Flame => FLAME,
        Icon::Check => GAIN,
        _ => WHITE,
    };
    draw_in(canvas, icon, rect, colour);
}

/// About the origin, at the size for a round button.
pub fn draw_centred(canvas: &mut Canvas, icon: Icon) {
    draw(canvas, icon, Rect::around(Vec2::ZERO, Vec2::splat(26.0)));
}

pub fn draw_in(canvas: &mut Canvas, icon: Icon, rect: Rect, colour: Colour) {
    let point = |x: i8, y: i8| vec2(x.into(), y.into());
    let points = |numbers: &[i8]| numbers.chunks(2).map(|pair| point(pair[0], pair[1])).collect::<Vec<_>>();
    canvas.at(rect.centre(), rect.size.min_element() / 24.0, |canvas| {
        for stroke in strokes(icon) {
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
        match icon {
            Icon::Star => draw_star(canvas, Vec2::ZERO, 13.0, GOLD),
            Icon::Coin => [(11.0, hex(0xd98a12)), (9.0, GOLD), (4.5, hex(0xfff3a8))]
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
