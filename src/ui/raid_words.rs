//! What the game says about a raid: its regions, its bosses, and how it ended.

use crate::rules::dragon::{Cause, Harm, Raid};
use crate::text::{find, named, tr};
use crate::track::country::{Biome, BossKind, Danger, EntityKind, Surface};

/// Its name and its rule, which may be another in Classic.
pub fn region(biome: Biome, is_classic: bool) -> &'static str {
    find("region", &format!("{biome:?}.classic"))
        .filter(|_| is_classic)
        .unwrap_or_else(|| named("region", format!("{biome:?}")))
}

/// The `moment` is "arrives", "falls", "escapes" or "wins".
pub fn boss_line(kind: BossKind, moment: &str) -> &'static str {
    named("boss", format!("{kind:?}.{moment}"))
}

/// What killed the dragon.
pub fn fate(raid: &Raid) -> &'static str {
    let harm = raid.last_harm.or(match raid.killed_by {
        Some(Cause::Shot(kind)) => Some(Harm::Shot(kind.into())),
        Some(Cause::Lightning) => Some(Harm::Hazard(Danger::Lightning)),
        Some(Cause::Impact | Cause::Scrape) | None => None,
    });
    match (harm, raid.world().and_then(|world| world.boss.as_ref())) {
        (Some(Harm::Shot(EntityKind::Core) | Harm::Thing(EntityKind::KrakenHead)), Some(boss)) => {
            boss_line(boss.design.kind, "wins")
        }
        (Some(Harm::Shot(shooter)), _) => shot_by(shooter),
        (Some(Harm::Hazard(danger)), _) => named("fate", format!("{danger:?}")),
        (Some(Harm::Thing(EntityKind::Mine)), _) => tr!("fate.mine"),
        (Some(Harm::Thing(EntityKind::Palisade)), _) => tr!("fate.stockade"),
        (Some(Harm::Thing(EntityKind::Stalactite | EntityKind::Pillar)), _) => tr!("fate.rock"),
        (Some(Harm::Thing(_)), _) => tr!("fate.tower"),
        (Some(Harm::Ground(Surface::Water)), _) => tr!("fate.water"),
        (Some(Harm::Ground(Surface::Lava)), _) => tr!("fate.lava"),
        _ if raid.killed_by == Some(Cause::Scrape) => tr!("fate.scrape"),
        _ => tr!("fate.ground"),
    }
}

fn shot_by(shooter: EntityKind) -> &'static str {
    match shooter {
        EntityKind::Longbow => tr!("fate.longbow"),
        EntityKind::Tower => tr!("fate.tower-shot"),
        EntityKind::Ballista => tr!("fate.ballista"),
        EntityKind::Catapult => tr!("fate.boulder"),
        EntityKind::Warship => tr!("fate.cannonball"),
        EntityKind::Balloon => tr!("fate.balloon"),
        EntityKind::Skiff => tr!("fate.gunboat"),
        EntityKind::Fortress | EntityKind::Bastion => tr!("fate.fortress"),
        _ => tr!("fate.archer"),
    }
}
