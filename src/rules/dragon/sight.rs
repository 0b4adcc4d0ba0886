//! The part of the world that every screen shows, clear of its instruments. Nothing takes aim from outside it.

use crate::math::{ease, lerp, ramp};
use crate::physics::dragon::Dragon;
use crate::time::DT;
use crate::track::country::Ground;
use glam::DVec2;

/// The far view, in metres: behind the dragon, ahead of it, and ahead on a screen that is held sideways.
const FAR_BEHIND: f32 = 14.0;
const FAR_AHEAD: f32 = 84.0;
pub const FAR_SIDEWAYS: f32 = 112.0;
/// Metres from its bottom to its top.
const FAR_LEAST_HEIGHT: f32 = 50.0;
pub const FAR_MOST_HEIGHT: f32 = 66.0;
/// 1/s. How quickly it moves up and down.
const FAR_RATE: f32 = 2.6;

/// The close view, in metres: behind the dragon and ahead of it, and what a screen held sideways adds to that.
const CLOSE_BEHIND: f32 = 16.0;
const CLOSE_AHEAD: f32 = 62.0;
const CLOSE_SIDEWAYS: f32 = 9.0;
/// A phone held sideways shows this many metres ahead for each metre of the view's height.
const SIDEWAYS_SHAPE: f32 = 1.85;
/// Metres from its bottom to its top: in a pull-out, in slow flight at the least, and at the very most.
const PULL_OUT_HEIGHT: f32 = 33.0;
const CRUISING_HEIGHT: f32 = 44.0;
const CLOSE_MOST_HEIGHT: f32 = 118.0;
/// It rushes in between these speeds in m/s, and between these heights in metres.
const RUSH_FROM_SPEED: f32 = 22.0;
const RUSH_BY_SPEED: f32 = 27.0;
const RUSH_FROM_HEIGHT: f32 = 22.0;
const RUSH_BY_HEIGHT: f32 = 12.0;
/// Seconds ahead that it judges that height.
const RUSH_LEAD: f32 = 0.55;
/// 1/s. How quickly it pulls back, and rushes in.
const PULL_BACK_RATE: f32 = 3.6;
const RUSH_RATE: f32 = 8.0;
/// m/s of sink from which it shows where a dive would end, if that is within so many seconds.
const DIVING: f32 = 8.0;
const DIVE_SECONDS: f32 = 1.5;
/// Metres of ground that it shows under the surface.
const SOIL: f32 = 3.0;
/// Metres below the dragon within which it shows lower ground ahead, and the metres more for each m/s of a dive.
const LOOK_DOWN: f32 = 72.0;
const LOOK_DOWN_PER_SINK: f32 = 3.0;
/// Ground counts as higher by this many metres for each that it lies beyond the view, so that it comes in gently.
const COMING_IN: f32 = 2.0;

/// Metres kept above and below the dragon, and the seconds of its climb or dive that are added.
const HEADROOM: f32 = 9.0;
const ANTICIPATION: f32 = 0.35;
/// Metres by which the dragon is inside it at the very least.
const MARGIN: f32 = 4.0;

/// The heights between which lies all that matters ahead of the dragon.
#[derive(Clone, Copy, Debug)]
pub struct Interest {
    pub low: f32,
    pub high: f32,
}

/// What the close view must show besides the dragon and the ground.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// A height, and metres behind the dragon and ahead of it.
    pub high: f32,
    pub behind: f32,
    pub ahead: f32,
    /// Whether a pull-out may leave that height out.
    pub may_rush_in: bool,
}

impl Room {
    pub const NONE: Self = Self { high: f32::MIN, behind: CLOSE_BEHIND, ahead: CLOSE_AHEAD, may_rush_in: true };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// Where the dragon is.
    pub x: f64,
    pub bottom: f32,
    pub top: f32,
    /// Metres behind the dragon and ahead of it, and ahead of it on a screen that is held sideways.
    pub behind: f32,
    pub ahead: f32,
    pub sideways: f32,
    /// 1/s. How quickly a sight moves toward this one.
    rate: f32,
}

impl Sight {
    /// What the far view would settle at. The dragon comes first, then what is low, and then what is high.
    pub fn far(dragon: &Dragon, interest: Interest, most_height: f32) -> Self {
        let (y, climb) = (dragon.position.y as f32, dragon.velocity.y);
        let above = y + HEADROOM + ANTICIPATION * climb.max(0.0);
        let below = y - HEADROOM + ANTICIPATION * climb.min(0.0);
        let bottom = interest.low.min(below.max(interest.low - 2.0)).max(above - most_height);
        let top = above.max(interest.high).clamp(bottom + FAR_LEAST_HEIGHT, bottom + most_height);
        let x = dragon.position.x;
        Self { x, bottom, top, behind: FAR_BEHIND, ahead: FAR_AHEAD, sideways: FAR_SIDEWAYS, rate: FAR_RATE }
    }

