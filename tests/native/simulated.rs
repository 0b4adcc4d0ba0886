//! Simulated players, who act only through touches.

use crate::support::{finger, Phone};
use glam::{vec2, Vec2, Vec3};
use std::collections::VecDeque;
use updraft::ai::dragon::{Autopilot, Strategy};
use updraft::input::Phase::{Down, Move, Up};
use updraft::math::Rng;
use updraft::scene::{Camera, Chase, DroneScene, Mount, Scene};

const THUMB: Vec2 = vec2(200.0, 250.0);
/// Logical pixels from the stick's centre to its edge.
const THROW: f32 = 62.0;

/// A simulated racer. It sees the rings, the heading marker and the horizon on the screen, and nothing else.
#[derive(Clone, Copy)]
pub struct Racer {
    /// Seconds from seeing to moving the thumb.
    pub delay: f32,
    /// Frames between moves of the thumb.
    pub interval: usize,
    /// Pixels: the steps in which it moves, and how far it is off.
    pub coarseness: f32,
    pub jitter: f32,
    /// Pixels of thumb for each pixel from the marker to the ring.
    pub gain: f32,
    /// Whether it allows for its own delay, and looks on to the cyan ring when the gold one is about to be passed.
    pub anticipates: bool,
    pub boosts: bool,
}

pub const NOVICE: Racer =
    Racer { delay: 0.3, interval: 14, coarseness: 20.0, jitter: 17.0, gain: 0.3, anticipates: false, boosts: false };
pub const SKILLED: Racer =
    Racer { delay: 0.12, interval: 3, coarseness: 1.0, jitter: 2.0, gain: 0.7, anticipates: true, boosts: true };

/// What a glance at the screen shows, in pixels.
struct Glance {
    from_marker: Vec2,
    below_horizon: f32,
    is_lost: bool,
}

fn glance(scene: &DroneScene, camera: &Camera, anticipates: bool) -> Glance {
    let (race, racer) = (scene.race(), &scene.race().racers[0]);
    let (drone, gate) = (&racer.drone, race.track.gate(racer.progress.passed()));
    let is_sure = gate.scaled(0.6).ray_hit(drone.position, drone.velocity).is_some_and(|seconds| seconds < 0.42);
    let target = race.track.gate(racer.progress.passed() + usize::from(anticipates && is_sure)).centre;
    let heading =
        (drone.velocity + drone.facing() * 0.1).normalize() * target.distance(drone.position).clamp(12.0, 45.0);
    let seen = [
        camera.sees(target),
        camera.project(drone.position + heading),
        camera.project(Vec3 { y: drone.position.y, ..target }),
    ];
    let (from_marker, below_horizon) = match seen {
        [Some(ring), Some(marker), Some(level)] => (ring - marker, ring.y - level.y),
        _ => (camera.way_to(target) * 400.0, 0.0),
    };
    Glance { from_marker, below_horizon, is_lost: scene.warning().is_some() }
}

impl Racer {
    /// Races to the results, showing `watch` each frame.
    pub fn race_watched(self, phone: &mut Phone, seed: u64, watch: impl FnMut(&DroneScene, &Camera)) {
        self.race_until(phone, seed, |phone| phone.game.scene.is_over(), watch);
    }

    pub fn race_until(
        self,
        phone: &mut Phone,
        seed: u64,
        is_done: impl Fn(&Phone) -> bool,
        mut watch: impl FnMut(&DroneScene, &Camera),
    ) {
        let Scene::Dash(scene) = &phone.game.scene else { panic!("not in a race") };
        let (mut chase, mut rng, mut seen) = (Chase::new(&scene.drone(0, 1.0)), Rng::new(seed), VecDeque::new());
        let (mut thumb, boost) = (Vec2::ZERO, if self.boosts { phone.find("boost") } else { THUMB });
        phone.send(&[finger(0, Down, THUMB)]);
        for frame in 0..60 * 400 {
            let (game, mut events) = (&phone.game, Vec::new());
            let Scene::Dash(scene) = &game.scene else { panic!("not in a race") };
            if is_done(phone) {
                phone.send(&[finger(0, Up, THUMB), finger(1, Up, boost)]);
                return phone.wait(0.5);
            }
            let camera = chase.follow(scene, game.blend(), game.elapsed, &game.cues, Mount::Chase, game.screen.size);
            watch(scene, &camera);
            seen.push_back(glance(scene, &camera, self.anticipates));
            let late = (seen.len() as f32 > self.delay * 60.0).then(|| seen.pop_front()).flatten();
            if let Some(Glance { from_marker, below_horizon, is_lost }) = late.filter(|_| frame % self.interval == 0) {
                let since = if self.anticipates { thumb.x * self.delay * 3.0 } else { 0.0 };
                let wanted =
                    vec2((from_marker.x - since) * self.gain, 0.6 * (below_horizon + from_marker.y * self.gain));
                let stepped = (wanted / self.coarseness).round() * self.coarseness;
                thumb = (stepped + vec2(rng.spread(self.jitter), rng.spread(self.jitter))).clamp_length_max(THROW);
                events.push(finger(0, Move, THUMB + thumb));
                // It boosts except in a hard turn.
                events.push(finger(1, if self.boosts && thumb.x.abs() < 0.6 * THROW { Down } else { Up }, boost));
                let back = game.page.buttons.iter().find(|button| is_lost && button.id == "respawn");
                events
                    .extend(back.iter().flat_map(|back| [Down, Up].map(|phase| finger(2, phase, back.rect.centre()))));
            }
            phone.send(&events);
        }
        panic!("never finished: {}", phone.state()["drone"]);
    }

    pub fn race(self, phone: &mut Phone, seed: u64) {
        self.race_watched(phone, seed, |_, _| {});
    }
}

/// Flaps along low for `seconds`, with auto-fire.
pub fn flap_along(phone: &mut Phone, seconds: f64) {
    let mut pilot = Autopilot::new(Strategy::Level);
    for _ in 0..1 + (seconds * 120.0) as u32 {
        let Scene::Dragon(scene) = &phone.game.scene else { panic!("not in a raid") };
        let flaps = scene.is_waiting() || pilot.control(scene.raid()).flap;
        phone.frame(1.0 / 120.0, &[Down, Up].map(|phase| finger(0, phase, THUMB))[..if flaps { 2 } else { 0 }]);
    }
}

/// The same, and then falls to the results.
pub fn raid(phone: &mut Phone, seconds: f64) {
    flap_along(phone, seconds);
    while phone.game.page.name != "results" {
        phone.send(&[]);
    }
    phone.wait(0.5);
}
