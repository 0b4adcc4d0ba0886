//! Challenges and recordings to and from their wire types. All that is read is checked here.

use super::tape::Tape;
use super::{Challenge, Course, Ghost, Recording, Run};
use crate::format::envelope::{Cause, Fault};
use crate::format::{v1, v2, REPLAY};
use crate::input::assist::Assist;
use crate::physics::breed::Breed;
use crate::physics::craft::Boost;
use crate::physics::drone::DroneSpec;
use crate::rules::Era;
use crate::session::{RaceOutcome, RaidOutcome, Seat, SeatOutcome};
use crate::track::{Terrain, Track};

impl Recording {
    /// In the oldest format that can hold it. The recorder's capacity keeps it within the limit for a replay.
    pub fn to_text(&self) -> String {
        if self.empty_places == 0 && self.boost.is_none() && self.breed == 0 {
            return REPLAY.seal_unchecked(1, &v1::Replay::from(self));
        }
        let boost = self.boost.map(|Boost { thrust, seconds }| v2::Boost { thrust, seconds });
        REPLAY.seal_unchecked(
            2,
            &v2::Replay {
                replay: self.into(),
                empty_places: self.empty_places as u32,
                boost,
                breed: self.breed as u32,
            },
        )
    }

    pub fn from_text(text: &[u8]) -> Result<Self, Fault> {
        REPLAY.open(text, |contents| {
            let recording = match contents.version {
                1 => Self::try_from(contents.decode::<v1::Replay>()?)?,
                2 => {
                    let v2::Replay { replay, empty_places, boost, breed } = contents.decode()?;
                    Breed::all().get(breed as usize).ok_or(Cause::Newer)?;
                    let mut recording =
                        Self { empty_places: empty_places as usize, breed: breed as usize, ..replay.try_into()? };
                    if let Some(v2::Boost { thrust, seconds }) = boost {
                        recording.boost = Some(Boost { thrust, seconds });
                        recording.ghosts.iter_mut().for_each(|ghost| ghost.era = Era::Boost);
                    }
                    recording
                }
                _ => return Err(Cause::Newer),
            };
            recording.validate().map_err(Cause::Invalid)?;
            Ok(recording)
        })
    }
}

/// Reads the text of a track that came inside something else.
pub fn read_track(source: &str) -> Result<Track, Cause> {
    Track::parse(source.as_bytes()).map_err(|error| {
        if Track::is_in_newer_format(source.as_bytes()) {
            Cause::Newer
        } else {
            Cause::Invalid(format!("its track is faulty: {error}"))
        }
    })
}

impl From<&Course> for v1::Course {
    fn from(course: &Course) -> Self {
        match course {
            Course::Track(track) => Self::Track(track.into()),
            &Course::Country(terrain) => Self::Country(terrain.into()),
            &Course::Classic(terrain) => Self::Classic(terrain.into()),
        }
    }
}

impl From<&Challenge> for v1::Challenge {
    fn from(challenge: &Challenge) -> Self {
        Self {
            course: (&challenge.course).into(),
            result: challenge.result,
            assist: challenge.assist.map(Into::into),
            ghost: challenge.ghost.pack(),
        }
    }
}

impl TryFrom<v1::Challenge> for Challenge {
    type Error = Cause;

    fn try_from(wire: v1::Challenge) -> Result<Self, Cause> {
        Ok(Self {
            course: match wire.course {
                v1::Course::Track(track) => Course::Track(track.try_into()?),
                v1::Course::Country(terrain) => Course::Country(terrain.into()),
                v1::Course::Classic(terrain) => Course::Classic(terrain.into()),
            },
            result: wire.result,
            assist: wire.assist.map(Into::into),
            ghost: Ghost::unpack(wire.ghost, Era::First)?,
        })
    }
}

impl From<&Recording> for v1::Replay {
    fn from(recording: &Recording) -> Self {
        Self {
            rules: recording.rules,
            run: match &recording.run {
                Run::Race { track, spec, seats, seed, outcome } => v1::Run::Race {
                    track: track.into(),
                    drone: spec.into(),
                    seats: seats.iter().map(|&seat| seat.into()).collect(),
                    seed: *seed,
                    outcome: outcome.into(),
                },
                Run::Raid { terrain, classic, outcome } => {
                    v1::Run::Raid { terrain: terrain.map(Into::into), classic: *classic, outcome: outcome.into() }
                }
            },
            ticks: recording.ticks,
            tapes: recording.tapes.iter().map(|tape| tape.0.clone()).collect(),
            ghosts: recording.ghosts.iter().map(Ghost::pack).collect(),
            checks: recording.checks.clone(),
        }
    }
}

