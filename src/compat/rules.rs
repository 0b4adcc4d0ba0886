//! Cups and missions as they were released: in bare arrays.

use crate::rules::dragon::missions::ALL_MISSIONS;
use crate::rules::dragon::Stat;
use crate::rules::drone::cup::{CupTable, ALL_CUPS, PLACE_POINTS, ROUNDS};

pub const CUPS: [&str; 2] = [ALL_CUPS[0].name, ALL_CUPS[1].name];

pub const MISSIONS: [(&str, Stat, u32); 24] = {
    let mut missions = [("", Stat::Burnt, 0); 24];
    let mut index = 0;
    while index < missions.len() {
        let mission = ALL_MISSIONS[index];
        missions[mission.id as usize] = (mission.text, mission.stat, mission.goal);
        index += 1;
    }
    missions
};

pub const POINTS: [u32; 5] = *PLACE_POINTS.first_chunk().expect("cups have only grown");

/// A cup of five drones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    pub number: usize,
    pub round: usize,
    pub standings: [(usize, u32); POINTS.len()],
}

impl Cup {
    pub fn new(number: usize) -> Self {
        Self::from_table(&CupTable::new(number))
    }

    pub fn track(&self) -> usize {
        self.number * ROUNDS + self.round
    }

    pub fn is_over(&self) -> bool {
        self.table().is_over()
    }

    pub fn after(&self, order: &[usize]) -> Self {
        Self::from_table(&self.table().after(order))
    }

    pub fn place(&self, seat: usize) -> usize {
        self.table().place(seat)
    }

    pub(super) fn table(&self) -> CupTable {
        CupTable { number: self.number, round: self.round, standings: self.standings.to_vec() }
    }

    fn from_table(table: &CupTable) -> Self {
        Self {
            number: table.number,
            round: table.round,
            standings: std::array::from_fn(|place| table.standings[place]),
        }
    }
}
