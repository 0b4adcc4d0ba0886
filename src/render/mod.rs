//! The picture. It is given a view of each frame, and changes nothing. A part imports only those listed before it.
//!
//! Everything is drawn by code, as meshes that go to the GPU once, and as
//! sprites, which are the soft-edged shapes and the text that are made anew each frame.

#![allow(clippy::disallowed_methods, reason = "a picture may differ in its last bit")]

mod colour;

mod palette;

mod gpu;

mod font;

mod canvas;

mod widgets;

mod drone;

mod dragon;

mod pages;

use crate::platform::{Host, Platform};
use crate::scene::{Cue, Scene};
use crate::shell::FrameView;
use canvas::Canvas;
use dragon::RaidView;
use drone::{EditorView, RaceModels, RaceView};
use font::Font;
use gpu::Gpu;

/// Seconds over which a new scene fades in.
const FADE_IN: f32 = 0.25;

/// What the picture remembers of a scene between frames: its camera and its effects.
enum View {
    Race(Box<RaceView>),
    Raid(Box<RaidView>),
    Editor(Box<EditorView>),
}

#[derive(Default)]
pub struct Renderer {
    /// There is none while the graphics card has been taken away, as all that was on it is gone.
    painter: Option<Painter>,
}

impl Renderer {
    pub fn render(&mut self, frame: &FrameView, platform: &mut Platform) {
        if platform.system.has_lost_graphics() {
            self.painter = None;
        } else if platform.needs_picture(frame) || self.painter.is_none() {
            self.painter.get_or_insert_with(Painter::new).draw(frame, platform.system.pixel_ratio());
        }
    }
}

struct Painter {
    gpu: Gpu,
    canvas: Canvas,
    models: RaceModels,
    view: Option<View>,
    /// Seconds that the scene has run.
    scene_age: f32,
}

impl Painter {
    fn new() -> Self {
        let (font, atlas) = Font::bake();
        let mut gpu = Gpu::new(&atlas);
        let models = RaceModels::new(&mut gpu);
        Self { gpu, canvas: Canvas::new(font), models, view: None, scene_age: FADE_IN }
    }

    fn draw(&mut self, frame: &FrameView, pixel_ratio: f32) {
        if frame.cues.contains(&Cue::NewScene) {
            self.view = None;
            self.scene_age = 0.0;
        }
        if frame.cues.contains(&Cue::Cut) {
            self.view = None;
        }
        self.scene_age += frame.elapsed;
        self.gpu.begin_frame(match frame.scene {
            Scene::Dash(scene) => drone::haze(&scene.race().track),
            Scene::Dragon(_) => palette::INK,
            Scene::Editor(editor) => EditorView::haze(editor),
        });
        self.update_view(frame);
        if !matches!(&self.view, Some(View::Raid(view)) if view.is_holding(frame)) {
            self.canvas.begin(pixel_ratio);
            self.draw_scene(frame);
            let veil = if frame.elapsed > 0.0 { 1.0 - self.scene_age / FADE_IN } else { 0.0 };
            pages::draw(&mut self.canvas, frame, self.scene_age, veil);
        }
        self.gpu.draw_flat(self.canvas.sprites(), frame.screen.size);
        self.gpu.end_frame();
    }

    fn update_view(&mut self, frame: &FrameView) {
        let view = self.view.get_or_insert_with(|| match frame.scene {
            Scene::Dash(scene) => View::Race(Box::new(RaceView::new(scene))),
            Scene::Dragon(scene) => View::Raid(Box::new(RaidView::new(scene))),
            Scene::Editor(_) => View::Editor(Box::default()),
        });
        match (view, frame.scene) {
            (View::Race(view), Scene::Dash(scene)) => view.update(scene, frame),
            (View::Raid(view), Scene::Dragon(scene)) => view.update(scene, frame),
            (View::Editor(_), Scene::Editor(_)) => {}
            _ => unreachable!("a view is dropped when its scene ends"),
        }
    }

    fn draw_scene(&mut self, frame: &FrameView) {
        match (&mut self.view, frame.scene) {
            (Some(View::Race(view)), Scene::Dash(scene)) => {
                self.models.load(&mut self.gpu, scene.race());
                for (index, player) in scene.players.iter().enumerate() {
                    self.gpu.draw(view.draw_list(&self.models, scene, player, frame), player.pane);
                    view.draw_overlay(&mut self.canvas, scene, index, frame);
                }
            }
            (Some(View::Raid(view)), Scene::Dragon(scene)) => view.draw(&mut self.canvas, scene, frame),
            (Some(View::Editor(view)), Scene::Editor(editor)) => {
                view.draw(&mut self.gpu, &mut self.canvas, &mut self.models, editor, frame)
            }
            _ => unreachable!("its view has just been made"),
        }
    }
}
