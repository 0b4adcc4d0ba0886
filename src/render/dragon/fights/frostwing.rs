//! Frostwing. Beaten, it freezes into one block of ice, which falls and shatters.

use super::{scatter, shape, Showing};
use crate::math::{ramp, sin};
use crate::physics::breed::Breed;
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::dragon::figure::{draw_head_alone, Dress, Figure, Pose, FROST};
use crate::render::palette::{CYAN, WHITE};
use crate::rules::dragon::{Bout, Frostwing, Manoeuvre, Phase};
use glam::{vec2, Vec2};
use std::f32::consts::TAU;

/// How many times as large as a young dragon it is.
const SIZE: f32 = 3.6;
const ICE: Colour = hex(0xc8f4ff);
/// Metres: the radius of the loop that the trail shows.
const LOOP: f32 = 10.0;

pub fn pose(frostwing: &Frostwing, bout: &Bout, is_breathing: bool, clock: f32) -> Pose {
    let is_frozen = bout.phase == Phase::Beaten;
    let heading = match frostwing.manoeuvre {
        _ if is_frozen => Vec2::from_angle(-0.25 * bout.seconds().min(2.0)),
        Manoeuvre::Looping => Vec2::from_angle(TAU * frostwing.share_of_loop()),
        _ => vec2(30.0, frostwing.velocity.y).normalize(),
    };
    let wing = if is_frozen { 60.0 } else { 24.0 + 48.0 * sin(4.2 * clock) };
    Pose {
        breed: Breed::standard(),
        heading,
        speed: 16.0,
        wing,
        jaw: f32::from(is_breathing || is_frozen),
        alive: !is_frozen,
    }
}

pub fn draw(canvas: &mut Canvas, frostwing: &Frostwing, showing: Showing, figure: &Figure) {
    let Showing { bout, dragon, clock, .. } = showing;
    let chest = showing.place(frostwing.chest, frostwing.velocity);
    if frostwing.manoeuvre == Manoeuvre::Chasing {
        let round = (0..=8).map(|eighth| {
            dragon + vec2(24.0, LOOP) + Vec2::from_angle(TAU * (eighth as f32 / 8.0 - 0.25)) * 1.1 * LOOP
        });
        showing.teach(
            canvas,
            &Vec::from_iter([dragon + Vec2::X * 10.0].into_iter().chain(round).chain([dragon + vec2(40.0, -1.0)])),
        );
    }
    if let Some(seconds) = frostwing.shattered {
        return canvas.at(chest + Vec2::X * 14.0 * seconds, 1.0, |canvas| {
            canvas.glow(Vec2::ZERO, 40.0, CYAN.light(0.6 * ramp(seconds, 0.5, 0.0)));
            canvas.faded(ramp(seconds, 2.2, 1.6), |canvas| {
                scatter(canvas, 46, 40.0, 30.0, seconds, |canvas, number| {
                    let size = 1.5 + (number % 4) as f32;
                    shape(
                        canvas,
                        &[(-size, 0.0), (0.0, 0.45 * size), (1.3 * size, 0.0), (0.0, -0.4 * size)],
                        if number % 3 == 0 { CYAN } else { ICE },
                    );
                })
            });
        });
    }
    // Its spikes are ice, and in its second phase they all stand up.
    let dress = Dress { lit_spikes: if bout.is_raging() { 1.0 } else { 0.4 }, is_icy: true, ..Dress::plain(FROST) };
    canvas.glow(chest, 30.0, hex(0x182060).faded(0.35));
    canvas.at(chest, SIZE, |canvas| {
        figure.draw(canvas, &dress, clock);
        if let Some(seconds) = showing.beaten() {
            let block = [(-11.0, 0.5), (-7.0, 9.0), (2.0, 10.0), (7.5, 3.0), (6.0, -3.0), (-4.0, -3.5)].map(Vec2::from);
            canvas.faded(ramp(seconds, 0.0, 0.4), |canvas| {
                canvas.polygon(&block, ICE.faded(0.55));
                canvas.polygon(&[block[1], block[2], block[5]], WHITE.faded(0.3));
                block
                    .iter()
                    .zip(block.iter().cycle().skip(1))
                    .for_each(|(&from, &to)| canvas.line(from, to, 0.25, WHITE));
            });
        }
    });
}

pub fn draw_emblem(canvas: &mut Canvas, clock: f32) {
    canvas.at(vec2(-0.25, -0.1), 0.55, |canvas| draw_head_alone(canvas, FROST, 0.6 + 0.2 * sin(4.0 * clock)));
}
