//! Courses and results to and from their wire types. All that is read is checked here.

use super::{Course, Ghost, RunResult};
use crate::format::envelope::Cause;
use crate::format::v1;
use crate::input::assist::Assist;
use crate::rules::Rules;
use crate::track::{Terrain, Track};
use std::rc::Rc;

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
            Course::Track(track) => Self::Track(track.as_ref().into()),
            &Course::Country(terrain) => Self::Country(terrain.into()),
            &Course::Classic(terrain) => Self::Classic(terrain.into()),
        }
    }
}

impl TryFrom<v1::Challenge> for RunResult {
    type Error = Cause;

    fn try_from(wire: v1::Challenge) -> Result<Self, Cause> {
        let course = match wire.course {
            v1::Course::Track(track) => Course::Track(Rc::new(track.try_into()?)),
            v1::Course::Country(terrain) => Course::Country(terrain.into()),
            v1::Course::Classic(terrain) => Course::Classic(terrain.into()),
        };
        Ok(Self::new(course, Rules::FIRST, wire.result, wire.assist.map(Into::into), Ghost::unpack(wire.ghost)?))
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
