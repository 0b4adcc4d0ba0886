//! What sets one generator's countries apart from another's, besides their encounters and their things.

use super::{Biome, EntityKind};
use serde::Deserialize;
use std::collections::BTreeMap;

/// `assets/raid/3/rules.ron` says what each field means.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CountryRules {
    pub view: View,
    rounds: Vec<usize>,
    #[serde(default)]
    pub is_quest: bool,
    #[serde(default)]
    pub offers: Vec<(usize, usize)>,
    pub chain: ChainDesign,
    pub loot_chance: f32,
    pub reinforcements: f32,
    pub hardening: f32,
    most_aiming: Vec<usize>,
    patrols: Vec<usize>,
    pub edge_behind: Option<f64>,
    pub pull_out_spacing: Option<f64>,
    #[serde(default)]
    pub villages: BTreeMap<Biome, Vec<EntityKind>>,
}

impl CountryRules {
    pub(super) fn rounds_in(&self, region: usize) -> usize {
        by_region(&self.rounds, region)
    }

    pub fn patrols_in(&self, region: usize) -> usize {
        by_region(&self.patrols, region)
    }

    pub fn most_aiming_in(&self, region: usize) -> usize {
        by_region(&self.most_aiming, region)
    }
}

/// The last of the `numbers` goes for all later regions.
fn by_region(numbers: &[usize], region: usize) -> usize {
    numbers[region.min(numbers.len() - 1)]
}

/// How the dragon is framed. Guards aim only from within the frame, so it is one of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum View {
    Far,
    Close,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChainDesign {
    pub step: u32,
    pub seconds: f32,
    pub lapse_costs: u32,
    #[serde(default)]
    pub coins_bridge_gaps: bool,
}
