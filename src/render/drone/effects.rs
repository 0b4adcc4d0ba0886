//! What makes a race feel fast and answer at once: trails, dust, sparks and gate flashes.

use super::{craft, gates};
use crate::math::Camera;
use crate::math::{ease, lerp, ramp, Disc, Rng};
use crate::render::colour::{hex, Colour};
use crate::render::gpu::{circle, Edge, Sprites};
use crate::render::palette::{livery, trail_colour, CYAN, FLAME, GOLD, WHITE};
use crate::rules::drone::{Race, RaceEvent};
use crate::scene::{Cue, DroneScene};
use crate::shell::FrameView;
use glam::{vec3, Vec3};
use std::collections::VecDeque;

/// Seconds that a trail lasts: the player's, which points at the camera, and a rival's.
const PLAYER_TRAIL_LIFE: f32 = 0.085;
const RIVAL_TRAIL_LIFE: f32 = 0.55;
/// Half the angle that a trail takes up in the view, so that it is no wider near the eye.
const TRAIL_WIDTH: f32 = 0.015;
/// The most points in a trail.
const TRAIL_POINTS: f32 = 16.0;
/// Metres along each side of the box of dust that travels with the camera, and the specks in it.
const DUST_BOX: f32 = 24.0;
const DUST_SPECKS: usize = 80;
/// 1/s. How quickly a boost flares, and dies down.
const FLARE_RATE: f32 = 14.0;
const FLASH_LIFE: f32 = 0.3;
/// Seconds for which the fire and smoke of a crash last.
const WRECK_LIFE: f32 = 1.1;
const SMOKE: Colour = hex(0x483860);

struct Spark {
    position: Vec3,
    velocity: Vec3,
    colour: Colour,
    life: f32,
}

/// Where a drone's two rear fans have been and how long ago, newest first.
type Trail = VecDeque<([Vec3; 2], f32)>;

pub struct Effects {
    player_seat: usize,
    trails: Vec<Trail>,
    /// How far each drone's boost has flared, from 0 to 1.
    flares: Vec<f32>,
    sparks: Vec<Spark>,
    /// The gate that the player last passed, and how long ago.
    flash: Option<(Disc, f32)>,
    /// Where drones have crashed, and how long ago.
    wrecks: Vec<(Vec3, f32)>,
    rng: Rng,
}

impl Effects {
    pub fn new(scene: &DroneScene) -> Self {
        let trails = vec![Trail::new(); scene.race().racers.len()];
        let flares = vec![0.0; trails.len()];
        Self {
            player_seat: scene.player().seat,
            trails,
            flares,
            sparks: Vec::new(),
            flash: None,
            wrecks: Vec::new(),
            rng: Rng::new(1),
        }
    }

    pub fn update(&mut self, scene: &DroneScene, frame: &FrameView) {
        let (race, elapsed) = (scene.race(), frame.elapsed);
        for spark in &mut self.sparks {
            spark.velocity -= spark.velocity * ease(1.5, elapsed) + Vec3::Y * 6.0 * elapsed;
            spark.position += spark.velocity * elapsed;
            spark.life -= elapsed;
        }
        self.sparks.retain(|spark| spark.life > 0.0);
        self.flash = self.flash.map(|(gate, age)| (gate, age + elapsed)).filter(|&(_, age)| age < FLASH_LIFE);
        self.wrecks.iter_mut().for_each(|(_, age)| *age += elapsed);
        self.wrecks.retain(|&(_, age)| age < WRECK_LIFE);
        for cue in frame.cues {
            match *cue {
                Cue::Race(seat, event) => self.answer(race, seat, event),
                Cue::Cut => self.trails.iter_mut().for_each(Trail::clear),
                _ => {}
            }
        }
        for (flare, racer) in self.flares.iter_mut().zip(&race.racers) {
            *flare = lerp(*flare, f32::from(racer.is_boosting()), ease(FLARE_RATE, elapsed));
        }
        for (seat, trail) in self.trails.iter_mut().enumerate() {
            let pose = craft::pose(&scene.drone(seat, frame.blend), race.spec, &scene.player().camera);
            extend(
                trail,
                [2, 3].map(|hub| pose.transform_point3(craft::HUBS[hub])),
                trail_life(seat, self.player_seat),
                elapsed,
            );
        }
    }

