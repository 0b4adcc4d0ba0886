//! The autopilot over a designed country. It makes for one altitude, then another, and then a third. A few times a second
//! it flies some such plans in its head, over what it can see, and keeps the one that comes out best.

use super::fire::reaches;
use super::view::{View, MOST};
use super::{steer, Trick};
use crate::control::DragonControl;
use crate::math::{ramp, Rng};
use crate::physics::dragon::{Dragon, GRAVITY};
use crate::rules::dragon::{
    breaks_stone, skim, swoop_multiplier, Body, FireLine, Gift, Raid, World, BELLY_BOUNCE, BELLY_LIMIT, COIN_REACH,
    LOW_PASS, RAM_SPEED, SWOOP_SPEEDS,
};
use crate::time::{ticks, DT};
use crate::track::country::{Class, Surface};

/// Ticks between decisions, in each step of a plan that it imagines, and in all of that.
const THINKING: u32 = ticks(0.2);
const STEP: u32 = ticks(0.05);
const HORIZON: u32 = ticks(3.6);
/// Ticks ahead that it checks a boss's trick for danger.
const TRICK_HORIZON: u32 = ticks(1.4);
/// Plans that it tries in each decision: new ones, and changes to the best so far.
const NEW_PLANS: u32 = 7;
const CHANGES: u32 = 9;
/// Metres by which it wants to miss rock, water and missiles.
const ROCK_BERTH: f32 = 3.0;
const WATER_BERTH: f32 = 1.2;
const SHOT_BERTH: f32 = 1.3;

/// What it reckons in points: a step within a metre of harm, a coin, a perfect pull-out, a step in thin air, and a
/// metre of height or its worth in speed.
const HARM: f32 = 1_500.0;
const COIN: f32 = 25.0;
const PERFECT: f32 = 250.0;
const THIN_AIR: f32 = 6.0;
const ENERGY: f32 = 9.0;
/// What a step costs for each metre that it is above or below the choice that it wants.
const CHOICE: f32 = 6.0;
/// What each step of its chain's multiplier is worth keeping, and the ticks that it likes to have in hand.
const CHAIN: f32 = 500.0;
const CHAIN_MARGIN: u32 = ticks(0.5);
/// What a weak point is worth, as a multiple of its points.
const WEAK_POINT: f32 = 3.0;
/// The same for a thing that it rams or bounces on, and the m/s of sink up to which it trusts an iron belly.
const BY_GIFT: f32 = 4.5;
const SAFE_BOUNCE: f32 = BELLY_LIMIT - 10.0;

/// Three altitudes, and the ticks from now at which it turns to the second and to the third.
#[derive(Clone, Copy, Debug)]
struct Plan {
    altitudes: [f32; 3],
    turns: [u32; 2],
}

impl Plan {
    fn altitude(&self, tick: u32) -> f32 {
        self.altitudes[self.turns.iter().filter(|&&turn| tick >= turn).count()]
    }

    fn pass_tick(&mut self) {
        self.turns = self.turns.map(|turn| turn.saturating_sub(1));
        if self.turns[0] == 0 {
            let [_, second, third] = self.altitudes;
            *self = Self { altitudes: [second, third, third], turns: [self.turns[1], HORIZON] };
        }
    }
}

#[derive(Clone, Debug)]
pub struct Planner {
    view: View,
    plan: Option<Plan>,
    rng: Rng,
    ticks: u32,
    /// The trick that it is flying, while there is a boss and nothing to dodge.
    trick: Option<Trick>,
}

impl Planner {
    pub fn new() -> Self {
        Self { view: View::new(), plan: None, rng: Rng::new(1), ticks: 0, trick: None }
    }

    pub fn control(&mut self, raid: &Raid, world: &World, glides: bool) -> DragonControl {
        let level = Plan { altitudes: [raid.dragon.position.y as f32; 3], turns: [HORIZON; 2] };
        let mut plan = self.plan.unwrap_or(level);
        if self.ticks.is_multiple_of(THINKING) {
            self.view.look(raid, world);
            let trick = world.fight.as_ref().filter(|fight| fight.bout.is_on() && glides);
            self.trick = trick
                .map(|fight| Trick::against(fight.bout.design.kind))
                .filter(|&trick| self.is_safe(trick, raid, world));
            plan = if self.trick.is_some() { level } else { self.improve(plan, raid, glides) };
        }
        self.ticks += 1;
        let control = match self.trick {
            Some(trick) => trick.control(&raid.dragon, world.ground(), Trick::target(raid)),
            None => steer(&raid.dragon, plan.altitude(0), glides),
        };
        plan.pass_tick();
        self.plan = Some(plan);
        control
    }

