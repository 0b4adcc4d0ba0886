//! Describes the page on show to web/overlay.js, which lays real buttons over it.

use crate::format::json::{numbers, Number};
use crate::shell::FrameView;
use crate::text::Language;
use crate::ui::{Button, Look};
use nanoserde::SerJson;

#[derive(SerJson)]
struct Overlay {
    /// The page's words, and the notice's, for a screen reader.
    language: &'static str,
    text: String,
    notice: String,
    buttons: Vec<OverlayButton>,
    /// The id of the button that is shown as in focus, or nothing.
    focused: String,
}

#[derive(SerJson)]
struct OverlayButton {
    id: String,
    label: String,
    /// Left, top, width and height, in CSS pixels.
    rect: [Number<f32>; 4],
}

/// Play has no buttons in it: nothing may come between the thumbs and the canvas.
pub fn to_json(frame: &FrameView) -> String {
    let is_menu = frame.page.modal || frame.scene.playback().is_some() || frame.scene.editor().is_some();
    let is_pressed_once = |button: &&Button| is_menu && !matches!(button.look, Look::Timeline { .. } | Look::Handle(_));
    let buttons = frame.page.buttons.iter().filter(is_pressed_once).map(|button| OverlayButton {
        id: button.id.to_string(),
        label: if button.detail.is_empty() {
            button.label.clone()
        } else {
            format!("{}: {}", button.label, button.detail)
        },
        rect: numbers(button.rect.corner.extend(button.rect.size.x).extend(button.rect.size.y) * frame.screen.zoom()),
    });
    let words: Vec<&str> =
        frame.page.labels.iter().map(|label| label.text.as_str()).filter(|text| !text.is_empty()).collect();
    let notice = frame.notice.map(|notice| notice.text.clone()).unwrap_or_default();
    let focused = frame.cursor.shown_focus().and_then(|index| frame.page.buttons.get(index));
    let focused = focused.map(|button| button.id.to_string()).unwrap_or_default();
    Overlay { language: Language::chosen().code(), text: words.join(". "), notice, buttons: buttons.collect(), focused }
        .serialize_json()
}
