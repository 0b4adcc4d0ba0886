//! The drone itself: a tilt-rotor, whose fans lean with the thrust while its hull stays nearly level.

use super::airframe::{Airframe, AIRFRAMES};
use crate::math::Camera;
use crate::math::{atan2, lerp, ramp, right_of, turn_between};
use crate::physics::drone::Drone;
use crate::render::colour::Colour;
use crate::render::gpu::{Edge, Sprites};
use crate::render::palette::{FLAME, GOLD, INK, WHITE};
use crate::rules::drone::Race;
use crate::track::Track;
use glam::{vec3, Mat4, Quat, Vec3, Vec3Swizzles};

/// The share of the way from the hull's plane to the thrust's that the fans tilt. At their true tilt they look like wheels.
const FAN_TILT: f32 = 0.2;
/// How far they also turn toward the eye. Seen edge on, they would be sticks.
const FAN_OPENING: f32 = 0.42;
/// At its true size, a rival half a second ahead would be a speck on a phone.
const FAR_ENLARGEMENT: f32 = 4.0;
/// Metres from the eye beyond which it keeps its size on the screen, until it is that much enlarged.
const TRUE_WITHIN: f32 = 6.5;
/// Metres from the eye within which its blades are drawn.
const BLADES_WITHIN: f32 = 30.0;
/// The shares of the thrust's lean, forward and sideways, that the hull takes up.
const HULL_PITCH_SHARE: f32 = 0.04;
const HULL_ROLL_SHARE: f32 = 0.3;
/// Radians by which a slide turns its nose into the corner, and lays it over.
const SLIDE_YAW: f32 = 0.62;
const SLIDE_ROLL: f32 = 0.72;
/// The lamps across its tail that show its charge.
const CELLS: u8 = 6;

/// A drone as it is drawn in one frame.
#[derive(Clone, Copy)]
pub struct Craft {
    pub airframe: &'static Airframe,
    /// From the model to the world.
    pub pose: Mat4,
    /// The way that its fans push, and how hard, from 0 to 1.
    pub up: Vec3,
    pub thrust: f32,
}

impl Craft {
    /// In a `slide`, from -1 to 1, it swings its tail out and lies over.
    pub fn in_race(drone: &Drone, race: &Race, slide: f32, camera: &Camera) -> Self {
        let pose = pose(drone, race, slide, camera);
        Self { airframe: &AIRFRAMES[race.model], pose, up: drone.up(), thrust: drone.thrust }
    }

    /// The hubs of the fans that its trails come from.
    pub fn rear_hubs(&self) -> [Vec3; 2] {
        self.airframe.rear_hubs().map(|hub| self.pose.transform_point3(hub))
    }
}

/// How many times its true size a drone `at` a place is drawn. One that is near enough to touch is true.
pub fn enlargement(at: Vec3, camera: &Camera) -> f32 {
    (at.distance(camera.eye) / TRUE_WITHIN).clamp(1.0, FAR_ENLARGEMENT)
}

fn pose(drone: &Drone, race: &Race, slide: f32, camera: &Camera) -> Mat4 {
    let (facing, up) = (drone.facing(), drone.up());
    let climb = drone.velocity.y / drone.velocity.length().max(10.0);
    let pitch = (0.8 + 0.5 * climb * climb) * climb - HULL_PITCH_SHARE * atan2(up.dot(facing), up.y);
    let roll = HULL_ROLL_SHARE * atan2(up.dot(right_of(facing)), up.y.max(0.2));
    let roll = lerp(roll, SLIDE_ROLL * slide.signum(), slide.abs());
    let yaw = Quat::from_rotation_y(-turn_between(Vec3::NEG_Z, facing) - SLIDE_YAW * slide);
    let rotation = yaw * Quat::from_rotation_x(pitch) * Quat::from_rotation_z(-roll);
    Mat4::from_scale_rotation_translation(
        Vec3::splat(race.spec.radius * enlargement(drone.position, camera)),
        rotation,
        drone.position,
    )
}

/// The flames that a boost draws out behind the fans. `flare` is from 0 to 1.
pub fn draw_flames(sprites: &mut Sprites, camera: &Camera, drone: &Drone, craft: &Craft, flare: f32) {
    let unit = craft.pose.x_axis.length();
    let back = -drone.velocity.normalize_or_zero() * 5.0 * unit * flare;
    for hub in craft.airframe.fans().map(|(hub, _)| craft.pose.transform_point3(hub)) {
        let seen = flare * ramp(hub.distance(camera.eye), 0.9, 2.4);
        for (colour, size) in [(FLAME, 1.0), (GOLD, 0.62), (WHITE, 0.3)] {
            let point = |along: f32, width: f32, strength: f32| {
                (hub + back * along * size, width * size * unit, colour.faded(strength * seen))
            };
            sprites.streak(camera.eye, &[point(0.1, 0.16, 0.9), point(0.35, 0.24, 0.8), point(1.0, 0.04, 0.0)]);
        }
    }
}

