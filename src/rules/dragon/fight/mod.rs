//! The six fights. Each has a file, with its trick at the top. This one has what they share: the phases, the blows, the
//! beat of their attacks, and the weak points that they put in the dragon's way.

mod frostwing;
mod keep;
mod kraken;
mod mule;
mod thunderer;
mod wyrm;

pub use frostwing::{Frostwing, Manoeuvre};
pub use keep::Keep;
pub use kraken::{Arm, Kraken};
pub use mule::{Gantry, Mule};
pub use thunderer::Thunderer;
pub use wyrm::{Rock, Wyrm};

use super::enemies::{Aim, Gunner};
use super::sight::Room;
use super::{BossStatus, Hazard, Phase, Raid, RaidEvent, Thing, World, WIND_UP};
use crate::math::{lerp, ramp};
use crate::time::{ticks, DT};
use crate::track::country::{BossKind, Contact, Danger, EntityKind, FightDesign, Piece};
use glam::{vec2, DVec2, Vec2};

/// Ticks before its first attack, and the share of its beat that is left in its second phase.
const FIRST_REST: u32 = ticks(4.0);
const RAGING_BEAT: f32 = 0.8;
/// The share of its beat that is left if it is met in the region of this number, or later.
const LATE_BEAT: f32 = 0.55;
const LATE_REGION: f32 = 5.0;
/// The number of the region from which every boss rages at its first blow.
const SHORT_TEMPERED_FROM: usize = 3;
/// How many steps stronger its weapon grows with each region.
const HARDENING: f32 = 2.0;
/// Ticks after a fight for which the view keeps room for the boss, and after which it is forgotten.
const LAST_LOOK: u32 = ticks(3.5);
const AFTERMATH: u32 = ticks(12.0);
/// Metres ahead of the dragon beyond which a mark is in time to be the next weak point.
const NEXT_MARK_BEYOND: f64 = 60.0;

#[derive(Clone, Debug)]
pub struct Fight {
    pub bout: Bout,
    pub foe: Foe,
}

#[derive(Clone, Debug)]
pub enum Foe {
    Keep(Keep),
    Mule(Mule),
    Wyrm(Wyrm),
    Kraken(Kraken),
    Frostwing(Frostwing),
    Thunderer(Thunderer),
}

/// How a fight stands.
#[derive(Clone, Debug)]
pub struct Bout {
    pub design: &'static FightDesign,
    pub lair: Piece,
    pub phase: Phase,
    /// Ticks for which it has been in that phase.
    pub age: u32,
    pub hits: usize,
    /// Where the last of them was, and the ticks since.
    pub wound: Option<(DVec2, u32)>,
    pub gunner: Gunner,
    /// Ticks until it may attack again.
    rest: u32,
}

impl Fight {
    /// The fight that begins on `lair`, if that has one.
    pub fn new(lair: Piece) -> Option<Self> {
        let design = lair.encounter.fight.as_ref()?;
        let foe = match design.kind {
            BossKind::Castle => Foe::Keep(Keep::new(&lair)),
            BossKind::Train => Foe::Mule(Mule::new(&lair)),
            BossKind::Wyrm => Foe::Wyrm(Wyrm::new(&lair)),
            BossKind::Kraken => Foe::Kraken(Kraken::new(&lair)),
            BossKind::Rival => Foe::Frostwing(Frostwing::new(&lair)),
            BossKind::Airship => Foe::Thunderer(Thunderer::new(&lair)),
        };
        let gunner = Gunner::default();
        let bout = Bout { design, lair, phase: Phase::Waiting, age: 0, hits: 0, wound: None, gunner, rest: FIRST_REST };
        Some(Self { bout, foe })
    }

    pub fn status(&self) -> BossStatus {
        let Bout { design, phase, age, hits, .. } = self.bout;
        BossStatus { kind: design.kind, phase, age, hits, health: design.hits }
    }

    /// What the view must make room for.
    pub fn room(&self) -> Room {
        if self.bout.phase == Phase::Waiting || self.bout.is_over() && self.bout.age > LAST_LOOK {
            return Room::NONE;
        }
        match &self.foe {
            Foe::Keep(keep) => keep.room(&self.bout),
            Foe::Mule(mule) => mule.room(),
            Foe::Wyrm(_) => Wyrm::ROOM,
            Foe::Kraken(kraken) => kraken.room(),
            Foe::Frostwing(frostwing) => frostwing.room(),
            Foe::Thunderer(ship) => ship.room(),
        }
    }

