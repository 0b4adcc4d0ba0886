//! A recording to and from its wire types. Each format holds the one before it, and an older one is read by filling in
//! what it lacks.

use super::tape::Tape;
use super::{Ghost, RecordedRun, Recording};
use crate::ai::characters::CHARACTERS;
use crate::ai::Skill;
use crate::format::envelope::{Cause, Fault};
use crate::format::{v1, v2, v3, REPLAY};
use crate::physics::breed::Breed;
use crate::physics::drone::{Boost, DroneSpec, Earnings, Kicks};
use crate::physics::stroke::Stroke;
use crate::rules::dragon::{Gift, RaidCourse, RaidSetup, StageCourse};
use crate::rules::drone::together::TogetherRules;
use crate::rules::drone::RaceKind;
use crate::rules::Rules;
use crate::session::{RaceOutcome, RaceSetup, RaidOutcome, Seat, SeatOutcome};
use crate::track::Terrain;
use std::rc::Rc;

impl Recording {
    /// In the oldest format that can hold it. The recorder's capacity keeps it within the limit for a replay.
    pub fn to_text(&self) -> String {
        let third = self.to_wire();
        let second = &third.replay;
        if third.race.is_some() || third.stage.is_some() {
            REPLAY.seal_unchecked(3, &third)
        } else if second.empty_places > 0 || second.boost.is_some() || second.breed > 0 {
            REPLAY.seal_unchecked(2, second)
        } else {
            REPLAY.seal_unchecked(1, &second.replay)
        }
    }

    pub fn from_text(text: &[u8]) -> Result<Self, Fault> {
        REPLAY.open(text, |contents| {
            let wire = match contents.version {
                1 => v2::Replay::from(contents.decode::<v1::Replay>()?).into(),
                2 => contents.decode::<v2::Replay>()?.into(),
                3 => contents.decode()?,
                _ => return Err(Cause::Newer),
            };
            let recording = Self::from_wire(wire)?;
            recording.validate().map_err(Cause::Invalid)?;
            Ok(recording)
        })
    }

    fn to_wire(&self) -> v3::Replay {
        let wrap = |run| {
            let tapes = self.tapes.iter().map(|tape| tape.0.clone()).collect();
            let (ghosts, checks) = (self.ghosts.iter().map(Ghost::pack).collect(), self.checks.clone());
            v3::Replay::from(v2::Replay::from(v1::Replay {
                rules: self.rules,
                run,
                ticks: self.ticks,
                tapes,
                ghosts,
                checks,
            }))
        };
        match &self.run {
            RecordedRun::Race(setup, outcome) => {
                let mut wire = wrap(v1::Run::Race {
                    track: setup.track.as_ref().into(),
                    drone: (&setup.spec).into(),
                    seats: setup.seats.iter().map(|&seat| seat.into()).collect(),
                    seed: setup.seed,
                    outcome: outcome.into(),
                });
                wire.replay.empty_places = setup.empty_places as u32;
                wire.replay.boost = setup.spec.boost.map(|Boost { thrust, seconds }| v2::Boost { thrust, seconds });
                if setup.kind != RaceKind::Plain
                    || setup.first_rival > 0
                    || setup.rules != Rules::in_format_2(&setup.spec)
                {
                    wire.race = Some(v3::Race {
                        kind: setup.kind.into(),
                        first_rival: setup.first_rival as u32,
                        kicks: setup.spec.slide.map(|kicks| [kicks.small_kick, kicks.big_kick]),
                        earnings: setup.spec.earnings.into(),
                    });
                }
                wire
            }
            RecordedRun::Raid(setup, outcome) => {
                let terrain = setup.terrain().map(Into::into);
                let mut wire = wrap(v1::Run::Raid { terrain, classic: setup.is_classic, outcome: outcome.into() });
                wire.replay.breed = setup.breed.number() as u32;
                if let RaidCourse::Stage(stage) = &setup.course {
                    let gifts = stage.gifts.iter().map(|gift| gift.id().to_owned()).collect();
                    wire.stage =
                        Some(v3::Stage { encounters: stage.encounters.clone(), guards: stage.guards as u32, gifts });
                }
                wire
            }
        }
    }

