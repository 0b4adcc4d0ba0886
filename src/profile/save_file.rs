//! A whole save as one text: an export, or a save of an earlier format, which is brought up to the present one.

use super::daily_log::DailyLog;
use super::entry::Document;
use super::friend_table::FriendTable;
use super::library_track::{is_built_in, LibraryTrack};
use super::purse::Purse;
use super::{Progress, ProgressKey, Record, RecordKey, SaveData};
use crate::format::envelope::{Cause, Fault};
use crate::format::{v1, v2, v3, SAVE};
use crate::replay::{read_track, Course, RunResult};
use crate::text::tr;
use crate::track::{Track, TrackId};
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
            3 => Ok(Self::from_v3(contents.decode()?)),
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

    fn from_v3(wire: v3::Save) -> Self {
        let mut opened = Self::from_v2(wire.save);
        opened.data.cups = wire.cups.into();
        opened.data.purse = Purse(wire.purse);
        opened.data.dailies.merge(&wire.dailies.into());
        for version in wire.library {
            opened.data.add_to_library(Rc::new(version.into()));
        }
        opened
    }

    fn from_v2(wire: v2::Save) -> Self {
        let mut opened = Self::default();
        opened.data.settings = wire.settings.into();
        opened.data.progress = Progress(wire.progress);
        opened.data.dailies = DailyLog::from_format_2(&opened.data.progress);
        opened.data.cups = wire.cups.into_iter().map(v3::Cup::from).collect::<Vec<_>>().into();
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
            data.add_to_library(Rc::new(LibraryTrack::received(track)));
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
        SAVE.seal(3, &self.to_wire())
    }

    pub fn to_wire(&self) -> v3::Save {
        let save = v2::Save {
            settings: (&self.settings).into(),
            progress: self.progress.0.clone(),
            cups: Vec::new(),
            records: self.records.values().map(|record| v2::Record::from(&**record)).collect(),
            tracks: self.tracks.values().map(|text| text.to_string()).collect(),
            form: (&self.form).into(),
            player: (&self.player).into(),
            library: Vec::new(),
            friends: self.friends.values().map(v2::Friends::from).collect(),
        };
        v3::Save {
            save,
            cups: (&self.cups).into(),
            library: self.library.values().flat_map(Vec::<v3::TrackVersion>::from).collect(),
            purse: self.purse.0.clone(),
            dailies: (&self.dailies).into(),
        }
    }
}
