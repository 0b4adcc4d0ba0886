//! Keeps years of dailies small, by letting go of their ghosts. A result is never let go.

use super::{NotSaved, Profile, ProgressKey, Record, RecordKey, Saved};
use crate::replay::Course;
use crate::rules::Rules;
use crate::track::{daily, Day, Terrain};
use std::rc::Rc;

/// Days for which a daily keeps its ghost.
const GHOST_DAYS: u32 = 31;

/// The space that a profile takes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub bytes: usize,
    pub records: usize,
    /// Those of earlier days' dailies.
    pub old_ghosts: usize,
    /// The records that are only in memory.
    pub unsaved_records: usize,
    /// Why something is only in memory.
    pub not_saved: Option<NotSaved>,
}

pub fn usage(profile: &mut Profile, today: Day) -> Usage {
    let mut usage = Usage { not_saved: profile.sync().err(), bytes: profile.store.bytes_used(), ..Usage::default() };
    let unsaved = &profile.data.records;
    usage.unsaved_records = unsaved.len();
    let stored = profile.store.records().filter(|record| !unsaved.contains_key(&record.key)).map(Rc::new);
    for record in stored.chain(unsaved.values().cloned()) {
        usage.records += 1;
        if has_old_ghost(&record, today) {
            usage.old_ghosts += 1;
        }
    }
    usage
}

pub fn delete_old_ghosts(profile: &mut Profile, today: Day) -> Saved {
    for record in profile.data.records.values_mut().filter(|record| has_old_ghost(record, today)) {
        *record = Rc::new(record.without_ghost());
    }
    for record in profile.store.records().filter(|record| has_old_ghost(record, today)) {
        profile.store.drop_ghost(&record)?;
    }
    profile.sync()
}

/// Only the month before the last daily that was flown can hold such ghosts, so no more than that is looked at.
pub fn drop_expired_ghosts(profile: &mut Profile, today: Day) {
    let last = profile.progress().get(&ProgressKey::LastDaily);
    if today.0 <= last {
        return;
    }
    let days = last.saturating_sub(GHOST_DAYS)..(last + 1).min(today.0.saturating_sub(GHOST_DAYS));
    for day in days.filter(|_| last > 0).map(Day) {
        let [(race, track), (raid, country)] = dailies(day);
        for course in [&track, &country] {
            // A table that cannot be dropped only takes up room.
            let _ = profile.store.remove_friends(&RecordKey::of_friends(course, Rules::PRESENT));
        }
        for key in [race, RecordKey::earlier(&track), raid, RecordKey::daily(day, &country.over_first_country())] {
            let record = profile.store.load_record(&key).unwrap_or_default();
            if let Some(record) = record.filter(|record| record.ghost.is_some() && !record.keeps_ghost) {
                // A ghost that cannot be dropped only takes up room.
                let _ = profile.store.drop_ghost(&record);
                profile.record_cache.get_mut().remove(&key);
            }
        }
    }
    // If this is not stored, the same days are looked at again.
    let _ = profile.change_progress(|progress| progress.raise(&ProgressKey::LastDaily, today.0));
}

/// A day's track and its raid.
pub fn dailies(day: Day) -> [(RecordKey, Course); 2] {
    let track = Course::Track(Rc::new(daily(day)));
    let country = Course::Country(Terrain::daily(day));
    [(RecordKey::of(&track), track), (RecordKey::daily(day, &country), country)]
}

fn has_old_ghost(record: &Record, today: Day) -> bool {
    record.ghost.is_some() && record.daily.is_some_and(|day| day.0 < today.0)
}
