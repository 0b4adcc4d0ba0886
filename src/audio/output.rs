//! Plays the mix through quad-snd. Sounds are made a little in each frame, and any that is not ready yet is left out.

use super::mix::{song, Mix};
use super::synth::{Sound, Studio};
use crate::platform::{Host, Platform, System, SPEAKERS};
use crate::shell::FrameView;
use quad_snd::{AudioContext, PlaySoundParams, Playback};

/// The studio's budget in each frame. The first is under a millisecond in a desktop's browser.
const WORK_IN_FLIGHT: usize = 200_000;
const WORK_AT_REST: usize = 1_800_000;

enum Clip {
    Unmade,
    /// A file, waiting for the speakers to be opened.
    Made(Vec<u8>),
    /// In the engine, and perhaps looping.
    Loaded(quad_snd::Sound, Option<Playback>),
}

pub struct Audio {
    mix: Mix,
    clips: Vec<(Sound, Clip)>,
    studio: Option<Studio>,
    is_suspended: bool,
}

impl Audio {
    pub fn new() -> Self {
        let clips = Sound::all().map(|sound| (sound, Clip::Unmade)).collect();
        Self { mix: Mix::default(), clips, studio: None, is_suspended: false }
    }

    /// Plays what `frame` should sound like, or nothing while the game is not in front.
    pub fn play(&mut self, frame: &FrameView, platform: &Platform) {
        if platform.is_in_front() {
            let is_moving = frame.is_in_play && !frame.scene.is_waiting();
            self.make_more(song(frame.scene), if is_moving { WORK_IN_FLIGHT } else { WORK_AT_REST });
            self.mix.update(frame);
        }
        let mut speakers = SPEAKERS.lock().expect("a panic ends the game");
        if speakers.is_none() && platform.is_in_front() && platform.system.allows_sound() {
            *speakers = Some(AudioContext::new());
        }
        let Some(speakers) = speakers.as_mut() else { return };
        self.suspend(speakers, !platform.is_in_front());
        if !self.is_suspended {
            self.follow_mix(speakers);
        }
    }

    fn follow_mix(&mut self, speakers: &AudioContext) {
        for (sound, clip) in &mut self.clips {
            let gain = |gains: &[(Sound, f32)]| gains.iter().find(|(each, _)| each == sound).map(|&(_, gain)| gain);
            match clip {
                Clip::Made(wav) => *clip = Clip::Loaded(quad_snd::Sound::load(speakers, wav), None),
                Clip::Loaded(clip, looping) if System::is_playable(clip) => {
                    if let Some(volume) = gain(&self.mix.shots) {
                        clip.play(speakers, PlaySoundParams { looped: false, volume });
                    }
                    keep_looping(speakers, clip, looping, gain(&self.mix.loops).unwrap_or(0.0));
                }
                Clip::Loaded(..) | Clip::Unmade => {}
            }
        }
    }

    /// Stops all sound for the background, or brings it back.
    fn suspend(&mut self, speakers: &mut AudioContext, is_suspended: bool) {
        if self.is_suspended == is_suspended {
            return;
        }
        self.is_suspended = is_suspended;
        System::suspend_sound(speakers, is_suspended);
        // Loops are silenced and not stopped, so that the music does not start over.
        for (_, clip) in self.clips.iter().filter(|_| is_suspended) {
            if let Clip::Loaded(clip, _) = clip {
                clip.set_volume(speakers, 0.0);
            }
        }
    }

    /// The other game's song is left until it is wanted.
    fn make_more(&mut self, song: Sound, budget: usize) {
        let is_wanted = |sound: &Sound| !sound.is_music() || *sound == song;
        if !self.studio.as_ref().is_some_and(|studio| is_wanted(&studio.sound)) {
            let unmade = self.clips.iter().filter(|(_, clip)| matches!(clip, Clip::Unmade));
            self.studio = unmade.map(|&(sound, _)| sound).find(is_wanted).map(Studio::new);
        }
        if let Some(done) = self.studio.take_if(|studio| studio.work(budget)) {
            let slot = self.clips.iter_mut().find(|(sound, _)| *sound == done.sound).expect("every sound has a clip");
            slot.1 = Clip::Made(done.finish());
        }
    }
}

fn keep_looping(speakers: &AudioContext, clip: &quad_snd::Sound, looping: &mut Option<Playback>, volume: f32) {
    *looping = match (looping.take(), volume > 0.0) {
        (Some(playback), true) => Some(playback).inspect(|playback| playback.set_volume(speakers, volume)),
        (None, true) => Some(clip.play(speakers, PlaySoundParams { looped: true, volume })),
        (playback, false) => {
            playback.into_iter().for_each(|playback| playback.stop(speakers));
            None
        }
    };
}
