//! Tests that need no window. They share one binary, so that the game is linked once.

mod access;
mod allocations;
mod borders;
mod cli;
mod collisions;
mod controls;
mod dash;
mod dragon;
mod drone;
mod earned;
mod fuzz;
mod game;
mod held;
mod lessons;
mod links;
mod monkey;
mod pages;
mod pilots;
mod race;
mod raids;
mod replays;
mod saves;
mod simulated;
mod sound;
mod support;
mod track_file;
