//! Who gets each event: the page, a shortcut, the editor or the scene.

use super::{shortcuts, Activity, Game};
use crate::editor::Editor;
use crate::input::{Event, InputEvent, Key};
use crate::ui::{Response, Sheet};
use glam::Vec2;

impl Game {
    /// Offers an event to the page, and then to the shortcuts. Unless it works a button, it is queued for the scene too.
    pub(super) fn route(&mut self, mut input: InputEvent) {
        if input.shows_use() {
            self.input.device = input.device;
        }
        if let (Event::Keyboard(cap, _), true) = (input.event, self.splits_keyboard()) {
            input.device = cap.half();
        }
        let event = input.event;
        match event {
            Event::Wheel(notches) => return self.turn_wheel(notches),
            Event::Typed(letter) => return self.ui.type_in(letter),
            _ => {}
        }
        if let (Event::Keyboard(cap, true), Some(&Sheet::Rebinding(index))) = (event, self.ui.sheets.last()) {
            if cap.is_bindable() {
                return self.rebind(index, cap);
            }
        }
        let meant = self.meaning(input).filter(|&meant| !self.ui.is_typing() || works_a_text_box(meant));
        if meant.is_some_and(|meant| self.press_in_lobby(meant.on(input.device))) {
            return;
        }
        if meant.is_some_and(takes_a_seat) {
            self.seat_device(input.device);
        }
        let was_modal = self.ui.page.modal;
        let response = meant.map_or(Response::Passed, |meant| self.ui.handle(meant, &mut self.output.cues));
        let command = match response {
            Response::Passed => meant.and_then(|meant| shortcuts::find(meant, self)),
            _ => response.command(&self.ui.page),
        };
        let is_used_up = command.is_some() || !matches!(response, Response::Passed | Response::Taken);
        if !is_used_up || event == Event::FocusLost {
            self.input.enqueue(input, self.profile.settings());
        }
        if was_modal || event == Event::FocusLost {
            self.with_editor(Editor::let_go);
        } else if !is_used_up && matches!(self.activity, Activity::Editing) {
            // Its keys go by the letters that are printed on them.
            let event = match event {
                Event::Keyboard(cap, is_down) => Event::Keyboard(self.input.layout.sign_on(cap), is_down),
                other => other,
            };
            self.with_editor(|editor| editor.handle(event));
        }
        if let Some(command) = command {
            self.execute(command);
        }
    }

    fn turn_wheel(&mut self, notches: f32) {
        if self.ui.page.scroll.is_some() {
            self.ui.scroller.nudge(-notches);
        } else if !self.ui.page.modal {
            self.with_editor(|editor| editor.turn_wheel(notches));
        }
    }

    /// The event with a keyboard's key given the meaning that it has on the present page.
    fn meaning(&self, InputEvent { device, event }: InputEvent) -> Option<Event> {
        let Event::Keyboard(cap, is_down) = event else { return Some(event) };
        let key = self.profile.settings().keymap.meaning_on(device, cap, self.ui.page.modal)?;
        Some(if is_down { Event::KeyDown(key) } else { Event::KeyUp(key) })
    }
}

/// Whether it shows that somebody means to fly with its device. The system's Back is nobody's.
fn takes_a_seat(event: Event) -> bool {
    match event {
        Event::KeyDown(key) => key != Key::Back,
        Event::Pad(sticks) => sticks != [Vec2::ZERO; 2],
        _ => false,
    }
}

/// Any other key is part of what is being typed.
fn works_a_text_box(event: Event) -> bool {
    matches!(event, Event::Pointer(_) | Event::KeyDown(Key::Confirm | Key::Back) | Event::FocusLost)
}
