//! A run that counts, and the keeping of what it earns.

use super::game_mode::GameMode;
use crate::profile::{NotSaved, Profile, ProgressKey, RecordKey, Saved, Setting};
use crate::replay::Challenge;
use crate::rules::dragon::missions::Mission;
use crate::rules::drone::cup::Cup;
use crate::scene::{Cue, DroneScene, Scene};
use crate::time::Timestamp;
use crate::track::Medal;
use crate::ui::pages::results::{Best, RunSummary, Target};
use crate::ui::Notices;

#[derive(Clone, Debug)]
pub struct Play {
    pub mode: GameMode,
    /// The missions that were on offer when it began.
    pub missions: Vec<Mission>,
    /// How it compares, once it has ended.
    pub summary: Option<RunSummary>,
    /// Why the cup's trophy is not in storage.
    pub trophy_not_saved: Option<NotSaved>,
}

impl Play {
    pub fn new(mode: GameMode, missions: Vec<Mission>) -> Self {
        Self { mode, missions, summary: None, trophy_not_saved: None }
    }

    pub fn cup(&self) -> Option<&Cup> {
        match &self.mode {
            GameMode::Cup(cup) => Some(cup),
            _ => None,
        }
    }

    /// Saves the player's run the moment that it ends, so that leaving before the results loses nothing.
    pub fn keep_run(&mut self, scene: &Scene, profile: &mut Profile, notices: &mut Notices, now: Timestamp) {
        if let Scene::Dragon(scene) = scene {
            if !scene.auto_fire && profile.settings().auto_fire {
                notices.report(profile.change_settings(|stored| stored.set_option(&Setting::AutoFire.about(), 0, now)));
            }
        }
        if self.summary.is_some() {
            return;
        }
        let Some(run) = scene.run() else { return };
        // Another tab may have set the record meanwhile. What cannot be stored is reported below.
        let _ = profile.sync();
        let key = self.mode.record_key(&run.course);
        let best = profile.record(&key).map(|best| Best { result: best.result, assist: best.assist });
        let is_best = run.result > 0 && best.is_none_or(|best| run.beats(best.result));
        let saved = if scene.is_in_person() { store_run(&run, &key, scene, profile, now) } else { Ok(()) };
        let target = match &self.mode {
            GameMode::Challenge(challenge) => {
                Some(Target { result: challenge.result, is_beaten: run.beats(challenge.result) })
            }
            _ => None,
        };
        let is_record = is_best && scene.is_in_person();
        self.summary = Some(RunSummary { best, is_record, target, not_saved: saved.clone().err() });
        notices.report(saved);
    }

    /// Saves each mission the moment that it is done.
    pub fn keep_missions(&self, scene: &Scene, profile: &mut Profile, notices: &mut Notices, cues: &mut Vec<Cue>) {
        let Scene::Dragon(scene) = scene else { return };
        for mission in &self.missions {
            if mission.percent_done(scene.raid()) < 100 || profile.progress().has_done(mission) {
                continue;
            }
            let dragons = profile.progress().dragons_unlocked();
            let saved = profile.change_progress(|progress| progress.mark_done(&ProgressKey::Mission(mission.id)));
            let mut news = format!("Done: {}", mission.text);
            if profile.progress().dragons_unlocked() > dragons {
                news += ". A new dragon waits under Missions!";
            }
            cues.push(Cue::Success);
            match saved {
                Ok(()) => notices.tell(news),
                Err(not_saved) => notices.complain(format!("{news}. {not_saved}")),
            }
        }
    }

    /// Scores the cup's race as it stands, and returns the cup. If that is over, its trophy is awarded.
    pub fn score_round(&mut self, scene: &DroneScene, profile: &mut Profile) -> Option<Cup> {
        let cup = self.cup().filter(|cup| !cup.is_over())?.after(scene.race().order());
        if cup.is_over() {
            let trophy = Medal::for_place(cup.place(scene.player.seat)).filter(|_| scene.in_person());
            let key = ProgressKey::Trophy { cup: cup.number, level: profile.settings().level };
            self.trophy_not_saved = profile.change_progress(|progress| progress.award(&key, trophy)).err();
            self.mode = GameMode::Cup(cup.clone());
        }
        Some(cup)
    }
}

fn store_run(run: &Challenge, key: &RecordKey, scene: &Scene, profile: &mut Profile, now: Timestamp) -> Saved {
    let course_key = RecordKey::of(&run.course);
    let progress = profile.change_progress(|progress| match scene {
        Scene::Menu(scene) | Scene::Dash(scene) => {
            progress.award(&ProgressKey::Medal(&course_key), scene.race().track.medal_for(run.result));
        }
        Scene::MenuRaid(scene) | Scene::Dragon(scene) => {
            progress.raise(&ProgressKey::Farthest(&course_key), scene.raid().distance as u32);
        }
    });
    let course_record = profile.offer_run(&course_key, run, now);
    profile.offer_run(key, run, now).and(course_record).and(progress)
}
