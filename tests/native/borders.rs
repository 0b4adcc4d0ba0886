//! Reads the source, to keep the borders that docs/architecture.md draws.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    is_rust.then(|| (path.to_owned(), fs::read_to_string(path).unwrap())).into_iter().collect()
}

/// The modules in the order that lib.rs declares them, each with its files.
fn modules() -> Vec<(String, Vec<(PathBuf, String)>)> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(src.join("lib.rs")).unwrap();
    let names = lib.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    let files =
        |name: &str| sources(&if src.join(name).is_dir() { src.join(name) } else { src.join(format!("{name}.rs")) });
    let modules: Vec<_> = names.map(|name| (name.to_owned(), files(name))).collect();
    assert!(modules.len() > 10 && modules.iter().all(|(_, files)| !files.is_empty()));
    modules
}

#[test]
fn a_module_imports_only_those_before_it() {
    let modules = modules();
    for (rank, (_, files)) in modules.iter().enumerate() {
        for (path, text) in files {
            for import in text.split("crate::").skip(1) {
                let name: String =
                    import.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect();
                assert!(modules[..=rank].iter().any(|(other, _)| *other == name), "{path:?} imports crate::{name}");
            }
        }
    }
}

#[test]
fn nothing_before_the_subcommands_touches_the_outside_world() {
    let outside =
        ["std::time", "std::fs", "std::env", "std::thread", "thread_local", "static mut", "quad::", "HashMap"];
    for (path, text) in modules().iter().take_while(|(name, _)| name != "cli").flat_map(|(_, files)| files) {
        assert_eq!(outside.iter().find(|word| text.contains(*word)), None, "in {path:?}");
    }
}

#[test]
fn only_the_platform_asks_what_it_runs_on() {
    for (path, text) in modules().iter().filter(|(name, _)| name != "platform").flat_map(|(_, files)| files) {
        assert!(!text.contains("target_os") && !text.contains("target_arch"), "in {path:?}");
    }
}

#[test]
fn every_file_begins_by_saying_what_it_is_for() {
    for (path, text) in modules().iter().flat_map(|(_, files)| files) {
        assert!(text.starts_with("//! "), "{path:?}");
    }
}
