//! A run that counts, and the keeping of what it earns.

use super::context::Context;
use super::cups;
use super::debrief::{ace_time, debrief, keep_form, medal};
use super::friends::FriendsTable;
use super::game_mode::GameMode;
use super::run_plan::{Opponent, RunPlan};
use super::tips::{Tip, Tips};
use crate::coach::Corner;
use crate::journey::{Journey, Mission, RunStats, StageStart};
use crate::profile::{Profile, ProgressKey, Saved};
use crate::replay::{Course, RunResult};
use crate::scene::{DroneScene, Scene};
use crate::text::tr;
use crate::track::{Day, TrackId};
use crate::ui::pages::friends::Standing;
use crate::ui::pages::play::Restart;
use crate::ui::pages::results::{Best, RunSummary, ScoredRound, Target};
use crate::ui::pages::stage_results::StageSummary;
use crate::ui::words::{at_speed, dare, result_of};

#[derive(Clone, Debug)]
pub struct ActiveRun {
    /// It is kept only for its name, and to fly it again.
    pub mode: GameMode,
    pub plan: RunPlan,
    pub stats: RunStats,
    /// The coins of its stats that are in the hoard, and those that it has brought besides.
    pub(super) banked: u32,
    pub(super) bonus: u32,
    /// The missions that were on offer when it began.
    pub missions: Vec<Mission>,
    /// The player's best before it.
    best: Option<Best>,
    friends: FriendsTable,
    /// What it came to, once it has ended: as a stage, or else as a run for a record.
    pub stage_summary: Option<StageSummary>,
    pub summary: Option<RunSummary>,
    /// Its cup, once it has been scored.
    pub round: Option<ScoredRound>,
    pub tips: Tips,
    /// Whether its cup has been stored as it would stand if the player never finished.
    has_staked_retry: bool,
}

impl ActiveRun {
    pub fn new(mode: GameMode, plan: RunPlan, friends: FriendsTable, profile: &Profile) -> Self {
        let missions = match plan.course {
            _ if plan.stage.is_some() || plan.is_demo => Vec::new(),
            Course::Track(_) => Vec::new(),
            Course::Country(_) => Mission::on_offer(profile.progress(), false),
            Course::Classic(_) => Mission::on_offer(profile.progress(), true),
        };
        let record = profile.record(&plan.record_key()).filter(|_| plan.stage.is_none());
        Self {
            mode,
            plan,
            stats: RunStats::default(),
            banked: 0,
            bonus: 0,
            missions,
            best: record.map(|record| Best { result: record.result, assist: record.assist }),
            friends,
            stage_summary: None,
            summary: None,
            round: None,
            tips: Tips::default(),
            has_staked_retry: false,
        }
    }

    pub fn name(&self) -> String {
        self.mode.name() + &at_speed(self.plan.speed)
    }

    /// What the coach has to show, once it has ended.
    pub fn worst_corner(&self) -> Option<&Corner> {
        match &self.stage_summary {
            Some(summary) => summary.worst_corner.as_ref(),
            None => Some(&self.summary.as_ref()?.debrief.review.as_ref()?.worst),
        }
    }

    /// The table of friends, with the player's best in it.
    pub fn standings(&self) -> Vec<Standing> {
        match &self.summary {
            Some(summary) => summary.standings.clone(),
            None => self.friends.standings(&self.plan.course, self.best_here()),
        }
    }

    /// Takes the friend of this `index` out of the table, for good.
    pub fn remove_friend(&mut self, index: usize, scene: &Scene, context: &mut Context) {
        let Some(run) = self.friends.remove(index) else { return };
        let saved = context.profile.remove_friend(&self.plan.course, &run);
        context.report(saved);
        let own = scene.run().map(|run| self.best_with(run, context.profile).result);
        if let Some(summary) = &mut self.summary {
            summary.standings = self.friends.standings(&self.plan.course, own);
        }
    }

    /// `run`, or the player's record if that is better and over the very same course. It is what stands against friends.
    pub fn best_with(&self, run: RunResult, profile: &Profile) -> RunResult {
        let record = profile.record(&self.plan.record_key()).and_then(|record| record.run(&run.course));
        record.filter(|record| record.course.is_same(&run.course) && record.beats(run.result)).unwrap_or(run)
    }

    /// The player's best over this very course. Their best raid of all was over some other.
    fn best_here(&self) -> Option<u32> {
        let is_same_course = matches!(self.plan.course, Course::Track(_)) || self.plan.daily_raid.is_some();
        self.best.filter(|_| is_same_course).map(|best| best.result)
    }

