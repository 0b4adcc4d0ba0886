//! The autopilot and auto-fire over the first country.
//!
//! It holds a height above the ground by flaps and glides. Before it settles on one, it flies that in its head, and
//! looks for another if it would be hit.

use super::{steer, Strategy, REACTION};
use crate::control::DragonControl;
use crate::physics::dragon::Dragon;
use crate::rules::dragon::{fire_path, Body, Missile, Raid, WIND_UP};
use crate::time::{ticks, DT};
use crate::track::{Kind, Terrain};
use glam::DVec2;

/// Metres above the ground: between settlements, over one, and for flapping along level.
const HEIGHTS: (f32, f32, f32) = (62.0, 8.5, 12.0);
/// Metres before a settlement at which it begins to dive.
const DIVE_LEAD: f64 = 88.0;
/// Ticks between decisions, and that it looks ahead in each.
const THINKING: (u32, u32) = (ticks(0.25), ticks(1.4));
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
        Self { strategy, height: HEIGHTS.0, ticks: 0 }
    }

    pub fn control(&mut self, raid: &Raid) -> DragonControl {
        let Some(terrain) = raid.terrain else { return self.steer(raid, &raid.dragon, 44.0) };
        if self.ticks.is_multiple_of(THINKING.0) {
            let wanted = self.wanted_height(raid);
            let (mut least, heights) = (f32::MAX, DODGES.map(|dodge| wanted + dodge));
            for height in heights.into_iter().filter(|&height| height > 5.0) {
                let danger = if least > 0.0 { self.danger(raid, &terrain, height) } else { break };
                if danger < least {
                    (self.height, least) = (height, danger);
                }
            }
        }
        self.ticks += 1;
        let altitude = floor_ahead(&terrain, &raid.dragon) + self.height;
        DragonControl { fire: has_target(raid), ..self.steer(raid, &raid.dragon, altitude) }
    }

    fn wanted_height(&self, raid: &Raid) -> f32 {
        let x = raid.dragon.position.x;
        let is_near = |ahead: f64| (6.0..DIVE_LEAD).contains(&ahead);
        let is_building = |kind| matches!(kind, Kind::House | Kind::Hall | Kind::Keep);
        match self.strategy {
            Strategy::Level => HEIGHTS.2,
            Strategy::Swoop
                if raid
                    .sites()
                    .any(|site| site.burning.is_none() && is_building(site.plot.kind) && is_near(site.plot.x - x)) =>
            {
                if raid.classic {
                    HEIGHTS.2
                } else {
                    HEIGHTS.1
                }
            }
            Strategy::Swoop => HEIGHTS.0 / if raid.classic { 2.0 } else { 1.0 },
        }
    }

    /// The control that takes `dragon` toward `altitude`.
    fn steer(&self, raid: &Raid, dragon: &Dragon, altitude: f32) -> DragonControl {
        steer(dragon, altitude, self.strategy == Strategy::Swoop && !raid.classic)
    }

    /// How badly making for `height` would go: 0 if nothing would come near.
    fn danger(&self, raid: &Raid, terrain: &Terrain, height: f32) -> f32 {
        let (mut dragon, mut danger) = (raid.dragon, 0.0);
        let (mut altitude, mut above) = (0.0, 0.0);
        for tick in 0..THINKING.1 {
            if tick % 4 == 0 {
                (altitude, above) = (
                    floor_ahead(terrain, &dragon) + height,
                    dragon.position.y as f32 - terrain.height(dragon.position.x),
                );
                let noticed =
                    raid.sites().flat_map(|site| site.volley()).filter(|&(_, wait)| wait + REACTION < WIND_UP);
                let coming = raid.shots.iter().map(|&shot| (shot, 0)).chain(noticed);
                let gaps = coming.filter_map(|(shot, wait)| {
                    Some(Body::gap(&dragon, shot.after(tick.checked_sub(wait)? as f32 * DT)) - shot.missile.radius())
                });
                danger += gaps.map(|gap| (BERTH - gap).max(0.0)).sum::<f32>() + 5.0 * (2.5 - above).max(0.0);
            }
            let control = self.steer(raid, &dragon, altitude);
            raid.fly_alike(&mut dragon, control, above, 0.0);
        }
        danger
    }
}

/// The height of the ground that `dragon` must clear in the next second.
fn floor_ahead(terrain: &Terrain, dragon: &Dragon) -> f32 {
    let ahead =
        [0.0, 0.5, 1.0].map(|seconds| terrain.height(dragon.position.x + f64::from(seconds * dragon.velocity.x)));
    ahead.into_iter().fold(f32::MIN, f32::max)
}

pub fn has_target(raid: &Raid) -> bool {
    let x = raid.dragon.position.x;
    let near = || raid.sites().filter(|site| site.burning.is_none() && (site.plot.x - x - 35.0).abs() < 50.0);
    let is_aloft = |at: &DVec2| raid.terrain.is_some_and(|terrain| at.y as f32 > terrain.height(at.x) - 3.0);
    fire_path(&raid.dragon).take_while(is_aloft).any(|at| {
        let arrows = raid.shots.iter().filter(|shot| shot.missile == Missile::Arrow);
        near().any(|site| site.distance(at) < 4.0)
            || arrows.into_iter().any(|arrow| arrow.after(0.2).distance(at) < 4.0)
    })
}
