//! The envelope that each part of a profile is stored in.

use super::entry::Entry;
use super::friend_table::{FriendTable, PlayerName};
use super::library_track::Family;
use super::purse::Purse;
use super::{DailyLog, Form, LibraryTrack, Opened, Progress, Record, SavedCups, StoredSettings};
use crate::format::envelope::Fault;
use crate::format::{v2, v3, CUPS, DAILIES, FORM, FRIENDS, LIBRARY, PLAYER, PROGRESS, PURSE, RECORD, SETTINGS, TRACK};
use crate::replay::RunResult;
use crate::together::SavedParty;
use std::rc::Rc;

impl Entry for Opened {
    fn to_text(&self) -> Result<String, Fault> {
        self.data.to_text()
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        Opened::from_text(text)
    }
}

impl Entry for StoredSettings {
    fn to_text(&self) -> Result<String, Fault> {
        SETTINGS.seal(2, &v2::Settings::from(self))
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        SETTINGS.open(text, |contents| contents.decode::<v2::Settings>().map(Self::from))
    }
}

impl Entry for Progress {
    fn to_text(&self) -> Result<String, Fault> {
        PROGRESS.seal(2, &self.0)
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        PROGRESS.open(text, |contents| contents.decode::<v2::Progress>().map(Self))
    }
}

impl Entry for SavedCups {
    fn to_text(&self) -> Result<String, Fault> {
        CUPS.seal(3, &Vec::<v3::Cup>::from(self))
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        CUPS.open(text, |contents| {
            let cups: Vec<v3::Cup> = match contents.version {
                2 => contents.decode::<Vec<v2::Cup>>()?.into_iter().map(Into::into).collect(),
                _ => contents.decode()?,
            };
            Ok(cups.into())
        })
    }
}

impl Entry for Purse {
    fn to_text(&self) -> Result<String, Fault> {
        PURSE.seal(3, &self.0)
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        PURSE.open(text, |contents| contents.decode::<v3::Purse>().map(Self))
    }
}

impl Entry for DailyLog {
    fn to_text(&self) -> Result<String, Fault> {
        DAILIES.seal(3, &v3::Dailies::from(self))
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        DAILIES.open(text, |contents| contents.decode::<v3::Dailies>().map(Self::from))
    }
}

impl Entry for Form {
    fn to_text(&self) -> Result<String, Fault> {
        FORM.seal(2, &Vec::<v2::Outing>::from(self))
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        FORM.open(text, |contents| contents.decode::<Vec<v2::Outing>>().map(Self::from))
    }
}

impl Entry for Record {
    fn to_text(&self) -> Result<String, Fault> {
        RECORD.seal(2, &v2::Record::from(self))
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        RECORD.open(text, |contents| contents.decode::<v2::Record>()?.try_into())
    }
}

impl Entry for RunResult {
    fn to_text(&self) -> Result<String, Fault> {
        RunResult::to_text(self)
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        RunResult::from_text(text)
    }
}

impl Entry for SavedParty {
    fn to_text(&self) -> Result<String, Fault> {
        SavedParty::to_text(self)
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        SavedParty::from_text(text)
    }
}

/// The text of a track.
impl Entry for Rc<str> {
    fn to_text(&self) -> Result<String, Fault> {
        TRACK.seal(2, &&**self)
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        TRACK.open(text, |contents| contents.decode::<v2::Track>().map(Self::from))
    }
}

impl Entry for PlayerName {
    fn to_text(&self) -> Result<String, Fault> {
        PLAYER.seal(2, &v2::Player::from(self))
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        PLAYER.open(text, |contents| contents.decode::<v2::Player>().map(Self::from))
    }
}

impl Entry for Family {
    fn to_text(&self) -> Result<String, Fault> {
        LIBRARY.seal(3, &Vec::<v3::TrackVersion>::from(self))
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        LIBRARY.open(text, |contents| {
            let versions: Vec<LibraryTrack> = match contents.version {
                2 => vec![contents.decode::<v2::LibraryTrack>()?.into()],
                _ => contents.decode::<Vec<v3::TrackVersion>>()?.into_iter().map(Into::into).collect(),
            };
            let mut family = Self::default();
            for version in versions {
                family.add(Rc::new(version));
            }
            Ok(family)
        })
    }
}

impl Entry for FriendTable {
    fn to_text(&self) -> Result<String, Fault> {
        FRIENDS.seal(2, &v2::Friends::from(self))
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        FRIENDS.open(text, |contents| contents.decode::<v2::Friends>()?.try_into())
    }
}
