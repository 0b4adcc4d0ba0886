//! A run that counts, and the keeping of what it earns.

use super::debrief::{ace_time, debrief, keep_form, medal};
use super::friends::Table;
use super::game_mode::{dare, GameMode};
use super::keeper::RewardContext;
use super::tips::{Tip, Tips};
use crate::journey::{Mission, RunStats, StageAttempt};
use crate::profile::RecordKey;
use crate::profile::{ProgressKey, Saved};
use crate::replay::Challenge;
use crate::scene::{DroneScene, Scene};
use crate::text::tr;
use crate::track::TrackId;
use crate::ui::pages::friends::Standing;
use crate::ui::pages::play::Restart;
use crate::ui::pages::results::{Best, RunSummary, ScoredRound, Target};
use crate::ui::pages::stage_results::StageSummary;
use crate::ui::words::result_of;

#[derive(Clone, Debug)]
pub struct Play {
    pub mode: GameMode,
    /// Its name on screen.
    pub mode_name: String,
    /// The number of the drone or dragon that it is flown with.
    pub craft: usize,
    pub deeds: RunStats,
    /// Its try at a stage, and what that came to once it has ended.
    pub attempt: Option<StageAttempt>,
    pub stage_summary: Option<StageSummary>,
    /// The coins of its deeds that are in the hoard, and those that it has brought besides.
    pub(super) banked: u32,
    pub(super) bonus: u32,
    /// The missions that were on offer when it began.
    pub missions: Vec<Mission>,
    /// The player's best before it.
    best: Option<Best>,
    pub(super) friends: Table,
    /// How it compares, once it has ended.
    pub summary: Option<RunSummary>,
    /// Its cup, once it has been scored.
    pub round: Option<ScoredRound>,
    pub tips: Tips,
    /// Whether its cup has been stored as it would stand if the player never finished.
    has_staked_retry: bool,
}

impl Play {
    pub fn new(mode: GameMode, craft: usize, missions: Vec<Mission>, best: Option<Best>, friends: Table) -> Self {
        Self {
            mode_name: mode.name(),
            mode,
            craft,
            deeds: RunStats::default(),
            attempt: None,
            stage_summary: None,
            banked: 0,
            bonus: 0,
            missions,
            best,
            friends,
            summary: None,
            round: None,
            tips: Tips::default(),
            has_staked_retry: false,
        }
    }

    /// The table of friends, with the player's best in it.
    pub fn standings(&self) -> Vec<Standing> {
        self.summary
            .as_ref()
            .map_or_else(|| self.friends.standings(self.best_here()), |summary| summary.standings.clone())
    }

    /// The player's best over this very course. Their best raid of all was over some other.
    fn best_here(&self) -> Option<u32> {
        self.best.filter(|_| self.friends.is_of_a_race() || self.mode.daily_raid().is_some()).map(|best| best.result)
    }

    /// Stores what the last frame earned, at once, so that leaving loses nothing.
    pub fn follow(&mut self, scene: &mut Scene, keeper: &mut RewardContext, seconds: f32) {
        if let Scene::Dash(race) = scene {
            self.teach(race, keeper, seconds);
        }
        if self.attempt.is_some() {
            return self.follow_stage(scene, keeper);
        }
        let scene = &*scene;
        if let (GameMode::Challenge { shared, .. }, true) = (&self.mode, scene.is_waiting()) {
            keeper.notices.keep_up(dare(shared));
        }
        self.keep_missions(keeper);
        if let (GameMode::Cup(run), Scene::Dash(race)) = (&self.mode, scene) {
            if scene.is_in_flight() && !self.has_staked_retry {
                self.has_staked_retry = true;
                let saved = keeper.keep_cup(&run.after_retry(), race.player.seat);
                keeper.notices.report(saved);
            }
        }
        if self.summary.is_none() {
            if let Some(run) = scene.run() {
                self.finish(&run, scene, keeper);
            }
        }
    }

    fn teach(&mut self, race: &mut DroneScene, keeper: &mut RewardContext, seconds: f32) {
        if let Some(learnt) = self.tips.follow(race, keeper.profile.progress(), seconds) {
            // A tip that cannot be stored as learnt is only shown once more.
            let _ = keeper.profile.change_progress(|progress| progress.mark_done(&learnt.key()));
        }
        if self.tips.shown == Some(Tip::Boost) {
            race.leave_boost_alone(0.5);
        }
    }

    /// Stores a raid as far as it has got, for a player who may not come back to it. Returns it if it is their best.
    pub fn keep_raid_so_far(&mut self, scene: &Scene, keeper: &mut RewardContext) -> Option<Challenge> {
        // Coins that cannot be stored now are kept in memory, and stored with the next change.
        let _ = self.bank_coins(keeper);
        let (Scene::Dragon(raid), None) = (scene, &self.attempt) else { return None };
        let run = raid.run_so_far().filter(|run| scene.is_in_flight() && run.result > 0)?;
        let saved = self.store(&run, scene, keeper);
        keeper.notices.report(saved.clone());
        (saved.is_ok() && self.is_best(&run)).then_some(run)
    }

