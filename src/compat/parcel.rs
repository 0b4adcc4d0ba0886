//! The envelope as it was released: a trait on the game's own types, which were their own wire types.

pub use crate::format::envelope::{Cause, Fault, CRC};

use crate::format::envelope::Kind;
use crate::format::{v1, CHALLENGE, REPLAY};
use crate::replay::{Challenge, Ghost, Recording, SharedRun};
use crate::rules::Era;
use crate::track::Track;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub trait Parcel: Serialize + DeserializeOwned {
    const KIND: &'static str;
    const FORMAT: u32;
    const LIMIT: usize;

    fn check(&self) -> Result<(), String>;

    fn seal(&self) -> String {
        kind::<Self>().seal_unchecked(Self::FORMAT, self)
    }

    fn open(text: &[u8]) -> Result<Self, Fault> {
        kind::<Self>().open(text, |contents| {
            let parcel: Self = contents.decode()?;
            parcel.check().map_err(Cause::Invalid)?;
            Ok(parcel)
        })
    }

    fn find(text: &str) -> Option<&str> {
        kind::<Self>().find(text)
    }
}

fn kind<T: Parcel>() -> Kind {
    Kind { name: T::KIND, versions: T::FORMAT.min(1)..=T::FORMAT, limit: T::LIMIT }
}

impl Parcel for Challenge {
    const KIND: &'static str = CHALLENGE.name;
    const FORMAT: u32 = *CHALLENGE.versions.end();
    const LIMIT: usize = CHALLENGE.limit;

    fn check(&self) -> Result<(), String> {
        self.course.check()
    }

    fn seal(&self) -> String {
        match self.ghost.era {
            Era::First => CHALLENGE.seal_unchecked(1, &v1::Challenge::from(self)),
            Era::Boost => SharedRun::unsigned(self.clone()).seal_with(&self.ghost),
        }
    }

    fn open(text: &[u8]) -> Result<Self, Fault> {
        SharedRun::from_text(text).map(|shared| shared.run)
    }
}

impl Parcel for Recording {
    const KIND: &'static str = REPLAY.name;
    const FORMAT: u32 = *REPLAY.versions.end();
    const LIMIT: usize = REPLAY.limit;

    fn check(&self) -> Result<(), String> {
        self.validate()
    }

    fn seal(&self) -> String {
        self.to_text()
    }

    fn open(text: &[u8]) -> Result<Self, Fault> {
        Self::from_text(text)
    }
}

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let wire = v1::Track::from(self);
        (wire.source, wire.laps).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Track {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (source, laps) = Deserialize::deserialize(deserializer)?;
        v1::Track { source, laps }.try_into().map_err(|cause| D::Error::custom(Fault { kind: "track", cause }))
    }
}

impl Serialize for Ghost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.pack().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Ghost {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::unpack(v1::Ghost::deserialize(deserializer)?, Era::First)
            .map_err(|_| D::Error::custom("a malformed ghost"))
    }
}
