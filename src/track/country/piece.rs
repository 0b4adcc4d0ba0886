//! An encounter as one seed lays it down: somewhere, a little stretched, and a little rough.

use super::ground::{Column, Slab, Surface, OPEN_SKY, STEP};
use super::itinerary::Stop;
use super::{Biome, Encounter, Role};
use crate::math::{lerp, noise, ramp, Rng};
use glam::{vec2, DVec2, Vec2};
use std::ops::Range;

/// What lengths are multiplied by: an encounter's, an interlude's and a boss's.
const LENGTHS: Range<f32> = 0.94..1.14;
const INTERLUDE_LENGTHS: Range<f32> = 0.4..1.5;
const BOSS_LENGTHS: Range<f32> = 0.97..1.03;
/// What heights are multiplied by.
const HEIGHTS: Range<f32> = 0.92..1.1;
/// Classic cannot trade speed for height, so all that it climbs and drops through is this much longer. Its bosses'
/// grounds are shorter, to take the same time at its pace.
const CLASSIC_LENGTH: f32 = 1.12;
const CLASSIC_BOSS_LENGTH: f32 = 0.9;
/// Metres by which level ground, a steep face and a roof are rough.
const ROUGHNESS: f32 = 0.35;
const CRAGS: f32 = 1.6;
const ROOF_ROUGHNESS: f32 = 1.3;
/// Metres from floor to roof where two pieces of cave meet, however each is stretched.
const CAVE_HEIGHT: f32 = 44.0;
/// Metres from a bridge's road to the crown of its arch.
const DECK: f32 = 4.0;
/// Metres over which a wind sets in and dies away.
const WIND_EDGE: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub encounter: &'static Encounter,
    pub biome: Biome,
    /// The number of regions before its own.
    pub region: usize,
    /// The ground where it begins.
    pub origin: DVec2,
    /// Metres: a whole number of columns.
    pub length: f64,
    pub seed: u64,
    stretch: Vec2,
}

impl Piece {
    pub(super) fn new(Stop { encounter, biome, region }: Stop, origin: DVec2, seed: u64, is_classic: bool) -> Self {
        let mut rng = Rng::new(seed);
        let designed = encounter.extent().0;
        let (lengths, for_classic) = match encounter.role {
            Role::Offer | Role::Lair | Role::Arena | Role::Exit | Role::Crossroads | Role::Home => {
                return Self { encounter, biome, region, origin, length: designed.into(), seed, stretch: Vec2::ONE };
            }
            Role::Interlude => (INTERLUDE_LENGTHS, 1.0),
            Role::Boss => (BOSS_LENGTHS, CLASSIC_BOSS_LENGTH),
            Role::Opener | Role::Rest | Role::Tense => (LENGTHS, CLASSIC_LENGTH),
        };
        let wanted = designed * rng.range(lengths.start, lengths.end) * if is_classic { for_classic } else { 1.0 };
        let length = (f64::from(wanted) / STEP).round() * STEP;
        let stretch = vec2(length as f32 / designed, rng.range(HEIGHTS.start, HEIGHTS.end));
        Self { encounter, biome, region, origin, length, seed, stretch }
    }

    /// Where a point of its file lies in the country.
    pub fn place(&self, point: (f32, f32)) -> DVec2 {
        self.origin + (Vec2::from(point) * self.stretch).as_dvec2()
    }

    /// The ground where it ends.
    pub fn end(&self) -> DVec2 {
        self.place(self.encounter.extent()).with_x(self.origin.x + self.length)
    }

    /// How much of it lies behind `x`: below 0 before it, and above 1 after.
    pub fn share(&self, x: f64) -> f32 {
        ((x - self.origin.x) / self.length) as f32
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = Column> + '_ {
        (0..(self.length / STEP) as u32).map(|index| self.column(f64::from(index) * STEP))
    }

    fn column(&self, along: f64) -> Column {
        let design = self.encounter;
        let x = along as f32 / self.stretch.x;
        let height = |y: f32| self.origin.y as f32 + y * self.stretch.y;
        let rough = |layer: u64, length: f64| noise(self.seed ^ layer, along / length);
        let covers = |spans: &[(f32, f32)]| spans.iter().any(|&(from, to)| (from..=to).contains(&x));
        let surface = if covers(&design.water) {
            Surface::Water
        } else if covers(&design.lava) {
            Surface::Lava
        } else {
            Surface::Land
        };

        let ground = design.ground.at(x).unwrap_or(0.0);
        let steepness = (design.ground.at(x + 1.0).unwrap_or(ground) - ground).abs();
        let bumps = ROUGHNESS * rough(1, 9.0) + CRAGS * ramp(steepness, 0.5, 2.0) * rough(2, 3.0);
        let floor = height(ground) + if surface == Surface::Land { bumps } else { 0.0 };
        let roof = design.roofs.iter().find_map(|roof| roof.at(x));
        let blowing = design
            .winds
            .iter()
            .map(|wind| Vec2::from(wind.push) * ramp((x - wind.from).min(wind.to - x), 0.0, WIND_EDGE));
        Column {
            floor,
            roof: roof
                .map_or(floor + OPEN_SKY, |y| height(y - CAVE_HEIGHT) + CAVE_HEIGHT + ROOF_ROUGHNESS * rough(3, 5.0)),
            slab: self.slab(x, rough(4, 5.0)).map(|slab| Slab {
                low: height(slab.low),
                high: height(slab.high),
                ..slab
            }),
            line: height(design.line.at(x).unwrap_or(0.0)),
            wind: blowing.sum(),
            surface,
            biome: self.biome,
        }
    }

    fn slab(&self, x: f32, roughness: f32) -> Option<Slab> {
        if let Some(bridge) = self.encounter.bridges.iter().find(|bridge| (bridge.from..=bridge.to).contains(&x)) {
            return Some(Slab { low: bridge.top - DECK, high: bridge.top, is_built: true });
        }
        let rock = self.encounter.rocks.iter().find(|rock| (rock.from..=rock.to).contains(&x))?;
        // It has a flat top with round shoulders, and a belly that is deepest in the middle.
        let across = 2.0 * ramp(x, rock.from, rock.to) - 1.0;
        let shoulder = ramp((x - rock.from).min(rock.to - x), 6.0, 0.0);
        let high = rock.top - 0.25 * (rock.top - rock.bottom) * shoulder * shoulder;
        let belly = (1.0 - across * across * across * across) * (0.92 + 0.08 * roughness);
        Some(Slab { low: lerp(high - 1.0, rock.bottom, belly), high, is_built: false })
    }
}
