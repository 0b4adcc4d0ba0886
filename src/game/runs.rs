//! Keeping what runs come to.

use super::{Game, Programme};
use crate::menu::results::Tally;
use crate::menu::tracks::trophy_name;
use crate::menu::{Mode, Sheet};
use crate::replay::{Challenge, Course};
use crate::rules::dragon::missions::MISSIONS;
use crate::save::Setting;
use crate::scene::{Cue, Scene, PLAYER};
use crate::track::{Terrain, GOLD};

impl Game {
    /// The player's best at what one tap on `mode` starts.
    pub(super) fn best(&self, mode: Mode) -> Option<&Challenge> {
        let course = match self.usual_programme(mode) {
            Programme::Race(track) | Programme::Trial(track) => Course::Track(track),
            Programme::Raid { classic: true } => Course::Classic(Terrain::new(0)),
            _ => Course::Country(Terrain::new(0)),
        };
        self.save().record(&course.key())
    }

    /// Saves the player's run the moment that it ends, so that leaving before the results loses nothing.
    pub(super) fn keep_run(&mut self) {
        if self.tally.is_some() || self.theatre.is_some() {
            return;
        }
        let Some(run) = self.scene.run() else { return };
        let key = run.course.key();
        let progress = match &self.scene {
            Scene::Dash(scene) if scene.in_person() => Some(("medal", scene.race().track.medal(run.result))),
            Scene::Dragon(scene) if scene.autopilot.is_none() => Some(("farthest", scene.raid().distance as u32)),
            _ => None,
        };
        let mut best = None;
        self.vault.change(|save| {
            best = save.record(&self.programme.key(&run.course)).map(|best| (best.result, best.assist));
            if let Some((kind, level)) = progress {
                save.offer(&key, &run);
                save.offer(&self.programme.key(&run.course), &run);
                save.reach(&format!("{kind}/{key}"), level);
            }
        });
        let target = match &self.programme {
            Programme::Challenge(challenge) => Some((challenge.result, run.beats(challenge.result))),
            _ => None,
        };
        let is_record = progress.is_some() && run.result > 0 && best.is_none_or(|(best, _)| run.beats(best));
        self.tally = Some(Tally { best, is_record, target });
    }

    /// Saves each mission the moment that it is done, and that the player has taken the fire into their own hands.
    pub(super) fn keep_raid_progress(&mut self) {
        let Scene::Dragon(scene) = &self.scene else { return };
        let is_done = |&number: &usize| {
            scene.raid().tally.get(MISSIONS[number].1) >= MISSIONS[number].2 && !self.save().has_done(number)
        };
        let done = self.missions.iter().copied().find(is_done);
        if !scene.auto_fire && self.save().is_on(Setting::AutoFire) {
            self.vault.change(|save| save.set(Setting::AutoFire, 0));
        }
        if let Some(number) = done {
            let dragons = self.save().dragons_unlocked();
            self.vault.change(|save| save.complete_mission(number));
            let reward =
                if self.save().dragons_unlocked() > dragons { ". A new dragon waits under Missions!" } else { "" };
            self.cues.push(Cue::Success);
            self.tell(format!("Done: {}{reward}", MISSIONS[number].0));
        }
    }

    /// Scores the cup's race as it stands, and goes on to the next race or to the podium.
    pub(super) fn next_round(&mut self) {
        let (Programme::Cup(cup), Scene::Dash(scene), None) = (&self.programme, &self.scene, &self.next) else {
            return;
        };
        if cup.is_over() {
            return;
        }
        let (cup, in_person) = (cup.after(scene.race().order()), scene.in_person());
        if !cup.is_over() {
            return self.begin(Programme::Cup(cup));
        }
        let trophy = (GOLD + 1).saturating_sub(cup.place(PLAYER) as u32) * u32::from(in_person);
        self.vault.change(|save| save.reach(&trophy_name(cup.number, save.get(Setting::Level)), trophy));
        self.programme = Programme::Cup(cup);
        self.sheets.push(Sheet::Podium);
    }
}
