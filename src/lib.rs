//! Updraft: Drone Dash and Dragon Attack. docs/architecture.md is the map.

pub mod math;

pub mod time;

pub mod control;

pub mod text_file;

pub mod parcel;

pub mod track;

pub mod physics;

pub mod rules;

pub mod ai;

pub mod input;

pub mod session;

pub mod replay;

pub mod save;

pub mod synth;

pub mod menu;

pub mod scene;

pub mod game;

pub mod mix;

pub mod cli;

#[cfg(feature = "window")]
mod platform;

#[cfg(feature = "window")]
mod audio;

#[cfg(feature = "window")]
mod render;

#[cfg(feature = "window")]
pub mod window;
