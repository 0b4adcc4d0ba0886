//! How a song is written down, and the instruments that play it.

use super::tone::{hertz, Tone, Wave::*};
use super::{Score, RATE};

/// Frames in a step, the shortest note. A bar of 12 or 16 is a whole number of [`super::LOOP_UNIT`].
const STEP: usize = 5_120;
/// Bars in a passage and in a section. A passage is a whole number of the native mixer's buffers, so one that is started
/// on time joins the last exactly.
const PASSAGE: usize = 4;
const SECTION: usize = 8;
/// The echoes of a melody: steps late, and gain.
const ECHOES: [(usize, f32); 3] = [(0, 1.0), (3, 0.26), (6, 0.1)];
/// The MIDI notes from which the bass's and the harmony's octaves run.
const BASS_REGISTER: i32 = 40;
const HARMONY_REGISTER: i32 = 55;

#[derive(Clone, Copy)]
pub enum Instrument {
    Lead,
    Horn,
    Flute,
    Bell,
    Pluck,
    Pad,
    Bass,
    Kick,
    Snare,
    Hat,
    Tom,
}

pub struct Song {
    pub steps_in_bar: usize,
    pub sections: &'static [Section],
}

pub struct Section {
    pub tune: Tune,
    /// What plays the tune. With none, there is only the accompaniment.
    pub soloist: Option<Instrument>,
    pub groove: Groove,
}

pub struct Tune {
    /// One for each bar, such as `Am` or `Bb`.
    pub chords: &'static str,
    /// Notes with their steps, such as `C#5:4`, and rests such as `-:2`. Bars end in `|`.
    pub melody: &'static str,
}

/// A bar of accompaniment, with a character for each step. A `.` is a rest.
pub struct Groove {
    /// `1`, `3`, `5` and `8` are notes of the chord, and `-` holds one.
    pub bass: &'static str,
    pub arpeggio: &'static str,
    /// `k`ick, `s`nare, `h`at, and high and low toms `T` and `t`: for most bars, and for a section's last.
    pub drums: [&'static str; 2],
}

impl Song {
    pub fn passages(&self) -> usize {
        self.sections.len() * SECTION / PASSAGE
    }

    pub fn passage_frames(&self) -> usize {
        PASSAGE * self.steps_in_bar * STEP
    }

    pub fn passage(&self, number: usize) -> Score {
        let (Section { tune, soloist, groove }, first) =
            (&self.sections[number * PASSAGE / SECTION], number * PASSAGE % SECTION);
        assert_eq!(tune.chords.split(' ').count(), SECTION, "{}", tune.chords);
        let mut tones = Vec::new();
        for (bar, (chord, melody)) in
            tune.chords.split(' ').zip(tune.melody.split('|')).enumerate().skip(first).take(PASSAGE)
        {
            let start = (bar - first) * self.steps_in_bar;
            let mut play = |instrument: Instrument, step: usize, note: i32, steps: usize, gain: f32| {
                let played = instrument.tones(hertz(note), (steps * STEP) as f32 / RATE);
                tones.extend(played.into_iter().map(|(tone, own)| ((start + step) * STEP, tone, own * gain)));
            };
            let mut step = 0;
            for (name, steps) in melody.split_whitespace().filter_map(|note| note.split_once(':')) {
                let steps = steps.parse().expect("a note's length is a number");
                if let Some((soloist, note)) = soloist.zip(note_number(name)) {
                    ECHOES.into_iter().for_each(|(late, gain)| play(soloist, step + late, note, steps, gain));
                }
                step += steps;
            }
            assert_eq!(step, self.steps_in_bar, "{melody}");
            groove.accompany(chord, bar + 1 == SECTION, &mut play);
        }
        ringing_out(tones)
    }
}

/// A score that lasts until its last tone has died away.
fn ringing_out(tones: Vec<(usize, Tone, f32)>) -> Score {
    Score { frames: tones.iter().map(|(start, tone, _)| start + tone.frames()).max().unwrap_or(0), tones }
}

impl Groove {
    fn accompany(&self, chord: &str, is_last: bool, play: &mut impl FnMut(Instrument, usize, i32, usize, f32)) {
        let (root, third) = (pitch_class(chord), if chord.ends_with('m') { 3 } else { 4 });
        let above = |floor: i32, class: i32| floor + (class - floor).rem_euclid(12);
        for interval in [0, third, 7] {
            play(Instrument::Pad, 0, above(HARMONY_REGISTER, root + interval), self.bass.len(), 1.0);
        }
        for (instrument, line, floor) in
            [(Instrument::Bass, self.bass, BASS_REGISTER), (Instrument::Pluck, self.arpeggio, HARMONY_REGISTER)]
        {
            for (step, degree) in line.char_indices().filter_map(|(step, sign)| Some((step, "1358".find(sign)?))) {
                let steps = 1 + line[step + 1..].chars().take_while(|&sign| sign == '-').count();
                play(instrument, step, above(floor, root) + [0, third, 7, 12][degree], steps, 1.0);
            }
        }
        for (drum, step, note, gain) in strokes(self.drums[usize::from(is_last)]) {
            play(drum, step, note, 1, gain);
        }
    }
}

/// A passage of drums and nothing else, from one bar that is written as a [`Groove`]'s are.
pub fn drum_passage(bar: &str) -> Score {
    let mut tones = Vec::new();
    for (drum, step, note, gain) in strokes(&bar.repeat(PASSAGE)) {
        tones.extend(drum.tones(hertz(note), 0.0).into_iter().map(|(tone, own)| (step * STEP, tone, own * gain)));
    }
    ringing_out(tones)
}

/// Each stroke in a bar of drums, with its step, its note and its gain.
fn strokes(bar: &str) -> impl Iterator<Item = (Instrument, usize, i32, f32)> + '_ {
    bar.char_indices().filter_map(|(step, sign)| {
        let (drum, note) = match sign {
            'k' => (Instrument::Kick, 33),
            's' => (Instrument::Snare, 55),
            'h' => (Instrument::Hat, 117),
            'T' => (Instrument::Tom, 50),
            't' => (Instrument::Tom, 45),
            _ => return None,
        };
        Some((drum, step, note, if step % 2 == 0 { 1.0 } else { 0.6 }))
    })
}

