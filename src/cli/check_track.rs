//! `updraft check-track`: reads a track and says what it holds.

use super::{files, present, Failure};
use crate::ai::Chart;
use crate::format::json::Number;
use crate::physics::drone::DroneSpec;
use crate::physics::solids::Solids;
use lexopt::Parser;
use nanoserde::SerJson;
use std::fmt;

#[derive(SerJson)]
struct Report {
    name: String,
    laps: u32,
    waypoints: usize,
    checkpoints: usize,
    obstacles: usize,
    length: Number<f32>,
}

pub fn run(parser: Parser) -> Result<String, Failure> {
    let (path, json) = super::one_file(parser, "check-track")?;
    let track = files::load_track(&path)?;
    if let Some(gate) = Chart::complete(&track, &Solids::new(&track, DroneSpec::standard().radius)).unreachable() {
        let place = format!("waypoint {} of {}", track.gate_waypoint(gate) + 1, track.waypoints.len());
        return Err(files::blame(
            &path,
            format_args!("{place}: it is unreachable: no way was found to fly through it"),
        ));
    }
    let report = Report {
        laps: track.laps,
        waypoints: track.waypoints.len(),
        checkpoints: track.gate_count(),
        obstacles: track.obstacles.len(),
        length: Number(track.length()),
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
