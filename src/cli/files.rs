//! The files that subcommands read. Every error names its file.

use super::Failure;
use crate::format::text_file::MAX_SIZE;
use crate::track::{builtin, builtin_names, ordeal, Track};
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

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
pub fn load<T, E: std::fmt::Display>(path: &Path, parse: fn(&[u8]) -> Result<T, E>) -> Result<T, Failure> {
    parse(&read(path, MAX_SIZE)?).map_err(|error| blame(path, error))
}

/// The track in the file of that name or, where there is no such file, the shipped track of that name.
pub fn load_track(name: &Path) -> Result<Track, Failure> {
    if name.exists() {
        return load(name, Track::parse_typed);
    }
    let of_bench = |name: &str| Some(ordeal(name.strip_prefix("ordeal-")?.parse().ok()?));
    name.to_str().and_then(|name| builtin(name).or_else(|| of_bench(name))).ok_or_else(|| {
        let names: Vec<_> = builtin_names().collect();
        blame(name, format_args!("no such file, and no such shipped track (those are: {})", names.join(", ")))
    })
}
