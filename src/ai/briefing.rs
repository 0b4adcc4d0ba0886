//! What the pilots work out about a track before they fly it. They share it, as it depends on nothing of theirs.
//!
//! A fixed amount is done each tick, from the start of the countdown. So no frame waits for it, and it is ready at the
//! same tick on every machine.

use super::chart::Chart;
use super::line::{Line, Planner, Style};
use super::Skill;
use crate::rules::drone::Race;

/// Points of the search for ways that are tried in a tick.
const SEARCH_EFFORT: u32 = 150;

#[derive(Clone, Debug)]
enum Plan {
    Wanted(Style),
    Drafting(Box<Planner>),
    /// With no line if the track is too tight for one.
    Ready(Option<Line>),
}

/// The chart, and a racing line for each skill that flies one.
#[derive(Clone, Debug)]
pub struct Briefing {
    /// The ways between the gates.
    pub chart: Chart,
    plans: Vec<(Skill, Plan)>,
}

impl Briefing {
    /// A briefing for pilots of these skills, with all its work ahead of it.
    pub fn new(race: &Race, skills: &[Skill]) -> Self {
        let wanted = Skill::ALL.into_iter().rev().filter(|skill| skills.contains(skill));
        let plans = wanted.filter_map(|skill| Some((skill, Plan::Wanted(skill.style()?)))).collect();
        Self { chart: Chart::new(&race.track, &race.solids), plans }
    }

    /// Does one tick's work.
    pub fn advance(&mut self, race: &Race) {
        if !self.chart.is_complete() {
            return self.chart.advance(&race.solids, SEARCH_EFFORT);
        }
        let Some((_, plan)) = self.plans.iter_mut().find(|(_, plan)| !matches!(plan, Plan::Ready(_))) else { return };
        match plan {
            Plan::Wanted(style) => {
                *plan = Planner::new(race, &self.chart, *style)
                    .map_or(Plan::Ready(None), |planner| Plan::Drafting(planner.into()));
            }
            Plan::Drafting(planner) => {
                planner.advance(race).into_iter().for_each(|line| *plan = Plan::Ready(Some(line)))
            }
            Plan::Ready(_) => {}
        }
    }

    /// Whether all its work is done.
    pub fn is_complete(&self) -> bool {
        self.chart.is_complete() && self.plans.iter().all(|(_, plan)| matches!(plan, Plan::Ready(_)))
    }

    /// The line for a pilot of this skill, once there is one.
    pub fn line(&self, skill: Skill) -> Option<&Line> {
        self.plans.iter().find_map(|(whose, plan)| match plan {
            Plan::Ready(line) if *whose == skill => line.as_ref(),
            _ => None,
        })
    }
}
