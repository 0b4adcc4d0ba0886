//! All that a drone can hit on a track, as a field that gives the gap to the nearest surface.

use super::nearby::{Bounds, Nearby};
use crate::track::frame::{gate_axes, in_gate_plane};
use crate::track::{scenery, Frame, GateKind, Land, Obstacle, Rim, Track};
use glam::{vec3, Vec2, Vec3, Vec3Swizzles};

/// Metres. Nothing but the ground is felt from farther than this, so a query costs the same on any size of track.
pub const RANGE: f32 = 10.0;
/// The share of its swing over which an obstacle casts its shadow, and the metres by which it may fall short of that.
const SHADOW_SWING: f32 = 0.45;
const SHADOW_ALLOWANCE: f32 = 1.2;
/// Metres. It is more than any error of rounding on the largest track.
const ROUNDING: f32 = 0.05;
/// Metres. Stacked winds can fling a drone so much farther in a tick that striding all the way would take seconds.
const FLUNG: f32 = 500.0;
/// Solids in range of one spot that make a query cost double.
const CROWD: usize = 48;
/// A hill under a spot costs a query as much as so many solids in range of it.
const HILL_COST: usize = 3;

/// Metres to keep from each kind of surface, beyond touching it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    /// From boxes and cylinders.
    pub obstacle: f32,
    /// From the rims of gates.
    pub rim: f32,
    /// From the ground.
    pub ground: f32,
    /// From all that a swinging obstacle ever covers. With none, that counts as open air.
    pub sweep: f32,
}

impl Margins {
    /// Touching.
    pub const NONE: Self = Self { obstacle: 0.0, rim: 0.0, ground: 0.0, sweep: 0.0 };

    /// A share of these.
    pub fn scaled(self, share: f32) -> Self {
        Self {
            obstacle: self.obstacle * share,
            rim: self.rim * share,
            ground: self.ground * share,
            sweep: self.sweep * share,
        }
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
    /// Where a swinging obstacle is too often for there to be time to get by, or where one that travels starts or ends.
    /// It is not solid, and is felt only with a margin, so that ways are planned round it.
    Shadow(Obstacle),
    /// A box round all that a swinging obstacle ever covers. It too is felt only with a margin.
    Sweep(Obstacle),
    Ring(Rim),
    Square(Rim),
}

/// The ground, rims and obstacles of a track, as a drone of one size meets them.
#[derive(Debug)]
pub struct Solids {
    radius: f32,
    solids: Vec<Solid>,
    /// A box round each of those, with a little to spare.
    boxes: Vec<Bounds>,
    nearby: Nearby,
    /// A box round all that can be felt, but for the level ground.
    extent: Bounds,
    land: Land,
    /// The obstacles that swing or travel. The field has only the part of each that never moves out of the way.
    moving: Vec<Obstacle>,
    /// The share of a gap that is sure to be free. On a hill the gap is an estimate.
    sureness: f32,
    query_cost: u32,
}

impl Solids {
    /// The solids of `track`, for a drone of this radius.
    pub fn new(track: &Track, radius: f32) -> Self {
        let rim = |&Frame { kind, opening, .. }: &Frame| match kind {
            GateKind::Ring => Some(Solid::Ring(Rim::around(&opening, radius))),
            GateKind::Square => Some(Solid::Square(Rim::around(&opening, radius))),
            GateKind::Air => None,
        };
        let (still, moving): (Vec<Obstacle>, Vec<Obstacle>) =
            track.obstacles.iter().copied().partition(|obstacle| obstacle.is_still());
        let scenery = track.theme.into_iter().flat_map(|_| scenery::grow(track));
        let cores = moving.iter().filter_map(|obstacle| obstacle.core(1.0, 0.0));
        let shadows = moving.iter().filter_map(|obstacle| obstacle.core(SHADOW_SWING, SHADOW_ALLOWANCE));
        let travellers = moving.iter().filter(|obstacle| obstacle.swing.is_none());
        let shadows = shadows.chain(travellers.flat_map(|obstacle| [*obstacle, obstacle.settled()]));
        let props = still.into_iter().chain(scenery).chain(cores).map(Solid::Obstacle);
        let unsolid = shadows.map(Solid::Shadow).chain(moving.iter().map(Obstacle::sweep).map(Solid::Sweep));
        let solids: Vec<Solid> = track.frames().filter_map(rim).chain(props).chain(unsolid).collect();
        let reaches: Vec<Bounds> = solids.iter().map(|solid| solid.bounds(RANGE + radius)).collect();
        let nearby = Nearby::new(&reaches);
        let summit = track.land.hills.iter().map(|hill| hill.height).sum::<f32>() + RANGE;
        let hills = track.land.hills.iter().map(|hill| {
            let [low, high] = [hill.centre - hill.radius, hill.centre + hill.radius];
            (vec3(low.x, 0.0, low.y), vec3(high.x, summit, high.y))
        });
        let join = |all: Bounds, one: Bounds| (all.0.min(one.0), all.1.max(one.1));
        let crowd =
            nearby.most() + track.land.hills.len() / 4 + HILL_COST * track.land.most_stacked().saturating_sub(1);
        Self {
            query_cost: 1 + (crowd / CROWD) as u32,
            sureness: (1.0 / Vec2::new(1.0, track.land.steepness()).length()).max(0.25),
            extent: reaches.iter().copied().chain(hills).fold((Vec3::ZERO, Vec3::ZERO), join),
            land: track.land.clone(),
            radius,
            boxes: solids.iter().map(|solid| solid.bounds(ROUNDING)).collect(),
            solids,
            nearby,
            moving,
        }
    }

