//! What a run earns on the journey: stars, coins, missions, and a day in the diary.

use super::debrief::{keep_form, medal};
use super::keeper::RewardContext;
use super::play::Play;
use crate::journey::{raid_medal, Diary, Feat, Hoard, LEAST_RAID, MISSION_COINS, STAR_COINS};
use crate::profile::{Profile, ProgressKey, Saved};
use crate::replay::Challenge;
use crate::scene::{Cue, Scene};
use crate::text::tr;
use crate::track::Day;
use crate::ui::goal_text;
use crate::ui::pages::calendar::Daily;
use crate::ui::pages::goals::Task;
use crate::ui::pages::stage_results::StageSummary;
use crate::ui::words::{call_sign, result_of};

impl Play {
    /// Counts the tick that `scene` has just run, and applies a stage's own rules to it.
    pub fn watch(&mut self, scene: &mut Scene, cues: &mut Vec<Cue>) {
        match scene {
            Scene::Dash(scene) => self.deeds.watch_race(scene.race(), scene.player.seat),
            Scene::Dragon(scene) if !scene.is_waiting() => {
                self.deeds.watch_raid(scene.raid(), scene.session().control().wings);
                if self.attempt.as_mut().is_some_and(|attempt| attempt.is_won(scene.raid(), &self.deeds)) {
                    self.deeds.finish();
                    scene.win();
                    cues.push(Cue::Success);
                }
            }
            _ => {}
        }
    }

    /// The goals of its stage or else its missions, with how far it has come.
    pub fn tasks(&self) -> Vec<Task> {
        let deeds = Some(&self.deeds).filter(|deeds| deeds.get(Feat::Time) > 0);
        let Some(attempt) = &self.attempt else {
            return self
                .missions
                .iter()
                .map(|mission| Task::new(mission.goal(), false, mission.goal().is_met(&self.deeds), deeds))
                .collect();
        };
        let goals = attempt.stage.get().goals;
        let stars = self
            .stage_summary
            .as_ref()
            .map_or_else(|| goals.map(|goal| goal.is_met(&self.deeds)), |summary| summary.stars);
        goals.into_iter().zip(stars).map(|(goal, is_done)| Task::new(goal, true, is_done, deeds)).collect()
    }

    pub fn daily(&self, profile: &Profile) -> Option<Daily> {
        let course = self.friends.course();
        let (journey, day) = self.mode.daily(course)?;
        Some(Daily {
            journey,
            day,
            best: profile.record(&self.record_key()).map(|best| result_of(course, best.result)),
        })
    }

    pub(super) fn coins(&self) -> u32 {
        self.banked + self.bonus
    }

    pub(super) fn bank_coins(&mut self, keeper: &mut RewardContext) -> Saved {
        let more = self.deeds.coins() - self.banked;
        if more == 0 || keeper.is_demo {
            return Ok(());
        }
        self.banked += more;
        keeper.profile.change_progress(|progress| progress.add(&ProgressKey::Coins, more))
    }

    pub(super) fn follow_stage(&mut self, scene: &mut Scene, keeper: &mut RewardContext) {
        let (Some(attempt), None) = (&self.attempt, &self.stage_summary) else { return };
        let mut has_ended = self.deeds.has_finished();
        let mut form = Ok(());
        match scene {
            Scene::Dash(race) => {
                if let Some(seat) = attempt.loser(race.race()) {
                    race.retire(seat);
                    has_ended |= seat == race.player.seat;
                    if !has_ended {
                        keeper.notices.tell(tr!("stage.is-out", name = call_sign(race.session().role(seat))));
                    }
                }
                // Those who were put out have no time to judge the player's by.
                if let Some(run) = race.run().filter(|_| !race.race().racers.iter().any(|racer| racer.is_retired())) {
                    form = keep_form(race, &run, keeper);
                }
            }
            Scene::Dragon(raid) => has_ended |= !raid.raid().is_alive(),
            Scene::Menu(_) | Scene::MenuRaid(_) => {}
        }
        if has_ended {
            self.end_stage(form, keeper);
        }
    }

    fn end_stage(&mut self, mut saved: Saved, keeper: &mut RewardContext) {
        let Some(attempt) = &self.attempt else { return };
        let (stage, stars) = (attempt.stage, attempt.stars(&self.deeds));
        let hoard_before = Hoard::of(keeper.profile.progress());
        let had = stage.stars(keeper.profile.progress());
        let new_stars = (0..3).filter(|&star| stars[star] && !had[star]).count() as u32;
        if !keeper.is_demo {
            self.bonus += STAR_COINS * new_stars;
            let noted = keeper.profile.change_progress(|progress| {
                stage.note_try(stars, progress);
                progress.add(&ProgressKey::Coins, STAR_COINS * new_stars);
            });
            saved = self.bank_coins(keeper).and(noted).and(saved);
        }
        self.stage_summary = Some(StageSummary {
            stage,
            stars,
            has_new_star: new_stars > 0,
            coins: self.coins(),
            opened: Hoard::of(keeper.profile.progress()).opened_since(&hoard_before, stage.journey),
            not_saved: saved.clone().err(),
        });
        keeper.notices.report(saved);
    }

    pub(super) fn keep_missions(&mut self, keeper: &mut RewardContext) {
        for mission in &self.missions {
            if !mission.goal().is_met(&self.deeds) || mission.is_done(keeper.profile.progress()) {
                continue;
            }
            self.bonus += MISSION_COINS;
            let saved = keeper.profile.change_progress(|progress| {
                progress.mark_done(&mission.key());
                progress.add(&ProgressKey::Coins, MISSION_COINS);
            });
            let news = tr!("missions.done", mission = goal_text(mission.goal()));
            keeper.cues.push(Cue::Success);
            match saved {
                Ok(()) => keeper.notices.tell(news),
                Err(not_saved) => keeper.notices.complain(format!("{news}. {not_saved}")),
            }
        }
    }

    /// A daily counts on its own day, or just after it for a run that went past midnight.
    pub(super) fn write_diary(&mut self, run: &Challenge, scene: &Scene, keeper: &mut RewardContext) -> Saved {
        let today = Day::of(keeper.now).0;
        let Some((journey, day)) = self.mode.daily(&run.course).filter(|(_, day)| (day.0..=day.0 + 1).contains(&today))
        else {
            return Ok(());
        };
        let medal = match scene {
            Scene::Dash(race) => medal(race, run.result),
            _ if run.result < LEAST_RAID => return Ok(()),
            _ => raid_medal(run.result).0,
        };
        keeper.profile.change_progress(|progress| self.bonus += Diary::write(progress, journey, day, medal))
    }
}
