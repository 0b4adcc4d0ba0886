//! A lesson's moving picture: the hand at the left, and what comes of it at the right.

use super::prizes::draw_drone_sign;
use super::{hands, portraits};
use crate::math::{lerp, ramp};
use crate::render::canvas::Canvas;
use crate::render::colour::hex;
use crate::render::dragon;
use crate::render::drone::SPARK_COLOURS;
use crate::render::palette::{CYAN, FLAME, GOLD, GOOD, INK, WHITE};
use crate::scene::{DroneScene, Lesson, Scene};
use crate::screen::Rect;
use crate::shell::{FrameView, Tutorial};
use crate::ui::pages::lessons::PICTURE;
use glam::{vec2, Affine2, Vec2, Vec3};

/// The part of the picture that shows the flight.
const STAGE: Rect = Rect::new(104.0, 0.0, PICTURE.x - 104.0, PICTURE.y);
/// Metres behind the drone from which it is seen, and the units across a metre at a metre's distance.
const VIEW_DISTANCE: f32 = 16.0;
const FOCAL_LENGTH: f32 = 84.0;
/// The share of its distance that a ring seems to be at, so that the next is large enough to see.
const FORESHORTENING: f32 = 0.4;
/// The place on the slide's course that is in the middle of the picture, and the units to a metre there.
const HAIRPIN: Vec2 = vec2(36.0, 22.0);
const MAP_SCALE: f32 = 2.1;

pub fn draw(canvas: &mut Canvas, tutorial: &Tutorial, rect: Rect, frame: &FrameView) {
    let demo = &tutorial.demo;
    canvas.at(rect.corner, rect.size.x / PICTURE.x, |canvas| {
        canvas.rounded_gradient(STAGE, 16.0, hex(0x4d72d8), hex(0xc9b4ec));
        canvas.faded(ramp(demo.time(), 0.0, 0.2), |canvas| match &demo.scene {
            Scene::Dash(scene) if demo.lesson == Lesson::Slide => draw_hairpin(canvas, scene),
            Scene::Dash(scene) => draw_race(canvas, scene),
            Scene::Dragon(scene) => dragon::draw_demo(canvas, demo, scene.raid(), STAGE),
            Scene::Editor(_) => {}
        });
        canvas.at(vec2(STAGE.corner.x / 2.0, PICTURE.y / 2.0), 1.0, |canvas| hands::draw(canvas, demo, frame));
        if let Some(age) = tutorial.passed {
            crate::render::widgets::pop(canvas, STAGE.centre(), age, 9.0, draw_tick);
        }
    });
    if let Some(panel) = frame.page.panel {
        let along = |share: f32| panel.shrunk(14.0).point(lerp(0.04, 0.96, share), 1.0) + Vec2::Y * 2.0;
        canvas.line(along(0.0), along(1.0), 7.0, WHITE.faded(0.2));
        canvas.line(along(0.0), along(tutorial.marks.share()), 7.0, GOLD);
    }
}

fn draw_tick(canvas: &mut Canvas) {
    canvas.disc(Vec2::ZERO, 46.0, WHITE);
    canvas.disc(Vec2::ZERO, 41.0, GOOD);
    for end in [vec2(-19.0, 1.0), vec2(20.0, -15.0)] {
        canvas.line(vec2(-6.0, 14.0), end, 10.0, WHITE);
    }
}

/// The race from straight behind, through a lens that lags, so that the drone is seen to go where the finger does.
fn draw_race(canvas: &mut Canvas, scene: &DroneScene) {
    let (race, drone) = (scene.race(), scene.drone(scene.player().seat, 1.0));
    let eye = vec2(0.25 * drone.position.z, lerp(19.0, drone.position.y, 0.45));
    let scale = |at: Vec3| FOCAL_LENGTH / (VIEW_DISTANCE + FORESHORTENING * (at.x - drone.position.x));
    let project = |at: Vec3| STAGE.centre() + vec2(at.z - eye.x, eye.y - at.y) * scale(at);
    for number in (0..race.track.gate_count()).rev() {
        let gate = race.track.gate(number);
        let ahead = gate.centre.x - drone.position.x;
        let (at, radius) = (project(gate.centre), gate.radius * scale(gate.centre));
        let colour = if number > scene.racer().progress.passed() { CYAN } else { GOLD };
        canvas.faded(ramp(ahead, -4.0, 0.0) * ramp(ahead, 110.0, 70.0), |canvas| {
            canvas.ring(at, Vec2::splat(radius + 1.5), 0.12 * radius + 4.5, INK);
            canvas.ring(at, Vec2::splat(radius), 0.12 * radius + 1.5, colour);
        });
    }
    let pose = Affine2::from_scale_angle_translation(Vec2::splat(0.48), 0.7 * drone.up().z, project(drone.position));
    canvas.within(pose, |canvas| portraits::draw_drone(canvas, FLAME, race.time() as f32));
}

/// The slide's hairpin from above.
fn draw_hairpin(canvas: &mut Canvas, scene: &DroneScene) {
    let (racer, place) = (scene.racer(), |at: Vec3| STAGE.centre() + (vec2(at.x, at.z) - HAIRPIN) * MAP_SCALE);
    let road = scene.race().track.leg_curves(90.0).into_iter().take(3).flatten().map(place);
    canvas.path(&road.filter(|&at| STAGE.shrunk(14.0).contains(at)).collect::<Vec<_>>(), 26.0, hex(0x3a3570));
    let (at, tail) = (place(racer.drone.position), place(racer.drone.position - 0.45 * racer.drone.velocity));
    canvas.faded(ramp(at.x, STAGE.corner.x + 20.0, STAGE.corner.x + 50.0), |canvas| {
        if racer.slide.is_on() {
            canvas.line(
                at,
                tail,
                8.0 + 5.0 * f32::from(racer.slide.step()),
                SPARK_COLOURS[usize::from(racer.slide.step())],
            );
        } else if racer.is_boosting() {
            canvas.line(at, tail, 12.0, GOLD);
        }
        canvas.at(at, 0.6, |canvas| draw_drone_sign(canvas, Vec2::ZERO, FLAME));
    });
}
