//! A pilot of any skill. None of them is told its place, and all return the control that a thumb does.

use super::line::Style;
use super::tracker::{Tracker, LAG};
use super::{flight, Briefing, Rookie};
use crate::control::DroneControl;
use crate::math::{flat, noise, turn_between, Rng};
use crate::physics::solids::Margins;
use crate::rules::drone::Race;
use crate::time::ticks;
use glam::{vec3, Vec3};

/// Ticks without a checkpoint, beyond those that the leg would take at a walk, after which a pilot asks to be put back.
const PATIENCE: u32 = ticks(25.0);

/// The share of a rookie's cruising speed that an easy rival keeps to. A simulated novice beats two about half the time.
const EASY_PACE: f32 = 0.935;

/// How well a pilot flies.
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

    /// How it plans its line, if it has one.
    pub(super) fn style(self) -> Option<Style> {
        let margins = |obstacle, rim| Margins { obstacle, rim, ground: 0.4 };
        match self {
            Self::Easy | Self::Rookie => None,
            Self::Pro => Some(Style { thrust: 0.74, tilt: 0.92, swing: 0.5, slack: 0.03, margins: margins(1.4, 1.1) }),
            Self::Ace => {
                Some(Style { thrust: 0.996, tilt: 0.98, swing: 0.75, slack: 0.001, margins: margins(0.45, 0.2) })
            }
        }
    }

    /// The least and most seconds that it takes to react.
    fn reaction(self) -> (f32, f32) {
        match self {
            Self::Easy | Self::Rookie => (0.16, 0.3),
            Self::Pro => (0.1, 0.2),
            Self::Ace => (0.0, 0.0),
        }
    }
}

/// The pilot of one seat.
#[derive(Clone, Debug)]
pub struct Pilot {
    skill: Skill,
    /// It flies for the rookie, and brings the others back to their line.
    navigator: Rookie,
    tracker: Tracker,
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
        Self {
            skill,
            navigator,
            tracker: Tracker::default(),
            reaction,
            flying: 0,
            nerves: rng.next_u64(),
            last_gate: (0, 0),
        }
    }

    /// Its waypoint controller.
    pub fn navigator(&self) -> &Rookie {
        &self.navigator
    }

    /// The next tick's control for the drone in `seat`.
    pub fn control(&mut self, race: &Race, seat: usize, briefing: &Briefing) -> DroneControl {
        let (racer, spec) = (&race.racers[seat], &race.spec);
        let drone = &racer.drone;
        self.flying = if race.started() && !racer.respawning { self.flying.saturating_add(1) } else { 0 };
        self.navigator.keep_up(race, seat);
        let (pace, wander) = self.errors(race, seat);
        let thrust = briefing.line(self.skill).and_then(|line| self.tracker.thrust(race, seat, line, pace, wander));
        let control = match thrust {
            _ if self.flying <= self.reaction => flight::steer(drone, spec, -drone.velocity, 0.0),
            Some(thrust) => {
                let yaw_rate = 4.0 * turn_between(drone.facing(), flat(drone.velocity) + drone.facing());
                flight::point_thrust(drone, spec, thrust, 1.0 / LAG, yaw_rate)
            }
            None => self.navigator.control(race, seat, &briefing.chart),
        };
        DroneControl { respawn: self.is_stuck(race, seat) && briefing.chart.unreachable().is_none(), ..control }
    }

    /// The share of its line's speed that it flies at just now, and how far it misjudges where the line is.
    fn errors(&self, race: &Race, seat: usize) -> (f32, Vec3) {
        if self.skill != Skill::Pro {
            return (1.0, Vec3::ZERO);
        }
        let [pace, x, y, z] = [0, 1, 2, 3].map(|key| noise(self.nerves ^ key, race.time() / 2.5));
        let gate = race.track.gate(race.racers[seat].progress.passed());
        (1.0 + 0.03 * pace, vec3(x, y, z) * (0.07 * gate.radius).min(0.2))
    }

    fn is_stuck(&mut self, race: &Race, seat: usize) -> bool {
        let (racer, track) = (&race.racers[seat], &race.track);
        let passed = racer.progress.passed();
        if passed != self.last_gate.0 || racer.respawning {
            self.last_gate = (passed, race.ticks());
        }
        let leg = track.gate(passed).centre.distance(track.gate(passed + track.gate_count() - 1).centre);
        race.ticks() - self.last_gate.1 > PATIENCE + ticks(leg.max(track.length() / 4.0) / 1.5)
    }
}
