//! A way from each checkpoint to the next, worked out from the track alone.

use super::search::{Search, Way};
use crate::math::{right_of, Disc};
use crate::physics::solids::{Margins, Solids};
use crate::track::Track;
use glam::{Vec2, Vec3};

/// A straight, clear line through a gate.
#[derive(Clone, Copy, Debug)]
pub struct Door {
    /// In front of the gate.
    pub entry: Vec3,
    /// In its opening.
    pub sill: Vec3,
    /// Beyond it.
    pub exit: Vec3,
}

impl Door {
    /// The roomiest line through `gate`, which is its axis unless something is in the way.
    fn find(gate: &Disc, solids: &Solids) -> Option<Self> {
        let across = right_of(gate.forward);
        let spots = (0..49).map(|spot| Vec2::new((spot % 7 - 3) as f32, (spot / 7 - 3) as f32) / 3.2);
        let sills = spots
            .filter(|spot| spot.length() < 1.0)
            .map(|spot| gate.centre + (across * spot.x + gate.forward.cross(across) * spot.y) * gate.radius);
        let doors = [gate.centre].into_iter().chain(sills).filter_map(|sill| {
            let porch = |way: f32| {
                let ends =
                    [4.0, 2.0, 1.0, 0.3].map(|depth: f32| sill + gate.forward * way * depth.min(gate.radius + 1.0));
                let margins = solids.margins_at(sill, Margins { obstacle: 1.0, rim: 0.0, ground: 0.3 });
                ends.into_iter().find(|&end| solids.is_clear(sill, end, margins))
            };
            Some(Self { entry: porch(-1.0)?, sill, exit: porch(1.0)? })
        });
        let room =
            |door: &Self| [door.entry, door.sill, door.exit].map(|at| solids.gap(at, Margins::NONE).min(gate.radius));
        doors.reduce(
            |best, door| {
                if room(&door).iter().sum::<f32>() > room(&best).iter().sum::<f32>() + 0.3 {
                    door
                } else {
                    best
                }
            },
        )
    }
}

/// The doors and the ways between them. It is drawn a little at a time.
#[derive(Clone, Debug)]
pub struct Chart {
    doors: Vec<Option<Door>>,
    /// The way into each gate so far, from the exit of the last to its own entry.
    legs: Vec<Option<Way>>,
    search: Option<Search>,
}

impl Chart {
    /// A chart with its ways yet to be found.
    pub fn new(track: &Track, solids: &Solids) -> Self {
        Self { doors: track.gates().map(|gate| Door::find(gate, solids)).collect(), legs: Vec::new(), search: None }
    }

    /// The whole chart at once.
    pub fn complete(track: &Track, solids: &Solids) -> Self {
        let mut chart = Self::new(track, solids);
        chart.advance(solids, u32::MAX);
        chart
    }

    /// Goes on for `effort` steps of the search.
    pub fn advance(&mut self, solids: &Solids, mut effort: u32) {
        while !self.is_complete() && effort > 0 {
            let gate = self.legs.len();
            let (Some(from), Some(to)) = (self.door(gate + self.doors.len() - 1), self.door(gate)) else {
                self.legs.push(None);
                continue;
            };
            if self.search.get_or_insert_with(|| Search::new(from.exit, to.entry, solids)).advance(solids, &mut effort)
            {
                self.legs.push(self.search.take().and_then(Search::into_way));
            }
        }
    }

    /// Whether every leg has been searched.
    pub fn is_complete(&self) -> bool {
        self.legs.len() == self.doors.len()
    }

    /// The door of the gate that comes after `passed` others.
    pub fn door(&self, passed: usize) -> Option<Door> {
        self.doors[passed % self.doors.len()]
    }

    /// The way to that gate, if one has been found.
    pub fn leg(&self, passed: usize) -> Option<&Way> {
        self.legs.get(passed % self.doors.len())?.as_ref()
    }

    /// The first checkpoint that has been found to have no way in. A way out of a sealed one is not counted twice.
    pub fn unreachable(&self) -> Option<usize> {
        let count = self.doors.len();
        let is_cut = |gate: usize| self.legs.get(gate % count).is_some_and(Option::is_none);
        let sealed = (0..count).find(|&gate| is_cut(gate) && is_cut(gate + 1));
        self.doors.iter().position(Option::is_none).or(sealed).or((0..count).find(|&gate| is_cut(gate)))
    }
}
