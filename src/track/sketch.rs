//! Puts a track together in code. It goes by way of a file's text, which is how tracks are stored.

use super::fault::Fault;
use super::{GateKind, Hill, Land, Track};
use crate::math::{atan2, right_of};
use glam::{vec3, Vec2, Vec3};
use std::fmt::Write;

#[derive(Clone, Default)]
pub struct Sketch {
    pub land: Land,
    waypoints: String,
    obstacles: String,
    winds: String,
}

impl Sketch {
    pub fn gate(&mut self, at: Vec3, forward: Option<Vec3>, radius: f32, kind: GateKind) {
        let forward = forward.map_or(String::new(), |way| format!(", forward: {}", triple(way.normalize() * 10.0)));
        let _ = writeln!(self.waypoints, "(position: {}{forward}, radius: {radius}, gate: {kind:?}),", triple(at));
    }

    pub fn hill(&mut self, centre: Vec2, radius: f32, height: f32) {
        self.land.hills.push(Hill { centre: centre.round(), radius: radius.round(), height: height.round() });
    }

    pub fn wind(&mut self, centre: Vec3, size: Vec3, velocity: Vec3) {
        let [centre, size, velocity] = [centre, size, velocity].map(triple);
        let _ = writeln!(self.winds, "(center: {centre}, size: {size}, velocity: {velocity}),");
    }

    /// A box whose x is along `way`, with any `more` fields.
    pub fn block(&mut self, centre: Vec3, size: Vec3, way: Vec3, more: &str) {
        let (centre, size, yaw) = (triple(centre), triple(size), atan2(-way.z, way.x).to_degrees().round());
        let _ = writeln!(self.obstacles, "(shape: Box, center: {centre}, size: {size}, yaw: {yaw}, {more}),");
    }

    pub fn pillar(&mut self, centre: Vec3, girth: f32, height: f32) {
        let (centre, size) = (triple(centre), triple(vec3(girth, height, girth)));
        let _ = writeln!(self.obstacles, "(shape: Cylinder, center: {centre}, size: {size}),");
    }

    /// A box that swings `by` so much in so many seconds.
    pub fn load(&mut self, centre: Vec3, size: Vec3, way: Vec3, by: Vec3, period: f32) {
        self.block(centre, size, way, &format!("paint: Red, swing: (by: {}, period: {period:.1})", triple(by)));
    }

    /// A wall across `way` from the ground to `top`, with a square hole that is `half` metres each way from `hole`.
    pub fn wall_with_window(&mut self, hole: Vec3, half: f32, way: Vec3, width: f32, top: f32) {
        let wing = width / 2.0 - half;
        for side in [-1.0, 1.0] {
            let centre = hole.with_y(top / 2.0) + right_of(way) * side * (half + wing / 2.0);
            self.block(centre, vec3(3.0, top, wing), way, "");
        }
        for (low, high) in
            [(0.0, hole.y - half), (hole.y + half, top)].into_iter().filter(|(low, high)| high - low > 0.2)
        {
            self.block(hole.with_y((low + high) / 2.0), vec3(3.0, high - low, 2.0 * half), way, "");
        }
    }

    /// The track with these other `fields`.
    pub fn finish(self, fields: &str) -> Result<Track, Fault> {
        let hill = |&Hill { centre, radius, height }: &Hill| {
            format!("(center: ({}, {}), radius: {radius}, height: {height}),\n", centre.x, centre.y)
        };
        let (hills, Self { waypoints, obstacles, winds, .. }) =
            (self.land.hills.iter().map(hill).collect::<String>(), &self);
        let lists =
            format!("waypoints: [\n{waypoints}], hills: [\n{hills}], winds: [\n{winds}], obstacles: [\n{obstacles}]");
        Track::parse(format!("(format: 2, {fields}, {lists})").as_bytes())
    }
}

fn triple(vector: Vec3) -> String {
    let Vec3 { x, y, z } = (vector * 10.0).round() / 10.0 + 0.0;
    format!("({x}, {y}, {z})")
}
