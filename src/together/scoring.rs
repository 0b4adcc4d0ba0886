//! A match's points, and what keeps the trailing player in it.
//!
//! On a drawn track three things do: each round is worth more than the last, the leader starts late, and a trap, which
//! only the last one home may set, pays its owner.

use super::{Party, COLOURS};
use crate::replay::Ghost;
use crate::rules::drone::cup::PLACE_POINTS;
use crate::rules::drone::Race;
use glam::Vec3;
use std::cmp::Reverse;

/// For each guest that another's trap catches in a round.
pub const TRAP_POINTS: u32 = 2;
/// Tenths of a second: of a late start for a lead that one round could make up, and of the latest.
const LATE_START: u32 = 12;
const LATEST_START: u32 = 30;
/// Metres from a trap within which a drone has hit it.
const TRAP_REACH: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub entrant: usize,
    /// Milliseconds or points. There is none for a drone that was still flying.
    pub result: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// From first to last.
    pub finishes: Vec<Finish>,
    /// A guest for each time that their trap caught another.
    pub traps: Vec<usize>,
}

/// One guest's flight alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub result: Option<u32>,
    /// It ranks those who did not finish.
    pub legs_flown: f32,
    /// There is none of a flight that was too long to record.
    pub ghost: Option<Ghost>,
    pub traps: Vec<usize>,
}

impl Party {
    /// Scores a race that everyone flew.
    pub fn score_race(&mut self, race: &Race, traps: Vec<usize>) {
        let finish = |&entrant: &usize| {
            let progress = &race.racers[entrant].progress;
            Finish { entrant, result: progress.finished().then(|| progress.finish_split()) }
        };
        self.rounds.push(Round { finishes: race.order().iter().map(finish).collect(), traps });
    }

    /// Takes down a turn, and scores the round if that was its last.
    pub fn score_turn(&mut self, turn: Turn) {
        self.turns.push(turn);
        if self.turns.len() == self.guests.len() {
            let finishes = self.turns_in_order();
            let traps = self.turns.drain(..).flat_map(|turn| turn.traps).collect();
            self.rounds.push(Round { finishes, traps });
        }
    }

    /// The turns of the round under way, from the best down. A tie goes to whoever flew first.
    pub fn turns_in_order(&self) -> Vec<Finish> {
        let mut order: Vec<(usize, &Turn)> = self.turns.iter().enumerate().collect();
        order.sort_by(|(_, one), (_, other)| match (one.result, other.result) {
            (Some(one), Some(other)) => self.scoring().rank(one, other),
            (None, None) => other.legs_flown.total_cmp(&one.legs_flown),
            (one, other) => one.is_none().cmp(&other.is_none()),
        });
        order.into_iter().map(|(entrant, turn)| Finish { entrant, result: turn.result }).collect()
    }

    /// What the round of this index on a drawn track pays for each player who is beaten.
    pub fn stake(round: usize) -> u32 {
        round as u32 + 1
    }

    pub fn points_in(&self, round: usize, entrant: usize) -> u32 {
        let Round { finishes, traps } = &self.rounds[round];
        let place = finishes.iter().take_while(|finish| finish.entrant != entrant).count();
        if self.is_drawn() {
            let beaten = finishes.len() - 1 - place;
            Self::stake(round) * beaten as u32
                + TRAP_POINTS * traps.iter().filter(|&&owner| owner == entrant).count() as u32
        } else {
            PLACE_POINTS[place]
        }
    }

    pub fn points(&self, entrant: usize) -> u32 {
        (0..self.rounds.len()).map(|round| self.points_in(round, entrant)).sum()
    }

    /// The last round's finishes, from the leader of the match down. That round settles ties.
    pub fn standings(&self) -> Vec<Finish> {
        let mut standings = self.rounds.last().map(|round| round.finishes.clone()).unwrap_or_default();
        standings.sort_by_key(|finish| Reverse(self.points(finish.entrant)));
        standings
    }

    /// Tenths of a second for which `guest` is held on the grid in the next race.
    pub fn late_start(&self, guest: usize) -> u8 {
        if !self.is_drawn() {
            return 0;
        }
        let fewest = (0..self.guests.len()).map(|guest| self.points(guest)).min().unwrap_or(0);
        let most_to_win = Self::stake(self.rounds.len()) * (self.guests.len() as u32 - 1);
        (LATE_START * (self.points(guest) - fewest) / most_to_win).min(LATEST_START) as u8
    }
}

/// The guest whose trap is at `point`, where a drone has just hit something. A trap is known by its paint.
pub fn trap_at(point: Vec3, race: &Race, party: &Party) -> Option<usize> {
    let track = party.drawn_track()?;
    let trap = track.obstacles.iter().find(|obstacle| obstacle.surface_at(point, race.time()).0 < TRAP_REACH)?;
    party.guests.iter().position(|guest| trap.paint == Some(COLOURS[guest.colour]))
}
