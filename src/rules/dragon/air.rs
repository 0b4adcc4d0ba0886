//! The air over a designed country: each region's wind, and the thin air that keeps a dragon in the game.

use crate::control::{DragonControl, Wings};
use crate::math::{ease, lerp, ramp};
use crate::physics::dragon::{Air, Dragon};
use crate::time::{ticks, DT};
use crate::track::country::{Biome, Column, Ground, Surface};
use glam::{vec2, Vec2};

/// Metres above the high ground nearby at which the air begins to thin, and over which it thins to nothing.
const THIN_ABOVE: f32 = 34.0;
const THINNING: f32 = 16.0;
/// Metres by which the best line is below thin air at the least.
const LINE_ROOM: f32 = 10.0;
/// 1/s. How quickly the thin air follows the land.
const SETTLING: f32 = 2.0;
/// Ticks in thin air without gliding, after which the dragon is out of breath.
const BREATH: u32 = ticks(1.5);
/// m/s at which it then sinks however it flaps: low down, and from far up.
const WINDED_SINK: f32 = 6.5;
const WINDED_SINK_HIGH: f32 = 13.0;
/// Metres above the ground ahead at which it has its breath back.
const RECOVERY_HEIGHT: f32 = 9.0;

/// The share of a wind that catches wings that are not spread.
const FURLED: f32 = 0.5;
/// m/s² of lift over lava.
const THERMAL: f32 = 19.0;
/// The rates of climb, in m/s, between which rising air ceases to lift.
const FULL_LIFT_CLIMB: f32 = 12.0;
const NO_LIFT_CLIMB: f32 = 20.0;
/// m/s of sink at which air that lifts beyond the thin air lets go, so that the dragon can dive from the top of it.
const LET_GO_SINK: f32 = 7.0;
/// Metres of air from floor to ceiling under which a gorge is a narrows.
const NARROWS: f32 = 27.0;
/// m/s² onward in a narrows, and the m/s at which that gives out.
const NARROWS_PUSH: f32 = 16.0;
const NARROWS_SPEED: f32 = 42.0;
/// Metres above water within which the dragon skims it.
const SKIM_HEIGHT: f32 = 6.0;
/// m/s² onward while it does, the m/s at which that gives out, and the m/s² that hold it off the surface.
const SKIM_PUSH: f32 = 14.0;
const SKIM_SPEED: f32 = 38.0;
const CUSHION: f32 = 14.0;
/// Metres of the smoke at the country's edge in which its gale builds up, and the m/s² that that comes to.
pub const SMOKE_DEPTH: f32 = 18.0;
const GALE: f32 = 160.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct ThinAir {
    /// The height at which it begins.
    pub level: f32,
    /// Whether the dragon is out of breath, so that its flaps only slow its fall.
    pub is_winded: bool,
    /// Metres above that level to which rising air still lifts.
    pub lift_beyond: f32,
    lingered: u32,
}

impl ThinAir {
    pub fn over(ground: &Ground, x: f64) -> Self {
        let crest = |ahead: i32| {
            let column = ground.before(x + f64::from(ahead));
            let level = (column.top() + THIN_ABOVE).max(column.line + LINE_ROOM);
            level - 0.14 * ahead.max(-3 * ahead) as f32
        };
        let level = (-48..=120).step_by(12).map(crest).fold(f32::MIN, f32::max);
        Self { level, is_winded: false, lift_beyond: 0.0, lingered: 0 }
    }

    /// Follows the dragon for a tick. Returns whether it has just run out of breath.
    pub fn follow(&mut self, ground: &Ground, dragon: &Dragon, control: DragonControl) -> bool {
        let (x, y) = (dragon.position.x, dragon.position.y as f32);
        self.level = lerp(self.level, Self::over(ground, x).level, ease(SETTLING, DT));
        let is_gliding = control.wings == Wings::Gliding;
        self.lingered = if y > self.level && !is_gliding { self.lingered + 1 } else { self.lingered.saturating_sub(2) };
        if self.is_winded {
            let ahead = (0..=24).step_by(8).map(|ahead| ground.before(x + f64::from(ahead)).top());
            let has_recovered = y < ahead.fold(f32::MIN, f32::max) + RECOVERY_HEIGHT || is_gliding && y < self.level;
            self.is_winded = !has_recovered;
            self.lingered = 0;
            return false;
        }
        self.is_winded = self.lingered > BREATH;
        self.is_winded
    }

    /// The air round `dragon`, which is in `column`.
    pub fn air(&self, column: &Column, dragon: &Dragon, wings: Wings) -> Air {
        let above = dragon.position.y as f32 - self.level;
        let density = if self.is_winded {
            let sink = lerp(WINDED_SINK, WINDED_SINK_HIGH, ramp(above, 0.0, 25.0));
            ramp(-dragon.velocity.y, sink - 4.0, sink + 2.0)
        } else {
            ramp(above, THINNING, 0.0)
        };
        let mut wind = column.wind + Vec2::Y * if column.surface == Surface::Lava { THERMAL } else { 0.0 };
        if wind.y > 0.0 {
            wind.y *= ramp(above - self.lift_beyond, THINNING / 2.0, 0.0)
                * ramp(dragon.velocity.y, NO_LIFT_CLIMB, FULL_LIFT_CLIMB);
        }
        if self.lift_beyond > 0.0 {
            // Beyond the thin air it holds up spread wings alone.
            wind.y *= ramp(-dragon.velocity.y, LET_GO_SINK, 0.0) * f32::from(above < 0.0 || wings == Wings::Gliding);
        }
        let caught = if wings == Wings::Gliding { 1.0 } else { FURLED };
        Air { density, push: wind * caught + slipstream(column, dragon) }
    }
}

/// Whether the height `y` in `column` is in a narrows.
pub fn is_narrow(column: &Column, y: f32) -> bool {
    let (below, above) = column.gap(y);
    column.biome == Biome::Gorge && above - below < NARROWS
}

/// How closely the height `y` skims the water in `column`, from 0 to 1.
pub fn skim(column: &Column, y: f32) -> f32 {
    if column.surface == Surface::Water {
        ramp(y - column.floor, SKIM_HEIGHT, SKIM_HEIGHT - 1.5)
    } else {
        0.0
    }
}

/// m/s² with which the smoke at the country's `edge` blows a dragon at `x` onward.
pub fn gale(edge: f64, x: f64) -> Vec2 {
    Vec2::X * GALE * ramp((x - edge) as f32, SMOKE_DEPTH, 0.0)
}

fn slipstream(column: &Column, dragon: &Dragon) -> Vec2 {
    let (y, speed) = (dragon.position.y as f32, dragon.velocity.length());
    let until = |limit: f32| ramp(speed, limit, limit - 6.0);
    let narrows = if is_narrow(column, y) { NARROWS_PUSH * until(NARROWS_SPEED) } else { 0.0 };
    let cushion = CUSHION * ramp(y - column.floor, 4.0, 1.0);
    vec2(narrows, 0.0) + vec2(SKIM_PUSH * until(SKIM_SPEED), cushion) * skim(column, y)
}
