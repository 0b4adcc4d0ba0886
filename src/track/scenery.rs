//! What stands round a course, grown from the track alone.
//!
//! Every piece is a box or a cylinder. On a track that names its theme they are solid, so that what looks solid is. On
//! any other they are only seen, and keep well clear.

use super::{Look, Obstacle, Shape, Theme, Track};
use crate::math::{distance_to_segment, lerp, ramp, Rng};
use glam::{vec2, vec3, IVec2, Vec2, Vec3, Vec3Swizzles};

/// Metres from the course within which there is scenery.
const OUTSKIRTS: f32 = 190.0;
/// The most plots along each side of the land. Larger tracks get larger plots.
const MOST_PLOTS: f32 = 48.0;
/// Metres up a mountain at which a forest gives out.
pub const TREE_LINE: f32 = 125.0;
/// The bearing of the sun. Skylines dip toward it, to leave it in view.
pub const SUNWARD: Vec2 = vec2(0.942, 0.336);

/// Metres along each plot of `track`'s land.
pub fn plot_size(track: &Track) -> f32 {
    let (low, high) = track.bounds();
    28_f32.max(((high - low).max_element() + 2.0 * OUTSKIRTS) / MOST_PLOTS)
}

/// The scenery of `track`.
pub fn grow(track: &Track) -> Vec<Obstacle> {
    let (first, end) = plots(track);
    grow_plots(track, first, end)
}

/// The first of the plots that may have scenery, and the one beyond the last.
pub fn plots(track: &Track) -> (IVec2, IVec2) {
    let ((low, high), size) = (track.bounds(), plot_size(track));
    (((low - OUTSKIRTS) / size).floor().as_ivec2(), ((high + OUTSKIRTS) / size).ceil().as_ivec2())
}

/// The part of the scenery that is on the plots from `first` up to `end`.
pub fn grow_plots(track: &Track, first: IVec2, end: IVec2) -> Vec<Obstacle> {
    let ((low, high), size) = (track.bounds(), plot_size(track));
    let mut land = Grounds { ways: ways(track), verge: track.verge, pieces: Vec::new() };
    for (x, z) in (first.x..end.x).flat_map(|x| (first.y..end.y).map(move |z| (x, z))) {
        let middle = (vec2(x as f32, z as f32) + 0.5) * size;
        let (room, mut rng) = (land.room(middle), Rng::stream(x as u64, z as u64));
        let shade = ramp((middle - (low + high) / 2.0).normalize_or_zero().dot(SUNWARD), 0.9, 0.55);
        let plot = Plot { middle, size, room, shade };
        match track.theme.unwrap_or_default() {
            _ if room > OUTSKIRTS => {}
            Theme::Forest if track.land.height(middle) > TREE_LINE + rng.clone().spread(20.0) => {}
            Theme::City => land.city(&plot, &mut rng),
            Theme::Canyon => land.canyon(&plot, &mut rng),
            Theme::Forest => land.forest(&plot, &mut rng),
            Theme::Harbour => land.harbour(&plot, &mut rng),
            Theme::Foundry => land.foundry(&plot, &mut rng),
            Theme::Mountain => land.mountain(&plot, &mut rng),
        }
    }
    land.pieces.into_iter().map(|piece| set_on_ground(piece, track)).collect()
}

/// Lifts a piece by the height of the hill under it. One that stands on the ground reaches down to meet the slope.
fn set_on_ground(piece: Obstacle, track: &Track) -> Obstacle {
    let (height, slope) = track.land.relief(piece.centre.xz());
    let is_standing = piece.centre.y - piece.size.y / 2.0 < 0.01;
    let footing = if is_standing { height.min(slope.length() * piece.size.xz().max_element()) } else { 0.0 };
    Obstacle {
        centre: piece.centre + Vec3::Y * (height - footing / 2.0),
        size: piece.size + Vec3::Y * footing,
        ..piece
    }
}

