//! Finds what is near a point, among any number of things of any size.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// Metres along a cell, on tracks of ordinary size.
const CELL: f32 = 10.0;
/// The most cells along each side.
const MOST_CELLS: f32 = 200.0;
/// A thing that covers more cells of the map than this is filed by its height instead.
const WIDE: i32 = 400;

/// The least and the greatest corner of a box on the axes.
pub type Bounds = (Vec3, Vec3);

#[derive(Debug)]
pub struct Nearby {
    map: Grid,
    /// One cell across.
    heights: Grid,
}

impl Nearby {
    pub fn new(bounds: &[Bounds]) -> Self {
        let all = bounds.iter().fold((Vec3::MAX, Vec3::MIN), |all, one| (all.0.min(one.0), all.1.max(one.1)));
        let (low, high) = (all.0.min(all.1.max(Vec3::ZERO)), all.1.max(all.0.min(Vec3::ZERO)));
        let (mut map, mut heights) = (Grid::new(low.xz(), high.xz()), Grid::new(height(low), height(high)));
        for (index, &(low, high)) in (0..).zip(bounds) {
            if (map.cell_of(high.xz()) - map.cell_of(low.xz()) + 1).element_product() > WIDE {
                heights.file(index, height(low), height(high));
            } else {
                map.file(index, low.xz(), high.xz());
            }
        }
        Self { map, heights }
    }

    /// The index of each thing whose bounds hold `point`, and of some others.
    pub fn at(&self, point: Vec3) -> impl Iterator<Item = usize> + '_ {
        self.map.at(point.xz()).iter().chain(self.heights.at(height(point))).map(|&index| index as usize)
    }

    /// The most that [`Self::at`] ever gives.
    pub fn most(&self) -> usize {
        [&self.map, &self.heights].iter().map(|grid| grid.cells.iter().map(Vec::len).max().unwrap_or(0)).sum()
    }
}

fn height(point: Vec3) -> Vec2 {
    Vec2::Y * point.y
}

#[derive(Debug)]
struct Grid {
    cells: Vec<Vec<u32>>,
    corner: Vec2,
    cell: f32,
    size: IVec2,
}

impl Grid {
    fn new(corner: Vec2, end: Vec2) -> Self {
        let cell = CELL.max((end - corner).max_element() / MOST_CELLS);
        let size = ((end - corner) / cell).as_ivec2() + 1;
        Self { cells: vec![Vec::new(); size.element_product() as usize], corner, cell, size }
    }

    fn cell_of(&self, point: Vec2) -> IVec2 {
        ((point - self.corner) / self.cell).floor().as_ivec2()
    }

    fn file(&mut self, index: u32, low: Vec2, high: Vec2) {
        let [low, high] = [low, high].map(|end| self.cell_of(end).min(self.size - 1));
        for (x, y) in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| (x, y))) {
            self.cells[(y * self.size.x + x) as usize].push(index);
        }
    }

    fn at(&self, point: Vec2) -> &[u32] {
        let cell = self.cell_of(point);
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        if is_inside {
            &self.cells[(cell.y * self.size.x + cell.x) as usize]
        } else {
            &[]
        }
    }
}
