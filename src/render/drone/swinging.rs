//! Obstacles that swing or travel. One that swings shows where it goes, and hangs from whatever is over it.

use super::props::{self, Detail};
use super::theme_look::ThemeLook;
use crate::math::{ramp, Camera, Rng};
use crate::render::gpu::{Edge, Gpu, Mesh, MeshBuilder, Placement, Sprites};
use crate::render::palette::{ALARM, INK, WHITE};
use crate::rules::drone::Race;
use crate::track::{Obstacle, Track};
use glam::{vec3, Mat4, Vec3};

/// Metres above one within which it looks for something to hang from.
const LONGEST_CABLE: u8 = 40;
/// Seconds: of the trickle before a fall, and of the cloud after it. Each has so many puffs.
const OMEN: f32 = 14.0;
const CLOUD_LIFE: f32 = 3.5;
const PUFFS: usize = 16;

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
        race.solids.moving().iter().map(build).collect()
    }

    /// Whether any of its swing may be in view.
    pub fn may_show(&self, camera: &Camera, visibility: f32) -> bool {
        let (to, forward) = (self.obstacle.centre - camera.eye, camera.forward());
        let reach = self.obstacle.half_bounds().length() + self.obstacle.range();
        to.dot(forward) > 0.4 * to.length() - 1.5 * reach && to.length() - reach < 0.7 * visibility
    }

    /// Where it is, `time` seconds after "go".
    pub fn place(&self, placement: Placement, time: f64) -> Placement {
        Placement { to_world: Mat4::from_translation(self.obstacle.offset(time)), ..placement }
    }

    /// Its cable, its shadow, and a dotted line from one end of its swing to the other.
    pub fn draw_trimmings(&self, sprites: &mut Sprites, camera: &Camera, track: &Track, time: f64) {
        self.draw_dust(sprites, camera, time);
        let Some(swing) = self.obstacle.swing else { return };
        let now = self.obstacle.centre + self.obstacle.offset(time);
        let middle = now - swing.offset(time);
        let width = 0.12 + 0.0012 * middle.distance(camera.eye);
        if let Some(anchor) = self.anchor {
            sprites.streak(
                camera.eye,
                &[(anchor, width, INK), (top(&self.obstacle) + self.obstacle.offset(time), width, INK)],
            );
        }
        let shadow = [Vec3::X, Vec3::Z].map(|axis| axis * self.obstacle.half_bounds() * 1.3);
        sprites.blot(now.with_y(track.ground_under(now) + 0.2), shadow, INK.faded(0.3), Edge::disc(0.5));
        for dot in (-6..=6).map(|dot| middle + swing.by * dot as f32 / 6.0) {
            let colour = ALARM.faded(0.8 * ramp(dot.distance(camera.eye), 5.0, 14.0));
            sprites.blot(dot, camera.facing(2.8 * width), colour, Edge::disc(0.2));
        }
    }

    /// What is about to come down sheds a trickle, and then lands in a cloud.
    fn draw_dust(&self, sprites: &mut Sprites, camera: &Camera, time: f64) {
        let Some(travel) = self.obstacle.travel.filter(|travel| travel.by.y < 0.0) else { return };
        let (since, half, mut rng) = (time as f32 - travel.at, self.obstacle.half_bounds(), Rng::new(2));
        let (trickle, cloud) =
            (ramp(since, -OMEN, 1.0 - OMEN) * ramp(since, 0.5, 0.0), (since - travel.seconds) / CLOUD_LIFE);
        for _ in 0..PUFFS {
            let out = vec3(rng.spread(1.0), 0.0, rng.spread(1.0));
            let fallen = (rng.range(0.0, 1.0) + 0.7 * since).rem_euclid(1.0);
            let grain = self.obstacle.centre + (out - Vec3::Y) * half + travel.by * fallen * fallen;
            sprites.blot(grain, camera.facing(0.7), WHITE.faded(trickle), Edge::disc(0.3));
            if (0.0..1.0).contains(&cloud) {
                let spread =
                    out.normalize_or_zero() * (half.x + 22.0 * cloud.sqrt()) + Vec3::Y * rng.range(0.0, 16.0) * cloud;
                let puff = self.obstacle.centre + travel.by - Vec3::Y * half.y + spread;
                let seen = 0.8 * (1.0 - cloud) * ramp(puff.distance(camera.eye), 12.0, 30.0);
                sprites.blot(puff, camera.facing(3.0 + 6.0 * cloud), WHITE.faded(seen), Edge::disc(0.5));
            }
        }
    }
}

fn top(obstacle: &Obstacle) -> Vec3 {
    obstacle.centre + Vec3::Y * obstacle.size.y / 2.0
}
