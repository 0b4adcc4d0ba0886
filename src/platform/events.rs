//! The engine's events, as the game's, and its call for a frame.

use super::Host;
use super::{Frame, Platform};
use crate::input::{Event, Key, Phase, Pointer, PointerId, MOUSE};
use glam::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

pub struct Handler {
    pub platform: Platform,
    pub frame: Frame,
}

impl Handler {
    fn point(&mut self, id: PointerId, phase: Phase, x: f32, y: f32) {
        let at = vec2(x, y) / self.platform.system.pixel_ratio();
        self.platform.events.push(Event::Pointer(Pointer { id, phase, at }));
    }
}

impl EventHandler for Handler {
    fn update(&mut self) {}

    fn draw(&mut self) {
        (self.frame)(&mut self.platform);
    }

    fn resize_event(&mut self, _: f32, _: f32) {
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
        // A browser sends an event of its own for a paste.
        let paste = (code == KeyCode::V && cfg!(not(target_arch = "wasm32"))).then_some(Key::Paste);
        let key = if modifiers.ctrl || modifiers.logo { paste } else { meaning(code) };
        self.platform.events.extend(key.filter(|_| !repeat).map(Event::KeyDown));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.platform.events.extend(meaning(code).map(Event::KeyUp));
    }

    fn window_minimized_event(&mut self) {
        self.platform.in_background = true;
        self.platform.events.push(Event::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.platform.in_background = false;
        self.platform.system.ask_for_frame();
    }
}

fn meaning(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::W => Key::W,
        KeyCode::A => Key::A,
        KeyCode::S => Key::S,
        KeyCode::D => Key::D,
        KeyCode::Space => Key::Flap,
        KeyCode::F | KeyCode::X | KeyCode::LeftShift | KeyCode::RightShift => Key::Fire,
        KeyCode::Enter | KeyCode::KpEnter => Key::Confirm,
        KeyCode::Escape | KeyCode::Back => Key::Back,
        KeyCode::P => Key::Pause,
        KeyCode::R => Key::Respawn,
        KeyCode::T | KeyCode::Backspace => Key::Retry,
        KeyCode::V => Key::PilotView,
        _ => return None,
    })
}
