//! The bosses of the second country and of Classic. Three weak points must be broken, each by a swoop, before the boss's
//! ground runs out.

mod attacks;
mod rival;

use super::boss::{BossStatus, Phase};
use super::enemies::Gunner;
use crate::math::{approach, ease, lerp, sin};
use crate::physics::dragon::{Dragon, CRUISE_SPEED};
use crate::time::{ticks, DT};
use crate::track::country::{Attack, BossDesign, BossKind, Ground, Piece};
use glam::{dvec2, DVec2, Vec2};

/// Weak points that it takes.
pub const BOSS_HITS: usize = 3;
/// The ticks into the fight at which a moving boss opens each, and the ticks for which it stays shut after a hit.
const OPENINGS: [u32; BOSS_HITS] = [ticks(2.5), ticks(10.5), ticks(20.0)];
const RAGE: u32 = ticks(2.0);
/// It gets away at this share of its ground, or after this many ticks.
const LAST_SHARE: f32 = 0.98;
const LONGEST_FIGHT: u32 = ticks(30.0);
/// Metres by which its weak point keeps ahead of the dragon: as a rule, in a dive, and at the very least.
const LEADS: Leads = Leads { usual: 42.0, dive: 22.0, least: 15.0 };
/// Classic's fire is shorter.
const CLASSIC_LEADS: Leads = Leads { usual: 30.0, dive: 10.0, least: 8.0 };
/// m/s of sink that it takes for a dive.
const DIVING: f32 = 7.0;
/// m/s that it adds for each metre that it is short of its lead, and the m/s² with which it does.
const EAGERNESS: f32 = 0.7;
const ACCELERATION: f32 = 30.0;
/// m/s at which it makes off.
const ESCAPE_SPEED: f32 = 60.0;
/// Metres into its ground at which it waits, and where the rival comes from, as seen from the dragon.
const LAIR: f64 = 100.0;
const RIVAL_ENTRANCE: DVec2 = dvec2(-45.0, 8.0);
const RIVAL_ENTRANCE_SPEED: f32 = 44.0;
/// Metres by which the wyrm rises and dips, and over which it turns through a radian of that.
const WYRM_SWELL: f32 = 7.0;
const WYRM_WAVE: f32 = 11.0;
/// The share by which its attacks come quicker after each hit.
const FURY: f32 = 0.12;

struct Leads {
    usual: f32,
    dive: f32,
    least: f32,
}

#[derive(Clone, Debug)]
pub struct PlainBoss {
    pub design: &'static BossDesign,
    pub piece: Piece,
    pub phase: Phase,
    /// Ticks for which it has been in that phase.
    pub age: u32,
    /// Where it is and how it moves. Only the rival flies as a dragon does.
    pub body: Dragon,
    /// For each weak point that is broken, where that happened and the ticks since.
    pub wounds: [Option<(DVec2, u32)>; BOSS_HITS],
    pub gunner: Gunner,
    is_classic: bool,
    attacks: usize,
    /// Ticks until its next attack.
    rest: u32,
}

impl PlainBoss {
    pub fn new(piece: Piece, ground: &Ground, is_classic: bool) -> Option<Self> {
        let design = piece.encounter.boss.as_ref()?;
        let x = piece.origin.x + LAIR;
        let mut body = Dragon::cruising(dvec2(x, (ground.at(x).floor + design.height).into()));
        body.velocity = Vec2::ZERO;
        let (wounds, gunner, rest) = ([None; BOSS_HITS], Gunner::default(), ticks(design.beat));
        Some(Self { design, piece, phase: Phase::Waiting, age: 0, body, wounds, gunner, is_classic, attacks: 0, rest })
    }

    pub fn status(&self) -> BossStatus {
        BossStatus { kind: self.design.kind, phase: self.phase, age: self.age, hits: self.hits(), health: BOSS_HITS }
    }

    /// Whether it travels with the dragon.
    pub fn moves(&self) -> bool {
        !self.design.weak_points.is_empty()
    }

    pub fn hits(&self) -> usize {
        self.wounds.iter().flatten().count()
    }

    /// The point of its back that is so many metres ahead of its tail.
    pub fn spine(&self, along: f32, ground: &Ground) -> DVec2 {
        let x = self.body.position.x + f64::from(along);
        let swell = WYRM_SWELL * sin((x - self.piece.origin.x) as f32 / WYRM_WAVE);
        match self.design.kind {
            BossKind::Train => dvec2(x, ground.at(x).floor.into()),
            BossKind::Wyrm => dvec2(x, (ground.at(x).floor + self.design.height + swell).into()),
            _ => self.body.position.with_x(x),
        }
    }

