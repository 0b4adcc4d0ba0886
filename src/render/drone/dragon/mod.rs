//! The dragon that hunts the player. It keeps ahead, where the camera sees all of it, and burns the streets. As it catches
//! up in the rules, it comes down on them.

mod model;

use crate::math::{cos, direction_or, flat, lerp, ramp, right_of, sin, smooth_ramp, turn_between, Camera, Rng};
use crate::render::colour::{gradient, hex, Colour};
use crate::render::gpu::{Edge, Gpu, Mesh, Placement, Sprites};
use crate::rules::drone::Racer;
use crate::scene::DRAGON_PASS;
use crate::track::way::locate;
use crate::track::Track;
use glam::{vec3, Mat4, Vec3};
use model::{ELBOW, MOUTH, NECK, SHOULDER, TAIL_ROOT};
use std::f32::consts::{PI, TAU};

/// Metres ahead of the player: at its nearest, at its farthest, and when it is about to strike.
const NEAREST: f32 = 22.0;
const FARTHEST: f32 = 35.0;
const STRIKING: f32 = 15.0;
/// Metres above the course, as usual and when it is about to strike.
const HEIGHT: f32 = 8.5;
const STRIKING_HEIGHT: f32 = 6.5;
/// Wingbeats a second.
const BEAT: f32 = 1.1;
/// The balls of its breath, and their colours along it.
const BALLS: usize = 26;
const BREATH: [(f32, Colour); 4] =
    [(0.0, hex(0xffffff)), (0.2, hex(0xffe070)), (0.6, hex(0xff8020)), (1.0, hex(0xd82818))];

pub struct Dragon {
    /// Its body, its head, its tail, and the inner and outer parts of its left wing and its right.
    meshes: [Mesh; 7],
    /// The points of the course from each gate to the next.
    legs: Vec<Vec<Vec3>>,
}

/// Where it is in one frame.
pub struct Pose {
    body: Mat4,
    head: Mat4,
    /// Radians through its wingbeat.
    beat: f32,
    /// Where its fire lands, and how strong that is.
    aim: Vec3,
    fire: f32,
}

impl Dragon {
    pub fn new(gpu: &mut Gpu, track: &Track) -> Self {
        Self { meshes: model::parts().map(|part| gpu.upload(&part)), legs: track.leg_curves(track.length() / 4.0) }
    }

    pub fn into_meshes(self) -> [Mesh; 7] {
        self.meshes
    }

    /// `time` is the seconds since "go", and `clock` runs through the countdown too.
    pub fn pose(&self, track: &Track, racer: &Racer, player: Vec3, time: f32, clock: f32) -> Pose {
        let threat = smooth_ramp(racer.pursuit.map_or(0.0, |pursuit| pursuit.threat()), 0.0, 0.7);
        let (pass, share) = ((time / DRAGON_PASS).floor(), (time / DRAGON_PASS).fract());
        // On the grid it waits ahead, to be seen.
        let out = if pass == 0.0 { 1.0 } else { smooth_ramp(share, 0.0, 0.24) } * smooth_ramp(share, 1.0, 0.8);
        let ahead = lerp(lerp(NEAREST, FARTHEST, out), STRIKING, threat);
        let [before, at, after] =
            [-12.0, 0.0, 12.0].map(|more| self.along(track, racer.progress.passed(), player, ahead + more));
        let forward = direction_or(flat(after - before), Vec3::X);
        let (beat, sway) = (TAU * BEAT * clock, sin(0.9 * clock));
        let middle = (before + at + after) / 3.0
            + Vec3::Y * (lerp(HEIGHT, STRIKING_HEIGHT, threat) - 0.6 * sin(beat))
            + right_of(forward) * 3.5 * sway;
        let bank = 0.7 * turn_between(at - before, after - at) + 0.25 * cos(0.9 * clock);
        let body = Mat4::from_translation(middle)
            * Mat4::from_rotation_y(-turn_between(Vec3::NEG_Z, forward))
            * Mat4::from_rotation_z(-bank)
            * Mat4::from_rotation_x(0.38);

        // It burns one side of the street and then the other, or else the player.
        let side = if sin(TAU * time / (0.5 * DRAGON_PASS)) > 0.0 { 1.0 } else { -1.0 };
        let street = middle + forward * 8.0 + right_of(forward) * side * 17.0 - Vec3::Y * 13.0;
        let burst = smooth_ramp(sin(TAU * time / (0.5 * DRAGON_PASS)).abs(), 0.15, 0.5);
        let aim = (middle + forward * 30.0).lerp(street, burst).lerp(player + forward * 2.0 - Vec3::Y * 1.5, threat);
        let neck = body.transform_point3(NECK);
        let head = Mat4::look_at_rh(neck, aim, Vec3::Y).inverse();
        Pose { body, head, beat, aim, fire: ramp(burst, 0.6, 1.0).max(ramp(threat, 0.5, 0.9)) }
    }

