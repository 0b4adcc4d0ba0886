//! Dragon Attack's picture. The world is drawn in metres with y upward, and x counted from the camera.

mod backdrop;
mod camera;
mod daylight;
mod demo;
mod figure;
mod fire;
mod hud;
mod land;
mod sites;
mod threats;
mod wing;

pub use demo::draw as draw_demo;
pub use fire::draw_tongue;

use super::canvas::{Canvas, Type};
use super::palette::{ALARM, GOLD, WHITE};
use super::widgets::pop;
use crate::math::{ramp, sin, Rng};
use crate::rules::dragon::{Body, Loot, RaidEvent};
use crate::scene::{Cue, DragonScene};
use crate::screen::Rect;
use crate::shell::FrameView;
use crate::track::PLOT_WIDTH;
use camera::{Camera, Follower};
use figure::{Figure, Pose};
use glam::{vec2, Affine2, DVec2, Vec2};

/// Seconds for which points show under a house, where they hide nothing.
const AWARD_LIFE: f32 = 1.0;
/// How many times as large as its figure the dragon is, which puts its mouth where the fire begins.
const STATURE: f32 = 1.15;

/// Points won, where, and how long ago.
struct Award {
    at: DVec2,
    points: u32,
    age: f32,
}

pub struct RaidView {
    follower: Follower,
    figure: Figure,
    ghost: Figure,
    awards: Vec<Award>,
    /// Seconds since the dragon came down.
    crashed: Option<f32>,
    /// Where lightning last struck and where an arrow last burnt, each with the seconds since.
    struck: Option<(f64, f32)>,
    singed: Option<(DVec2, f32)>,
    /// Seconds since it was last hurt.
    unhurt: f32,
    /// Seconds of play so far.
    clock: f32,
}

impl RaidView {
    pub fn new(scene: &DragonScene) -> Self {
        let follower = Follower::new(scene.raid());
        let figure = || Figure::holding(Pose::of(scene.raid()), scene.raid().dragon.wing());
        Self {
            follower,
            figure: figure(),
            ghost: figure(),
            awards: Vec::new(),
            crashed: None,
            struck: None,
            singed: None,
            unhurt: 9.0,
            clock: 0.0,
        }
    }

