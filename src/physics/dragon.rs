//! How the dragon flies: a thrown stone that can flap, and can bend its path without losing speed.
//!
//! There is no aerodynamic model. Gravity trades height for speed, gliding only rotates the velocity, flapping
//! is the one source of energy and drag the one sink.

use super::breed::Breed;
use super::stroke::{FlapHistory, Stroke, FLAP_IMPULSE, FLAP_TICKS};
use super::wing::Wing;
use crate::control::{from_axis, DragonControl, Wings};
use crate::math::{self, atan2, lerp, ramp, smooth_ramp, Checksum};
use crate::time::DT;
use glam::{DVec2, Vec2};
use std::f32::consts::FRAC_PI_4;

/// m/s². Stronger than Earth's, so that a dive pays off within a screen's height.
pub const GRAVITY: f32 = 13.0;
/// m/s. The speed at the start, and about what steady flapping keeps up.
pub const CRUISE_SPEED: f32 = 20.0;

/// m/s at which drag cancels gravity. Drag grows with the fourth power of speed, so it is hardly felt below this.
const DIVE_LIMIT: f32 = 56.0;
/// 1/s. The slow leak of speed that makes every glide end.
const LINEAR_DRAG: f32 = 0.025;

/// m/s². The most that overlapping flaps push together, so that drumming on the screen never jolts.
const FLAP_LIMIT: f32 = 80.0;
/// How far a flap leans from straight up (0) toward the velocity (1), when slow and when fast.
const SLOW_FLAP_LEAN: f32 = 0.42;
const FAST_FLAP_LEAN: f32 = 0.07;
/// m/s at which those leans apply: flaps restore cruising speed, and only a dive goes beyond it.
const SLOW_FLAP_SPEED: f32 = 10.0;
const FAST_FLAP_SPEED: f32 = 25.0;
/// m/s added to the forward speed when aiming a flap, so that a stalled dragon gets going again.
const FLAP_HEAD_START: f32 = 4.0;

/// Radians a second that the path curves at full pitch: higher is twitchier and makes tighter loops.
const PITCH_RATE: f32 = 2.3;
/// The share of gravity's pull across the path that a glide cancels. The rest is its sag.
const GLIDE_SUPPORT: f32 = 0.88;
/// m/s at which the wings have no grip on the air.
pub const STALL_SPEED: f32 = 8.0;
/// m/s from which they have full grip.
const FULL_GRIP_SPEED: f32 = 18.0;
/// 1/s. The drag of stalled wings, which makes a dragon that is held on the edge of a stall sink.
const STALL_DRAG: f32 = 0.2;
/// Radians a second at which a dragon left flying backwards comes round.
const RIGHTING_RATE: f32 = 3.0;
/// Radians from straight ahead at which it has come round far enough.
const RIGHTED: f32 = FRAC_PI_4;

/// Which way of flying it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scheme {
    pub stroke: Stroke,
    /// Whether it keeps a constant pace onward, and cannot glide.
    pub is_classic: bool,
}

/// The air round the dragon.
#[derive(Clone, Copy, Debug)]
pub struct Air {
    /// The share of their force that flaps have in it.
    pub density: f32,
    /// m/s² with which it carries the dragon along.
    pub push: Vec2,
}

impl Air {
    pub const STILL: Self = Self { density: 1.0, push: Vec2::ZERO };
}

/// The dragon's state of motion. x is onward and y is up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dragon {
    /// Metres.
    pub position: DVec2,
    /// m/s.
    pub velocity: Vec2,
    pub breed: &'static Breed,
    /// How many times its first length it has grown to. That moves its mouth, and changes nothing in how it flies.
    pub growth: f32,
    wing: Wing,
    flaps: FlapHistory,
    righting: bool,
}

impl Dragon {
    /// A dragon in level flight at cruising speed.
    pub fn cruising(position: DVec2) -> Self {
        Self {
            position,
            velocity: Vec2::X * CRUISE_SPEED,
            breed: Breed::standard(),
            growth: 1.0,
            wing: Wing::default(),
            flaps: FlapHistory::default(),
            righting: false,
        }
    }

    /// Degrees of the wings above the horizontal.
    pub fn wing(&self) -> f32 {
        self.wing.angle
    }

    /// The unit vector along its path.
    pub fn heading(&self) -> Vec2 {
        self.velocity.try_normalize().unwrap_or(Vec2::NEG_Y)
    }

