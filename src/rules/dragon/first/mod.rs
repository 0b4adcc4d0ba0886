//! The first generator's country, and a tick over it. **Released, and so frozen**: replays hold it to the bit.

mod land;
mod sites;
mod storm;

pub use land::{FirstLand, Region, REGION_LENGTH};
pub use storm::{Storm, STORM_HEIGHT, STRIKE_REACH};

use super::score::ChainRules;
use super::sight::{Interest, Sight, FAR_SIDEWAYS};
use super::{swoop_multiplier, Cause, Raid, RaidEvent, BODY_RADIUS, LOW_PASS};
use crate::control::{DragonControl, Wings};
use crate::math::ramp;
use crate::physics::dragon::{Air, Dragon, Scheme};
use crate::time::{ticks, DT};
use crate::track::country::{Danger, Surface};
use glam::{DVec2, Vec2};
use sites::{Site, Sites};

/// A swoop leaves time to reach the next village, and a slower pass the next house.
pub(super) const CHAIN_RULES: ChainRules =
    ChainRules { step: 5, most: 4, after_swoop: ticks(7.5), otherwise: ticks(3.0), lapse_costs: 4 };
/// m/s into the ground. A slower touch is a scrape, which bounces the dragon up this fast, and a faster one kills.
const SCRAPE_SPEED: f32 = 11.0;
/// Metres above the ground at which the air begins to thin, and at which flaps do nothing.
const THIN_AIR: f32 = 85.0;
const NO_AIR: f32 = 120.0;
/// m/s² of lift on spread wings in the strongest rising air.
const RISE: f32 = 9.0;
/// Metres from the bottom of the sight to its top, as a dragon may fly that high.
const SIGHT_HEIGHT: f32 = 140.0;

#[derive(Clone, Debug)]
pub struct FirstCountry {
    pub land: FirstLand,
    pub storm: Storm,
    sites: Sites,
}

impl FirstCountry {
    pub(super) fn new(seed: u64) -> Self {
        let land = FirstLand { seed };
        let mut sites = Sites::new();
        sites.follow(&land, 0.0);
        Self { land, storm: Storm::default(), sites }
    }

    /// The buildings and guards that are near the dragon.
    pub fn sites(&self) -> impl Iterator<Item = &Site> {
        self.sites.all.iter()
    }

    /// m/s² of lift at `at`: over fires, and over ground that climbs toward a ridge.
    pub fn rising_air(&self, at: DVec2) -> f32 {
        let height = self.height_of(at);
        let is_over_fire = self.sites().any(|site| site.burning.is_some() && (site.plot.x - at.x).abs() < 6.0);
        let from_fire = f32::from(is_over_fire) * ramp(height, 60.0, 30.0);
        RISE * from_fire.max(ramp(self.land.slope(at.x), 0.12, 0.35) * ramp(height, 40.0, 20.0))
    }

    pub(super) fn sight_for(&self, dragon: &Dragon) -> Sight {
        let x = dragon.position.x;
        let low = [0.0, 30.0, 60.0].map(|ahead| self.land.height(x + ahead)).into_iter().fold(f32::MAX, f32::min);
        let near = self.sites().filter(|site| (0.0..FAR_SIDEWAYS.into()).contains(&(site.plot.x - x)));
        let high = near.map(|site| site.ridge().y as f32 + 3.0).fold(f32::MIN, f32::max);
        Sight::far(dragon, Interest { low, high }, SIGHT_HEIGHT)
    }

    /// Metres from the ground up to `at`.
    fn height_of(&self, at: DVec2) -> f32 {
        at.y as f32 - self.land.height(at.x)
    }
}

/// Flies `dragon` for a tick, at a `height` above the ground and in air that lifts by `rise`.
pub fn fly(dragon: &mut Dragon, control: DragonControl, scheme: Scheme, height: f32, rise: f32) {
    dragon.advance(control, scheme, Air { density: ramp(height, NO_AIR, THIN_AIR), push: Vec2::Y * rise }, 1);
}

