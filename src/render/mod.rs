//! The picture. It is given a view of each frame, and changes nothing. A part imports only those listed before it.
//!
//! Everything is drawn by code, as meshes that go to the GPU once, and as
//! sprites, which are the soft-edged shapes and the text that are made anew each frame.

#![allow(clippy::disallowed_methods, reason = "a picture may differ in its last bit")]

mod colour;

mod palette;

mod gpu;

mod font;

mod inset;

mod canvas;

mod widgets;

mod drone;

mod dragon;

mod pages;

use crate::platform::{Host, Picture, Platform};
use crate::scene::{Cue, Scene};
use crate::screen::Pane;
use crate::shell::{FrameView, Postcard};
use canvas::Canvas;
use dragon::RaidView;
use drone::{Album, EditorView, RaceModels, RaceView};
use font::Font;
use glam::Vec2;
use gpu::Gpu;
use inset::Subject;

/// Seconds over which a new scene fades in.
const FADE_IN: f32 = 0.25;
/// Twice the logical pixels of the line between the title's two games.
const SEAM: f32 = 7.0;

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
        } else if platform.needs_picture(frame) || self.painter.is_none() || frame.postcard.is_some() {
            let (painter, pixel_ratio) = (self.painter.get_or_insert_with(Painter::new), platform.system.pixel_ratio());
            platform.picture = frame.postcard.map(|postcard| painter.photograph(postcard, frame, pixel_ratio));
            painter.draw(frame, pixel_ratio);
        }
    }
}

struct Painter {
    gpu: Gpu,
    canvas: Canvas,
    models: RaceModels,
    album: Album,
    view: Option<View>,
    title_raid: Option<RaidView>,
    /// Seconds that the scene has run.
    scene_age: f32,
}

impl Painter {
    fn new() -> Self {
        let (font, atlas) = Font::bake();
        let mut gpu = Gpu::new(&atlas);
        let models = RaceModels::new(&mut gpu);
        Self {
            gpu,
            canvas: Canvas::new(font),
            models,
            album: Album::default(),
            view: None,
            title_raid: None,
            scene_age: FADE_IN,
        }
    }

    fn draw(&mut self, frame: &FrameView, pixel_ratio: f32) {
        if frame.cues.contains(&Cue::NewScene) {
            self.view = None;
            self.title_raid = None;
            self.scene_age = 0.0;
        }
        if frame.cues.contains(&Cue::Cut) {
            self.view = None;
        }
        self.scene_age += frame.elapsed;
        self.album.take_missing(&mut self.gpu, &mut self.models, self.canvas.insets());
        self.gpu.begin_frame(match frame.scene {
            Scene::Dash(scene) => drone::haze(&scene.race().track),
            Scene::Dragon(_) => palette::INK,
            Scene::Editor(editor) => EditorView::haze(editor),
        });
        self.update_view(frame);
        self.draw_title_raid(frame, pixel_ratio);
        if !matches!(&self.view, Some(View::Raid(view)) if view.is_holding(frame)) {
            self.canvas.begin(pixel_ratio);
            self.draw_scene(frame);
            let veil = if frame.elapsed > 0.0 { 1.0 - self.scene_age / FADE_IN } else { 0.0 };
            pages::draw(&mut self.canvas, frame, self.scene_age, veil);
        }
        self.draw_canvas(Pane::WHOLE, frame.screen.size);
        self.gpu.end_frame();
    }

    /// Draws its shapes, and its insets among them.
    fn draw_canvas(&mut self, pane: Pane, size: Vec2) {
        let (gpu, sprites) = (&mut self.gpu, self.canvas.sprites());
        let (batch, mut drawn) = (gpu.upload_sprites(sprites), 0);
        for inset in self.canvas.insets() {
            gpu.draw_flat(&batch, drawn..inset.order, pane, size);
            drawn = inset.order;
            match &inset.subject {
                Subject::Drone(model) => drone::draw_model(gpu, &mut self.models, *model, inset, size),
                Subject::Track(view, corner) => self.album.draw(gpu, view, *corner, inset, size),
            }
        }
        gpu.draw_flat(&batch, drawn..sprites.len(), pane, size);
    }

    /// Draws `postcard` on the screen and reads it back, before the frame's own picture covers it.
    fn photograph(&mut self, postcard: &Postcard, frame: &FrameView, pixel_ratio: f32) -> Picture {
        let (own_view, own_age) = (self.view.take(), std::mem::replace(&mut self.scene_age, FADE_IN));
        let (last, earlier) = postcard.frames.split_last().expect("a postcard has frames");
        earlier.iter().for_each(|step| self.update_view(&frame.of_postcard(postcard, step)));
        self.draw(&frame.of_postcard(postcard, last), pixel_ratio);
        self.view = own_view;
        self.scene_age = own_age;
        let (size, pixels) = self.gpu.read_screen();
        Picture::new(&postcard.file_name, size, &pixels)
    }

    fn draw_title_raid(&mut self, frame: &FrameView, pixel_ratio: f32) {
        let Some(scene) = frame.title_raid else { return };
        let pane = Pane::on_title(1, &frame.screen);
        let (view, mut half) = (self.title_raid.get_or_insert_with(|| RaidView::new(scene)), *frame);
        half.screen = pane.within(&frame.screen);
        view.update(scene, &half);
        self.canvas.begin(pixel_ratio);
        view.draw(&mut self.canvas, scene, &half);
        let seam = if frame.screen.is_wide() { Vec2::Y } else { Vec2::X };
        self.canvas.line(Vec2::ZERO, seam * half.screen.size, SEAM, palette::WHITE);
        self.draw_canvas(pane, half.screen.size);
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
