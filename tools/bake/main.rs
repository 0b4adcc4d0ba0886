//! The build script: bakes the typeface and the languages into tables.

mod font;
mod strings;

use std::{env, fs, path::Path};

fn main() {
    println!("cargo:rerun-if-changed=tools/bake");
    println!("cargo:rerun-if-changed=assets/text");
    font::run();
    strings::run();
}

fn write_out(name: &str, source: &str) {
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), source).expect("OUT_DIR is writable");
}