    /// Whether `trick` keeps clear of every shot and blow that it can see coming.
    fn is_safe(&self, trick: Trick, raid: &Raid, world: &World) -> bool {
        let (mut dragon, target) = (raid.dragon, Trick::target(raid));
        (STEP..=TRICK_HORIZON).step_by(STEP as usize).all(|tick| {
            let control = trick.control(&dragon, world.ground(), target);
            let air = self.view.thin_air.air(world.ground().before(dragon.position.x), &dragon, control.wings);
            dragon.advance(control, raid.scheme(), air, STEP);
            self.nearness_of_blows(&dragon, tick).all(|depth| depth < 0.5)
        })
    }

    fn improve(&mut self, mut best: Plan, raid: &Raid, glides: bool) -> Plan {
        let mut most = self.imagine(&best, raid, glides);
        for number in 0..NEW_PLANS + CHANGES {
            let plan = if number < NEW_PLANS { self.new_plan(raid) } else { self.changed(best) };
            let worth = self.imagine(&plan, raid, glides);
            if worth > most {
                best = plan;
                most = worth;
            }
        }
        best
    }

    /// Each altitude lies in the air that is about where the dragon will be by then.
    fn new_plan(&mut self, raid: &Raid) -> Plan {
        let first = ticks(self.rng.range(0.3, 1.8));
        let turns = [first, first + ticks(self.rng.range(0.6, 1.8))];
        let altitudes = [turns[0], turns[1], HORIZON].map(|tick| {
            let column = self.view.ground.before(raid.dragon.position.x + f64::from(23.0 * tick as f32 * DT));
            let top = column.roof.min(self.view.thin_air.level + 8.0);
            self.rng.range(column.floor, top.max(column.floor + 20.0))
        });
        Plan { altitudes, turns }
    }

    fn changed(&mut self, mut plan: Plan) -> Plan {
        let which = self.rng.below(3);
        plan.altitudes[which] += self.rng.spread(4.0) * self.rng.range(0.5, 4.0);
        if self.rng.chance(0.5) {
            let turn = &mut plan.turns[which.min(1)];
            *turn = ticks((*turn as f32 * DT + self.rng.spread(0.5)).max(0.1));
            let [one, other] = plan.turns;
            plan.turns = [one.min(other), one.max(other)];
        }
        plan
    }

    /// What flying `plan` would be worth.
    fn imagine(&self, plan: &Plan, raid: &Raid, glides: bool) -> f32 {
        let (view, mut dragon) = (&self.view, raid.dragon);
        let mut takings = Takings { things: [0.0; MOST], coins: 0, is_perfect: false, first: None };
        let mut highest = raid.swoop.dive.map_or(f32::MIN, |dive| dive.began_at);
        let mut worth = 0.0;
        for tick in (STEP..=HORIZON).step_by(STEP as usize) {
            let (control, sink) = (steer(&dragon, plan.altitude(tick - STEP), glides), -dragon.velocity.y);
            let air = view.thin_air.air(view.ground.before(dragon.position.x), &dragon, control.wings);
            dragon.advance(control, raid.scheme(), air, STEP);
            if raid.has(Gift::IronBelly) && can_bounce(&dragon, view) {
                dragon.velocity.y = BELLY_BOUNCE;
                takings.flatten(&dragon, view);
            }
            let y = dragon.position.y as f32;
            highest = highest.max(y);
            // What is far off may yet be avoided by a later plan.
            worth -= HARM * self.danger(&dragon, tick, raid) * (0.15 + ramp(tick as f32, HORIZON as f32, 0.0));
            worth -= THIN_AIR * ramp(y - view.thin_air.level, 0.0, 4.0);
            if sink > 2.0 && dragon.velocity.y > -2.0 && dragon.velocity.length() > SWOOP_SPEEDS[0] {
                let is_low = y - view.ground.below(dragon.position) < LOW_PASS;
                takings.is_perfect |= is_low && highest - y > 10.0;
            }
            if tick.is_multiple_of(2 * STEP) {
                takings.add(&dragon, tick, raid, view);
            }
            if let Some(altitude) = view.choice {
                worth -= CHOICE * (y - altitude).abs();
            }
            if dragon.position.x > raid.sight.x + f64::from(raid.sight.sideways) {
                break;
            }
        }
        let energy =
            (dragon.position.y as f32).min(view.thin_air.level) + dragon.velocity.length_squared() / (2.0 * GRAVITY);
        if takings.first.is_some_and(|tick| tick + CHAIN_MARGIN < raid.tally.chain_time) {
            worth += CHAIN * (raid.tally.chain_multiplier() as f32 - 0.5);
        }
        worth + takings.worth() + ENERGY * (energy - raid.sight.bottom)
    }