    /// Metres from `point` to what is solid of the boss: negative inside.
    pub fn clearance(&self, point: DVec2) -> f32 {
        match &self.foe {
            _ if self.bout.phase != Phase::Fighting => f32::MAX,
            Foe::Mule(mule) => mule.clearance(point),
            Foe::Kraken(kraken) => kraken.clearance(point),
            Foe::Thunderer(ship) => ship.clearance(point),
            Foe::Keep(_) | Foe::Wyrm(_) | Foe::Frostwing(_) => f32::MAX,
        }
    }

    /// How a circle overlaps that.
    pub fn contact(&self, centre: DVec2, radius: f32) -> Option<Contact> {
        let depth = radius - self.clearance(centre);
        let slope = |way: DVec2| self.clearance(centre + 0.1 * way) - self.clearance(centre - 0.1 * way);
        (depth > 0.0).then(|| Contact { normal: vec2(slope(DVec2::X), slope(DVec2::Y)).normalize_or(Vec2::Y), depth })
    }
}

impl Foe {
    /// Whether the dragon bounces off it unhurt.
    pub fn is_soft(&self) -> bool {
        matches!(self, Self::Thunderer(_))
    }

    fn tick(&mut self, bout: &mut Bout, raid: &mut Raid, world: &mut World) {
        match self {
            Self::Keep(keep) => keep.tick(bout, raid, world),
            Self::Mule(mule) => mule.tick(bout, raid, world),
            Self::Wyrm(wyrm) => wyrm.tick(bout, raid, world),
            Self::Kraken(kraken) => kraken.tick(bout, raid, world),
            Self::Frostwing(frostwing) => frostwing.tick(bout, raid, world),
            Self::Thunderer(ship) => ship.tick(bout, raid, world),
        }
    }
}

impl Bout {
    pub fn is_on(&self) -> bool {
        self.phase == Phase::Fighting
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Beaten | Phase::Escaped)
    }

    /// Whether it is in its second phase.
    pub fn is_raging(&self) -> bool {
        self.hits >= self.rages_after()
    }

    /// The blows after which it is: one, if it is met late in a raid.
    fn rages_after(&self) -> usize {
        if self.lair.region >= SHORT_TEMPERED_FROM {
            1
        } else {
            self.design.rages_after
        }
    }

    /// Seconds for which it has been in its phase.
    pub fn seconds(&self) -> f32 {
        self.age as f32 * DT
    }

    /// Seconds since it was last hit: a great many if it never was.
    pub fn since_wound(&self) -> f32 {
        self.wound.map_or(f32::MAX, |(_, age)| age as f32 * DT)
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.age = 0;
        self.gunner = Gunner::default();
    }

    /// It takes a blow `at` this place.
    fn take_blow(&mut self, raid: &mut Raid, at: DVec2) {
        self.hits += 1;
        self.wound = Some((at, 0));
        self.rest = self.rest.max(ticks(self.design.beat));
        if self.hits == self.design.hits {
            self.enter(Phase::Beaten);
        } else if self.hits == self.rages_after() {
            raid.events.push(RaidEvent::BossRaged);
        }
        raid.tally.keep_chain(true);
        raid.reward_blow(self.phase, self.lair.region, at);
    }

    /// Whether it is time for an attack. If so, the wait for the next begins.
    fn take_turn(&mut self) -> bool {
        let is_due = self.is_on() && self.rest == 0;
        if is_due {
            let haste = lerp(1.0, LATE_BEAT, ramp(self.lair.region as f32, 1.0, LATE_REGION));
            self.rest = ticks(self.design.beat * haste * if self.is_raging() { RAGING_BEAT } else { 1.0 });
        }
        is_due
    }

    /// Works its weapon, which is at `muzzle` and moves on at `speed`. It takes aim in its turn, if it `wants` to.
    fn shoot(&mut self, raid: &mut Raid, muzzle: DVec2, speed: f32, wants: bool) {
        let Some(weapon) = self.design.weapon else { return };
        let aim = raid
            .aim(weapon, EntityKind::Core, HARDENING * self.lair.region as f32, muzzle)
            .filter(|_| wants && self.take_turn());
        let aim = aim.map(|aim| Aim { muzzle: muzzle + DVec2::X * f64::from(speed * WIND_UP as f32 * DT), ..aim });
        let in_the_air = raid.shots.len();
        self.gunner.tick(weapon, &mut raid.shots, || aim?.at(&raid.dragon));
        raid.events.extend(raid.shots.get(in_the_air).map(|shot| RaidEvent::Loose(shot.missile)));
    }

    /// In its turn, marks where the dragon is heading for a blow that comes from `source`.
    fn strike(&mut self, raid: &mut Raid, world: &mut World, danger: Danger, source: DVec2) {
        if self.take_turn() {
            world.hazards.push(Hazard::new(danger, source, Hazard::meeting_place(&raid.dragon), world.ground()));
            raid.events.push(RaidEvent::Warning);
        }
    }
}

