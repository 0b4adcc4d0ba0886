//! The dragon's gesture recogniser: one finger that taps, holds or drags.

use crate::control::{to_axis, DragonControl, Wings};
use crate::math::ramp;
use crate::time::ticks;
use serde::Deserialize;

/// Ticks. A touch that ends within this long is a tap, and one that outlasts it is a glide.
const TAP_TICKS: u32 = ticks(0.18);
/// Logical pixels. A finger that strays this far is gliding at once.
const DRAG_START: f32 = 12.0;
/// Logical pixels from where the finger landed, within which it counts as centred.
const DEAD_ZONE: f32 = 6.0;
/// Logical pixels from where the finger landed at which the pitch is full. Shorter is twitchier.
pub const FULL_DRAG: f32 = 70.0;

/// What the player did. Heights are logical pixels, growing downward.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Touch {
    /// The flying finger landed at this height.
    Down(f32),
    /// It slid to this height.
    Move(f32),
    Up,
    /// The system took it away.
    Cancel,
    /// Fire was pressed or let go.
    Fire(bool),
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    landed: f32,
    /// How far it is above where it landed.
    lift: f32,
    ticks_down: u32,
    gliding: bool,
}

/// Turns touches into a control each tick.
#[derive(Clone, Debug, Default)]
pub struct Recogniser {
    finger: Option<Finger>,
    /// Taps that no tick has turned into a flap yet.
    taps: u32,
    fire_held: bool,
    /// Fire was pressed since the last tick, however briefly.
    fire_pressed: bool,
}

impl Recogniser {
    /// Takes in a touch.
    pub fn handle(&mut self, touch: Touch) {
        match touch {
            Touch::Down(y) => self.finger = Some(Finger { landed: y, lift: 0.0, ticks_down: 0, gliding: false }),
            Touch::Move(y) => {
                if let Some(finger) = &mut self.finger {
                    finger.lift = finger.landed - y;
                    finger.gliding |= finger.lift.abs() >= DRAG_START;
                }
            }
            Touch::Up => {
                let was_tap = self.finger.take().is_some_and(|finger| !finger.gliding);
                if was_tap {
                    self.taps += 1;
                }
            }
            Touch::Cancel => self.finger = None,
            Touch::Fire(held) => {
                self.fire_held = held;
                self.fire_pressed |= held;
            }
        }
    }

    pub fn tick(&mut self) -> DragonControl {
        let flap = self.taps > 0;
        if flap {
            self.taps -= 1;
        }
        let fire = std::mem::take(&mut self.fire_pressed) || self.fire_held;
        let (wings, pitch) = self.finger.as_mut().map_or((Wings::Loose, 0), |finger| {
            finger.ticks_down = finger.ticks_down.saturating_add(1);
            finger.gliding |= finger.ticks_down > TAP_TICKS;
            if finger.gliding {
                (Wings::Gliding, to_axis(ramp(finger.lift.abs(), DEAD_ZONE, FULL_DRAG).copysign(finger.lift)))
            } else {
                (Wings::Poised, 0)
            }
        });
        DragonControl { wings, flap, pitch, fire }
    }

    /// Takes over the taps that `other` has yet to turn into flaps.
    pub(super) fn take_taps(&mut self, other: Self) {
        self.taps += other.taps;
    }

    /// While a finger is gliding, how far it is above where it landed.
    pub fn drag(&self) -> Option<f32> {
        self.finger.filter(|finger| finger.gliding).map(|finger| finger.lift)
    }
}
