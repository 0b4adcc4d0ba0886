//! An encounter as its file gives it. docs/content.md describes the format.

use super::{Danger, EntityKind, Weapon};
use crate::math::{lerp, smooth_ramp};
use serde::Deserialize;
use std::collections::BTreeMap;

/// A region's kind, which gives it a look and a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Biome {
    /// Fire spreads.
    Vale,
    /// Narrow gaps speed the dragon on.
    Gorge,
    /// Only fire gives light.
    Caves,
    /// Water can be skimmed.
    Coast,
    /// The wind blows up, down and onward.
    Peaks,
    /// Lava lifts spread wings.
    Ember,
}

impl Biome {
    pub const ALL: [Self; 6] = [Self::Vale, Self::Gorge, Self::Caves, Self::Coast, Self::Peaks, Self::Ember];

    pub fn boss(self) -> BossKind {
        match self {
            Self::Vale => BossKind::Castle,
            Self::Gorge => BossKind::Train,
            Self::Caves => BossKind::Wyrm,
            Self::Coast => BossKind::Kraken,
            Self::Peaks => BossKind::Rival,
            Self::Ember => BossKind::Airship,
        }
    }
}

/// Where in its region an encounter may come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Role {
    /// First, to show the region's rule. If another is chosen for that, it serves as a rest.
    Opener,
    #[default]
    Rest,
    Tense,
    /// Between any two.
    Interlude,
    /// The whole ground of a plain boss.
    Boss,
    /// Where gifts hang.
    Offer,
    /// Where a fight begins. The region's arenas then come round in turn until it ends, and after them its exit, if it has one.
    Lair,
    Arena,
    Exit,
    /// Where the next region is chosen.
    Crossroads,
    /// After the sixth boss.
    Home,
}

impl Role {
    /// Whether a chain waits for as long as the dragon is there, since there is little to burn.
    pub fn holds_chain(self) -> bool {
        matches!(self, Self::Offer | Self::Lair | Self::Arena | Self::Exit | Self::Crossroads | Self::Home)
    }
}

/// Points from left to right, joined by curves that are level at each.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Curve(pub Vec<(f32, f32)>);

impl Curve {
    /// Its height at `x`, if it reaches there.
    pub fn at(&self, x: f32) -> Option<f32> {
        let pair = self.0.windows(2).find(|pair| (pair[0].0..=pair[1].0).contains(&x))?;
        let ((left, from), (right, to)) = (pair[0], pair[1]);
        Some(lerp(from, to, smooth_ramp(x, left, right)))
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Encounter {
    pub name: String,
    pub role: Role,
    pub ground: Curve,
    pub roofs: Vec<Curve>,
    pub bridges: Vec<Bridge>,
    pub rocks: Vec<Rock>,
    pub water: Vec<(f32, f32)>,
    pub lava: Vec<(f32, f32)>,
    pub winds: Vec<Wind>,
    pub line: Curve,
    pub coins: Vec<(f32, f32)>,
    pub villages: Vec<(f32, f32)>,
    pub things: BTreeMap<EntityKind, Vec<f32>>,
    pub sometimes: BTreeMap<EntityKind, Vec<f32>>,
    pub on_top: BTreeMap<EntityKind, Vec<f32>>,
    pub aloft: BTreeMap<EntityKind, Vec<(f32, f32)>>,
    pub boss: Option<BossDesign>,
    pub fight: Option<FightDesign>,
    pub marks: Vec<(f32, f32)>,
    pub lift_beyond_thin_air: f32,
}

impl Encounter {
    /// Its length, and how much higher it ends than it began.
    pub fn extent(&self) -> (f32, f32) {
        self.ground.0.last().copied().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bridge {
    pub from: f32,
    pub to: f32,
    pub top: f32,
}

/// The span of a natural arch, or a rock that floats.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rock {
    pub from: f32,
    pub to: f32,
    pub top: f32,
    pub bottom: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wind {
    pub from: f32,
    pub to: f32,
    /// m/s² on spread wings.
    pub push: (f32, f32),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FightDesign {
    pub kind: BossKind,
    /// The blows that it takes, and those after which its second phase begins.
    pub hits: usize,
    pub rages_after: usize,
    /// After which it has held out.
    pub seconds: f32,
    /// Seconds from one attack to the next.
    pub beat: f32,
    pub weapon: Option<Weapon>,
}

/// A plain boss, which falls to three swoops.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossDesign {
    pub kind: BossKind,
    /// Metres above the ground at which it travels.
    #[serde(default)]
    pub height: f32,
    /// Where each is from the boss, if it moves. One that stands has its weak points among the encounter's things.
    #[serde(default)]
    pub weak_points: Vec<(f32, f32)>,
    /// Seconds from one attack to the next.
    pub beat: f32,
    /// They come round in this order.
    pub attacks: Vec<Attack>,
    pub weapon: Option<Weapon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum BossKind {
    Castle,
    Train,
    Wyrm,
    Kraken,
    Rival,
    Airship,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Attack {
    /// Shots from its weapon.
    Volley,
    /// This, where the dragon is heading.
    Strike(Danger),
    /// Mines, left hanging in its wake.
    Mines,
}
