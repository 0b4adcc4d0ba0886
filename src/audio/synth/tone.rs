//! The synthesiser's one voice: a wave, through a filter, under an envelope.

use super::RATE;
use crate::math::{nearest, ramp, sin, Rng};
use std::f32::consts::{PI, TAU};

/// Frames for which the pitch and the filter hold still.
pub const BLOCK: usize = 32;
/// Hertz of a vibrato.
const VIBRATO_RATE: f32 = 5.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    Saw,
    Square,
    Noise,
}

/// Pairs of hertz glide from the first to the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    wave: Wave,
    pitch: (f32, f32),
    /// The share of its pitch by which it wavers, once it has settled.
    vibrato: f32,
    cutoff: (f32, f32),
    /// Whether the filter passes only what is near the cutoff, and not all that is below it.
    is_band: bool,
    /// Seconds in which a glide goes most of its way.
    glide: f32,
    /// Seconds: in all, to rise, to fall to about a third, and to end.
    length: f32,
    attack: f32,
    decay: f32,
    release: f32,
}

impl Tone {
    /// A plain note that dies away over `seconds`.
    pub fn new(wave: Wave, hertz: f32, seconds: f32) -> Self {
        Self {
            wave,
            pitch: (hertz, hertz),
            vibrato: 0.0,
            cutoff: (9_000.0, 9_000.0),
            is_band: false,
            glide: seconds / 3.0,
            length: seconds,
            attack: 0.003,
            decay: seconds / 3.5,
            release: seconds / 4.0,
        }
    }

    /// Noise round a pitch that glides.
    pub fn hiss(from: f32, to: f32, seconds: f32) -> Self {
        Self { is_band: true, ..Self::new(Wave::Noise, from, seconds).filtered(from, to) }
    }

    pub fn sliding_to(self, hertz: f32) -> Self {
        Self { pitch: (self.pitch.0, hertz), ..self }
    }

    pub fn filtered(self, from: f32, to: f32) -> Self {
        Self { cutoff: (from, to), ..self }
    }

    pub fn gliding_in(self, glide: f32) -> Self {
        Self { glide, ..self }
    }

    pub fn wavering(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
    }

    pub fn swelling_in(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    /// At full strength until its `release`, which is added to its length.
    pub fn held(self, attack: f32, release: f32) -> Self {
        Self { length: self.length + release, attack, decay: f32::INFINITY, release, ..self }
    }

    /// How many samples it has.
    pub fn frames(self) -> usize {
        (self.length * RATE / BLOCK as f32).round() as usize * BLOCK
    }

    /// Its samples, a block at a time, at half of the range that they have room for. `seed` draws its noise.
    pub fn render(self, seed: u64) -> impl Iterator<Item = [i16; BLOCK]> {
        let (mut rng, mut filter, mut phase) = (Rng::new(seed), Filter::default(), 0.0_f32);
        let [glide_kept, level_kept] = [self.glide, self.decay].map(|time| libm::expf(-(BLOCK as f32) / RATE / time));
        let (mut unglided, mut undecayed, mut level) = (1.0, 1.0, 0.0);
        (1..=self.frames() / BLOCK).map(move |count| {
            let (mut block, time) = ([0; BLOCK], (count * BLOCK) as f32 / RATE);
            let now = |(from, to): (f32, f32)| (to + (from - to) * unglided) / RATE;
            let waver = self.vibrato * ramp(time, 0.12, 0.4) * sin(TAU * VIBRATO_RATE * time);
            let step = now(self.pitch) * (1.0 + waver);
            filter.tune(now(self.cutoff));
            let target = undecayed * ramp(time, 0.0, self.attack) * ramp(time, self.length, self.length - self.release);
            let slope = (target - level) / BLOCK as f32;
            for sample in &mut block {
                phase = turned(phase, step);
                level += slope;
                let (low, band) = filter.pass(self.wave.at(phase, step, &mut rng));
                *sample =
                    nearest(if self.is_band { band } else { low } * level * 16_384.0).clamp(-32_767, 32_767) as i16;
            }
            unglided *= glide_kept;
            undecayed *= level_kept;
            block
        })
    }
}

impl Wave {
    /// Its value at `phase`, which runs from 0 to 1 by `step`.
    fn at(self, phase: f32, step: f32, rng: &mut Rng) -> f32 {
        match self {
            Self::Sine => {
                let x = 2.0 * phase - 1.0;
                let parabola = 4.0 * x * (1.0 - x.abs());
                parabola * (0.775 + 0.225 * parabola.abs())
            }
            Self::Saw => saw(phase, step),
            Self::Square => saw(phase, step) - saw(turned(phase, 0.5), step),
            Self::Noise => rng.spread(1.0),
        }
    }
}

fn turned(phase: f32, by: f32) -> f32 {
    phase + by - f32::from(phase + by >= 1.0)
}

/// A sawtooth with its edge rounded over two samples, so that high notes do not alias.
fn saw(phase: f32, step: f32) -> f32 {
    let past_edge = phase - f32::from(phase > 0.5);
    let nearness = if past_edge.abs() < step { 1.0 - past_edge.abs() / step } else { 0.0 };
    2.0 * phase - 1.0 + (nearness * nearness).copysign(past_edge)
}

/// A state-variable filter with trapezoidal integrators, which is stable at any cutoff.
#[derive(Default)]
struct Filter {
    gain: f32,
    scale: f32,
    state: [f32; 2],
}

impl Filter {
    /// `cutoff` is a share of the sample rate.
    fn tune(&mut self, cutoff: f32) {
        self.gain = libm::tanf(PI * cutoff);
        self.scale = 1.0 / (1.0 + self.gain * (self.gain + 1.0));
    }

    /// What is below the cutoff, and what is near it.
    fn pass(&mut self, input: f32) -> (f32, f32) {
        let band = (self.state[0] + self.gain * (input - self.state[1])) * self.scale;
        let low = self.state[1] + self.gain * band;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        (low, band)
    }
}

/// The pitch of a MIDI note.
pub fn hertz(note: i32) -> f32 {
    440.0 * libm::exp2f((note - 69) as f32 / 12.0)
}