    /// How near `dragon` is to harm, so many ticks from now: 0 if it has the berth that it wants.
    fn danger(&self, dragon: &Dragon, tick: u32, raid: &Raid) -> f32 {
        let (view, at) = (&self.view, dragon.position);
        let rams = raid.has(Gift::Horns) && dragon.velocity.length() > RAM_SPEED + 2.0;
        let bounces = raid.has(Gift::IronBelly) && dragon.velocity.y > -SAFE_BOUNCE;
        let rock = [0.0, 3.0].map(|ahead| {
            let column = view.ground.before(at.x + ahead);
            let berth =
                if skim(column, at.y as f32) > 0.0 && dragon.velocity.y > -8.0 { WATER_BERTH } else { ROCK_BERTH };
            let (below, above) = column.gap(at.y as f32);
            let is_by_floor = (below - 1.5..(below + above) / 2.0).contains(&(at.y as f32));
            let is_harmless = bounces && is_by_floor && column.surface == Surface::Land;
            let is_rammed =
                rams && column.slab.is_some_and(|slab| (slab.low - 4.0..slab.high + 4.0).contains(&(at.y as f32)));
            if is_harmless || is_rammed {
                0.0
            } else {
                berth - column.clearance(at.y as f32)
            }
        });
        let near = view.things.iter().filter(|thing| (thing.foot.x - at.x).abs() < 9.0 && thing.is_solid());
        let walls = near.filter(|_| !rams).map(|thing| ROCK_BERTH - thing.distance(at));
        let boss =
            raid.country.world().and_then(|world| world.fight.as_ref()).map(|fight| ROCK_BERTH - fight.clearance(at));
        let depths = rock.into_iter().chain(walls).chain(boss).chain(self.nearness_of_blows(dragon, tick));
        depths.map(|depth| depth.clamp(0.0, 6.0)).sum()
    }

    /// Metres by which each shot and each blow is within the berth that `dragon` wants, so many ticks from now.
    fn nearness_of_blows<'a>(&'a self, dragon: &'a Dragon, tick: u32) -> impl Iterator<Item = f32> + 'a {
        let (view, at) = (&self.view, dragon.position);
        let shots = view.shots.iter().filter_map(move |(shot, wait)| {
            let there = shot.after(tick.checked_sub(*wait)? as f32 * DT);
            (there.distance_squared(at) < 64.0).then(|| SHOT_BERTH + shot.radius() - Body::gap(dragon, there))
        });
        let hazards =
            view.hazards.iter().filter(move |hazard| hazard.strikes_in(tick) || hazard.strikes_in(tick + STEP));
        shots.chain(hazards.map(|hazard| SHOT_BERTH - hazard.gap(dragon)))
    }
}

/// Whether an iron belly is about to meet land.
fn can_bounce(dragon: &Dragon, view: &View) -> bool {
    let column = view.ground.before(dragon.position.x);
    column.surface == Surface::Land
        && (dragon.position.y as f32) < column.floor + 1.0
        && (-SAFE_BOUNCE..0.0).contains(&dragon.velocity.y)
}

/// What an imagined flight has burnt and caught.
struct Takings {
    /// The most that each thing in view could be burnt for.
    things: [f32; MOST],
    /// A bit for each coin in view.
    coins: u64,
    is_perfect: bool,
    /// The tick at which it first came by anything.
    first: Option<u32>,
}

impl Takings {
    fn add(&mut self, dragon: &Dragon, tick: u32, raid: &Raid, view: &View) {
        let reach = f64::from(COIN_REACH * COIN_REACH);
        for (index, coin) in view.coins.iter().enumerate() {
            self.coins |= u64::from(coin.distance_squared(dragon.position) < reach) << index;
        }
        let (line, speed) = (FireLine::of(dragon), dragon.velocity.length());
        // It keeps a little in hand, as its plans are rough.
        let (multiplier, is_strong) = (swoop_multiplier(speed - 0.5) as f32, breaks_stone(raid, speed - 1.0));
        for (best, thing) in self.things.iter_mut().zip(&view.things) {
            let (traits, mut thing) = (thing.traits, *thing);
            thing.foot.x += f64::from(thing.velocity.x * tick as f32 * DT);
            let worth =
                traits.worth as f32 * multiplier * if traits.class == Class::WeakPoint { WEAK_POINT } else { 1.0 };
            let is_near = (0.0..70.0).contains(&(thing.foot.x - dragon.position.x));
            if raid.has(Gift::Horns) && speed > RAM_SPEED + 2.0 && traits.solid && thing.distance(dragon.position) < 2.0
            {
                *best = BY_GIFT * traits.worth as f32;
            }
            if is_near && worth > *best && (is_strong || !traits.stone) && reaches(&line, &thing, -0.5, &view.ground) {
                *best = worth;
                self.first.get_or_insert(tick);
            }
        }
        if self.coins != 0 {
            self.first.get_or_insert(tick);
        }
    }

    /// The dragon bounces where it is.
    fn flatten(&mut self, dragon: &Dragon, view: &View) {
        for (best, thing) in
            self.things.iter_mut().zip(&view.things).filter(|(_, thing)| thing.distance(dragon.position) < 24.0)
        {
            *best = best.max(BY_GIFT * thing.traits.worth as f32);
        }
    }

    fn worth(&self) -> f32 {
        self.things.iter().sum::<f32>() + COIN * self.coins.count_ones() as f32 + PERFECT * f32::from(self.is_perfect)
    }
}