impl World {
    /// The places that arenas have for weak points, from left to right.
    pub fn marks(&self) -> impl Iterator<Item = DVec2> + '_ {
        self.landscape.pieces().flat_map(|piece| piece.encounter.marks.iter().map(|&mark| piece.place(mark)))
    }

    /// The one that a dragon at `x` should go for next.
    fn next_mark(&self, x: f64) -> Option<DVec2> {
        self.marks().find(|mark| mark.x > x + NEXT_MARK_BEYOND)
    }

    /// Keeps a weak point of this `kind` at `foot`, moving at `velocity`, or takes it away if it has no `foot`. Returns
    /// whether it has been broken, and then takes it away too.
    fn hold_weak_point(&mut self, kind: EntityKind, foot: Option<DVec2>, velocity: Vec2) -> bool {
        let held = self.things.iter().position(|thing| thing.kind == kind).map(|index| self.things.remove(index));
        let is_broken = held.is_some_and(|thing| thing.age.is_some());
        if let Some(foot) = foot.filter(|_| !is_broken) {
            let mut weak_point = Thing::new(kind, self.landscape.catalogue.traits(kind), foot, 0);
            weak_point.velocity = velocity;
            self.things.push(weak_point);
        }
        is_broken && foot.is_some()
    }
}

impl Raid {
    pub(super) fn tick_fight(&mut self, world: &mut World) {
        // The fight is lent out of the world, since it changes the rest of that.
        let Some(Fight { mut bout, mut foe }) = world.fight.take() else { return };
        bout.age += 1;
        bout.wound = bout.wound.map(|(at, age)| (at, age + 1));
        if bout.phase == Phase::Waiting && self.distance >= bout.lair.origin.x {
            bout.enter(Phase::Fighting);
            self.events.push(RaidEvent::BossArrived);
        }
        let was_on = bout.is_on();
        if was_on {
            bout.rest = bout.rest.saturating_sub(1);
        }
        if bout.phase != Phase::Waiting {
            foe.tick(&mut bout, self, world);
        }
        if bout.is_on() && (bout.seconds() > bout.design.seconds || !self.is_alive()) {
            bout.enter(Phase::Escaped);
            self.events.extend(self.is_alive().then_some(RaidEvent::BossEscaped));
        }
        if was_on && bout.is_over() {
            self.end_fight(world, bout.lair.biome, bout.phase == Phase::Beaten);
        }
        if let (Phase::Beaten, Some((at, age))) = (bout.phase, bout.wound) {
            self.spread_shock(world, at, age);
        }
        if !bout.is_over() || bout.age < AFTERMATH || !self.is_alive() {
            world.fight = Some(Fight { bout, foe });
        }
    }
}

/// Metres from `point` to the box between two corners: negative inside.
fn distance_to_box(point: DVec2, low: DVec2, high: DVec2) -> f32 {
    let beyond = ((point - (low + high) / 2.0).abs() - (high - low) / 2.0).as_vec2();
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
}

/// Metres from `point` to the line between two others, and the share of the way along it at which it is nearest.
fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> (f32, f32) {
    let share = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
    (point.distance(from.lerp(to, share)), share)
}
