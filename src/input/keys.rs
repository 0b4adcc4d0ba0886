//! Which keys are held.

use super::{Event, Key};
use glam::Vec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct HeldKeys(u32);

impl HeldKeys {
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::KeyDown(key) => self.0 |= 1 << key as u32,
            Event::KeyUp(key) => self.0 &= !(1 << key as u32),
            Event::FocusLost => self.0 = 0,
            Event::Pointer(_) | Event::Keyboard(..) | Event::Pad(_) | Event::Nudge(_) => {}
        }
    }

    pub fn is_held(self, key: Key) -> bool {
        self.0 >> key as u32 & 1 == 1
    }

    /// The left hand's direction keys and the arrows, each as a stick.
    pub fn directions(self) -> [Vec2; 2] {
        let hands = [[Key::W, Key::A, Key::S, Key::D], [Key::Up, Key::Left, Key::Down, Key::Right]];
        hands.map(|keys| keys.into_iter().filter(|&key| self.is_held(key)).map(Key::direction).sum())
    }

    /// Both as one stick.
    pub fn direction(self) -> Vec2 {
        self.directions().iter().sum::<Vec2>().clamp(Vec2::NEG_ONE, Vec2::ONE)
    }
}
