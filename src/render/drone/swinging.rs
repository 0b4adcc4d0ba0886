//! Obstacles that swing. Each shows where it goes, and hangs from whatever is over it.

use super::props::{self, Detail};
use super::theme_look::ThemeLook;
use crate::math::ramp;
use crate::math::Camera;
use crate::render::gpu::{Edge, Gpu, Mesh, MeshBuilder, Placement, Sprites};
use crate::render::palette::{ALARM, INK};
use crate::rules::drone::Race;
use crate::track::{Obstacle, Track};
use glam::{Mat4, Vec3};

/// Metres above one within which it looks for something to hang from.
const LONGEST_CABLE: u8 = 40;

pub struct Swinging {
    obstacle: Obstacle,
    pub mesh: Mesh,
    anchor: Option<Vec3>,
}

impl Swinging {
    pub fn all(gpu: &mut Gpu, race: &Race, theme_look: &ThemeLook) -> Vec<Self> {
        let build = |&obstacle: &Obstacle| {
            let mut mesh = MeshBuilder::default();
            props::build(&mut mesh, &obstacle, Detail::Exact, theme_look);
            let mut above = (1..LONGEST_CABLE).map(|metres| top(&obstacle) + Vec3::Y * f32::from(metres));
            let anchor = above.find(|&at| race.solids.gap(at, Default::default()) < 0.0);
            Self { obstacle, mesh: gpu.upload(&mesh), anchor }
        };
        race.solids.swinging().iter().map(build).collect()
    }

    /// Whether any of its swing may be in view.
    pub fn may_show(&self, camera: &Camera, visibility: f32) -> bool {
        let (to, forward) = (self.obstacle.centre - camera.eye, camera.forward());
        let reach = self.obstacle.half_bounds().length() + self.obstacle.swing.map_or(0.0, |swing| swing.by.length());
        to.dot(forward) > 0.4 * to.length() - 1.5 * reach && to.length() - reach < 0.7 * visibility
    }

    /// Where it is, `time` seconds after "go".
    pub fn place(&self, placement: Placement, time: f64) -> Placement {
        Placement { to_world: Mat4::from_translation(self.obstacle.offset(time)), ..placement }
    }

    /// Its cable, its shadow, and a dotted line from one end of its swing to the other.
    pub fn draw_trimmings(&self, sprites: &mut Sprites, camera: &Camera, track: &Track, time: f64) {
        let Some(swing) = self.obstacle.swing else { return };
        let (middle, now) = (self.obstacle.centre, self.obstacle.centre + swing.offset(time));
        let width = 0.12 + 0.0012 * middle.distance(camera.eye);
        if let Some(anchor) = self.anchor {
            sprites.streak(camera.eye, &[(anchor, width, INK), (top(&self.obstacle) + swing.offset(time), width, INK)]);
        }
        let shadow = [Vec3::X, Vec3::Z].map(|axis| axis * self.obstacle.half_bounds() * 1.3);
        sprites.blot(now.with_y(track.ground_under(now) + 0.2), shadow, INK.faded(0.3), Edge::disc(0.5));
        for dot in (-6..=6).map(|dot| middle + swing.by * dot as f32 / 6.0) {
            let colour = ALARM.faded(0.8 * ramp(dot.distance(camera.eye), 5.0, 14.0));
            sprites.blot(dot, camera.facing(2.8 * width), colour, Edge::disc(0.2));
        }
    }
}

fn top(obstacle: &Obstacle) -> Vec3 {
    obstacle.centre + Vec3::Y * obstacle.size.y / 2.0
}
