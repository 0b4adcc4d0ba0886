//! Arithmetic that gives the same bits on every target.

mod camera;
mod checksum;
mod disc;
mod random;

pub use camera::Camera;
pub use checksum::Checksum;
pub use disc::Disc;
pub use libm::{atan2f as atan2, cosf as cos, expf as exp, sinf as sin, tanf as tan};
pub use random::{noise, Rng};

use glam::{vec2, vec3, Quat, Vec2, Vec3};

/// The value a fraction `t` of the way from `from` to `to`.
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// 0 at `zero`, 1 at `one`, a straight line between and flat beyond. Either may be the larger.
pub fn ramp(value: f32, zero: f32, one: f32) -> f32 {
    ((value - zero) / (one - zero)).clamp(0.0, 1.0)
}

/// [`ramp`] with both corners rounded.
pub fn smooth_ramp(value: f32, zero: f32, one: f32) -> f32 {
    let t = ramp(value, zero, one);
    t * t * (3.0 - 2.0 * t)
}

/// `value` moved toward `target` by no more than `step`.
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    target.clamp(value - step, value + step)
}

/// The share of a gap that closes in `seconds` at `rate` (1/s), however the time is sliced.
pub fn ease(rate: f32, seconds: f32) -> f32 {
    1.0 - exp(-rate * seconds)
}

/// The whole number nearest to `value`, which must be within four million of zero. In wasm a cast is several times slower.
pub fn nearest(value: f32) -> i32 {
    // Floats this large are one apart, so the sum is rounded, and its low bits count up from those of the addend.
    const COARSE: f32 = 12_582_912.0;
    (value + COARSE).to_bits().wrapping_sub(COARSE.to_bits()) as i32
}

/// The distance from `point` to the nearest point between `from` and `to`.
pub fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = ((point - from).dot(to - from) / from.distance_squared(to).max(1e-3)).clamp(0.0, 1.0);
    point.distance(from.lerp(to, along))
}

/// A vector projected onto the horizontal plane.
pub fn flat(vector: Vec3) -> Vec3 {
    vec3(vector.x, 0.0, vector.z)
}

/// The unit vector along `vector`, or `fallback` when it is too short to have a direction.
pub fn direction_or(vector: Vec3, fallback: Vec3) -> Vec3 {
    let length = vector.length();
    if length > 1e-4 {
        vector / length
    } else {
        fallback
    }
}

/// The horizontal unit vector to the right of `direction`.
pub fn right_of(direction: Vec3) -> Vec3 {
    direction_or(direction.cross(Vec3::Y), Vec3::X)
}

/// The turn about the world's up axis from one direction to another, in radians, positive to the right.
pub fn turn_between(from: Vec3, to: Vec3) -> f32 {
    atan2(from.x * to.z - from.z * to.x, from.x * to.x + from.z * to.z)
}

/// Radians between two directions, from 0 to π.
pub fn angle_between(one: Vec3, other: Vec3) -> f32 {
    atan2(one.cross(other).length(), one.dot(other))
}

/// The unit vector `angle` radians anticlockwise from +x.
pub fn bearing(angle: f32) -> Vec2 {
    let (sine, cosine) = libm::sincosf(angle);
    vec2(cosine, sine)
}

/// A turn of `angle` radians about a unit `axis`.
pub fn rotation(axis: Vec3, angle: f32) -> Quat {
    let half = bearing(angle * 0.5);
    Quat::from_vec4((axis * half.y).extend(half.x))
}

/// A turn about the up axis, anticlockwise as seen from above.
pub fn yaw(angle: f32) -> Quat {
    let half = bearing(angle * 0.5);
    Quat::from_xyzw(0.0, half.y, 0.0, half.x)
}

/// A turn about `spin`, of as many radians as that is long.
pub fn rotation_by(spin: Vec3) -> Quat {
    match spin.length() {
        0.0 => Quat::IDENTITY,
        angle => rotation(spin / angle, angle),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nearest_rounds_both_ways() {
        assert_eq!([-30_000.7, -0.4, 0.0, 0.6, 254.6, 65_534.2].map(nearest), [-30_001, 0, 0, 1, 255, 65_534]);
    }

    #[test]
    fn a_turn_to_the_right_is_positive() {
        let ahead = vec3(0.6, 0.0, -0.8);
        assert!((turn_between(ahead, right_of(ahead)).to_degrees() - 90.0).abs() < 1e-3);
        assert_eq!(right_of(Vec3::NEG_Z), Vec3::X);
    }

    #[test]
    fn a_ramp_runs_either_way() {
        assert_eq!([ramp(1.0, 2.0, 6.0), ramp(3.0, 2.0, 6.0), ramp(3.0, 6.0, 2.0)], [0.0, 0.25, 0.75]);
    }
}
