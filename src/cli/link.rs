//! `updraft link`: prints a link that opens a track, and puts it in the player's library.

use super::{files, present, Failure};
use crate::ai::TrackCheck;
use crate::format::{named_site, APP_ADDRESS};
use lexopt::{Arg, Parser, ValueExt};
use nanoserde::SerJson;
use std::fmt;
use std::path::PathBuf;
use std::rc::Rc;

#[derive(SerJson)]
struct Report {
    name: String,
    link: String,
}

pub fn run(mut parser: Parser) -> Result<String, Failure> {
    let (mut path, mut json) = (None, false);
    let mut site = named_site().unwrap_or(APP_ADDRESS).to_owned();
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("json") => json = true,
            Arg::Long("site") => site = parser.value()?.string()?,
            Arg::Value(value) if path.is_none() => path = Some(PathBuf::from(value)),
            other => return Err(other.unexpected().into()),
        }
    }
    let path = path.ok_or_else(|| Failure::Usage("link needs a track".to_owned()))?;
    let track = Rc::new(files::load_track(&path)?);
    TrackCheck::run(&track).map_err(|fault| files::blame(&path, fault))?;
    let link = track.link(&site).map_err(|fault| files::blame(&path, fault))?;
    Ok(present(&Report { link, name: track.name.clone() }, json))
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.link)
    }
}
