//! The pictures under a page's words: cards, the ladder of medals, and the coach's map.

use super::prizes::{self, draw_drone_sign, draw_medal};
use super::{faces, icons, journey, portraits, tracks, vista};
use crate::coach::Review;
use crate::math::{lerp, ramp, sin};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{hex, Colour};
use crate::render::dragon::draw_orb;
use crate::render::drone::placer;
use crate::render::palette::{livery, FLAME, GAIN, GLASS, GOLD, GOOD, INK, LOSS, MIST, PANEL, WHITE};
use crate::render::widgets::ease_out;
use crate::scene::Scene;
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::text::decimal;
use crate::track::{MedalTimes, Track};
use crate::ui::words::race_time;
use crate::ui::words::seconds;
use crate::ui::Figure;
use glam::{vec2, Affine2, Vec2};

/// Seconds that the ladder takes to fill and the map to be drawn.
const REVEAL: f32 = 0.9;
/// The shares of the ladder's length at which its medals stand.
const RUNGS: [f32; 4] = [0.14, 0.41, 0.68, 0.95];
/// A stretch of the map that neither gained nor lost.
const EVEN: Colour = hex(0xb9b0ee);
/// Seconds that get the full colour on a map with no greater loss than this.
const FULL_COLOUR: f32 = 0.5;

/// How far bars have filled and numbers have counted, from 0 to 1.
pub fn revealed(frame: &FrameView) -> f32 {
    if frame.is_calm {
        1.0
    } else {
        ease_out(ramp(frame.cursor.age(), 0.1, 0.1 + REVEAL))
    }
}

pub fn draw(canvas: &mut Canvas, figure: &Figure, rect: Rect, frame: &FrameView, clock: f32) {
    let (revealed, motion) = (revealed(frame), if frame.is_calm { 0.0 } else { clock });
    match figure {
        Figure::Card => canvas.rounded_gradient(rect, 18.0, PANEL[0].faded(0.86), PANEL[1].faded(0.86)),
        Figure::Spotlight => portraits::draw_spotlight(canvas, rect),
        Figure::Shade => canvas.rounded(rect, vista::CORNER, INK.faded(0.35)),
        Figure::Pill => canvas.rounded(rect, 14.0, GOOD),
        Figure::Rays => prizes::draw_rays(canvas, rect, motion),
        &Figure::Icon(icon) => icons::draw(canvas, icon, rect),
        Figure::Bar(share) => {
            canvas.rounded(rect, 4.0, WHITE.faded(0.16));
            canvas.rounded(
                Rect { size: vec2((rect.size.x * share.min(1.0) * revealed).max(rect.size.y), rect.size.y), ..rect },
                4.0,
                GOLD,
            );
        }
        &Figure::Star { is_earned, delay } => {
            let age = if frame.is_calm || delay == 0.0 { 9.0 } else { frame.cursor.age() - delay };
            prizes::draw_won_star(canvas, rect, if is_earned { age } else { -1.0 });
        }
        &Figure::Medal(medal) => draw_medal(canvas, rect.centre(), rect.size.y / 2.0, medal),
        &Figure::Trophy(medal) => prizes::draw_trophy(canvas, rect, medal),
        &Figure::Face { role, is_beaten } => faces::draw(canvas, role, is_beaten, rect),
        &Figure::Craft(journey, kit) => portraits::draw(canvas, journey, kit, rect, clock),
        &Figure::GrownDragon(kit, gifts) => portraits::draw_grown(canvas, kit, gifts, rect, clock),
        &Figure::Choice(choice, is_won) => {
            let radius = 0.45 * rect.size.min_element();
            canvas.within(Affine2::from_cols(Vec2::X * radius, Vec2::NEG_Y * radius, rect.centre()), |canvas| {
                canvas.faded(if is_won { 1.0 } else { 0.25 }, |canvas| {
                    draw_orb(canvas, choice, is_won, frame.kit.skin, 0.6)
                })
            });
        }
        &Figure::Vista(place, horizon) => vista::draw_with_land(canvas, place, rect, horizon),
        Figure::Way(points, reached) => journey::draw_way(canvas, points, *reached),
        &Figure::Day { entry, is_today } => journey::draw_day(canvas, entry, is_today, rect),
        Figure::Glass => canvas.rounded(rect, 16.0, GLASS),
        Figure::ScrollThumb => canvas.rounded(rect, 2.0, WHITE.faded(0.8)),
        Figure::Photo(view) => tracks::draw_photo(canvas, view, rect),
        Figure::Outline(track) => tracks::draw_outline(canvas, track, rect),
        Figure::QrCode(code) => tracks::draw_qr_code(canvas, code, rect),
        Figure::Highlight => canvas.rounded(rect, 10.0, WHITE.faded(0.13)),
        Figure::Drone(role) => canvas.at(rect.point(0.45, 0.55), 0.6, |canvas| {
            draw_drone_sign(canvas, Vec2::ZERO, livery(*role, frame.kit.paint))
        }),
        &Figure::Ladder { times, time } => draw_ladder(canvas, times, time, rect, revealed),
        Figure::LossMap(review) => {
            if let Scene::Dash(scene) = frame.scene {
                let pulse = if frame.is_calm { 0.0 } else { sin(clock * 4.0) };
                draw_loss_map(canvas, &scene.race().track, review, rect.shrunk(12.0), revealed, pulse);
            }
        }
    }
}

