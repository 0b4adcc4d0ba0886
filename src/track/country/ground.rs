//! All that is solid and never moves, as a row of columns: the floor, the roof, and a slab between them.

use super::Biome;
use crate::math::lerp;
use glam::{vec2, DVec2, Vec2};
use std::collections::VecDeque;

/// Metres from one column to the next.
pub const STEP: f64 = 2.0;
/// Metres from the floor to the roof where there is none.
pub const OPEN_SKY: f32 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Land,
    Water,
    Lava,
}

/// A bridge or a rock, with air above and below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slab {
    pub low: f32,
    pub high: f32,
    pub is_built: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    pub floor: f32,
    pub roof: f32,
    pub slab: Option<Slab>,
    /// The height of the best line.
    pub line: f32,
    /// m/s² on spread wings.
    pub wind: Vec2,
    pub surface: Surface,
    pub biome: Biome,
}

impl Column {
    pub fn has_roof(&self) -> bool {
        self.roof < self.floor + OPEN_SKY / 2.0
    }

    /// The highest place in it where something could stand.
    pub fn top(&self) -> f32 {
        self.slab.map_or(self.floor, |slab| slab.high)
    }

    /// The bottom and the top of the stretch of air that is nearest to the height `y`.
    pub fn gap(&self, y: f32) -> (f32, f32) {
        match self.slab {
            Some(slab) if y > (slab.low + slab.high) / 2.0 => (slab.high, self.roof),
            Some(slab) => (self.floor, slab.low),
            None => (self.floor, self.roof),
        }
    }

    /// Metres from the height `y` up or down to something solid: negative inside.
    pub fn clearance(&self, y: f32) -> f32 {
        let (below, above) = self.gap(y);
        (y - below).min(above - y)
    }
}

/// How a circle overlaps something solid.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// The way out, and the metres to go.
    pub normal: Vec2,
    pub depth: f32,
}

/// Beyond its ends it goes on as its outermost columns are.
#[derive(Clone, Debug, Default)]
pub struct Ground {
    /// The number of the first column, which stands at that many steps.
    first: i64,
    columns: VecDeque<Column>,
}

impl Ground {
    pub fn with_room_for(metres: f64) -> Self {
        Self { first: 0, columns: VecDeque::with_capacity((metres / STEP) as usize) }
    }

    pub fn extend(&mut self, columns: impl IntoIterator<Item = Column>) {
        self.columns.extend(columns);
    }

    /// Empties it, to go on from the column of this number.
    pub fn restart_at(&mut self, first: i64) {
        self.first = first;
        self.columns.clear();
    }

    pub fn forget_before(&mut self, x: f64) {
        while self.columns.len() > 1 && (self.first as f64) * STEP < x {
            self.columns.pop_front();
            self.first += 1;
        }
    }

    /// Takes away the whole of the slab that is at `x`. Returns where it began and ended.
    pub fn break_slab(&mut self, x: f64) -> (f64, f64) {
        let here = ((x / STEP).round() as i64 - self.first).clamp(0, self.columns.len() as i64 - 1) as usize;
        let is_bare = |index: &usize| self.columns[*index].slab.is_none();
        let start = (0..here).rev().find(is_bare).map_or(0, |bare| bare + 1);
        let end = (here + 1..self.columns.len()).find(is_bare).unwrap_or(self.columns.len());
        self.columns.range_mut(start..end).for_each(|column| column.slab = None);
        ((self.first + start as i64) as f64 * STEP, (self.first + end as i64) as f64 * STEP)
    }

    pub fn column(&self, number: i64) -> &Column {
        &self.columns[(number - self.first).clamp(0, self.columns.len() as i64 - 1) as usize]
    }

    /// The column that stands at `x` or just before.
    pub fn before(&self, x: f64) -> &Column {
        self.column((x / STEP).floor() as i64)
    }

    /// What is at `x` exactly.
    pub fn at(&self, x: f64) -> Column {
        let number = (x / STEP).floor();
        let share = (x / STEP - number) as f32;
        let (left, right) = (self.column(number as i64), self.column(number as i64 + 1));
        let slab = left.slab.zip(right.slab).map(|(left, right)| Slab {
            low: lerp(left.low, right.low, share),
            high: lerp(left.high, right.high, share),
            ..left
        });
        Column {
            floor: lerp(left.floor, right.floor, share),
            roof: lerp(left.roof, right.roof, share),
            line: lerp(left.line, right.line, share),
            slab,
            ..*left
        }
    }

    /// The height of what something at `point` would fall on.
    pub fn below(&self, point: DVec2) -> f32 {
        self.at(point.x).gap(point.y as f32).0
    }

    pub fn is_solid(&self, point: DVec2) -> bool {
        self.at(point.x).clearance(point.y as f32) < 0.0
    }

    /// How a circle, of a radius under one step, overlaps it.
    pub fn contact(&self, centre: DVec2, radius: f32) -> Option<Contact> {
        let (here, y) = ((centre.x / STEP).floor() as i64, centre.y as f32);
        if (here - 1..=here + 2).all(|number| self.column(number).clearance(y) > radius) {
            return None;
        }
        let edges = (here - 1..=here + 1).flat_map(|number| self.edges(number, centre));
        let nearest = edges.map(nearest_to_origin).min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
        let side = if self.is_solid(centre) { 1.0 } else { -1.0 };
        let depth = radius + side * nearest.length();
        (depth > 0.0).then(|| Contact { normal: (nearest * side).try_normalize().unwrap_or(Vec2::Y), depth })
    }

    /// The outline between a column and the next, as seen from `origin`.
    fn edges(&self, number: i64, origin: DVec2) -> impl Iterator<Item = [Vec2; 2]> {
        let (left, right) = (self.column(number), self.column(number + 1));
        let corner = |step: i64, y: f32| vec2(((number + step) as f64 * STEP - origin.x) as f32, y - origin.y as f32);
        let across = |from: f32, to: f32| Some([corner(0, from), corner(1, to)]);
        let face = |step: i64, slab: Slab| Some([corner(step, slab.low), corner(step, slab.high)]);
        let [upper, lower] = match (left.slab, right.slab) {
            (Some(left), Some(right)) => [across(left.high, right.high), across(left.low, right.low)],
            (None, Some(slab)) => [face(1, slab), None],
            (Some(slab), None) => [face(0, slab), None],
            (None, None) => [None, None],
        };
        [across(left.floor, right.floor), across(left.roof, right.roof), upper, lower].into_iter().flatten()
    }
}

fn nearest_to_origin([from, to]: [Vec2; 2]) -> Vec2 {
    let along = to - from;
    from + along * (-from.dot(along) / along.length_squared()).clamp(0.0, 1.0)
}
