//! The dragon's wing stroke. It shows the player what the gesture is doing, and exerts no force.

use crate::control::{DragonControl, Wings};
use crate::math::approach;
use crate::time::DT;

/// Degrees above the horizontal, when the dragon is left to fall.
const RAISED: f32 = 60.0;
/// Degrees above the horizontal in a glide.
const SPREAD: f32 = 30.0;
/// Degrees at the bottom of a flap.
const LOWERED: f32 = -45.0;
/// Degrees. Wings that are rising go on to here before they beat again, so that fast taps still make full beats.
const READY: f32 = 25.0;
/// Degrees a second from raised to spread: they arrive just as a touch turns from a tap into a hold.
const POISE_RATE: f32 = 170.0;
/// Degrees a second on the downstroke.
const BEAT_RATE: f32 = 480.0;
/// Degrees a second on the upstroke. It doubles while another flap is waiting.
const RECOVERY_RATE: f32 = 420.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Wing {
    /// Degrees above the horizontal.
    pub angle: f32,
    beating: bool,
    beat_waiting: bool,
}

impl Default for Wing {
    fn default() -> Self {
        Self { angle: RAISED, beating: false, beat_waiting: false }
    }
}

impl Wing {
    pub fn step(&mut self, control: DragonControl) {
        self.beat_waiting |= control.flap;
        if self.beat_waiting && !self.beating && self.angle >= READY {
            self.beating = true;
            self.beat_waiting = false;
        }
        let rest = if control.wings == Wings::Loose { RAISED } else { SPREAD };
        let (target, rate) = if self.beating {
            (LOWERED, BEAT_RATE)
        } else if self.beat_waiting {
            (RAISED, 2.0 * RECOVERY_RATE)
        } else if self.angle > rest {
            (rest, POISE_RATE)
        } else {
            (rest, RECOVERY_RATE)
        };
        self.angle = approach(self.angle, target, rate * DT);
        if self.angle <= LOWERED {
            self.beating = false;
        }
    }
}
