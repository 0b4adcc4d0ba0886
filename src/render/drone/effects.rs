//! What makes a race feel fast and answer at once: trails, flames, sparks and gate flashes.

use super::craft::{self, Craft};
use super::wreck::{self, Wreck};
use super::{bonus, colour_of, gates, rush, slide};
use crate::math::{ease, lerp, ramp, Disc, Rng};
use crate::render::colour::Colour;
use crate::render::gpu::{circle, Edge, Sprites};
use crate::render::palette::{trail_colour, CYAN, FLAME, GOLD, WHITE};
use crate::rules::drone::RaceEvent;
use crate::scene::{slide_lean, Cue, DroneScene, LocalPlayer};
use crate::shell::FrameView;
use glam::{vec3, Mat4, Vec3};
use std::collections::VecDeque;

/// Seconds that a trail lasts: a player's, which points at the camera unless they slide, and a rival's.
const PLAYER_TRAIL_LIFE: f32 = 0.085;
const SLIDE_TRAIL_LIFE: f32 = 0.2;
const RIVAL_TRAIL_LIFE: f32 = 0.55;
/// Half the angle that a trail takes up in the view, so that it is no wider near the eye.
const TRAIL_WIDTH: f32 = 0.015;
/// The most points in a trail.
const TRAIL_POINTS: f32 = 16.0;
/// 1/s. How quickly a boost flares, and dies down.
const FLARE_RATE: f32 = 14.0;
const FLASH_LIFE: f32 = 0.3;
/// 1/s. How quickly a drone lies over in a slide, and comes back.
const LEAN_RATE: f32 = 13.0;
/// The share of their fullness that the lines of speed have, for a player who wants less motion.
const CALM_RUSH: f32 = 0.25;

struct Spark {
    position: Vec3,
    velocity: Vec3,
    colour: Colour,
    life: f32,
}

/// Where a drone's two rear fans have been and how long ago, newest first.
type Trail = VecDeque<([Vec3; 2], f32)>;

pub struct Effects {
    trails: Vec<Trail>,
    /// How far each drone's boost has flared, from 0 to 1.
    flares: Vec<f32>,
    slides: Vec<slide::Look>,
    /// Each drone's pose and velocity in the last frame.
    last_flight: Vec<(Mat4, Vec3)>,
    sparks: Vec<Spark>,
    /// The ring that each drone last passed, its colour, and how long ago. Only a player's is kept.
    flashes: Vec<Option<(Disc, Colour, f32)>>,
    pub wrecks: Vec<Wreck>,
    rng: Rng,
}

