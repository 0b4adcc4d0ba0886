//! The player's name and their friends' runs: reading and keeping them.

use super::friend_table::{FriendRun, FriendTable, PlayerName};
use super::{Profile, RecordKey, Saved};
use crate::replay::{Course, RunResult};
use crate::rules::Rules;
use crate::time::Timestamp;
use std::rc::Rc;

impl Profile {
    pub fn player_name(&self) -> &str {
        &self.data.player.name
    }

    pub fn set_player_name(&mut self, name: String, now: Timestamp) -> Saved {
        self.store.update(&mut self.data.player, |player| {
            *player = PlayerName { changed: now.max(Timestamp(player.changed.0.saturating_add(1))), name };
        })
    }

    /// The runs that have been sent over `course`, under these `rules`.
    pub fn friends(&self, course: &Course, rules: Rules) -> Vec<Rc<FriendRun>> {
        let key = RecordKey::of_friends(course, rules);
        let mut table = self.store.load_friends(&key).unwrap_or_else(|_| FriendTable::empty(key.clone()));
        table.merge(self.data.friends.get(&key).map_or(&[], |unstored| &unstored.runs));
        table.runs
    }

    pub fn keep_friends_run(&mut self, shared: &RunResult) -> Saved {
        let key = RecordKey::of_friends(&shared.course, shared.rules);
        self.data.add_friends(&FriendTable { key: key.clone(), runs: vec![Rc::new(FriendRun::of(shared))] });
        self.store_friends(&key)
    }

    /// Moves a table from memory into the store.
    pub(super) fn store_friends(&mut self, key: &RecordKey) -> Saved {
        if let Some(table) = self.data.friends.get(key) {
            self.store.offer_friends(table)?;
            self.data.friends.remove(key);
        }
        Ok(())
    }
}
