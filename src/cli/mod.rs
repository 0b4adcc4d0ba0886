//! The subcommands. They run the same tick as the window, with no display.

mod bench;
mod check_track;
mod dragon;
mod drone;
mod files;
mod link;
mod outcomes;
mod output;
mod saving;
mod speed;
mod verify;

pub use speed::CountingAllocator;

use lexopt::{Arg, Parser};
use nanoserde::SerJson;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

const USAGE: &str = "\
Usage:
  updraft                     open the game in a window
  updraft open FILE|LINK      open it on a track, a challenge, a replay or exported progress
  updraft check-track FILE    check a track file
  updraft link FILE|NAME [--site URL]   print a link to a track
  updraft race --track FILE|NAME [--drone FILE] [--pilots rookie,pro,ace] [--seed N] [--trace FILE] [--record FILE]
  updraft dragon [--classic] [--seed N] [--script FILE | --level] [--open-sky] [--seconds S]
                 [--generator 1|2|3] [--trace FILE] [--record FILE]
  updraft verify REPLAY       play a recording again, and check its result
  updraft bench [--track FILE|NAME] [--drone FILE] [--limit S] [--races N] [--shoves N]
                [--ordeals N] [--first-ordeal N]

A subcommand prints a table, or one JSON object with --json.
Exit status: 0 done, 1 bad input, 2 bad usage.
";

/// Why a subcommand did not finish.
#[derive(Debug)]
pub enum Failure {
    /// A file or a name is at fault.
    Input(String),
    /// The command line is at fault.
    Usage(String),
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(error.to_string())
    }
}

/// Runs the subcommand that `arguments` name, not counting the program's own name.
pub fn run_subcommand(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let printed =
        dispatch(arguments.into_iter().collect()).and_then(|text| match io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Input(format!("cannot print: {error}")))
            }
            _ => Ok(()),
        });
    let (status, complaint) = match printed {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Input(cause)) => (1, format!("updraft: {cause}\n")),
        Err(Failure::Usage(cause)) => (2, format!("updraft: {cause}\n\n{USAGE}")),
    };
    // If nobody is listening, the status still says it.
    let _ = io::stderr().write_all(complaint.as_bytes());
    ExitCode::from(status)
}

/// Runs a subcommand, and returns what it has to print.
pub fn dispatch(arguments: Vec<OsString>) -> Result<String, Failure> {
    if arguments.iter().any(|argument| argument == "--help" || argument == "-h") {
        return Ok(USAGE.to_owned());
    }
    let mut parser = Parser::from_args(arguments);
    match parser.next()? {
        Some(Arg::Long("version")) => Ok(format!("updraft {}\n", env!("CARGO_PKG_VERSION"))),
        Some(Arg::Value(name)) => match name.to_string_lossy().as_ref() {
            "check-track" => check_track::run(parser),
            "link" => link::run(parser),
            "race" => drone::run(parser),
            "dragon" => dragon::run(parser),
            "bench" => bench::run(parser),
            "verify" => verify::run(parser),
            "open" => Err(Failure::Usage("open needs one file or link, and a build with a window".to_owned())),
            "help" => Ok(USAGE.to_owned()),
            other => Err(Failure::Usage(format!("there is no subcommand `{other}`"))),
        },
        Some(other) => Err(other.unexpected().into()),
        None => Err(Failure::Usage("this build has no window, so it needs a subcommand".to_owned())),
    }
}

/// A result as JSON for programs, or as its table for people.
fn present(report: &(impl SerJson + Display), json: bool) -> String {
    if json {
        report.serialize_json() + "\n"
    } else {
        report.to_string()
    }
}

/// The arguments of a subcommand that takes one file, and whether they include `--json`.
fn one_file(mut parser: Parser, subcommand: &str) -> Result<(PathBuf, bool), Failure> {
    let (mut path, mut json) = (None, false);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("json") => json = true,
            Arg::Value(value) if path.is_none() => path = Some(PathBuf::from(value)),
            other => return Err(other.unexpected().into()),
        }
    }
    Ok((path.ok_or_else(|| Failure::Usage(format!("{subcommand} needs a file")))?, json))
}

/// The number that follows `flag`.
fn number<T: FromStr>(parser: &mut Parser, flag: &str, expected: &str) -> Result<T, Failure> {
    let text = parser.value()?.to_string_lossy().into_owned();
    text.parse().map_err(|_| Failure::Usage(format!("{flag} takes {expected}, not `{text}`")))
}

fn seed(parser: &mut Parser) -> Result<u64, Failure> {
    number(parser, "--seed", "a whole number from 0")
}
