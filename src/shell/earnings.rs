//! What a run earns on the journey: stars, coins, missions, and a day in the diary.

use super::active_run::ActiveRun;
use super::context::Context;
use super::debrief::{corner_against_winner, keep_form, medal};
use super::host::HostState;
use crate::coach::Corner;
use crate::journey::{raid_medal, Diary, Goal, Hoard, StageId, Stat, LEAST_RAID, MISSION_COINS, STAR_COINS};
use crate::profile::{Profile, Saved};
use crate::replay::RunResult;
use crate::rules::drone::{RaceEvent, Racer};
use crate::scene::{Cue, Scene};
use crate::text::tr;
use crate::ui::goal_text;
use crate::ui::pages::calendar::Daily;
use crate::ui::pages::goals::Task;
use crate::ui::pages::stage_results::StageSummary;
use crate::ui::words::{call_sign, result_of};

impl ActiveRun {
    /// Counts the tick that `scene` has just run.
    pub fn follow(&mut self, scene: &Scene) {
        match scene {
            Scene::Dash(scene) => self.stats.watch_race(scene.race(), scene.player().seat),
            Scene::Dragon(scene) => self.stats.watch_raid(scene.raid(), scene.session().control().wings),
            Scene::Editor(_) => {}
        }
    }

    /// The goals of its stage or else its missions, with how far it has come.
    pub fn tasks(&self, profile: &Profile) -> Vec<Task> {
        let stats = Some(&self.stats).filter(|stats| stats.get(Stat::Time) > 0);
        let Some(stage) = self.plan.stage else {
            return self
                .missions
                .iter()
                .map(|mission| Task::new(mission.goal, false, mission.goal.is_met(&self.stats), stats))
                .collect();
        };
        let goals = stage.get().goals;
        let stars = self
            .stage_summary
            .as_ref()
            .map_or_else(|| goals.map(|goal| goal.is_met(&self.stats)), |summary| summary.stars);
        // A time says nothing of a run that has ended short of the line.
        let has_fallen_short = self.stage_summary.is_some() && !self.stats.has_finished();
        let stats_for = |goal: Goal| if has_fallen_short && goal.stat == Stat::Time { None } else { stats };
        (0..3).map(|star| Task::star(stage, star, stars[star], stats_for(goals[star]), profile)).collect()
    }

    pub fn daily(&self, profile: &Profile, host: &HostState) -> Option<Daily> {
        let course = &self.plan.course;
        let (journey, day) = self.plan.daily()?;
        Some(Daily {
            journey,
            day,
            minutes_to_next: (day == host.today()).then(|| host.minutes_to_midnight()),
            best: profile.record(&self.plan.record_key()).map(|best| result_of(course, best.result)),
        })
    }

    pub(super) fn coins(&self) -> u32 {
        self.banked + self.bonus
    }

    pub(super) fn bank_coins(&mut self, context: &mut Context) -> Saved {
        let more = self.stats.coins() - self.banked;
        if more == 0 || self.plan.is_demo {
            return Ok(());
        }
        self.banked += more;
        Hoard::earn(context.profile, more)
    }

    /// Tells of rivals who have been put out, and keeps what the stage has earned once it has ended.
    pub(super) fn settle_stage(&mut self, stage: StageId, scene: &Scene, context: &mut Context) {
        if self.stage_summary.is_some() {
            return;
        }
        match scene {
            Scene::Dash(race) if race.racer().end_time().is_some() => {
                // Those who were put out have no time to judge the player's by.
                let run = race.run().filter(|_| !race.race().racers.iter().any(Racer::is_out));
                let form = run.map_or(Ok(()), |run| keep_form(race, &run, context));
                let corner = if stage.stars_earned(&self.stats)[0] { None } else { corner_against_winner(race) };
                self.end_stage(stage, corner, form, context);
            }
            Scene::Dash(race) => {
                for &cue in &context.output.cues {
                    if let Cue::Race(seat, RaceEvent::Eliminated) = cue {
                        context
                            .ui
                            .notices
                            .tell(tr!("stage.is-out", name = call_sign(race.session().setup().role(seat))));
                    }
                }
            }
            Scene::Dragon(raid) if raid.raid().is_over() => self.end_stage(stage, None, Ok(()), context),
            Scene::Dragon(_) | Scene::Editor(_) => {}
        }
    }

    fn end_stage(&mut self, stage: StageId, worst_corner: Option<Corner>, mut saved: Saved, context: &mut Context) {
        let stars = stage.stars_earned(&self.stats);
        let hoard_before = Hoard::of(context.profile);
        let had = stage.stars(context.profile.progress());
        let new_stars = (0..3).filter(|&star| stars[star] && !had[star]).count() as u32;
        if !self.plan.is_demo {
            self.bonus += STAR_COINS * new_stars;
            let noted = context.profile.change_progress(|progress| stage.note_try(stars, progress));
            let earned = Hoard::earn(context.profile, STAR_COINS * new_stars);
            saved = self.bank_coins(context).and(noted).and(earned).and(saved);
        }
        self.stage_summary = Some(StageSummary {
            stage,
            stars,
            has_new_star: new_stars > 0,
            has_wasted_goal: !stars[0] && stage.get().goals.iter().any(|goal| goal.is_met(&self.stats)),
            worst_corner,
            has_met_boss: self.stats.has_met_boss(),
            coins: self.coins(),
            opened: Hoard::of(context.profile).opened_since(&hoard_before, stage.journey),
            not_saved: saved.clone().err(),
        });
        context.report(saved);
    }

    pub(super) fn keep_missions(&mut self, context: &mut Context) {
        for mission in &self.missions {
            if !mission.goal.is_met(&self.stats) || mission.is_done(context.profile.progress()) {
                continue;
            }
            self.bonus += MISSION_COINS;
            let noted = context.profile.change_progress(|progress| progress.mark_done(&mission.key()));
            let saved = Hoard::earn(context.profile, MISSION_COINS).and(noted);
            let news = tr!("missions.done", mission = goal_text(mission.goal));
            context.output.cues.push(Cue::Success);
            match saved {
                Ok(()) => context.ui.notices.tell(news),
                Err(not_saved) => context.ui.notices.complain(format!("{news}. {not_saved}")),
            }
        }
    }

    /// A daily counts on its own day, or just after it for a run that went past midnight.
    pub(super) fn write_diary(&mut self, run: &RunResult, scene: &Scene, context: &mut Context) -> Saved {
        let today = context.host.today().0;
        let Some((journey, day)) = self.plan.daily().filter(|(_, day)| (day.0..=day.0 + 1).contains(&today)) else {
            return Ok(());
        };
        let medal = match scene {
            Scene::Dash(race) => medal(race, run.result),
            _ if run.result < LEAST_RAID => return Ok(()),
            _ => raid_medal(run.result).0,
        };
        let (coins, saved) = Diary::write(context.profile, journey, day, medal);
        self.bonus += coins;
        saved
    }
}
