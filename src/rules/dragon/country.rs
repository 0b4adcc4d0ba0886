//! What lies under the dragon. Whatever a country lacks, it answers with nothing.

use super::first::FirstCountry;
use super::{BossStatus, Hazard, Phase, RaidSetup, Sight, Thing, World};
use crate::physics::dragon::Dragon;
use crate::track::country::{Biome, Ground};
use glam::DVec2;

#[derive(Clone, Debug, Default)]
pub enum Country {
    /// It has no ground, ceiling, wind or enemies.
    #[default]
    OpenSky,
    /// Generator 1's, which is frozen.
    First(FirstCountry),
    /// One that is laid from a catalogue of encounters.
    Designed(Box<World>),
}

impl Country {
    pub(super) fn new(setup: &RaidSetup) -> Self {
        match setup.terrain() {
            None => Self::OpenSky,
            Some(terrain) if terrain.is_designed() => {
                Self::Designed(Box::new(World::new(terrain, setup.is_classic, &setup.first_stops())))
            }
            Some(terrain) => Self::First(FirstCountry::new(terrain.seed)),
        }
    }

    pub fn first(&self) -> Option<&FirstCountry> {
        match self {
            Self::First(first) => Some(first),
            Self::OpenSky | Self::Designed(_) => None,
        }
    }

    pub fn world(&self) -> Option<&World> {
        match self {
            Self::Designed(world) => Some(world),
            Self::OpenSky | Self::First(_) => None,
        }
    }

    pub fn ground(&self) -> Option<&Ground> {
        self.world().map(World::ground)
    }

    /// The height of the lowest ground at `x`, which must be near the dragon.
    pub fn floor(&self, x: f64) -> Option<f32> {
        match self {
            Self::OpenSky => None,
            Self::First(first) => Some(first.land.height(x)),
            Self::Designed(world) => Some(world.ground().at(x).floor),
        }
    }

    /// The height of whatever is next below `at`, which may be a bridge or a rock.
    pub fn below(&self, at: DVec2) -> Option<f32> {
        match self {
            Self::Designed(world) => Some(world.ground().below(at)),
            Self::OpenSky | Self::First(_) => self.floor(at.x),
        }
    }

    pub fn biome_at(&self, x: f64) -> Option<Biome> {
        self.world().map(|world| world.landscape.piece_at(x).biome)
    }

    /// All that stands or floats near the dragon.
    pub fn things(&self) -> impl Iterator<Item = Thing> + '_ {
        let sites = self.first().into_iter().flat_map(FirstCountry::sites).map(|site| site.as_thing());
        sites.chain(self.world().into_iter().flat_map(|world| world.things.iter().copied()))
    }

    pub fn coins(&self) -> &[DVec2] {
        self.world().map_or(&[], |world| &world.coins)
    }

    pub fn hazards(&self) -> &[Hazard] {
        self.world().map_or(&[], |world| &world.hazards)
    }

    /// The boss, from when its ground is laid until that is left behind.
    pub fn boss(&self) -> Option<BossStatus> {
        self.world()?.boss()
    }

    /// The boss, while it is being fought.
    pub fn fight(&self) -> Option<BossStatus> {
        self.boss().filter(|boss| boss.phase == Phase::Fighting)
    }

    /// Whether the dragon has beaten six bosses and come home.
    pub fn is_conquered(&self) -> bool {
        self.world().is_some_and(|world| world.quest.is_won)
    }

    /// Whether thin air has left the dragon out of breath.
    pub fn is_dragon_winded(&self) -> bool {
        self.world().is_some_and(|world| world.thin_air.is_winded)
    }

    /// The sight that would suit `dragon` where it is.
    pub(super) fn sight_for(&self, dragon: &Dragon) -> Sight {
        match self {
            Self::OpenSky => Sight::in_open_sky(dragon),
            Self::First(first) => first.sight_for(dragon),
            Self::Designed(world) => world.sight_for(dragon),
        }
    }
}
