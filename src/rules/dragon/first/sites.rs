//! The buildings and guards within reach of the dragon, and which of them burn.

use super::land::{FirstLand, Plot, PLOT_WIDTH, REGION_LENGTH};
use crate::format::text_file::parse;
use crate::math::{lerp, ramp, Rng};
use crate::physics::dragon::Dragon;
use crate::rules::dragon::enemies::{Aim, Gunner};
use crate::rules::dragon::{Loot, Prize, Shot, Thing, ROOM};
use crate::time::{ticks, DT};
use crate::track::country::{Class, EntityKind, Traits};
use glam::{dvec2, vec2, DVec2};
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::LazyLock;

static TABLE: LazyLock<BTreeMap<EntityKind, Traits>> = LazyLock::new(|| {
    parse(include_bytes!("../../../../assets/raid/1/things.ron")).expect("the tests verify replays over it")
});

/// Metres ahead of the dragon within which a guard may take aim. The narrowest screen shows that much.
const AIMING_RANGE: Range<f64> = 26.0..58.0;
/// The chance that a building holds something: at the start, and once the raid has gone so many metres.
const EARLY_CHANCE: f32 = 0.2;
const LATE_CHANCE: f32 = 0.01;
const FADE_METRES: f32 = 6_000.0;
/// Metres, either side of the dragon, within which things exist: wider than any screen.
const HORIZON: f64 = 400.0;
/// Seconds after which a building that the dragon lit sets light to its neighbours.
const SPREAD_TIME: f32 = 1.1;

/// A building or a guard, whole or alight.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub plot: Plot,
    /// Seconds since it caught fire.
    pub burning: Option<f32>,
    pub gunner: Gunner,
    /// Whether its fire has yet to spread. Fire that has spread once goes no further.
    will_spread: bool,
}

impl Site {
    /// The middle of its top.
    pub fn ridge(&self) -> DVec2 {
        dvec2(self.plot.x, (self.plot.ground + self.plot.height).into())
    }

    /// Metres from it to `point`.
    pub fn distance(&self, point: DVec2) -> f64 {
        let half_width = f64::from(self.plot.width / 2.0);
        let low = dvec2(self.plot.x - half_width, self.plot.ground.into());
        point.distance(point.clamp(low, self.ridge() + DVec2::X * half_width))
    }

    pub fn traits(&self) -> &'static Traits {
        &TABLE[&self.plot.kind]
    }

    /// As a thing of a designed country, which is what the picture draws.
    pub fn as_thing(&self) -> Thing {
        let mut thing = Thing::new(self.plot.kind, self.traits(), dvec2(self.plot.x, self.plot.ground.into()), 0);
        thing.size = vec2(self.plot.width, self.plot.height);
        thing.gunner = self.gunner;
        thing.age = self.burning.map(ticks);
        thing
    }

    /// What it throws up as it catches fire. A fortress always holds a heart.
    pub(super) fn prize(&self) -> Option<Prize> {
        let mut rng = Rng::new(self.plot.x.to_bits());
        let chance = lerp(EARLY_CHANCE, LATE_CHANCE, ramp(self.plot.x as f32, 0.0, FADE_METRES));
        let loot = match self.traits().class {
            Class::Fortress => Loot::Heart,
            Class::Building if rng.chance(chance) => [Loot::Heart, Loot::Treasure][rng.below(2)],
            _ => return None,
        };
        Some(Prize::thrown(loot, self.ridge()))
    }

    /// Takes aim or shoots, if it is armed, whole and in range.
    pub(super) fn fight(&mut self, dragon: &Dragon, shots: &mut Vec<Shot>) {
        let (Some(weapon), None) = (self.traits().weapon, self.burning) else {
            self.gunner.aim = None;
            return;
        };
        let muzzle = self.ridge() - DVec2::Y * f64::from(weapon.muzzle);
        let aim = Aim { weapon, shooter: self.plot.kind, muzzle, regions: (self.plot.x / REGION_LENGTH) as f32 };
        let is_in_range = AIMING_RANGE.contains(&(self.plot.x - dragon.position.x));
        self.gunner.tick(weapon, shots, || if is_in_range { aim.at(dragon) } else { None });
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sites {
    pub all: VecDeque<Site>,
    next_plot: i64,
}

impl Sites {
    pub fn new() -> Self {
        Self { all: VecDeque::with_capacity(ROOM), next_plot: 0 }
    }

    /// Builds what comes within range of `x`, and forgets what is left behind.
    pub fn follow(&mut self, land: &FirstLand, x: f64) {
        while self.next_plot as f64 * PLOT_WIDTH < x + HORIZON {
            let site = |plot| Site { plot, burning: None, gunner: Gunner::default(), will_spread: false };
            self.all.extend(land.plot(self.next_plot).map(site));
            self.next_plot += 1;
        }
        while self.all.front().is_some_and(|site| site.plot.x < x - HORIZON) {
            self.all.pop_front();
        }
    }

    /// Lets the fires burn for a tick, and shows `caught` whatever they spread to.
    pub fn smoulder(&mut self, mut caught: impl FnMut(&Site)) {
        for index in 0..self.all.len() {
            let site = &mut self.all[index];
            site.burning = site.burning.map(|seconds| seconds + DT);
            if site.burning > Some(SPREAD_TIME) && std::mem::take(&mut site.will_spread) {
                let x = site.plot.x;
                let is_beside = |other: &&mut Site| {
                    (other.plot.x - x).abs() < 1.3 * PLOT_WIDTH && other.plot.kind != EntityKind::Balloon
                };
                for neighbour in self.all.iter_mut().filter(is_beside).filter(|other| other.burning.is_none()) {
                    neighbour.burning = Some(0.0);
                    caught(neighbour);
                }
            }
        }
    }

    /// Sets light to something whole within `radius` of `point`, if there is anything.
    pub fn ignite(&mut self, point: DVec2, radius: f32) -> Option<Site> {
        let first = self.all.partition_point(|site| site.plot.x < point.x - 12.0);
        let mut near = self.all.range_mut(first..).take_while(|site| site.plot.x < point.x + 12.0);
        let site = near.find(|site| site.burning.is_none() && site.distance(point) <= radius.into())?;
        site.burning = Some(0.0);
        site.will_spread = site.plot.kind != EntityKind::Balloon;
        Some(*site)
    }
}