    /// Stores what a frame with so many `seconds` of play earned, at once, so that leaving loses nothing.
    pub fn end_frame(&mut self, scene: &mut Scene, seconds: f32, context: &mut Context) {
        if let Scene::Dash(race) = scene {
            self.teach(race, seconds, context.profile);
        }
        if let Some(stage) = self.plan.stage {
            return self.settle_stage(stage, scene, context);
        }
        if let (Some(shared), true) = (self.plan.challenge(), scene.is_waiting()) {
            context.ui.notices.keep_up(dare(shared, context.profile.has_sent(shared)));
        }
        self.keep_missions(context);
        if let Some(cup) = &self.plan.cup {
            if scene.is_in_flight() && !self.has_staked_retry {
                self.has_staked_retry = true;
                let saved = cups::keep(&cup.after_retry(), context);
                context.report(saved);
            }
        }
        match &self.summary {
            None => {
                if let Some(run) = scene.run() {
                    self.finish(&run, scene, context);
                }
            }
            Some(summary) if summary.is_record && scene.is_over() => warn_of_forgetful_storage(context),
            Some(_) => {}
        }
    }

    fn teach(&mut self, race: &mut DroneScene, seconds: f32, profile: &mut Profile) {
        if let Some(learnt) = self.tips.follow(race, profile.progress(), seconds) {
            // A tip that cannot be stored as learnt is only shown once more.
            let _ = profile.change_progress(|progress| progress.mark_done(&learnt.key()));
        }
        if self.tips.shown == Some(Tip::Boost) {
            race.player_mut().copilot.keep_off_boost(0.5);
        }
    }

    /// Stores a raid as far as it has got, for a player who may not come back to it. Returns it if it is their best.
    pub fn keep_raid_so_far(&mut self, scene: &Scene, context: &mut Context) -> Option<RunResult> {
        // Coins that cannot be stored now are kept in memory, and stored with the next change.
        let _ = self.bank_coins(context);
        let Scene::Dragon(raid) = scene else { return None };
        let run = raid.run_so_far().filter(|run| scene.is_in_flight() && run.result > 0)?;
        let saved = self.store(&run, scene, context);
        context.report(saved.clone());
        (saved.is_ok() && self.is_best(&run)).then_some(run)
    }

    /// The player is giving the run up, for the title or for something else.
    pub fn abandon(&mut self, scene: &Scene, context: &mut Context) {
        if let Some(best) = self.keep_raid_so_far(scene, context) {
            context.ui.notices.tell(tr!("notice.best-kept", result = result_of(&best.course, best.result)));
        }
        match (self.restart(), scene) {
            (Restart::Costs(left), _) => context.ui.notices.tell(tr!("notice.retries-left", n = left - 1)),
            (Restart::NoneLeft, Scene::Dash(race)) => {
                let mut order = race.race().order().to_vec();
                order.sort_by_key(|&seat| seat == race.player().seat);
                context.ui.notices.tell(tr!("notice.last-place"));
                let saved = self.score_round(order, race, context);
                context.report(saved);
            }
            _ if scene.is_in_flight() => self.forget_challenge(context),
            _ => {}
        }
    }

    pub fn restart(&self) -> Restart {
        match &self.plan.cup {
            None => Restart::Free,
            Some(_) if self.round.is_some() || !self.has_staked_retry => Restart::NotOffered,
            Some(cup) if cup.retries == 0 => Restart::NoneLeft,
            Some(cup) => Restart::Costs(cup.retries),
        }
    }

    /// The mode for another try: from a stage's boss once that has been met, in a cup for one retry, and for a daily that has
    /// been left overnight, today's.
    pub fn retried(&self, context: &mut Context) -> Option<GameMode> {
        if let Some(stage) = self.plan.stage.filter(|_| self.stats.has_met_boss()) {
            return Some(GameMode::Stage(stage, StageStart::Boss));
        }
        match (&self.plan.cup, self.outdated_daily(context.today())) {
            (Some(cup), _) => cups::next_race(&cup.after_retry(), context),
            (None, Some(journey)) => Some(GameMode::daily(journey, context.today())),
            (None, None) => Some(self.mode.clone()),
        }
    }

    /// The game whose daily this was until midnight. A friend's challenge stays on its own day.
    pub fn outdated_daily(&self, today: Day) -> Option<Journey> {
        let (journey, day) = self.plan.daily()?;
        (day != today && self.plan.challenge().is_none()).then_some(journey)
    }

