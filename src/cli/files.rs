//! The files that subcommands read and write. Every error names its file.

use super::Failure;
use crate::format::text_file::{FileError, MAX_SIZE};
use crate::replay::Recording;
use crate::track::{builtin, builtin_names, Track};
use nanoserde::SerJson;
use std::fmt::Display;
use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::{Path, PathBuf};

/// A failure that is the fault of the file at `path`.
pub fn blame(path: &Path, cause: impl Display) -> Failure {
    Failure::Input(format!("{}: {cause}", path.display()))
}

/// The bytes of a file, up to one more than `limit`, which is enough for its reader to refuse it.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| blame(path, error))
}

/// Reads the file at `path` with `parse`.
pub fn load<T>(path: &Path, parse: fn(&[u8]) -> Result<T, FileError>) -> Result<T, Failure> {
    parse(&read(path, MAX_SIZE)?).map_err(|error| blame(path, error))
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

/// A file being written, or nowhere when it was not asked for.
pub struct Output(Option<(PathBuf, BufWriter<File>)>);

impl Output {
    /// Opens the file, unless that would overwrite one of the `others` that the command uses.
    pub fn create(path: Option<&Path>, others: &[Option<&Path>]) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        let real = path.canonicalize().ok().filter(|real| real.is_file());
        if real.is_some() && others.iter().flatten().any(|other| other.canonicalize().ok() == real) {
            return Err(blame(path, "the command also uses this file, and writing to it would destroy it"));
        }
        let file = File::create(path).map_err(|error| blame(path, error))?;
        Ok(Self(Some((path.to_owned(), BufWriter::new(file)))))
    }

    /// Writes a recording, which is only made if it is wanted, and finishes.
    pub fn record(mut self, recording: impl FnOnce() -> Option<Recording>) -> Result<(), Failure> {
        if let Some((path, out)) = &mut self.0 {
            let recording = recording().ok_or_else(|| blame(path, "the run is too long to record"))?;
            out.write_all(recording.to_text().as_bytes()).map_err(|error| blame(path, error))?;
        }
        self.finish()
    }

    /// Writes a line of JSON, which is only made if it is wanted.
    pub fn write<T: SerJson>(&mut self, line: impl FnOnce() -> T) -> Result<(), Failure> {
        let Some((path, out)) = &mut self.0 else { return Ok(()) };
        writeln!(out, "{}", line().serialize_json()).map_err(|error| blame(path, error))
    }

    /// Flushes it, so that a full disk is reported.
    pub fn finish(self) -> Result<(), Failure> {
        self.0.map_or(Ok(()), |(path, mut out)| out.flush().map_err(|error| blame(&path, error)))
    }
}
