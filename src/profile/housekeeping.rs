//! Keeps years of dailies small, by letting go of their ghosts. A result is never let go.

use super::{DailyMark, NotSaved, Profile, Record, RecordKey, Saved};
use crate::replay::Course;
use crate::rules::Rules;
use crate::track::{daily, Day, Terrain};
use std::rc::Rc;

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

/// Notes that the daily of `day` has been tried over `course`. A new day pushes an old one's ghosts out. Days are
/// counted and not dated, so a clock that is wrong costs no more than one day's ghosts.
pub fn make_room_for(profile: &mut Profile, day: Day, course: &Course) {
    let is_known = |game| profile.dailies().mark(game, day) != DailyMark::Untouched;
    if is_known(0) || is_known(1) {
        return;
    }
    let game = if matches!(course, Course::Track(_)) { 0 } else { 1 };
    // If this is not stored now, it is with the next change.
    let _ = profile.change_dailies(|log| log.raise(game, day, DailyMark::Tried));
    if let Some(old_day) = profile.dailies().pushed_out_by(day) {
        drop_ghosts_of(profile, old_day);
    }
}

/// Whatever cannot be dropped only takes up room.
fn drop_ghosts_of(profile: &mut Profile, day: Day) {
    let [(race, track), (raid, country)] = dailies(day);
    for course in [&track, &country].into_iter().chain(&country.earlier_countries()) {
        let _ = profile.store.remove_friends(&RecordKey::of_friends(course, Rules::PRESENT));
    }
    let earlier_raids = country.earlier_countries().into_iter().map(|country| RecordKey::daily(day, &country));
    for key in [race, raid].into_iter().chain(RecordKey::earlier(&track)).chain(earlier_raids) {
        let record = profile.store.load_record(&key).unwrap_or_default();
        if let Some(record) = record.filter(|record| record.ghost.is_some() && !record.keeps_ghost) {
            let _ = profile.store.drop_ghost(&record);
            profile.record_cache.get_mut().remove(&key);
        }
    }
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