impl Raid {
    pub(super) fn tick_over_first(&mut self, country: &mut FirstCountry, control: DragonControl) {
        self.shots.retain_mut(|shot| shot.fly() && shot.position.y > country.land.height(shot.position.x).into());
        let (scheme, height) = (self.scheme(), country.height_of(self.dragon.position));
        if self.is_alive() {
            let is_gliding = control.wings == Wings::Gliding && !scheme.is_classic;
            let rise = if is_gliding { country.rising_air(self.dragon.position) } else { 0.0 };
            fly(&mut self.dragon, control, scheme, height, rise);
            self.note_flight(control, height, rise);
        } else if height > BODY_RADIUS + 0.01 {
            let falling = Scheme { is_classic: false, ..scheme };
            self.dragon.advance(DragonControl::default(), falling, Air { density: 0.0, ..Air::STILL }, 1);
        }
        self.burn_sites(country, control.fire);
        if self.is_alive() {
            self.catch_prizes();
            self.fight_over_first(country);
        }
        self.meet_ground(country);
        if !self.is_alive() {
            country.storm = Storm::default();
        }
    }

    pub(super) fn burn_sites(&mut self, country: &mut FirstCountry, wanted: bool) {
        self.breathe(wanted, |at| at.y < country.land.height(at.x).into());
        country.sites.follow(&country.land, self.distance);
        country.sites.smoulder(|site| {
            if self.is_alive() {
                self.score_site(site, site.traits().worth / 2);
            }
        });
        if !self.is_alive() {
            return;
        }
        let is_low = country.height_of(self.dragon.position) < LOW_PASS;
        let halves = if is_low { 3 } else { 2 };
        for index in 0..self.fire.flames().count() {
            let flame = self.fire.flame(index);
            let Some(site) = country.sites.ignite(flame.position, flame.radius()) else { continue };
            let multiplier = swoop_multiplier(flame.swoop_speed) * self.tally.chain_multiplier();
            self.score_site(&site, site.traits().worth * multiplier * halves / 2);
            self.note_fire(flame.swoop_speed);
            self.prizes.extend(site.prize());
        }
        self.burn_arrows();
    }

    fn score_site(&mut self, site: &Site, points: u32) {
        self.tally.count_burnt(site.plot.kind, site.traits().class, points);
        self.events.push(RaidEvent::Ignite { at: site.ridge(), points });
    }

    fn fight_over_first(&mut self, country: &mut FirstCountry) {
        let in_the_air = self.shots.len();
        for site in &mut country.sites.all {
            site.fight(&self.dragon, &mut self.shots);
        }
        self.events.extend(self.shots.get(in_the_air).map(|shot| RaidEvent::Loose(shot.missile)));
        self.meet_shots();
        let height = country.height_of(self.dragon.position);
        if let Some((x, hits)) = country.storm.tick(&self.dragon, height) {
            self.events.push(RaidEvent::Strike(x));
            if hits {
                self.hurt(Cause::Hazard(Danger::Lightning));
            }
        }
    }

    fn meet_ground(&mut self, country: &FirstCountry) {
        let depth = BODY_RADIUS - country.height_of(self.dragon.position);
        if depth < 0.0 {
            return;
        }
        let normal = Vec2::new(-country.land.slope(self.dragon.position.x), 1.0).normalize();
        self.dragon.position.y += f64::from(depth);
        self.swoop.spoil();
        if -self.dragon.velocity.dot(normal) > SCRAPE_SPEED {
            self.die(Cause::Impact(Surface::Land));
        }
        self.hurt(Cause::Scrape(Surface::Land));
        self.dragon.velocity = if self.is_alive() {
            self.dragon.velocity.reject_from_normalized(normal) * 0.8 + normal * SCRAPE_SPEED
        } else {
            Vec2::ZERO
        };
        self.dragon.position.y += f64::from(self.dragon.velocity.y.max(0.0) * DT);
    }
}
