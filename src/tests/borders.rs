//! Reads the source, to keep the borders that docs/architecture.md draws.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let is_rust = path.is_file() && path.extension().is_some_and(|extension| extension == "rs");
    is_rust.then(|| (path.to_owned(), fs::read_to_string(path).unwrap())).into_iter().collect()
}

/// The modules in the order that a file declares them, each with its files.
fn modules_of(file: &str) -> Vec<(String, Vec<(PathBuf, String)>)> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    let (text, folder) = (fs::read_to_string(&file).unwrap(), file.parent().unwrap());
    let names = text.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    let files = |name: &str| [sources(&folder.join(name)), sources(&folder.join(format!("{name}.rs")))].concat();
    let modules: Vec<_> = names.map(|name| (name.to_owned(), files(name))).collect();
    assert!(modules.len() > 5 && modules.iter().all(|(_, files)| !files.is_empty()));
    modules
}

fn modules() -> Vec<(String, Vec<(PathBuf, String)>)> {
    modules_of("src/lib.rs").into_iter().filter(|(name, _)| name != "tests").collect()
}

/// The name that follows each `prefix` in `text`.
fn imports(text: &str, prefix: &str) -> Vec<String> {
    let name = |rest: &str| rest.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect();
    text.split(prefix).skip(1).map(name).collect()
}

#[test]
fn a_module_imports_only_those_before_it() {
    let modules = modules();
    for (rank, (_, files)) in modules.iter().enumerate() {
        for (path, text) in files {
            for name in imports(text, "crate::") {
                assert!(modules[..=rank].iter().any(|(other, _)| *other == name), "{path:?} imports crate::{name}");
            }
        }
    }
}

#[test]
fn a_part_of_the_picture_imports_only_those_before_it_and_never_the_game() {
    let parts = modules_of("src/render/mod.rs");
    for (rank, (_, files)) in parts.iter().enumerate() {
        for (path, text) in files {
            let is_top = path.ends_with("mod.rs") || path.parent().unwrap().ends_with("render");
            let siblings = if is_top { imports(text, "super::") } else { Vec::new() };
            for name in [imports(text, "crate::render::"), siblings].concat() {
                assert!(parts[rank + 1..].iter().all(|(later, _)| *later != name), "{path:?} imports {name}");
            }
            let mut words = text.split(|letter: char| !letter.is_alphanumeric());
            assert!(words.all(|word| word != "Game"), "{path:?} names the Game, and should read only its FrameView");
        }
    }
}

#[test]
fn wire_types_know_nothing_of_the_game() {
    let modules = modules();
    let (_, files) = modules.iter().find(|(name, _)| name == "format").unwrap();
    assert!(files.iter().all(|(_, text)| !text.replace("crate::text", "").contains("crate::")));
}

#[test]
fn only_the_outer_modules_touch_the_outside_world() {
    let outside =
        ["std::time", "std::fs", "std::env", "std::thread", "thread_local", "static mut", "quad::", "HashMap"];
    let modules = modules();
    let inner =
        modules.iter().filter(|(name, _)| !["text", "cli", "platform", "render", "window"].contains(&name.as_str()));
    for (path, text) in inner.flat_map(|(_, files)| files) {
        assert_eq!(outside.iter().find(|word| text.contains(*word)), None, "in {path:?}");
    }
}

#[test]
fn the_simulation_reads_no_language() {
    let simulation = ["track", "physics", "rules", "ai", "session", "coach", "journey"];
    for (path, text) in
        modules().iter().filter(|(name, _)| simulation.contains(&name.as_str())).flat_map(|(_, files)| files)
    {
        assert!(!text.contains("crate::text"), "in {path:?}");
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
