//! `updraft check-track`: reads a track and says what it holds.

use super::{files, present, Failure};
use crate::ai::TrackCheck;
use crate::format::json::Number;
use lexopt::Parser;
use nanoserde::SerJson;
use std::fmt;
use std::rc::Rc;

#[derive(SerJson)]
struct Report {
    name: String,
    laps: u32,
    waypoints: usize,
    checkpoints: usize,
    obstacles: usize,
    length: Number<f32>,
    open: bool,
    warnings: Vec<String>,
}

pub fn run(parser: Parser) -> Result<String, Failure> {
    let (path, json) = super::one_file(parser, "check-track")?;
    let track = Rc::new(files::load_track(&path)?);
    TrackCheck::run(&track).map_err(|fault| files::blame(&path, fault))?;
    let report = Report {
        laps: track.laps,
        waypoints: track.waypoints.len(),
        checkpoints: track.gate_count(),
        obstacles: track.obstacles.len(),
        open: track.is_open,
        warnings: track.warnings.iter().map(ToString::to_string).collect(),
        length: Number(track.length()),
        name: track.name.clone(),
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
        writeln!(out, "obstacles    {}", self.obstacles)?;
        self.warnings.iter().try_for_each(|warning| writeln!(out, "warning: {warning}"))
    }
}