    pub fn update(&mut self, scene: &DragonScene, frame: &FrameView) {
        let (raid, elapsed) = (scene.raid(), frame.elapsed);
        self.clock += elapsed;
        self.crashed = (!raid.is_alive() && raid.height() < 1.0).then(|| self.crashed.unwrap_or(0.0) + elapsed);
        self.struck = self.struck.map(|(x, age)| (x, age + elapsed));
        self.singed = self.singed.map(|(at, age)| (at, age + elapsed));
        self.unhurt += elapsed;
        self.awards.iter_mut().for_each(|award| award.age += elapsed);
        self.awards.retain(|award| award.age < AWARD_LIFE);
        for cue in frame.cues {
            match *cue {
                Cue::Raid(RaidEvent::Ignite { at, points }) => self.awards.push(Award { at, points, age: 0.0 }),
                Cue::Raid(RaidEvent::Hurt(_) | RaidEvent::Crash) => self.unhurt = 0.0,
                Cue::Raid(RaidEvent::Strike(x)) => self.struck = Some((x, 0.0)),
                Cue::Raid(RaidEvent::ArrowBurnt(at)) => self.singed = Some((at, 0.0)),
                _ => {}
            }
        }
        self.follower.follow(raid, scene.position(frame.blend), elapsed);
        let pose = if scene.is_waiting() { Pose::idling(self.clock) } else { Pose::of(raid) };
        self.figure.follow(pose, elapsed);
        if let Some((ghost, flying)) = scene.ghost(frame.blend) {
            self.ghost.follow(Pose::of_ghost(&ghost, flying), elapsed);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &DragonScene, frame: &FrameView) {
        let (raid, clock) = (scene.raid(), self.clock);
        let (is_calm, skin) = (frame.is_calm, frame.settings.dragon_skin);
        let shake = if is_calm { 0.0 } else { 8.0 * ramp(self.unhurt, 0.35, 0.0) };
        let jolt = vec2(sin(clock * 67.0), sin(clock * 83.0)) * shake;
        let camera = self.follower.camera(frame.screen.size, jolt, frame.scene.is_backdrop());
        let light = daylight::at(raid.distance);
        backdrop::draw(canvas, &camera, &light, &daylight::landscape(raid.distance), frame.quality.has_frills());

        let bob = if scene.is_waiting() { 0.5 * sin(clock * 5.0 + 2.5) } else { 0.0 };
        let dragon = camera.local(scene.position(frame.blend)) + Vec2::Y * bob;
        canvas.within(camera.transform(), |canvas| {
            threats::draw_storm(canvas, &camera, raid, self.struck, if is_calm { 0.0 } else { clock });
            draw_marker(canvas, &camera, scene);
            land::draw(canvas, &camera, raid, dragon, clock, is_calm);
            draw_wind(canvas, &camera, dragon, raid.dragon.velocity);
            if let Some((ghost, _)) = scene.ghost(frame.blend).filter(|_| !scene.is_waiting()) {
                canvas.at(camera.local(ghost.position), STATURE, |canvas| {
                    canvas.ghostly(|canvas| self.ghost.draw(canvas, 0, clock))
                });
            }
            canvas.glow(dragon, 11.0, WHITE.faded(0.2 + 0.35 * light.darkness));
            let is_faint = if is_calm { raid.body.grace > 0 } else { raid.body.grace / 10 % 2 == 1 };
            let blink = if raid.is_alive() && is_faint { 0.55 } else { 1.0 };
            canvas.faded(blink, |canvas| canvas.at(dragon, STATURE, |canvas| self.figure.draw(canvas, skin, clock)));
            let heading = self.figure.heading();
            canvas.within(Affine2::from_cols(heading, heading.perp(), dragon), |canvas| draw_scars(canvas, &raid.body));
            fire::draw_breath(canvas, &camera, raid, frame.blend);
            threats::draw(canvas, &camera, raid, frame.blend, clock);
            if let Some((at, age)) = self.singed {
                canvas.ring(
                    camera.local(at),
                    Vec2::splat(1.0 + 14.0 * age.min(0.3)),
                    0.5,
                    GOLD.faded(ramp(age, 0.3, 0.0)),
                );
            }
            if let Some(seconds) = self.crashed {
                fire::draw_crash(canvas, dragon, seconds);
            }
        });
        let zoom = frame.screen.zoom();
        threats::draw_alerts(canvas, &camera, raid, &frame.screen);
        canvas.faded(ramp(self.unhurt, 0.3, 0.0) * f32::from(!is_calm), |canvas| {
            canvas.frame(Rect { corner: Vec2::ZERO, size: frame.screen.size }.shrunk(-8.0), 26.0, 20.0, ALARM)
        });
        if let Some(at) = marker_top(&camera, scene).map(|at| camera.transform().transform_point2(at)) {
            canvas.text("BEST", at - Vec2::Y * 10.0, Type::new(14.0 * zoom, GOLD).bordered());
        }
        for Award { at, points, age } in &self.awards {
            let foot = vec2(camera.local(*at).x, raid.terrain.map_or(0.0, |terrain| terrain.height(at.x)));
            // Neighbours take turns between two rows, as a narrow screen has no room for them in one.
            let row = ((at.x / PLOT_WIDTH).round().rem_euclid(2.0)) as f32;
            let at = camera.transform().transform_point2(foot) + Vec2::Y * (20.0 + 15.0 * row - 8.0 * age) * zoom;
            let style = Type::new(17.0 * zoom, GOLD).bordered();
            pop(canvas, at, *age, AWARD_LIFE, |canvas| canvas.text(&format!("+{points}"), Vec2::ZERO, style));
        }
        if !frame.page.modal {
            hud::draw_stick(canvas, scene);
        }
        if !frame.page.modal && frame.tutorial.is_none() {
            let last_award = self.awards.last().map_or(AWARD_LIFE, |award| award.age);
            canvas.at(Vec2::ZERO, zoom, |canvas| hud::draw(canvas, scene, frame, last_award));
        }
    }
}

/// The dragon on its own, flapping and breathing fire, in metres round its chest.
pub fn draw_portrait(canvas: &mut Canvas, skin: usize, clock: f32) {
    let pose = Pose { heading: Vec2::from_angle(-0.18), jaw: 1.0, ..Pose::idling(clock) };
    Figure::holding(pose, Pose::idling(clock - 0.06).wing).draw(canvas, skin, clock);
    let puffs = (0..22).rev().map(|index| {
        let flown = clock * 30.0;
        let (spent, serial) = ((index as f32 + flown.fract()) / 22.0, (flown as u32).wrapping_sub(index));
        let at = pose.heading * 4.3 + Vec2::from_angle(-0.3) * 11.0 * spent;
        fire::Puff { at, radius: 0.3 + 1.5 * spent, spent, serial }
    });
    fire::draw_puffs(canvas, puffs);
}

/// The armour and the arrows on the dragon, in its own frame.
fn draw_scars(canvas: &mut Canvas, body: &Body) {
    for plate in 0..body.armour {
        canvas
            .at(vec2(0.9 - 1.4 * plate as f32, -0.45), 0.75, |canvas| threats::draw_loot(canvas, Loot::Treasure, 1.0));
    }
    for arrow in &body.stuck {
        let along = arrow.direction * 0.7;
        canvas.within(Affine2::from_cols(along, along.perp(), arrow.at + along * 0.6), |canvas| {
            threats::draw_missile(canvas, arrow.missile)
        });
    }
}

/// The top of the pole that stands where the player's farthest raid ended.
fn marker_top(camera: &Camera, scene: &DragonScene) -> Option<Vec2> {
    let x = Some(f64::from(scene.farthest)).filter(|&x| x > 0.0 && camera.posts(1.0, 10.0).contains(&(x as i64)))?;
    Some(camera.local(DVec2::new(x, f64::from(scene.raid().terrain?.height(x)) + 28.0)))
}

fn draw_marker(canvas: &mut Canvas, camera: &Camera, scene: &DragonScene) {
    if let Some(top) = marker_top(camera, scene) {
        canvas.line(top, top - Vec2::Y * 29.0, 0.4, WHITE);
        canvas.polygon(&[top, top + vec2(6.0, -1.8), top - Vec2::Y * 3.6], GOLD);
    }
}

/// Streaks in the air round a fast dragon.
fn draw_wind(canvas: &mut Canvas, camera: &Camera, dragon: Vec2, velocity: Vec2) {
    const FIELD: DVec2 = DVec2::new(70.0, 44.0);
    let (strength, mut rng) = (ramp(velocity.length(), 24.0, 40.0), Rng::new(2));
    canvas.faded(strength, |canvas| {
        for _ in 0..26 {
            let home = FIELD * vec2(rng.range(0.0, 1.0), rng.range(0.0, 1.0)).as_dvec2();
            let offset = ((home - camera.world(dragon)).rem_euclid(FIELD) - FIELD / 2.0).as_vec2();
            let colour = WHITE.faded(0.5 * ramp(offset.length(), 22.0, 8.0));
            canvas.line(dragon + offset, dragon + offset - velocity * 0.14, 0.14, colour);
        }
    });
}
