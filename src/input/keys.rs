//! Which keys are held.

use super::{Event, Key};
use glam::{vec2, Vec2};

#[derive(Clone, Copy, Debug, Default)]
pub struct HeldKeys(u32);

impl HeldKeys {
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::KeyDown(key) => self.0 |= 1 << key as u32,
            Event::KeyUp(key) => self.0 &= !(1 << key as u32),
            Event::FocusLost => self.0 = 0,
            Event::Pointer(_) => {}
        }
    }

    pub fn is_held(self, key: Key) -> bool {
        self.0 >> key as u32 & 1 == 1
    }

    /// The direction keys as a stick: x right, y up.
    pub fn direction(self) -> Vec2 {
        let axis = |plus, minus| f32::from(i8::from(self.is_held(plus)) - i8::from(self.is_held(minus)));
        vec2(axis(Key::Right, Key::Left), axis(Key::Up, Key::Down))
    }
}
