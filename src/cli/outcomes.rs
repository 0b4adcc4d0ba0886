//! What a run came to, as `race`, `dragon` and `verify` print it.

use crate::format::json::Number;
use crate::session::{RaceOutcome, RaidOutcome, SeatOutcome};
use nanoserde::SerJson;
use std::fmt;

/// What `verify` adds.
pub struct Verification {
    pub status: &'static str,
    pub rules: u32,
}

/// A field that is `None` is left out.
#[derive(SerJson)]
struct RaceJson {
    status: Option<&'static str>,
    game: Option<&'static str>,
    rules: Option<u32>,
    results: Vec<SeatJson>,
    checksum: String,
}

#[derive(SerJson)]
struct SeatJson {
    pilot: String,
    place: usize,
    finished: bool,
    laps: Vec<Number<f64>>,
    contacts: u32,
    respawns: u32,
}

#[derive(SerJson)]
struct RaidJson {
    status: Option<&'static str>,
    game: Option<&'static str>,
    rules: Option<u32>,
    score: u32,
    distance: Number<f64>,
    seconds: Number<f64>,
    alive: bool,
    gravity: Number<f32>,
    checksum: String,
}

pub fn present_race(outcome: &RaceOutcome, verification: Option<&Verification>, json: bool) -> String {
    if !json {
        return table(outcome, verification);
    }
    let results = outcome.results.iter().cloned().map(|seat| {
        let SeatOutcome { pilot, place, finished, laps, contacts, respawns } = seat;
        SeatJson { pilot, place, finished, laps: laps.into_iter().map(Number).collect(), contacts, respawns }
    });
    let report = RaceJson {
        status: verification.map(|verification| verification.status),
        game: verification.and(Some("dash")),
        rules: verification.map(|verification| verification.rules),
        results: results.collect(),
        checksum: outcome.checksum.clone(),
    };
    report.serialize_json() + "\n"
}

pub fn present_raid(outcome: &RaidOutcome, verification: Option<&Verification>, json: bool) -> String {
    if !json {
        return table(outcome, verification);
    }
    let report = RaidJson {
        status: verification.map(|verification| verification.status),
        game: verification.and(Some("dragon")),
        rules: verification.map(|verification| verification.rules),
        score: outcome.score,
        distance: Number(outcome.distance),
        seconds: Number(outcome.seconds),
        alive: outcome.alive,
        gravity: Number(outcome.gravity),
        checksum: outcome.checksum.clone(),
    };
    report.serialize_json() + "\n"
}

fn table(outcome: &impl fmt::Display, verification: Option<&Verification>) -> String {
    match verification {
        Some(Verification { status, rules }) => format!("{status} (rules version {rules})\n{outcome}"),
        None => outcome.to_string(),
    }
}

impl fmt::Display for RaceOutcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "seat  pilot   place        time  contacts  respawns  laps")?;
        for (seat, SeatOutcome { pilot, place, finished, laps, contacts, respawns }) in (1..).zip(&self.results) {
            let time = if *finished { format!("{:.3}", laps.iter().sum::<f64>()) } else { "unfinished".to_owned() };
            let laps: Vec<_> = laps.iter().map(|lap| format!("{lap:.3}")).collect();
            let laps = laps.join(" ");
            writeln!(out, "{seat:>4}  {pilot:<6}  {place:>5}  {time:>10}  {contacts:>8}  {respawns:>8}  {laps}")?;
        }
        writeln!(out, "checksum {}", self.checksum)
    }
}

impl fmt::Display for RaidOutcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "score     {}", self.score)?;
        writeln!(out, "distance  {:.1} m", self.distance)?;
        writeln!(out, "time      {:.2} s", self.seconds)?;
        writeln!(out, "dragon    {}", if self.alive { "still flying" } else { "dead" })?;
        writeln!(out, "checksum  {}", self.checksum)
    }
}
