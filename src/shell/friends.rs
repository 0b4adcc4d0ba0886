//! The friends who have flown the course of a run.

use super::run_plan::{FriendsShown, RunPlan};
use crate::profile::{FriendRun, Profile, Settings};
use crate::replay::Course;
use crate::scene::SceneGhost;
use crate::ui::pages::friends::{standings, Standing};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct FriendsTable {
    /// From the best down.
    runs: Vec<Rc<FriendRun>>,
}

impl FriendsTable {
    /// The run that a challenge is against is in it, even if it was not good enough to be kept.
    pub fn of(plan: &RunPlan, profile: &Profile) -> Self {
        if plan.friends == FriendsShown::Nothing {
            return Self { runs: Vec::new() };
        }
        let mut runs = profile.friends(&plan.course, plan.rules);
        if let Some(shared) = plan.challenge().filter(|shared| !profile.has_sent(shared)) {
            if !runs.iter().any(|run| run.is_by(&shared.name, shared.result) && run.result == shared.result) {
                let place = runs.partition_point(|run| !shared.beats(run.result));
                runs.insert(place, Rc::new(FriendRun::of(shared)));
            }
        }
        Self { runs }
    }

    pub fn remove(&mut self, index: usize) -> Option<Rc<FriendRun>> {
        (index < self.runs.len()).then(|| self.runs.remove(index))
    }

    /// The ghosts that fly along, but for a challenger's, which is the one to beat.
    pub fn ghosts(&self, plan: &RunPlan, settings: &Settings) -> Vec<SceneGhost> {
        let are_shown =
            plan.friends == FriendsShown::Ghosts || plan.friends == FriendsShown::GhostsIfWanted && settings.ghost;
        if !are_shown {
            return Vec::new();
        }
        let is_challenger =
            |run: &FriendRun| plan.challenge().is_some_and(|shared| run.is_by(&shared.name, shared.result));
        let others = self.runs.iter().filter(|run| !is_challenger(run));
        others.map(|run| SceneGhost::recorded(&run.name, &run.ghost, false)).collect()
    }

    /// With the player's `own` result among them. There are none without a friend.
    pub fn standings(&self, course: &Course, own: Option<u32>) -> Vec<Standing> {
        standings(course, &self.runs, own.filter(|_| !self.runs.is_empty()))
    }
}
