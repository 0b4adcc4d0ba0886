//! The score of each effect. Only the balance within a sound is set here: the studio levels each.

use super::tone::{hertz, Tone, Wave::*};
use super::{timed, Score, Sound, Tones, COINS, LOOP_UNIT, MIDDLES, RATE};
use crate::math::Rng;

/// Frames in a rotor's loop, and in a loop of noise, which must be longer for the ear not to learn it.
const ROTOR_LOOP: usize = 8 * LOOP_UNIT;
const NOISE_LOOP: usize = 20 * LOOP_UNIT;
/// Seconds for which a loop's end overlaps its start.
const OVERLAP: f32 = 512.0 / RATE;
/// Hertz of the slowest rotor, and how many times as fast each next one is.
const SLOWEST_ROTOR: f32 = 148.0;
const ROTOR_STEP: f32 = 1.1;

/// Hertz of the rotors on boost.
const HOWL: f32 = 392.0;
/// The notes of a run of middles, which climb a pentatonic scale.
const MIDDLE_NOTES: [i32; MIDDLES as usize] = [76, 79, 81, 84, 86];
const COIN_NOTES: [i32; COINS as usize] = [81, 84, 86, 89, 91, 93];

pub fn score(sound: Sound) -> Score {
    let thump = |from, to, seconds| Tone::new(Sine, from, seconds).sliding_to(to).gliding_in(seconds / 5.0);
    let rumble = |from, to, seconds| Tone::new(Noise, from, seconds).filtered(from, to);
    let beep = |note, seconds| Tone::new(Square, hertz(note), seconds).filtered(2_600.0, 1_800.0).held(0.004, seconds);
    let once = |seconds: f32, tones: Tones| timed((seconds * RATE) as usize, tones);
    match sound {
        Sound::Press => once(0.14, vec![(0.0, Tone::new(Sine, 440.0, 0.13).sliding_to(900.0), 0.5)]),
        Sound::Focus => once(0.11, vec![(0.0, Tone::new(Sine, 1_050.0, 0.1), 0.5)]),
        Sound::Count => once(0.2, vec![(0.0, beep(69, 0.09), 0.4)]),
        Sound::Go => once(0.56, vec![(0.0, beep(81, 0.27), 0.3), (0.0, beep(76, 0.27), 0.2)]),
        Sound::Success => once(0.9, chimes(&[72, 76, 79, 84], 0.07, 0.6)),
        Sound::Fault => once(0.36, vec![(0.0, beep(57, 0.06), 0.4), (0.14, beep(52, 0.1), 0.4)]),
        Sound::Edit => once(0.3, [vec![(0.0, thump(420.0, 240.0, 0.08), 0.5)], chimes(&[79], 0.0, 0.28)].concat()),
        Sound::Erase => once(0.3, vec![(0.0, Tone::hiss(2_600.0, 500.0, 0.28).swelling_in(0.03), 1.0)]),
        Sound::Unlock => once(1.6, [fanfare(), chimes(&[84, 88, 91, 96], 0.2, 0.8)].concat()),
        Sound::Gate => {
            once(0.5, [chimes(&[81, 88], 0.05, 0.4), vec![(0.0, Tone::hiss(3_000.0, 900.0, 0.3), 0.4)]].concat())
        }
        Sound::Lap => once(0.95, chimes(&[76, 81, 84, 88], 0.08, 0.65)),
        Sound::Finish => once(1.6, fanfare()),
        Sound::Bump => {
            once(0.26, vec![(0.0, thump(320.0, 110.0, 0.22), 0.5), (0.0, Tone::hiss(2_400.0, 900.0, 0.16), 0.7)])
        }
        Sound::Crash => once(1.15, vec![(0.0, rumble(4_500.0, 220.0, 1.1), 0.7), (0.0, thump(190.0, 48.0, 0.6), 0.4)]),
        Sound::Respawn => once(0.36, vec![(0.0, Tone::new(Sine, 240.0, 0.35).sliding_to(960.0).swelling_in(0.1), 0.5)]),
        Sound::Middle(step) => {
            let note = MIDDLE_NOTES[usize::from(step)];
            once(0.6, chimes(&[note, note + 7, note + 12], 0.045, 0.48))
        }
        Sound::StreakBroken => once(0.3, vec![(0.0, Tone::new(Sine, hertz(69), 0.28).sliding_to(hertz(57)), 0.5)]),
        Sound::BoostLit => once(
            0.62,
            vec![
                (0.0, thump(170.0, 55.0, 0.3), 0.5),
                (0.0, Tone::hiss(500.0, 4_500.0, 0.6).swelling_in(0.05), 1.0),
                (0.0, Tone::new(Saw, 220.0, 0.45).sliding_to(660.0).filtered(900.0, 3_000.0).swelling_in(0.03), 0.16),
            ],
        ),
        Sound::Sparks(step) => {
            let note = 83 + 5 * i32::from(step);
            let zap = Tone::new(Square, hertz(note - 12), 0.12).sliding_to(hertz(note)).filtered(2_000.0, 5_000.0);
            once(0.4, [vec![(0.0, zap, 0.2)], chimes(&[note], 0.0, 0.36), crackle(9, 0.25)].concat())
        }
        Sound::Bonus => {
            once(0.7, [vec![(0.0, thump(260.0, 520.0, 0.14), 0.4)], chimes(&[79, 86, 91, 98], 0.04, 0.5)].concat())
        }
        Sound::NearMiss => once(
            0.36,
            vec![
                (0.0, Tone::hiss(5_200.0, 500.0, 0.34).swelling_in(0.03), 1.3),
                (0.0, Tone::new(Sine, 1_500.0, 0.2).sliding_to(520.0).swelling_in(0.02), 0.14),
            ],
        ),
        Sound::Overtake => once(0.6, [fly_by(560.0, 300.0), chimes(&[79, 84], 0.09, 0.4)].concat()),
        Sound::Overtaken => once(0.6, fly_by(420.0, 210.0)),
        Sound::Flap => once(
            0.36,
            vec![
                (0.0, Tone::hiss(900.0, 170.0, 0.35).swelling_in(0.06), 1.6),
                (0.04, thump(150.0, 70.0, 0.22).swelling_in(0.03), 0.14),
            ],
        ),
        Sound::Ignite => once(
            0.6,
            [
                vec![
                    (0.0, Tone::hiss(260.0, 1_500.0, 0.55).swelling_in(0.04), 1.2),
                    (0.0, thump(200.0, 80.0, 0.25), 0.2),
                ],
                crackle(7, 0.5),
            ]
            .concat(),
        ),
        Sound::Twang => once(
            0.45,
            vec![
                (0.0, Tone::new(Saw, 290.0, 0.22).sliding_to(210.0).filtered(3_500.0, 500.0), 0.4),
                (0.02, Tone::hiss(4_200.0, 1_700.0, 0.4).swelling_in(0.08), 0.5),
            ],
        ),
        Sound::Sizzle => once(0.26, vec![(0.0, Tone::hiss(6_000.0, 2_800.0, 0.25), 0.8)]),
        Sound::Hurt => once(
            0.56,
            vec![
                (0.0, thump(260.0, 80.0, 0.2), 0.5),
                (0.03, Tone::new(Saw, 310.0, 0.5).sliding_to(130.0).filtered(2_200.0, 500.0).wavering(0.08), 0.4),
                (0.03, Tone::new(Saw, 331.0, 0.5).sliding_to(141.0).filtered(2_200.0, 500.0), 0.3),
            ],
        ),
        Sound::Catch => once(0.42, chimes(&[86, 93], 0.06, 0.33)),
        Sound::Thunder => {
            once(1.7, vec![(0.0, rumble(6_000.0, 500.0, 0.4), 0.5), (0.03, rumble(700.0, 120.0, 1.6), 1.5)])
        }
        Sound::Coin(step) => once(0.24, chimes(&[COIN_NOTES[usize::from(step)]], 0.0, 0.22)),
        Sound::Blast => once(0.85, vec![(0.0, rumble(3_200.0, 140.0, 0.8), 0.9), (0.0, thump(150.0, 40.0, 0.5), 0.6)]),
        Sound::Collapse => once(
            1.1,
            [vec![(0.0, rumble(900.0, 110.0, 1.05), 1.5), (0.0, thump(110.0, 38.0, 0.45), 0.5)], crackle(12, 0.7)]
                .concat(),
        ),
        Sound::Clang => {
            once(0.22, vec![(0.0, thump(520.0, 430.0, 0.2), 0.4), (0.0, Tone::hiss(2_600.0, 1_900.0, 0.1), 0.6)])
        }
        Sound::Splash => once(0.5, vec![(0.0, Tone::hiss(700.0, 3_800.0, 0.48).swelling_in(0.02), 1.0)]),
        Sound::Perfect(step) => {
            let note = 69 + 3 * i32::from(step) + i32::from(step / 2);
            let rush = vec![(0.0, Tone::hiss(600.0, 3_000.0, 0.4).swelling_in(0.06), 0.5)];
            once(0.7, [chimes(&[note, note + 7, note + 12], 0.05, 0.55), rush].concat())
        }
        Sound::Fever => once(1.2, chimes(&[69, 72, 76, 81, 84, 88, 93], 0.055, 0.8)),
        Sound::Gasp => {
            once(0.7, [0.0, 0.36].map(|start| (start, Tone::hiss(1_500.0, 800.0, 0.3).swelling_in(0.09), 1.0)).into())
        }
        Sound::Warning => once(
            0.7,
            vec![(0.0, Tone::new(Saw, 110.0, 0.68).sliding_to(330.0).filtered(500.0, 1_500.0).swelling_in(0.25), 0.5)],
        ),
        Sound::Whoosh => once(
            0.7,
            vec![(0.0, Tone::hiss(2_800.0, 400.0, 0.68).swelling_in(0.03), 1.2), (0.0, thump(140.0, 60.0, 0.3), 0.3)],
        ),
        Sound::Horn => once(1.6, [(0.0, 45, 0.4), (0.5, 52, 0.65)].map(horn).into()),
        Sound::Roar => once(
            1.0,
            [150.0, 163.0]
                .map(|pitch| {
                    (
                        0.0,
                        Tone::new(Saw, pitch, 0.95)
                            .sliding_to(0.45 * pitch)
                            .filtered(1_800.0, 350.0)
                            .wavering(0.1)
                            .swelling_in(0.05),
                        0.4,
                    )
                })
                .into(),
        ),
        Sound::Rotor(speed) => rotor(SLOWEST_ROTOR * libm::powf(ROTOR_STEP, speed.into())),
        Sound::Howl => rotor(HOWL),
        Sound::Charging => shimmer(),
        Sound::Scrape => timed(ROTOR_LOOP, scrape()),
        Sound::Breeze => timed(NOISE_LOOP, vec![(0.0, roar(560.0), 1.5)]),
        Sound::Gale => timed(NOISE_LOOP, vec![(0.0, roar(1_600.0), 1.0)]),
        Sound::Breath => {
            timed(NOISE_LOOP, [vec![(0.0, roar(240.0), 1.8), (0.0, roar(2_000.0), 0.5)], crackle(50, 1.85)].concat())
        }
        Sound::Blaze => timed(NOISE_LOOP, [vec![(0.0, roar(320.0), 1.5)], crackle(36, 1.85)].concat()),
        Sound::Wash => timed(NOISE_LOOP, [vec![(0.0, roar(3_400.0), 0.6)], crackle(90, 1.85)].concat()),
        _ => unreachable!("music and ambience have their own scores"),
    }
}