/// Where drones fly, seen from above: the curve, the straight lines between gates, and the grid. Each has a half-width
/// for what a large gate needs beyond the verge.
fn ways(track: &Track) -> Vec<(Vec2, Vec2, f32)> {
    let curve = track.curve(48.0);
    let run_out = track.beyond(track.waypoints.len() - 1);
    let ends = curve.iter().skip(1).chain([if track.is_open { &run_out } else { &curve[0] }]);
    let bends = curve.iter().zip(ends).map(|(from, to)| (from.xz(), to.xz(), 0.0));
    let straights = (0..track.gate_count()).map(|gate| {
        let (from, to) = (track.gate(gate), track.gate(gate + 1));
        (from.centre.xz(), to.centre.xz(), (from.radius.max(to.radius) - 5.5).max(0.0))
    });
    let start = track.gate(0);
    bends.chain(straights).chain([(start.centre.xz(), (start.centre - start.forward * 26.0).xz(), 0.0)]).collect()
}

struct Plot {
    middle: Vec2,
    size: f32,
    /// Metres from its middle to the course.
    room: f32,
    /// From straight toward the sun (0) to out of its way (1).
    shade: f32,
}

impl Plot {
    /// A spot in one of its quarters.
    fn spot(&self, quarter: usize, rng: &mut Rng) -> Vec2 {
        let corner = vec2((quarter % 2) as f32, (quarter / 2) as f32) - 0.5;
        self.middle + (corner * 0.5 + vec2(rng.spread(0.12), rng.spread(0.12))) * self.size
    }

    /// A height up to `near` beside the course and `far` away from it, mostly well below.
    fn height(&self, least: f32, near: f32, far: f32, rng: &mut Rng) -> f32 {
        let (most, tallness) = (lerp(near, far, ramp(self.room, 25.0, 130.0)), rng.range(0.0, 1.0));
        lerp(least, lerp(1.6 * least, most, self.shade), tallness * tallness)
    }
}

struct Grounds {
    ways: Vec<(Vec2, Vec2, f32)>,
    verge: f32,
    pieces: Vec<Obstacle>,
}

impl Grounds {
    fn room(&self, point: Vec2) -> f32 {
        let gaps = self.ways.iter().map(|&(from, to, width)| distance_to_segment(point, from, to) - width);
        gaps.fold(f32::MAX, f32::min)
    }

    /// Whether something that reaches this far from `point` keeps off the verge.
    fn fits(&self, point: Vec2, reach: f32) -> bool {
        self.room(point) - reach > self.verge
    }

    fn block(&mut self, look: Look, at: Vec2, floor: f32, size: Vec3) {
        self.pieces.push(Obstacle::new(Shape::Box, vec3(at.x, floor + size.y / 2.0, at.y), size, Some(look)));
    }

    fn column(&mut self, look: Look, at: Vec2, floor: f32, girth: f32, height: f32) {
        let (centre, size) = (vec3(at.x, floor + height / 2.0, at.y), vec3(girth, height, girth));
        self.pieces.push(Obstacle::new(Shape::Cylinder, centre, size, Some(look)));
    }

    fn tree(&mut self, at: Vec2, height: f32, tiers: &[(f32, f32)]) {
        if self.fits(at, 0.15 * height) {
            self.column(Look::Trunk, at, 0.0, 0.3 + 0.045 * height, height * (tiers[0].0 + 0.05));
            tiers.iter().for_each(|&(floor, girth)| {
                self.column(Look::Leaves, at, floor * height, girth * height, 0.45 * height)
            });
        }
    }

    fn city(&mut self, plot: &Plot, rng: &mut Rng) {
        let size = vec2(rng.range(0.55, 0.76), rng.range(0.55, 0.76)) * plot.size;
        if !self.fits(plot.middle, size.length() / 2.0) {
            (0..4).for_each(|quarter| self.tree(plot.spot(quarter, rng), rng.range(6.0, 8.5), &[(0.4, 0.55)]));
        } else if rng.chance(lerp(0.95, 0.45, plot.room / OUTSKIRTS)) {
            let height = plot.height(13.0, 50.0, 105.0, rng);
            let share = if height > 34.0 && rng.chance(0.6) { 0.7 } else { 1.0 };
            self.block(Look::Building, plot.middle, 0.0, vec3(size.x, height * share, size.y));
            if share < 1.0 {
                self.block(Look::Building, plot.middle, height * share, vec3(size.x, 0.44 * height, size.y) * 0.68);
            }
        }
    }

