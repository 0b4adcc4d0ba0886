//! Storage in the browser, which web/storage.js keeps in two places.

use super::page::{self, take, take_text};
use crate::profile::Storage;
use crate::text::tr;

#[derive(Debug)]
pub struct LocalStorage;

impl LocalStorage {
    /// What a call returned: the length of a text, or none for a name that has no text.
    fn outcome(code: isize) -> Result<Option<usize>, String> {
        match code {
            -2 => Err(tr!("why.blocked").to_owned()),
            -3 => Err(tr!("why.browser-full").to_owned()),
            length => Ok(length.try_into().ok()),
        }
    }
}

// SAFETY, of each call: the pointers and lengths are those of live strings.
impl Storage for LocalStorage {
    fn read(&self, name: &str, _: usize) -> Result<Option<Vec<u8>>, String> {
        Ok(Self::outcome(unsafe { page::updraft_read(name.as_ptr(), name.len()) })?.map(take))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        Self::outcome(unsafe { page::updraft_write(name.as_ptr(), name.len(), text.as_ptr(), text.len()) }).map(drop)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        Self::outcome(unsafe { page::updraft_rename(from.as_ptr(), from.len(), to.as_ptr(), to.len()) }).map(drop)
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        Self::outcome(unsafe { page::updraft_remove(name.as_ptr(), name.len()) }).map(drop)
    }

    fn list(&self) -> Result<Vec<(String, usize)>, String> {
        let listing = Self::outcome(page::updraft_list())?.map(take_text).unwrap_or_default();
        let entries = listing.lines().filter_map(|line| line.split_once(' '));
        Ok(entries.map(|(size, name)| (name.to_owned(), size.parse().unwrap_or(0))).collect())
    }
}
