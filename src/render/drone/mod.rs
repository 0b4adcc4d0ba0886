//! Drone Dash's picture.

mod craft;
mod effects;
mod gates;
mod gauge;
mod hints;
mod hud;
mod land;
mod lines;
mod map;
mod markers;
mod patterns;
mod pilot_view;
mod props;
mod route;
mod settings;
mod sky;

pub use map::{draw_outline, placer};

use super::canvas::Canvas;
use super::colour::Colour;
use super::gpu::{Gpu, Mesh, MeshBuilder, Pattern, Placement, Shot, Sprites};
use super::palette::{GAIN, GHOST, LIVERIES, WHITE};
use crate::math::ramp;
use crate::rules::drone::Race;
use crate::scene::{DroneScene, Scene};
use crate::shell::FrameView;
use crate::track::{scenery, Obstacle, Theme, Track};
use effects::Effects;
use glam::{Mat4, Vec2, Vec3Swizzles};
use hud::Hud;

/// Plots along each side of a tile of scenery.
const TILE: f32 = 2.0;

/// Two colours that stand for a track's setting: its sky and its ground.
pub fn theme_colours(track: &Track) -> [Colour; 2] {
    [settings::of(track).sky[2][0], settings::of(track).ground[0]]
}

/// The colour of distance on a track, which shows beyond the edge of its ground.
pub fn haze(track: &Track) -> Colour {
    settings::of(track).air.haze[1]
}

/// What races are drawn from, on the graphics card.
pub struct RaceModels {
    windows: Pattern,
    streets: Pattern,
    open_ground: Pattern,
    hull: Mesh,
    marked_gate: Mesh,
    course: Option<Course>,
}

/// The meshes of one track, which are kept for as long as it is raced.
struct Course {
    track: Track,
    ground: Mesh,
    scenery: Mesh,
}

impl RaceModels {
    pub fn new(gpu: &mut Gpu) -> Self {
        Self {
            windows: gpu.pattern(&patterns::windows()),
            streets: gpu.pattern(&patterns::streets()),
            open_ground: gpu.pattern(&patterns::open_ground()),
            hull: gpu.upload(&craft::hull()),
            marked_gate: gpu.upload(&gates::marked()),
            course: None,
        }
    }

    /// Builds the race's course, unless that is the one that is loaded.
    pub fn load(&mut self, gpu: &mut Gpu, race: &Race) {
        if let Some(old) = self.course.take_if(|course| course.track != race.track) {
            gpu.free(old.ground);
            gpu.free(old.scenery);
        }
        self.course.get_or_insert_with(|| {
            let (track, setting) = (&race.track, settings::of(&race.track));
            let mut pieces = [scenery::grow(track), track.obstacles.clone()].concat();
            let tile_size = TILE * scenery::plot_size(track);
            let tile = |piece: &Obstacle| (piece.centre.xz() / tile_size).floor().as_ivec2().to_array();
            pieces.sort_by_cached_key(tile);
            let (mut ground, mut scenery) = (land::build(track, setting, &pieces), MeshBuilder::default());
            for neighbours in pieces.chunk_by(|one, other| tile(one) == tile(other)) {
                scenery.cut();
                neighbours
                    .iter()
                    .for_each(|piece| props::build(&mut scenery, piece, track.theme.unwrap_or_default(), setting));
            }
            route::paint(&mut ground, track, &setting.road);
            gates::build(&mut scenery, race);
            Course { track: race.track.clone(), ground: gpu.upload(&ground), scenery: gpu.upload(&scenery) }
        });
    }
}

pub struct RaceView {
    effects: Effects,
    hud: Hud,
    sprites: Sprites,
    /// Seconds of play so far.
    clock: f32,
}

impl RaceView {
    pub fn new(scene: &DroneScene) -> Self {
        Self { effects: Effects::new(scene), hud: Hud::new(), sprites: Sprites::default(), clock: 0.0 }
    }

    pub fn update(&mut self, scene: &DroneScene, frame: &FrameView) {
        self.clock += frame.elapsed;
        self.effects.update(scene, frame);
        self.hud.update(scene, frame);
    }

    pub fn draw(&mut self, gpu: &mut Gpu, models: &RaceModels, scene: &DroneScene, frame: &FrameView) {
        let (race, camera) = (scene.race(), &scene.player.camera);
        let setting = settings::of(&race.track);
        let shot = Shot { to_screen: camera.to_screen, eye: camera.eye, atmosphere: setting.air };
        let (pattern, lamps) = (models.windows, props::WINDOW_LIGHT);
        let fixed = Placement { to_world: Mat4::IDENTITY, pattern, tint: WHITE, lamps, swell: 0.0, is_floor: false };
        if let Some(course) = &models.course {
            let pattern =
                if race.track.theme.unwrap_or_default() == Theme::City { models.streets } else { models.open_ground };
            let floor = Placement { pattern, lamps: setting.ground[2], is_floor: true, ..fixed };
            gpu.draw_mesh(&course.ground, &shot, floor);
            gpu.draw_mesh(&course.scenery, &shot, fixed);
        }

        self.sprites.clear();
        sky::draw(&mut self.sprites, camera, setting, frame.quality.has_frills());
        gpu.draw_among(&self.sprites, camera.to_screen);

        self.sprites.clear();
        for (rim, tint) in gates::upcoming(scene) {
            gpu.draw_mesh(&models.marked_gate, &shot, gates::place(&rim, self.clock, Placement { tint, ..fixed }));
            gates::draw_halo(&mut self.sprites, camera, &rim, tint);
        }
        gates::draw_middle(&mut self.sprites, camera, scene);
        if let Some(corner) = &scene.shown_corner {
            lines::draw_corner(&mut self.sprites, camera, corner);
        } else if frame.settings.racing_line && scene.in_person() && !scene.racer().progress.finished() {
            lines::draw_racing_line(&mut self.sprites, camera, scene);
        }
        self.effects.draw(&mut self.sprites, camera, scene, frame);
        let flying = (0..race.racers.len()).filter(|&seat| scene.is_shown(seat));
        let ghost_colour = if scene.shown_corner.is_some() { GAIN } else { GHOST.faded(0.55) };
        let ghost = scene.ghost(frame.blend).map(|ghost| (ghost, ghost_colour));
        for (drone, livery) in flying.map(|seat| (scene.drone(seat, frame.blend), LIVERIES[seat])).chain(ghost) {
            // One that comes between the camera and the player fades, so as not to blind them.
            let tint = livery.faded(ramp(drone.position.distance(camera.eye), 0.9, 2.4));
            if tint.alpha == 0.0 {
                continue;
            }
            let to_world = craft::pose(&drone, race.spec.radius, camera);
            gpu.draw_mesh(&models.hull, &shot, Placement { to_world, tint, ..fixed });
            craft::draw_rotors(&mut self.sprites, camera, &drone, to_world, tint, self.clock);
        }
        if frame.settings.pilot_view {
            pilot_view::draw(&mut self.sprites, camera, scene, frame.blend);
        }
        gpu.draw_among(&self.sprites, camera.to_screen);
    }

    /// Draws the markers and instruments, while the race is being played.
    pub fn draw_overlay(&self, canvas: &mut Canvas, scene: &DroneScene, frame: &FrameView) {
        if matches!(frame.scene, Scene::Dash(_)) && !frame.page.modal {
            markers::draw(canvas, &scene.player.camera, scene, frame, self.clock);
            if frame.tutorial.is_none() && scene.shown_corner.is_none() {
                canvas.at(Vec2::ZERO, frame.screen.zoom(), |canvas| self.hud.draw(canvas, scene, frame, self.clock));
            }
        }
    }
}
