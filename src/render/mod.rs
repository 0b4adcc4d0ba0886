//! The picture. It reads the game and its cues, and never changes them.
//!
//! Everything is drawn by code, through two shaders: one for meshes that go to the GPU once, and one for
//! sprites, which are the soft-edged shapes and the text that are made anew each frame.

mod canvas;
mod colour;
mod dragon;
mod drone;
mod font;
mod gpu;
mod palette;
mod ui;

use crate::game::Game;
use crate::scene::{Cue, Scene};
use canvas::Canvas;
use dragon::RaidView;
use drone::{RaceModels, RaceView};
use font::Font;
use gpu::Gpu;

/// Seconds over which a new scene fades in.
const FADE_IN: f32 = 0.25;

/// What the picture remembers of a scene between frames: its camera and its effects.
enum View {
    Race(Box<RaceView>),
    Raid(Box<RaidView>),
}

pub struct Renderer {
    gpu: Gpu,
    canvas: Canvas,
    models: RaceModels,
    view: Option<View>,
    /// Seconds that the scene has run.
    scene_age: f32,
}

impl Renderer {
    pub fn new() -> Self {
        let (font, atlas) = Font::bake();
        let mut gpu = Gpu::new(&atlas);
        let models = RaceModels::new(&mut gpu);
        Self { gpu, canvas: Canvas::new(font), models, view: None, scene_age: FADE_IN }
    }

    pub fn draw(&mut self, game: &Game, pixel_ratio: f32) {
        if game.cues.contains(&Cue::NewScene) {
            (self.view, self.scene_age) = (None, 0.0);
        }
        if game.cues.contains(&Cue::Cut) {
            self.view = None;
        }
        self.scene_age += game.elapsed;
        self.gpu.begin_frame(match &game.scene {
            Scene::Menu(scene) | Scene::Dash(scene) => drone::haze(&scene.race().track),
            Scene::MenuRaid(_) | Scene::Dragon(_) => palette::INK,
        });
        self.canvas.begin(pixel_ratio);
        self.draw_scene(game);
        let veil = if game.elapsed > 0.0 { 1.0 - self.scene_age / FADE_IN } else { 0.0 };
        ui::draw(&mut self.canvas, game, self.scene_age, veil);
        self.gpu.draw_flat(self.canvas.sprites(), game.screen.size);
        self.gpu.end_frame();
    }

    fn draw_scene(&mut self, game: &Game) {
        let view = self.view.get_or_insert_with(|| match &game.scene {
            Scene::Menu(scene) | Scene::Dash(scene) => View::Race(Box::new(RaceView::new(scene))),
            Scene::MenuRaid(scene) | Scene::Dragon(scene) => View::Raid(Box::new(RaidView::new(scene))),
        });
        match (view, &game.scene) {
            (View::Race(view), Scene::Menu(scene) | Scene::Dash(scene)) => {
                self.models.load(&mut self.gpu, scene.race());
                view.update(scene, game);
                view.draw(&mut self.gpu, &self.models, scene, game);
                view.draw_overlay(&mut self.canvas, scene, game);
            }
            (View::Raid(view), Scene::MenuRaid(scene) | Scene::Dragon(scene)) => {
                view.update(scene, game);
                view.draw(&mut self.canvas, scene, game);
            }
            _ => unreachable!("a view is dropped when its scene ends"),
        }
    }
}
