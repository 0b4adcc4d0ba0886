//! Draws the page over the scene.

mod buttons;
mod confetti;
mod editor;
mod faces;
mod figures;
mod hands;
mod icons;
mod journey;
mod lesson;
mod portraits;
mod prizes;
mod tracks;
mod vista;

use super::canvas::{Canvas, Type};
use super::palette::{ALARM, FLAME, GOLD, GOOD, INK, MIST, PANEL, WHITE};
use super::widgets::{draw_count, ease_out};
use crate::editor::stage;
use crate::math::{ramp, sin};
use crate::scene::Scene;
use crate::shell::FrameView;
use crate::text::wrap;
use crate::ui::{Ink, Line, Notice};
use glam::{vec2, Affine2, Vec2};

/// Seconds that a page takes to slide in.
const ENTRANCE: f32 = 0.2;
/// Seconds by which the last button of a page follows the first.
const RIPPLE: f32 = 0.14;

/// Draws the page, `clock` seconds into the scene, over a `veil` of darkness on that scene.
pub fn draw(canvas: &mut Canvas, frame: &FrameView, clock: f32, veil: f32) {
    let (page, screen) = (frame.page, &frame.screen);
    let entered = if page.modal { ease_out(ramp(frame.cursor.age(), 0.0, ENTRANCE)) } else { 1.0 };
    canvas.at(Vec2::ZERO, screen.zoom(), |canvas| {
        canvas.faded(veil, |canvas| canvas.rect(screen.whole(), INK));
        if page.modal {
            // Words stand on the scene itself unless they have a panel, and the title shows it off.
            let is_title = page.lines.iter().any(|line| line.ink == Ink::Logo);
            let shade = if is_title {
                0.0
            } else if page.panel.is_some() {
                0.5
            } else {
                0.84
            };
            canvas.rect(screen.whole(), INK.faded(shade * (0.5 + 0.5 * entered)));
        }
        if page.celebrates && !frame.is_calm {
            confetti::draw(canvas, screen.whole(), frame.cursor.age());
        }
        canvas.faded(entered, |canvas| {
            let drop = if frame.is_calm { 0.0 } else { 14.0 * (1.0 - entered) };
            canvas.at(Vec2::Y * drop, 1.0, |canvas| draw_page(canvas, frame, clock));
        });
        if let Some((beat, age)) = frame.count_in {
            draw_count(canvas, &beat.to_string(), WHITE, age, screen);
        }
        if let Some(notice) = frame.notice {
            draw_notice(canvas, notice, frame);
        }
    });
}

fn draw_notice(canvas: &mut Canvas, notice: &Notice, frame: &FrameView) {
    const SIZE: f32 = 16.0;
    let safe = frame.screen.safe();
    // A raid keeps the foot of the screen free for words, between the places of its fire button.
    let is_under_raid = matches!(frame.scene, Scene::Dragon(_)) && frame.page.is_over_tapping && frame.screen.is_wide();
    let lines = wrap(&notice.text, SIZE, safe.size.x - if is_under_raid { 230.0 } else { 30.0 });
    let width = lines.iter().map(|line| canvas.measure(line, SIZE)).fold(0.0, f32::max).min(safe.size.x - 30.0);
    let lift = if is_under_raid { 0.0 } else { 56.0 };
    let size = vec2(width + 30.0, 20.0 * lines.len() as f32 + 10.0);
    let rect = match frame.scene.editor() {
        Some(_) if !frame.page.modal => stage(&frame.screen).place(size, 0.5, 0.0),
        // A menu has its buttons at the foot.
        _ if frame.page.modal => safe.place(size, 0.5, 0.0),
        _ => safe.place(size, 0.5, 1.0).moved(Vec2::NEG_Y * lift),
    };
    let draw = |canvas: &mut Canvas| {
        canvas.rounded(rect, 15.0, if notice.is_bad { ALARM } else { GOOD });
        for (index, line) in lines.iter().enumerate() {
            canvas.text_in(line, rect.shrunk(5.0).cell(index, 1, lines.len(), 0.0), Type::new(SIZE, WHITE));
        }
    };
    canvas.faded(ramp(notice.age, -0.05, 0.15), |canvas| canvas.giving_way(rect, draw));
}

