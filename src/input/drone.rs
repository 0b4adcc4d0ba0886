//! The drone's floating stick, and the keys that stand in for it.

use super::keys::HeldKeys;
use super::{Event, Phase, Pointer, PointerId};
use crate::math::{approach, lerp, ramp};
use crate::time::DT;
use glam::{vec2, Vec2};

/// Logical pixels from the stick's centre to full deflection.
pub const STICK_RADIUS: f32 = 62.0;
/// The share of that, on each axis, that is ignored: a thumb that means to turn also wanders up and down.
const DEAD_ZONE: f32 = 0.07;
/// The response near the centre, as a share of a straight line's. Lower makes fine aim easier.
const SOFT_CENTRE: f32 = 0.5;
/// 1/s. How fast a held key builds to full deflection, and how fast that falls away on release.
const KEY_RATES: (f32, f32) = (3.2, 12.0);

/// A stick that appears wherever a finger lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stick {
    /// In logical pixels. It trails a finger that goes past full deflection, so that the way back is short.
    pub centre: Vec2,
    /// Where the finger is.
    pub knob: Vec2,
    finger: PointerId,
}

/// The player's hands on the drone.
#[derive(Clone, Debug, Default)]
pub struct DroneInput {
    stick: Option<Stick>,
    keys: HeldKeys,
    key_deflection: Vec2,
}

impl DroneInput {
    /// Takes in an event.
    pub fn handle(&mut self, event: Event) {
        self.keys.handle(event);
        match event {
            Event::Pointer(pointer) => self.handle_pointer(pointer),
            Event::FocusLost => *self = Self::default(),
            Event::KeyDown(_) | Event::KeyUp(_) => {}
        }
    }

    /// Where the player is steering for the coming tick, from -1 to 1: x right, y up.
    pub fn tick(&mut self) -> Vec2 {
        let follow = |now: f32, held: f32| {
            let rate = if held == 0.0 || now * held < 0.0 { KEY_RATES.1 } else { KEY_RATES.0 };
            approach(now, held, rate * DT)
        };
        let held = self.keys.direction();
        self.key_deflection = vec2(follow(self.key_deflection.x, held.x), follow(self.key_deflection.y, held.y));
        let thumb = self.stick.map_or(Vec2::ZERO, |stick| (stick.knob - stick.centre) / STICK_RADIUS);
        (vec2(soften(thumb.x), soften(-thumb.y)) + self.key_deflection).clamp(Vec2::NEG_ONE, Vec2::ONE)
    }

    /// The stick, while a finger holds it.
    pub fn stick(&self) -> Option<Stick> {
        self.stick
    }

    fn handle_pointer(&mut self, Pointer { id, phase, at }: Pointer) {
        match (phase, &mut self.stick) {
            (Phase::Down, None) => self.stick = Some(Stick { centre: at, knob: at, finger: id }),
            (_, Some(stick)) if stick.finger != id => {}
            (Phase::Down, Some(stick)) => (stick.centre, stick.knob) = (at, at),
            (Phase::Move, Some(stick)) => {
                stick.knob = at;
                stick.centre = at + (stick.centre - at).clamp_length_max(STICK_RADIUS);
            }
            _ => self.stick = None,
        }
    }
}

fn soften(deflection: f32) -> f32 {
    let live = ramp(deflection.abs(), DEAD_ZONE, 1.0);
    (live * lerp(SOFT_CENTRE, 1.0, live)).copysign(deflection)
}
