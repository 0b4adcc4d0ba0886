//! Drone Dash's picture.

mod craft;
mod diorama;
mod editor;
mod effects;
mod gates;
mod gauge;
mod hills;
mod hints;
mod hud;
mod land;
mod lines;
mod map;
mod markers;
mod neon;
mod patterns;
mod pilot_view;
mod props;
mod route;
mod settings;
mod sky;
mod swinging;
mod winds;

use crate::track::TimeOfDay;
pub use craft::SHAPES;
pub use diorama::draw as draw_diorama;
pub use editor::EditorView;
pub use map::placer;

use super::canvas::Canvas;
use super::colour::Colour;
use super::gpu::{Gpu, Mesh, MeshBuilder, Pattern, Placement, Shot, Sprites};
use super::palette::{friends_colour, livery, GAIN, GHOST, WHITE};
use crate::math::ramp;
use crate::rules::drone::Race;
use crate::scene::{DroneScene, Scene};
use crate::shell::FrameView;
use crate::time::DT;
use crate::track::{scenery, GateKind, Paint, Prop, Theme, Track};
use effects::Effects;
use glam::{Mat4, Vec2, Vec3Swizzles};
use hud::Hud;
use swinging::Swinging;

/// Plots along each side of a tile of scenery.
const TILE: f32 = 2.0;
/// With more obstacles than this, they are left plain.
const MOST_DRESSED: usize = 1_000;

/// The top of the sky, the sky at the horizon, and the ground.
pub fn setting_colours(theme: Theme, time: TimeOfDay) -> [Colour; 3] {
    let setting = settings::named(theme, time);
    [setting.sky[3][0], setting.sky[0][0], setting.ground[0]]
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
    marked_ring: Mesh,
    marked_square: Mesh,
    course: Option<Course>,
}

/// The meshes of one track, which are kept for as long as it is raced.
struct Course {
    track: Track,
    ground: Mesh,
    hills: Mesh,
    scenery: Mesh,
    swinging: Vec<Swinging>,
}

impl RaceModels {
    pub fn new(gpu: &mut Gpu) -> Self {
        Self {
            windows: gpu.pattern(&patterns::windows()),
            streets: gpu.pattern(&patterns::streets()),
            open_ground: gpu.pattern(&patterns::open_ground()),
            hull: gpu.upload(&craft::hull()),
            marked_ring: gpu.upload(&gates::marked(GateKind::Ring)),
            marked_square: gpu.upload(&gates::marked(GateKind::Square)),
            course: None,
        }
    }

    fn ground_of(&self, theme: Theme) -> Pattern {
        if theme == Theme::City {
            self.streets
        } else {
            self.open_ground
        }
    }

    /// Builds the race's course, unless that is the one that is loaded.
    pub fn load(&mut self, gpu: &mut Gpu, race: &Race) {
        if let Some(old) = self.course.take_if(|course| course.track != race.track) {
            let swinging = old.swinging.into_iter().map(|swinging| swinging.mesh);
            [old.ground, old.hills, old.scenery].into_iter().chain(swinging).for_each(|mesh| gpu.free(mesh));
        }
        self.course.get_or_insert_with(|| Course::build(gpu, race));
    }
}

impl Course {
    fn build(gpu: &mut Gpu, race: &Race) -> Self {
        let (track, setting) = (&race.track, &settings::of(&race.track));
        let plain = (track.props().count() > MOST_DRESSED).then_some(Paint::White);
        let own =
            track.props().filter(|prop| prop.swing.is_none()).map(|prop| Prop { paint: prop.paint.or(plain), ..prop });
        let mut pieces: Vec<Prop> = scenery::grow(track).into_iter().map(Prop::from).chain(own).collect();
        let tile_size = TILE * scenery::plot_size(track);
        let tile = |piece: &Prop| (piece.obstacle.centre.xz() / tile_size).floor().as_ivec2().to_array();
        pieces.sort_by_cached_key(tile);
        let (mut ground, mut scenery) = (land::build(track, setting, &pieces), MeshBuilder::default());
        for neighbours in pieces.chunk_by(|one, other| tile(one) == tile(other)) {
            scenery.cut();
            neighbours
                .iter()
                .for_each(|piece| props::build(&mut scenery, piece, track.theme.unwrap_or_default(), setting));
        }
        route::paint(&mut ground, track, setting);
        gates::build(&mut scenery, race);
        Self {
            track: track.clone(),
            ground: gpu.upload(&ground),
            hills: gpu.upload(&hills::build(track, setting)),
            scenery: gpu.upload(&scenery),
            swinging: Swinging::all(gpu, race, setting),
        }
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
        let setting = &settings::of(&race.track);
        let time = (race.time() - f64::from(DT * (1.0 - frame.blend))).max(0.0);
        let swinging = models.course.iter().flat_map(|course| &course.swinging);
        let swinging = swinging.filter(|it| it.may_show(camera, setting.air.visibility));
        let shot = Shot { to_screen: camera.to_screen, eye: camera.eye, atmosphere: setting.air };
        let (pattern, lamps) = (models.windows, props::WINDOW_LIGHT);
        let fixed = Placement { to_world: Mat4::IDENTITY, pattern, tint: WHITE, lamps, swell: 0.0, is_floor: false };
        if let Some(course) = &models.course {
            let pattern = models.ground_of(race.track.theme.unwrap_or_default());
            let floor = Placement { pattern, lamps: setting.ground[2], is_floor: true, ..fixed };
            gpu.draw_mesh(&course.ground, &shot, floor);
            gpu.draw_mesh(&course.scenery, &shot, fixed);
            gpu.draw_mesh(&course.hills, &shot, Placement { pattern: models.open_ground, is_floor: false, ..floor });
        }
        swinging.clone().for_each(|swinging| swinging.draw(gpu, &shot, fixed, time));

        self.sprites.clear();
        sky::draw(&mut self.sprites, camera, setting, frame.quality.has_frills());
        gpu.draw_among(&self.sprites, camera.to_screen);

        self.sprites.clear();
        winds::draw(&mut self.sprites, camera, &race.track, self.clock);
        swinging.for_each(|swinging| swinging.draw_trimmings(&mut self.sprites, camera, &race.track, time));
        for gate in gates::upcoming(scene) {
            match gate.kind {
                GateKind::Ring => gpu.draw_mesh(&models.marked_ring, &shot, gates::place(&gate, self.clock, fixed)),
                GateKind::Square => gpu.draw_mesh(&models.marked_square, &shot, gates::place(&gate, self.clock, fixed)),
                GateKind::Air => {}
            }
            gates::draw_halo(
                &mut self.sprites,
                camera,
                &gate,
                race.track.ground_under(gate.rim.ring.centre),
                self.clock,
            );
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
        let friends =
            scene.friends_ghosts(frame.blend).map(|(index, ghost)| (ghost, friends_colour(index).faded(0.55)));
        for (drone, colour) in flying
            .map(|seat| (scene.drone(seat, frame.blend), livery(scene.session().role(seat), frame.kit.paint)))
            .chain(ghost)
            .chain(friends)
        {
            // One that comes between the camera and the player fades, so as not to blind them.
            let tint = colour.faded(ramp(drone.position.distance(camera.eye), 0.9, 2.4));
            if tint.alpha == 0.0 {
                continue;
            }
            let to_world = craft::pose(&drone, race.craft(), camera);
            gpu.draw_mesh(&models.hull, &shot, Placement { to_world, tint, ..fixed });
            craft::draw_shadow(&mut self.sprites, &race.track, to_world, tint.alpha);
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
