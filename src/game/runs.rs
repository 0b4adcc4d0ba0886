//! Starting runs, and keeping what they come to.

use super::Game;
use crate::menu::results::Tally;
use crate::menu::Mode;
use crate::physics::drone::DroneSpec;
use crate::replay::{Challenge, Course};
use crate::rules::dragon::Raid;
use crate::save::Setting;
use crate::scene::{DragonScene, DroneScene, Scene, PLAYER};
use crate::session::{RaceSession, Seat};
use crate::track::Terrain;
use std::rc::Rc;

impl Game {
    pub(super) fn title_scene(&mut self) -> Scene {
        let (track, seed) = (self.launch.track.clone(), self.seeds.next_u64());
        Scene::Menu(DroneScene::backdrop(RaceSession::new(track, DroneSpec::standard(), &[Seat::Rookie; 3], seed)))
    }

    /// The course that `mode` is played on when there is no challenge.
    pub(super) fn usual_course(&self, mode: Mode, seed: u64) -> Course {
        match mode {
            Mode::Dash => Course::Track(self.launch.track.clone()),
            Mode::Dragon => Course::Country(Terrain::new(seed)),
        }
    }

    /// A new run of the challenge if there is one, and otherwise of `mode`. A dragon that `waits` needs a first touch.
    pub(super) fn start(&mut self, mode: Mode, waits: bool) -> Scene {
        self.vault.change(|_| {});
        self.tally = None;
        let seed = self.launch.seed.unwrap_or_else(|| self.seeds.next_u64());
        let course =
            self.challenge.as_ref().map_or(self.usual_course(mode, seed), |challenge| challenge.course.clone());
        let best = self.save().record(&course.key()).filter(|best| best.course.is_same(&course));
        let rival = self.challenge.clone().or(best.filter(|_| self.save().is_on(Setting::Ghost)).cloned().map(Rc::new));
        match course {
            Course::Track(track) => {
                let seats = [if self.launch.demo { Seat::Rookie } else { Seat::Person }, Seat::Rookie, Seat::Rookie];
                let seats = if self.challenge.is_some() { &seats[..1] } else { &seats };
                let mut scene = DroneScene::new(RaceSession::new(track, DroneSpec::standard(), seats, seed));
                scene.rival = rival;
                Scene::Dash(scene)
            }
            Course::Country(terrain) => {
                let mut scene = DragonScene::new(Raid::over(Some(terrain)), waits);
                scene.rival = rival;
                Scene::Dragon(scene)
            }
        }
    }

    /// The player's best at `mode`.
    pub(super) fn best(&self, mode: Mode) -> Option<&Challenge> {
        self.save().record(&self.usual_course(mode, 0).key())
    }

    /// Saves the player's run the moment that it ends, so that leaving before the results loses nothing.
    pub(super) fn keep_run(&mut self) {
        if self.tally.is_some() || self.theatre.is_some() {
            return;
        }
        let Some(run) = self.scene.run() else { return };
        let key = run.course.key();
        let mut best = self.save().record(&key).map(|best| best.result);
        let progress = match &self.scene {
            Scene::Dash(scene) if scene.in_person() => {
                let race = scene.race();
                Some((format!("beaten/{key}"), (race.racers.len() - race.place(PLAYER)) as u32))
            }
            Scene::Dragon(scene) => Some((format!("farthest/{key}"), scene.raid().distance as u32)),
            _ => None,
        };
        if let Some((name, level)) = &progress {
            self.vault.change(|save| {
                best = save.record(&key).map(|best| best.result);
                save.offer(&key, &run);
                save.reach(name, *level);
            });
        }
        let target = self.challenge.as_ref().map(|challenge| (challenge.result, run.beats(challenge.result)));
        let is_record = progress.is_some() && run.result > 0 && best.is_none_or(|best| run.beats(best));
        self.tally = Some(Tally { best, is_record, target });
    }
}
