//! The buildings and guards within reach of the dragon, and which of them burn.

use super::enemies::Gunner;
use crate::time::DT;
use crate::track::{Kind, Plot, Terrain, PLOT_WIDTH};
use glam::{dvec2, DVec2};
use std::collections::VecDeque;

/// Metres, either side of the dragon, within which things exist: wider than any screen.
const HORIZON: f64 = 400.0;
/// Seconds after which a building that the dragon lit sets light to its neighbours.
const SPREAD_TIME: f32 = 1.1;

/// A building or a guard, whole or alight.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// What and where it is.
    pub plot: Plot,
    /// Seconds since it caught fire.
    pub burning: Option<f32>,
    /// Its weapon's state.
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
}

#[derive(Clone, Debug)]
pub(super) struct Sites {
    pub all: VecDeque<Site>,
    next_plot: i64,
}

impl Sites {
    pub fn new() -> Self {
        Self { all: VecDeque::with_capacity(super::ROOM), next_plot: 0 }
    }

    /// Builds what comes within range of `x`, and forgets what is left behind.
    pub fn follow(&mut self, terrain: &Terrain, x: f64) {
        while self.next_plot as f64 * PLOT_WIDTH < x + HORIZON {
            let site = |plot| Site { plot, burning: None, gunner: Gunner::default(), will_spread: false };
            self.all.extend(terrain.plot(self.next_plot).map(site));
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
                let is_beside =
                    |other: &&mut Site| (other.plot.x - x).abs() < 1.3 * PLOT_WIDTH && other.plot.kind != Kind::Balloon;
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
        (site.burning, site.will_spread) = (Some(0.0), site.plot.kind != Kind::Balloon);
        Some(*site)
    }
}
