//! `updraft check-track`: reads a track and says what it holds.

use super::{files, present, Failure};
use lexopt::{Arg, Parser};
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;

#[derive(Serialize)]
struct Report {
    name: String,
    laps: u32,
    waypoints: usize,
    checkpoints: usize,
    obstacles: usize,
    length: f32,
}

pub fn run(mut parser: Parser) -> Result<String, Failure> {
    let (mut path, mut json) = (None, false);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("json") => json = true,
            Arg::Value(value) if path.is_none() => path = Some(PathBuf::from(value)),
            other => return Err(other.unexpected().into()),
        }
    }
    let track = files::load_track(&path.ok_or_else(|| Failure::Usage("check-track needs a file".to_owned()))?)?;
    let report = Report {
        laps: track.laps,
        waypoints: track.waypoints.len(),
        checkpoints: track.gate_count(),
        obstacles: track.obstacles.len(),
        length: track.length(),
        name: track.name,
    };
    Ok(present(&report, json))
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Quoted and escaped, so that a name cannot send codes to the terminal.
        writeln!(out, "{:?} is a valid track", self.name)?;
        writeln!(out, "laps         {}", self.laps)?;
        writeln!(out, "lap length   {:.0} m", self.length)?;
        writeln!(out, "waypoints    {}", self.waypoints)?;
        writeln!(out, "checkpoints  {}", self.checkpoints)?;
        writeln!(out, "obstacles    {}", self.obstacles)
    }
}