impl Instrument {
    /// The tones of one note, with their gains.
    fn tones(self, pitch: f32, seconds: f32) -> Vec<(Tone, f32)> {
        let note = |wave| Tone::new(wave, pitch, 0.9 * seconds);
        let drum = |times: f32, seconds| Tone::new(Sine, times * pitch, seconds).sliding_to(pitch).gliding_in(0.025);
        match self {
            Self::Lead => vec![(note(Square).filtered(4_200.0, 1_700.0).wavering(0.007).held(0.008, 0.08), 0.17)],
            Self::Horn => {
                vec![(note(Saw).filtered(600.0, 1_900.0).gliding_in(0.07).wavering(0.005).held(0.03, 0.12), 0.3)]
            }
            Self::Flute => {
                vec![(note(Square).filtered(1.5 * pitch, 1.3 * pitch).wavering(0.009).held(0.05, 0.12), 0.16)]
            }
            Self::Bell => vec![(Tone::new(Sine, pitch, 1.1), 0.34), (Tone::new(Sine, 4.0 * pitch, 0.3), 0.07)],
            Self::Pluck => vec![(Tone::new(Saw, pitch, 0.36).filtered(4_000.0, 700.0).gliding_in(0.06), 0.17)],
            Self::Pad => vec![(note(Saw).filtered(500.0, 1_100.0).wavering(0.003).held(0.2, 0.35), 0.065)],
            Self::Bass => vec![(note(Saw).filtered(1_400.0, 380.0).gliding_in(0.07).held(0.004, 0.02), 0.3)],
            Self::Kick => vec![(drum(4.0, 0.26), 0.62)],
            Self::Snare => vec![(drum(1.5, 0.12), 0.25), (Tone::hiss(3_000.0, 1_900.0, 0.22), 0.75)],
            Self::Hat => vec![(Tone::hiss(1.3 * pitch, pitch, 0.07), 0.26)],
            Self::Tom => vec![(drum(1.7, 0.4), 0.42), (Tone::hiss(900.0, 400.0, 0.08), 0.4)],
        }
    }
}

/// Semitones above C of the note that `name` begins with.
fn pitch_class(name: &str) -> i32 {
    let natural = "C D EF G A B".find(&name[..1]).expect("a note begins with its letter") as i32;
    natural + i32::from(name.contains('#')) - i32::from(name.contains('b'))
}

/// The MIDI number of a note such as `Bb4`. A rest has none.
fn note_number(name: &str) -> Option<i32> {
    Some(12 * (name.chars().last()?.to_digit(10)? as i32 + 1) + pitch_class(name))
}
