//! How things move. Nothing here knows who is steering, or that there is a score.

pub mod airspace;
pub mod breed;
pub mod collide;
pub mod dragon;
pub mod drone;
mod drone_spec;
mod nearby;
pub mod solids;
pub mod stroke;
mod wing;
