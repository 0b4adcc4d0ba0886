//! Tests that need no window. They share one binary, so that the game is linked once.

mod borders;
mod cli;
mod dragon;
mod drone;
mod game;
mod pages;
mod race;
mod rookie;
mod support;
mod track_file;
