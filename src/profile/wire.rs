//! A profile's parts to and from their wire types.

use super::cups::{SavedCup, UNKNOWN_ATTEMPT};
use super::daily_log::{DailyLog, DailyMark};
use super::entry::Document;
use super::form::{Form, Outing};
use super::friend_table::{FriendRun, FriendTable, PlayerName};
use super::library_track::{Family, LibraryId, LibraryTrack, Shelf};
use super::lineage::Lineage;
use super::records::CourseRef;
use super::stored_settings::Stamped;
use super::{CupRun, Level, Record, RecordKey, SavedCups, StoredSettings};
use crate::format::envelope::Cause;
use crate::format::{names, v2, v3, FRIENDS, RECORD};
use crate::replay::Ghost;
use crate::rules::drone::cup::CupTable;
use crate::rules::Rules;
use crate::time::Timestamp;
use crate::track::{Day, Medal, MAX_NAME};
use std::rc::Rc;

impl From<&StoredSettings> for v2::Settings {
    fn from(settings: &StoredSettings) -> Self {
        settings.0.iter().map(|(name, stamped)| (name.clone(), (stamped.changed.0, stamped.value))).collect()
    }
}

impl From<v2::Settings> for StoredSettings {
    fn from(wire: v2::Settings) -> Self {
        let stamp = |(changed, value)| Stamped { changed: Timestamp(changed), value };
        Self(wire.into_iter().map(|(name, entry)| (name, stamp(entry))).collect())
    }
}

impl From<&SavedCups> for Vec<v3::Cup> {
    fn from(cups: &SavedCups) -> Self {
        let to_wire = |SavedCup { run, changed, is_given_up }: &SavedCup| v3::Cup {
            cup: v2::Cup {
                changed: changed.0,
                number: run.cup.number as u32,
                level: run.level as u32,
                retries: run.retries,
                round: run.cup.round as u32,
                standings: run.cup.standings.iter().map(|&(seat, points)| (seat as u32, points)).collect(),
            },
            attempt: run.attempt,
            closings: run.closings,
            is_given_up: *is_given_up,
        };
        cups.0.values().map(to_wire).collect()
    }
}

impl From<v2::Cup> for v3::Cup {
    fn from(cup: v2::Cup) -> Self {
        Self { cup, attempt: UNKNOWN_ATTEMPT, closings: 0, is_given_up: false }
    }
}

/// A cup that this version could not race is left out.
impl From<Vec<v3::Cup>> for SavedCups {
    fn from(wire: Vec<v3::Cup>) -> Self {
        let read = |v3::Cup { cup: wire, attempt, closings, is_given_up }| {
            let standings: Vec<_> = wire.standings.iter().map(|&(seat, points)| (seat as usize, points)).collect();
            let cup = CupTable { number: wire.number as usize, round: wire.round as usize, standings };
            let level = *Level::ALL.get(wire.level as usize)?;
            let run = CupRun { attempt, cup, level, retries: wire.retries, closings };
            let key = (run.cup.number, attempt);
            run.cup.is_possible().then_some((key, SavedCup { run, changed: Timestamp(wire.changed), is_given_up }))
        };
        Self(wire.into_iter().filter_map(read).collect())
    }
}

impl From<&DailyLog> for v3::Dailies {
    fn from(log: &DailyLog) -> Self {
        let code = |mark| match mark {
            DailyMark::Untouched => 0,
            DailyMark::Tried => 1,
            DailyMark::Flown(medal) => 2 + medal.map_or(0, Medal::level) as u8,
        };
        let mut before = 0;
        let days = log.days.iter().map(|(&day, marks)| (day - std::mem::replace(&mut before, day), marks.map(code)));
        Self { days: days.collect(), earlier_streaks: log.earlier_streaks.clone() }
    }
}

impl From<v3::Dailies> for DailyLog {
    fn from(wire: v3::Dailies) -> Self {
        let mark = |code: u8| match code {
            0 => DailyMark::Untouched,
            1 => DailyMark::Tried,
            _ => DailyMark::Flown(Medal::from_level(u32::from(code) - 2)),
        };
        let mut day = 0_u32;
        let days = wire.days.into_iter().map(|(step, codes)| {
            day = day.saturating_add(step);
            (day, codes.map(mark))
        });
        Self { days: days.collect(), earlier_streaks: wire.earlier_streaks }
    }
}

impl From<&Form> for Vec<v2::Outing> {
    fn from(form: &Form) -> Self {
        let to_wire = |&Outing { finished, track, assist, rating }| v2::Outing {
            finished: finished.0,
            track,
            assist: assist.into(),
            rating,
        };
        form.0.iter().map(to_wire).collect()
    }
}

impl From<Vec<v2::Outing>> for Form {
    fn from(wire: Vec<v2::Outing>) -> Self {
        let read = |v2::Outing { finished, track, assist, rating }| Outing {
            finished: Timestamp(finished),
            track,
            assist: assist.into(),
            rating,
        };
        let mut form = Self::default();
        form.merge(&Self(wire.into_iter().map(read).collect()));
        form
    }
}

impl Record {
    /// Settles which of two equal results is kept, in the same way on every device.
    pub(super) fn tie_breaker(&self) -> String {
        RECORD.seal_unchecked(2, &v2::Record::from(self))
    }
}

