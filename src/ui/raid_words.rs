//! What the game says about a raid: its regions, its bosses, its hints, and how it ended.

use crate::rules::dragon::{Cause, Harm, Raid};
use crate::track::country::{Biome, BossKind, Danger, Sort, Surface};

pub const THIN_AIR: &str = "Thin air! Dive after the coins";
pub const THIN_AIR_IN_CLASSIC: &str = "Thin air! Tap slower, and stay low";
pub const TOO_SLOW: &str = "Too slow for stone: dive at it";
pub const TOO_SLOW_IN_CLASSIC: &str = "Stone: drop on it from above";
pub const PLUNGE: &str = "Too steep! Pull up sooner";
pub const PLUNGE_IN_CLASSIC: &str = "Too hard! Flap sooner";
pub const OVER_THE_VERTICAL: &str = "A dive holds once you stop pitching";
pub const TOO_HIGH: &str = "Pull out close to the ground for a PERFECT";
pub const FIRST_PERFECT: &str = "Three perfects in a row start a fever";
pub const SHORT_BREATHS: &str = "Short breaths burn white-hot: ×2";

pub struct RegionWords {
    pub name: &'static str,
    /// Its rule, and that rule in Classic if it is another there.
    pub rule: &'static str,
    pub classic_rule: Option<&'static str>,
}

pub fn region(biome: Biome) -> RegionWords {
    let (name, rule, classic_rule) = match biome {
        Biome::Vale => ("Harvest Vale", "fire spreads", None),
        Biome::Gorge => ("Red Gorge", "tight gaps give speed", Some("thread the gaps")),
        Biome::Caves => ("The Deeps", "your fire is the light", None),
        Biome::Coast => ("Gull Coast", "skim the water for speed", Some("water refills your fire")),
        Biome::Peaks => ("Howling Peaks", "glide to ride the wind", Some("mind the wind")),
        Biome::Ember => ("Ember Fields", "glide over lava to climb", Some("lava lifts you")),
    };
    RegionWords { name, rule, classic_rule }
}

/// How to beat it.
pub fn boss_hint(kind: BossKind) -> &'static str {
    match kind {
        BossKind::Castle => "dive at the ringed towers",
        BossKind::Train => "dive at the last wagon",
        BossKind::Wyrm => "dive at its tail",
        BossKind::Kraken => "strike its eye at speed",
        BossKind::Rival => "get above it, and dive",
        BossKind::Airship => "dive at its engines",
    }
}

/// What killed the dragon.
pub fn fate(raid: &Raid) -> String {
    let harm = raid.last_harm.or(match raid.killed_by {
        Some(Cause::Shot(kind)) => Some(Harm::Shot(kind.into())),
        Some(Cause::Lightning) => Some(Harm::Hazard(Danger::Lightning)),
        Some(Cause::Impact | Cause::Scrape) | None => None,
    });
    let boss = raid.world().and_then(|world| world.boss.as_ref());
    let words = match (harm, boss) {
        (Some(Harm::Shot(Sort::Core)), Some(boss)) => {
            return format!("Beaten by {}", boss.name().replace("The ", "the "))
        }
        (Some(Harm::Shot(shooter)), _) => shot_by(shooter),
        (Some(Harm::Hazard(danger)), _) => struck_by(danger),
        (Some(Harm::Thing(Sort::Mine)), _) => "Flew into a mine",
        (Some(Harm::Thing(Sort::Palisade)), _) => "Flew into a stockade",
        (Some(Harm::Thing(Sort::Stalactite | Sort::Pillar)), _) => "Flew into the rock",
        (Some(Harm::Thing(Sort::KrakenHead)), _) => "Flew into the Kraken",
        (Some(Harm::Thing(_)), _) => "Flew into a tower",
        (Some(Harm::Ground(Surface::Water)), _) => "Hit the water",
        (Some(Harm::Ground(Surface::Lava)), _) => "Fell in the lava",
        _ if raid.killed_by == Some(Cause::Scrape) => "One scrape too many",
        _ => "Hit the ground",
    };
    words.to_owned()
}

fn shot_by(shooter: Sort) -> &'static str {
    match shooter {
        Sort::Longbow => "Shot by a longbowman",
        Sort::Tower => "Shot from a tower",
        Sort::Ballista => "Shot by a ballista",
        Sort::Catapult => "Hit by a boulder",
        Sort::Warship => "Hit by a cannonball",
        Sort::Balloon => "Shot from a balloon",
        Sort::Skiff => "Shot from a gunboat",
        Sort::Fortress | Sort::Bastion => "Shot from a fortress",
        _ => "Shot by an archer",
    }
}

fn struck_by(danger: Danger) -> &'static str {
    match danger {
        Danger::Geyser => "Caught by a geyser",
        Danger::Lightning => "Struck by lightning",
        Danger::Tentacle => "Swatted by the Kraken",
        Danger::Rockfall => "Hit by falling rock",
        Danger::FrostBeam => "Frozen by Frostwing",
        Danger::Harpoon => "Harpooned",
    }
}
