//! The envelope that each part of a profile is stored in.

use super::entry::Entry;
use super::friend_table::{FriendTable, PlayerName};
use super::{Form, LibraryTrack, Opened, Progress, Record, SavedCups, StoredSettings};
use crate::format::envelope::Fault;
use crate::format::{v2, CUPS, FORM, FRIENDS, LIBRARY, PLAYER, PROGRESS, RECORD, SETTINGS, TRACK};
use crate::replay::RunResult;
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
        CUPS.seal(2, &Vec::<v2::Cup>::from(self))
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        CUPS.open(text, |contents| contents.decode::<Vec<v2::Cup>>().map(Self::from))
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

impl Entry for LibraryTrack {
    fn to_text(&self) -> Result<String, Fault> {
        LIBRARY.seal(2, &v2::LibraryTrack::from(self))
    }

    fn from_text(text: &[u8]) -> Result<Self, Fault> {
        LIBRARY.open(text, |contents| contents.decode::<v2::LibraryTrack>().map(Self::from))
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