    fn canyon(&mut self, plot: &Plot, rng: &mut Rng) {
        let at = plot.middle + vec2(rng.spread(5.0), rng.spread(5.0));
        let girth = (2.0 * (self.room(at) - self.verge)).min(plot.size * rng.range(1.1, 1.6));
        if girth > 7.0 && rng.chance(lerp(1.1, 0.15, plot.room / OUTSKIRTS)) {
            let height = plot.height(14.0, 52.0, 90.0, rng).min(2.5 * girth);
            self.column(Look::Rock, at, 0.0, girth, height);
            if rng.chance(0.5) {
                self.column(Look::Rock, at + rng.spread(0.12) * girth, height, 0.55 * girth, 0.4 * height);
            }
        }
        if plot.room < 45.0 {
            for quarter in 0..4 {
                let (at, girth) = (plot.spot(quarter, rng), rng.range(2.0, 5.0));
                if self.fits(at, girth / 2.0) {
                    self.column(Look::Rock, at, 0.0, girth, girth * rng.range(0.6, 3.0));
                }
            }
        }
    }

    fn forest(&mut self, plot: &Plot, rng: &mut Rng) {
        let (count, tiers): (usize, &[_]) =
            if plot.room < 50.0 { (4, &[(0.25, 0.3), (0.55, 0.2)]) } else { (1, &[(0.15, 0.42), (0.5, 0.3)]) };
        for quarter in 0..count {
            self.tree(
                plot.spot(quarter, rng),
                rng.range(16.0, 27.0) + 0.1 * plot.room * plot.shade + rng.range(0.0, 9.0),
                tiers,
            );
        }
    }

    /// Vats and stacks of stock, close beside the way. There is nothing to be seen far off.
    fn foundry(&mut self, plot: &Plot, rng: &mut Rng) {
        for quarter in (0..4).filter(|_| plot.room < 34.0) {
            let (at, girth, height) = (plot.spot(quarter, rng), rng.range(4.0, 8.0), rng.range(4.0, 13.0));
            match rng.below(4) {
                _ if !self.fits(at, 0.7 * girth) => {}
                0 => self.column(Look::Concrete, at, 0.0, girth, height),
                1 => self.block(Look::Steel, at, 0.0, vec3(2.0, 30.0, 2.0)),
                2 => self.block(Look::Building, at, 0.0, vec3(girth, height, girth)),
                _ => {}
            }
        }
    }

    /// Firs in twos and threes, and here and there a crag.
    fn mountain(&mut self, plot: &Plot, rng: &mut Rng) {
        if plot.room < 110.0 && rng.chance(0.55) {
            for quarter in 0..1 + rng.below(3) {
                self.tree(plot.spot(quarter, rng), rng.range(10.0, 18.0), &[(0.15, 0.42), (0.5, 0.28)]);
            }
        } else if rng.chance(0.25) && self.fits(plot.middle, 8.0) {
            self.column(Look::Rock, plot.middle, 0.0, rng.range(8.0, 16.0), rng.range(6.0, 22.0));
        }
    }

    fn harbour(&mut self, plot: &Plot, rng: &mut Rng) {
        let side = 0.82 * plot.size;
        if !self.fits(plot.middle, 0.62 * side) {
            let at = plot.spot(rng.below(4), rng);
            if self.fits(at, 1.0) {
                self.column(Look::Steel, at, 0.0, 1.4, rng.range(3.0, 6.0));
            }
            return;
        } else if !rng.chance(lerp(0.2, 1.0, ramp(plot.room, 110.0, 35.0)) * lerp(0.45, 1.0, plot.shade)) {
            return;
        }
        self.block(Look::Concrete, plot.middle, 0.0, vec3(side, 1.6, side));
        match rng.below(8) {
            0 => self.column(Look::Concrete, plot.middle, 1.6, 0.7 * side, rng.range(9.0, 16.0)),
            1 | 2 => {
                let (height, span) = (rng.range(26.0, 38.0), 0.36 * side);
                [-span, span]
                    .into_iter()
                    .for_each(|x| self.block(Look::Steel, plot.middle + Vec2::X * x, 1.6, vec3(1.8, height, 1.8)));
                self.block(Look::Steel, plot.middle, height + 1.6, vec3(1.2 * side, 2.6, 2.6));
                self.block(Look::Concrete, plot.middle, height - 2.0, Vec3::splat(3.6));
            }
            _ => {
                for row in [-0.3, 0.0, 0.3] {
                    let size = vec3(0.8 * side, 2.6 * (1 + rng.below(6)) as f32, 0.22 * side);
                    self.block(Look::Cargo, plot.middle + Vec2::Y * row * side, 1.6, size);
                }
            }
        }
    }
}
