//! What a player in a match is shown besides their instruments, in the layout units of their own pane.

use super::hints;
use crate::input::assist::Assist;
use crate::input::Device;
use crate::render::canvas::{Canvas, Type};
use crate::render::palette::{livery, ALARM, GAIN, GLASS, GOLD, GOOD, INK, WHITE};
use crate::render::widgets::{pill, pop};
use crate::rules::drone::together::GRACE;
use crate::rules::drone::Race;
use crate::scene::{DroneScene, LocalPlayer};
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::text::{decimal, tr};
use crate::ui::pages::lobby::controls_of;
use crate::ui::pages::play::start_prompt;
use crate::ui::words::{call_sign, ordinal, seconds};
use glam::{vec2, Vec2};

const BORDER: f32 = 4.0;

/// A border in the player's colour, with their name on it.
pub fn draw_frame(canvas: &mut Canvas, player: &LocalPlayer, frame: &FrameView) {
    let (mut rest, colour, name) = (frame.screen.whole(), livery(player.role, 0), call_sign(player.role));
    for side in [rest.cut_top(BORDER), rest.cut_bottom(BORDER), rest.cut_left(BORDER), rest.cut_right(BORDER)] {
        canvas.rect(side, colour);
    }
    let plate = Rect::around(
        frame.screen.safe().point(0.62, 0.0) + Vec2::Y * 12.0,
        vec2(canvas.measure(name, 16.0) + 22.0, 24.0),
    );
    canvas.rounded(plate, 12.0, colour);
    canvas.text(name, plate.centre(), Type::new(16.0, INK));
}

/// The seconds that a player who is still flying has left, once those are few.
pub fn draw_closing(canvas: &mut Canvas, race: &Race, player: &LocalPlayer, frame: &FrameView) {
    let left = race.closing_time().map(|closing| closing - race.time()).filter(|&left| left <= GRACE);
    if let (Some(left), None) = (left, race.racers[player.seat].end_time()) {
        let at = frame.screen.safe().point(0.5, 0.0) + Vec2::Y * 66.0;
        pill(canvas, &tr!("together.seconds-left", n = left.ceil() as u32), at, 18.0, ALARM);
    }
}

/// Whatever a player who is not racing needs to know: before the start, in a late start, while helped, and after their end. Returns
/// whether there was any such thing, which then takes the place of all other words.
pub fn draw_news(canvas: &mut Canvas, scene: &DroneScene, player: &LocalPlayer, frame: &FrameView, clock: f32) -> bool {
    let (race, racer, safe) = (scene.race(), scene.racer_of(player), frame.screen.safe());
    let (middle, late) = (safe.point(0.5, 0.36), race.late_start(player.seat) - race.time() as f32);
    let headline = |canvas: &mut Canvas, text: &str, colour| {
        canvas.text_in(text, Rect::around(middle, vec2(safe.size.x - 20.0, 30.0)), Type::new(30.0, colour).bordered());
    };
    if scene.is_shared() && scene.is_waiting() {
        if player.is_ready {
            headline(canvas, tr!("together.ready"), GAIN);
        } else {
            headline(canvas, start_prompt(frame.device, true), WHITE);
        }
        if late > 0.0 {
            pill(
                canvas,
                &tr!("together.you-start-late", time = seconds(decimal(late, 1))),
                middle + Vec2::Y * 34.0,
                14.0,
                GLASS,
            );
        }
        draw_controls(canvas, player, frame, clock);
    } else if race.started() && late > 0.0 {
        headline(canvas, &tr!("together.wait", time = decimal(late, 1)), WHITE);
    } else if race.is_helped(player.seat) && scene.in_person() {
        pill(canvas, tr!("together.helped"), middle, 17.0, GOOD);
    } else if let (true, Some(end)) = (scene.is_shared(), racer.end_time()) {
        let place = race.place(player.seat);
        pop(canvas, middle, (race.time() - end) as f32, 2.0 * GRACE as f32, |canvas| {
            if racer.is_out() {
                canvas.text(tr!("together.time-up"), Vec2::ZERO, Type::new(30.0, WHITE).bordered());
            } else {
                canvas.text(
                    &ordinal(place),
                    Vec2::ZERO,
                    Type::new(72.0, if place == 1 { GOLD } else { WHITE }).bordered(),
                );
            }
        });
    } else {
        return false;
    }
    true
}

fn draw_controls(canvas: &mut Canvas, player: &LocalPlayer, frame: &FrameView, clock: f32) {
    match frame.device {
        Device::Touch if player.input.handling.assist == Assist::Free => {
            hints::draw_caption(canvas, tr!("together.second-finger"), frame)
        }
        Device::Touch => hints::draw_steering(canvas, &player.input, frame, clock),
        device => hints::draw_caption(canvas, &controls_of(device, &frame.key_names), frame),
    }
}
