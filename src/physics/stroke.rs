//! How a flap's push is spread over its half second, and how it depends on the dragon's climb.

use crate::math::{ramp, sin};
use crate::time::{ticks, DT};
use std::f32::consts::PI;

/// m/s that one flap adds: five flaps in four seconds hold altitude.
pub const FLAP_IMPULSE: f32 = 10.5;
/// Ticks over which a flap's force swells and fades.
pub const FLAP_TICKS: u32 = ticks(0.5);

/// The share of a flap in which its force comes to the full.
const ATTACK: f32 = 0.1;
/// How far below a straight line its force sags as it fades.
const SAG: f32 = 0.3;
/// The rate of climb, in m/s, at which a flap does nothing. Its force falls evenly toward that, so that each faster
/// beat settles at a slightly faster climb.
const CLIMB_LIMIT: f32 = 23.0;
/// The most by which a flap is stronger for catching a fall.
const CATCH: f32 = 1.3;
/// Rates of climb, in m/s, between which the first stroke fades from full force to none.
const FIRST_FULL_FORCE_CLIMB: f32 = 11.0;
const FIRST_NO_FORCE_CLIMB: f32 = 26.0;

/// The share of its push that a flap has given after each number of ticks.
const PUSHED: [f32; FLAP_TICKS as usize + 1] = {
    let mut pushed = [0.0; FLAP_TICKS as usize + 1];
    let mut tick = 0;
    while tick < FLAP_TICKS as usize {
        pushed[tick + 1] = pushed[tick] + profile((tick as f32 + 0.5) / FLAP_TICKS as f32);
        tick += 1;
    }
    let whole = pushed[tick];
    while tick > 0 {
        pushed[tick] /= whole;
        tick -= 1;
    }
    pushed
};

const fn profile(time: f32) -> f32 {
    if time < ATTACK {
        let risen = time / ATTACK;
        risen * (2.0 - risen)
    } else {
        let faded = (time - ATTACK) / (1.0 - ATTACK);
        (1.0 - faded) * (1.0 - SAG * faded)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Half a sine wave, with which the first country is flown.
    First,
    /// Strongest at its start.
    Quick,
}

impl Stroke {
    /// m/s² from one flap, over the `span` of ticks that ends with its tick of number `age`.
    pub fn force(self, age: u32, span: u32) -> f32 {
        match self {
            Self::First => {
                let peak = FLAP_IMPULSE * PI / (2.0 * FLAP_TICKS as f32 * DT);
                peak * sin(PI * (age as f32 + 0.5) / FLAP_TICKS as f32)
            }
            Self::Quick => {
                let share = PUSHED[age as usize + 1] - PUSHED[(age + 1).saturating_sub(span) as usize];
                FLAP_IMPULSE * share / (span as f32 * DT)
            }
        }
    }

    /// What the force is multiplied by in a climb of so many m/s.
    pub fn bite(self, climb: f32) -> f32 {
        match self {
            Self::First => ramp(climb, FIRST_NO_FORCE_CLIMB, FIRST_FULL_FORCE_CLIMB),
            Self::Quick => (1.0 - climb / CLIMB_LIMIT).clamp(0.0, CATCH),
        }
    }
}

/// The flaps that are still pushing. They overlap, so that no tap is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FlapHistory {
    /// Bit `n` is set if a flap began `n` ticks ago.
    bits: u64,
}

impl FlapHistory {
    /// Lets a `span` of ticks pass, in the first of which a flap may begin.
    pub fn advance(&mut self, span: u32, flap: bool) {
        const STILL_PUSHING: u64 = (1 << FLAP_TICKS) - 1;
        self.bits <<= span;
        if flap {
            self.bits |= 1 << (span - 1);
        }
        self.bits &= STILL_PUSHING;
    }

    /// 64 if none is under way.
    pub fn ticks_since_last(self) -> u32 {
        self.bits.trailing_zeros()
    }

    /// The ticks since each began, youngest first.
    pub fn ages(self) -> impl Iterator<Item = u32> {
        let mut rest = self.bits;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let age = rest.trailing_zeros();
            rest ^= 1 << age;
            Some(age)
        })
    }
}