    /// Where a moving boss has its weak point of this number.
    pub fn weak_point(&self, number: usize, ground: &Ground) -> DVec2 {
        let (along, up) = self.design.weak_points.get(number.min(BOSS_HITS - 1)).copied().unwrap_or_default();
        self.spine(along, ground) + DVec2::Y * f64::from(up)
    }

    /// Whether the next of those can be broken.
    pub fn is_open(&self) -> bool {
        let is_raging = self.wounds.iter().flatten().any(|&(_, age)| age < RAGE);
        let is_due = OPENINGS.get(self.hits()).is_some_and(|&opening| self.age >= opening);
        self.phase == Phase::Fighting && self.moves() && is_due && !is_raging
    }

    /// A weak point has been broken `at` this place.
    pub fn wound(&mut self, at: DVec2) {
        if let Some(wound) = self.wounds.iter_mut().find(|wound| wound.is_none()) {
            *wound = Some((at, 0));
        }
        if self.hits() == BOSS_HITS {
            self.enter(Phase::Beaten);
        }
    }

    /// Moves for a tick. Returns the phase that it has entered, if any.
    pub fn advance(&mut self, dragon: &Dragon, ground: &Ground) -> Option<Phase> {
        self.age += 1;
        self.wounds.iter_mut().flatten().for_each(|(_, age)| *age += 1);
        let (before, share) = (self.phase, self.piece.share(dragon.position.x));
        match self.phase {
            Phase::Waiting if share >= 0.0 => {
                self.enter(Phase::Fighting);
                if self.design.kind == BossKind::Rival {
                    self.body.position = dragon.position + RIVAL_ENTRANCE;
                    self.body.velocity = Vec2::X * RIVAL_ENTRANCE_SPEED;
                }
            }
            Phase::Fighting if share > LAST_SHARE || self.age > LONGEST_FIGHT => {
                self.enter(Phase::Escaped);
            }
            _ if self.moves() => self.travel(dragon, ground),
            _ => {}
        }
        (self.phase != before).then_some(self.phase)
    }

    /// Its next attack, if it is time for one.
    pub fn attack(&mut self) -> Option<Attack> {
        self.rest = self.rest.saturating_sub(1);
        if self.rest > 0 || self.design.attacks.is_empty() {
            return None;
        }
        self.rest = ticks(self.design.beat * (1.0 - FURY * self.hits() as f32));
        self.attacks += 1;
        Some(self.design.attacks[(self.attacks - 1) % self.design.attacks.len()])
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.age = 0;
        self.gunner = Gunner::default();
    }

    fn travel(&mut self, dragon: &Dragon, ground: &Ground) {
        let speed = match self.phase {
            Phase::Waiting => return,
            Phase::Fighting => self.pace(dragon, ground),
            // Its wreck runs on for a moment, in sight.
            Phase::Beaten => (dragon.velocity.x - 6.0 * self.age as f32 * DT).max(0.0),
            Phase::Escaped => ESCAPE_SPEED,
        };
        let floor = ground.at(self.body.position.x).floor.max(ground.at(self.body.position.x + 25.0).floor);
        let body = &mut self.body;
        match (self.design.kind, self.phase) {
            (BossKind::Rival, Phase::Beaten) if ground.is_solid(body.position - DVec2::Y) => body.velocity = Vec2::ZERO,
            (BossKind::Rival, Phase::Beaten) => rival::fall(body),
            (BossKind::Rival, Phase::Escaped) => rival::fly(body, floor + 120.0, speed),
            (BossKind::Rival, _) => rival::fly(body, floor + self.design.height, speed),
            (_, phase) => {
                let height = if phase == Phase::Beaten { 0.0 } else { self.design.height };
                body.velocity.x = approach(body.velocity.x, speed, ACCELERATION * DT);
                body.position.x += f64::from(body.velocity.x * DT);
                body.position.y = lerp(body.position.y as f32, floor + height, ease(1.0, DT)).into();
            }
        }
    }

    /// The speed that keeps it ahead, and yet lets a swoop close in.
    fn pace(&self, dragon: &Dragon, ground: &Ground) -> f32 {
        let lead = (self.weak_point(self.hits(), ground).x - dragon.position.x) as f32;
        let is_swooped_on = dragon.velocity.y < -DIVING && self.is_open();
        let Leads { usual, dive, least } = if self.is_classic { CLASSIC_LEADS } else { LEADS };
        let wanted = if is_swooped_on { dive } else { usual };
        let speed = (CRUISE_SPEED + EAGERNESS * (wanted - lead)).max(0.0);
        if lead < least {
            speed.max(dragon.velocity.x + least - lead).min(ESCAPE_SPEED)
        } else {
            speed
        }
    }
}
