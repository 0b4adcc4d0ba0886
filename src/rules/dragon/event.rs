//! What happens in a raid, for the picture, the sound and the journey to answer.

use super::{Cause, Loot, Missile};
use crate::track::country::Danger;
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
    /// It came to the end of a stage alive.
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
}