    fn from_wire(v3::Replay { replay: second, race, stage }: v3::Replay) -> Result<Self, Cause> {
        let v2::Replay { replay: first, empty_places, boost, breed } = second;
        let stated_rules = Rules::numbered(first.rules);
        let run = match first.run {
            v1::Run::Race { track, drone, seats, seed, outcome } => {
                let boost = boost.map(|v2::Boost { thrust, seconds }| Boost { thrust, seconds });
                let mut setup = RaceSetup::new(Rc::new(track.try_into()?), &read_seats(seats), seed)
                    .with_drone(DroneSpec { boost, ..drone.into() });
                setup.empty_places = empty_places as usize;
                setup.rules = Rules::in_format_2(&setup.spec);
                if let Some(v3::Race { kind, first_rival, kicks, earnings }) = race {
                    setup.spec.slide = kicks.map(|[small_kick, big_kick]| Kicks { small_kick, big_kick });
                    setup.spec.earnings = earnings.into();
                    setup.rules = stated_rules;
                    setup.kind = kind.into();
                    setup.first_rival = first_rival as usize % CHARACTERS.len();
                }
                RecordedRun::Race(setup, outcome.into())
            }
            v1::Run::Raid { terrain, classic, outcome } => {
                let course = read_course(terrain.map(Into::into), stage, stated_rules)?;
                let breed = Breed::all().get(breed as usize).ok_or(Cause::Newer)?;
                RecordedRun::Raid(RaidSetup { course, is_classic: classic, breed }, outcome.into())
            }
        };
        Ok(Self {
            rules: first.rules,
            run,
            ticks: first.ticks,
            tapes: first.tapes.into_iter().map(Tape).collect(),
            ghosts: first.ghosts.into_iter().map(Ghost::unpack).collect::<Result<_, _>>()?,
            checks: first.checks,
        })
    }
}

fn read_course(terrain: Option<Terrain>, stage: Option<v3::Stage>, rules: Rules) -> Result<RaidCourse, Cause> {
    match (terrain, stage) {
        (None, None) if rules == Rules::FIRST => Ok(RaidCourse::OpenSky(Stroke::First)),
        (None, None) => Ok(RaidCourse::OpenSky(Stroke::Quick)),
        (Some(terrain), None) => Ok(RaidCourse::Endless(terrain)),
        (Some(terrain), Some(v3::Stage { encounters, guards, gifts })) => {
            let gifts = gifts.iter().map(|id| Gift::with_id(id)).collect::<Option<_>>().ok_or(Cause::Newer)?;
            Ok(RaidCourse::Stage(StageCourse { terrain, encounters, guards: guards as usize, gifts }))
        }
        (None, Some(_)) => Err(Cause::Damaged),
    }
}

/// People are numbered in the order of their seats.
fn read_seats(wire: Vec<v1::Seat>) -> Vec<Seat> {
    let mut seats: Vec<Seat> = Vec::new();
    let mut people = 0;
    for seat in wire {
        seats.push(match seat {
            v1::Seat::Person => {
                people += 1;
                Seat::Person(people - 1)
            }
            v1::Seat::Easy => Seat::EASY,
            v1::Seat::Rookie => Seat::ROOKIE,
            v1::Seat::Pro => Seat::PRO,
            v1::Seat::Ace => Seat::ACE,
        });
    }
    seats
}

impl From<RaceKind> for v3::RaceKind {
    fn from(kind: RaceKind) -> Self {
        match kind {
            RaceKind::Plain => Self::Plain,
            RaceKind::Elimination => Self::Elimination,
            RaceKind::Together(TogetherRules { people, late_starts, time_limit }) => {
                Self::Together { people, late_starts, time_limit }
            }
        }
    }
}

