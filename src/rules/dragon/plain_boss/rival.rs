//! How the rival dragon flies: by the player's own controls and physics, on a gust that it raises to keep ahead.

use crate::control::{to_axis, DragonControl, Wings};
use crate::math::atan2;
use crate::physics::dragon::{Air, Dragon, Scheme};
use crate::physics::stroke::Stroke;
use crate::time::ticks;
use glam::Vec2;

const SCHEME: Scheme = Scheme { stroke: Stroke::Quick, is_classic: false };
/// Ticks between its flaps, at the least.
const FLAP_INTERVAL: u32 = ticks(0.3);
/// Metres above its altitude from which it glides down.
const GLIDE_DOWN: f32 = 5.0;
/// m/s² of gust for each m/s that it is short of its speed, and the most either way.
const GUST_GAIN: f32 = 3.0;
const STRONGEST_GUST: f32 = 22.0;
/// m/s under which it never means to fly, so as not to stall.
const LEAST_SPEED: f32 = 13.0;

/// Flies `rival` for a tick, toward this altitude and this speed.
pub fn fly(rival: &mut Dragon, altitude: f32, speed: f32) {
    let (rise, velocity) = (altitude - rival.position.y as f32, rival.velocity);
    let control = if rise < -GLIDE_DOWN {
        let pitch = to_axis(4.0 * ((rise / 25.0).max(-0.6) - atan2(velocity.y, velocity.x)));
        DragonControl { wings: Wings::Gliding, pitch, ..DragonControl::default() }
    } else {
        let is_sinking = velocity.y + rival.lift_to_come() < 1.2 * rise - 3.0;
        DragonControl { flap: is_sinking && rival.ticks_since_flap() >= FLAP_INTERVAL, ..DragonControl::default() }
    };
    let gust = (GUST_GAIN * (speed.max(LEAST_SPEED) - velocity.x)).clamp(-STRONGEST_GUST, STRONGEST_GUST);
    rival.advance(control, SCHEME, Air { density: 1.0, push: Vec2::X * gust }, 1);
}

/// Lets it fall for a tick.
pub fn fall(rival: &mut Dragon) {
    rival.advance(DragonControl::default(), SCHEME, Air::STILL, 1);
}
