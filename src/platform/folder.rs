//! Storage in a folder of files.

use crate::profile::Storage;
use crate::text::tr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// The folder, if the system names one.
#[derive(Debug)]
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    fn folder(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| io::Error::other(tr!("why.no-folder")))
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(format!("{name}.txt")))
    }

    fn texts(&self) -> io::Result<Vec<(String, usize)>> {
        let mut texts = Vec::new();
        for entry in fs::read_dir(self.folder()?)? {
            let entry = entry?;
            // A file that has just gone was another window's doing.
            let Ok(metadata) = entry.metadata() else { continue };
            if let Some(name) = entry.file_name().to_str().and_then(|name| name.strip_suffix(".txt")) {
                texts.push((name.to_owned(), metadata.len() as usize));
            }
        }
        Ok(texts)
    }

    /// Writes beside the file, makes sure of the disk, and only then takes the file's name.
    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.path(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let draft = path.with_extension(format!("{}.draft", std::process::id()));
        let written = File::create(&draft).and_then(|mut file| file.write_all(text.as_bytes()).and(file.sync_all()));
        written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
    }
}

/// The bytes of a file, up to one more than `limit`.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

impl Storage for Folder {
    fn read(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, String> {
        unless_absent(self.path(name).and_then(|path| read_file(&path, limit)))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.replace(name, text).map_err(|error| error.to_string())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        self.path(from).and_then(|from| fs::rename(from, self.path(to)?)).map_err(|error| error.to_string())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        unless_absent(self.path(name).and_then(fs::remove_file)).map(drop)
    }

    fn list(&self) -> Result<Vec<(String, usize)>, String> {
        unless_absent(self.texts()).map(Option::unwrap_or_default)
    }
}

fn unless_absent<T>(result: io::Result<T>) -> Result<Option<T>, String> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_leaves_the_old_text_and_no_litter() {
        let path = std::env::temp_dir().join(format!("updraft-folder-{}", std::process::id()));
        let folder = Folder(Some(path.join("made/on/demand")));
        assert_eq!(folder.read("save", 9), Ok(None));
        folder.write("save", "the first text").unwrap();
        fs::create_dir_all(folder.path("taken").unwrap().join("full")).unwrap();
        assert!(folder.write("taken", "text").is_err());
        assert_eq!(folder.read("save", 8), Ok(Some(b"the first".to_vec())));
        assert_eq!(fs::read_dir(folder.0.as_ref().unwrap()).unwrap().count(), 2);
        fs::remove_dir_all(folder.path("taken").unwrap()).unwrap();
        assert_eq!(folder.list(), Ok(vec![("save".to_owned(), 14)]));
        assert_eq!([folder.remove("save"), folder.remove("save")], [Ok(()), Ok(())]);
        assert_eq!(folder.list(), Ok(Vec::new()));
        fs::remove_dir_all(path).unwrap();
    }
}