    /// The point of the course so many `metres` ahead of the `player`.
    fn along(&self, track: &Track, passed: usize, player: Vec3, metres: f32) -> Vec3 {
        let leg = |gate: usize| {
            &self.legs[if track.is_open { gate.min(self.legs.len() - 1) } else { gate % self.legs.len() }]
        };
        let own = passed.saturating_sub(1);
        let is_on_legs = passed > 0 && (!track.is_open || own < self.legs.len());
        let flown = if is_on_legs {
            let place = locate(player, leg(own)[0], leg(own).iter().copied().skip(1));
            place.length - place.to_go
        } else {
            -track.gate(own).depth(player)
        };
        let (mut left, mut from, mut way) = (flown + metres, track.gate(own).centre, track.gate(own).forward);
        let onward = (own..own + 3).filter(|&gate| !track.is_open || gate < self.legs.len()).flat_map(leg);
        for &point in onward {
            way = direction_or(point - from, way);
            if left <= from.distance(point) {
                break;
            }
            left -= from.distance(point);
            from = point;
        }
        from + way * left
    }

    /// Each part, and where it goes.
    pub fn placed(&self, pose: &Pose, placement: Placement) -> impl Iterator<Item = (&Mesh, Placement)> {
        let wing = |side: f32| {
            let mirrored = |point: Vec3| Mat4::from_translation(point * vec3(side, 1.0, 1.0));
            let inner = pose.body * mirrored(SHOULDER) * Mat4::from_rotation_z(side * (0.25 + 0.5 * sin(pose.beat)));
            [inner, inner * mirrored(ELBOW) * Mat4::from_rotation_z(side * (0.55 * sin(pose.beat - 0.3 * PI) - 0.3))]
        };
        let tail = pose.body * Mat4::from_translation(TAIL_ROOT) * Mat4::from_rotation_y(0.3 * sin(0.5 * pose.beat));
        let places = [pose.body, pose.head, tail].into_iter().chain(wing(-1.0)).chain(wing(1.0));
        self.meshes.iter().zip(places.map(move |to_world| Placement { to_world, ..placement }))
    }
}

impl Pose {
    pub fn draw_breath(&self, sprites: &mut Sprites, camera: &Camera, clock: f32) {
        let (mouth, mut rng) = (self.head.transform_point3(MOUTH), Rng::new(9));
        for ball in (0..BALLS).rev() {
            let share = (ball as f32 + (14.0 * clock).fract()) / BALLS as f32;
            let stray = vec3(rng.spread(1.0), rng.spread(1.0), rng.spread(1.0)) * 1.3 * share;
            let at = mouth.lerp(self.aim, share) + stray;
            let seen = self.fire * ramp(share, 1.0, 0.8) * ramp(at.distance(camera.eye), 3.0, 9.0);
            sprites.blot(at, camera.facing(0.45 + 2.6 * share), gradient(&BREATH, share).faded(seen), Edge::disc(0.3));
        }
    }
}
