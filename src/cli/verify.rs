//! `updraft verify`: plays a recording again, and says whether it is what it claims.

use super::{files, present, Failure};
use crate::parcel::Parcel;
use crate::replay::{verify, Recording, Run, Verdict};
use lexopt::Parser;
use serde::Serialize;
use std::fmt::{self, Display};
use std::rc::Rc;

#[derive(Serialize)]
struct Report<'a, Outcome> {
    status: &'static str,
    game: &'static str,
    rules: u32,
    #[serde(flatten)]
    outcome: &'a Outcome,
}

pub fn run(parser: Parser) -> Result<String, Failure> {
    let (path, json) = super::one_file(parser, "verify")?;
    let bytes = files::read(&path, Recording::LIMIT)?;
    let recording = Rc::new(Recording::open(&bytes).map_err(|fault| files::blame(&path, fault))?);
    let status = match verify(&recording).map_err(|why| files::blame(&path, why))? {
        Verdict::Verified => "verified",
        Verdict::OlderRules => "intact, under older rules",
        Verdict::NewerRules => {
            return Err(files::blame(&path, "it is intact, but under rules newer than this version's"))
        }
    };
    let rules = recording.rules;
    Ok(match &recording.run {
        Run::Race { outcome, .. } => present(&Report { status, game: "dash", rules, outcome }, json),
        Run::Raid { outcome, .. } => present(&Report { status, game: "dragon", rules, outcome }, json),
    })
}

impl<Outcome: Display> Display for Report<'_, Outcome> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} (rules version {})\n{}", self.status, self.rules, self.outcome)
    }
}
