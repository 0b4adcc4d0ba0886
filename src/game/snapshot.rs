//! The game's state as `window.updraft.state()` reports it. See docs/commands.md.

use super::{Game, Scene};
use crate::scene::{DragonScene, DroneScene, PLAYER};
use serde::Serialize;

#[derive(Serialize)]
struct Snapshot<'a> {
    scene: &'static str,
    page: &'static str,
    paused: bool,
    tick: u64,
    buttons: Vec<ButtonState<'a>>,
    notice: Option<&'a str>,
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
struct DroneState {
    position: [f32; 3],
    velocity: [f32; 3],
    lap: u32,
    place: usize,
    finished: bool,
    time: f64,
    gates: usize,
    next_gate: [f32; 3],
}

#[derive(Serialize)]
struct DragonState {
    position: [f64; 2],
    velocity: [f32; 2],
    wing: f32,
    score: u32,
    alive: bool,
    breathing: bool,
    ground: Option<f32>,
}

impl Game {
    /// The present state, as JSON.
    pub fn snapshot(&self) -> String {
        let (scene, drone, dragon) = match &self.scene {
            Scene::Menu(_) => ("menu", None, None),
            Scene::Dash(scene) => ("dash", Some(DroneState::of(scene)), None),
            Scene::Dragon(scene) => ("dragon", None, Some(DragonState::of(scene))),
        };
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
            notice: self.notice(),
            drone,
            dragon,
        };
        serde_json::to_string(&snapshot).expect("a snapshot is plain data")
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
            time: racer.progress.finish_time().unwrap_or(race.time()),
            gates: racer.progress.passed(),
            next_gate: race.track.gate(racer.progress.passed()).centre.into(),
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
            score: raid.score,
            alive: raid.alive,
            breathing: raid.breathing,
            ground: raid.terrain.map(|terrain| terrain.height(raid.dragon.position.x)),
        }
    }
}
