//! All that a drone can hit on a track, as a field that gives the gap to the nearest surface.

use crate::track::{scenery, Obstacle, Rim, Track};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

/// Metres. Nothing but the ground is felt from farther than this, so a query costs the same on any size of track.
pub const RANGE: f32 = 10.0;
/// Metres along a cell of the index, on tracks of ordinary size, and the most cells along each side.
const CELL: (f32, f32) = (10.0, 200.0);

/// Metres to keep from each kind of surface, beyond touching it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    /// From boxes and cylinders.
    pub obstacle: f32,
    /// From the rims of gates.
    pub rim: f32,
    /// From the ground.
    pub ground: f32,
}

impl Margins {
    /// Touching.
    pub const NONE: Self = Self { obstacle: 0.0, rim: 0.0, ground: 0.0 };

    /// A share of these.
    pub fn scaled(self, share: f32) -> Self {
        Self { obstacle: self.obstacle * share, rim: self.rim * share, ground: self.ground * share }
    }
}

/// The nearest surface to a drone.
#[derive(Clone, Copy, Debug)]
pub struct Nearest {
    /// Metres until the drone is within its margin of it: negative when it is.
    pub gap: f32,
    /// The way in which the gap grows: a unit vector, except near the middle of a gate.
    pub normal: Vec3,
}

#[derive(Clone, Copy, Debug)]
enum Solid {
    Obstacle(Obstacle),
    Rim(Rim),
}

/// The ground, rims and obstacles of a track, as a drone of one size meets them.
#[derive(Debug)]
pub struct Solids {
    radius: f32,
    solids: Vec<Solid>,
    /// A grid over the ground. Each cell lists the solids within range of it.
    cells: Vec<Vec<u32>>,
    corner: Vec2,
    cell: f32,
    size: IVec2,
}

