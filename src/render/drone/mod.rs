//! Drone Dash's picture.

mod airframe;
mod album;
mod bonus;
mod course;
mod craft;
mod dragon;
mod editor;
mod effects;
mod feats;
mod fires;
mod gates;
mod hills;
mod hints;
mod hud;
mod land;
mod life;
mod lines;
mod map;
mod markers;
mod patterns;
mod pilot_view;
mod props;
mod route;
mod rush;
mod sharing;
mod showroom;
mod sky;
mod slide;
mod swinging;
mod theme_look;
mod verge;
mod winds;
mod wreck;

pub use album::Album;
pub use editor::EditorView;
pub use map::placer;
pub use showroom::draw as draw_model;
pub use slide::COLOURS as SPARK_COLOURS;

use super::canvas::Canvas;
use super::colour::Colour;
use super::gpu::{DrawList, Gpu, Layer, Mesh, Placement, Sprites};
use super::palette::{livery, GAIN, GHOST, MIST, WHITE};
use crate::math::ramp;
use crate::physics::drone::Drone;
use crate::rules::drone::Race;
use crate::scene::{DroneScene, LocalPlayer};
use crate::shell::FrameView;
use crate::time::DT;
use crate::track::{Theme, TimeOfDay, Track};
use airframe::AIRFRAMES;
use course::Course;
use craft::Craft;
use effects::Effects;
use gates::MarkedFrames;
use glam::Vec2;
use hud::Hud;
use life::Moment;
use patterns::Patterns;
use wreck::Wreck;

/// The top of the sky, the sky at the horizon, and the ground.
pub fn setting_colours(theme: Theme, time: TimeOfDay) -> [Colour; 3] {
    let theme_look = theme_look::named(theme, time);
    [theme_look.sky[3][0], theme_look.sky[0][0], theme_look.ground[0]]
}

/// The colour of distance on a track, which shows beyond the edge of its ground.
pub fn haze(track: &Track) -> Colour {
    theme_look::of(track).air.haze[1]
}

/// What races are drawn from, on the graphics card.
pub struct RaceModels {
    patterns: Patterns,
    /// One for each airframe.
    hulls: [Mesh; AIRFRAMES.len()],
    marked_frames: MarkedFrames,
    course: Option<Course>,
}

impl RaceModels {
    pub fn new(gpu: &mut Gpu) -> Self {
        Self {
            patterns: Patterns::default(),
            hulls: AIRFRAMES.map(|airframe| gpu.upload(&airframe.hull())),
            marked_frames: MarkedFrames::new(gpu),
            course: None,
        }
    }

    /// Builds the race's course, unless that is the one that is loaded.
    pub fn load(&mut self, gpu: &mut Gpu, race: &Race) {
        if let Some(old) = self.course.take_if(|course| course.track != race.track) {
            old.free(gpu);
        }
        self.course.get_or_insert_with(|| Course::build(gpu, &mut self.patterns, race));
    }
}

pub struct RaceView {
    effects: Effects,
    /// One for each player.
    huds: Vec<Hud>,
    sky: Sprites,
    sprites: Sprites,
    /// Seconds of play so far.
    clock: f32,
}

impl RaceView {
    pub fn new(scene: &DroneScene) -> Self {
        Self {
            effects: Effects::new(scene),
            huds: scene.players.iter().map(|_| Hud::new()).collect(),
            sky: Sprites::default(),
            sprites: Sprites::default(),
            clock: 0.0,
        }
    }

    pub fn update(&mut self, scene: &DroneScene, frame: &FrameView) {
        self.clock += frame.elapsed;
        self.effects.update(scene, frame);
        for (hud, player) in self.huds.iter_mut().zip(&scene.players) {
            hud.update(scene, player, frame);
        }
    }

