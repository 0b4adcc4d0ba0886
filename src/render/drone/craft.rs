//! The drone itself: a tilt-rotor, whose fans lean with the thrust while its hull stays nearly level.
//!
//! The model is one drone radius to the unit, with its nose toward -z.

use crate::math::Camera;
use crate::math::{atan2, lerp, ramp, right_of, turn_between};
use crate::physics::drone::Drone;
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{Edge, MeshBuilder, Sprites, Surface};
use crate::render::palette::{FLAME, GOLD, INK, WHITE};
use crate::rules::drone::Race;
use crate::track::Track;
use glam::{vec3, Mat4, Quat, Vec3, Vec3Swizzles};

/// The fans' hubs, front pair first.
pub const HUBS: [Vec3; 4] =
    [vec3(-0.95, 0.2, -0.85), vec3(0.95, 0.2, -0.85), vec3(-1.2, 0.05, 0.7), vec3(1.2, 0.05, 0.7)];
/// How wide, how tall and how long each drone of the hangar is drawn.
pub const SHAPES: [Vec3; 4] = [Vec3::ONE, vec3(0.8, 0.7, 1.5), vec3(1.15, 0.75, 0.65), vec3(0.92, 1.6, 1.1)];
const FAN_RADIUS: f32 = 0.56;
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

pub fn hull() -> MeshBuilder {
    let (shell, frame) = (Surface::matt(hex(0xfaf6ff)).glowing(0.7), Surface::matt(hex(0x2b2458)));
    let livery = Surface::matt(WHITE).tinted().glowing(0.6);
    // A cross-section, anticlockwise as seen from behind.
    let rib = |z: f32, width: f32, low: f32, high: f32| {
        [(-0.6, low), (0.6, low), (1.0, 0.0), (0.55, high), (-0.55, high), (-1.0, 0.0)]
            .map(|(x, y)| vec3(x * width, y, z))
    };
    let mut mesh = MeshBuilder::default();
    mesh.loft(&rib(-1.35, 0.12, -0.06, 0.04), &rib(-0.4, 0.56, -0.22, 0.28), shell);
    mesh.loft(&rib(-0.4, 0.56, -0.22, 0.28), &rib(0.85, 0.56, -0.18, 0.2), shell);
    mesh.loft(&rib(0.85, 0.56, -0.18, 0.2), &rib(1.02, 0.44, -0.14, 0.13), frame);
    mesh.loft(&rib(-0.95, 0.1, 0.0, 0.18), &rib(-0.3, 0.2, 0.0, 0.4), frame);
    mesh.loft(&rib(-0.3, 0.2, 0.0, 0.4), &rib(0.9, 0.16, 0.0, 0.24), livery);
    mesh.block(vec3(0.0, 0.0, 1.03), vec3(0.5, 0.1, 0.05), shell.glowing(1.0));
    for side in [-1.0, 1.0] {
        let fin = |x: f32, y: f32, front: f32, back: f32| {
            [(-0.03, front), (-0.03, back), (0.03, back), (0.03, front)].map(|(dx, z)| vec3(side * x + dx, y, z))
        };
        mesh.loft(&fin(0.42, 0.1, 0.4, 0.9), &fin(0.62, 0.48, 0.9, 1.15), livery);
    }
    for hub in HUBS {
        let root = vec3(0.0, -0.02, hub.z * 0.35);
        let across = right_of(hub - root);
        let section = |at: Vec3, size: f32| [across * 1.6, -Vec3::Y, -across * 1.6, Vec3::Y].map(|out| at + out * size);
        mesh.loft(&section(root, 0.11), &section(hub, 0.06), frame);
        mesh.column(hub - Vec3::Y * 0.13, 0.24, (0.11, 0.14), 6, frame);
    }
    mesh
}

/// How many times its true size a drone `at` a place is drawn. One that is near enough to touch is true.
pub fn enlargement(at: Vec3, camera: &Camera) -> f32 {
    (at.distance(camera.eye) / TRUE_WITHIN).clamp(1.0, FAR_ENLARGEMENT)
}

