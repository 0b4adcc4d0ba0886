//! The page over a lesson.

use super::play::{playing, raiding};
use crate::input::keymap::Keymap;
use crate::input::{Device, Key};
use crate::math::{lerp, smooth_ramp};
use crate::scene::Lesson;
use crate::screen::Screen;
use crate::text::tr;
use crate::ui::words::key_name;
use crate::ui::{Button, Command, Label, Look, Ornament, Page, Tone, TARGET};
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
    let skip = room.place(vec2(100.0, TARGET), 1.0, 0.0).moved(Vec2::NEG_X * (TARGET + 8.0));
    page.buttons.push(Button::new("skip", tr!("lesson.skip"), Look::Plain, Command::Skip).at(skip));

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

/// What a lesson asks of a player who is using `device`.
pub fn instruction(lesson: Lesson, device: Device, keymap: &Keymap) -> String {
    let flap = if matches!(device, Device::Pad(_)) { "A".to_owned() } else { key_name(keymap, Key::Flap) };
    let slide = if matches!(device, Device::Pad(_)) { "LT".to_owned() } else { key_name(keymap, Key::Fire) };
    let words = match (lesson, device) {
        (Lesson::Steer, Device::Touch) => tr!("lesson.drag-to-steer"),
        (Lesson::Steer, Device::Mouse) => tr!("lesson.click-to-steer"),
        (Lesson::Steer, _) => tr!("lesson.steer"),
        (Lesson::Slide, Device::Touch | Device::Mouse) => tr!("lesson.drag-to-slide"),
        (Lesson::Slide, _) => return tr!("tip.slide", key = slide),
        (Lesson::Flap, Device::Touch) => tr!("lesson.tap-to-flap"),
        (Lesson::Flap, Device::Mouse) => tr!("lesson.click-to-flap"),
        (Lesson::Flap, _) => return tr!("lesson.key-to-flap", key = flap),
        (Lesson::Glide, Device::Touch) => tr!("lesson.hold-to-glide"),
        (Lesson::Glide, Device::Mouse) => tr!("lesson.click-to-glide"),
        (Lesson::Glide, _) => return tr!("lesson.key-to-glide", key = flap),
        (Lesson::Pitch, Device::Touch | Device::Mouse) => tr!("lesson.drag-to-pitch"),
        (Lesson::Pitch, _) => tr!("lesson.pitch"),
        (Lesson::Swoop, _) => tr!("lesson.swoop"),
    };
    words.to_owned()
}