/// The row of lamps across the tail of the player's drone, which is lit as far as its `charge`.
pub fn draw_charge(sprites: &mut Sprites, camera: &Camera, pose: Mat4, charge: f32, colour: Colour) {
    let panel = |left: f32, right: f32, half_height: f32| {
        let corners = [(left, -half_height), (right, -half_height), (right, half_height), (left, half_height)];
        corners.map(|(x, y)| pose.transform_point3(vec3(x, y - 0.02, 1.2)))
    };
    sprites.face(&panel(-0.72, 0.72, 0.16), INK);
    for cell in (0..CELLS).map(f32::from) {
        let (pitch, full) = (1.36 / f32::from(CELLS), ramp(charge * f32::from(CELLS), cell, cell + 1.0));
        let left = pitch * cell - 0.66;
        sprites.face(&panel(left, left + 0.82 * pitch, 0.11), WHITE.faded(0.2));
        sprites.face(&panel(left, left + 0.82 * pitch * full, 0.11), colour);
    }
    let glow = colour.light(0.5 * ramp(charge, 0.3, 1.0));
    sprites.blot(pose.transform_point3(Vec3::Z * 1.3), camera.facing(1.1 * pose.x_axis.length()), glow, Edge::GLOW);
}

/// Its fans and its lights.
pub fn draw_rotors(sprites: &mut Sprites, camera: &Camera, craft: &Craft, livery: Colour, clock: f32) {
    let (pose, unit, middle) = (craft.pose, craft.pose.x_axis.length(), craft.pose.w_axis.truncate());
    let (distance, toward_eye) = (camera.eye.distance(middle), (camera.eye - middle).normalize_or_zero());
    let [dark, bright] = [INK, WHITE].map(|colour| colour.faded(livery.alpha * livery.alpha));
    let level = pose.y_axis.truncate().normalize().lerp(craft.up, FAN_TILT);
    let up = (level + FAN_OPENING * toward_eye).normalize();
    let right = pose.x_axis.truncate().reject_from(up).normalize();
    // From afar it is a few pixels, so it has a lamp.
    let lamp = livery.light(ramp(distance, 5.0, 11.0));
    sprites.blot(middle + toward_eye * 1.6 * unit, camera.facing(0.7 * unit), lamp, Edge::GLOW);
    let softness = (distance * 0.012).min(0.3);
    for (index, (hub, radius)) in craft.airframe.fans().into_iter().enumerate() {
        let (hub, plane) = (pose.transform_point3(hub), [right, up.cross(right)].map(|axis| axis * radius * unit));
        sprites.blot(hub, plane, bright.faded(0.16), Edge::disc(softness));
        // Far off, they would be under a pixel wide.
        let blades = if distance < BLADES_WITHIN { &[0.0, 0.5, 1.57, 2.07][..] } else { &[] };
        for blade in blades {
            let spin = Quat::from_axis_angle(up, clock * 41.0 + blade + index as f32);
            sprites.blot(hub, [spin * plane[0] * 0.85, spin * plane[1] * 0.14], dark.faded(0.3), Edge::disc(0.5));
        }
        sprites.blot(hub, plane.map(|axis| axis * 1.12), dark.faded(0.9), Edge::ring(0.68 - softness, softness));
        sprites.blot(hub, plane, livery, Edge::ring(0.82 - softness, softness));
        let exhaust = hub - up * 0.3 * unit;
        sprites.blot(exhaust, camera.facing(unit * (0.15 + 0.2 * craft.thrust)), livery.light(0.75), Edge::GLOW);
        sprites.blot(exhaust, camera.facing(unit * 0.16), bright.light(0.9), Edge::GLOW);
    }
}

/// The blot on the ground under a drone of this `pose`.
pub fn draw_shadow(sprites: &mut Sprites, track: &Track, pose: Mat4, opacity: f32) {
    let at = pose.w_axis.truncate();
    let (ground, slope) = track.land.relief(at.xz());
    let spread = pose.x_axis.length() * (2.2 + 0.12 * (at.y - ground));
    let colour = INK.faded(opacity * opacity * (0.2 + 0.45 * ramp(at.y - ground, 25.0, 0.0)));
    let axes = [Vec3::new(1.0, slope.x, 0.0), Vec3::new(0.0, slope.y, 1.0)].map(|axis| axis * spread);
    sprites.blot(at.with_y(ground + 0.06), axes, colour, Edge::disc(0.6));
}
