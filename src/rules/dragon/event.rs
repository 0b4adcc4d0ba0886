//! What happens in a raid, for the picture, the sound and the journey to answer.

use super::{Cause, Choice, Loot, Missile};
use crate::track::country::{Danger, EntityKind};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaidEvent {
    /// A flap began.
    Flap,
    /// Something whose top is here caught fire.
    Ignite {
        at: DVec2,
        points: u32,
    },
    /// A guard loosed this.
    Loose(Missile),
    /// Fire burnt an arrow here.
    ArrowBurnt(DVec2),
    /// The dragon lost a heart or a plate.
    Hurt(Cause),
    Caught(Loot),
    /// The first country's lightning struck this far along.
    Strike(f64),
    /// The dragon died.
    Crash,
    /// It came to the end of a stage alive, or chose to rest after winning a raid.
    Won,
    /// A coin was taken here, with so many just before it.
    Coin {
        at: DVec2,
        run: u32,
    },
    /// Something blew up, as this link in a chain of blasts.
    Blast {
        at: DVec2,
        chain: u32,
    },
    /// Something heavy came down here.
    Collapse(DVec2),
    /// Fire that was too slow splashed off stone here.
    Glanced(DVec2),
    /// The dragon struck something solid here.
    Bump(DVec2),
    /// The dragon hit the ground so hard that it cost two hearts.
    Plunge,
    /// It skipped off the water here.
    Splash(DVec2),
    /// A perfect pull-out, and its number in the row.
    Perfect(u32),
    /// A pull-out that was fast enough to be perfect, and too high.
    TooHigh,
    Fever,
    /// It ran out of breath in thin air.
    Winded,
    /// A hazard marked its place, or struck.
    Warning,
    Struck(Danger),
    BossArrived,
    /// A weak point broke here.
    BossHit(DVec2),
    BossBeaten {
        at: DVec2,
        points: u32,
    },
    BossEscaped,
    /// Its second phase began.
    BossRaged,
    /// It flew through this.
    Chose(Choice),
    /// It came home with six bosses beaten.
    Conquered {
        points: u32,
    },

    /// Its second head breathed on this place.
    Spat(DVec2),
    TookFlock {
        kind: EntityKind,
        at: DVec2,
        points: u32,
    },
    /// Its claws took a keg.
    Snatched,
    /// Something that it threw blew up, and felled all within so many metres.
    Burst {
        at: DVec2,
        reach: f32,
    },
    /// It shook the ground here, or bounced off it.
    Quake(DVec2),
    Bounced(DVec2),
    /// Its horns went through something here, or through the span between these corners.
    Rammed(DVec2),
    SpanBroke([DVec2; 2]),
    /// Its lightning struck here.
    Lightning(DVec2),
    /// A shot bounced off it here.
    Reflected(DVec2),
}
