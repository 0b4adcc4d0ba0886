//! All that is settled before a race. With each seat's controls, it is enough to fly the race again.

use super::Seat;
use crate::ai::characters::CHARACTERS;
use crate::ai::Skill;
use crate::math::Rng;
use crate::physics::drone::DroneSpec;
use crate::physics::solids::Solids;
use crate::rules::drone::{Race, RaceKind};
use crate::rules::Rules;
use crate::track::Track;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct RaceSetup {
    pub track: Rc<Track>,
    /// What every seat flies.
    pub spec: DroneSpec,
    pub rules: Rules,
    pub kind: RaceKind,
    pub seats: Vec<Seat>,
    /// Draws the grid and the pilots' errors.
    pub seed: u64,
    /// The places at the front of the grid that are left empty.
    pub empty_places: usize,
    /// The index of the character in the second seat. The others follow it in order.
    pub first_rival: usize,
}

impl RaceSetup {
    /// A plain race of standard drones, under the present rules.
    pub fn new(track: impl Into<Rc<Track>>, seats: &[Seat], seed: u64) -> Self {
        Self {
            track: track.into(),
            spec: DroneSpec::standard(),
            rules: Rules::PRESENT,
            kind: RaceKind::Plain,
            seats: seats.to_vec(),
            seed,
            empty_places: 0,
            first_rival: 0,
        }
    }

    /// Swaps in a drone from a file, and the rules that suit it.
    pub fn with_drone(self, spec: DroneSpec) -> Self {
        Self { spec, rules: Rules::for_drone(&spec), ..self }
    }

    /// The seat of each local player, by their index.
    pub fn people(&self) -> Vec<usize> {
        (0..).map_while(|player| self.seats.iter().position(|&seat| seat == Seat::Person(player))).collect()
    }

    /// Who is in `seat`, for their name and colour: 0 for the first seat, and then the characters in order.
    pub fn role(&self, seat: usize) -> usize {
        match seat {
            0 => 0,
            _ => 1 + (self.first_rival + seat - 1) % CHARACTERS.len(),
        }
    }

    /// The skills whose racing lines must be planned.
    pub(super) fn lines_needed(&self) -> Vec<Skill> {
        self.seats.iter().map(|seat| seat.line_needed()).collect()
    }

    /// The race at the start of its countdown. People start at the back, where they can see who they are racing.
    pub(super) fn line_up(&self, solids: Rc<Solids>) -> Race {
        let mut front_to_back: Vec<usize> = (0..self.seats.len()).collect();
        Rng::new(self.seed).shuffle(&mut front_to_back);
        front_to_back.sort_by_key(|&seat| self.seats[seat].is_person());
        let mut grid = vec![0; self.seats.len()];
        for (place, seat) in front_to_back.into_iter().enumerate() {
            grid[seat] = self.empty_places + place;
        }
        Race::new(Rc::clone(&self.track), solids, self.spec, self.rules, self.kind, &grid)
    }
}