impl From<v3::RaceKind> for RaceKind {
    fn from(wire: v3::RaceKind) -> Self {
        match wire {
            v3::RaceKind::Plain => Self::Plain,
            v3::RaceKind::Elimination => Self::Elimination,
            v3::RaceKind::Together { people, late_starts, time_limit } => {
                Self::Together(TogetherRules { people, late_starts, time_limit })
            }
        }
    }
}

impl From<Seat> for v1::Seat {
    fn from(seat: Seat) -> Self {
        match seat.skill() {
            None => Self::Person,
            Some(Skill::Easy) => Self::Easy,
            Some(Skill::Rookie) => Self::Rookie,
            Some(Skill::Pro) => Self::Pro,
            Some(Skill::Ace) => Self::Ace,
        }
    }
}

impl From<&DroneSpec> for v1::Drone {
    fn from(spec: &DroneSpec) -> Self {
        let DroneSpec {
            max_thrust, max_tilt, max_tilt_rate, max_yaw_rate, linear_drag, quadratic_drag, radius, ..
        } = *spec;
        Self { max_thrust, max_tilt, max_tilt_rate, max_yaw_rate, linear_drag, quadratic_drag, radius }
    }
}

impl From<v1::Drone> for DroneSpec {
    fn from(wire: v1::Drone) -> Self {
        let v1::Drone { max_thrust, max_tilt, max_tilt_rate, max_yaw_rate, linear_drag, quadratic_drag, radius } = wire;
        Self {
            max_thrust,
            max_tilt,
            max_tilt_rate,
            max_yaw_rate,
            linear_drag,
            quadratic_drag,
            radius,
            boost: None,
            slide: None,
            earnings: Earnings::UNSTATED,
        }
    }
}

impl From<Earnings> for v3::Earnings {
    fn from(Earnings { start, middles, skim, wake, near_miss, bonus, ration }: Earnings) -> Self {
        Self { start, middles, skim, wake, near_miss, bonus, ration }
    }
}

impl From<v3::Earnings> for Earnings {
    fn from(v3::Earnings { start, middles, skim, wake, near_miss, bonus, ration }: v3::Earnings) -> Self {
        Self { start, middles, skim, wake, near_miss, bonus, ration }
    }
}

impl From<&RaceOutcome> for v1::RaceOutcome {
    fn from(outcome: &RaceOutcome) -> Self {
        let results = outcome.results.iter().cloned().map(|seat| {
            let SeatOutcome { pilot, place, finished, laps, contacts, respawns } = seat;
            v1::SeatOutcome { pilot, place: place as u32, finished, laps, contacts, respawns }
        });
        Self { results: results.collect(), checksum: outcome.checksum.clone() }
    }
}

impl From<v1::RaceOutcome> for RaceOutcome {
    fn from(wire: v1::RaceOutcome) -> Self {
        let results = wire.results.into_iter().map(|seat| {
            let v1::SeatOutcome { pilot, place, finished, laps, contacts, respawns } = seat;
            SeatOutcome { pilot, place: place as usize, finished, laps, contacts, respawns }
        });
        Self { results: results.collect(), checksum: wire.checksum }
    }
}

impl From<&RaidOutcome> for v1::RaidOutcome {
    fn from(outcome: &RaidOutcome) -> Self {
        let RaidOutcome { score, distance, seconds, alive, gravity, checksum } = outcome.clone();
        Self { score, distance, seconds, alive, gravity, checksum }
    }
}

impl From<v1::RaidOutcome> for RaidOutcome {
    fn from(wire: v1::RaidOutcome) -> Self {
        let v1::RaidOutcome { score, distance, seconds, alive, gravity, checksum } = wire;
        Self { score, distance, seconds, alive, gravity, checksum }
    }
}
