//! The autopilot and auto-fire over the first country.
//!
//! It holds a height above the ground by flaps and glides. Before it settles on one, it flies that in its head, and
//! looks for another if it would be hit.

use super::{steer, Strategy, REACTION};
use crate::control::DragonControl;
use crate::physics::dragon::Dragon;
use crate::rules::dragon::first::{self, FirstCountry, FirstLand};
use crate::rules::dragon::{fire_path, Body, Missile, Raid, WIND_UP};
use crate::time::{ticks, DT};
use crate::track::country::Class;
use glam::DVec2;

/// Metres above the ground: between settlements, over one, and for flapping along level.
const CLIMB_HEIGHT: f32 = 62.0;
const ATTACK_HEIGHT: f32 = 8.5;
const LEVEL_HEIGHT: f32 = 12.0;
/// Metres before a settlement at which it begins to dive.
const DIVE_LEAD: f64 = 88.0;
/// Ticks between decisions, and that it looks ahead in each.
const DECISION_INTERVAL: u32 = ticks(0.25);
const LOOK_AHEAD: u32 = ticks(1.4);
/// Metres above and below the height that it wants, at which it looks for a way out.
const DODGES: [f32; 6] = [0.0, 7.0, -7.0, 16.0, -16.0, 30.0];
/// Metres by which it wants a missile to miss.
const BERTH: f32 = 1.0;

#[derive(Clone, Debug)]
pub struct HeightKeeper {
    strategy: Strategy,
    /// Metres above the ground that it is making for.
    height: f32,
    ticks: u32,
}

impl HeightKeeper {
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, height: CLIMB_HEIGHT, ticks: 0 }
    }

    pub fn control(&mut self, raid: &Raid) -> DragonControl {
        let Some(country) = raid.country.first() else { return self.steer(raid, &raid.dragon, 44.0) };
        if self.ticks.is_multiple_of(DECISION_INTERVAL) {
            let wanted = self.wanted_height(raid, country);
            let (mut least, heights) = (f32::MAX, DODGES.map(|dodge| wanted + dodge));
            for height in heights.into_iter().filter(|&height| height > 5.0) {
                let danger = if least > 0.0 { self.danger(raid, country, height) } else { break };
                if danger < least {
                    self.height = height;
                    least = danger;
                }
            }
        }
        self.ticks += 1;
        let altitude = floor_ahead(&country.land, &raid.dragon) + self.height;
        DragonControl { fire: has_target(raid), ..self.steer(raid, &raid.dragon, altitude) }
    }

    fn wanted_height(&self, raid: &Raid, country: &FirstCountry) -> f32 {
        let is_building_near = country.sites().any(|site| {
            let ahead = site.plot.x - raid.dragon.position.x;
            site.burning.is_none() && site.traits().class == Class::Building && (6.0..DIVE_LEAD).contains(&ahead)
        });
        match (self.strategy, is_building_near, raid.setup.is_classic) {
            (Strategy::Level, ..) | (Strategy::Swoop, true, true) => LEVEL_HEIGHT,
            (Strategy::Swoop, true, false) => ATTACK_HEIGHT,
            (Strategy::Swoop, false, true) => CLIMB_HEIGHT / 2.0,
            (Strategy::Swoop, false, false) => CLIMB_HEIGHT,
        }
    }

    /// The control that takes `dragon` toward `altitude`.
    fn steer(&self, raid: &Raid, dragon: &Dragon, altitude: f32) -> DragonControl {
        steer(dragon, altitude, self.strategy == Strategy::Swoop && !raid.setup.is_classic)
    }

    /// How badly making for `height` would go: 0 if nothing would come near.
    fn danger(&self, raid: &Raid, country: &FirstCountry, height: f32) -> f32 {
        let (mut dragon, mut danger) = (raid.dragon, 0.0);
        let (mut altitude, mut above) = (0.0, 0.0);
        for tick in 0..LOOK_AHEAD {
            if tick % 4 == 0 {
                altitude = floor_ahead(&country.land, &dragon) + height;
                above = dragon.position.y as f32 - country.land.height(dragon.position.x);
                let noticed = country
                    .sites()
                    .flat_map(|site| site.gunner.volley())
                    .filter(|&(_, wait)| wait + REACTION < WIND_UP);
                let coming = raid.shots.iter().map(|&shot| (shot, 0)).chain(noticed);
                let gaps = coming.filter_map(|(shot, wait)| {
                    Some(Body::gap(&dragon, shot.after(tick.checked_sub(wait)? as f32 * DT)) - shot.missile.radius())
                });
                danger += gaps.map(|gap| (BERTH - gap).max(0.0)).sum::<f32>() + 5.0 * (2.5 - above).max(0.0);
            }
            let control = self.steer(raid, &dragon, altitude);
            first::fly(&mut dragon, control, raid.scheme(), above, 0.0);
        }
        danger
    }
}

/// The height of the ground that `dragon` must clear in the next second.
fn floor_ahead(land: &FirstLand, dragon: &Dragon) -> f32 {
    let ahead = [0.0, 0.5, 1.0].map(|seconds| land.height(dragon.position.x + f64::from(seconds * dragon.velocity.x)));
    ahead.into_iter().fold(f32::MIN, f32::max)
}

pub fn has_target(raid: &Raid) -> bool {
    let Some(country) = raid.country.first() else { return false };
    let x = raid.dragon.position.x;
    let near = || country.sites().filter(|site| site.burning.is_none() && (site.plot.x - x - 35.0).abs() < 50.0);
    let is_aloft = |at: &DVec2| at.y as f32 > country.land.height(at.x) - 3.0;
    fire_path(&raid.dragon).take_while(is_aloft).any(|at| {
        let arrows = raid.shots.iter().filter(|shot| shot.missile == Missile::Arrow);
        near().any(|site| site.distance(at) < 4.0)
            || arrows.into_iter().any(|arrow| arrow.after(0.2).distance(at) < 4.0)
    })
}
