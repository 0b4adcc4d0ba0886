//! The kinds of thing that stand in a country, and their numbers. Each generator has its own table of those.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum EntityKind {
    House,
    Hall,
    Chapel,
    Keep,
    Mill,
    Tent,
    Wheat,
    Brazier,
    Keg,
    Cart,
    Boat,
    Palisade,
    Pillar,
    Stalactite,
    Mine,
    Archer,
    Longbow,
    Tower,
    Lighthouse,
    Ballista,
    Catapult,
    Warship,
    Balloon,
    Skiff,
    Fortress,
    Geyser,
    Thundercloud,
    Sheep,
    Villagers,
    Birds,
    Gatehouse,
    Turret,
    Donjon,
    Gantry,
    Keystone,
    Sucker,
    Tail,
    Boiler,
    Bastion,
    KrakenHead,
    /// The open weak point of a plain boss that moves.
    Core,
}

impl EntityKind {
    pub const COUNT: usize = Self::Core as usize + 1;
}

/// A row of a table. `assets/raid/3/things.ron` says what each field means.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Traits {
    pub size: (f32, f32),
    pub worth: u32,
    pub class: Class,
    pub end: End,
    pub stone: bool,
    pub solid: bool,
    pub fragile: bool,
    pub needs: Option<Need>,
    pub knocks_in: Option<f32>,
    pub hangs: bool,
    pub speed: f32,
    pub spreads_in: Option<f32>,
    pub weapon: Option<Weapon>,
    pub hazard: Option<Danger>,
}

/// The one thing that breaks a part of a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Need {
    /// Something that falls on it.
    Fall,
    /// Fire that is on its way up.
    RisingFire,
    /// Fire from a dive that is longer than flapping gives the height for.
    LongDive,
}

/// What missions and bosses count it as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Class {
    #[default]
    Other,
    Building,
    Guard,
    Balloon,
    Fortress,
    WeakPoint,
}

/// What becomes of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum End {
    #[default]
    Burns,
    /// After a moment it sets off everything round it.
    Explodes,
    /// It falls onward, and flattens what is within its height.
    Topples,
    /// It drops, and bursts where it lands.
    Falls,
    /// It makes off as the dragon comes, and fire never touches it.
    Flees,
    /// Nothing.
    Endures,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub shoots: Ammunition,
    /// The most m/s at which a shot leaves, which sets how high it reaches.
    pub strength: f32,
    /// Shots at a time, and the regions that it takes for there to be one more.
    pub volley: usize,
    pub grows_every: Option<usize>,
    /// Seconds that a shot is meant to spend in the air, at the least.
    pub flight: f32,
    /// Seconds from a shot to taking aim again.
    pub reload: f32,
    /// Metres below its top from which it shoots.
    pub muzzle: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Ammunition {
    Arrow,
    Bodkin,
    Bolt,
    Boulder,
    Cannonball,
    Frost,
    Venom,
    Feather,
    Ink,
}

/// Something that marks out a stretch of air, and then strikes there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Danger {
    Geyser,
    Lightning,
    Tentacle,
    Rockfall,
    FrostBeam,
    Harpoon,
    /// Lightning that is aimed, as a beam is.
    Arc,
}
