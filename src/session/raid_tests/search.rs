//! Proves that one thumb can fly each encounter without a hit, and beat each boss, by searching over its touches.

use crate::ai::dragon::{has_target, Trick};
use crate::control::{from_axis, DragonControl, Wings};
use crate::input::gesture::{Recogniser, Touch, FULL_DRAG};
use crate::physics::dragon::{Dragon, GRAVITY};
use crate::rules::dragon::{Phase, Raid, RaidEvent};
use crate::time::ticks;
use crate::track::country::{Biome, Catalogue, Role, Stop};
use glam::{dvec2, Vec2};

/// Seconds after which a search gives up.
const LONGEST: f64 = 120.0;
/// m/s. Steady tapping keeps up more than this.
const SLOWEST_ENTRY: f32 = 15.0;
/// Ticks for which the thumb does one thing, and for which a tap is down.
const MOVE: u32 = ticks(0.25);
const TAP: u32 = ticks(0.05);
/// Flights that are kept at each step: more only if fewer fail.
const WIDTHS: [usize; 3] = [4, 24, 120];

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Rest,
    Tap,
    /// Pixels downward.
    Drag(f32),
}

const MOVES: [Move; 7] =
    [Move::Rest, Move::Tap, Move::Drag(0.0), Move::Drag(-70.0), Move::Drag(70.0), Move::Drag(-30.0), Move::Drag(30.0)];

#[derive(Clone)]
struct Flight {
    raid: Raid,
    thumb: Recogniser,
    last: Move,
    /// How far its moves have been from the trick of its boss, lately.
    waywardness: f32,
}

impl Flight {
    /// How it goes on, unless it is hit.
    fn after(&self, next: Move) -> Option<Self> {
        let mut flight = Self { last: next, ..self.clone() };
        flight.waywardness = 0.8 * self.waywardness + self.trick().map_or(0.0, |trick| self.distance_from(trick, next));
        let was_down = matches!(self.last, Move::Drag(_));
        if was_down && !matches!(next, Move::Drag(_)) {
            flight.thumb.handle(Touch::Up);
        }
        if next == Move::Tap || !was_down && next != Move::Rest {
            flight.thumb.handle(Touch::Down(0.0));
        }
        if let Move::Drag(y) = next {
            flight.thumb.handle(Touch::Move(y));
        }
        for tick in 0..MOVE {
            if next == Move::Tap && tick == TAP {
                flight.thumb.handle(Touch::Up);
            }
            flight.raid.tick(DragonControl { fire: has_target(&flight.raid), ..flight.thumb.tick() });
            if flight.raid.events.iter().any(|event| matches!(event, RaidEvent::Hurt(_) | RaidEvent::Crash)) {
                return None;
            }
        }
        Some(flight).filter(|flight| flight.raid.dragon.velocity.x > 5.0 || flight.trick().is_some())
    }

    /// The trick of the boss, while it is in a fight.
    fn trick(&self) -> Option<Trick> {
        let fight = self.raid.country.world().unwrap().fight.as_ref()?;
        fight.bout.is_on().then(|| Trick::against(fight.bout.design.kind))
    }

    fn distance_from(&self, trick: Trick, next: Move) -> f32 {
        let wish = trick.control(&self.raid.dragon, self.raid.country.ground().unwrap(), Trick::target(&self.raid));
        match (next, wish.wings == Wings::Gliding) {
            (Move::Drag(y), true) => (y / FULL_DRAG + from_axis(wish.pitch)).abs(),
            (Move::Tap | Move::Rest, false) => f32::from((next == Move::Tap) != wish.flap),
            _ => 1.5,
        }
    }

    fn hits(&self) -> usize {
        self.raid.country.boss().map_or(0, |boss| boss.hits)
    }

    /// Flights near the best line or the boss's trick come first, and before those the ones that have hurt the boss.
    fn promise(&self) -> f32 {
        if self.trick().is_some() {
            return 1_000.0 * self.hits() as f32 - self.waywardness;
        }
        let Dragon { position, velocity, .. } = self.raid.dragon;
        let line = self.raid.country.ground().unwrap().at(position.x + f64::from(0.5 * velocity.x)).line;
        let astray = (position.y as f32 + 0.5 * velocity.y - line).abs();
        1_000.0 * self.hits() as f32 - astray + 0.2 * velocity.length_squared() / (2.0 * GRAVITY)
    }

