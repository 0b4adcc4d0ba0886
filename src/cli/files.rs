//! The files that subcommands read and write. Every error names its file.

use super::Failure;
use crate::text_file::{FileError, MAX_SIZE};
use crate::track::{builtin, builtin_names, Track};
use serde::Serialize;
use std::fmt::Display;
use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::{Path, PathBuf};

fn blame(path: &Path, cause: impl Display) -> Failure {
    Failure::Input(format!("{}: {cause}", path.display()))
}

/// Reads the file at `path` with `parse`.
pub fn load<T>(path: &Path, parse: fn(&[u8]) -> Result<T, FileError>) -> Result<T, Failure> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the parser to refuse it.
    File::open(path)
        .and_then(|file| file.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| blame(path, error))?;
    parse(&bytes).map_err(|error| blame(path, error))
}

/// The track in the file of that name or, where there is no such file, the shipped track of that name.
pub fn load_track(name: &Path) -> Result<Track, Failure> {
    if name.exists() {
        return load(name, Track::parse);
    }
    name.to_str().and_then(builtin).ok_or_else(|| {
        let names: Vec<_> = builtin_names().collect();
        blame(name, format_args!("no such file, and no such shipped track (those are: {})", names.join(", ")))
    })
}

/// A JSON Lines file, or nowhere when no trace was asked for.
pub struct Trace(Option<(PathBuf, BufWriter<File>)>);

impl Trace {
    /// Opens the trace, unless that would overwrite one of the command's `inputs`.
    pub fn create(path: Option<PathBuf>, inputs: &[Option<&Path>]) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        let is_same =
            |input: &Path| input.canonicalize().is_ok_and(|real| path.canonicalize().is_ok_and(|p| p == real));
        if inputs.iter().flatten().any(|input| is_same(input)) {
            return Err(blame(&path, "this is also an input, and writing to it would destroy it"));
        }
        let file = File::create(&path).map_err(|error| blame(&path, error))?;
        Ok(Self(Some((path, BufWriter::new(file)))))
    }

    /// Writes a line, which is only made if it is wanted.
    pub fn write<T: Serialize>(&mut self, line: impl FnOnce() -> T) -> Result<(), Failure> {
        let Some((path, out)) = &mut self.0 else { return Ok(()) };
        serde_json::to_writer(&mut *out, &line()).map_err(|error| blame(path, error))?;
        out.write_all(b"\n").map_err(|error| blame(path, error))
    }

    /// Flushes it, so that a full disk is reported.
    pub fn finish(self) -> Result<(), Failure> {
        self.0.map_or(Ok(()), |(path, mut out)| out.flush().map_err(|error| blame(&path, error)))
    }
}
