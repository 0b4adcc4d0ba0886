//! The page over a lesson, and the help that leads back to the lessons.

use super::play::{playing, raiding};
use super::sheet;
use crate::input::keymap::Keymap;
use crate::input::{Controller, Key};
use crate::math::{lerp, smooth_ramp};
use crate::scene::Lesson;
use crate::screen::Screen;
use crate::ui::dialog::{Dialog, Row};
use crate::ui::{Button, Command, Label, Look, Mode, Ornament, Page, Tone, TARGET};
use glam::{vec2, Vec2};

/// The size that a lesson's picture is drawn for.
pub const PICTURE: Vec2 = vec2(350.0, 140.0);
/// The share of that to which it shrinks while the player tries, and the seconds that it takes.
const SHRUNK_SHARE: f32 = 0.6;
const SHRINK_SECONDS: f32 = 0.3;
const PADDING: f32 = 8.0;
const CAPTION_HEIGHT: f32 = 32.0;
const BAR_HEIGHT: f32 = 8.0;

/// A lesson's card, large until the player has `tried` for a moment, and then out of their way.
pub fn lesson(screen: &Screen, left_handed: bool, is_drone: bool, caption: String, tried: f32) -> Page {
    let mut page = if is_drone { playing(screen) } else { raiding(screen, left_handed) };
    let (mut room, away) = (screen.safe(), smooth_ramp(tried, 0.0, SHRINK_SECONDS));
    let skip = room.place(vec2(84.0, TARGET), 1.0, 0.0).moved(Vec2::NEG_X * (TARGET + 8.0));
    page.buttons.push(Button::new("skip", "Skip", Look::Plain, Command::Skip).at(skip));

    // It keeps clear of the dragon at the left, and of the drone in the middle.
    if screen.is_wide() {
        room.size.x = skip.corner.x - 8.0 - room.corner.x;
        room.cut_left(if is_drone { 0.0 } else { 0.3 * screen.safe().size.x });
    } else {
        room.cut_top(TARGET + 8.0);
    }
    let fitting = ((room.size.x - 2.0 * PADDING) / PICTURE.x).min(1.0);
    let picture = PICTURE * lerp(fitting, fitting.min(SHRUNK_SHARE), away);
    let side = match (screen.is_wide(), is_drone) {
        (false, _) => 0.5,
        (true, true) => 0.0,
        (true, false) => lerp(0.7, 1.0, away),
    };
    let size = picture + 2.0 * PADDING + Vec2::Y * (CAPTION_HEIGHT + BAR_HEIGHT);
    let panel = room.place(size, side, if screen.is_wide() { 0.15 * (1.0 - away) } else { 0.0 });
    let mut inside = panel.shrunk(PADDING);
    let (picture, rect) = (inside.cut_top(picture.y), inside.cut_top(CAPTION_HEIGHT));
    let labels = vec![Label { text: caption, rect, size: lerp(23.0, 18.0, away), align: 0.5, tone: Tone::Plain }];
    Page { name: "lesson", panel: Some(panel), ornament: Some((Ornament::Lesson, picture)), labels, ..page }
}

/// What a lesson asks of a player who is using `controller`.
pub fn instruction(lesson: Lesson, controller: Controller, keymap: &Keymap) -> String {
    let flap = if controller == Controller::Pad { "A".to_owned() } else { keymap.name(Key::Flap) };
    match (lesson, controller) {
        (Lesson::Steer, Controller::Touch) => "Drag to steer".to_owned(),
        (Lesson::Steer, Controller::Mouse) => "Click and drag to steer".to_owned(),
        (Lesson::Steer, _) => "Steer through the rings".to_owned(),
        (Lesson::Flap, Controller::Touch) => "Tap to flap".to_owned(),
        (Lesson::Flap, Controller::Mouse) => "Click to flap".to_owned(),
        (Lesson::Flap, _) => format!("Tap {flap} to flap"),
        (Lesson::Glide, Controller::Touch) => "Hold to glide".to_owned(),
        (Lesson::Glide, Controller::Mouse) => "Click and hold to glide".to_owned(),
        (Lesson::Glide, _) => format!("Hold {flap} to glide"),
        (Lesson::Pitch, Controller::Touch | Controller::Mouse) => "Drag down a little, then up".to_owned(),
        (Lesson::Pitch, _) => "Pitch down, then up".to_owned(),
        (Lesson::Swoop, _) => "Dive at the houses, then pull up".to_owned(),
    }
}

/// How to do each thing on `controller`: steer, boost, flap, glide, pitch and breathe.
pub fn controls(controller: Controller, keymap: &Keymap) -> [String; 6] {
    let key = |key| keymap.name(key);
    match controller {
        Controller::Touch => {
            ["Drag anywhere", "Second finger", "Tap", "Hold", "Drag", "Hold the flame"].map(Into::into)
        }
        Controller::Pad => ["Either stick", "A or RT", "Tap A", "Hold A", "Left stick", "X or LT"].map(Into::into),
        Controller::Mouse => {
            ["Click and drag", &key(Key::Flap), "Click", "Click and hold", "Drag", "Right button"].map(Into::into)
        }
        Controller::Keys => [
            [Key::W, Key::A, Key::S, Key::D].map(key).join(" ") + ", or drag",
            key(Key::Flap),
            format!("{}, or click", key(Key::Flap)),
            format!("Hold {}", key(Key::Flap)),
            format!("{} and {}", key(Key::Up), key(Key::Down)),
            key(Key::Fire),
        ],
    }
}

/// The controls in brief, and each game's lessons.
pub fn help(screen: &Screen, controller: Controller, keymap: &Keymap) -> Page {
    let deeds = ["Drone: steer", "Drone: boost", "Dragon: flap", "Dragon: glide", "Dragon: pitch", "Dragon: fire"];
    let tone = |index| if index < 2 { Tone::Bright } else { Tone::Plain };
    let rows =
        (0..).zip(deeds).zip(controls(controller, keymap)).map(|((index, deed), how)| Row::new(deed, how, tone(index)));
    let mut rows: Vec<Row> = rows.collect();
    let brake = match controller {
        Controller::Touch => "Hold Brake".to_owned(),
        Controller::Pad => "X or LT".to_owned(),
        Controller::Mouse | Controller::Keys => keymap.name(Key::Fire),
    };
    let more = [("Drone: brake", brake), ("Drone: charge", "Ring middles, wakes".to_owned())];
    rows.splice(2..2, more.map(|(deed, how)| Row::new(deed, how, Tone::Bright)));
    let buttons = vec![
        Button::new("learn-dash", "Learn the drone", Look::Plain, Command::Learn(Mode::Dash)),
        Button::new("learn-dragon", "Learn the dragon", Look::Plain, Command::Learn(Mode::Dragon)),
    ];
    Dialog { rows, ..sheet("help", "How to fly", buttons) }.lay_out(screen)
}
