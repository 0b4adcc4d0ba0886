//! A pilot of any skill. None of them is told its place, and all return the control that a thumb does.

use super::characters::{Aim, Character};
use super::launch::launch;
use super::line::Line;
use super::racecraft::Racecraft;
use super::run_up::RunUp;
use super::search::Way;
use super::tactic::{HeldUp, Tactic};
use super::track_plan::LineKind;
use super::tracker::{Intent, Tracker, LAG};
use super::{caution, flight, turns, NavGraph, Rating, Rookie, TrackPlan};
use crate::control::DroneControl;
use crate::math::{flat, noise, turn_between, Rng};
use crate::rules::drone::Race;
use crate::time::ticks;
use glam::vec3;

/// Ticks without a checkpoint, beyond those that the leg would take at a walk, after which a pilot asks to be put back.
const PATIENCE: u32 = ticks(25.0);
/// The share of a weak drone's top speed that is a walk.
const WALK: f32 = 0.1;

/// A pilot that must give up more of its speed than this, to miss what swings, looks for a run-up instead.
const LONG_WAIT: f32 = 0.3;

/// So many ticks of a rehearsed run are as much work as a real one.
const REHEARSED_TICKS: u32 = 8;

/// 1/s. How quickly it slows after an open track's finish.
const COASTING: f32 = 0.9;

/// The share of a rookie's cruising speed that an easy rival keeps to. A simulated novice beats two about half the time.
const EASY_PACE: f32 = 0.935;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// The rookie, in no hurry.
    Easy,
    /// The waypoint controller.
    Rookie,
    /// Plans a smooth line, with plenty in hand.
    Pro,
    /// Plans the quickest line.
    Ace,
}

impl Skill {
    /// From the slowest to the quickest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Rookie, Self::Pro, Self::Ace];