    fn answer(&mut self, race: &Race, seat: usize, event: RaceEvent) {
        let velocity = race.racers[seat].drone.velocity;
        match event {
            RaceEvent::Gate(number) if seat == self.player_seat => {
                let gate = *race.track.gate(number);
                // Where there is boost, the middle is what is celebrated.
                let is_good = race.racers[seat].tank.streak > 0 || race.spec.boost.is_none();
                let [across, up] = gates::plane(&gate, gate.radius);
                for at in circle(if is_good { 28 } else { 8 }) {
                    self.burst(
                        gate.centre + across * at.x + up * at.y,
                        velocity * 1.5,
                        1,
                        if is_good { GOLD } else { WHITE },
                    );
                }
                self.flash = is_good.then_some((gate, 0.0));
            }
            RaceEvent::Bump(at) => self.burst(at, velocity, 14, GOLD),
            RaceEvent::Crash(at) => {
                [FLAME, WHITE].into_iter().for_each(|colour| self.burst(at, Vec3::Y, 24, colour));
                self.wrecks.push((at, 0.0));
            }
            RaceEvent::Respawn => self.trails[seat].clear(),
            RaceEvent::Gate(_) | RaceEvent::Lap(_) | RaceEvent::Finish | RaceEvent::Eliminated => {}
        }
    }

    fn burst(&mut self, position: Vec3, drift: Vec3, count: usize, colour: Colour) {
        for _ in 0..count {
            let scatter = vec3(self.rng.spread(5.0), self.rng.spread(5.0), self.rng.spread(5.0));
            self.sparks.push(Spark { position, velocity: drift + scatter, colour, life: self.rng.range(0.35, 0.8) });
        }
    }

    pub fn draw(&self, sprites: &mut Sprites, camera: &Camera, scene: &DroneScene, frame: &FrameView) {
        let (player, tank) = (scene.drone(self.player_seat, frame.blend), &scene.racer().tank);
        let specks = if frame.quality.has_frills() { DUST_SPECKS } else { DUST_SPECKS / 3 };
        let charging = ramp(tank.wake + tank.skim, 0.0, 0.4);
        let dust = WHITE.mix(CYAN, charging).mix(GOLD, self.flares[self.player_seat]);
        draw_dust(sprites, camera, player.velocity * (1.0 + self.flares[self.player_seat]), specks, dust);
        for (seat, trail) in self.trails.iter().enumerate().filter(|&(seat, _)| scene.is_shown(seat)) {
            let flare = self.flares[seat];
            let drone = scene.drone(seat, frame.blend);
            // One that is behind the player has faded, and its flames go with it.
            if flare > 0.02 && drone.position.distance(camera.eye) > 0.85 * player.position.distance(camera.eye) {
                craft::draw_flames(sprites, camera, &drone, craft::pose(&drone, scene.race().spec, camera), flare);
            }
            for side in 0..2 {
                let point = |&(fans, age): &([Vec3; 2], f32)| {
                    let left = ramp(age, trail_life(seat, self.player_seat), 0.0);
                    let range = fans[side].distance(camera.eye);
                    let clear_of_eye =
                        if seat == self.player_seat { ramp(range, 1.0, 3.0) } else { ramp(range, 2.5, 7.0) };
                    let own = trail_colour(frame.kit.trail, 1.0 - left).filter(|_| seat == self.player_seat);
                    let breadth = if own.is_some() { 2.2 } else { 1.0 };
                    let colour = own
                        .unwrap_or(livery(scene.session().setup().role(seat), frame.kit.paint))
                        .mix(WHITE, (0.2 + 0.3 * flare) * left);
                    (
                        fans[side],
                        breadth * range * TRAIL_WIDTH * (0.4 + 0.6 * left) * (1.0 + 0.6 * flare),
                        colour.faded(lerp(0.7, 1.0, flare) * left * clear_of_eye),
                    )
                };
                sprites.streak(camera.eye, &trail.iter().map(point).collect::<Vec<_>>());
            }
        }
        self.wrecks.iter().for_each(|&(at, age)| draw_wreck(sprites, camera, at, age / WRECK_LIFE));
        for spark in &self.sparks {
            let colour =
                spark.colour.faded(ramp(spark.life, 0.0, 0.3) * ramp(spark.position.distance(camera.eye), 2.0, 8.0));
            let tail = spark.position - spark.velocity * 0.035;
            sprites.streak(
                camera.eye,
                &[
                    (spark.position, 0.008 * spark.position.distance(camera.eye).min(11.0), colour),
                    (tail, 0.01, colour.faded(0.0)),
                ],
            );
        }
        if let Some((gate, age)) = self.flash.filter(|_| !frame.is_calm) {
            // It runs on ahead of the drone, because the gate itself is behind the camera in an instant.
            let left = 1.0 - age / FLASH_LIFE;
            let centre = player.position + gate.forward * (4.0 + 16.0 * age);
            let axes = gates::plane(&gate, 1.5 + 34.0 * age);
            sprites.hoop(centre, axes, GOLD.light(0.25 * left * left), Edge::ring(0.6, 0.2));
        }
    }
}

