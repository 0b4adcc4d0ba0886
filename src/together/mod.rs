//! A match between people on one device: who plays, what comes next, and how it stands. See docs/together.md.
//!
//! It is a plain value that changes only between races, so it can be stored and taken up again at its round.

mod guest;
mod lobby;
mod scoring;
mod wire;

pub use guest::{find_owner, guest_colour, guest_role, Guest, COLOURS};
pub use lobby::Lobby;
pub use scoring::{trap_at, Finish, Round, Turn, TRAP_POINTS};
pub use wire::SavedParty;

use crate::input::assist::Assist;
use crate::replay::Scoring;
use crate::rules::drone::cup::{CupTable, PLACE_POINTS, ROUNDS};
use crate::rules::drone::together::{TogetherRules, MOST_PEOPLE};
use crate::rules::drone::RaceKind;
use crate::session::field::{self, Expectation};
use crate::session::{RaceSetup, Seat};
use crate::track::{ShippedTracks, Track};
use std::rc::Rc;

/// The rounds of a drawn track on a shared screen, and in turns for two players, three, and so on.
const DRAWN_ROUNDS: usize = 7;
const DRAWN_ROUNDS_IN_TURNS: [usize; COLOURS.len() - 1] = [5, 3, 3, 2, 2];
/// Seconds after "go" at which a race on a drawn track closes. With its countdown, it is over within a minute.
const DRAWN_TIME_LIMIT: u8 = 55;

/// How the players share the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    SideBySide,
    FaceToFace,
    /// They pass it round, and each flies against the ghosts of those who went before.
    Turns,
}

impl Sharing {
    pub fn most_guests(self) -> usize {
        match self {
            Self::SideBySide => MOST_PEOPLE,
            Self::FaceToFace => 2,
            Self::Turns => COLOURS.len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contest {
    /// A track that is drawn, and that the last one home adds to after each race.
    DrawIt {
        track: Option<Rc<Track>>,
        additions: usize,
    },
    Track(Rc<Track>),
    /// The cup of this number.
    Cup(usize),
    /// The country of the match's seed.
    Raid,
}

impl Contest {
    pub const BLANK_PAGE: Self = Self::DrawIt { track: None, additions: 0 };

    pub fn has_laps(&self) -> bool {
        matches!(self, Self::Track(_) | Self::Cup(_))
    }
}

/// What a match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Draw,
    /// This guest adds something to the track.
    Add(usize),
    /// Everyone flies at once.
    Race,
    /// This guest flies alone.
    Turn(usize),
    Podium,
}

/// A match. Its entrants are numbered with the guests first, and then any pilots.
#[derive(Clone, Debug, PartialEq)]
pub struct Party {
    pub guests: Vec<Guest>,
    pub sharing: Sharing,
    pub contest: Contest,
    /// Of a track or a cup's races.
    pub laps: u32,
    pub has_pilots: bool,
    pub seed: u64,
    /// Those that have been scored.
    pub rounds: Vec<Round>,
    /// Those that have been taken in the round under way, in the order of the guests.
    pub turns: Vec<Turn>,
}

impl Party {
    pub fn new(guests: Vec<Guest>, sharing: Sharing, contest: Contest, seed: u64) -> Self {
        Self { guests, sharing, contest, laps: 1, has_pilots: false, seed, rounds: Vec::new(), turns: Vec::new() }
    }

    /// The same people at the same game. A track is drawn afresh, and a raid has a new country.
    pub fn rematch(&self, seed: u64) -> Self {
        let contest = if self.is_drawn() { Contest::BLANK_PAGE } else { self.contest.clone() };
        Self { contest, seed, rounds: Vec::new(), turns: Vec::new(), ..self.clone() }
    }

    pub fn is_drawn(&self) -> bool {
        matches!(self.contest, Contest::DrawIt { .. })
    }

    pub fn drawn_track(&self) -> Option<&Rc<Track>> {
        match &self.contest {
            Contest::DrawIt { track, .. } => track.as_ref(),
            _ => None,
        }
    }

    pub fn rounds_in_all(&self) -> usize {
        match (&self.contest, self.sharing) {
            (Contest::DrawIt { .. }, Sharing::Turns) => DRAWN_ROUNDS_IN_TURNS[self.guests.len() - 2],
            (Contest::DrawIt { .. }, _) => DRAWN_ROUNDS,
            (Contest::Cup(_), _) => ROUNDS,
            (Contest::Track(_) | Contest::Raid, _) => 1,
        }
    }

    pub fn entrants(&self) -> usize {
        if self.has_pilots {
            PLACE_POINTS.len()
        } else {
            self.guests.len()
        }
    }

    /// Who an entrant is, for their name and their colour. A pilot has the role of its seat.
    pub fn role(&self, entrant: usize) -> usize {
        self.guests.get(entrant).map_or(entrant, Guest::role)
    }

    pub fn scoring(&self) -> Scoring {
        if self.contest == Contest::Raid {
            Scoring::Points
        } else {
            Scoring::Time
        }
    }

    pub fn next(&self) -> Next {
        let last_home = self.rounds.last().and_then(|round| round.finishes.last());
        match (&self.contest, last_home) {
            _ if self.rounds.len() >= self.rounds_in_all() => Next::Podium,
            (Contest::DrawIt { track: None, .. }, _) => Next::Draw,
            (&Contest::DrawIt { additions, .. }, Some(last)) if additions < self.rounds.len() => {
                Next::Add(last.entrant)
            }
            _ if self.sharing == Sharing::Turns => Next::Turn(self.turns.len()),
            _ => Next::Race,
        }
    }

    /// Takes the track that has been drawn, or added to.
    pub fn take_track(&mut self, track: Rc<Track>) {
        self.contest = Contest::DrawIt { track: Some(track), additions: self.rounds.len() };
    }

    /// The race that is next, unless this is a raid.
    pub fn race_setup(&self, shipped: &ShippedTracks) -> Option<RaceSetup> {
        let track = match &self.contest {
            Contest::DrawIt { track, .. } => Track::clone(track.as_ref()?),
            Contest::Track(track) => Track::clone(track).with_laps(self.laps),
            &Contest::Cup(number) => {
                let id = CupTable { round: self.rounds.len(), ..CupTable::new(number) }.next_track()?;
                Track::clone(shipped.get(id)).with_laps(self.laps)
            }
            Contest::Raid => return None,
        };
        let flying = self.flying();
        let mut seats: Vec<Seat> = (0..flying.len()).map(Seat::Person).collect();
        if self.has_pilots {
            // They fly as the guest with the most help is likely to, so that everyone has somebody to race.
            let assist = self.guests.iter().map(|guest| guest.assist).min().unwrap_or(Assist::Guided);
            seats.extend(field::matched(Expectation::Unknown(assist), self.entrants() - flying.len(), 0));
        }
        let rules = TogetherRules {
            people: flying.len() as u8,
            late_starts: std::array::from_fn(|seat| flying.clone().nth(seat).map_or(0, |guest| self.late_start(guest))),
            time_limit: self.is_drawn().then_some(DRAWN_TIME_LIMIT),
        };
        let seed = self.seed.wrapping_add(self.rounds.len() as u64);
        Some(RaceSetup { kind: RaceKind::Together(rules), ..RaceSetup::new(track, &seats, seed) })
    }

    /// The guests who fly next, in the order of their seats.
    pub fn flying(&self) -> std::ops::Range<usize> {
        match self.sharing {
            Sharing::Turns => self.turns.len()..self.turns.len() + 1,
            Sharing::SideBySide | Sharing::FaceToFace => 0..self.guests.len(),
        }
    }
}
