//! Sorts fingers and keys into flying and firing, and feeds the gesture recogniser.

use super::gesture::{Recogniser, Touch};
use super::keys::HeldKeys;
use super::{Event, Key, Phase, Pointer, PointerId};
use crate::control::{to_axis, DragonControl, Wings};
use crate::math::approach;
use crate::time::DT;
use glam::Vec2;

/// 1/s. How fast a held key builds to full pitch, so that a dab at it makes a small correction.
const KEY_ATTACK: f32 = 6.0;

/// The player's hands on the dragon.
#[derive(Clone, Debug, Default)]
pub struct DragonInput {
    recogniser: Recogniser,
    /// The finger that flies, and where it landed.
    flier: Option<(PointerId, Vec2)>,
    firing: Vec<PointerId>,
    keys: HeldKeys,
    key_pitch: f32,
    pad_pitch: f32,
}

impl DragonInput {
    /// Takes in an event. A finger belongs to the fire zone if it lands there, wherever it slides afterwards.
    pub fn handle(&mut self, event: Event, in_fire_zone: impl Fn(Vec2) -> bool) {
        self.keys.handle(event);
        match event {
            Event::Pointer(pointer) => self.handle_pointer(pointer, in_fire_zone(pointer.at)),
            Event::KeyDown(Key::Flap) if self.flier.is_none() => self.recogniser.handle(Touch::Down(0.0)),
            Event::KeyUp(Key::Flap) if self.flier.is_none() => self.recogniser.handle(Touch::Up),
            Event::FocusLost => *self = Self::default(),
            Event::Pad([left, _]) => self.pad_pitch = left.y,
            Event::Keyboard(..) | Event::KeyDown(_) | Event::KeyUp(_) | Event::Nudge(_) => {}
        }
        self.recogniser.handle(Touch::Fire(!self.firing.is_empty() || self.keys.is_held(Key::Fire)));
    }

    /// The control for the coming tick.
    pub fn tick(&mut self) -> DragonControl {
        let control = self.recogniser.tick();
        let direction = self.keys.direction().y + self.pad_pitch;
        if direction == 0.0 {
            self.key_pitch = 0.0;
            return control;
        }
        self.key_pitch = approach(self.key_pitch, direction, KEY_ATTACK * DT);
        DragonControl { wings: Wings::Gliding, pitch: to_axis(self.key_pitch), ..control }
    }

    /// While a finger is gliding: where it landed, and how far above that it is now.
    pub fn stick(&self) -> Option<(Vec2, f32)> {
        Some((self.flier?.1, self.recogniser.drag()?))
    }

    fn handle_pointer(&mut self, Pointer { id, phase, at }: Pointer, in_fire_zone: bool) {
        let is_flier = self.flier.is_some_and(|(flier, _)| flier == id);
        if phase != Phase::Move {
            self.firing.retain(|&finger| finger != id);
        }
        match phase {
            Phase::Down if in_fire_zone => self.firing.push(id),
            Phase::Down => {
                // Drumming thumbs overlap. The newer takes over, and the older still counts if it was a tap.
                self.recogniser.handle(Touch::Up);
                self.recogniser.handle(Touch::Down(at.y));
                self.flier = Some((id, at));
            }
            Phase::Move if is_flier => self.recogniser.handle(Touch::Move(at.y)),
            Phase::Up | Phase::Cancel if is_flier => {
                self.recogniser.handle(if phase == Phase::Up { Touch::Up } else { Touch::Cancel });
                self.flier = None;
            }
            Phase::Move | Phase::Up | Phase::Cancel => {}
        }
    }
}
