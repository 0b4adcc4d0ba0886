//! Updraft: Drone Dash and Dragon Attack. docs/architecture.md is the map, and `window.rs` is the loop.
//!
//! A module imports only those above it in this list.

#![cfg_attr(not(feature = "window"), allow(dead_code, reason = "some of the game is only there to be drawn"))]

pub mod math;

pub mod time;

pub mod control;

mod text;

mod format;

pub mod track;

pub mod physics;

pub mod rules;

pub mod ai;

mod screen;

pub mod input;

pub mod session;

mod coach;

pub mod replay;

mod profile;

pub mod scene;

mod journey;

mod editor;

mod ui;

mod shell;

pub mod cli;

#[cfg(feature = "window")]
mod platform;

mod audio;

#[cfg(feature = "window")]
mod render;

#[cfg(feature = "window")]
pub mod window;

mod compat;

#[doc(hidden)]
pub use compat::{game, menu, mix, parcel, save, synth, text_file};
