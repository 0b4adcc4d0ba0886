//! A profile's parts to and from their wire types, and the migration from format 1.

use super::entry::Document;
use super::form::{Form, Outing};
use super::friend_table::{FriendRun, FriendTable, PlayerName};
use super::library_track::{is_built_in, LibraryId, LibraryTrack};
use super::records::CourseRef;
use super::stored_settings::Stamped;
use super::{CupRun, Level, Progress, ProgressKey, Record, RecordKey, SaveData, SavedCups, StoredSettings};
use crate::format::envelope::{Cause, Fault};
use crate::format::{names, v1, v2, RECORD, SAVE};
use crate::replay::{read_track, Course, Ghost, RunResult};
use crate::rules::drone::cup::CupTable;
use crate::rules::Rules;
use crate::text::tr;
use crate::time::Timestamp;
use crate::track::{Day, Track, TrackId, MAX_NAME};
use std::rc::Rc;

/// A save that has been read. A record that cannot be used costs that record alone.
#[derive(Debug, Default)]
pub struct Opened {
    pub data: SaveData,
    /// What was wrong with each record or track that is left out.
    pub left_out: Vec<Cause>,
}

impl Opened {
    pub fn from_text(text: &[u8]) -> Result<Self, Fault> {
        SAVE.open(text, |contents| match contents.version {
            1 => Ok(Self::from_v1(contents.decode()?)),
            2 => Ok(Self::from_v2(contents.decode()?)),
            _ => Err(Cause::Newer),
        })
    }

    /// What to tell the player, if anything was left out.
    pub fn complaint(&self) -> Option<String> {
        let count = Some(self.left_out.len()).filter(|&count| count > 0)?;
        Some(if self.left_out.contains(&Cause::Newer) {
            tr!("import.newer", n = count)
        } else {
            tr!("import.damaged", n = count)
        })
    }

    fn from_v1(wire: v1::Save) -> Self {
        let mut opened = Self::default();
        // Format 1 counted changes and did not time them. As times they are in 1970, so any later change wins.
        let settings = wire.settings.into_iter().map(|(name, (change, value))| (name, (u64::from(change), value)));
        opened.data.settings = settings.collect::<v2::Settings>().into();
        opened.data.progress = Progress(wire.progress);
        for (key, run) in wire.records {
            if let Err(cause) = add_v1_record(&mut opened.data, &key, run) {
                opened.left_out.push(cause);
            }
        }
        for id in TrackId::all() {
            refile_medal(&mut opened.data.progress, &id.load());
        }
        opened
    }

    fn from_v2(wire: v2::Save) -> Self {
        let mut opened = Self::default();
        opened.data.settings = wire.settings.into();
        opened.data.progress = Progress(wire.progress);
        opened.data.cups = wire.cups.into();
        opened.data.form = wire.form.into();
        opened.data.player = wire.player.into();
        for track in wire.library {
            opened.data.add_to_library(Rc::new(track.into()));
        }
        for table in wire.friends {
            match FriendTable::try_from(table) {
                Ok(table) => opened.data.add_friends(&table),
                Err(cause) => opened.left_out.push(cause),
            }
        }
        for record in wire.records {
            match Record::try_from(record) {
                Ok(record) => _ = opened.data.offer(Rc::new(record)),
                Err(cause) => opened.left_out.push(cause),
            }
        }
        for text in wire.tracks {
            match read_track(&text) {
                Ok(_) => opened.data.add_track(text.into()),
                Err(cause) => opened.left_out.push(cause),
            }
        }
        opened
    }
}