fn draw_ladder(canvas: &mut Canvas, times: MedalTimes, time: u32, rect: Rect, revealed: f32) {
    let at = |share: f32| rect.shrunk(8.0).point(share, 0.0) + Vec2::Y * 17.0;
    let reached = revealed * share_of_ladder(times, time);
    canvas.line(at(0.0), at(1.0), 7.0, WHITE.faded(0.18));
    canvas.line(at(0.0), at(reached), 7.0, FLAME);
    for ((medal, mark), rung) in times.iter().zip(RUNGS) {
        let is_reached = reached >= rung;
        draw_medal(canvas, at(rung), if is_reached { 12.5 } else { 10.0 }, Some(medal));
        let mark = race_time(mark);
        let label = Type::new(14.0, if is_reached { WHITE } else { MIST });
        canvas.text(&mark[..mark.len() - 1], at(rung.min(0.93)) + Vec2::Y * 22.0, label);
    }
    let tip = at(reached) - Vec2::Y * 11.0;
    canvas.polygon(&[tip, tip + vec2(7.0, -10.0), tip + vec2(-7.0, -10.0)], FLAME);
}

/// The rungs are evenly spaced, and a time stands between the two whose marks it is between.
fn share_of_ladder(MedalTimes(marks): MedalTimes, time: u32) -> f32 {
    let (marks, time) = (marks.map(|mark| mark as f32), time as f32);
    match marks.iter().position(|&mark| time > mark) {
        Some(0) => RUNGS[0] * ramp(time, 1.3 * marks[0], marks[0]),
        Some(next) => lerp(RUNGS[next - 1], RUNGS[next], ramp(time, marks[next - 1], marks[next])),
        None => 1.0,
    }
}

/// Loss is told by width as well as by colour.
fn draw_loss_map(canvas: &mut Canvas, track: &Track, review: &Review, rect: Rect, revealed: f32, pulse: f32) {
    let spot = placer(track, rect);
    let legs: Vec<Vec<Vec2>> =
        track.leg_curves(90.0).into_iter().map(|leg| leg.into_iter().map(&spot).collect()).collect();
    let scale = review.losses.iter().fold(FULL_COLOUR, |most, loss| most.max(loss.abs()));
    // The leg of the index 0 leaves the start, and leads to the checkpoint of the number 1.
    let gate_after = |index: usize| (index + 1) % legs.len();
    for leg in &legs {
        canvas.path(leg, 13.0, INK);
    }
    for (index, leg) in legs.iter().enumerate().take((revealed * legs.len() as f32).ceil() as usize) {
        let share = review.losses[gate_after(index)] / scale;
        let is_worst = gate_after(index) == review.worst.gate;
        let colour = EVEN.mix(
            if share > 0.0 { LOSS } else { GAIN },
            ramp(share.abs(), 0.25, 1.0) * if is_worst || share < 0.0 { 1.0 } else { 0.35 },
        );
        let width = if is_worst { 11.0 + 1.5 * pulse } else { 5.0 + 3.0 * share.max(0.0) };
        canvas.path(leg, width, colour);
    }
    for (index, leg) in legs.iter().enumerate().take(60) {
        let radius = if index == 0 { 6.0 } else { 4.0 };
        canvas.disc(leg[0], radius, WHITE);
        canvas.disc(leg[0], radius - 1.5, if index == 0 { WHITE } else { INK });
    }
    let onward = (legs[0][legs[0].len() / 2] - legs[0][0]).normalize_or_zero();
    let tip = legs[0][0] + onward * 17.0;
    canvas.polygon(&[tip, tip - onward * 9.0 + onward.perp() * 6.0, tip - onward * 9.0 - onward.perp() * 6.0], WHITE);

    let best = (0..legs.len()).min_by(|&one, &other| review.losses[one].total_cmp(&review.losses[other]));
    let tags = [
        best.filter(|&gate| review.losses[gate] < -0.05),
        Some(review.worst.gate).filter(|&gate| review.losses[gate] >= 0.05),
    ];
    for gate in tags.into_iter().flatten() {
        let (leg, loss) = (&legs[(gate + legs.len() - 1) % legs.len()], review.losses[gate]);
        let middle = leg[leg.len() / 2];
        let at = middle + (rect.centre() - middle).normalize_or_zero() * vec2(44.0, 26.0);
        let text = format!("{}{}", if loss > 0.0 { "+" } else { "−" }, seconds(decimal(loss.abs(), 1)));
        canvas.faded(ramp(revealed, 0.8, 1.0), |canvas| {
            let plate = Rect::around(at, vec2(canvas.measure(&text, 15.0) + 14.0, 22.0));
            canvas.rounded(plate, 11.0, if loss > 0.0 { LOSS } else { INK });
            canvas.text(&text, at, Type::new(15.0, if loss > 0.0 { INK } else { GAIN }));
        });
    }
}
