//! Decides which clips are made, kept and played. A song is played a passage at a time, so little of it is in memory.
//!
//! Clips are made a little in each frame, and any that is not ready yet is left out.

use super::mix::Mix;
use super::soundtrack::Soundtrack;
use super::synth::{Clip, Notes, Sound, Studio};

/// The studio's budget for each second: in flight, on what is wanted now and on a song that is still to come; and at rest.
/// The first is about a fiftieth of the time in a desktop's browser.
const WORK_IN_FLIGHT: f32 = 6e6;
const WORK_AHEAD: f32 = 2.4e6;
const WORK_AT_REST: f32 = 1e8;
/// Seconds. A frame that is longer earns no more work than this, and one at rest no more than the second.
const LONGEST_FRAME: f32 = 1.0 / 20.0;
const LONGEST_AT_REST: f32 = 1.0 / 60.0;
/// Seconds before it begins at which a song's first passage is cued, and a later one may be.
const LEAST_NOTICE: f64 = 0.05;
const MOST_NOTICE: f64 = 3.0;

/// The share of a volume by which it must change to be worth setting. It is a quarter of a decibel.
const FAINTEST_CHANGE: f32 = 0.03;

/// What the speakers are to do. They do these in order.
#[derive(Debug, PartialEq)]
pub enum Command {
    /// From a WAV file.
    Load(Clip, Vec<u8>),
    Play(Clip, f32),
    Loop(Clip, f32),
    /// Plays it once, from this time on the speakers' clock.
    Cue(Clip, f32, f64),
    /// These two are for every playing of the clip, and for any that is cued.
    SetVolume(Clip, f32),
    Stop(Clip),
    Delete(Clip),
}

enum Stock {
    /// A file, waiting for the speakers to be opened.
    Made(Vec<u8>),
    Loaded,
    /// Looping or cued, at a volume and until a time.
    Sounding {
        volume: f32,
        until: f64,
    },
}

/// The song that is playing.
struct Playhead {
    /// The passage that is to be cued next, and when it is due.
    next: Clip,
    due: f64,
}

#[derive(Default)]
pub struct Deck {
    clips: Vec<(Clip, Stock)>,
    /// The clips that are part made, each with its own notes. One gives way when another is more urgent.
    studios: Vec<(Studio, Notes)>,
    /// The song that is playing has one set of notes for all its passages.
    song_notes: Option<(Sound, Notes)>,
    playhead: Option<Playhead>,
    /// Beside the lasting clips, those that should be in memory now.
    wanted: Vec<Clip>,
    /// How many of the lasting clips are made. They are made in order.
    lasting_made: usize,
}

impl Deck {
    /// Does the share of the making that a frame of `seconds` earns. It does more while nothing `is_moving`.
    pub fn make(&mut self, mix: &Mix, soundtrack: Soundtrack, seconds: f32, is_moving: bool) {
        self.choose_clips(mix, soundtrack);
        self.studios.retain(|(studio, _)| studio.clip.sound.is_lasting() || self.wanted.contains(&studio.clip));
        self.song_notes.take_if(|(song, _)| *song != soundtrack.song);
        let Some(clip) = self.next_to_make() else { return };
        let is_of_song = clip.sound == soundtrack.song;
        let budget = if !is_moving {
            WORK_AT_REST * seconds.min(LONGEST_AT_REST)
        } else if clip.sound.is_music() && !is_of_song {
            WORK_AHEAD * seconds.min(LONGEST_FRAME)
        } else {
            WORK_IN_FLIGHT * seconds.min(LONGEST_FRAME)
        };
        let index = self.studios.iter().position(|(studio, _)| studio.clip == clip).unwrap_or_else(|| {
            self.studios.push((Studio::new(clip), Notes::default()));
            self.studios.len() - 1
        });
        let (studio, own_notes) = &mut self.studios[index];
        let notes = if is_of_song {
            &mut self.song_notes.get_or_insert_with(|| (clip.sound, Notes::default())).1
        } else {
            own_notes
        };
        if studio.work(notes, budget as usize) {
            self.lasting_made += usize::from(clip.sound.is_lasting());
            self.clips.push((clip, Stock::Made(self.studios.swap_remove(index).0.finish())));
        }
    }

