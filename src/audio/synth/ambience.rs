//! The sounds of places. Each is a long loop of small events at seeded times.

use super::tone::{Tone, Wave::*};
use super::{timed, Score, Tones, LOOP_UNIT, RATE};
use crate::math::Rng;

const FRAMES: usize = 64 * LOOP_UNIT;
const SECONDS: f32 = FRAMES as f32 / RATE;

/// Calls of a few quick notes, each from a bird with a voice of its own.
pub fn birds() -> Score {
    let (mut rng, mut tones) = (Rng::new(1), Tones::new());
    for call in 0..5 {
        let start = (call as f32 + rng.range(0.0, 0.6)) * SECONDS / 5.0;
        let (pitch, bend, gap) = (rng.range(2_200.0, 3_800.0), rng.range(0.7, 1.4), rng.range(0.09, 0.17));
        let chirp = Tone::new(Sine, pitch, gap).sliding_to(pitch * bend).swelling_in(0.015);
        let gain = rng.range(0.2, 0.5);
        tones.extend((0..2 + rng.below(4)).map(|note| (start + note as f32 * gap, chirp, gain)));
    }
    timed(FRAMES, tones)
}

pub fn surf() -> Score {
    let wave = Tone::new(Noise, 0.0, 2.0).filtered(1_500.0, 350.0).gliding_in(1.6).held(1.3, 2.2);
    let cry = Tone::new(Saw, 1_500.0, 0.3).sliding_to(1_050.0).filtered(2_400.0, 1_500.0).swelling_in(0.05);
    timed(FRAMES, vec![(0.0, wave, 1.2), (0.5 * SECONDS, wave, 0.9), (2.3, cry, 0.2), (2.65, cry, 0.14)])
}

/// Cars going by, and a far horn.
pub fn traffic() -> Score {
    let tyres = Tone::new(Noise, 0.0, 1.2).filtered(900.0, 300.0).gliding_in(1.5).held(1.1, 1.5);
    let engine = |pitch: f32| Tone::new(Saw, pitch, 1.2).sliding_to(0.8 * pitch).filtered(420.0, 260.0).held(1.1, 1.4);
    let horn = |pitch| (3.4, Tone::new(Square, pitch, 0.22).filtered(1_100.0, 1_100.0).held(0.01, 0.12), 0.06);
    let cars = [(0.0, 96.0), (1.7, 122.0), (3.9, 82.0)];
    let passing = cars.into_iter().flat_map(|(start, pitch)| [(start, tyres, 1.2), (start, engine(pitch), 0.14)]);
    timed(FRAMES, passing.chain([370.0, 440.0].map(horn)).collect())
}

/// Water falling in a cave, with its echoes.
pub fn drips() -> Score {
    let (mut rng, mut tones) = (Rng::new(2), Tones::new());
    for _ in 0..7 {
        let (start, pitch) = (rng.range(0.0, SECONDS), rng.range(700.0, 1_300.0));
        let drip = Tone::new(Sine, pitch, 0.14).sliding_to(1.7 * pitch);
        tones.extend([(start, drip, 0.6), (start + 0.23, drip, 0.2), (start + 0.46, drip, 0.07)]);
    }
    timed(FRAMES, tones)
}