impl Solids {
    /// The solids of `track`, for a drone of this radius.
    pub fn new(track: &Track, radius: f32) -> Self {
        let rims = track.gates().map(|gate| Solid::Rim(Rim::around(gate, radius)));
        let scenery = track.theme.into_iter().flat_map(|_| scenery::grow(track));
        let solids: Vec<Solid> =
            rims.chain(track.obstacles.iter().copied().chain(scenery).map(Solid::Obstacle)).collect();
        let reaches = || solids.iter().map(|solid| solid.reach(RANGE + radius));
        let corner = reaches().fold(Vec2::MAX, |corner, (low, _)| corner.min(low));
        let extent = reaches().fold(Vec2::MIN, |end, (_, high)| end.max(high)) - corner;
        let cell = CELL.0.max(extent.max_element() / CELL.1);
        let size = (extent / cell).as_ivec2() + 1;
        let mut cells = vec![Vec::new(); (size.x * size.y) as usize];
        for (index, (low, high)) in (0..).zip(reaches()) {
            let [low, high] = [low, high].map(|end| ((end - corner) / cell).as_ivec2().min(size - 1));
            for (x, z) in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |z| (x, z))) {
                cells[(z * size.x + x) as usize].push(index);
            }
        }
        Self { radius, solids, cells, corner, cell, size }
    }

    /// Each surface within range of a drone at `point`, and perhaps some others.
    pub fn surfaces(&self, point: Vec3, margins: Margins) -> impl Iterator<Item = Nearest> + '_ {
        let place = ((point.xz() - self.corner) / self.cell).floor().as_ivec2();
        let is_indexed = place.cmpge(IVec2::ZERO).all() && place.cmplt(self.size).all();
        let listed: &[u32] = if is_indexed { &self.cells[(place.y * self.size.x + place.x) as usize] } else { &[] };
        let ground = Nearest { gap: point.y - self.radius - margins.ground, normal: Vec3::Y };
        let others = listed.iter().map(move |&index| {
            let ((distance, normal), margin) = match &self.solids[index as usize] {
                Solid::Obstacle(obstacle) => (obstacle.surface(point), margins.obstacle),
                Solid::Rim(rim) => (rim_surface(rim, point, self.radius), margins.rim),
            };
            Nearest { gap: distance - self.radius - margin, normal }
        });
        others.chain([ground])
    }

    /// The surface that a drone at `point` is nearest to intruding on.
    pub fn nearest(&self, point: Vec3, margins: Margins) -> Nearest {
        let beyond = Nearest { gap: RANGE - margins.obstacle.max(margins.rim), normal: Vec3::Y };
        self.surfaces(point, margins)
            .fold(beyond, |nearest, other| if other.gap < nearest.gap { other } else { nearest })
    }

    /// Metres that a drone at `point` has to spare.
    pub fn gap(&self, point: Vec3, margins: Margins) -> f32 {
        self.nearest(point, margins).gap
    }

    /// `margins`, made smaller if need be so that a drone at `point` is well outside them.
    pub fn margins_at(&self, point: Vec3, margins: Margins) -> Margins {
        let shares = [1.0, 0.6, 0.3, 0.1].into_iter();
        shares
            .map(|share| margins.scaled(share))
            .find(|fit| self.gap(point, fit.scaled(1.2)) > 0.0)
            .unwrap_or(Margins::NONE)
    }

    /// The fraction of the way from `from` to `to` at which a drone first has no gap left.
    ///
    /// It strides by the gap, and so cannot step over anything.
    pub fn cast(&self, from: Vec3, to: Vec3, margins: Margins) -> Option<f32> {
        let length = from.distance(to).max(1e-6);
        let (mut clear, mut fraction) = (0.0, 0.0);
        loop {
            let gap = self.gap(from.lerp(to, fraction), margins);
            if gap < 0.0 {
                break;
            } else if fraction >= 1.0 {
                return None;
            }
            (clear, fraction) = (fraction, (fraction + gap.max(self.least_stride()) / length).min(1.0));
        }
        for _ in 0..5 {
            let middle = (clear + fraction) / 2.0;
            *(if self.gap(from.lerp(to, middle), margins) < 0.0 { &mut fraction } else { &mut clear }) = middle;
        }
        Some(fraction)
    }

    /// Whether a drone can fly straight from one point to the other.
    pub fn is_clear(&self, from: Vec3, to: Vec3, margins: Margins) -> bool {
        self.cast(from, to, margins).is_none()
    }

    /// The fraction of the way along a segment at which the gap is least, if that is less than `limit`.
    pub fn tightest(&self, from: Vec3, to: Vec3, margins: Margins, limit: f32) -> Option<f32> {
        let length = from.distance(to).max(1e-6);
        let gap = |fraction: f32| self.gap(from.lerp(to, fraction.clamp(0.0, 1.0)), margins);
        let (mut best, mut least, mut fraction) = (0.0, f32::MAX, 0.0);
        let stride = (0.3 / length).min(0.5);
        loop {
            let here = gap(fraction);
            if here < least {
                (best, least) = (fraction, here);
            }
            if fraction >= 1.0 {
                break;
            }
            fraction = (fraction + stride.max((here - least.min(limit)) / length)).min(1.0);
        }
        if least > limit + 0.3 {
            return None;
        }
        for halvings in 1..=5 {
            let nudge = stride / (1 << halvings) as f32;
            for tried in [best - nudge, best + nudge].map(|tried| tried.clamp(0.0, 1.0)) {
                let here = gap(tried);
                if here < least {
                    (best, least) = (tried, here);
                }
            }
        }
        (least < limit).then_some(best)
    }

    /// Metres. A stride this short can cut a corner by only a few millimetres.
    fn least_stride(&self) -> f32 {
        (self.radius / 4.0).max(0.02)
    }
}

impl Solid {
    /// The corners of its footprint, grown by `more`.
    fn reach(&self, more: f32) -> (Vec2, Vec2) {
        let (centre, half) = match self {
            Self::Obstacle(obstacle) => (obstacle.centre, obstacle.half_size().xz()),
            Self::Rim(Rim { ring, tube }) => (ring.centre, Vec2::splat(ring.radius + tube)),
        };
        (centre.xz() - half - more, centre.xz() + half + more)
    }
}

/// The distance from a rim's surface, and the way out.
///
/// The true distance has a peak on the gate's axis, on which the optimiser would stick, so that is rounded off.
fn rim_surface(Rim { ring, tube }: &Rim, point: Vec3, drone_radius: f32) -> (f32, Vec3) {
    let (off_axis, depth) = (ring.off_axis(point), ring.depth(point));
    let (out, rounded) = (off_axis.length(), 0.3 * (ring.radius - tube - drone_radius));
    let beyond_ring = if out < rounded { (out * out + rounded * rounded) / (2.0 * rounded) } else { out } - ring.radius;
    let distance = (beyond_ring * beyond_ring + depth * depth).sqrt().max(1e-6);
    (distance - tube, (off_axis * (beyond_ring / out.max(rounded)) - ring.forward * depth) / distance)
}
