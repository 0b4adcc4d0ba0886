//! Keeps the save in storage, whatever state that is found in.

use super::Save;
use crate::parcel::{Cause, Fault, Parcel, CRC};
use std::fmt::Debug;

/// The save is kept twice, and written one copy after the other, so that one is always whole.
const COPIES: [&str; 2] = ["save", "save-backup"];

/// Named texts that outlast the game. An error says why, in words for the player.
pub trait Storage: Debug {
    /// The text of that name, if there is one. It may be cut off after `limit` bytes and one.
    fn read(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, String>;

    /// Replaces the text of that name as a whole, or not at all.
    fn write(&mut self, name: &str, text: &str) -> Result<(), String>;

    /// Gives a text another name.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), String>;
}

/// The save, and its place in storage.
#[derive(Debug)]
pub struct Vault {
    save: Save,
    storage: Box<dyn Storage>,
    news: Option<String>,
    has_said_it_cannot_save: bool,
}

impl Vault {
    /// Loads what `storage` holds.
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut vault = Self { save: Save::default(), storage, news: None, has_said_it_cannot_save: false };
        vault.change(|_| {});
        vault
    }

    /// The save.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Catches up with what other tabs have stored, makes `change`, and stores the result. The change holds for as long
    /// as the game runs even if it cannot be stored.
    pub fn change(&mut self, change: impl FnOnce(&mut Save)) {
        let stored = COPIES.map(|name| self.load(name));
        stored.iter().flatten().for_each(|copy| self.save.merge(copy));
        change(&mut self.save);
        if let Err(why) = self.store(stored) {
            if !std::mem::replace(&mut self.has_said_it_cannot_save, true) {
                self.news = Some(format!("Progress cannot be saved: {why}"));
            }
        }
    }

    /// Something that the player should be told about their save, once.
    pub fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }

    /// What a copy holds. An error means that it must not be written over.
    fn load(&mut self, name: &str) -> Result<Save, String> {
        let Some(text) = self.storage.read(name, Save::LIMIT)? else { return Ok(Save::default()) };
        match Save::open(&text) {
            Ok(save) => Ok(save),
            Err(Fault { cause: Cause::Newer, .. }) => Err("the save is from a newer version of Updraft".to_owned()),
            Err(_) => {
                self.storage.rename(name, &format!("damaged-{name}-{:08x}", CRC.checksum(&text)))?;
                self.news = Some("A damaged copy of your save was set aside".to_owned());
                Ok(Save::default())
            }
        }
    }

    fn store(&mut self, [main, backup]: [Result<Save, String>; 2]) -> Result<(), String> {
        let (main, backup) = (main?, backup?);
        if main != self.save {
            self.storage.write(COPIES[0], &self.save.seal())?;
        }
        if backup != self.save {
            // Progress is safe without it, and the next change tries again.
            let _ = self.storage.write(COPIES[1], &self.save.seal());
        }
        Ok(())
    }
}