    /// Flights with the same are alike, and only one of them is kept.
    fn kind(&self) -> [i32; 4] {
        let Dragon { position, velocity, .. } = self.raid.dragon;
        [position.y as f32 / 4.0, velocity.y / 7.0, velocity.x / 7.0, self.hits() as f32].map(|it| it.floor() as i32)
    }
}

/// Whether some flight that enters `stop` so many metres `above` its line comes out of the far end unhurt, having beaten
/// any boss.
fn can_be_flown(stop: Stop, seed: u64, classic: bool, above: f32) -> bool {
    let interlude = Stop { encounter: Catalogue::newest().only(stop.biome, Role::Interlude), ..stop };
    let mut raid = Raid::through(&[stop, interlude], seed, classic);
    let piece = *raid.country.world().unwrap().landscape.piece_at(0.0);
    let mut dragon = Dragon::cruising(dvec2(0.0, raid.country.ground().unwrap().at(0.0).line.into()));
    dragon.position.y += f64::from(above);
    dragon.velocity = Vec2::X * SLOWEST_ENTRY;
    raid.place_dragon(dragon);
    let is_fight = stop.encounter.role == Role::Lair;
    let needs_win = is_fight || stop.encounter.boss.is_some();
    WIDTHS.into_iter().any(|width| {
        let mut flights =
            vec![Flight { raid: raid.clone(), thumb: Recogniser::default(), last: Move::Rest, waywardness: 0.0 }];
        while flights.first().is_some_and(|flight| flight.raid.time() < LONGEST) {
            let moves = &MOVES[..if classic { 2 } else { MOVES.len() }];
            let mut next: Vec<Flight> =
                flights.iter().flat_map(|it| moves.iter().filter_map(|&next| it.after(next))).collect();
            let has_won = |flight: &Flight| {
                !needs_win || flight.raid.country.boss().is_some_and(|boss| boss.phase == Phase::Beaten)
            };
            let is_through = |flight: &mut Flight| {
                if is_fight {
                    flight.trick().is_none()
                } else {
                    flight.raid.distance > piece.end().x
                }
            };
            let through: Vec<Flight> = next.extract_if(.., is_through).collect();
            if through.iter().any(has_won) {
                return true;
            }
            next.sort_by(|a, b| b.promise().total_cmp(&a.promise()));
            let mut kinds = Vec::new();
            flights.clear();
            for flight in next {
                if flights.len() < width && !kinds.contains(&flight.kind()) {
                    kinds.push(flight.kind());
                    flights.push(flight);
                }
            }
        }
        false
    })
}

/// Each seed is flown in another region's number, and so against more guards with stronger weapons.
fn search(seeds: std::ops::Range<u64>, entries: &[f32]) {
    let mut failures = Vec::new();
    for biome in Biome::ALL {
        for encounter in Catalogue::newest().region(biome).iter().chain([Catalogue::plain_boss(biome)]) {
            let schemes: &[bool] = match encounter.role {
                Role::Opener | Role::Rest | Role::Tense | Role::Interlude => &[false, true],
                Role::Boss => &[true],
                Role::Lair | Role::Offer => &[false],
                // These are flown as parts of their fight.
                Role::Arena | Role::Exit | Role::Crossroads | Role::Home => &[],
            };
            for (seed, classic) in seeds.clone().flat_map(|seed| schemes.iter().map(move |&classic| (seed, classic))) {
                let region = [5, 0, 3, 1, 7][seed as usize % 5];
                if !entries.iter().any(|&above| can_be_flown(Stop { encounter, biome, region }, seed, classic, above)) {
                    failures.push(format!("{} with seed {seed}, classic {classic}", encounter.name));
                }
            }
        }
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn one_thumb_can_fly_every_encounter_unhurt_and_beat_every_boss() {
    search(0..2, &[0.0]);
}

#[test]
#[ignore = "a survey"]
fn it_can_in_twenty_variations_of_each() {
    // Guards at the very start of an encounter are seen from the one before, in time to come in at another height.
    search(0..20, &[0.0, 10.0, -10.0]);
}
