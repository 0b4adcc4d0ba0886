//! Things of the race's 3D world that a flat picture holds among its shapes.

use super::colour::Colour;
use crate::track::TrackView;
use glam::{Affine2, Vec2};

pub struct Inset {
    pub subject: Subject,
    /// From its own units, whose origin is its middle, to logical pixels.
    pub to_screen: Affine2,
    pub size: Vec2,
    pub opacity: f32,
    /// How many of the picture's indices are drawn before it.
    pub order: usize,
}

pub enum Subject {
    Drone(DroneModel),
    /// A photograph, with corners of this radius.
    Track(TrackView, f32),
}

#[derive(Clone, Copy)]
pub struct DroneModel {
    /// Its number in the hangar.
    pub number: usize,
    pub paint: Colour,
    pub trail: usize,
    /// Radians by which it has turned to its left, from showing its tail.
    pub turn: f32,
    pub clock: f32,
}