impl TryFrom<v1::Replay> for Recording {
    type Error = Cause;

    fn try_from(wire: v1::Replay) -> Result<Self, Cause> {
        Ok(Self {
            rules: wire.rules,
            run: match wire.run {
                v1::Run::Race { track, drone, seats, seed, outcome } => Run::Race {
                    track: track.try_into()?,
                    spec: drone.into(),
                    seats: seats.into_iter().map(Into::into).collect(),
                    seed,
                    outcome: outcome.into(),
                },
                v1::Run::Raid { terrain, classic, outcome } => {
                    Run::Raid { terrain: terrain.map(Into::into), classic, outcome: outcome.into() }
                }
            },
            ticks: wire.ticks,
            tapes: wire.tapes.into_iter().map(Tape).collect(),
            ghosts: wire.ghosts.into_iter().map(|ghost| Ghost::unpack(ghost, Era::First)).collect::<Result<_, _>>()?,
            checks: wire.checks,
            empty_places: 0,
            boost: None,
            breed: 0,
        })
    }
}

impl From<&Track> for v1::Track {
    fn from(track: &Track) -> Self {
        Self { source: track.source().to_string(), laps: track.laps }
    }
}

impl TryFrom<v1::Track> for Track {
    type Error = Cause;

    fn try_from(wire: v1::Track) -> Result<Self, Cause> {
        read_track(&wire.source)?.with_checked_laps(wire.laps).map_err(|error| Cause::Invalid(error.to_string()))
    }
}

impl From<Terrain> for v1::Terrain {
    fn from(Terrain { seed, generator }: Terrain) -> Self {
        Self { seed, generator }
    }
}

impl From<v1::Terrain> for Terrain {
    fn from(v1::Terrain { seed, generator }: v1::Terrain) -> Self {
        Self { seed, generator }
    }
}

impl From<Assist> for v1::Assist {
    fn from(assist: Assist) -> Self {
        match assist {
            Assist::Guided => Self::Guided,
            Assist::Free => Self::Free,
            Assist::Manual => Self::Manual,
        }
    }
}

impl From<v1::Assist> for Assist {
    fn from(wire: v1::Assist) -> Self {
        match wire {
            v1::Assist::Guided => Self::Guided,
            v1::Assist::Free => Self::Free,
            v1::Assist::Manual => Self::Manual,
        }
    }
}

impl From<Seat> for v1::Seat {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Person => Self::Person,
            Seat::Rookie => Self::Rookie,
            Seat::Pro => Self::Pro,
            Seat::Ace => Self::Ace,
            Seat::Easy => Self::Easy,
        }
    }
}

impl From<v1::Seat> for Seat {
    fn from(wire: v1::Seat) -> Self {
        match wire {
            v1::Seat::Person => Self::Person,
            v1::Seat::Rookie => Self::Rookie,
            v1::Seat::Pro => Self::Pro,
            v1::Seat::Ace => Self::Ace,
            v1::Seat::Easy => Self::Easy,
        }
    }
}

impl From<&DroneSpec> for v1::Drone {
    fn from(spec: &DroneSpec) -> Self {
        let DroneSpec { max_thrust, max_tilt, max_tilt_rate, max_yaw_rate, linear_drag, quadratic_drag, radius } =
            *spec;
        Self { max_thrust, max_tilt, max_tilt_rate, max_yaw_rate, linear_drag, quadratic_drag, radius }
    }
}

impl From<v1::Drone> for DroneSpec {
    fn from(wire: v1::Drone) -> Self {
        let v1::Drone { max_thrust, max_tilt, max_tilt_rate, max_yaw_rate, linear_drag, quadratic_drag, radius } = wire;
        Self { max_thrust, max_tilt, max_tilt_rate, max_yaw_rate, linear_drag, quadratic_drag, radius }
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
