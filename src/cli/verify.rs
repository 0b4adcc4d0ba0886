//! `updraft verify`: plays a recording again, and says whether it is what it claims.

use super::outcomes::{present_race, present_raid, Verification};
use super::{files, Failure};
use crate::format::REPLAY;
use crate::replay::{verify, RecordedRun, Recording, Verdict};
use lexopt::Parser;
use std::rc::Rc;

pub fn run(parser: Parser) -> Result<String, Failure> {
    let (path, json) = super::one_file(parser, "verify")?;
    let bytes = files::read(&path, REPLAY.text_limit())?;
    let recording = Rc::new(Recording::from_text(&bytes).map_err(|fault| files::blame(&path, fault))?);
    let status = match verify(&recording).map_err(|why| files::blame(&path, why))? {
        Verdict::Verified => "verified",
        Verdict::OlderRules => "intact, under older rules",
        Verdict::NewerRules => {
            return Err(files::blame(&path, "it is intact, but under rules newer than this version's"))
        }
    };
    let verification = Verification { status, rules: recording.rules };
    Ok(match &recording.run {
        RecordedRun::Race(_, outcome) => present_race(outcome, Some(&verification), json),
        RecordedRun::Raid(_, outcome) => present_raid(outcome, Some(&verification), json),
    })
}
