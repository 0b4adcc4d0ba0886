//! Measurements with simulated players. The surveys print what docs/measurements.md reports and hold it to its targets.
//! `pack.rs` and `dash.rs` do so for a sample.

use super::dash::trial;
use super::phone::Phone;
use super::simulated::{Racer, BOT, CAREFUL, CAREFUL_AND_CRAFTY, LAZY, MIDDLING, NOVICE, SKILLED};
use super::support::set_to;
use crate::input::assist::Assist::{self, Free, Guided};
use crate::math::Camera;
use crate::profile::MemoryStorage;
use crate::scene::DroneScene;
use crate::track::builtin_names;

pub const SEEDS: u64 = 20;
/// Frames for which a place must be held to count as a change.
const HELD: u32 = 15;

/// Seconds for a time trial.
pub fn solo(racer: Racer, assist: Assist, track: &str, seed: u64) -> f64 {
    let mut phone = trial(track, &set_to(assist));
    racer.race(&mut phone, seed);
    f64::from(phone.game.scene.run().unwrap().result) / 1000.0
}

pub fn median(racer: Racer, assist: Assist, track: &str, seeds: u64) -> f64 {
    let mut times: Vec<f64> = (0..seeds).map(|seed| solo(racer, assist, track, seed)).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Seconds for a pilot alone in the shipped drone.
pub fn pilot(name: &str, track: &str) -> f64 {
    let report = super::subcommands::Shell::new(&format!("{name}-{track}"))
        .json(&format!("race --track {track} --pilots {name}"));
    report["results"][0]["laps"].as_array().unwrap().iter().map(|lap| lap.as_f64().unwrap()).sum()
}

/// What a race against rivals was like.
#[derive(Default)]
pub struct Outing {
    pub has_won: bool,
    pub frames: u32,
    /// Those with a rival on the screen and within 40 m.
    pub frames_in_view: u32,
    /// Of place, after the first 10 s.
    pub changes: u32,
    /// Whether the first three gates were taken with no warning and no respawn.
    pub is_clean_start: bool,
    /// Metres to the nearest rival, as the player finished.
    pub nearest: f32,
    place: usize,
    unsettled: u32,
}

impl Outing {
    /// A quick race with the usual rivals, by a player whose progress is on `storage`.
    pub fn fly(racer: Racer, track: &str, storage: &MemoryStorage, seed: u64) -> Self {
        Self::fly_on(racer, &mut Phone::with(&format!("?play=dash&track={track}&seed={seed}"), storage), seed)
    }

    pub fn fly_on(racer: Racer, phone: &mut Phone, seed: u64) -> Self {
        let mut outing = Self { is_clean_start: true, ..Self::default() };
        racer.race_watched(phone, seed, |scene, camera| outing.watch(scene, camera));
        Self { has_won: phone.state()["drone"]["place"] == 1, ..outing }
    }

    fn watch(&mut self, scene: &DroneScene, camera: &Camera) {
        let race = scene.race();
        let (own, rivals) = race.racers.split_first().unwrap();
        if !race.started() || own.progress.finished() {
            return;
        }
        let rivals = || rivals.iter().map(|rival| rival.drone.position);
        self.frames += 1;
        self.frames_in_view +=
            u32::from(rivals().any(|at| at.distance(own.drone.position) < 40.0 && camera.sees(at).is_some()));
        self.nearest = rivals().map(|at| at.distance(own.drone.position)).fold(f32::MAX, f32::min);
        self.is_clean_start &= own.progress.passed() >= 3 || scene.player().warning().is_none() && own.respawns == 0;
        self.unsettled = if race.place(0) == self.place { 0 } else { self.unsettled + 1 };
        if self.unsettled > HELD {
            self.place = race.place(0);
            if race.time() > 10.0 {
                self.changes += 1;
            }
        }
    }
}

/// The races from the third on, of so many in a row by one player.
pub fn career(racer: Racer, assist: Assist, track: &str, races: u64) -> Vec<Outing> {
    let storage = set_to(assist);
    let mut outings: Vec<Outing> = (0..races).map(|seed| Outing::fly(racer, track, &storage, seed)).collect();
    outings.split_off(2)
}

pub fn mean(outings: &[Outing], measure: impl Fn(&Outing) -> f32) -> f32 {
    outings.iter().map(measure).sum::<f32>() / outings.len() as f32
}

pub fn share_in_view(outing: &Outing) -> f32 {
    outing.frames_in_view as f32 / outing.frames as f32
}

/// A new player's first race, after the lesson.
pub fn first_race(racer: Racer, seed: u64) -> Outing {
    let mut phone = Phone { takes_lessons: true, ..Phone::open(&format!("?seed={seed}")) };
    phone.press("play-dash");
    racer.race_until(&mut phone, seed, |phone| phone.page().name != "lesson", |_, _| {});
    Outing::fly_on(racer, &mut phone, seed)
}

const PLAYERS: [(&str, Racer, Assist); 5] = [
    ("lazy", LAZY, Guided),
    ("novice", NOVICE, Guided),
    ("middling", MIDDLING, Guided),
    ("careful", CAREFUL, Guided),
    ("skilled", SKILLED, Free),
];

#[test]
#[ignore = "a survey"]
fn alone_care_and_skill_pay() {
    let row = |track: &str| {
        let players =
            [(NOVICE, Guided), (MIDDLING, Guided), (CAREFUL, Guided), (CAREFUL_AND_CRAFTY, Guided), (SKILLED, Free)];
        let [novice, middling, careful, crafty, skilled] =
            players.map(|(racer, assist)| median(racer, assist, track, 3));
        let [ace, pro, rookie] = ["ace", "pro", "rookie"].map(|name| pilot(name, track));
        let times = [novice, middling, careful, crafty, skilled, solo(BOT, Free, track, 0), ace, pro, rookie];
        println!("| `{track}` | {} |", times.map(|time| format!("{time:.1}")).join(" | "));
        crafty < middling && careful < novice && ace < pro && pro < rookie
    };
    assert_eq!(Vec::from_iter(builtin_names().filter(|track| !row(track))), [""; 0]);
}

#[test]
#[ignore = "a survey"]
fn matched_races_are_close() {
    for (name, racer, assist) in PLAYERS {
        let careers: Vec<Vec<Outing>> =
            builtin_names().take(4).map(|track| career(racer, assist, track, SEEDS + 2)).collect();
        let wins = |outings: &[Outing]| 100.0 * mean(outings, |outing| outing.has_won.into());
        let by_track: Vec<f32> = careers.iter().map(|outings| wins(outings)).collect();
        let all: Vec<Outing> = careers.into_iter().flatten().collect();
        let (view, changes) = (100.0 * mean(&all, share_in_view), mean(&all, |outing| outing.changes as f32));
        let clean = 100.0 * mean(&all, |outing| outing.is_clean_start.into());
        println!("| {name} | {:.0}% {by_track:.0?} | {view:.0}% | {changes:.1} | {clean:.0}% |", wins(&all));
        assert!((30.0..=65.0).contains(&wins(&all)) && view > 33.3 && changes >= 3.0 && clean >= 90.0, "{name}");
    }
    for (name, racer, _) in &PLAYERS[..4] {
        let firsts: Vec<Outing> = (0..SEEDS).map(|seed| first_race(*racer, seed)).collect();
        let (wins, view) = (mean(&firsts, |outing| outing.has_won.into()), mean(&firsts, share_in_view));
        let nearest = mean(&firsts, |outing| outing.nearest);
        println!("first race, {name}: {wins:.2} won, {view:.2} in view, {nearest:.0} m apart");
        assert!(nearest < 70.0, "{name}");
    }
}
