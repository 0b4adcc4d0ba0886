//! What the game says about a raid: its regions, its bosses, and how it ended.

use crate::rules::dragon::{Cause, Raid};
use crate::text::{find, named, tr};
use crate::track::country::{Biome, BossKind, EntityKind, Surface};
use crate::track::Terrain;

/// Its name and its rule, which may be another in Classic.
pub fn region(biome: Biome, is_classic: bool) -> &'static str {
    find("region", &format!("{biome:?}.classic"))
        .filter(|_| is_classic)
        .unwrap_or_else(|| named("region", format!("{biome:?}")))
}

/// What the country of an earlier generator is called.
pub fn earlier_country(generator: u32) -> &'static str {
    if generator == Terrain::FIRST {
        tr!("mode.first-country")
    } else {
        tr!("mode.second-country")
    }
}

/// The `moment` is "arrives", "falls", "escapes" or "wins".
pub fn boss_line(kind: BossKind, moment: &str) -> &'static str {
    named("boss", format!("{kind:?}.{moment}"))
}

/// What killed the dragon.
pub fn fate(raid: &Raid) -> &'static str {
    let Some(cause) = raid.killed_by else { return tr!("fate.ground") };
    if let (Cause::Shot(EntityKind::Core) | Cause::Thing(EntityKind::KrakenHead), Some(boss)) =
        (cause, raid.country.boss())
    {
        return boss_line(boss.design.kind, "wins");
    }
    match cause {
        Cause::Shot(shooter) => shot_by(shooter),
        Cause::Hazard(danger) => named("fate", format!("{danger:?}")),
        Cause::Thing(EntityKind::Mine) => tr!("fate.mine"),
        Cause::Thing(EntityKind::Palisade) => tr!("fate.stockade"),
        Cause::Thing(EntityKind::Stalactite | EntityKind::Pillar) => tr!("fate.rock"),
        Cause::Thing(_) => tr!("fate.tower"),
        Cause::Impact(Surface::Water) | Cause::Scrape(Surface::Water) => tr!("fate.water"),
        Cause::Impact(Surface::Lava) | Cause::Scrape(Surface::Lava) => tr!("fate.lava"),
        Cause::Scrape(Surface::Land) => tr!("fate.scrape"),
        Cause::Impact(Surface::Land) => tr!("fate.ground"),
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
