//! The files that subcommands write. One that is there already stays as it is until the command has succeeded.

use super::files::blame;
use super::Failure;
use crate::replay::Recording;
use nanoserde::SerJson;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// `--trace` and `--record`. Either may not have been asked for.
pub struct Outputs {
    trace: Option<Output>,
    record: Option<Output>,
}

impl Outputs {
    /// Opens them, unless one would overwrite the other, or one of the `inputs` that the command reads.
    pub fn open(trace: Option<&Path>, record: Option<&Path>, inputs: &[Option<&Path>]) -> Result<Self, Failure> {
        let mut used: Vec<PathBuf> = inputs.iter().flatten().filter_map(|path| path.canonicalize().ok()).collect();
        let mut open = |path: Option<&Path>| path.map(|path| Output::open(path, &mut used)).transpose();
        Ok(Self { trace: open(trace)?, record: open(record)? })
    }

    /// Adds a line of JSON to the trace. It is only made if it is wanted.
    pub fn trace<T: SerJson>(&mut self, line: impl FnOnce() -> T) -> Result<(), Failure> {
        match &mut self.trace {
            Some(trace) => trace.write(&(line().serialize_json() + "\n")),
            None => Ok(()),
        }
    }

    /// Writes the recording, which is only made if it is wanted, and puts both files in place.
    pub fn finish(mut self, recording: impl FnOnce() -> Option<Recording>) -> Result<(), Failure> {
        if let Some(record) = &mut self.record {
            let recording = recording().ok_or_else(|| blame(&record.path, "the run is too long to record"))?;
            record.write(&recording.to_text())?;
        }
        let mut outputs: Vec<Output> = self.trace.into_iter().chain(self.record).collect();
        for output in &mut outputs {
            output.file.flush().map_err(|error| blame(&output.path, error))?;
        }
        outputs.iter_mut().try_for_each(Output::put_in_place)
    }
}

struct Output {
    /// As the command line names it.
    path: PathBuf,
    file: BufWriter<File>,
    /// A pipe or a device has none, and is written to directly.
    draft: Option<Draft>,
}

/// A file beside its destination, which is removed unless it is put in place.
struct Draft {
    path: PathBuf,
    destination: PathBuf,
}

impl Output {
    fn open(path: &Path, used: &mut Vec<PathBuf>) -> Result<Self, Failure> {
        let fault = |error: io::Error| blame(path, error);
        // This changes nothing, and fails where the file may not be written.
        let existing = path.exists().then(|| File::options().write(true).open(path)).transpose().map_err(fault)?;
        let mut permissions = None;
        if let Some(file) = existing {
            let metadata = file.metadata().map_err(fault)?;
            if !metadata.is_file() {
                return Ok(Self { path: path.to_owned(), file: BufWriter::new(file), draft: None });
            }
            permissions = Some(metadata.permissions());
        }
        let destination = real_path(path).map_err(fault)?;
        if used.contains(&destination) {
            return Err(blame(path, "the command also uses this file, and writing to it would destroy it"));
        }
        let draft = Draft {
            path: destination.with_extension(format!("{}-{}.draft", std::process::id(), used.len())),
            destination,
        };
        used.push(draft.destination.clone());
        let file = File::create(&draft.path).map_err(fault)?;
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions)).map_err(fault)?;
        Ok(Self { path: path.to_owned(), file: BufWriter::new(file), draft: Some(draft) })
    }

    fn write(&mut self, text: &str) -> Result<(), Failure> {
        self.file.write_all(text.as_bytes()).map_err(|error| blame(&self.path, error))
    }

    fn put_in_place(&mut self) -> Result<(), Failure> {
        let Some(draft) = &self.draft else { return Ok(()) };
        fs::rename(&draft.path, &draft.destination).map_err(|error| blame(&self.path, error))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // It is gone already if it was put in place.
        let _ = fs::remove_file(&self.path);
    }
}

/// Where `path` leads, through any links, whether or not its file is there yet.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|error| {
        let absolute = std::path::absolute(path)?;
        let (folder, name) = absolute.parent().zip(absolute.file_name()).ok_or(error)?;
        Ok(folder.canonicalize()?.join(name))
    })
}
