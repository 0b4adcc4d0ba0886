//! The first generator's ground and what stands on it. All of it follows from the seed and the distance alone.

use crate::math::{lerp, noise, smooth_ramp, Rng};
use crate::track::country::EntityKind;

/// Metres. The land is divided into plots this wide, each with one thing on it or none.
pub const PLOT_WIDTH: f64 = 9.0;
/// Plots. Each stretch of this many holds one settlement: longer leaves more time to climb between them.
const DISTRICT: u64 = 26;
/// Plots of open country before the first district, in which to try the wings.
const FIRST_DISTRICT: i64 = 9;
/// Districts in a region. The last is its fortress.
const DISTRICTS: u64 = 6;
/// Metres along a region.
pub const REGION_LENGTH: f64 = (DISTRICTS * DISTRICT) as f64 * PLOT_WIDTH;
/// Metres over which one region's ground becomes the next's.
const BORDER: f32 = 260.0;
/// The district in which each kind of guard is first met.
const GUARDS: [(u64, EntityKind); 6] = [
    (1, EntityKind::Archer),
    (3, EntityKind::Longbow),
    (4, EntityKind::Tower),
    (7, EntityKind::Ballista),
    (10, EntityKind::Catapult),
    (13, EntityKind::Balloon),
];

/// A kind of country. They come in this order, over and over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// Nearly flat.
    Lowlands,
    /// Rolling.
    Hills,
    /// Tables of rock, with steep sides.
    Canyons,
    /// Long climbs to sharp ridges.
    Mountains,
}

impl Region {
    /// The region at `x`, the one before it, and how far the one has taken over from the other.
    pub fn at(x: f64) -> (Self, Self, f32) {
        let number = (x / REGION_LENGTH).max(0.0) as usize;
        let nth = |number: usize| [Self::Lowlands, Self::Hills, Self::Canyons, Self::Mountains][number % 4];
        (
            nth(number),
            nth(number.saturating_sub(1)),
            smooth_ramp((x - number as f64 * REGION_LENGTH) as f32, 0.0, BORDER),
        )
    }
}

/// Something on the land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub kind: EntityKind,
    /// Its middle, in metres from the start.
    pub x: f64,
    /// The height that it stands at: the ground's, unless it flies.
    pub ground: f32,
    /// Metres.
    pub width: f32,
    /// Metres.
    pub height: f32,
}

/// The country for one seed. Distances are `f64`, so that motion is as smooth after an hour as at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstLand {
    pub seed: u64,
}

impl FirstLand {
    /// The height of the ground at `x`, in metres.
    pub fn height(&self, x: f64) -> f32 {
        let wave = |layer: u64, length: f64| noise(self.seed.wrapping_mul(8).wrapping_add(layer), x / length);
        let of = |region| match region {
            Region::Lowlands => 5.0 * wave(0, 220.0) + 1.2 * wave(1, 60.0),
            Region::Hills => 14.0 * wave(2, 170.0) + 3.5 * wave(1, 60.0),
            Region::Canyons => 24.0 * smooth_ramp(wave(3, 260.0), -0.35, 0.35) - 12.0 + 0.8 * wave(1, 60.0),
            Region::Mountains => 30.0 - 42.0 * (wave(4, 330.0) * wave(4, 330.0) + 0.01).sqrt() + 3.0 * wave(1, 60.0),
        };
        match Region::at(x) {
            (region, _, 1.0) => of(region),
            (region, before, share) => lerp(of(before), of(region), share),
        }
    }

    /// Metres that the ground rises for each metre onward at `x`.
    pub fn slope(&self, x: f64) -> f32 {
        (self.height(x + 1.0) - self.height(x - 1.0)) / 2.0
    }

    /// What stands on the plot of that number.
    pub fn plot(&self, number: i64) -> Option<Plot> {
        let settled = u64::try_from(number - FIRST_DISTRICT).ok()?;
        let mut own = Rng::stream(self.seed, settled << 1 | 1);
        let kind = self.kind(settled / DISTRICT, (settled % DISTRICT) as usize, &mut own)?;
        let (width, height) = match kind {
            EntityKind::House => (own.range(4.8, 6.6), own.range(5.6, 8.0)),
            EntityKind::Hall => (own.range(6.0, 7.2), own.range(9.0, 11.5)),
            EntityKind::Keep => (8.0, own.range(11.0, 13.0)),
            EntityKind::Archer | EntityKind::Longbow => (2.4, 3.6),
            EntityKind::Tower => (4.4, 14.0),
            EntityKind::Ballista | EntityKind::Catapult => (5.0, 3.6),
            EntityKind::Balloon => (7.0, 11.0),
            _ => (13.0, 18.0),
        };
        let x = number as f64 * PLOT_WIDTH + f64::from(own.spread(0.7));
        Some(Plot {
            kind,
            x,
            ground: self.height(x) + if kind == EntityKind::Balloon { own.range(22.0, 36.0) } else { 0.0 },
            width,
            height,
        })
    }

    /// A district is a settlement with guards before and after it. Each grows on the last, up to a point.
    fn kind(&self, district: u64, place: usize, own: &mut Rng) -> Option<EntityKind> {
        let mut plan = Rng::stream(self.seed, district << 1);
        let (first, count) = (4 + plan.below(3), 5 + plan.below(2) + (district as usize / 4).min(3));
        let within = place.checked_sub(first);
        if district % DISTRICTS == DISTRICTS - 1 {
            return [
                EntityKind::Tower,
                EntityKind::Keep,
                EntityKind::Keep,
                EntityKind::Fortress,
                EntityKind::Keep,
                EntityKind::Keep,
                EntityKind::Tower,
            ]
            .get(within?)
            .copied();
        }
        if within.is_some_and(|within| within < count) {
            let is_keep = district > 8 && within == Some(count / 2);
            return Some(if is_keep {
                EntityKind::Keep
            } else {
                [EntityKind::House, EntityKind::Hall][usize::from(own.chance((district as f32 - 2.0) / 12.0))]
            });
        }
        let known = &GUARDS[..GUARDS.iter().filter(|&&(from, _)| from <= district).count()];
        let &(since, newest) = known.last()?;
        let end = first + count;
        let posts = [end, first - 1, end + 2, first - 3, end + 5, end + 7, end + 3, first - 2, end + 9, end + 1];
        let guards = if since == district { 1 } else { 2 + district as usize / 3 };
        posts.iter().take(guards).position(|&post| post == place).map(|_| {
            if since == district {
                newest
            } else {
                known[own.below(known.len())].1
            }
        })
    }
}
