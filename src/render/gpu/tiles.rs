//! Leaves out the tiles of a mesh that are out of view, in a bounded number of draw calls.

use glam::{Mat4, Vec3, Vec3Swizzles};
use std::ops::Range;

/// A run of a mesh's indices, and the box round their vertices.
pub struct Tile {
    pub indices: Range<usize>,
    pub low: Vec3,
    pub high: Vec3,
}

pub struct View {
    pub to_screen: Mat4,
    pub eye: Vec3,
    /// Metres over the ground.
    pub range: f32,
}

impl Tile {
    /// Whether it may be in view: it is not, if it is out of range or wholly beyond one of the view's four sides.
    fn may_show(&self, view: &View) -> bool {
        if (view.eye.clamp(self.low, self.high) - view.eye).xz().length() > view.range {
            return false;
        }
        let [x, y, w] = [0, 1, 3].map(|row| view.to_screen.row(row));
        [w + x, w - x, w + y, w - y].into_iter().all(|side| {
            let innermost = Vec3::select(side.truncate().cmpgt(Vec3::ZERO), self.high, self.low);
            side.dot(innermost.extend(1.0)) >= 0.0
        })
    }
}

/// Runs of indices that cover every tile in view. To keep to `most` runs, the shortest gaps are drawn too.
pub fn in_view(tiles: &[Tile], view: &View, most: usize) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for tile in tiles.iter().filter(|tile| tile.may_show(view)) {
        match runs.last_mut() {
            Some(run) if run.end == tile.indices.start => run.end = tile.indices.end,
            _ => runs.push(tile.indices.clone()),
        }
    }
    while runs.len() > most.max(1) {
        let later = (1..runs.len()).min_by_key(|&index| runs[index].start - runs[index - 1].end).unwrap_or(1);
        runs[later - 1].end = runs.remove(later).end;
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_behind_or_beside_is_left_out_within_the_limit_of_calls() {
        let (ahead, behind, beside) = (Vec3::NEG_Z * 20.0, Vec3::Z * 20.0, Vec3::new(40.0, 0.0, -20.0));
        let places = [ahead, ahead, behind, ahead, beside, behind, Vec3::ZERO].into_iter().enumerate();
        let tiles: Vec<Tile> =
            places.map(|(index, at)| Tile { indices: index..index + 1, low: at - 2.0, high: at + 2.0 }).collect();
        let lens = View { to_screen: Mat4::perspective_rh_gl(1.0, 1.0, 0.1, 100.0), eye: Vec3::ZERO, range: 50.0 };
        assert_eq!(in_view(&tiles, &lens, 8), [0..2, 3..4, 6..7]);
        assert_eq!(in_view(&tiles, &lens, 2), [0..4, 6..7]);
        assert_eq!(in_view(&tiles, &View { range: 10.0, ..lens }, 8).pop(), Some(6..7));
        assert_eq!(in_view(&tiles, &View { range: 10.0, ..lens }, 8).len(), 1);
    }
}