/// Balls of fire that cool to smoke, a `share` of the way through their life.
fn draw_wreck(sprites: &mut Sprites, camera: &Camera, at: Vec3, share: f32) {
    let (mut rng, grown) = (Rng::new(6), share / (share + 0.12));
    let near = at + (camera.eye - at).normalize_or_zero() * 1.2;
    for ball in 0..9 {
        let centre = near + vec3(rng.spread(1.1), rng.spread(0.8) + 1.5 * share, rng.spread(1.1)) * grown;
        let cooled = share + 0.03 * (9 - ball) as f32;
        let colour = GOLD.mix(FLAME, ramp(cooled, 0.05, 0.25)).mix(SMOKE, ramp(cooled, 0.3, 0.55));
        let seen = ramp(share, 1.0, 0.55) * ramp(centre.distance(camera.eye), 1.5, 4.0);
        sprites.blot(centre, camera.facing(rng.range(0.45, 0.8) * grown), colour.faded(seen), Edge::disc(0.15));
    }
}

fn trail_life(seat: usize, player_seat: usize) -> f32 {
    if seat == player_seat {
        PLAYER_TRAIL_LIFE
    } else {
        RIVAL_TRAIL_LIFE
    }
}

fn extend(trail: &mut Trail, fans: [Vec3; 2], life: f32, elapsed: f32) {
    // The newest point follows the drone until it is far enough from the one before to be left behind.
    if trail.get(1).is_some_and(|&(_, age)| age < life / TRAIL_POINTS) {
        trail.pop_front();
    }
    trail.iter_mut().for_each(|(_, age)| *age += elapsed);
    trail.push_front((fans, 0.0));
    let expired = trail.iter().position(|&(_, age)| age > life);
    trail.truncate(expired.map_or(TRAIL_POINTS as usize + 2, |index| index + 1));
}

/// Specks that hang still in the air, smeared by the camera's speed.
fn draw_dust(sprites: &mut Sprites, camera: &Camera, velocity: Vec3, specks: usize, colour: Colour) {
    let (side, mut rng) = (DUST_BOX, Rng::new(3));
    for _ in 0..specks {
        let home = vec3(rng.range(0.0, side), rng.range(0.0, side), rng.range(0.0, side));
        let offset = (home - camera.eye).rem_euclid(Vec3::splat(side)) - side / 2.0;
        let nearness = ramp(offset.length(), side / 2.0, side / 4.0) * ramp(offset.length(), 1.5, 3.0);
        let colour = colour.faded(0.5 * nearness * ramp(velocity.length(), 8.0, 24.0));
        let at = camera.eye + offset;
        sprites.streak(camera.eye, &[(at, 0.022, colour), (at + velocity * 0.11, 0.012, colour.faded(0.0))]);
    }
}
