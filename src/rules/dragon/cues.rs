//! What happens in a designed country besides [`RaidEvent`](super::RaidEvent), which is released and cannot grow.

use crate::track::country::Danger;
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaidCue {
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
    /// That was the ground, and so hard that it cost two hearts.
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
