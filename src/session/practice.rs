//! An ace that flies alone sets the medals, so it practises as a player would. It tries each leg that gives it trouble
//! with several tactics, and then flies the one that got it soonest through the gate after next.
//!
//! What it settles on depends only on the race, and not on how the work is shared out among frames.

use super::RaceSession;
use crate::ai::line::SMALL_GATE;
use crate::ai::Tactic;
use crate::rules::drone::Race;
use crate::time::ticks;

/// Ticks off its line or held back, in two legs, that are trouble.
const TROUBLE: u32 = ticks(0.3);
/// Seconds from "go" within which it should be at the first gate, where its line begins.
const LAUNCH: f64 = 1.2;
/// The ordinary ticks of work after which it practises no more. Only a long race in trouble all the way takes so many.
const MOST_WORK: u32 = 900_000;
/// Ticks after which it gives up two legs as beyond it, and practises no more.
const PATIENCE: u32 = ticks(120.0);

#[derive(Clone, Debug)]
pub struct Practice {
    /// The checkpoints that it had passed when it began, and its tactic for each leg from there.
    first_leg: usize,
    settled: Vec<Tactic>,
    /// Its race at the start of the first leg that is not settled.
    start: RaceSession,
    attempt: Attempt,
    best: Option<Attempt>,
    /// The tactics that it has yet to try on that leg.
    untried: Vec<Tactic>,
    /// The work that it has done, in ordinary ticks.
    spent: u32,
    is_over: bool,
}

/// Two legs with one tactic.
#[derive(Clone, Debug)]
struct Attempt {
    tactic: Tactic,
    session: RaceSession,
    /// The race as it was when the first of them ended, and the ticks of trouble in each.
    half_way: Option<RaceSession>,
    trouble: [u32; 2],
}

impl Attempt {
    fn new(tactic: Tactic, start: &RaceSession) -> Self {
        let mut session = start.clone();
        session.adopt(tactic);
        Self { tactic, session, half_way: None, trouble: [0; 2] }
    }

    fn ticks(&self) -> u32 {
        self.session.race().ticks()
    }

    /// Flies one tick, and returns whether that ended the second leg or the race. The first is to the gate after `passed`.
    fn tick(&mut self, passed: usize) -> bool {
        self.session.tick(&[]);
        let racer = &self.session.race().racers[0];
        let is_launching = racer.progress.passed() == 0 && self.session.race().time() < LAUNCH;
        let is_hindered = !is_launching && !self.session.pilot(0).is_unhindered();
        self.trouble[usize::from(self.half_way.is_some())] +=
            u32::from(is_hindered) + TROUBLE * u32::from(racer.touching);
        let is_done = racer.progress.passed() > passed + 1 || racer.progress.finished();
        if racer.progress.passed() > passed && self.half_way.is_none() {
            self.half_way = Some(self.session.clone());
            self.session.adopt(self.tactic);
        }
        is_done
    }
}

impl Practice {
    /// Whether the track has winds, things that swing or small gates. On any other, the line is flown as it was planned.
    pub fn is_called_for(race: &Race) -> bool {
        !race.track.winds.is_empty()
            || !race.solids.moving().is_empty()
            || race.track.gates().any(|gate| gate.radius < SMALL_GATE)
    }

    /// From a `session` that has no practice of its own, and whose pilot has yet to choose its next control.
    pub fn new(start: RaceSession) -> Self {
        let (first_leg, attempt) = (passed(&start), Attempt::new(Tactic::USUAL, &start));
        Self {
            first_leg,
            settled: Vec::new(),
            start,
            attempt,
            best: None,
            untried: Tactic::ALL[1..].into(),
            spent: 0,
            is_over: false,
        }
    }

    /// The tactic for the leg to the gate that comes after `passed` others, once that is settled.
    pub fn tactic(&self, passed: usize) -> Option<Tactic> {
        self.settled.get(passed - self.first_leg).copied().or(self.is_over.then_some(Tactic::USUAL))
    }

    /// Practises for about as much work as so many ordinary ticks.
    pub fn advance(&mut self, mut effort: u32) {
        while effort > 0 && !self.is_over {
            let cost = self.attempt.session.pilot(0).tick_cost();
            effort = effort.saturating_sub(cost);
            self.spent += cost;
            self.step();
        }
    }

    fn step(&mut self) {
        let is_done = self.attempt.tick(passed(&self.start));
        let is_beaten = self.best.as_ref().is_some_and(|best| self.attempt.ticks() >= best.ticks());
        if is_done && !is_beaten {
            let Attempt { tactic, trouble, .. } = self.attempt;
            if self.best.is_none() && tactic == Tactic::USUAL && trouble[0] + trouble[1] < TROUBLE {
                self.untried.clear();
            }
            self.best = Some(self.attempt.clone());
        }
        if is_done || is_beaten {
            match self.untried.pop().filter(|_| self.spent < MOST_WORK) {
                Some(tactic) => self.attempt = Attempt::new(tactic, &self.start),
                None => self.settle(),
            }
        } else {
            self.is_over = self.attempt.ticks() > self.start.race().ticks() + PATIENCE;
        }
    }

    /// Keeps the first leg of the best attempt. Its second leg becomes the first of the next attempt, which need not be
    /// flown again.
    fn settle(&mut self) {
        let Attempt { tactic, mut session, half_way, trouble } =
            self.best.take().expect("the first attempt is never beaten");
        self.settled.push(tactic);
        self.start = half_way.expect("an attempt that is done has ended its first leg");
        self.is_over = self.start.race().all_finished() || self.spent >= MOST_WORK;
        let half_way = Some(session.clone());
        session.adopt(tactic);
        self.attempt = Attempt { tactic, session, half_way, trouble: [trouble[1], 0] };
        self.untried = Tactic::ALL.into_iter().filter(|&other| other != tactic).collect();
    }
}

fn passed(session: &RaceSession) -> usize {
    session.race().racers[0].progress.passed()
}
