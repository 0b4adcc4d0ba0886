//! The editor's picture: the world from above, and over it the marks that show the course.

mod marks;
mod traps;
mod world;

use super::course::Placements;
use super::{theme_look, winds, RaceModels};
use crate::editor::Editor;
use crate::render::canvas::Canvas;
use crate::render::colour::Colour;
use crate::render::gpu::{DrawList, Gpu, Sprites};
use crate::screen::Pane;
use crate::shell::FrameView;
use crate::track::{Theme, TimeOfDay};
use glam::Vec2;
use world::World;

/// How many times the camera's distance the air is clear for, beyond what it is in a race.
const CLEARNESS: f32 = 5.0;
/// The clearness of the ground and the scenery, in all. They are misty, so that what the player has made stands out.
const SCENERY_CLEARNESS: f32 = 3.0;

/// It is kept through a race, so that the player comes back to a finished picture.
#[derive(Default)]
pub struct EditorView {
    world: World,
    sprites: Sprites,
}

fn scene_of(editor: &Editor) -> (Theme, TimeOfDay) {
    let theme = editor.file().theme.unwrap_or_default();
    (theme, editor.file().time.unwrap_or(theme.usual_time()))
}

impl EditorView {
    /// The colour beyond the edge of the ground.
    pub fn haze(editor: &Editor) -> Colour {
        let (theme, time) = scene_of(editor);
        theme_look::named(theme, time).air.haze[1]
    }

    pub fn draw(
        &mut self,
        gpu: &mut Gpu,
        canvas: &mut Canvas,
        models: &mut RaceModels,
        editor: &Editor,
        frame: &FrameView,
    ) {
        let ((theme, time), camera, view) = (scene_of(editor), editor.camera(), editor.orbit.now);
        let theme_look = &theme_look::named(theme, time);
        self.world.follow(gpu, editor, (theme, time), theme_look);

        let placements = Placements::new(gpu, &mut models.patterns, theme_look, true);
        let ace = editor.lap().and_then(|lap| lap.at(editor.clock));
        let race_time = ace.map_or(f64::from(editor.clock), |(_, time)| time);
        let mut meshes = Vec::new();
        for (mesh, placement) in self.world.made(placements, race_time) {
            meshes.push((mesh, placement.with_visibility(theme_look.air.visibility + CLEARNESS * view.distance)));
        }
        for (mesh, placement) in self.world.surroundings(placements, view.focus) {
            meshes.push((mesh, placement.with_visibility(SCENERY_CLEARNESS * view.distance)));
        }

        self.sprites.clear();
        if let Some(track) = editor.track() {
            winds::draw_all(&mut self.sprites, &camera, track, editor.clock);
        }
        let (sky, effects) = (&Sprites::default(), &self.sprites);
        gpu.draw(DrawList { camera: &camera, clock: editor.clock, meshes, occluders: &[], sky, effects }, Pane::WHOLE);
        if !frame.page.modal {
            canvas.at(Vec2::ZERO, frame.screen.zoom(), |canvas| {
                marks::draw(canvas, editor, &self.world.relief, ace.map(|(drone, _)| drone), frame)
            });
        }
    }
}
