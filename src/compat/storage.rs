//! Storage as it was released, which could neither list nor remove.

use crate::format::envelope::{CRC, MAX_TEXT};
use crate::profile;
use std::cell::RefCell;
use std::fmt::Debug;

/// The texts that its list of names is spread over, to keep each short.
const INDEX_PAGES: u32 = 64;
const REMOVED: &str = "removed";

/// Named texts that outlast the game. An error says why, in words for the player.
pub trait Storage: Debug {
    /// The text of that name, if there is one. It may be cut off after `limit` bytes and one.
    fn read(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, String>;

    /// Replaces the text of that name as a whole, or not at all.
    fn write(&mut self, name: &str, text: &str) -> Result<(), String>;

    /// Gives a text another name.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), String>;
}

/// Gives such a storage the rest, by keeping a list of its names in it.
#[derive(Debug)]
pub struct Indexed(RefCell<Box<dyn Storage>>);

impl Indexed {
    pub fn boxed(storage: Box<dyn Storage>) -> Box<dyn profile::Storage> {
        Box::new(Self(RefCell::new(storage)))
    }

    fn size(&self, name: &str) -> Result<Option<usize>, String> {
        Ok(self.0.borrow().read(name, MAX_TEXT)?.map(|text| text.len()))
    }

    fn index_page(&self, page: u32) -> Result<String, String> {
        let text = self.0.borrow().read(&format!("index-{page}"), MAX_TEXT)?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    fn enter(&self, name: &str) -> Result<(), String> {
        let page = CRC.checksum(name.as_bytes()) % INDEX_PAGES;
        let names = self.index_page(page)?;
        if names.lines().any(|known| known == name) {
            return Ok(());
        }
        self.0.borrow_mut().write(&format!("index-{page}"), &format!("{names}\n{name}"))
    }
}

impl profile::Storage for Indexed {
    fn read(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, String> {
        self.0.borrow().read(name, limit)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        if self.size(name)?.is_none() {
            self.enter(name)?;
        }
        self.0.borrow_mut().write(name, text)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        self.0.borrow_mut().rename(from, to)
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        if self.size(name)?.is_none() {
            return Ok(());
        }
        self.rename(name, REMOVED)?;
        self.0.borrow_mut().write(REMOVED, "")
    }

    fn list(&self) -> Result<Vec<(String, usize)>, String> {
        let mut listing = Vec::new();
        for page in 0..INDEX_PAGES {
            for name in self.index_page(page)?.lines().filter(|name| !name.is_empty()) {
                listing.extend(self.size(name)?.map(|size| (name.to_owned(), size)));
            }
        }
        Ok(listing)
    }
}
