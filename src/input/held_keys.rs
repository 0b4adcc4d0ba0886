//! Which keys are held.

use super::{Device, Event, InputEvent, Key};
use glam::Vec2;

/// A key stays held until every device that holds it has let go.
#[derive(Clone, Debug, Default)]
pub struct HeldKeys(Vec<(Device, Key)>);

impl HeldKeys {
    pub fn handle(&mut self, InputEvent { device, event }: InputEvent) {
        match event {
            Event::KeyDown(key) if !self.0.contains(&(device, key)) => self.0.push((device, key)),
            Event::KeyUp(key) => self.0.retain(|&held| held != (device, key)),
            Event::FocusLost => self.0.clear(),
            _ => {}
        }
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.0.iter().any(|&(_, held)| held == key)
    }

    /// The left hand's direction keys and the arrows, each as a stick.
    pub fn directions(&self) -> [Vec2; 2] {
        let hands = [[Key::W, Key::A, Key::S, Key::D], [Key::Up, Key::Left, Key::Down, Key::Right]];
        hands.map(|keys| keys.into_iter().filter(|&key| self.is_held(key)).map(Key::direction).sum())
    }

    /// Both as one stick.
    pub fn direction(&self) -> Vec2 {
        self.directions().iter().sum::<Vec2>().clamp(Vec2::NEG_ONE, Vec2::ONE)
    }
}