fn chimes(notes: &[i32], interval: f32, seconds: f32) -> Tones {
    let partials = |(index, &note): (usize, &i32)| {
        [(1.0, 0.3), (3.0, 0.06)]
            .map(|(times, gain)| (index as f32 * interval, Tone::new(Sine, hertz(note) * times, seconds / times), gain))
    };
    notes.iter().enumerate().flat_map(partials).collect()
}

fn fanfare() -> Tones {
    let call = [(0.0, 67, 0.08), (0.12, 72, 0.08), (0.24, 76, 0.08), (0.36, 79, 0.2), (0.62, 76, 0.08)];
    let chord = [72, 76, 79, 84].map(|note| (0.74, note, 0.5));
    let brass = |(start, note, seconds): (f32, i32, f32)| {
        let tone = Tone::new(Saw, hertz(note), seconds).filtered(1_200.0, 3_600.0).wavering(0.006);
        (start, tone.held(0.012, 0.6 * seconds), if seconds < 0.5 { 0.3 } else { 0.18 })
    };
    call.into_iter().chain(chord).map(brass).collect()
}

fn horn((start, note, seconds): (f32, i32, f32)) -> (f32, Tone, f32) {
    (
        start,
        Tone::new(Saw, hertz(note), seconds).filtered(500.0, 1_400.0).wavering(0.005).held(0.05, 0.6 * seconds),
        0.4,
    )
}

