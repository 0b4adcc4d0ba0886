//! Photographs of tracks, for their cards. Each is of the track's real world, and is taken when a page first wants it.
//!
//! A world takes several frames' time to build, so only one is taken in a frame, and none for a card that is moving.

use super::course::Course;
use super::life::Moment;
use super::{sky, theme_look, winds, RaceModels};
use crate::math::Camera;
use crate::render::gpu::{circle, DrawList, Edge, Gpu, Layer, Photo, Placement, Sprites};
use crate::render::inset::{Inset, Subject};
use crate::render::palette::WHITE;
use crate::rules::drone::Race;
use crate::screen::Pane;
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::track::TrackView;
use glam::{vec2, Affine2, Vec2};
use std::rc::Rc;

/// Pixels, on a screen that has as many.
const SIZE: Vec2 = vec2(560.0, 420.0);
/// More than any page shows at once.
const MOST_KEPT: usize = 28;
/// The tangent of half the camera's vertical view.
const HALF_VIEW: f32 = 0.62;
/// Frames over which a new one fades in.
const FADE_FRAMES: f32 = 5.0;
/// The straight pieces in each round corner.
const CORNER_PIECES: usize = 6;

#[derive(Default)]
pub struct Album {
    /// The one that was last shown comes last.
    kept: Vec<Kept>,
    /// Where the first card without its photograph was in the last frame.
    waiting_at: Option<Affine2>,
}

struct Kept {
    view: TrackView,
    photo: Photo,
    frames_shown: f32,
}

impl Album {
    /// Takes one photograph that `insets` lack. It draws on the screen, so it comes before the frame's own picture.
    pub fn take_missing(&mut self, gpu: &mut Gpu, models: &mut RaceModels, insets: &[Inset]) {
        let missing = insets.iter().find_map(|inset| match &inset.subject {
            Subject::Track(view, _) if self.kept.iter().all(|kept| kept.view != *view) => Some((view, inset.to_screen)),
            _ => None,
        });
        let was_at = std::mem::replace(&mut self.waiting_at, missing.map(|(_, at)| at));
        let Some((view, _)) = missing.filter(|&(_, at)| was_at == Some(at)) else { return };
        if self.kept.len() == MOST_KEPT {
            gpu.free_photo(self.kept.remove(0).photo);
        }
        self.kept.push(Kept { view: view.clone(), photo: photograph(gpu, models, view), frames_shown: 0.0 });
    }

    /// Fills `inset` with the middle of the photograph, once that has been taken.
    pub fn draw(&mut self, gpu: &mut Gpu, view: &TrackView, corner: f32, inset: &Inset, screen_size: Vec2) {
        let Some(index) = self.kept.iter().position(|kept| kept.view == *view) else { return };
        let mut kept = self.kept.remove(index);
        kept.frames_shown = (kept.frames_shown + 1.0).min(FADE_FRAMES);
        let colour = WHITE.faded(inset.opacity * kept.frames_shown / FADE_FRAMES);
        // A photograph's rows run from the bottom.
        let covering = SIZE * (inset.size / SIZE).max_element() * vec2(1.0, -1.0);
        let mut sprites = Sprites::default();
        sprites.fan(
            rounded_outline(inset.size, corner)
                .map(|at| Edge::SOLID.vertex(inset.to_screen.transform_point2(at), at / covering + 0.5, colour)),
        );
        gpu.draw_photo(&kept.photo, &sprites, screen_size);
        self.kept.push(kept);
    }
}

fn rounded_outline(size: Vec2, corner: f32) -> impl Iterator<Item = Vec2> {
    let radius = corner.min(size.min_element() / 2.0);
    let quarters = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
    quarters.into_iter().enumerate().flat_map(move |(quarter, toward)| {
        let arc = circle(4 * CORNER_PIECES).skip(quarter * CORNER_PIECES).take(CORNER_PIECES + 1);
        arc.map(move |out| toward * (size / 2.0 - radius) + out * radius)
    })
}

fn photograph(gpu: &mut Gpu, models: &mut RaceModels, view: &TrackView) -> Photo {
    let session = RaceSession::new(RaceSetup::new(Rc::clone(&view.track), &[Seat::Person(0)], 0));
    let course = Course::build(gpu, &mut models.patterns, session.race());
    let (eye, forward) = view.eye_and_forward();
    let camera = Camera::looking(eye, forward, HALF_VIEW, SIZE, [1.0, 1_500.0]);
    let photo = gpu.photograph(SIZE, super::haze(&view.track), |gpu, pane| {
        draw_empty_world(gpu, &course, session.race(), &camera, pane)
    });
    course.free(gpu);
    photo
}

/// The world before the start, with no drones in it.
fn draw_empty_world(gpu: &mut Gpu, course: &Course, race: &Race, camera: &Camera, pane: Pane) {
    let (track, theme_look, clock) = (&*race.track, &theme_look::of(&race.track), 0.0);
    let (standing, mut sky, mut sprites) = (course.placements.standing, Sprites::default(), Sprites::default());
    let mut meshes: Vec<_> = course.meshes(camera.eye, theme_look.is_wet()).collect();
    sky::draw(&mut sky, camera, theme_look, true, clock);
    course.life.draw(&mut sprites, &Moment { camera, track, theme_look, clock }, &[]);
    course.fires.draw(&mut sprites, camera, clock);
    winds::draw(&mut sprites, camera, track, clock);
    for swinging in &course.swinging {
        meshes.push((&swinging.mesh, swinging.place(standing, 0.0)));
        swinging.draw_trimmings(&mut sprites, camera, track, 0.0);
    }
    if let Some(dragon) = &course.dragon {
        let pose = dragon.pose(track, &race.racers[0], camera.eye, 0.6, clock);
        meshes.extend(dragon.placed(&pose, Placement { layer: Layer::Foreground, ..standing }));
        pose.draw_breath(&mut sprites, camera, clock);
    }
    gpu.draw(DrawList { camera, clock, meshes, occluders: &course.occluders, sky: &sky, effects: &sprites }, pane);
}
