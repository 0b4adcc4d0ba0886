//! The trail that the player has chosen in the hangar, along the way that the dragon has just flown.

use super::camera::Camera;
use crate::render::canvas::Canvas;
use crate::render::palette::trail_colour;
use glam::DVec2;
use std::collections::VecDeque;

/// Metres between its puffs, and how many there are.
const SPACING: f64 = 1.1;
const PUFFS: usize = 30;
/// Puffs that the dragon's own body would cover.
const HIDDEN: usize = 5;

/// The latest place is first.
#[derive(Default)]
pub struct Trail(VecDeque<DVec2>);

impl Trail {
    pub fn follow(&mut self, dragon: DVec2) {
        if self.0.front().is_none_or(|last| last.distance(dragon) > SPACING) {
            self.0.push_front(dragon);
            self.0.truncate(PUFFS);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, number: usize) {
        for (index, &at) in self.0.iter().enumerate().skip(HIDDEN).rev() {
            let share = (index - HIDDEN) as f32 / (PUFFS - HIDDEN) as f32;
            let Some(colour) = trail_colour(number, share) else { return };
            canvas.disc(camera.local(at), 1.3 - 0.8 * share, colour.faded(0.85 - 0.6 * share));
        }
    }
}
