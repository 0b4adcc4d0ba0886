//! Where the time went.

use super::diagnosis::{diagnose, Cause};
use super::{Flight, Sample};
use crate::math::{flat, ramp, turn_between};
use crate::physics::drone::Drone;
use crate::rules::drone::Race;

/// Seconds that are shown before the worst leg, and after it.
const LEAD_IN: f32 = 1.3;
const LEAD_OUT: f32 = 0.6;
/// Radians through which the ace turns in a hairpin, and in a bend.
const HAIRPIN: f32 = 2.0;
const BEND: f32 = 0.6;
/// The rise for each metre along that makes a climb or a dive.
const STEEP: f32 = 0.14;

/// What a stretch of the course is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// From the grid to the first ring.
    Start,
    Hairpin,
    LeftBend,
    RightBend,
    Climb,
    Dive,
    Straight,
}

/// The place that cost most, on the lap on which it cost most.
#[derive(Clone, Debug, PartialEq)]
pub struct Corner {
    /// The checkpoint that it leads to.
    pub gate: usize,
    /// The checkpoints that come before that one in the race.
    pub leg: usize,
    /// The seconds from "go" at which the better way reaches it.
    pub par: f32,
    /// From 1.
    pub lap: usize,
    /// Whether the track is a sprint, which has no laps.
    pub is_on_sprint: bool,
    pub shape: Shape,
    pub cause: Cause,
    /// The player's way through it.
    pub flown: Vec<Sample>,
    /// The ace's, timed to come to it together with the player and to keep to the pace that they are set against.
    pub better: Vec<Sample>,
}

impl Corner {
    /// The start of the better way, at the pace that this keeps.
    pub fn flying_start(&self) -> Sample {
        let (mut first, last) = (self.better[0], self.better[self.better.len() - 1]);
        let aces_seconds = (self.better.len() - 1) as f32 * Sample::SECONDS;
        first.drone.velocity *= (aces_seconds / (last.time - first.time)).min(1.0);
        first
    }

    /// The drone on the better way at `time`, for as long as that lasts.
    pub fn better_at(&self, time: f32) -> Option<Drone> {
        let next = self.better.partition_point(|sample| sample.time < time);
        let (from, to) = (self.better.get(next.checked_sub(1)?)?, self.better.get(next)?);
        let share = ramp(time, from.time, to.time);
        Some(Drone {
            position: from.drone.position.lerp(to.drone.position, share),
            attitude: from.drone.attitude.lerp(to.drone.attitude, share),
            ..from.drone
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Under each checkpoint's number, the seconds lost on the way to it over all laps. A gain is negative.
    pub losses: Vec<f32>,
    pub laps: u32,
    pub worst: Corner,
}

impl Review {
    /// The `player`'s flight against the `ace`'s, slowed evenly to take `target` seconds.
    pub(super) fn new(race: &Race, player: &Flight, ace: &Flight, target: f32) -> Option<Self> {
        if !player.is_whole(race) || !ace.is_whole(race) {
            return None;
        }
        let (gates, legs) = (race.track.gate_count(), 0..race.track.gates_in_all());
        let slowing = target / ace.gates.last()?.time;
        let loss = |leg: &usize| player.leg_time(*leg) - slowing * ace.leg_time(*leg);
        let mut losses = vec![0.0_f32; gates];
        for leg in legs.clone() {
            losses[leg % gates] += loss(&leg);
        }
        let gate = (0..gates).max_by(|&one, &other| losses[one].total_cmp(&losses[other]))?;
        let leg = legs.filter(|leg| leg % gates == gate).max_by(|one, other| loss(one).total_cmp(&loss(other)))?;

        let (players_start, aces_start) = (player.leg_start(leg), ace.leg_start(leg));
        let retimed =
            |sample: &Sample| Sample { time: players_start + (sample.time - aces_start) * slowing, ..*sample };
        let worst = Corner {
            gate,
            leg,
            par: players_start + ace.leg_time(leg) * slowing,
            lap: 1 + leg.saturating_sub(1) / gates,
            is_on_sprint: race.track.is_open,
            shape: if leg == 0 { Shape::Start } else { shape_of(ace.around(leg, 0.4, 0.0)) },
            cause: diagnose(race, player, ace, leg),
            flown: player.around(leg, LEAD_IN, LEAD_OUT).to_vec(),
            better: ace.around(leg, LEAD_IN, 2.0 * LEAD_OUT).iter().map(retimed).collect(),
        };
        Some(Self { losses, laps: race.track.laps, worst })
    }
}

fn shape_of(path: &[Sample]) -> Shape {
    let turn: f32 = path.windows(2).map(|pair| turn_between(pair[0].drone.velocity, pair[1].drone.velocity)).sum();
    let way = path[path.len() - 1].drone.position - path[0].drone.position;
    let slope = way.y / flat(way).length().max(1.0);
    if turn.abs() > HAIRPIN {
        Shape::Hairpin
    } else if turn > BEND {
        Shape::RightBend
    } else if turn < -BEND {
        Shape::LeftBend
    } else if slope > STEEP {
        Shape::Climb
    } else if slope < -STEEP {
        Shape::Dive
    } else {
        Shape::Straight
    }
}
