//! The released library, for programs that were written against it. The game itself uses none of this.
//!
//! What has since moved, been renamed or been outgrown is kept here as a re-export, or as a thin adapter over the
//! present code. Nothing here has logic of its own, and nothing here is added to.

#![allow(missing_docs, reason = "it is hidden from the docs")]

pub mod game;
pub mod menu;
pub mod parcel;
pub mod rules;
pub mod save;
pub mod scene;
mod sound;
mod storage;

pub mod mix {
    pub use super::sound::Mix;
}

pub mod synth {
    pub use super::sound::{loudness, samples, Sound, Studio, LOOP_UNIT, RATE, ROTORS};
}

pub mod text_file {
    pub use crate::format::text_file::*;
}
