//! macroquad's input, as the game's events.
//!
//! Its polling functions keep only a finger's last phase in a frame, which loses the start of a quick tap. A subscriber
//! hears of everything, in order.

use crate::input::keymap::Keycap;
use crate::input::{Device, Event, InputEvent, Key, Phase, Pointer, PointerId, MOUSE};
use glam::{vec2, Vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// What the engine reports for one notch of a wheel.
const NOTCH: f32 = if cfg!(any(target_arch = "wasm32", windows)) {
    100.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

pub struct Subscriber {
    /// Whether the window is in the background.
    pub is_away: bool,
    /// Whether it was there at any time in this frame.
    pub has_been_away: bool,
    /// Whether it came to the front in this frame.
    pub has_come_back: bool,
    id: usize,
    events: Vec<InputEvent>,
    /// Physical pixels to a logical one.
    touch_ratio: f32,
    mouse: Vec2,
    is_mouse_down: bool,
}

impl Subscriber {
    pub fn register() -> Self {
        // That would send every touch twice.
        simulate_mouse_with_touch(false);
        Self {
            is_away: false,
            has_been_away: false,
            has_come_back: false,
            id: register_input_subscriber(),
            events: Vec::new(),
            touch_ratio: 1.0,
            mouse: Vec2::ZERO,
            is_mouse_down: false,
        }
    }

    /// What has happened since this was last asked.
    pub fn take_events(&mut self, touch_ratio: f32) -> Vec<InputEvent> {
        self.touch_ratio = touch_ratio;
        self.has_been_away = self.is_away;
        self.has_come_back = false;
        repeat_all_miniquad_input(self, self.id);
        // On X11 a drag that leaves the window or comes back into it shows only in macroquad's own record.
        match (self.is_mouse_down, is_mouse_button_down(MouseButton::Left)) {
            (true, false) => self.point_mouse(Phase::Cancel, self.mouse),
            (false, true) => self.point_mouse(Phase::Down, self.mouse),
            _ => {}
        }
        std::mem::take(&mut self.events)
    }

    /// A press shows that the window is in front. macOS, for one, reports a window that is moved as gone for good.
    fn wake(&mut self) {
        if self.is_away {
            self.window_restored_event();
        }
    }

    fn point(&mut self, id: PointerId, phase: Phase, at: Vec2) {
        if phase == Phase::Down {
            self.wake();
        }
        self.events.push(Event::Pointer(Pointer { id, phase, at: at / self.touch_ratio }).into());
    }

    fn point_mouse(&mut self, phase: Phase, at: Vec2) {
        self.mouse = at;
        if phase != Phase::Move {
            self.is_mouse_down = phase == Phase::Down;
        }
        self.point(MOUSE, phase, at);
    }
}

impl EventHandler for Subscriber {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.point(id, phase, vec2(x, y));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point_mouse(Phase::Move, vec2(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.point_mouse(Phase::Down, vec2(x, y)),
            MouseButton::Right => self.events.push(Event::KeyDown(Key::Fire).on(Device::Mouse)),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.point_mouse(Phase::Up, vec2(x, y)),
            // The second is the mouse coming back into the window with no button down.
            MouseButton::Right | MouseButton::Unknown => self.events.push(Event::KeyUp(Key::Fire).on(Device::Mouse)),
            MouseButton::Middle => {}
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.events.push(Event::Wheel(y / NOTCH).into());
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _: bool) {
        // macOS gives its arrow keys characters from the range for private use. Ctrl with Alt is AltGr.
        let is_command = modifiers.logo || modifiers.ctrl && !modifiers.alt;
        if !letter.is_control() && !is_command && !('\u{e000}'..='\u{f8ff}').contains(&letter) {
            self.events.push(Event::Typed(letter).into());
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        self.wake();
        if code == KeyCode::Backspace {
            self.events.push(Event::Typed('\u{8}').into());
        }
        if repeat {
            return;
        }
        if !modifiers.ctrl && !modifiers.logo && !modifiers.alt {
            self.events.push(Event::Keyboard(Keycap(code as u16), true).into());
        } else if matches!(code, KeyCode::Z | KeyCode::Y) && !modifiers.alt {
            let key = if code == KeyCode::Y || modifiers.shift { Key::Redo } else { Key::Undo };
            self.events.extend([Event::KeyDown(key), Event::KeyUp(key)].map(|event| event.on(Device::Keys)));
        } else if code == KeyCode::V && !modifiers.alt && cfg!(not(target_arch = "wasm32")) {
            // A browser sends an event of its own for a paste.
            self.events.push(Event::KeyDown(Key::Paste).into());
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.push(Event::Keyboard(Keycap(code as u16), false).into());
    }

    fn window_minimized_event(&mut self) {
        self.is_away = true;
        self.has_been_away = true;
        self.events.push(Event::FocusLost.into());
    }

    fn window_restored_event(&mut self) {
        self.is_away = false;
        self.has_come_back = true;
    }
}
