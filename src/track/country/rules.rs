//! What sets one generator's countries apart from another's, besides their encounters and their things.

use super::{Biome, EntityKind};
use serde::Deserialize;
use std::collections::BTreeMap;

/// `assets/raid/3/rules.ron` says what each field means.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CountryRules {
    pub view: View,
    pub rounds: usize,
    #[serde(default)]
    pub is_quest: bool,
    #[serde(default)]
    pub offers: Vec<(usize, usize)>,
    pub chain: ChainDesign,
    pub loot_chance: f32,
    pub reinforcements: f32,
    pub hardening: f32,
    pub edge_behind: Option<f64>,
    pub pull_out_spacing: Option<f64>,
    #[serde(default)]
    pub villages: BTreeMap<Biome, Vec<EntityKind>>,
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
