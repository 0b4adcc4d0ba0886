//! The designed country as a game, flown by simulated players. docs/measurements.md has the figures that these print.
//!
//! They fly a sample of seeds. With `--ignored` they fly all that the figures are of.

mod balance;
mod feel;
mod fights;
mod gifts;
pub mod players;
mod quest;
mod search;

use crate::control::DragonControl;
use crate::rules::dragon::Raid;

fn raid(seed: u64) -> Raid {
    Raid::endless(seed, false)
}

/// Flies until the raid is over, or for `seconds`.
fn fly(mut raid: Raid, seconds: f32, mut pilot: impl FnMut(&Raid) -> DragonControl) -> Raid {
    while !raid.is_over() && raid.time() < seconds.into() {
        raid.tick(pilot(&raid));
    }
    raid
}

fn sorted(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let values = sorted(values);
    values[values.len() / 2]
}
