//! What moves in a track's world and has no part in the race. All of it follows from the time, so nothing is remembered.

mod air;
mod traffic;

use super::route::Route;
use super::theme_look::ThemeLook;
use crate::math::Camera;
use crate::physics::drone::Drone;
use crate::render::gpu::Sprites;
use crate::rules::drone::Race;
use crate::track::Track;
use glam::Vec3;
use traffic::Traffic;

pub struct Life {
    route: Route,
    traffic: Traffic,
}

/// One frame's view of it.
pub struct Moment<'a> {
    pub camera: &'a Camera,
    pub track: &'a Track,
    pub theme_look: &'a ThemeLook,
    pub clock: f32,
}

impl Life {
    pub fn new(race: &Race, route: Route, theme_look: &ThemeLook) -> Self {
        Self { traffic: Traffic::new(race, &route, theme_look.theme), route }
    }

    /// `drones` stir up the air and the ground.
    pub fn draw(&self, sprites: &mut Sprites, moment: &Moment, drones: &[Drone]) {
        drones.iter().for_each(|drone| air::draw_wash(sprites, moment, drone));
        self.traffic.draw(sprites, moment, &self.route);
        air::draw_flags(sprites, moment);
        air::draw_birds(sprites, moment, &self.route);
        air::draw_leaves(sprites, moment, drones);
    }
}

impl Moment<'_> {
    /// The metres to `point`, if it is within `range` and not behind the camera.
    fn sees(&self, point: Vec3, range: f32) -> Option<f32> {
        let to = point - self.camera.eye;
        Some(to.length()).filter(|&distance| distance < range && to.dot(self.camera.forward()) > 0.35 * distance - 8.0)
    }
}
