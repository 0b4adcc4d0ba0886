//! What the pilots work out about a track before they fly it. They share it, as it depends on nothing of theirs.
//!
//! A fixed amount is done each tick, from the start of the countdown. So it is ready at the same tick on every
//! machine. That work may have been done ahead, and then each line is only held back until its tick.

use super::line::{Line, Planner, Style};
use super::nav_graph::NavGraph;
use super::{bonus_route, Skill};
use crate::physics::drone::DroneSpec;
use crate::physics::solids::Margins;
use crate::rules::drone::charge::middle_of;
use crate::rules::drone::{Race, COUNTDOWN};
use std::rc::Rc;

/// Points of the search for ways that are tried in a tick.
const SEARCH_EFFORT: u32 = 150;
/// The share of a gate's middle that a line may use. The rest is for errors in flying it.
const MIDDLE_USED: f32 = 0.85;
/// The share of a bonus ring.
const RING_USED: f32 = 0.3;

/// Seconds before something travels within which no leg is begun by the early plan.
const NOTICE: f32 = 5.0;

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
    /// With boost, through the bonus rings that look worth it. It takes the gates as the better of those two does.
    Bonus,
}

impl LineKind {
    fn wanted(spec: &DroneSpec, skills: &[Skill]) -> impl Iterator<Item = Self> {
        let (has_ace, has_pro) = (skills.contains(&Skill::Ace), skills.contains(&Skill::Pro));
        let kinds = if spec.boost.is_some() {
            [Self::Middles, Self::Apexes, Self::Bonus].map(|kind| (kind, has_ace || has_pro)).to_vec()
        } else {
            vec![(Self::Quickest, has_ace), (Self::Smooth, has_pro)]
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
            Self::Middles | Self::Apexes | Self::Bonus => {
                Style { thrust: 0.996, tilt: 0.95, swing: 0.5, slack: 0.002, margins: margins(0.9, 0.35) }
            }
        }
    }

    fn planner(self, race: &Race, graph: &NavGraph) -> Option<Planner> {
        let openings = graph.track().gates().enumerate().map(|(number, gate)| {
            if race.track.bonus.iter().any(|ring| ring.centre == gate.centre) {
                return gate.scaled(RING_USED);
            }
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
    /// The ways through the bonus rings are being sought.
    Surveying(Box<NavGraph>),
    Drafting(Box<Planner>),
    /// With no line if the track is too tight for one, and the steps of work that had been done by then.
    Ready(Option<Rc<Line>>, u32),
}

/// A second plan, for the track as it stands before anything travels. The first keeps clear of both ends of each journey.
#[derive(Clone, Debug)]
struct Early {
    race: Rc<Race>,
    plan: Rc<TrackPlan>,
    /// Seconds from "go" at which the first thing travels.
    until: f32,
    /// The steps of work that had been done once it was ready.
    ready_at: Option<u32>,
}

/// The ways between the gates, and the racing lines. Copies share whatever is finished.
#[derive(Clone, Debug)]
pub struct TrackPlan {
    pub graph: Rc<NavGraph>,
    plans: Vec<(LineKind, LinePlan)>,
    early: Option<Early>,
    /// Steps of work that are done, and that are due by now: one for each tick.
    done: u32,
    due: u32,
}

impl TrackPlan {
    /// A plan for pilots of these skills, with all its work ahead of it.
    pub fn new(race: &Race, skills: &[Skill]) -> Self {
        let plans = LineKind::wanted(&race.spec, skills).map(|kind| (kind, LinePlan::Wanted)).collect();
        let first_travel =
            race.track.obstacles.iter().filter_map(|obstacle| Some(obstacle.travel?.at)).reduce(f32::min);
        let early = first_travel.filter(|&at| at > NOTICE).map(|until| {
            let race = race.on_track(race.track.unmoved());
            Early { plan: Rc::new(Self::new(&race, skills)), race: Rc::new(race), until, ready_at: None }
        });
        Self { graph: Rc::new(NavGraph::new(&race.track, &race.solids)), plans, early, done: 0, due: 0 }
    }

    /// The plan that holds for the leg that the drone in `seat` is on.
    pub fn for_leg(&self, race: &Race, seat: usize) -> &Self {
        let leg_start = race.racers[seat].progress.last_split() as f32 / 1000.0;
        let holds = |early: &&Early| {
            let is_ready =
                early.ready_at.is_some_and(|step| step <= self.due) && early.plan.graph.unreachable().is_none();
            is_ready && leg_start < early.until - NOTICE && (race.time() as f32) < early.until
        };
        self.early.as_ref().filter(holds).map_or(self, |early| &early.plan)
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
        let Some(index) = self.plans.iter().position(|(_, plan)| !matches!(plan, LinePlan::Ready(..))) else {
            return self.step_early_plan();
        };
        let gates_taken_as = self.quickest(&[LineKind::Middles, LineKind::Apexes], u32::MAX);
        let (kind, plan) = &mut self.plans[index];
        let drafting = |planner: Option<Planner>| {
            planner.map_or(LinePlan::Ready(None, self.done), |planner| LinePlan::Drafting(planner.into()))
        };
        match plan {
            LinePlan::Wanted if *kind == LineKind::Bonus => {
                *plan = match bonus_route::through_rings(race, &self.graph) {
                    Some(track) => LinePlan::Surveying(NavGraph::new(&track, &race.solids).into()),
                    None => LinePlan::Ready(None, self.done),
                };
            }
            LinePlan::Wanted => *plan = drafting(kind.planner(race, &self.graph)),
            LinePlan::Surveying(graph) if graph.is_complete() => {
                *plan = drafting(gates_taken_as.and_then(|kind| kind.planner(race, graph)));
            }
            LinePlan::Surveying(graph) => graph.advance(race.airspace(), SEARCH_EFFORT),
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

    fn step_early_plan(&mut self) {
        if let Some(Early { race, plan, ready_at, .. }) = &mut self.early {
            Rc::make_mut(plan).advance(race);
            *ready_at = plan.is_complete().then_some(self.done);
        }
    }

    pub fn is_complete(&self) -> bool {
        self.is_worked_out() && self.done <= self.due
    }

    fn is_worked_out(&self) -> bool {
        self.graph.is_complete()
            && self.plans.iter().all(|(_, plan)| matches!(plan, LinePlan::Ready(..)))
            && self.early.as_ref().is_none_or(|early| early.ready_at.is_some())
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
        self.line_by(wanted, self.due)
    }

    /// Of the lines that are ready, the one that is quickest once the charge that it earns is spent.
    pub(super) fn best_with_boost(&self) -> Option<LineKind> {
        self.quickest(&[LineKind::Middles, LineKind::Apexes, LineKind::Bonus], self.due)
    }

    /// The line of a kind, if it is ready after so many `steps`.
    fn line_by(&self, wanted: LineKind, steps: u32) -> Option<&Line> {
        self.plans.iter().find_map(|(kind, plan)| match plan {
            LinePlan::Ready(line, step) if *kind == wanted && *step <= steps => line.as_deref(),
            _ => None,
        })
    }

    fn quickest(&self, kinds: &[LineKind], steps: u32) -> Option<LineKind> {
        let laps = kinds.iter().filter_map(|&kind| Some((kind, self.line_by(kind, steps)?.boosted_lap())));
        laps.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(kind, _)| kind)
    }
}
