//! Turns an outline into a signed distance field.

use super::SPREAD;
use glam::Vec2;

/// Straight pieces to a curve one texel long. A longer one takes more, by the root of its length, to be as smooth.
const PIECES: f32 = 1.6;

/// The field of the edges added so far. They are in texels from its top left corner, and stay `SPREAD` inside it.
pub struct Field {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Cell {
    /// The square of the distance to the nearest edge, up to that of `SPREAD`.
    nearest: f32,
    /// Edges that pass downward between this texel and the one to its left, less those that pass upward.
    crossings: i32,
}

impl Field {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, cells: vec![Cell { nearest: SPREAD * SPREAD, crossings: 0 }; width * height] }
    }

    /// Adds a cubic Bézier curve.
    pub fn add_curve(&mut self, [from, first, second, to]: [Vec2; 4]) {
        let pieces = (PIECES * from.distance(to).sqrt()).ceil();
        let mut pen = from;
        for piece in 1..pieces as usize {
            let t = piece as f32 / pieces;
            let rest = 1.0 - t;
            let next = rest * rest * (rest * from + 3.0 * t * first) + t * t * (3.0 * rest * second + t * to);
            self.add_line(pen, next);
            pen = next;
        }
        self.add_line(pen, to);
    }

    /// Adds a straight edge. It visits only the texels within reach, which keeps start-up short.
    pub fn add_line(&mut self, from: Vec2, to: Vec2) {
        let first = (from.min(to) - SPREAD + 0.5).as_uvec2();
        let end = (from.max(to) + SPREAD + 0.5).as_uvec2();
        let edge = to - from;
        let projection = edge / edge.length_squared().max(1e-9);
        for row in first.y as usize..self.height.min(end.y as usize) {
            let cells = &mut self.cells[row * self.width..][..self.width];
            let y = row as f32 + 0.5;
            let down = y - from.y;
            if (from.y <= y) != (to.y <= y) {
                let x = from.x + down * edge.x / edge.y;
                cells[(x + 0.5) as usize].crossings += if edge.y > 0.0 { 1 } else { -1 };
            }
            let mut right = first.x as f32 + 0.5 - from.x;
            for cell in &mut cells[first.x as usize..self.width.min(end.x as usize)] {
                let along = (right * projection.x + down * projection.y).clamp(0.0, 1.0);
                let (gap_x, gap_y) = (right - edge.x * along, down - edge.y * along);
                let squared = gap_x * gap_x + gap_y * gap_y;
                if squared < cell.nearest {
                    cell.nearest = squared;
                }
                right += 1.0;
            }
        }
    }

    /// Joins the shape to any that is in `texels`, whose rows are `stride` apart. Its edge is at half of a byte's range,
    /// and its inside is above that.
    pub fn draw(&self, texels: &mut [[u8; 4]], stride: usize) {
        for row in 0..self.height {
            let mut winding = 0;
            for column in 0..self.width {
                let cell = self.cells[row * self.width + column];
                winding += cell.crossings;
                let depth = if winding == 0 { -cell.nearest.sqrt() } else { cell.nearest.sqrt() };
                let level = (128.0 + depth * (127.5 / SPREAD)) as u8;
                let texel = &mut texels[row * stride + column];
                if level > texel[0] {
                    *texel = [level; 4];
                }
            }
        }
    }
}
