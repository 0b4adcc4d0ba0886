//! Notices when a pilot is getting nowhere.

use crate::track::way::locate;
use glam::Vec3;

/// Metres nearer that count as headway.
const GAIN: f32 = 1.0;

/// The fewest metres that a drone has had to go: along its way, and straight.
#[derive(Clone, Debug)]
pub struct Headway {
    least_to_go: f32,
    least_to_end: f32,
    /// Since it last came nearer.
    pub ticks_without: u32,
}

impl Default for Headway {
    fn default() -> Self {
        Self { least_to_go: f32::MAX, least_to_end: f32::MAX, ticks_without: 0 }
    }
}

impl Headway {
    /// Notes one tick at `position`, on a way through `corners` to `end`. It may come nearer along the way or straight.
    pub fn note(&mut self, position: Vec3, corners: &[Vec3], end: Vec3) {
        let to_end = position.distance(end);
        let to_go = corners
            .split_first()
            .map_or(to_end, |(&start, rest)| locate(position, start, rest.iter().copied().chain([end])).to_go);
        self.ticks_without += 1;
        for (least, now) in [(&mut self.least_to_go, to_go), (&mut self.least_to_end, to_end)] {
            if now < *least - GAIN {
                *least = now;
                self.ticks_without = 0;
            }
        }
    }
}
