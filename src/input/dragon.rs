//! Sorts fingers and keys into flying and firing, and feeds the gesture recogniser.

use super::gesture::{Recogniser, Touch};
use super::held_keys::HeldKeys;
use super::{Event, InputEvent, Key, Phase, Pointer, PointerId};
use crate::control::{to_axis, DragonControl, Wings};
use crate::math::approach;
use crate::time::DT;
use glam::Vec2;

/// 1/s. How fast a held key builds to full pitch, so that a dab at it makes a small correction.
const KEY_ATTACK: f32 = 6.0;

/// A finger that flies. Each has a recogniser of its own, so that none can end another's glide.
#[derive(Clone, Debug)]
struct Flier {
    id: PointerId,
    landed: Vec2,
    recogniser: Recogniser,
}

/// The player's hands on the dragon.
#[derive(Clone, Debug, Default)]
pub struct DragonInput {
    /// Whether pushing up dives.
    pub inverted: bool,
    /// For the flap key and the fire, and for the taps of fingers that have lifted.
    recogniser: Recogniser,
    /// The oldest first. The first that is gliding steers.
    fliers: Vec<Flier>,
    firing: Vec<PointerId>,
    keys: HeldKeys,
    key_pitch: f32,
    pad_pitch: f32,
}

impl DragonInput {
    /// Takes in an event. A finger belongs to the fire zone if it lands there, wherever it slides afterwards.
    pub fn handle(&mut self, input: InputEvent, in_fire_zone: impl Fn(Vec2) -> bool) {
        let was_flap_held = self.keys.is_held(Key::Flap);
        self.keys.handle(input);
        match input.event {
            Event::Pointer(pointer) => self.handle_pointer(pointer, in_fire_zone(pointer.at)),
            Event::KeyDown(Key::Flap) if !was_flap_held => self.recogniser.handle(Touch::Down(0.0)),
            Event::KeyUp(Key::Flap) if !self.keys.is_held(Key::Flap) => self.recogniser.handle(Touch::Up),
            Event::FocusLost => *self = Self { inverted: self.inverted, ..Self::default() },
            Event::Pad([left, _]) => self.pad_pitch = left.y,
            _ => {}
        }
        self.recogniser.handle(Touch::Fire(!self.firing.is_empty() || self.keys.is_held(Key::Fire)));
    }

    pub fn tick(&mut self) -> DragonControl {
        let mut control = self.recogniser.tick();
        for flier in self.fliers.iter_mut().rev() {
            let finger = flier.recogniser.tick();
            if finger.wings == Wings::Gliding || control.wings == Wings::Loose {
                control.wings = finger.wings;
                control.pitch = finger.pitch;
            }
        }
        let direction = self.keys.direction().y + self.pad_pitch;
        if direction == 0.0 {
            self.key_pitch = 0.0;
        } else {
            self.key_pitch = approach(self.key_pitch, direction, KEY_ATTACK * DT);
            control.wings = Wings::Gliding;
            control.pitch = to_axis(self.key_pitch);
        }
        if self.inverted {
            control.pitch = -control.pitch;
        }
        control
    }

    /// While a finger is gliding: where it landed, and how far above that it is now.
    pub fn stick(&self) -> Option<(Vec2, f32)> {
        self.fliers.iter().find_map(|flier| Some((flier.landed, flier.recogniser.drag()?)))
    }

    fn handle_pointer(&mut self, Pointer { id, phase, at }: Pointer, in_fire_zone: bool) {
        let known = self.fliers.iter().position(|flier| flier.id == id);
        if phase == Phase::Move {
            if let Some(index) = known {
                self.fliers[index].recogniser.handle(Touch::Move(at.y));
            }
            return;
        }
        self.firing.retain(|&finger| finger != id);
        if let Some(index) = known {
            let mut lifted = self.fliers.remove(index).recogniser;
            lifted.handle(if phase == Phase::Up { Touch::Up } else { Touch::Cancel });
            self.recogniser.take_taps(lifted);
        }
        if phase == Phase::Down && in_fire_zone {
            self.firing.push(id);
        } else if phase == Phase::Down {
            let mut recogniser = Recogniser::default();
            recogniser.handle(Touch::Down(at.y));
            self.fliers.push(Flier { id, landed: at, recogniser });
        }
    }
}