    /// The world as the camera of `player` sees it.
    pub fn draw_list<'a>(
        &'a mut self,
        models: &'a RaceModels,
        scene: &'a DroneScene,
        player: &'a LocalPlayer,
        frame: &FrameView,
    ) -> DrawList<'a> {
        let course = models.course.as_ref().expect("the course is loaded first");
        let (race, racer, camera, clock) = (scene.race(), scene.racer_of(player), &player.camera, self.clock);
        let (track, theme_look) = (&race.track, &theme_look::of(&race.track));
        let time = (race.time() - f64::from(DT * (1.0 - frame.blend))).max(0.0);
        let (standing, has_frills) = (course.placements.standing, frame.quality.has_frills());
        let foreground = Placement { layer: Layer::Foreground, ..standing };
        let swinging = course.swinging.iter().filter(|it| it.may_show(camera, theme_look.air.visibility));

        let mut meshes: Vec<_> =
            swinging.clone().map(|swinging| (&swinging.mesh, swinging.place(standing, time))).collect();
        meshes.extend(course.meshes(camera.eye, theme_look.is_wet() && has_frills));
        self.sky.clear();
        sky::draw(&mut self.sky, camera, theme_look, has_frills, clock);
        for gate in gates::upcoming(race, racer).filter(|gate| gate.is_next) {
            gates::draw_through_walls(&mut self.sky, camera, &gate);
        }

        self.sprites.clear();
        if has_frills {
            let flying = (0..race.racers.len()).filter(|&seat| scene.is_shown(seat));
            let drones: Vec<Drone> = flying.map(|seat| scene.drone(seat, frame.blend)).collect();
            course.life.draw(&mut self.sprites, &Moment { camera, track, theme_look, clock }, &drones);
        }
        course.fires.draw(&mut self.sprites, camera, clock);
        if let Some(dragon) = &course.dragon {
            let pose = dragon.pose(track, racer, scene.drone(player.seat, frame.blend).position, time as f32, clock);
            meshes.extend(dragon.placed(&pose, foreground));
            pose.draw_breath(&mut self.sprites, camera, clock);
        }
        winds::draw(&mut self.sprites, camera, track, clock);
        swinging.for_each(|swinging| swinging.draw_trimmings(&mut self.sprites, camera, track, time));
        for gate in gates::upcoming(race, racer) {
            meshes.extend(models.marked_frames.over(&gate, camera.eye, foreground));
            gates::draw_halo(&mut self.sprites, camera, &gate, track.ground_under(gate.rim.ring.centre), clock);
        }
        bonus::draw_all(&mut self.sprites, camera, race, racer, clock);
        gates::draw_middle(&mut self.sprites, camera, race, racer);
        if let Some(corner) = &scene.shown_corner {
            lines::draw_corner(&mut self.sprites, camera, corner);
        } else if frame.settings.racing_line && scene.in_person() && !racer.progress.finished() {
            lines::draw_racing_line(&mut self.sprites, scene, player);
        }
        self.effects.draw(&mut self.sprites, scene, player, frame, clock);
        for (to_world, tint) in self.effects.wrecks.iter().map(Wreck::hull) {
            meshes.push((&models.hulls[race.model], Placement { to_world, tint, ..foreground }));
        }
        let nearest = 0.95 * scene.drone(player.seat, frame.blend).position.distance(camera.eye).clamp(1.8, 5.0);
        for (seat, drone, colour) in drones_on_show(scene, frame) {
            // One that comes between the camera and the player fades, so as not to blind them.
            let tint = colour.faded(ramp(drone.position.distance(camera.eye), 0.8 * nearest, nearest));
            if tint.alpha > 0.0 && camera.project(drone.position).is_some() {
                let craft = Craft::in_race(&drone, race, seat.map_or(0.0, |seat| self.effects.lean(seat)), camera);
                let to_world = craft.pose;
                meshes.push((&models.hulls[race.model], Placement { to_world, tint, ..foreground }));
                craft::draw_shadow(&mut self.sprites, track, to_world, tint.alpha);
                craft::draw_rotors(&mut self.sprites, camera, &craft, tint, clock);
                if seat == Some(player.seat) && race.spec.boost.is_some() {
                    let colour = if racer.is_boosting() { WHITE } else { bonus::COLOUR };
                    craft::draw_charge(&mut self.sprites, camera, to_world, racer.charge(), colour);
                }
            }
        }
        if frame.settings.pilot_view {
            pilot_view::draw(&mut self.sprites, camera, scene, frame.blend);
        }
        DrawList { camera, clock, meshes, occluders: &course.occluders, sky: &self.sky, effects: &self.sprites }
    }

    /// Draws the markers and instruments of the player of this `index` in their pane, while the race is being played.
    pub fn draw_overlay(&self, canvas: &mut Canvas, scene: &DroneScene, index: usize, frame: &FrameView) {
        if frame.page.modal {
            return;
        }
        let (player, hud) = (&scene.players[index], &self.huds[index]);
        canvas.within(player.pane.placement(&frame.screen), |canvas| {
            let frame = &frame.for_player(player);
            if scene.race().started() || frame.tutorial.is_some() && !scene.is_waiting() {
                markers::clear_the_gate(canvas, scene, player, frame);
            }
            markers::draw(canvas, scene, player, frame, self.clock);
            canvas.at(Vec2::ZERO, frame.screen.zoom(), |canvas| {
                if frame.tutorial.is_none() && scene.shown_corner.is_none() {
                    hud.draw(canvas, scene, player, frame, self.clock);
                } else {
                    hud.feats.draw(canvas, scene.racer_of(player), frame);
                }
            });
        });
    }
}

/// The colour of the drone in `seat`. On a shared screen the pilots' are pale, so that the people's stand out.
fn colour_of(scene: &DroneScene, seat: usize, frame: &FrameView) -> Colour {
    if scene.is_shared() && scene.player_in(seat).is_none() {
        MIST
    } else {
        livery(scene.role(seat), frame.kit.paint)
    }
}

/// The racers and the ghosts, each with its seat, if it has one, and its colour.
fn drones_on_show<'a>(
    scene: &'a DroneScene,
    frame: &'a FrameView,
) -> impl Iterator<Item = (Option<usize>, Drone, Colour)> + 'a {
    let seats = (0..scene.race().racers.len()).filter(|&seat| scene.is_shown(seat));
    let racers = seats.map(|seat| (Some(seat), scene.drone(seat, frame.blend), colour_of(scene, seat, frame)));
    let ghost_colour = if scene.shown_corner.is_some() { GAIN } else { GHOST.faded(0.55) };
    let friends = scene.friends_ghosts(frame.blend).map(|(role, _, ghost)| (None, ghost, livery(role, 0).faded(0.55)));
    racers.chain(scene.target_ghost(frame.blend).map(|ghost| (None, ghost, ghost_colour))).chain(friends)
}