/// Another drone's rotors going by, and falling in pitch as they do.
fn fly_by(from: f32, to: f32) -> Tones {
    vec![
        (0.0, Tone::new(Saw, from, 0.55).sliding_to(to).filtered(3_000.0, 900.0).swelling_in(0.12), 0.3),
        (0.0, Tone::hiss(3_200.0, 700.0, 0.5).swelling_in(0.12), 0.9),
    ]
}

/// A narrow band of noise, with snaps in it.
fn scrape() -> Tones {
    let seconds = ROTOR_LOOP as f32 / RATE;
    [vec![(0.0, Tone::hiss(2_300.0, 2_300.0, seconds).held(OVERLAP, OVERLAP), 0.9)], crackle(40, 0.95 * seconds)]
        .concat()
}

/// Quick, soft notes that climb, over and over.
fn shimmer() -> Score {
    let notes = [81, 84, 88, 91, 84, 88, 91, 93];
    let step = ROTOR_LOOP as f32 / RATE / notes.len() as f32;
    let tone = |(index, note): (u8, i32)| {
        (f32::from(index) * step, Tone::new(Sine, hertz(note), 2.5 * step).swelling_in(0.02), 0.3)
    };
    timed(ROTOR_LOOP, (0..).zip(notes).map(tone).collect())
}

