//! The position manager: how far round each drone is, and so who leads.

use super::{time_within_tick, RaceEvent};
use crate::rules::Rules;
use crate::track::way::{locate, Place};
use crate::track::Track;
use glam::Vec3;
use std::cmp::Ordering;

/// One drone's way round the track. Only the next checkpoint counts, and only crossed forward.
#[derive(Clone, Debug)]
pub struct Progress {
    passed: usize,
    /// Where this leg began: the place that a respawn returns to.
    leg_start: Vec3,
    /// Metres to the next checkpoint, as far as the standings are concerned.
    to_go: f32,
    /// Metres in the whole leg.
    leg_length: f32,
    ranks_along_way: bool,
    laps: Vec<f64>,
    lap_start: f64,
    last_crossing: f64,
    finished: bool,
}

impl Progress {
    /// A drone at `position` on a grid whose back is at `grid_back`.
    pub(super) fn new(track: &Track, position: Vec3, grid_back: Vec3, rules: Rules) -> Self {
        Self {
            passed: 0,
            leg_start: grid_back,
            to_go: position.distance(track.gate(0).centre),
            leg_length: grid_back.distance(track.gate(0).centre),
            ranks_along_way: rules.ranks_along_way,
            laps: Vec::with_capacity(track.laps as usize),
            lap_start: 0.0,
            last_crossing: 0.0,
            finished: false,
        }
    }

    /// Checkpoints passed since the start. It goes on counting after the finish, so that a pilot can fly on.
    pub fn passed(&self) -> usize {
        self.passed
    }

    /// The checkpoints passed, and the share of the way to the next.
    pub fn legs_flown(&self) -> f32 {
        self.passed as f32 + (1.0 - self.to_go / self.leg_length.max(1e-3)).clamp(0.0, 0.999)
    }

    /// Metres to the next checkpoint.
    pub fn to_go(&self) -> f32 {
        self.to_go
    }

    pub(super) fn leg_length(&self) -> f32 {
        self.leg_length
    }

    /// Where this leg began.
    pub fn leg_start(&self) -> Vec3 {
        self.leg_start
    }

    /// The seconds that each completed lap took.
    pub fn laps(&self) -> &[f64] {
        &self.laps
    }

    /// Whether the last lap is complete.
    pub fn finished(&self) -> bool {
        self.finished
    }

    /// Seconds from "go" to the finish, once there.
    pub fn finish_time(&self) -> Option<f64> {
        self.finished.then_some(self.lap_start)
    }

    /// Milliseconds from "go" to its latest checkpoint.
    pub fn last_split(&self) -> u32 {
        (self.last_crossing * 1000.0) as u32
    }

    /// Milliseconds from "go" to the end of its latest lap.
    pub fn finish_split(&self) -> u32 {
        (self.lap_start * 1000.0) as u32
    }

    /// Counts the segment that a drone flew in the tick that began at `now`.
    pub(super) fn advance(&mut self, track: &Track, from: Vec3, to: Vec3, now: f64, emit: &mut impl FnMut(RaceEvent)) {
        match track.crossing(self.passed, from, to) {
            Some(fraction) => self.pass_gate(track, time_within_tick(now, fraction), emit),
            None => self.close_in(track, from, to),
        }
    }

    /// Distance is capped at the leg's length, so a respawn is never a short cut, and it shrinks only while the drone
    /// moves the way that the leg runs, so neither is flying backwards.
    pub(super) fn close_in(&mut self, track: &Track, from: Vec3, to: Vec3) {
        let place = self.place(track, to);
        self.to_go = if (to - from).dot(place.piece) > 0.0 { place.to_go } else { self.to_go.max(place.to_go) };
    }

    fn place(&self, track: &Track, point: Vec3) -> Place {
        if self.ranks_along_way {
            locate(point, self.leg_start, track.way_to(self.passed))
        } else {
            locate(point, self.leg_start, [track.gate(self.passed).centre])
        }
    }

    pub(super) fn pass_gate(&mut self, track: &Track, time: f64, emit: &mut impl FnMut(RaceEvent)) {
        let number = track.gate_number(self.passed);
        if !self.finished {
            emit(RaceEvent::Gate(number));
            let finish_line = if track.is_open { track.gate_count() - 1 } else { 0 };
            if number == finish_line && self.passed > 0 {
                self.end_lap(track, time, emit);
            }
        }
        self.leg_start = track.gate(self.passed).centre;
        self.last_crossing = time;
        self.passed += 1;
        self.restart_leg(track);
    }

    /// Gives up whatever was gained since the last checkpoint.
    pub(super) fn restart_leg(&mut self, track: &Track) {
        self.leg_length = self.place(track, self.leg_start).length;
        self.to_go = self.leg_length;
    }

    fn end_lap(&mut self, track: &Track, time: f64, emit: &mut impl FnMut(RaceEvent)) {
        let lap = time - self.lap_start;
        self.laps.push(lap);
        self.lap_start = time;
        self.finished = self.laps.len() == track.laps as usize;
        emit(RaceEvent::Lap(lap));
        if self.finished {
            emit(RaceEvent::Finish);
        }
    }

    /// `Less` when `self` is ahead of `other`.
    fn compare(&self, other: &Self) -> Ordering {
        match (self.finish_time(), other.finish_time()) {
            (Some(mine), Some(theirs)) => mine.total_cmp(&theirs),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => other.passed.cmp(&self.passed).then(self.to_go.total_cmp(&other.to_go)),
        }
    }
}

/// Brings last tick's order of seats up to date. Drones that are level keep their places.
pub(super) fn rank<'a>(order: &mut [usize], progress: impl Fn(usize) -> &'a Progress) {
    order.sort_by(|&a, &b| progress(a).compare(progress(b)));
}