    /// The least and most seconds that it takes to react.
    fn reaction(self) -> (f32, f32) {
        match self {
            Self::Easy | Self::Rookie => (0.16, 0.3),
            Self::Pro => (0.1, 0.2),
            Self::Ace => (0.0, 0.0),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Pilot {
    skill: Skill,
    /// It flies for the rookie, and brings the others back to their line.
    navigator: Rookie,
    tracker: Tracker,
    run_up: RunUp,
    tactic: Tactic,
    /// How it flies its line if the drone has boost, and which line that is.
    racecraft: Option<Racecraft>,
    line: Option<LineKind>,
    flies_early_plan: bool,
    /// Ticks that it takes to react, and for which it has been free to fly.
    reaction: u32,
    flying: u32,
    /// Seeds its small errors.
    nerves: u64,
    /// The checkpoints that it has passed, and the tick at which it passed the last or was put back there.
    last_gate: (usize, u32),
}

impl Pilot {
    /// A pilot whose habits are drawn from `rng`.
    pub fn new(skill: Skill, rng: &mut Rng) -> Self {
        let reaction = ticks(rng.range(skill.reaction().0, skill.reaction().1));
        let navigator = match skill {
            Skill::Easy => Rookie::new(rng, reaction, EASY_PACE),
            Skill::Rookie => Rookie::new(rng, reaction, 1.0),
            Skill::Pro | Skill::Ace => Rookie::steady(),
        };
        let nerves = rng.next_u64();
        let has_line = matches!(skill, Skill::Pro | Skill::Ace);
        Self {
            skill,
            navigator,
            tracker: Tracker::default(),
            run_up: RunUp::new(nerves, Rating::of(skill).share()),
            tactic: Tactic::USUAL,
            racecraft: has_line.then(|| Racecraft::new(Rating::of(skill), Character::PLAIN, nerves)),
            line: None,
            flies_early_plan: false,
            reaction,
            flying: 0,
            nerves,
            last_gate: (0, 0),
        }
    }

    /// A pilot of any rating, for a drone with boost. It is away on "go", as the player's drone is.
    pub fn rated(rating: Rating, character: Character, rng: &mut Rng) -> Self {
        let ace = Self::new(Skill::Ace, rng);
        let run_up = RunUp::new(ace.nerves, rating.share());
        Self { racecraft: Some(Racecraft::new(rating, character, ace.nerves)), run_up, ..ace }
    }

    /// Its waypoint controller.
    pub fn navigator(&self) -> &Rookie {
        &self.navigator
    }

    pub fn adopt(&mut self, tactic: Tactic) {
        self.tactic = tactic;
        self.run_up.reseed(tactic.guesses);
    }

    /// About how many ordinary ticks its last was worth, in work.
    pub fn tick_cost(&self) -> u32 {
        1 + self.run_up.work / REHEARSED_TICKS
    }

    /// Whether it is on its line, and holding nothing back for what swings.
    pub fn is_unhindered(&self) -> bool {
        self.tracker.place().is_some() && self.tracker.holding_back == 0.0
    }

    /// The next tick's control for the drone in `seat`.
    pub fn control(&mut self, race: &Race, seat: usize, track_plan: &TrackPlan) -> DroneControl {
        let (racer, whole_plan) = (&race.racers[seat], track_plan);
        let track_plan = whole_plan.for_leg(race, seat);
        let is_early = !std::ptr::eq(track_plan, whole_plan);
        if std::mem::replace(&mut self.flies_early_plan, is_early) != is_early {
            self.tracker = Tracker::default();
        }
        self.flying = if race.started() && !racer.respawning { self.flying.saturating_add(1) } else { 0 };
        self.navigator.keep_up(race, seat);
        if race.track.is_open && racer.progress.finished() {
            return coast_to_a_stop(race, seat);
        }
        let line = self.choose_line(race, seat, track_plan).map(|(line, intent)| (line, self.tactic.temper(intent)));
        let mut control = match self.take_run_up(race, seat, &track_plan.graph, line.map(|(line, _)| line)) {
            Some(control) => control,
            None => self.fly_as_usual(race, seat, &track_plan.graph, line),
        };
        control.respawn = self.is_stuck(race, seat, &track_plan.graph) && track_plan.graph.unreachable().is_none();
        control
    }

    /// Its control, if its usual flying will not get it through its gate.
    fn take_run_up(&mut self, race: &Race, seat: usize, graph: &NavGraph, line: Option<&Line>) -> Option<DroneControl> {
        if self.flying <= self.reaction && !race.racers[seat].respawning {
            return None;
        }
        let passed = race.racers[seat].progress.passed();
        let hazards = graph.hazards(passed);
        let is_too_windy = match line.filter(|_| passed > 0) {
            Some(line) => !line.holds_to(passed),
            None => hazards.gale.is_some(),
        };
        let holding_back =
            if self.tracker.place().is_some() { self.tracker.holding_back } else { self.navigator.holding_back };
        let is_hard = match self.tactic.when_held_up {
            HeldUp::AsUsual => is_too_windy || hazards.is_mostly_shut() || holding_back > LONG_WAIT,
            HeldUp::Waits => false,
            HeldUp::RunsUp => true,
        };
        let control = self.run_up.control(race, seat, graph, is_hard)?;
        self.navigator.holding_back = 0.0;
        self.tracker = Tracker::default();
        Some(control)
    }

    fn fly_as_usual(
        &mut self,
        race: &Race,
        seat: usize,
        graph: &NavGraph,
        line: Option<(&Line, Intent)>,
    ) -> DroneControl {
        let drone = &race.racers[seat].drone;
        if let Some(velocity) = turns::hold_back(race, seat) {
            self.tracker = Tracker::default();
            self.run_up.wait_for_turn();
            let wanted = caution::with_reflexes(race, seat, (velocity - drone.velocity) * 5.0);
            return flight::steer_in_wind(drone, &race.spec, race.track.wind_at(drone.position), wanted, 0.0);
        }
        let on_line = line.and_then(|(line, intent)| {
            let thrust = self.tracker.thrust(race, seat, line, intent).or_else(|| launch(race, seat, line, intent))?;
            Some((thrust, intent))
        });
        match on_line {
            _ if self.flying <= self.reaction => flight::steer(&race.in_air(seat), &race.spec, -drone.velocity, 0.0),
            Some((thrust, Intent { boost, slide, .. })) => {
                let yaw_rate = 4.0 * turn_between(drone.facing(), flat(drone.velocity) + drone.facing());
                let control = flight::point_thrust(drone, &race.spec.limits(boost), thrust, 1.0 / LAG, yaw_rate);
                DroneControl { boost, slide, ..control }
            }
            None => self.navigator.control(race, seat, graph),
        }
    }

    /// Its line, if it has one yet, and how it means to fly that just now.
    fn choose_line<'a>(&mut self, race: &Race, seat: usize, track_plan: &'a TrackPlan) -> Option<(&'a Line, Intent)> {
        let (Some(racecraft), Some(best)) = (&mut self.racecraft, track_plan.best_with_boost()) else {
            return Some((track_plan.line(self.skill)?, self.intent_without_boost(race, seat)));
        };
        let kind = match racecraft.character.aim {
            Aim::Apexes if track_plan.line_of(LineKind::Apexes).is_some() => LineKind::Apexes,
            Aim::Apexes | Aim::Best => best,
        };
        if self.line.replace(kind) != Some(kind) {
            self.tracker = Tracker::default();
        }
        let (line, best_lap) = (track_plan.line_of(kind)?, track_plan.line_of(best)?.boosted_lap());
        Some((line, racecraft.intent(race, seat, line, self.tracker.place(), best_lap)))
    }

    /// The pro's pace and its idea of where the line is both wander.
    fn intent_without_boost(&self, race: &Race, seat: usize) -> Intent {
        if self.skill != Skill::Pro {
            return Intent::default();
        }
        let [pace, x, y, z] = [0, 1, 2, 3].map(|key| noise(self.nerves ^ key, race.time() / 2.5));
        let gate = race.track.gate(race.racers[seat].progress.passed());
        Intent { pace: 1.0 + 0.03 * pace, wander: vec3(x, y, z) * (0.07 * gate.radius).min(0.2), ..Intent::default() }
    }

    fn is_stuck(&mut self, race: &Race, seat: usize, graph: &NavGraph) -> bool {
        let (racer, track) = (&race.racers[seat], &race.track);
        let passed = racer.progress.passed();
        if passed != self.last_gate.0 || racer.respawning {
            self.last_gate = (passed, race.ticks());
        }
        let leg = track.gate(passed).centre.distance(racer.progress.leg_start());
        let waited = race.ticks() - self.last_gate.1;
        let walk = flight::cruise_speed(&race.spec, WALK).min(1.5);
        let is_overdue = |metres: f32| waited > PATIENCE + ticks(metres / walk);
        is_overdue(leg) && is_overdue(track.length() / 4.0) && is_overdue(graph.leg(passed).map_or(0.0, Way::length))
    }
}

/// Beyond the finish of an open track there is nowhere to go.
fn coast_to_a_stop(race: &Race, seat: usize) -> DroneControl {
    let slowing = caution::keep_off_solids(race, seat, -race.racers[seat].drone.velocity * COASTING, 1.2);
    flight::steer(&race.in_air(seat), &race.spec, slowing, 0.0)
}
