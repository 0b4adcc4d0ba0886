//! Runs subcommands within the test's own process. `tests/cli.rs` runs the real program.

use super::phone::Phone;
use super::support::SQUARE;
use crate::cli::{dispatch, Failure};
use serde_json::Value;
use std::fs;
use std::path::PathBuf;

/// A folder of a test's own, which holds the files that its subcommands name.
pub struct Shell(PathBuf);

impl Shell {
    pub fn new(name: &str) -> Self {
        let shell = Self(std::env::temp_dir().join(format!("updraft-test-{}-{name}", std::process::id())));
        fs::create_dir_all(&shell.0).unwrap();
        shell.write("square.ron", SQUARE);
        shell
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    /// The exit status, and the result or the complaint.
    pub fn run(&self, arguments: &str) -> (i32, String) {
        let is_file = |argument: &str| [".ron", ".txt", ".jsonl"].iter().any(|ending| argument.ends_with(ending));
        let in_folder = |argument: &str| if is_file(argument) { self.0.join(argument).into() } else { argument.into() };
        match dispatch(arguments.split_whitespace().map(in_folder).collect()) {
            Ok(printed) => (0, printed),
            Err(Failure::Input(cause)) => (1, cause),
            Err(Failure::Usage(cause)) => (2, cause),
        }
    }

    pub fn json(&self, arguments: &str) -> Value {
        let (status, printed) = self.run(&format!("{arguments} --json"));
        assert_eq!(status, 0, "{printed}");
        serde_json::from_str(&printed).unwrap()
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

#[test]
fn the_link_to_a_track_puts_it_in_the_library() {
    let shell = Shell::new("link");
    let (status, link) = shell.run("link square.ron --site https://example.test/");
    assert!(status == 0 && link.starts_with("https://example.test/#"), "{link}");
    assert_eq!(shell.json("link square.ron --site https://example.test/")["link"], link.trim());
    let mut phone = Phone::open("");
    phone.open_link(link);
    phone.wait(1.0);
    assert_eq!((phone.library(), phone.state()["drone"]["track"].take()), (vec!["Square".into()], "Square".into()));
    assert_eq!([shell.run("link nowhere.ron").0, shell.run("link").0], [1, 2]);
}