impl From<&Record> for v2::Record {
    fn from(record: &Record) -> Self {
        Self {
            key: record.key.as_str().to_owned(),
            course: match record.course {
                CourseRef::Track { text_hash, laps } => v2::Course::Track { text_hash, laps },
                CourseRef::Country(terrain) => v2::Course::Country(terrain.into()),
                CourseRef::Classic(terrain) => v2::Course::Classic(terrain.into()),
            },
            result: record.result,
            assist: record.assist.map(Into::into),
            rules: record.rules,
            daily: record.daily.map(|day| day.0),
            keeps_ghost: record.keeps_ghost,
            ghost: record.ghost.as_ref().map(Ghost::pack),
        }
    }
}

impl TryFrom<v2::Record> for Record {
    type Error = Cause;

    fn try_from(wire: v2::Record) -> Result<Self, Cause> {
        let (course, kind) = match wire.course {
            v2::Course::Track { text_hash, laps } => (CourseRef::Track { text_hash, laps }, "dash/"),
            v2::Course::Country(terrain) => (CourseRef::Country(terrain.into()), "dragon/"),
            v2::Course::Classic(terrain) => (CourseRef::Classic(terrain.into()), "classic/"),
        };
        if !wire.key.contains(kind) {
            return Err(Cause::Damaged);
        }
        Ok(Self {
            key: RecordKey::from_stored(wire.key),
            course,
            result: wire.result,
            assist: wire.assist.map(Into::into),
            rules: wire.rules,
            daily: wire.daily.map(Day),
            keeps_ghost: wire.keeps_ghost,
            ghost: wire.ghost.map(Ghost::unpack).transpose()?,
        })
    }
}

impl From<&PlayerName> for v2::Player {
    fn from(player: &PlayerName) -> Self {
        (player.changed.0, player.name.clone())
    }
}

impl From<v2::Player> for PlayerName {
    fn from((changed, name): v2::Player) -> Self {
        Self { changed: Timestamp(changed), name: names::clean(&name, names::PLAYER) }
    }
}

impl From<&Family> for Vec<v3::TrackVersion> {
    fn from(family: &Family) -> Self {
        let to_wire = |version: &Rc<LibraryTrack>| {
            let LibraryTrack { id, changed, is_own, fingerprint, ace, .. } = **version;
            let (name, text) = (version.name.clone(), version.text.to_string());
            v3::TrackVersion {
                track: v2::LibraryTrack { id: id.0, changed: changed.0, is_own, name, text, fingerprint, ace },
                family: version.family.0,
                lineage: version.lineage.0.clone(),
                shelf: match version.shelf {
                    Shelf::Library => v3::Shelf::Library,
                    Shelf::Bin => v3::Shelf::Bin,
                    Shelf::Gone => v3::Shelf::Gone,
                },
            }
        };
        family.versions().iter().map(to_wire).collect()
    }
}

impl From<v3::TrackVersion> for LibraryTrack {
    fn from(wire: v3::TrackVersion) -> Self {
        let shelf = match wire.shelf {
            v3::Shelf::Library => Shelf::Library,
            v3::Shelf::Bin => Shelf::Bin,
            v3::Shelf::Gone => Shelf::Gone,
        };
        Self { family: LibraryId(wire.family), lineage: Lineage(wire.lineage), shelf, ..wire.track.into() }
    }
}

impl From<v2::LibraryTrack> for LibraryTrack {
    fn from(v2::LibraryTrack { id, changed, is_own, name, text, fingerprint, ace }: v2::LibraryTrack) -> Self {
        Self {
            id: LibraryId(id),
            family: LibraryId(id),
            lineage: Lineage::of_text(&text),
            shelf: Shelf::Library,
            changed: Timestamp(changed),
            is_own,
            name: name.chars().take(MAX_NAME).collect(),
            text: text.into(),
            fingerprint,
            ace,
            track: Default::default(),
        }
    }
}

impl FriendRun {
    /// Settles which of two equal results is kept, in the same way on every device.
    pub(super) fn tie_breaker(&self) -> String {
        FRIENDS.seal_unchecked(2, &v2::FriendRun::from(self))
    }
}

impl From<&FriendRun> for v2::FriendRun {
    fn from(run: &FriendRun) -> Self {
        Self {
            name: run.name.clone(),
            result: run.result,
            assist: run.assist.map(Into::into),
            rules: run.rules.version,
            ghost: run.ghost.pack(),
        }
    }
}

impl From<&FriendTable> for v2::Friends {
    fn from(table: &FriendTable) -> Self {
        Self { key: table.key.as_str().to_owned(), runs: table.runs.iter().map(|run| run.as_ref().into()).collect() }
    }
}

impl TryFrom<v2::Friends> for FriendTable {
    type Error = Cause;

    fn try_from(wire: v2::Friends) -> Result<Self, Cause> {
        let mut table = Self::empty(RecordKey::from_stored(wire.key));
        for run in wire.runs {
            table.merge(&[Rc::new(FriendRun {
                name: names::clean(&run.name, names::PLAYER),
                result: run.result,
                assist: run.assist.map(Into::into),
                rules: Rules::numbered(run.rules),
                ghost: Ghost::unpack(run.ghost)?,
            })]);
        }
        Ok(table)
    }
}
