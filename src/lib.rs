//! Updraft: Drone Dash and Dragon Attack. docs/architecture.md is the map, and `window.rs` is the loop.
//!
//! A module imports only those above it in this list. The blank lines keep rustfmt from sorting it.

#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports, reason = "much is only there to be drawn"))]

mod math;

mod time;

mod control;

mod text;

mod format;

mod track;

mod physics;

mod rules;

mod ai;

mod screen;

mod input;

mod session;

mod coach;

mod replay;

mod together;

mod profile;

mod journey;

mod editor;

mod scene;

mod ui;

mod shell;

mod cli;

#[cfg(feature = "window")]
mod platform;

mod audio;

#[cfg(feature = "window")]
mod render;

#[cfg(feature = "window")]
mod window;

#[cfg(test)]
mod tests;

pub use cli::{run_subcommand, CountingAllocator};
#[cfg(feature = "window")]
pub use window::{run_window, wants_window};
