//! Turns a score into a WAV file, in pieces small enough to fit between frames.

use super::tone::BLOCK;
use super::{Clip, Tone, RATE};
use crate::math::nearest;

/// Bytes before a WAV file's samples.
const HEADER: usize = 44;
/// The [`loudness`] that effects are brought to, unless that would take a sample beyond [`MAX_PEAK`].
const EFFECT_LOUDNESS: f32 = 0.24;
const MAX_PEAK: f32 = 0.92;
/// How many times as much work it is to synthesise a sample as to add it to the mix.
const SYNTHESIS_COST: usize = 12;

/// A sound in the making.
pub struct Studio {
    /// What it is making.
    pub clip: Clip,
    wav: Vec<u8>,
    /// Its whole length. Even to clear that much memory takes more than a frame.
    pub size: usize,
    to_come: std::vec::IntoIter<(usize, Tone, f32)>,
}

/// The tones that have been synthesised. Music plays the same few over and over.
pub struct Notes {
    rendered: Vec<(Tone, Vec<i16>)>,
    /// What is left of the last of those.
    rendering: Box<dyn Iterator<Item = [i16; BLOCK]>>,
}

impl Default for Notes {
    fn default() -> Self {
        Self { rendered: Vec::new(), rendering: Box::new(std::iter::empty()) }
    }
}

impl Notes {
    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.rendered.iter().map(|(_, samples)| size_of_val(&samples[..])).sum()
    }
}

impl Studio {
    pub fn new(clip: Clip) -> Self {
        let score = clip.score();
        Self { clip, wav: header(score.frames), size: HEADER + 2 * score.frames, to_come: score.tones.into_iter() }
    }

    /// Works for about as long as it takes to mix `budget` samples, and returns whether the sound is whole.
    pub fn work(&mut self, notes: &mut Notes, budget: usize) -> bool {
        let mut spent = budget.min(self.size - self.wav.len());
        self.wav.resize(self.wav.len() + spent, 0);
        while spent < budget {
            if let Some((block, (_, samples))) = notes.rendering.next().zip(notes.rendered.last_mut()) {
                samples.extend(block);
                spent += SYNTHESIS_COST * BLOCK;
                continue;
            }
            let Some(&(start, tone, gain)) = self.to_come.as_slice().first() else { return true };
            let Some((_, samples)) = notes.rendered.iter().find(|(known, _)| *known == tone) else {
                notes.rendering = Box::new(tone.render(notes.rendered.len() as u64));
                notes.rendered.push((tone, Vec::with_capacity(tone.frames())));
                continue;
            };
            let mix = self.wav[HEADER..].as_chunks_mut().0;
            let start = start % mix.len();
            let (before_end, wrapped) = samples.split_at(samples.len().min(mix.len() - start));
            add(&mut mix[start..], before_end, gain);
            add(mix, wrapped, gain);
            spent += samples.len();
            self.to_come.next();
        }
        false
    }

    /// Does whatever work is left, and gives the file: mono, of 16 bits.
    pub fn finish(mut self) -> Vec<u8> {
        self.work(&mut Notes::default(), usize::MAX);
        // A song is level as it is written, and its passages must stay in balance.
        if !self.clip.sound.is_music() {
            let heard = samples(&self.wav);
            let peak = heard.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            let gain = (EFFECT_LOUDNESS / loudness(&heard)).min(MAX_PEAK / peak);
            for (bytes, sample) in self.wav[HEADER..].as_chunks_mut().0.iter_mut().zip(heard) {
                *bytes = (nearest(sample * gain * 32_768.0) as i16).to_le_bytes();
            }
        }
        self.wav
    }
}

/// The samples of a file from a [`Studio`], from -1 to 1.
pub fn samples(wav: &[u8]) -> Vec<f32> {
    wav[HEADER..].as_chunks().0.iter().map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / 32_768.0).collect()
}

/// The root mean square of the loudest twentieth of a second.
pub fn loudness(samples: &[f32]) -> f32 {
    let window = RATE as usize / 20;
    let energies = samples.chunks(window).map(|part| part.iter().map(|sample| sample * sample).sum::<f32>());
    (energies.fold(0.0, f32::max) / window as f32).sqrt()
}

fn add(mix: &mut [[u8; 2]], samples: &[i16], gain: f32) {
    let gain = (gain * 4_096.0) as i32;
    for (bytes, &sample) in mix.iter_mut().zip(samples) {
        *bytes = i16::from_le_bytes(*bytes).saturating_add(((i32::from(sample) * gain) >> 12) as i16).to_le_bytes();
    }
}

/// The start of a file, with room for the rest.
fn header(frames: usize) -> Vec<u8> {
    let (size, rate, word) = (2 * frames as u32, RATE as u32, u32::to_le_bytes);
    let format = [word(16), [1, 0, 1, 0], word(rate), word(2 * rate), [2, 0, 16, 0]];
    let header = [&[*b"RIFF", word(size + 36), *b"WAVE", *b"fmt "][..], &format, &[*b"data", word(size)]].concat();
    let mut wav = Vec::with_capacity(HEADER + size as usize);
    wav.extend_from_slice(header.as_flattened());
    wav
}