    /// Flies a `span` of ticks in one step. The game takes them singly, and a pilot that looks ahead takes several.
    pub fn advance(&mut self, control: DragonControl, scheme: Scheme, air: Air, span: u32) {
        let seconds = span as f32 * DT;
        self.wing.step(if scheme.is_classic { DragonControl { wings: Wings::Loose, ..control } } else { control });
        self.flaps.advance(span, control.flap);
        let force: f32 = self.flaps.ages().map(|age| scheme.stroke.force(age, span)).sum();
        if scheme.is_classic {
            let before = Vec2::new(CRUISE_SPEED, self.velocity.y);
            self.velocity = before + Vec2::Y * ((force * air.density - GRAVITY + air.push.y) * seconds);
            self.position += ((before + self.velocity) * (seconds / 2.0)).as_dvec2();
            return;
        }
        let flap = self.flap_direction() * force.min(FLAP_LIMIT) * scheme.stroke.bite(self.velocity.y);
        self.velocity +=
            (flap * (air.density * self.breed.flap) + self.drag(control) + air.push * self.breed.sail) * seconds;

        // The fall is exact and the turn keeps the speed, so neither changes the dragon's energy.
        let before = self.velocity;
        self.velocity.y -= GRAVITY * seconds;
        self.position += ((before + self.velocity) * (seconds / 2.0)).as_dvec2();
        let turn = self.glide_turn(control, before, seconds) + self.righting_turn(control, seconds);
        self.velocity = math::bearing(turn).rotate(self.velocity);
    }

    /// Ticks since its last flap began, up to 64.
    pub fn ticks_since_flap(&self) -> u32 {
        self.flaps.ticks_since_last()
    }

    /// About the m/s that the flaps under way have yet to add.
    pub fn lift_to_come(&self) -> f32 {
        self.flaps.ages().map(|age| FLAP_IMPULSE * (1.0 - age as f32 / FLAP_TICKS as f32)).sum()
    }

    /// Puts it in a pose, with no regard for physics.
    pub fn pose(&mut self, position: DVec2, velocity: Vec2, wing: f32) {
        self.position = position;
        self.velocity = velocity;
        self.wing.angle = wing;
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(self.position.x.to_bits());
        checksum.add(self.position.y.to_bits());
        checksum.add_floats(&[self.velocity.x, self.velocity.y, self.wing.angle]);
    }

    fn flap_direction(&self) -> Vec2 {
        let pace = ramp(self.velocity.length(), SLOW_FLAP_SPEED, FAST_FLAP_SPEED);
        let onward = (self.velocity + Vec2::X * FLAP_HEAD_START).normalize_or_zero();
        Vec2::Y.lerp(onward, lerp(SLOW_FLAP_LEAN, FAST_FLAP_LEAN, pace)).normalize()
    }

    fn drag(&self, control: DragonControl) -> Vec2 {
        let limit = DIVE_LIMIT * self.breed.dive;
        let share = self.velocity.length_squared() / (limit * limit);
        let stall = if control.wings == Wings::Gliding { STALL_DRAG * (1.0 - self.grip()) } else { 0.0 };
        -self.heading() * (GRAVITY * share * share) - self.velocity * (LINEAR_DRAG * self.breed.drag + stall)
    }

    /// How well spread wings hold the air at this speed, from 0 to 1.
    fn grip(&self) -> f32 {
        smooth_ramp(self.velocity.length(), STALL_SPEED, FULL_GRIP_SPEED)
    }

    /// The angle by which spread wings bend the path, given its velocity `before` gravity bent it.
    fn glide_turn(&self, control: DragonControl, before: Vec2, seconds: f32) -> f32 {
        if control.wings != Wings::Gliding {
            return 0.0;
        }
        let sag = atan2(before.perp_dot(self.velocity), before.dot(self.velocity));
        let steered = from_axis(control.pitch) * PITCH_RATE * self.breed.pitch * seconds;
        self.grip() * (steered - (GLIDE_SUPPORT + self.breed.support) * sag)
    }

    /// The angle by which a dragon that was let go in the back of a loop turns onward.
    fn righting_turn(&mut self, control: DragonControl, seconds: f32) -> f32 {
        let steered = control.wings == Wings::Gliding && control.pitch != 0;
        let course = || atan2(self.velocity.y, self.velocity.x);
        self.righting = !steered && (self.velocity.x < 0.0 || self.righting && course().abs() > RIGHTED);
        if self.righting {
            -course().signum() * RIGHTING_RATE * seconds
        } else {
            0.0
        }
    }
}
