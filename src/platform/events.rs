//! The engine's events, as the game's, and its call for a frame.

use super::{App, Host, Platform};
use crate::input::keymap::Keycap;
use crate::input::{Event, Key, Phase, Pointer, PointerId, MOUSE};
use glam::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

pub struct Handler {
    pub platform: Platform,
    pub app: Box<dyn App>,
}

impl Handler {
    /// A press shows that the window is in front. macOS, for one, reports a window that is moved as gone for good.
    fn wake(&mut self) {
        if self.platform.in_background {
            self.window_restored_event();
        }
    }

    fn point(&mut self, id: PointerId, phase: Phase, x: f32, y: f32) {
        if phase == Phase::Down {
            self.wake();
        }
        let at = vec2(x, y) / self.platform.system.touch_ratio();
        self.platform.events.push(Event::Pointer(Pointer { id, phase, at }));
    }
}

impl EventHandler for Handler {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.app.frame(&mut self.platform);
    }

    fn resize_event(&mut self, _: f32, _: f32) {
        self.platform.is_resized = true;
        self.platform.system.ask_for_frame();
    }

    fn files_dropped_event(&mut self) {
        self.platform.system.take_dropped_files();
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.point(id, phase, x, y);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(MOUSE, Phase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.point(MOUSE, Phase::Down, x, y),
            MouseButton::Right => self.platform.events.push(Event::KeyDown(Key::Fire)),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.point(MOUSE, Phase::Up, x, y),
            MouseButton::Right => self.platform.events.push(Event::KeyUp(Key::Fire)),
            _ => {}
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        self.wake();
        // A browser sends an event of its own for a paste.
        let paste = (code == KeyCode::V && cfg!(not(target_arch = "wasm32"))).then_some(Event::KeyDown(Key::Paste));
        let event =
            if modifiers.ctrl || modifiers.logo { paste } else { Some(Event::Keyboard(Keycap(code as u16), true)) };
        self.platform.events.extend(event.filter(|_| !repeat));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.platform.events.push(Event::Keyboard(Keycap(code as u16), false));
    }

    fn window_minimized_event(&mut self) {
        self.platform.in_background = true;
        self.app.leave_front();
        self.platform.events.push(Event::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.platform.in_background = false;
        self.platform.system.ask_for_frame();
    }
}