    /// What the close view would settle at. It holds the dragon and the ground under it, and as much of the lower ground
    /// ahead and of the `room` above as a pull-out leaves room for.
    pub fn close(dragon: &Dragon, ground: &Ground, room: Room) -> Self {
        let (x, y, velocity) = (dragon.position.x, dragon.position.y as f32, dragon.velocity);
        let under = ground.below(dragon.position);
        let soon = dragon.position + (RUSH_LEAD * velocity).as_dvec2();
        let height_soon = soon.y as f32 - under.max(ground.below(soon.with_y(y.into())));
        let rush = ramp(velocity.length(), RUSH_FROM_SPEED, RUSH_BY_SPEED)
            * ramp(height_soon, RUSH_FROM_HEIGHT, RUSH_BY_HEIGHT)
            * f32::from(room.may_rush_in);

        let floor_ahead =
            |ahead: f32| ground.at(x + f64::from(ahead)).floor + COMING_IN * (ahead - CLOSE_AHEAD).max(0.0);
        let lowest = (0..=40).map(|step| floor_ahead(2.0 * step as f32)).fold(f32::MAX, f32::min);
        let dive_end = end_of_dive(dragon, ground);
        let low =
            lowest.max(y - LOOK_DOWN - LOOK_DOWN_PER_SINK * (-velocity.y).max(0.0)).min(under).min(dive_end) - SOIL;
        let above = y + HEADROOM + ANTICIPATION * velocity.y.max(0.0);
        let wide_top = above.max(room.high).max(low + CRUISING_HEIGHT);

        let tight_bottom = low.max(above - PULL_OUT_HEIGHT).min(under.min(dive_end) - SOIL);
        let tight_top = above.max(tight_bottom + PULL_OUT_HEIGHT);
        let bottom = lerp(low, tight_bottom, rush).max(above - CLOSE_MOST_HEIGHT);
        let top = lerp(wide_top, tight_top, rush).min(bottom + CLOSE_MOST_HEIGHT);
        let sideways = (room.ahead + CLOSE_SIDEWAYS).max(SIDEWAYS_SHAPE * (top - bottom));
        let rate = lerp(PULL_BACK_RATE, RUSH_RATE, rush.max(ramp(-velocity.y, 0.0, DIVING)));
        Self {
            x,
            bottom,
            top,
            behind: room.behind.max(CLOSE_BEHIND * dragon.growth),
            ahead: room.ahead,
            sideways,
            rate,
        }
    }

    pub fn in_open_sky(dragon: &Dragon) -> Self {
        Self::far(dragon, Interest { low: dragon.position.y as f32, high: f32::MIN }, FAR_MOST_HEIGHT)
    }

    /// Moves for a tick toward `wanted`.
    pub fn follow(&mut self, wanted: Self, dragon: &Dragon) {
        let moved = self.toward(wanted, ease(wanted.rate, DT));
        let y = dragon.position.y as f32;
        let shift = (y + MARGIN - moved.top).max(0.0) + (y - MARGIN - moved.bottom).min(0.0);
        *self = Self { x: wanted.x, bottom: moved.bottom + shift, top: moved.top + shift, ..moved };
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            x: self.x + (other.x - self.x) * f64::from(share),
            bottom: lerp(self.bottom, other.bottom, share),
            top: lerp(self.top, other.top, share),
            behind: lerp(self.behind, other.behind, share),
            ahead: lerp(self.ahead, other.ahead, share),
            sideways: lerp(self.sideways, other.sideways, share),
            rate: other.rate,
        }
    }

    pub fn contains(&self, point: DVec2) -> bool {
        (-self.behind..=self.ahead).contains(&((point.x - self.x) as f32))
            && (self.bottom..=self.top).contains(&(point.y as f32))
    }
}

/// The height at which the dragon would meet the ground if it held its course, or would have come to by the end of that time.
fn end_of_dive(dragon: &Dragon, ground: &Ground) -> f32 {
    const STEPS: u32 = 30;
    let place = |step: u32| dragon.position + (dragon.velocity * DIVE_SECONDS * step as f32 / STEPS as f32).as_dvec2();
    let end = (1..STEPS).map(place).find(|&at| ground.is_solid(at)).unwrap_or(place(STEPS));
    end.y as f32
}