    /// What leaving now would cost, unless it would interrupt nothing.
    pub fn stake(&self, scene: &Scene) -> Option<&'static str> {
        match (self.restart(), scene) {
            (Restart::Costs(_), _) => Some(tr!("stake.retry")),
            (Restart::NoneLeft, _) => Some(tr!("stake.last")),
            (Restart::NotOffered, _) => {
                self.round.as_ref().is_none_or(|round| !round.run.cup.is_over()).then_some(tr!("stake.cup"))
            }
            _ if !scene.is_in_flight() => None,
            (_, Scene::Dragon(_)) => Some(tr!("stake.raid")),
            _ => Some(tr!("stake.race")),
        }
    }

    fn finish(&mut self, run: &RunResult, scene: &Scene, context: &mut Context) {
        let mut saved = if scene.is_in_person() { self.store(run, scene, context) } else { Ok(()) };
        saved = self.bank_coins(context).and(saved);
        if let Scene::Dash(race) = scene {
            if let Some(ace) =
                ace_time(race).filter(|_| self.plan.craft == 0 && TrackId::of(&race.race().track).is_none())
            {
                context.profile.note_ace(&race.race().track, ace);
            }
            saved = keep_form(race, run, context).and(saved);
            // Those who are still flying take the places that they hold as the player crosses the line.
            saved = self.score_round(race.race().order().to_vec(), race, context).and(saved);
        }
        self.forget_challenge(context);
        // Another tab may have set a better one meanwhile.
        if let Some(held) = context.profile.record(&self.plan.record_key()).filter(|held| held.result != run.result) {
            self.best = Some(Best { result: held.result, assist: held.assist });
        }
        let target = match &self.plan.opponent {
            Opponent::Challenge(shared) => Some((shared.result, context.profile.has_sent(shared))),
            Opponent::Best { is_target: true } => self.best.map(|best| (best.result, true)),
            _ => None,
        };
        let best_result = self.best_with(run.clone(), context.profile).result;
        self.summary = Some(RunSummary {
            has_better_to_send: best_result != run.result,
            is_custom: self.plan.craft != 0,
            coins: self.coins(),
            best: self.best,
            is_record: scene.is_in_person() && self.is_best(run),
            target: target.map(|(result, is_own)| Target { result, is_beaten: run.beats(result), is_own }),
            challenger: self.plan.challenge().map(|shared| shared.name.clone()).unwrap_or_default(),
            standings: self.friends.standings(&self.plan.course, Some(best_result)),
            not_saved: saved.clone().err(),
            debrief: debrief(scene, run, context.profile),
            ..RunSummary::default()
        });
        context.report(saved);
    }

    /// In a cup, scores the race with the seats in `order`, unless it has been scored.
    fn score_round(&mut self, order: Vec<usize>, scene: &DroneScene, context: &mut Context) -> Saved {
        let (Some(before), None) = (&self.plan.cup, &self.round) else { return Ok(()) };
        let round = self.round.insert(ScoredRound { run: before.after(&order), order });
        if scene.in_person() {
            cups::keep(&round.run, context)
        } else {
            Ok(())
        }
    }

    /// A challenge that has been flown no longer waits on the title page.
    fn forget_challenge(&self, context: &mut Context) {
        if let Some(shared) = self.plan.challenge() {
            context.profile.forget_challenge(shared);
        }
    }

    fn is_best(&self, run: &RunResult) -> bool {
        run.result > 0 && self.best.is_none_or(|best| run.beats(best.result))
    }

    fn store(&mut self, run: &RunResult, scene: &Scene, context: &mut Context) -> Saved {
        let key = self.plan.record_key();
        let progress = context.profile.change_progress(|progress| match scene {
            // A number for each day, or for each track that is tried once, would make the progress grow without end.
            Scene::Dash(scene) if scene.race().track.medals.is_some() => {
                progress.award_on(&scene.race().track, medal(scene, run.result));
            }
            Scene::Dragon(scene) if self.plan.daily_raid.is_none() => {
                progress.raise(&ProgressKey::Farthest(&key), scene.raid().distance as u32);
            }
            Scene::Dash(_) | Scene::Dragon(_) | Scene::Editor(_) => {}
        });
        context.profile.offer_run(&key, run).and(progress).and(self.write_diary(run, scene, context))
    }
}

/// Once, when the player first has something to lose.
fn warn_of_forgetful_storage(context: &mut Context) {
    let Some(warning) = context.host.storage_life.warning() else { return };
    if !context.profile.progress().is_done(&ProgressKey::StorageWarning) {
        context.ui.notices.tell(warning);
        let saved = context.profile.change_progress(|progress| progress.mark_done(&ProgressKey::StorageWarning));
        context.report(saved);
    }
}