    /// Each surface within range of a drone at `point`, and perhaps some others.
    pub fn surfaces(&self, point: Vec3, margins: Margins) -> impl Iterator<Item = Nearest> + '_ {
        let others = self.nearby.at(point).map(move |index| self.surface(index, point, margins));
        others.chain([self.ground(point, margins)])
    }

    fn surface(&self, index: usize, point: Vec3, margins: Margins) -> Nearest {
        let ((distance, normal), margin) = match &self.solids[index] {
            Solid::Shadow(_) if margins.obstacle <= 0.0 => ((f32::MAX, Vec3::Y), 0.0),
            Solid::Sweep(_) if margins.sweep <= 0.0 => ((f32::MAX, Vec3::Y), 0.0),
            Solid::Sweep(sweep) => (sweep.surface(point), margins.sweep),
            Solid::Obstacle(obstacle) | Solid::Shadow(obstacle) => (obstacle.surface(point), margins.obstacle),
            Solid::Ring(rim) => (ring_surface(rim, point, self.radius), margins.rim),
            Solid::Square(rim) => (square_surface(rim, point), margins.rim),
        };
        Nearest { gap: distance - self.radius - margin, normal }
    }

    /// The ground, taken as the plane that touches it under `point`.
    fn ground(&self, point: Vec3, margins: Margins) -> Nearest {
        let (height, slope) = self.land.relief(point.xz());
        let normal = if height > 0.0 { vec3(-slope.x, 1.0, -slope.y).normalize() } else { Vec3::Y };
        Nearest { gap: (point.y - height) * normal.y - self.radius - margins.ground, normal }
    }

    pub fn radius(&self) -> f32 {
        self.radius
    }

    pub fn moving(&self) -> &[Obstacle] {
        &self.moving
    }

    /// Metres that can be flown in any direction from a point that has this gap.
    pub fn free_reach(&self, gap: f32) -> f32 {
        gap * self.sureness
    }

    /// About how many times as long a query takes as on an ordinary track.
    pub fn query_cost(&self) -> u32 {
        self.query_cost
    }

    /// The surface that a drone at `point` is nearest to intruding on.
    pub fn nearest(&self, point: Vec3, margins: Margins) -> Nearest {
        let (ground, margin) = (self.ground(point, margins), margins.obstacle.max(margins.rim).max(margins.sweep));
        let mut nearest = Nearest { gap: RANGE - margin, normal: Vec3::Y };
        for index in self.nearby.at(point) {
            // Most are plainly too far off, which is quicker to see than how far.
            let (low, high) = self.boxes[index];
            let reach = lesser(nearest.gap, ground.gap) + self.radius + margin;
            let outside = |low: f32, at: f32, high: f32| -lesser(lesser(at - low, high - at), 0.0);
            let apart =
                vec3(outside(low.x, point.x, high.x), outside(low.y, point.y, high.y), outside(low.z, point.z, high.z));
            if apart.length_squared() > reach * reach {
                continue;
            }
            let other = self.surface(index, point, margins);
            if other.gap < nearest.gap {
                nearest = other;
            }
        }
        if ground.gap < nearest.gap {
            ground
        } else {
            nearest
        }
    }

    /// Metres that a drone at `point` has to spare.
    pub fn gap(&self, point: Vec3, margins: Margins) -> f32 {
        self.nearest(point, margins).gap
    }

    /// Metres from a drone at `point` to all that any swinging obstacle ever covers, or else [`RANGE`].
    pub fn sweep_gap(&self, point: Vec3) -> f32 {
        let gaps = self.nearby.at(point).filter_map(|index| match &self.solids[index] {
            Solid::Sweep(sweep) => Some(sweep.surface(point).0 - self.radius),
            _ => None,
        });
        gaps.fold(RANGE, lesser)
    }

