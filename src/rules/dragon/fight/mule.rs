//! The Iron Mule. No fire hurts it. The dragon must get level with its engine, by the speed that the gaps under the bridges
//! give, and burn a gantry ahead of it: the rocks on that come down on the rails. In the second phase it runs faster, and
//! harpoons a dragon that lags.

use super::{distance_to_box, Bout};
use crate::math::approach;
use crate::rules::dragon::sight::Room;
use crate::rules::dragon::{Phase, Raid, RaidEvent, World, HAZARD_WARNING};
use crate::time::{ticks, DT};
use crate::track::country::{Danger, EntityKind, Piece};
use glam::{dvec2, DVec2, Vec2};

/// m/s that it runs at, in each phase.
const SPEED: f32 = 27.5;
const RAGING_SPEED: f32 = 30.0;
/// m/s by which it outruns the dragon while it wins back its lead, and its m/s².
const SPRINT: f32 = 24.0;
const ACCELERATION: f32 = 45.0;
/// Metres by which its nose leads the dragon at the most, and trails it at the most. So it is always in view.
const LONGEST_LEAD: f64 = 52.0;
const LONGEST_LAG: f64 = 1.0;
/// Metres of lead within which the dragon is level with it.
const LEVEL_LEAD: f64 = 18.0;
/// Seconds for which a crash holds it.
const CRASH_SECONDS: f32 = 0.5;
/// It shoots only once it has led by this many metres for so many seconds. Its gun is so far behind its nose, and so high.
const SHOOTING_LEAD: f64 = 40.0;
const PATIENCE: f32 = 3.5;
const GUN: DVec2 = dvec2(-8.0, 13.0);

#[derive(Clone, Copy, Debug)]
pub struct Gantry {
    pub foot: DVec2,
    /// Ticks since it was burnt.
    pub burnt: Option<u32>,
    /// Whether its rocks came down ahead of the engine.
    pub blocks: bool,
}

#[derive(Clone, Debug)]
pub struct Mule {
    /// The front of its engine, on the rails.
    pub nose: DVec2,
    pub speed: f32,
    pub gantry: Option<Gantry>,
    /// Whether it is winning back its lead.
    pub is_sprinting: bool,
    /// Seconds for which it has had that.
    leading: f32,
}

impl Mule {
    /// Metres: the length and the height of its engine and of a wagon.
    pub const ENGINE: Vec2 = Vec2::new(32.0, 12.0);
    pub const WAGON: Vec2 = Vec2::new(21.0, 8.5);
    pub const WAGONS: usize = 6;
    /// Ticks in which a gantry's rocks reach the rails.
    pub const ROCKFALL: u32 = ticks(0.6);

    /// It waits inside the mesa.
    pub(super) fn new(lair: &Piece) -> Self {
        Self {
            nose: dvec2(lair.origin.x + 50.0, lair.end().y),
            speed: 0.0,
            gantry: None,
            is_sprinting: true,
            leading: 0.0,
        }
    }

    /// Whether a dragon at `x` is far enough forward for a gantry that it burns to come down ahead of the engine.
    pub fn is_level_with(&self, x: f64) -> bool {
        self.nose.x - x < LEVEL_LEAD
    }

    pub(super) fn room(&self) -> Room {
        Room { behind: 36.0, high: self.nose.y as f32 + 38.0, may_rush_in: false, ..Room::NONE }
    }

    pub(super) fn clearance(&self, point: DVec2) -> f32 {
        let engine = distance_to_box(
            point,
            self.nose + dvec2((-Self::ENGINE.x).into(), -20.0),
            self.nose + DVec2::Y * f64::from(Self::ENGINE.y),
        );
        let length = Self::ENGINE.x + Self::WAGON.x * Self::WAGONS as f32;
        engine.min(distance_to_box(
            point,
            self.nose + dvec2((-length).into(), -20.0),
            self.nose + DVec2::Y * f64::from(Self::WAGON.y),
        ))
    }

    pub(super) fn tick(&mut self, bout: &mut Bout, raid: &mut Raid, world: &mut World) {
        let lead = self.nose.x - raid.dragon.position.x;
        self.is_sprinting &= lead < LONGEST_LEAD;
        self.speed = approach(self.speed, self.wanted_speed(bout, lead, raid.dragon.velocity.x), ACCELERATION * DT);
        self.nose.x += f64::from(self.speed * DT);
        self.watch_gantry(bout, raid, world);

        self.leading = if lead > SHOOTING_LEAD { self.leading + DT } else { 0.0 };
        let (gun, is_left_behind) = (self.nose + GUN, self.leading > PATIENCE);
        if is_left_behind && bout.is_raging() {
            let soon = gun + DVec2::X * f64::from(self.speed * HAZARD_WARNING as f32 * DT);
            bout.strike(raid, world, Danger::Harpoon, soon);
        }
        bout.shoot(raid, gun, self.speed, is_left_behind);
    }

    fn wanted_speed(&self, bout: &Bout, lead: f64, dragon: f32) -> f32 {
        let own = if bout.is_raging() { RAGING_SPEED } else { SPEED };
        match bout.phase {
            // Its wreck slides on, in view.
            Phase::Beaten => (dragon + 14.0 - 11.0 * bout.seconds()).max(0.0),
            Phase::Escaped => 60.0,
            _ if bout.since_wound() < CRASH_SECONDS => 0.75 * dragon,
            _ if self.is_sprinting => dragon.max(own) + SPRINT,
            _ => own.min(dragon + (LONGEST_LEAD - lead) as f32).max(dragon - (LONGEST_LAG + lead) as f32).max(0.0),
        }
    }

    fn watch_gantry(&mut self, bout: &mut Bout, raid: &mut Raid, world: &mut World) {
        let x = raid.dragon.position.x;
        self.gantry.take_if(|gantry| gantry.foot.x < x - 50.0);
        if self.gantry.is_none() && bout.is_on() {
            self.gantry = world.next_mark(x).map(|foot| Gantry { foot, burnt: None, blocks: false });
        }
        let standing = self.gantry.filter(|gantry| gantry.burnt.is_none() && bout.is_on()).map(|gantry| gantry.foot);
        let is_burnt = world.hold_weak_point(EntityKind::Gantry, standing, Vec2::ZERO);
        let Some(gantry) = &mut self.gantry else { return };
        gantry.burnt = if is_burnt { Some(0) } else { gantry.burnt.map(|age| age + 1) };
        if gantry.burnt == Some(Self::ROCKFALL) {
            gantry.blocks = self.nose.x < gantry.foot.x + 6.0;
            let roof = gantry.foot + DVec2::Y * f64::from(Self::WAGON.y);
            raid.events.push(if gantry.blocks { RaidEvent::Collapse(gantry.foot) } else { RaidEvent::Glanced(roof) });
        }
        if gantry.blocks && self.nose.x > gantry.foot.x - 5.0 && bout.is_on() {
            gantry.blocks = false;
            self.is_sprinting = true;
            bout.take_blow(raid, self.nose + DVec2::Y * 5.0);
        }
    }
}