    /// The player is giving the run up, for the title or for something else.
    pub fn abandon(&mut self, scene: &Scene, keeper: &mut RewardContext) {
        if let Some(best) = self.keep_raid_so_far(scene, keeper) {
            keeper.notices.tell(tr!("notice.best-kept", result = result_of(&best.course, best.result)));
        }
        match (self.restart(), scene) {
            (Restart::Costs(left), _) => keeper.notices.tell(tr!("notice.retries-left", n = left - 1)),
            (Restart::NoneLeft, Scene::Dash(race)) => {
                let mut order = race.race().order().to_vec();
                order.sort_by_key(|&seat| seat == race.player.seat);
                keeper.notices.tell(tr!("notice.last-place"));
                let saved = self.score_round(order, race, keeper);
                keeper.notices.report(saved);
            }
            _ if scene.is_in_flight() => self.forget_challenge(keeper),
            _ => {}
        }
    }

    pub fn restart(&self) -> Restart {
        match &self.mode {
            GameMode::Cup(_) if self.round.is_some() || !self.has_staked_retry => Restart::NotOffered,
            GameMode::Cup(run) if run.retries == 0 => Restart::NoneLeft,
            GameMode::Cup(run) => Restart::Costs(run.retries),
            _ => Restart::Free,
        }
    }

    /// The mode for another try. In a cup, that uses a retry.
    pub fn retried(&self) -> GameMode {
        match &self.mode {
            GameMode::Cup(run) => GameMode::Cup(run.after_retry()),
            mode => mode.clone(),
        }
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

    fn finish(&mut self, run: &Challenge, scene: &Scene, keeper: &mut RewardContext) {
        let mut saved = if scene.is_in_person() { self.store(run, scene, keeper) } else { Ok(()) };
        saved = self.bank_coins(keeper).and(saved);
        if let Scene::Dash(race) = scene {
            if let Some(ace) = ace_time(race).filter(|_| self.craft == 0 && TrackId::of(&race.race().track).is_none()) {
                keeper.profile.note_ace(&race.race().track, ace);
            }
            saved = keep_form(race, run, keeper).and(saved);
            // Those who are still flying take the places that they hold as the player crosses the line.
            saved = self.score_round(race.race().order().to_vec(), race, keeper).and(saved);
        }
        self.forget_challenge(keeper);
        // Another tab may have set a better one meanwhile.
        if let Some(held) = keeper.profile.record(&self.record_key()).filter(|held| held.result != run.result) {
            self.best = Some(Best { result: held.result, assist: held.assist });
        }
        let target = match &self.mode {
            GameMode::Challenge { shared, .. } => Some((shared.run.result, false)),
            GameMode::Chase { .. } => self.best.map(|best| (best.result, true)),
            _ => None,
        };
        self.summary = Some(RunSummary {
            is_custom: self.craft != 0,
            coins: self.coins(),
            best: self.best,
            is_record: scene.is_in_person() && self.is_best(run),
            target: target.map(|(result, is_own)| Target { result, is_beaten: run.beats(result), is_own }),
            challenger: match &self.mode {
                GameMode::Challenge { shared, .. } => shared.name.clone(),
                _ => String::new(),
            },
            standings: self.friends.standings(Some(run.result)),
            not_saved: saved.clone().err(),
            debrief: debrief(scene, run, keeper.profile),
            ..RunSummary::default()
        });
        keeper.notices.report(saved);
    }

    /// In a cup, scores the race with the seats in `order`, unless it has been scored.
    fn score_round(&mut self, order: Vec<usize>, scene: &DroneScene, keeper: &mut RewardContext) -> Saved {
        let (GameMode::Cup(before), None) = (&self.mode, &self.round) else { return Ok(()) };
        let round = self.round.insert(ScoredRound { run: before.after(&order), order });
        if scene.in_person() {
            keeper.keep_cup(&round.run, scene.player.seat)
        } else {
            Ok(())
        }
    }

    /// A challenge that has been flown no longer waits on the title page.
    fn forget_challenge(&self, keeper: &mut RewardContext) {
        if let GameMode::Challenge { shared, .. } = &self.mode {
            keeper.profile.forget_challenge(shared);
        }
    }

    pub fn record_key(&self) -> RecordKey {
        self.mode.record_key(self.friends.course()).in_craft(self.craft)
    }

    fn is_best(&self, run: &Challenge) -> bool {
        run.result > 0 && self.best.is_none_or(|best| run.beats(best.result))
    }

    fn store(&mut self, run: &Challenge, scene: &Scene, keeper: &mut RewardContext) -> Saved {
        let key = self.record_key();
        let diary = self.write_diary(run, scene, keeper);
        let progress = keeper.profile.change_progress(|progress| match scene {
            // A number for each day, or for each track that is tried once, would make the progress grow without end.
            Scene::Dash(scene) if scene.race().track.medals.is_some() => {
                progress.award_on(&scene.race().track, medal(scene, run.result));
            }
            Scene::Dragon(scene) if self.mode.daily_raid().is_none() => {
                progress.raise(&ProgressKey::Farthest(&key), scene.raid().distance as u32);
            }
            Scene::Dash(_) | Scene::Dragon(_) | Scene::Menu(_) | Scene::MenuRaid(_) => {}
        });
        keeper.profile.offer_run(&key, run, keeper.now).and(progress).and(diary)
    }
}
