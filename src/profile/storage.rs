//! What the profile needs of a system to keep things in.

use crate::text::tr;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::rc::Rc;

/// Named texts that outlast the game. An error says why, in words for the player.
pub trait Storage: Debug {
    /// The text of that name, if there is one. It may be cut off after `limit` bytes and one.
    fn read(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, String>;

    /// Replaces the text of that name as a whole, or not at all.
    fn write(&self, name: &str, text: &str) -> Result<(), String>;

    fn rename(&self, from: &str, to: &str) -> Result<(), String>;

    /// It is no error if there is no such text.
    fn remove(&self, name: &str) -> Result<(), String>;

    /// The name of every text, and its size in bytes.
    fn list(&self) -> Result<Vec<(String, usize)>, String>;
}

/// Storage in memory, which fills up as a browser's does. Its clones share its texts, as tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<Memory>);

#[derive(Debug, Default)]
struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    /// Bytes of names and texts: those that it holds, and the most that it may.
    used: Cell<usize>,
    quota: Cell<Option<usize>>,
    /// Bytes that have been read or written.
    traffic: Cell<usize>,
}

impl MemoryStorage {
    pub fn used(&self) -> usize {
        self.0.used.get()
    }

    /// The bytes that have been read or written since this was last asked.
    pub fn take_traffic(&self) -> usize {
        self.0.traffic.take()
    }

    #[cfg(test)]
    pub fn set_quota(&self, bytes: usize) {
        self.0.quota.set(Some(bytes));
    }

    fn size_of(&self, name: &str) -> usize {
        self.0.texts.borrow().get(name).map_or(0, |text| name.len() + text.len())
    }

    fn count_traffic(&self, bytes: usize) {
        self.0.traffic.set(self.0.traffic.get() + bytes);
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str, _: usize) -> Result<Option<Vec<u8>>, String> {
        self.count_traffic(self.size_of(name));
        Ok(self.0.texts.borrow().get(name).map(|text| text.clone().into_bytes()))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let used = self.used() - self.size_of(name) + name.len() + text.len();
        if used > self.used() && self.0.quota.get().is_some_and(|quota| used > quota) {
            return Err(tr!("why.full").to_owned());
        }
        self.count_traffic(name.len() + text.len());
        self.0.used.set(used);
        self.0.texts.borrow_mut().insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        let text = self.0.texts.borrow().get(from).cloned().unwrap_or_default();
        self.write(to, &text)?;
        self.remove(from)
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.0.used.set(self.used() - self.size_of(name));
        self.0.texts.borrow_mut().remove(name);
        Ok(())
    }

    fn list(&self) -> Result<Vec<(String, usize)>, String> {
        let listing: Vec<_> = self.0.texts.borrow().iter().map(|(name, text)| (name.clone(), text.len())).collect();
        self.count_traffic(listing.iter().map(|(name, _)| name.len()).sum());
        Ok(listing)
    }
}

/// The profile that a new visit would find in `storage`.
#[cfg(test)]
pub fn profile_in(storage: &MemoryStorage) -> super::Profile {
    use std::sync::atomic::{AtomicU64, Ordering};
    static VISITS: AtomicU64 = AtomicU64::new(0);
    super::Profile::open(Box::new(storage.clone()), VISITS.fetch_add(1, Ordering::Relaxed))
}
