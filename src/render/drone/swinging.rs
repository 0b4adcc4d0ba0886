//! Obstacles that swing. Each shows where it goes, and hangs from whatever is over it.

use super::props::{self, Detail};
use super::settings::Setting;
use crate::math::ramp;
use crate::math::Camera;
use crate::render::gpu::{Edge, Gpu, Mesh, MeshBuilder, Placement, Shot, Sprites};
use crate::render::palette::{ALARM, INK};
use crate::rules::drone::Race;
use crate::track::{Prop, Track};
use glam::{Mat4, Vec3};

/// Metres above one within which it looks for something to hang from.
const LONGEST_CABLE: u8 = 40;

pub struct Swinging {
    prop: Prop,
    pub mesh: Mesh,
    anchor: Option<Vec3>,
}

impl Swinging {
    pub fn all(gpu: &mut Gpu, race: &Race, setting: &Setting) -> Vec<Self> {
        let build = |&prop: &Prop| {
            let mut mesh = MeshBuilder::default();
            props::build(&mut mesh, &prop, Detail::Exact, setting);
            let mut above = (1..LONGEST_CABLE).map(|metres| top(&prop) + Vec3::Y * f32::from(metres));
            let anchor = above.find(|&at| race.solids.gap(at, Default::default()) < 0.0);
            Self { prop, mesh: gpu.upload(&mesh), anchor }
        };
        race.solids.swinging().iter().map(build).collect()
    }

    /// Whether any of its swing may be in view.
    pub fn may_show(&self, camera: &Camera, visibility: f32) -> bool {
        let (to, forward) = (self.prop.obstacle.centre - camera.eye, camera.axes[1].cross(camera.axes[0]));
        let reach = self.prop.half_size().length() + self.prop.swing.map_or(0.0, |swing| swing.by.length());
        to.dot(forward) > 0.4 * to.length() - 1.5 * reach && to.length() - reach < 0.7 * visibility
    }

    pub fn draw(&self, gpu: &mut Gpu, shot: &Shot, placement: Placement, time: f64) {
        gpu.draw_mesh(
            &self.mesh,
            shot,
            Placement { to_world: Mat4::from_translation(self.prop.offset(time)), ..placement },
        );
    }

    /// Its cable, its shadow, and a dotted line from one end of its swing to the other.
    pub fn draw_trimmings(&self, sprites: &mut Sprites, camera: &Camera, track: &Track, time: f64) {
        let Some(swing) = self.prop.swing else { return };
        let (middle, now) = (self.prop.obstacle.centre, self.prop.obstacle.centre + swing.offset(time));
        let width = 0.12 + 0.0012 * middle.distance(camera.eye);
        if let Some(anchor) = self.anchor {
            sprites.streak(camera.eye, &[(anchor, width, INK), (top(&self.prop) + swing.offset(time), width, INK)]);
        }
        let shadow = [Vec3::X, Vec3::Z].map(|axis| axis * self.prop.half_size() * 1.3);
        sprites.blot(now.with_y(track.ground_under(now) + 0.2), shadow, INK.faded(0.3), Edge::disc(0.5));
        for dot in (-6..=6).map(|dot| middle + swing.by * dot as f32 / 6.0) {
            let colour = ALARM.faded(0.8 * ramp(dot.distance(camera.eye), 5.0, 14.0));
            sprites.blot(dot, camera.facing(2.8 * width), colour, Edge::disc(0.2));
        }
    }
}

fn top(prop: &Prop) -> Vec3 {
    prop.obstacle.centre + Vec3::Y * prop.obstacle.size.y / 2.0
}