/// From the model to the world. In a `slide`, from -1 to 1, it swings its tail out and lies over.
pub fn pose(drone: &Drone, race: &Race, slide: f32, camera: &Camera) -> Mat4 {
    let (facing, up) = (drone.facing(), drone.up());
    let climb = drone.velocity.y / drone.velocity.length().max(10.0);
    let pitch = (0.8 + 0.5 * climb * climb) * climb - HULL_PITCH_SHARE * atan2(up.dot(facing), up.y);
    let roll = HULL_ROLL_SHARE * atan2(up.dot(right_of(facing)), up.y.max(0.2));
    let roll = lerp(roll, SLIDE_ROLL * slide.signum(), slide.abs());
    let yaw = Quat::from_rotation_y(-turn_between(Vec3::NEG_Z, facing) - SLIDE_YAW * slide);
    let rotation = yaw * Quat::from_rotation_x(pitch) * Quat::from_rotation_z(-roll);
    Mat4::from_scale_rotation_translation(
        SHAPES[race.model] * (race.spec.radius * enlargement(drone.position, camera)),
        rotation,
        drone.position,
    )
}

/// The flames that a boost draws out behind the fans. `flare` is from 0 to 1.
pub fn draw_flames(sprites: &mut Sprites, camera: &Camera, drone: &Drone, pose: Mat4, flare: f32) {
    let unit = pose.x_axis.length();
    let back = -drone.velocity.normalize_or_zero() * 5.0 * unit * flare;
    for hub in HUBS.map(|hub| pose.transform_point3(hub)) {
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

/// The fans and lights of the drone at `pose`, and its shadow.
pub fn draw_rotors(sprites: &mut Sprites, camera: &Camera, drone: &Drone, pose: Mat4, livery: Colour, clock: f32) {
    let unit = pose.x_axis.length();
    let [dark, bright] = [INK, WHITE].map(|colour| colour.faded(livery.alpha * livery.alpha));
    let level = pose.y_axis.truncate().normalize().lerp(drone.up(), FAN_TILT);
    let up = (level + FAN_OPENING * (camera.eye - drone.position).normalize_or_zero()).normalize();
    let right = pose.x_axis.truncate().reject_from(up).normalize();
    let plane = [right, up.cross(right)].map(|axis| axis * FAN_RADIUS * unit);
    let scaled = |share: f32| plane.map(|axis| axis * share);
    // From afar it is a few pixels, so it has a lamp.
    let (middle, farness) = (pose.w_axis.truncate(), ramp(camera.eye.distance(drone.position), 5.0, 11.0));
    let toward_eye = (camera.eye - middle).normalize_or_zero() * 1.6 * unit;
    sprites.blot(middle + toward_eye, camera.facing(0.7 * unit), livery.light(farness), Edge::GLOW);
    let softness = (camera.eye.distance(drone.position) * 0.012).min(0.3);
    for (index, hub) in HUBS.into_iter().enumerate() {
        let hub = pose.transform_point3(hub);
        sprites.blot(hub, plane, bright.faded(0.16), Edge::disc(softness));
        // Far off, they would be under a pixel wide.
        let blades =
            if camera.eye.distance(drone.position) < BLADES_WITHIN { &[0.0, 0.5, 1.57, 2.07][..] } else { &[] };
        for blade in blades {
            let spin = Quat::from_axis_angle(up, clock * 41.0 + blade + index as f32);
            sprites.blot(hub, [spin * plane[0] * 0.85, spin * plane[1] * 0.14], dark.faded(0.3), Edge::disc(0.5));
        }
        sprites.blot(hub, scaled(1.12), dark.faded(0.9), Edge::ring(0.68 - softness, softness));
        sprites.blot(hub, plane, livery, Edge::ring(0.82 - softness, softness));
        let exhaust = hub - up * 0.3 * unit;
        sprites.blot(exhaust, camera.facing(unit * (0.15 + 0.2 * drone.thrust)), livery.light(0.75), Edge::GLOW);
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
