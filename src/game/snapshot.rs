//! The game's state as `window.updraft.state()` reports it. See docs/commands.md.

use super::Game;
use crate::menu::Mode;
use crate::scene::{DragonScene, DroneScene, Scene, PLAYER};
use serde::Serialize;

#[derive(Serialize)]
struct Snapshot<'a> {
    scene: &'static str,
    page: &'static str,
    paused: bool,
    tick: u64,
    buttons: Vec<ButtonState<'a>>,
    count_in: Option<u32>,
    lesson: Option<LessonState>,
    quality: &'static str,
    reduced_motion: bool,
    notice: Option<&'a str>,
    best: Bests,
    replay: Option<ReplayState>,
    drone: Option<DroneState>,
    dragon: Option<DragonState>,
}

#[derive(Serialize)]
struct ButtonState<'a> {
    id: &'a str,
    label: &'a str,
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

#[derive(Serialize)]
struct LessonState {
    name: &'static str,
    done: f32,
}

#[derive(Serialize)]
struct Bests {
    dash: Option<u32>,
    dragon: Option<u32>,
    classic: Option<u32>,
}

#[derive(Serialize)]
struct ReplayState {
    tick: u32,
    ticks: u32,
    checksum: String,
}

#[derive(Serialize)]
struct DroneState {
    position: [f32; 3],
    velocity: [f32; 3],
    lap: u32,
    place: usize,
    finished: bool,
    track: String,
    drones: usize,
    time: f64,
    gates: usize,
    next_gate: [f32; 3],
    ghost: Option<[f32; 3]>,
    gap: Option<f64>,
}

#[derive(Serialize)]
struct DragonState {
    position: [f64; 2],
    velocity: [f32; 2],
    wing: f32,
    score: u32,
    alive: bool,
    classic: bool,
    hearts: u32,
    breathing: bool,
    ground: Option<f32>,
    ghost: Option<[f64; 2]>,
}

impl Game {
    /// The present state, as JSON.
    pub fn snapshot(&self) -> String {
        let (scene, drone, dragon) = match &self.scene {
            Scene::Menu(_) | Scene::MenuRaid(_) => ("menu", None, None),
            Scene::Dash(scene) => ("dash", Some(DroneState::of(scene)), None),
            Scene::Dragon(scene) => ("dragon", None, Some(DragonState::of(scene))),
        };
        let best = |mode| self.best(mode).map(|best| best.result);
        let zoom = self.screen.zoom();
        let buttons = self.page.buttons.iter().map(|button| {
            let (corner, size) = (button.rect.corner * zoom, button.rect.size * zoom);
            ButtonState { id: button.id, label: &button.label, x: corner.x, y: corner.y, w: size.x, h: size.y }
        });
        let snapshot = Snapshot {
            scene,
            page: self.page.name,
            paused: self.paused,
            tick: self.tick,
            buttons: buttons.collect(),
            count_in: self.count_in().map(|(beat, _)| beat),
            lesson: self
                .tutorial
                .as_ref()
                .map(|now| LessonState { name: now.demo.lesson.name(), done: now.marks.share() }),
            quality: self.quality().name(),
            reduced_motion: self.is_calm(),
            notice: self.notice().map(|notice| notice.text.as_str()),
            best: Bests { dash: best(Mode::Dash), dragon: best(Mode::Dragon), classic: best(Mode::Classic) },
            replay: ReplayState::of(&self.scene),
            drone,
            dragon,
        };
        serde_json::to_string(&snapshot).expect("a snapshot is plain data")
    }
}

impl ReplayState {
    fn of(scene: &Scene) -> Option<Self> {
        let playback = scene.playback()?;
        let checksum = match scene {
            Scene::Menu(scene) | Scene::Dash(scene) => scene.session().checksum(),
            Scene::MenuRaid(scene) | Scene::Dragon(scene) => scene.session().checksum(),
        };
        Some(Self { tick: playback.tick(), ticks: playback.recording().ticks, checksum: checksum.to_string() })
    }
}

impl DroneState {
    fn of(scene: &DroneScene) -> Self {
        let race = scene.race();
        let racer = &race.racers[PLAYER];
        Self {
            position: racer.drone.position.into(),
            velocity: racer.drone.velocity.into(),
            lap: race.lap(PLAYER),
            place: race.place(PLAYER),
            finished: racer.progress.finished(),
            track: race.track.name.clone(),
            drones: race.racers.len(),
            time: racer.progress.finish_time().unwrap_or(race.time()),
            gates: racer.progress.passed(),
            next_gate: race.track.gate(racer.progress.passed()).centre.into(),
            ghost: scene.ghost(1.0).map(|ghost| ghost.position.into()),
            gap: scene.gap(),
        }
    }
}

impl DragonState {
    fn of(scene: &DragonScene) -> Self {
        let raid = scene.raid();
        Self {
            position: raid.dragon.position.into(),
            velocity: raid.dragon.velocity.into(),
            wing: raid.dragon.wing(),
            score: raid.score(),
            alive: raid.is_alive(),
            classic: raid.classic,
            hearts: raid.body.hearts,
            breathing: raid.breathing,
            ghost: scene.ghost(1.0).map(|(ghost, _)| ghost.position.into()),
            ground: raid.terrain.map(|terrain| terrain.height(raid.dragon.position.x)),
        }
    }
}