/// All of the page but its buttons.
fn draw_body(canvas: &mut Canvas, frame: &FrameView, clock: f32) {
    if let Some(panel) = frame.page.panel {
        canvas.rounded_gradient(panel, 24.0, PANEL[0].faded(0.96), PANEL[1].faded(0.96));
        canvas.frame(panel, 24.0, 1.5, WHITE.faded(0.18));
    }
    for (figure, rect) in &frame.page.figures {
        figures::draw(canvas, figure, *rect, frame, clock);
    }
    if let Some((ornament, rect)) = frame.page.ornament {
        prizes::draw_ornament(canvas, ornament, rect, frame, clock);
    }
    for line in frame.page.lines.iter().filter(|line| line.button.is_none()) {
        draw_line(canvas, line, figures::revealed(frame), clock);
    }
}

fn draw_page(canvas: &mut Canvas, frame: &FrameView, clock: f32) {
    match frame.page.panel.or(frame.page.figures.first().map(|&(_, rect)| rect)) {
        Some(card) => canvas.giving_way(card, |canvas| draw_body(canvas, frame, clock)),
        None => draw_body(canvas, frame, clock),
    }
    for index in 0..frame.page.buttons.len() {
        let late = RIPPLE * index as f32 / frame.page.buttons.len() as f32;
        let arrived = if frame.page.modal && !frame.is_calm {
            ease_out(ramp(frame.cursor.age() - late, 0.0, ENTRANCE))
        } else {
            1.0
        };
        let is_focused = frame.page.modal && frame.cursor.shown_focus() == Some(index);
        // A button that would ignore a press looks it.
        let readiness = if frame.cursor.is_guarded(frame.page) { 0.45 } else { 1.0 };
        canvas.faded(arrived * readiness, |canvas| {
            canvas.at(Vec2::Y * 12.0 * (1.0 - arrived), 1.0, |canvas| {
                let face = frame.page.buttons[index].rect.shrunk(8.0);
                canvas.giving_way(face, |canvas| buttons::draw(canvas, index, is_focused, frame, clock))
            })
        });
    }
}

/// A number in it has counted this `share` of the way up.
fn draw_line(canvas: &mut Canvas, line: &Line, share: f32, clock: f32) {
    let colour = match line.ink {
        Ink::Logo => return draw_logo(canvas, line, clock),
        Ink::White => WHITE,
        Ink::Mist => MIST,
        Ink::Gold => GOLD,
        Ink::Dark => INK,
    };
    let counted = line.counter.map(|counter| counter.at(share));
    canvas.text(
        counted.as_ref().unwrap_or(&line.text),
        line.rect.point(0.0, 0.5),
        Type::new(line.rect.size.y, colour).aligned(0.0),
    );
}

/// The name, leaning and climbing, with a gust running through its letters.
fn draw_logo(canvas: &mut Canvas, label: &Line, clock: f32) {
    let size = 0.94 * label.rect.size.y;
    let lean = Affine2::from_cols(vec2(1.0, -0.045), vec2(-0.18, 1.0), label.rect.point(0.5, 0.45));
    canvas.within(lean, |canvas| {
        for (drop, colour) in [(0.16, FLAME), (0.0, WHITE)] {
            let mut x = -canvas.measure(&label.text, size) / 2.0;
            for letter in label.text.split_inclusive(|_| true) {
                let y = size * (drop + 0.03 * sin(clock * 2.2 - x / size));
                canvas.text(letter, vec2(x, y), Type::new(size, colour).aligned(0.0).bordered());
                x += canvas.measure(letter, size);
            }
        }
    });
}