impl Effects {
    pub fn new(scene: &DroneScene) -> Self {
        let trails = vec![Trail::new(); scene.race().racers.len()];
        let flares = vec![0.0; trails.len()];
        Self {
            slides: vec![slide::Look::default(); trails.len()],
            last_flight: vec![(Mat4::IDENTITY, Vec3::ZERO); trails.len()],
            flashes: vec![None; trails.len()],
            trails,
            flares,
            sparks: Vec::new(),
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
        for flash in &mut self.flashes {
            *flash =
                flash.map(|(gate, colour, age)| (gate, colour, age + elapsed)).filter(|&(.., age)| age < FLASH_LIFE);
        }
        self.wrecks.iter_mut().for_each(|wreck| wreck.age += elapsed);
        self.wrecks.retain(|wreck| wreck.age < wreck::LIFE);
        for cue in frame.cues {
            match *cue {
                Cue::Race(seat, event) => self.answer(scene, seat, event, frame),
                Cue::Cut => self.trails.iter_mut().for_each(Trail::clear),
                _ => {}
            }
        }
        for (flare, racer) in self.flares.iter_mut().zip(&race.racers) {
            *flare = lerp(*flare, f32::from(racer.is_boosting()), ease(FLARE_RATE, elapsed));
        }
        for (look, racer) in self.slides.iter_mut().zip(&race.racers) {
            look.lean = lerp(look.lean, slide_lean(racer), ease(LEAN_RATE, elapsed));
            look.flash = lerp(look.flash, 0.0, ease(9.0, elapsed));
            if racer.slide.is_on() || look.lean.abs() < 0.15 {
                look.step = racer.slide.step();
            }
        }
        for (seat, trail) in self.trails.iter_mut().enumerate() {
            let drone = scene.drone(seat, frame.blend);
            let craft = Craft::in_race(
                &drone,
                race,
                self.slides[seat].lean,
                &scene.player_in(seat).unwrap_or(scene.player()).camera,
            );
            self.last_flight[seat] = (craft.pose, drone.velocity);
            extend(trail, craft.rear_hubs(), trail_life(scene, seat, self.slides[seat].lean), elapsed);
        }
    }

    /// The way that the drone in `seat` lies over in a slide.
    pub fn lean(&self, seat: usize) -> f32 {
        self.slides[seat].lean
    }

    fn answer(&mut self, scene: &DroneScene, seat: usize, event: RaceEvent, frame: &FrameView) {
        let race = scene.race();
        let velocity = race.racers[seat].drone.velocity;
        match event {
            RaceEvent::Gate(number) if scene.player_in(seat).is_some() => {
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
                self.flashes[seat] = is_good.then_some((gate, GOLD, 0.0));
            }
            RaceEvent::Bump(at) => self.burst(at, velocity, 14, GOLD),
            RaceEvent::Bonus(index) if scene.player_in(seat).is_some() => {
                let ring = race.track.bonus[index];
                self.burst(ring.centre + velocity * 0.1, velocity * 1.3, 30, bonus::COLOUR);
                self.flashes[seat] = Some((Disc { forward: velocity.normalize_or_zero(), ..ring }, bonus::COLOUR, 0.0));
            }
            RaceEvent::NearMiss(at) => self.burst(at + velocity * 0.15, velocity * 1.2, 16, CYAN),
            RaceEvent::Sparks(_) | RaceEvent::Kick(_) => self.slides[seat].flash = 1.0,
            RaceEvent::Crash(_) | RaceEvent::Caught => {
                let ((mut pose, velocity), at) = (self.last_flight[seat], race.racers[seat].drone.position);
                pose.w_axis = at.extend(1.0);
                [FLAME, WHITE].into_iter().for_each(|colour| self.burst(at, Vec3::Y, 16, colour));
                self.wrecks.push(Wreck { pose, velocity, livery: colour_of(scene, seat, frame), age: 0.0 });
            }
            RaceEvent::Respawn => self.trails[seat].clear(),
            _ => {}
        }
    }

    fn burst(&mut self, position: Vec3, drift: Vec3, count: usize, colour: Colour) {
        for _ in 0..count {
            let scatter = vec3(self.rng.spread(5.0), self.rng.spread(5.0), self.rng.spread(5.0));
            self.sparks.push(Spark { position, velocity: drift + scatter, colour, life: self.rng.range(0.35, 0.8) });
        }
    }

    pub fn draw(&self, sprites: &mut Sprites, scene: &DroneScene, viewer: &LocalPlayer, frame: &FrameView, clock: f32) {
        let (camera, player, tank) =
            (&viewer.camera, scene.drone(viewer.seat, frame.blend), &scene.racer_of(viewer).tank);
        let share = if frame.quality.has_frills() { 1.0 } else { 0.5 };
        let charging = ramp(tank.wake + tank.skim, 0.0, 0.4);
        let air = WHITE.mix(CYAN, charging).mix(GOLD, 0.4 * self.flares[viewer.seat]);
        rush::draw_dust(sprites, camera, player.velocity, share, air);
        rush::draw_lines(sprites, camera, player.velocity, if frame.is_calm { CALM_RUSH } else { share }, air, clock);
        for (seat, trail) in self.trails.iter().enumerate().filter(|&(seat, _)| scene.is_shown(seat)) {
            let (flare, look, drone) = (self.flares[seat], self.slides[seat], scene.drone(seat, frame.blend));
            let craft = Craft::in_race(&drone, scene.race(), look.lean, camera);
            // One that is behind the player has faded, and its flames go with it.
            if drone.position.distance(camera.eye) > 0.85 * player.position.distance(camera.eye) {
                if flare > 0.02 {
                    craft::draw_flames(sprites, camera, &drone, &craft, flare);
                }
                slide::draw(sprites, camera, &drone, &craft, look, clock);
            }
            for side in 0..2 {
                let point = |&(fans, age): &([Vec3; 2], f32)| {
                    let left = ramp(age, trail_life(scene, seat, look.lean), 0.0);
                    let range = fans[side].distance(camera.eye);
                    let clear_of_eye = if seat == viewer.seat { ramp(range, 0.7, 2.2) } else { ramp(range, 2.5, 7.0) };
                    let own = trail_colour(frame.kit.trail, 1.0 - left).filter(|_| scene.role(seat) == 0);
                    let breadth = if own.is_some() { 2.2 } else { 1.0 + 0.8 * f32::from(look.step) };
                    let colour = own
                        .unwrap_or(colour_of(scene, seat, frame))
                        .mix(slide::COLOURS[usize::from(look.step)], look.lean.abs())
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
        self.wrecks.iter().for_each(|wreck| wreck.draw(sprites, camera));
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
        if let Some((gate, colour, age)) = self.flashes[viewer.seat].filter(|_| !frame.is_calm) {
            // It runs on ahead of the drone, because the gate itself is behind the camera in an instant.
            let left = 1.0 - age / FLASH_LIFE;
            let centre = player.position + gate.forward * (4.0 + 16.0 * age);
            let axes = gates::plane(&gate, 1.5 + 34.0 * age);
            sprites.hoop(centre, axes, colour.light(0.25 * left * left), Edge::ring(0.6, 0.2));
        }
    }
}

fn trail_life(scene: &DroneScene, seat: usize, lean: f32) -> f32 {
    if scene.player_in(seat).is_some() {
        lerp(PLAYER_TRAIL_LIFE, SLIDE_TRAIL_LIFE, lean.abs())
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
