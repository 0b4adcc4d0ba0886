//! How things move. Nothing here knows who is steering, or that there is a score.

pub(crate) mod breed;
pub mod collide;
pub(crate) mod craft;
pub mod dragon;
pub mod drone;
mod drone_spec;
mod nearby;
pub mod solids;
pub(crate) mod stroke;
mod wing;