/// Snaps of burning wood, at random within `seconds`.
fn crackle(count: u64, seconds: f32) -> Tones {
    let mut rng = Rng::new(count);
    let mut snap = || {
        let pitch = rng.range(1_500.0, 4_500.0);
        (rng.range(0.0, seconds), Tone::hiss(pitch, pitch, 0.025), rng.range(0.3, 1.2))
    };
    (0..count).map(|_| snap()).collect()
}

/// Noise with all above `cutoff` taken off, since a hiss that goes on soon tires the ear.
fn roar(cutoff: f32) -> Tone {
    Tone::new(Noise, cutoff, NOISE_LOOP as f32 / RATE).filtered(cutoff, cutoff).held(OVERLAP, OVERLAP)
}

/// Four fans that are not quite in tune. Each makes a whole number of turns in the loop.
fn rotor(pitch: f32) -> Score {
    let seconds = ROTOR_LOOP as f32 / RATE;
    let fan = |(times, start): (f32, f32)| {
        let tone = Tone::new(Saw, (pitch * times * seconds).round() / seconds, seconds);
        (start * seconds, tone.filtered(7.0 * pitch, 7.0 * pitch).held(OVERLAP, OVERLAP), 0.2)
    };
    timed(ROTOR_LOOP, [(1.0, 0.0), (1.028, 0.23), (0.963, 0.57), (2.01, 0.81)].map(fan).into())
}
