//! The editor's camera, which circles a point on the ground. Places on the screen are in layout units.

use crate::math::Camera;
use crate::math::{cos, ease, lerp, sin};
use crate::screen::{Rect, Screen};
use crate::track::Track;
use glam::{vec2, vec3, Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::FRAC_PI_2;

/// The tangent of half the view across the screen's shorter side.
const HALF_VIEW: f32 = 0.33;
/// Metres from the point that it looks at.
const MIN_DISTANCE: f32 = 70.0;
const MAX_DISTANCE: f32 = 2_500.0;
/// Radians down from the level.
const MIN_PITCH: f32 = 0.4;
const MAX_PITCH: f32 = 1.5;
/// Metres that it may stray from the origin.
const REACH: f32 = 10_000.0;
/// 1/s. How fast it comes to where it has been sent.
const GLIDE: f32 = 9.0;
/// Layout units kept free round a track that is brought into view.
const BORDER: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// The x and z that it looks at.
    pub focus: Vec2,
    pub distance: f32,
    /// Radians anticlockwise from looking along -z.
    pub yaw: f32,
    pub pitch: f32,
}

impl Viewpoint {
    /// A stroke that fills a phone from here is a lap of about 700 m.
    const FIRST: Self = Self { focus: Vec2::ZERO, distance: 330.0, yaw: 0.0, pitch: 0.85 };

    pub fn camera(&self, screen: &Screen) -> Camera {
        let size = screen.whole().size;
        let half_height = HALF_VIEW * size.y / size.min_element();
        Camera::looking(self.eye(), self.forward(), half_height, size, [0.05, 8.0].map(|share| share * self.distance))
    }

    /// The x and z at which the point `at` on the screen is `height` metres up.
    pub fn ground_at(&self, at: Vec2, height: f32, screen: &Screen) -> Vec2 {
        let size = screen.whole().size;
        let offset = (at - size / 2.0) * 2.0 * HALF_VIEW / size.min_element();
        let right = self.forward().cross(Vec3::Y).normalize();
        let ray = self.forward() + right * offset.x - right.cross(self.forward()) * offset.y;
        // Near the horizon and above it, a point is taken to be only far off.
        let reach = (self.eye().y - height).max(1.0) / (-ray.y).max(0.12);
        (self.eye() + ray * reach).xz()
    }

    /// Layout units to a metre, at `point`.
    pub fn scale_at(&self, point: Vec3, screen: &Screen) -> f32 {
        screen.whole().size.min_element() / (2.0 * HALF_VIEW * (point - self.eye()).dot(self.forward()).max(1.0))
    }

    /// The x and z of a step to the right and up on the screen.
    pub fn along(&self, step: Vec2) -> Vec2 {
        let ahead = -vec2(sin(self.yaw), cos(self.yaw));
        ahead * step.y + ahead.perp() * step.x
    }

    fn forward(&self) -> Vec3 {
        let ahead = self.along(Vec2::Y) * cos(self.pitch);
        vec3(ahead.x, -sin(self.pitch), ahead.y)
    }

    fn eye(&self) -> Vec3 {
        vec3(self.focus.x, 0.0, self.focus.y) - self.forward() * self.distance
    }

    fn within_limits(self) -> Self {
        Self {
            focus: self.focus.clamp(Vec2::splat(-REACH), Vec2::splat(REACH)),
            distance: self.distance.clamp(MIN_DISTANCE, MAX_DISTANCE),
            yaw: self.yaw,
            pitch: self.pitch.clamp(MIN_PITCH, MAX_PITCH),
        }
    }

    fn shows(&self, track: &Track, stage: Rect, screen: &Screen) -> bool {
        let camera = self.camera(screen);
        let is_on_stage = |at: Vec2| stage.shrunk(BORDER).contains(at);
        track.waypoints.iter().all(|waypoint| camera.project(waypoint.disc.centre).is_some_and(is_on_stage))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    pub now: Viewpoint,
    goal: Viewpoint,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { now: Viewpoint::FIRST, goal: Viewpoint::FIRST }
    }
}

impl Orbit {
    /// Changes the view at once, as a finger does.
    pub fn set(&mut self, change: impl FnOnce(&mut Viewpoint)) {
        change(&mut self.now);
        self.now = self.now.within_limits();
        self.goal = self.now;
    }

    /// Changes where it is gliding to.
    pub fn send(&mut self, change: impl FnOnce(&mut Viewpoint)) {
        change(&mut self.goal);
        self.goal = self.goal.within_limits();
    }

    pub fn arrive(&mut self) {
        self.now = self.goal;
    }

    pub fn glide(&mut self, seconds: f32) {
        let share = ease(GLIDE, seconds);
        self.now = Viewpoint {
            focus: self.now.focus.lerp(self.goal.focus, share),
            distance: lerp(self.now.distance, self.goal.distance, share),
            yaw: lerp(self.now.yaw, self.goal.yaw, share),
            pitch: lerp(self.now.pitch, self.goal.pitch, share),
        };
    }

    /// Drags the ground under `from` to `to`, turns it by `twist` radians clockwise, and brings it `times` as near.
    pub fn drag(&mut self, from: Vec2, to: Vec2, twist: f32, times: f32, screen: &Screen) {
        let held = self.now.ground_at(from, 0.0, screen);
        self.set(|view| {
            view.yaw += twist;
            view.distance /= times;
        });
        self.set(|view| view.focus += held - view.ground_at(to, 0.0, screen));
    }

    /// Sends it to where all of `track` is on `stage`.
    pub fn frame(&mut self, track: &Track, stage: Rect, screen: &Screen) {
        let (low, high) = track.bounds();
        self.send(|view| {
            view.distance = 2.0 * MIN_DISTANCE;
            loop {
                view.focus = (low + high) / 2.0;
                let shift = view.focus - view.ground_at(stage.centre(), track.gate(0).centre.y, screen);
                view.focus += shift;
                if view.distance > MAX_DISTANCE || view.shows(track, stage, screen) {
                    break;
                }
                view.distance *= 1.05;
            }
        });
    }

    /// Brings the whole track into view, turned so that the track lies along the screen.
    pub fn frame_afresh(&mut self, track: &Track, stage: Rect, screen: &Screen) {
        let (low, high) = track.bounds();
        let lies_along = (high.x - low.x > high.y - low.y) == screen.is_wide();
        // From lower down, a track fills more of a wide screen, and its heights show.
        let pitch = if screen.is_wide() { 0.6 } else { Viewpoint::FIRST.pitch };
        self.goal = Viewpoint { yaw: if lies_along { 0.0 } else { FRAC_PI_2 }, pitch, ..Viewpoint::FIRST };
        self.frame(track, stage, screen);
    }

    /// Sends it back to the size that new tracks are drawn at.
    pub fn make_room(&mut self) {
        self.send(|view| view.distance = view.distance.max(Viewpoint::FIRST.distance));
    }
}
