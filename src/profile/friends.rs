//! The player's name and their friends' runs: reading and keeping them.

use super::friend_table::{FriendRun, FriendTable, PlayerName};
use super::records::hash_text;
use super::{Profile, ProgressKey, RecordKey, Saved};
use crate::replay::{Course, RunResult};
use crate::rules::Rules;
use crate::time::Timestamp;
use std::rc::Rc;

/// The most friends that a table shows.
const MOST_FRIENDS: usize = 6;

impl Profile {
    pub fn player_name(&self) -> &str {
        &self.data.player.name
    }

    pub fn set_player_name(&mut self, name: String, now: Timestamp) -> Saved {
        self.store.update(&mut self.data.player, |player| {
            *player = PlayerName { changed: now.max(Timestamp(player.changed.0.saturating_add(1))), name };
        })
    }

    /// The best runs that have been sent over `course` under these `rules`, but for those that have been removed.
    pub fn friends(&self, course: &Course, rules: Rules) -> Vec<Rc<FriendRun>> {
        let key = RecordKey::of_friends(course, rules);
        let mut table = self.store.load_friends(&key).unwrap_or_else(|_| FriendTable::empty(key.clone()));
        table.merge(self.data.friends.get(&key).map_or(&[], |unstored| &unstored.runs));
        // A run that is sent again with a name takes the place of the same run without one.
        let is_outdated = |run: &FriendRun| {
            run.name.is_empty() && table.runs.iter().any(|other| !other.name.is_empty() && other.result == run.result)
        };
        let shown = table.runs.iter().filter(|run| !is_outdated(run) && !self.is_removed(&key, run));
        shown.take(MOST_FRIENDS).cloned().collect()
    }

    pub fn remove_friend(&mut self, course: &Course, run: &FriendRun) -> Saved {
        self.set_removed(&RecordKey::of_friends(course, run.rules), run, true)
    }

    /// Notes that the player has sent `run` to somebody.
    pub fn note_sent(&mut self, run: &RunResult) -> Saved {
        let marks = [None, Some(run.name.as_str())].map(|name| sent_key(run, run.result, name));
        self.change_progress(|progress| marks.iter().for_each(|mark| progress.mark_done(mark)))
    }

    /// Whether `run` is one that the player has sent.
    pub fn has_sent(&self, run: &RunResult) -> bool {
        self.progress().is_done(&sent_key(run, run.result, Some(&run.name)))
    }

    /// Whether `reply` answers a run that the player has sent.
    pub fn is_answered_by(&self, reply: &RunResult) -> bool {
        reply.reply_to.is_some_and(|result| self.progress().is_done(&sent_key(reply, result, None)))
    }

    pub fn keep_friends_run(&mut self, shared: &RunResult) -> Saved {
        let key = RecordKey::of_friends(&shared.course, shared.rules);
        let run = Rc::new(FriendRun::of(shared));
        let put_back = if self.is_removed(&key, &run) { self.set_removed(&key, &run, false) } else { Ok(()) };
        self.data.add_friends(&FriendTable { key: key.clone(), runs: vec![run] });
        self.store_friends(&key).and(put_back)
    }

    fn is_removed(&self, table: &RecordKey, run: &FriendRun) -> bool {
        self.progress().get(&removal_key(table, run)) % 2 == 1
    }

    fn set_removed(&mut self, table: &RecordKey, run: &FriendRun, is_removed: bool) -> Saved {
        let key = removal_key(table, run);
        self.change_progress(|progress| {
            if (progress.get(&key) % 2 == 1) != is_removed {
                progress.add(&key, 1);
            }
        })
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

/// A friend is removed by name, so that any link of theirs that is opened afterward puts them back.
fn removal_key(table: &RecordKey, run: &FriendRun) -> ProgressKey<'static> {
    let who = if run.name.is_empty() { format!("#{}", run.result) } else { format!("@{}", run.name.to_lowercase()) };
    ProgressKey::Removed(hash_text(&format!("{}/{who}", table.as_str())))
}

/// The mark for a `result` over the course of `run`: under one `name`, or under any.
fn sent_key(run: &RunResult, result: u32, name: Option<&str>) -> ProgressKey<'static> {
    let table = RecordKey::of_friends(&run.course, run.rules);
    let who = name.map_or(String::new(), |name| format!("@{name}"));
    ProgressKey::Sent(hash_text(&format!("{}/{result}{who}", table.as_str())))
}
