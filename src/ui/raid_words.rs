//! What the game says about a raid: its regions, its bosses, and how it ended.

use crate::rules::dragon::{Cause, Choice, Gifts, Raid};
use crate::text::{find, named, tr};
use crate::track::country::{Biome, BossKind, Danger, EntityKind, Surface};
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

/// The name of something that hangs in the air, and a line about it for a dragon that has these `gifts`.
pub fn choice_words(choice: Choice, gifts: Gifts) -> (&'static str, &'static str) {
    match choice {
        Choice::Gift(gift) => {
            let first_of_pair = if (gift as usize).is_multiple_of(2) { gift } else { gift.partner() };
            let line = if gifts.has(gift.partner()) {
                format!("{}.pair", first_of_pair.id())
            } else {
                format!("{}.does", gift.id())
            };
            (named("gift", gift.id()), named("gift", line))
        }
        Choice::Region(biome) => (boss_line(biome.boss(), "name"), region(biome, false)),
        Choice::Rest => (tr!("choice.rest"), tr!("choice.rest.does")),
        Choice::FlyOn => (tr!("choice.fly-on"), tr!("choice.fly-on.does")),
    }
}

/// The `moment` is "name", "arrives", "trick", "falls", "escapes" or "wins".
pub fn boss_line(kind: BossKind, moment: &str) -> &'static str {
    named("boss", format!("{kind:?}.{moment}"))
}

/// How a raid ended: in victory, or by what killed the dragon.
pub fn fate(raid: &Raid) -> &'static str {
    if raid.country.is_conquered() {
        return tr!("raid.won");
    }
    let Some(cause) = raid.killed_by else { return tr!("fate.ground") };
    if let (Cause::Shot(EntityKind::Core) | Cause::Thing(EntityKind::KrakenHead), Some(boss)) =
        (cause, raid.country.boss())
    {
        return boss_line(boss.kind, "wins");
    }
    match cause {
        Cause::Boss(kind) => boss_line(kind, "wins"),
        Cause::Shot(shooter) => shot_by(shooter),
        Cause::Hazard(Danger::Arc) => tr!("fate.Lightning"),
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