    /// `margins`, made smaller if need be so that a drone at `point` is well outside them.
    pub fn margins_at(&self, point: Vec3, mut margins: Margins) -> Margins {
        if margins.sweep > 0.0 {
            margins.sweep = (0.8 * self.sweep_gap(point)).clamp(0.0, margins.sweep);
        }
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
            } else if fraction >= 1.0 || length > FLUNG && self.has_left_track(from.lerp(to, fraction), to, margins) {
                return None;
            }
            clear = fraction;
            fraction = (fraction + self.free_reach(gap).max(self.least_stride()) / length).min(1.0);
        }
        for _ in 0..5 {
            let middle = (clear + fraction) / 2.0;
            *(if self.gap(from.lerp(to, middle), margins) < 0.0 { &mut fraction } else { &mut clear }) = middle;
        }
        Some(fraction)
    }

    /// Whether the straight way on from `point` keeps beyond all solids and hills, and off the level ground.
    fn has_left_track(&self, point: Vec3, to: Vec3, margins: Margins) -> bool {
        let (low, high) = self.extent;
        let is_beyond = (point.min(to).cmpgt(high) | point.max(to).cmplt(low)).any();
        is_beyond && point.y.min(to.y) > self.radius + margins.ground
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
                best = fraction;
                least = here;
            }
            if fraction >= 1.0 {
                break;
            }
            fraction = (fraction + stride.max(self.free_reach(here - least.min(limit)) / length)).min(1.0);
        }
        if least > limit + 0.3 {
            return None;
        }
        for halvings in 1..=5 {
            let nudge = stride / (1 << halvings) as f32;
            for tried in [best - nudge, best + nudge].map(|tried| tried.clamp(0.0, 1.0)) {
                let here = gap(tried);
                if here < least {
                    best = tried;
                    least = here;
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
    /// The box that holds it, grown by `more`.
    fn bounds(&self, more: f32) -> Bounds {
        let (centre, half) = match self {
            Self::Obstacle(obstacle) | Self::Shadow(obstacle) | Self::Sweep(obstacle) => {
                (obstacle.centre, obstacle.half_bounds())
            }
            Self::Ring(Rim { ring, tube }) => (ring.centre, Vec3::splat(ring.radius + tube)),
            Self::Square(Rim { ring, tube }) => (ring.centre, Vec3::splat(1.5 * ring.radius + tube)),
        };
        (centre - half - more, centre + half + more)
    }
}

/// Quicker than `f32::min`, which must mind NaN.
fn lesser(one: f32, other: f32) -> f32 {
    if one < other {
        one
    } else {
        other
    }
}

/// The distance from a ring's surface, and the way out.
///
/// The true distance has a peak on the gate's axis, on which the optimiser would stick, so that is rounded off.
fn ring_surface(Rim { ring, tube }: &Rim, point: Vec3, drone_radius: f32) -> (f32, Vec3) {
    let (off_axis, depth) = (ring.off_axis(point), ring.depth(point));
    let (out, rounded) = (off_axis.length(), 0.3 * (ring.radius - tube - drone_radius));
    let beyond_ring = if out < rounded { (out * out + rounded * rounded) / (2.0 * rounded) } else { out } - ring.radius;
    let distance = (beyond_ring * beyond_ring + depth * depth).sqrt().max(1e-6);
    (distance - tube, (off_axis * (beyond_ring / out.max(rounded)) - ring.forward * depth) / distance)
}

/// Metres from a square frame to `point`, and the way out.
fn square_surface(Rim { ring, tube }: &Rim, point: Vec3) -> (f32, Vec3) {
    let (place, depth) = (in_gate_plane(ring, point), ring.depth(point));
    let beyond = place.abs() - ring.radius;
    let from_bar = if beyond.max_element() > 0.0 {
        beyond.max(Vec2::ZERO)
    } else if beyond.x > beyond.y {
        beyond.with_y(0.0)
    } else {
        beyond.with_x(0.0)
    } * place.signum();
    let [across, down] = gate_axes(ring);
    let away = across * from_bar.x + down * from_bar.y - ring.forward * depth;
    (away.length() - tube, away.normalize_or_zero())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;
    use crate::track::builtin;

    #[test]
    fn no_solid_that_is_passed_over_is_the_nearest() {
        let mut rng = Rng::new(1);
        for name in ["pinewood", "chimney", "cargo-sway"] {
            let track = builtin(name).unwrap();
            let solids = Solids::new(&track, 0.3);
            for on_course in track.curve(4_000.0) {
                let point = on_course + vec3(rng.spread(18.0), rng.spread(10.0), rng.spread(18.0));
                let margins =
                    Margins { obstacle: rng.range(0.0, 1.5), rim: rng.range(0.0, 1.5), ground: 0.4, sweep: 0.0 };
                let beyond = RANGE - margins.obstacle.max(margins.rim);
                let least = solids.surfaces(point, margins).map(|surface| surface.gap).fold(beyond, f32::min);
                assert_eq!(solids.gap(point, margins), least, "{name} at {point}");
            }
        }
    }
}