    /// The memory that it holds itself.
    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        let notes = self.studios.iter().map(|(_, notes)| notes).chain(self.song_notes.iter().map(|(_, notes)| notes));
        notes.map(Notes::bytes).sum::<usize>() + self.studios.iter().map(|(studio, _)| studio.size).sum::<usize>()
    }

    /// Adds the `commands` that bring the speakers in line with the mix, when their clock says `now`.
    pub fn play(
        &mut self,
        mix: &Mix,
        soundtrack: Soundtrack,
        now: f64,
        is_playable: impl Fn(Clip) -> bool,
        commands: &mut Vec<Command>,
    ) {
        for (clip, stock) in &mut self.clips {
            let gain = if clip.sound.is_held() { mix.gain(clip.sound) } else { 0.0 };
            match stock {
                Stock::Made(wav) => {
                    commands.push(Command::Load(*clip, std::mem::take(wav)));
                    *stock = Stock::Loaded;
                }
                Stock::Loaded if gain > 0.0 && clip.sound.is_loop() && is_playable(*clip) => {
                    commands.push(Command::Loop(*clip, gain));
                    *stock = Stock::Sounding { volume: gain, until: f64::INFINITY };
                }
                Stock::Loaded => {}
                // The drums run on unheard, so that they stay in step.
                Stock::Sounding { until, .. } if *until < now || gain == 0.0 && clip.sound != soundtrack.drive => {
                    commands.push(Command::Stop(*clip));
                    *stock = Stock::Loaded;
                }
                // Setting a gain is slow in a browser, so the engine hears only of changes that can be heard.
                Stock::Sounding { volume, .. } if (*volume - gain).abs() <= FAINTEST_CHANGE * gain => {}
                Stock::Sounding { volume, .. } => {
                    commands.push(Command::SetVolume(*clip, gain));
                    *volume = gain;
                }
            }
        }
        for &(sound, volume) in &mix.shots {
            if self.stock(sound.into()).is_some() && is_playable(sound.into()) {
                commands.push(Command::Play(sound.into(), volume));
            }
        }
        self.cue_music(mix, soundtrack, now, &is_playable, commands);
        let is_spare = |(clip, stock): &mut (Clip, Stock)| {
            matches!(stock, Stock::Loaded)
                && !clip.sound.is_lasting()
                && !self.wanted.contains(clip)
                && is_playable(*clip)
        };
        commands.extend(self.clips.extract_if(.., is_spare).map(|(clip, _)| Command::Delete(clip)));
    }

    /// Stops everything, for the background. The song will go on from its next passage.
    pub fn silence(&mut self, commands: &mut Vec<Command>) {
        for (clip, stock) in self.clips.iter_mut().filter(|(_, stock)| !matches!(stock, Stock::Made(_))) {
            commands.push(Command::Stop(*clip));
            *stock = Stock::Loaded;
        }
        if let Some(playhead) = &mut self.playhead {
            playhead.due = 0.0;
        }
    }

    /// The song's drums and its next passage, the sound of the place, and the beginnings of the songs to come.
    fn choose_clips(&mut self, mix: &Mix, Soundtrack { song, to_come, drive, .. }: Soundtrack) {
        let passage = self.playhead.as_ref().map(|playhead| playhead.next).filter(|next| next.sound == song);
        self.wanted.clear();
        self.wanted.extend([drive.into(), passage.unwrap_or(song.into())]);
        self.wanted.extend(Sound::PLACES.into_iter().filter(|&place| mix.gain(place) > 0.0).map(Clip::from));
        self.wanted.extend(to_come.map(Clip::from));
    }

    /// The short sounds come first, then the song, the lasting loops, and all else that is wanted.
    fn next_to_make(&self) -> Option<Clip> {
        let lasting = Sound::all().filter(|sound| sound.is_lasting()).nth(self.lasting_made);
        let unmade = |clips: &[Clip]| clips.iter().copied().find(|&clip| self.stock(clip).is_none());
        let short = lasting.filter(|sound| !sound.is_loop() || matches!(sound, Sound::Rotor(_)));
        let (song, rest) = self.wanted.split_at(2);
        short.map(Clip::from).or_else(|| unmade(song)).or(lasting.map(Clip::from)).or_else(|| unmade(rest))
    }

    /// Cues the song's next passage, with its drums, once that is ready and nearly due.
    fn cue_music(
        &mut self,
        mix: &Mix,
        Soundtrack { song, drive, .. }: Soundtrack,
        now: f64,
        is_playable: impl Fn(Clip) -> bool,
        commands: &mut Vec<Command>,
    ) {
        if self.playhead.as_ref().is_none_or(|playhead| playhead.next.sound != song) || mix.gain(song) == 0.0 {
            self.playhead = Some(Playhead { next: song.into(), due: 0.0 });
        }
        let Some(Playhead { next, due }) = self.playhead else { return };
        let is_ready = |clip: Clip| self.stock(clip).is_some() && is_playable(clip);
        if mix.gain(song) == 0.0 || due - now > MOST_NOTICE || !is_ready(next) || !is_ready(drive.into()) {
            return;
        }
        let start = due.max(now + LEAST_NOTICE);
        for (clip, stock) in &mut self.clips {
            // Whatever is left of an earlier beat would be out of step.
            if start > due && [song, drive].contains(&clip.sound) && matches!(stock, Stock::Sounding { .. }) {
                commands.push(Command::Stop(*clip));
            }
            if *clip == next || clip.sound == drive {
                let volume = mix.gain(clip.sound);
                commands.push(Command::Cue(*clip, volume, start));
                *stock = Stock::Sounding { volume, until: start + song.passage_seconds() + Clip::RINGING_OUT };
            }
        }
        self.playhead = Some(Playhead { next: next.following(), due: start + song.passage_seconds() });
    }

    fn stock(&self, wanted: Clip) -> Option<&Stock> {
        self.clips.iter().find(|(clip, _)| *clip == wanted).map(|(_, stock)| stock)
    }
}
