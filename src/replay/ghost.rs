//! A flight as sampled poses. It needs no physics to play, so it plays the same after the physics is retuned.

use crate::format::envelope::Cause;
use crate::format::v1;
use crate::time::TICK_RATE;

/// One pose as whole numbers. What they mean is in `poses`.
pub type Sample = [i32; 6];
/// Ticks between samples as recorded.
pub const INTERVAL: u32 = TICK_RATE / 10;
/// The most ticks between samples. Any thinner, and a ghost cuts through gates and hills.
const THINNEST: u32 = 8 * INTERVAL;
/// The first so many numbers of a sample change smoothly, and are stored as changes in their rate of change.
const SMOOTH: usize = 3;

/// One seat's flight, from the first tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    interval: u32,
    samples: Vec<Sample>,
    /// Milliseconds from "go" to each checkpoint that it passed.
    pub splits: Vec<u32>,
}

impl Ghost {
    pub(super) fn new(first: Sample) -> Self {
        Self { interval: INTERVAL, samples: vec![first], splits: Vec::new() }
    }

    pub(super) fn push(&mut self, sample: Sample) {
        self.samples.push(sample);
    }

    /// The tick of its last pose.
    pub fn last_tick(&self) -> f64 {
        (self.samples.len() - 1) as f64 * f64::from(self.interval)
    }

    /// This flight in half as many samples, unless that would spoil it.
    pub(super) fn thinned(&self) -> Option<Self> {
        let last = self.samples.last().filter(|_| self.samples.len().is_multiple_of(2));
        let samples = self.samples.iter().step_by(2).chain(last).copied().collect();
        (self.interval < THINNEST).then(|| Self { interval: 2 * self.interval, samples, splits: self.splits.clone() })
    }

    /// This flight with each number rounded to a multiple of its step, which deflates better.
    pub(super) fn rounded(&self, steps: Sample) -> Self {
        let round = |value: i32, step: i32| value.saturating_add(step / 2).div_euclid(step).saturating_mul(step);
        let mut ghost = self.clone();
        // The first says where it started, and stays exact.
        for sample in ghost.samples.iter_mut().skip(1) {
            *sample = std::array::from_fn(|at| round(sample[at], steps[at]));
        }
        ghost
    }

    /// Each number at `tick`, on a Catmull-Rom curve through the samples.
    pub(super) fn at(&self, tick: f64) -> [f64; 6] {
        let place = tick.clamp(0.0, self.last_tick()) / f64::from(self.interval);
        let (index, t) = (place as usize, place.fract());
        let around = [index.saturating_sub(1), index, index + 1, index + 2];
        std::array::from_fn(|channel| {
            let [a, b, c, d] = around.map(|at| f64::from(self.samples[at.min(self.samples.len() - 1)][channel]));
            b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
        })
    }

    /// The latest sample at `tick`, for numbers that jump.
    pub(super) fn latest(&self, tick: f64) -> Sample {
        self.samples[(tick.clamp(0.0, self.last_tick()) / f64::from(self.interval)) as usize]
    }

    /// As it is stored: a column to each number, as differences, which are small and deflate well.
    pub fn pack(&self) -> v1::Ghost {
        let columns = std::array::from_fn(|channel| {
            let mut column: Vec<i32> = self.samples.iter().map(|sample| sample[channel]).collect();
            for _ in 0..times_differenced(channel) {
                for at in (1..column.len()).rev() {
                    column[at] = column[at].wrapping_sub(column[at - 1]);
                }
            }
            column
        });
        v1::Ghost { interval: self.interval, columns, splits: self.splits.clone() }
    }

    pub fn unpack(v1::Ghost { interval, mut columns, splits }: v1::Ghost) -> Result<Self, Cause> {
        let length = columns[0].len();
        if length == 0 || columns.iter().any(|column| column.len() != length) || !(1..=THINNEST).contains(&interval) {
            return Err(Cause::Damaged);
        }
        for (channel, column) in columns.iter_mut().enumerate() {
            for _ in 0..times_differenced(channel) {
                for at in 1..length {
                    column[at] = column[at].wrapping_add(column[at - 1]);
                }
            }
        }
        let samples = (0..length).map(|at| std::array::from_fn(|channel| columns[channel][at])).collect();
        Ok(Self { interval, samples, splits })
    }
}

fn times_differenced(channel: usize) -> usize {
    if channel < SMOOTH {
        2
    } else {
        1
    }
}
