//! What the pilots work out about a track before they fly it. They share it, as it depends on nothing of theirs.
//!
//! A fixed amount is done each tick, from the start of the countdown. So it is ready at the same tick on every
//! machine. That work may have been done ahead, and then each line is only held back until its tick.

use super::line::{Line, Planner, Style};
use super::nav_graph::NavGraph;
use super::Skill;
use crate::physics::drone::DroneSpec;
use crate::physics::solids::Margins;
use crate::rules::drone::charge::middle_of;
use crate::rules::drone::{Race, COUNTDOWN};
use std::rc::Rc;

/// Points of the search for ways that are tried in a tick.
const SEARCH_EFFORT: u32 = 150;
/// The share of a gate's middle that a line may use. The rest is for errors in flying it.
const MIDDLE_USED: f32 = 0.75;

/// The lines that pilots fly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    /// Without boost, the ace's.
    Quickest,
    /// Without boost, the pro's.
    Smooth,
    /// With boost, through the middle of every gate, for the charge.
    Middles,
    /// With boost, the short way past the rims.
    Apexes,
}

impl LineKind {
    fn wanted(spec: &DroneSpec, skills: &[Skill]) -> impl Iterator<Item = Self> {
        let (has_ace, has_pro) = (skills.contains(&Skill::Ace), skills.contains(&Skill::Pro));
        let kinds = if spec.boost.is_some() {
            [(Self::Middles, has_ace || has_pro), (Self::Apexes, has_ace || has_pro)]
        } else {
            [(Self::Quickest, has_ace), (Self::Smooth, has_pro)]
        };
        kinds.into_iter().filter(|&(_, is_wanted)| is_wanted).map(|(kind, _)| kind)
    }

    fn style(self) -> Style {
        let margins = |obstacle, rim| Margins { obstacle, rim, ground: 0.4, sweep: 0.0 };
        match self {
            Self::Quickest => {
                Style { thrust: 0.996, tilt: 0.98, swing: 0.75, slack: 0.001, margins: margins(0.45, 0.2) }
            }
            Self::Smooth => Style { thrust: 0.74, tilt: 0.92, swing: 0.5, slack: 0.03, margins: margins(1.4, 1.1) },
            // They are flown faster than they are planned, and so leave more in hand.
            Self::Middles | Self::Apexes => {
                Style { thrust: 0.996, tilt: 0.95, swing: 0.45, slack: 0.006, margins: margins(0.9, 0.5) }
            }
        }
    }

    fn planner(self, race: &Race, graph: &NavGraph) -> Option<Planner> {
        let openings = race.track.gates().enumerate().map(|(number, gate)| {
            let middle = middle_of(gate).scaled(MIDDLE_USED);
            let is_clear =
                graph.approach(number).is_some_and(|approach| approach.sill.distance(gate.centre) < middle.radius);
            if self == Self::Middles && is_clear {
                middle
            } else {
                *gate
            }
        });
        Planner::new(openings.collect(), race, graph, self.style())
    }
}

#[derive(Clone, Debug)]
enum LinePlan {
    Wanted,
    Drafting(Box<Planner>),
    /// With no line if the track is too tight for one, and the steps of work that had been done by then.
    Ready(Option<Rc<Line>>, u32),
}

/// The ways between the gates, and the racing lines. Copies share whatever is finished.
#[derive(Clone, Debug)]
pub struct TrackPlan {
    pub graph: Rc<NavGraph>,
    plans: Vec<(LineKind, LinePlan)>,
    /// Steps of work that are done, and that are due by now: one for each tick.
    done: u32,
    due: u32,
}

impl TrackPlan {
    /// A plan for pilots of these skills, with all its work ahead of it.
    pub fn new(race: &Race, skills: &[Skill]) -> Self {
        let plans = LineKind::wanted(&race.spec, skills).map(|kind| (kind, LinePlan::Wanted)).collect();
        Self { graph: Rc::new(NavGraph::new(&race.track, &race.solids)), plans, done: 0, due: 0 }
    }

    /// Whether pilots of these skills would fly by it just as by a plan of their own.
    pub fn serves(&self, spec: &DroneSpec, skills: &[Skill]) -> bool {
        let mut wanted = LineKind::wanted(spec, skills).peekable();
        wanted.peek().is_none() || wanted.eq(self.plans.iter().map(|&(kind, _)| kind))
    }

    /// Does one tick's work, unless that was done ahead.
    pub fn advance(&mut self, race: &Race) {
        self.due += 1;
        if self.done < self.due {
            self.step(race);
        }
    }

    /// Does up to so many `steps` of the countdown's work, which is all that there is on any but a very long track. It goes
    /// no further, since pilots fly by the ways from "go", finished or not.
    pub fn work_ahead(&mut self, race: &Race, steps: u32) {
        for _ in (self.done..COUNTDOWN).take(steps as usize) {
            self.step(race);
        }
    }

    fn step(&mut self, race: &Race) {
        if self.is_worked_out() {
            return;
        }
        self.done += 1;
        if !self.graph.is_complete() {
            Rc::make_mut(&mut self.graph).advance(race.airspace(), SEARCH_EFFORT);
            return;
        }
        let Some((kind, plan)) = self.plans.iter_mut().find(|(_, plan)| !matches!(plan, LinePlan::Ready(..))) else {
            return;
        };
        match plan {
            LinePlan::Wanted => {
                let planner = kind.planner(race, &self.graph);
                *plan = planner.map_or(LinePlan::Ready(None, self.done), |planner| LinePlan::Drafting(planner.into()));
            }
            LinePlan::Drafting(planner) => {
                if let Some(line) = planner.advance(race) {
                    *plan = LinePlan::Ready(Some(Rc::new(line)), self.done);
                } else if planner.has_failed() {
                    *plan = LinePlan::Ready(None, self.done);
                }
            }
            LinePlan::Ready(..) => {}
        }
    }

    pub fn is_complete(&self) -> bool {
        self.is_worked_out() && self.done <= self.due
    }

    fn is_worked_out(&self) -> bool {
        self.graph.is_complete() && self.plans.iter().all(|(_, plan)| matches!(plan, LinePlan::Ready(..)))
    }

    /// The line for a pilot of this skill, once there is one.
    pub fn line(&self, skill: Skill) -> Option<&Line> {
        let kind = match skill {
            Skill::Easy | Skill::Rookie => return None,
            Skill::Pro => LineKind::Smooth,
            Skill::Ace => LineKind::Quickest,
        };
        self.line_of(self.best_with_boost().unwrap_or(kind))
    }

    pub(super) fn line_of(&self, wanted: LineKind) -> Option<&Line> {
        self.plans.iter().find_map(|(kind, plan)| match plan {
            LinePlan::Ready(line, step) if *kind == wanted && *step <= self.due => line.as_deref(),
            _ => None,
        })
    }

    /// Of the lines that are ready, the one that is quicker once the charge that it earns is spent.
    pub(super) fn best_with_boost(&self) -> Option<LineKind> {
        let laps = [LineKind::Middles, LineKind::Apexes].map(|kind| Some((kind, self.line_of(kind)?.boosted_lap())));
        laps.into_iter().flatten().min_by(|one, other| one.1.total_cmp(&other.1)).map(|(kind, _)| kind)
    }
}
