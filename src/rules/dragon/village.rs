//! The houses within reach of the dragon, and which of them burn.

use crate::time::DT;
use crate::track::{Plot, Terrain, PLOT_WIDTH};
use glam::{dvec2, DVec2};
use std::collections::VecDeque;

/// Metres, either side of the dragon, within which houses exist: wider than any screen.
const HORIZON: f64 = 400.0;

/// A house, whole or alight.
#[derive(Clone, Copy, Debug)]
pub struct House {
    /// Where it stands and how big it is.
    pub plot: Plot,
    /// Seconds since it caught fire.
    pub burning: Option<f32>,
}

impl House {
    /// The top of its roof.
    pub fn ridge(&self) -> DVec2 {
        dvec2(self.plot.x, (self.plot.ground + self.plot.height).into())
    }

    fn distance(&self, point: DVec2) -> f64 {
        let half_width = f64::from(self.plot.width / 2.0);
        let low = dvec2(self.plot.x - half_width, self.plot.ground.into());
        point.distance(point.clamp(low, self.ridge() + DVec2::X * half_width))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Villages {
    houses: VecDeque<House>,
    next_plot: i64,
}

impl Villages {
    pub fn houses(&self) -> impl Iterator<Item = &House> {
        self.houses.iter()
    }

    /// Builds the houses that come within range of `x`, and forgets those left behind.
    pub fn follow(&mut self, terrain: &Terrain, x: f64) {
        while self.next_plot as f64 * PLOT_WIDTH < x + HORIZON {
            self.houses.extend(terrain.plot(self.next_plot).map(|plot| House { plot, burning: None }));
            self.next_plot += 1;
        }
        while self.houses.front().is_some_and(|house| house.plot.x < x - HORIZON) {
            self.houses.pop_front();
        }
    }

    pub fn smoulder(&mut self) {
        for seconds in self.houses.iter_mut().filter_map(|house| house.burning.as_mut()) {
            *seconds += DT;
        }
    }

    /// Sets light to a whole house within `radius` of `point`, if there is one.
    pub fn ignite(&mut self, point: DVec2, radius: f32) -> Option<&House> {
        let in_reach = |house: &&mut House| house.burning.is_none() && house.distance(point) <= radius.into();
        let house = self.houses.iter_mut().find(in_reach)?;
        house.burning = Some(0.0);
        Some(house)
    }
}
