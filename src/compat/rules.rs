//! Cups and missions as they were released: in bare arrays.

use crate::rules::dragon::missions::ALL_MISSIONS;
use crate::rules::dragon::Stat;
use crate::rules::drone::cup::{Cup, ALL_CUPS, ROUNDS};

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

#[doc(hidden)]
impl Cup {
    pub fn track(&self) -> usize {
        self.number * ROUNDS + self.round
    }
}