/// Format 1 left hidden waypoints out of a track's key, so its record and its medal are filed anew. It had no library,
/// so a track that is not the game's own goes into that.
fn add_v1_record(data: &mut SaveData, old_key: &str, wire: v1::Challenge) -> Result<(), Cause> {
    let run = RunResult::try_from(wire)?;
    let old_ending = match &run.course {
        Course::Track(track) => RecordKey::in_format_1(track).as_str().to_owned(),
        Course::Country(_) | Course::Classic(_) => run.course.key(),
    };
    let prefix = old_key.strip_suffix(&old_ending).ok_or(Cause::Damaged)?;
    let key = RecordKey::from_stored(format!("{prefix}{}", run.course.key()));
    if let Course::Track(track) = &run.course {
        refile_medal(&mut data.progress, track);
        data.add_track(Rc::clone(track.source()));
        if !is_built_in(track) {
            data.add_to_library(Rc::new(LibraryTrack::received(track, Timestamp::default())));
        }
    }
    data.offer(Rc::new(Record { keeps_ghost: true, ..Record::new(key, run) }));
    Ok(())
}

fn refile_medal(progress: &mut Progress, track: &Track) {
    let medal = progress.medal(&ProgressKey::Medal(&RecordKey::in_format_1(track)));
    progress.award_on(track, medal);
}

impl SaveData {
    /// Fails if it would be too large to open again.
    pub fn to_text(&self) -> Result<String, Fault> {
        SAVE.seal(2, &self.to_wire())
    }

    pub fn to_wire(&self) -> v2::Save {
        v2::Save {
            settings: (&self.settings).into(),
            progress: self.progress.0.clone(),
            cups: (&self.cups).into(),
            records: self.records.values().map(|record| v2::Record::from(&**record)).collect(),
            tracks: self.tracks.values().map(|text| text.to_string()).collect(),
            form: (&self.form).into(),
            player: (&self.player).into(),
            library: self.library.values().map(|track| v2::LibraryTrack::from(&**track)).collect(),
            friends: self.friends.values().map(v2::Friends::from).collect(),
        }
    }
}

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

impl From<&SavedCups> for Vec<v2::Cup> {
    fn from(cups: &SavedCups) -> Self {
        let to_wire = |(changed, run): &(Timestamp, CupRun)| v2::Cup {
            changed: changed.0,
            number: run.cup.number as u32,
            level: run.level as u32,
            retries: run.retries,
            round: run.cup.round as u32,
            standings: run.cup.standings.iter().map(|&(seat, points)| (seat as u32, points)).collect(),
        };
        cups.0.values().map(to_wire).collect()
    }
}

/// A cup that this version could not race is left out.
impl From<Vec<v2::Cup>> for SavedCups {
    fn from(wire: Vec<v2::Cup>) -> Self {
        let read = |wire: v2::Cup| {
            let standings: Vec<_> = wire.standings.iter().map(|&(seat, points)| (seat as usize, points)).collect();
            let cup = CupTable { number: wire.number as usize, round: wire.round as usize, standings };
            let level = *Level::ALL.get(wire.level as usize)?;
            cup.is_possible()
                .then_some((cup.number, (Timestamp(wire.changed), CupRun { cup, level, retries: wire.retries })))
        };
        Self(wire.into_iter().filter_map(read).collect())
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

impl From<&LibraryTrack> for v2::LibraryTrack {
    fn from(track: &LibraryTrack) -> Self {
        let &LibraryTrack { id, changed, is_own, fingerprint, ace, .. } = track;
        let (name, text) = (track.name.clone(), track.text.to_string());
        Self { id: id.0, changed: changed.0, is_own, name, text, fingerprint, ace }
    }
}

impl From<v2::LibraryTrack> for LibraryTrack {
    fn from(v2::LibraryTrack { id, changed, is_own, name, text, fingerprint, ace }: v2::LibraryTrack) -> Self {
        Self {
            id: LibraryId(id),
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

impl From<&FriendTable> for v2::Friends {
    fn from(table: &FriendTable) -> Self {
        let to_wire = |run: &Rc<FriendRun>| v2::FriendRun {
            name: run.name.clone(),
            result: run.result,
            assist: run.assist.map(Into::into),
            rules: run.rules.version,
            ghost: run.ghost.pack(),
        };
        Self { key: table.key.as_str().to_owned(), runs: table.runs.iter().map(to_wire).collect() }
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
