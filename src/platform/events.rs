//! The engine's events as the game's. They are read from its stream, because its per-frame state drops quick taps.

use crate::input::{Event, Key, Phase, Pointer, PointerId, MOUSE};
use glam::vec2;
use macroquad::input::{simulate_mouse_with_touch, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

pub struct Listener {
    pub in_background: bool,
    subscription: usize,
    pixel_ratio: f32,
    events: Vec<Event>,
}

impl Listener {
    pub fn new() -> Self {
        simulate_mouse_with_touch(false);
        Self {
            in_background: false,
            subscription: utils::register_input_subscriber(),
            pixel_ratio: 1.0,
            events: Vec::new(),
        }
    }

    pub fn collect(&mut self, pixel_ratio: f32) -> &mut Vec<Event> {
        self.pixel_ratio = pixel_ratio;
        self.events.clear();
        let subscription = self.subscription;
        utils::repeat_all_miniquad_input(self, subscription);
        &mut self.events
    }

    fn point(&mut self, id: PointerId, phase: Phase, x: f32, y: f32) {
        self.events.push(Event::Pointer(Pointer { id, phase, at: vec2(x, y) / self.pixel_ratio }));
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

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
            MouseButton::Right => self.events.push(Event::KeyDown(Key::Fire)),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.point(MOUSE, Phase::Up, x, y),
            MouseButton::Right => self.events.push(Event::KeyUp(Key::Fire)),
            _ => {}
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        // A browser sends an event of its own for a paste.
        let paste = (code == KeyCode::V && cfg!(not(target_arch = "wasm32"))).then_some(Key::Paste);
        let key = if modifiers.ctrl || modifiers.logo { paste } else { meaning(code) };
        self.events.extend(key.filter(|_| !repeat).map(Event::KeyDown));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.extend(meaning(code).map(Event::KeyUp));
    }

    fn window_minimized_event(&mut self) {
        self.in_background = true;
        self.events.push(Event::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.in_background = false;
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
