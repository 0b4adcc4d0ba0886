//! Plays the mix through quad-snd. Sounds are made a little in each frame, and any that is not ready yet is left out.

use crate::game::Game;
use crate::mix::Mix;
use crate::platform::{Host, System};
use crate::synth::{Sound, Studio};
use quad_snd::{AudioContext, PlaySoundParams, Playback};

/// The studio's budget in each frame, in flight and at other times. The first is under a millisecond in a desktop's browser.
const WORK: (usize, usize) = (200_000, 1_800_000);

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
    /// There is none until the system allows sound, and never on one that has no device.
    /// It is never dropped: on Android that makes the engine's thread panic, and the app crash as it closes.
    speakers: Option<&'static mut AudioContext>,
    is_suspended: bool,
}

impl Audio {
    pub fn new() -> Self {
        let clips = Sound::all().map(|sound| (sound, Clip::Unmade)).collect();
        Self { mix: Mix::default(), clips, studio: None, speakers: None, is_suspended: false }
    }

    /// Catches up with a frame that took `seconds`.
    pub fn follow(&mut self, game: &Game, seconds: f32, system: &System) {
        if self.is_suspended {
            return;
        }
        if self.speakers.is_none() && system.allows_sound() {
            self.speakers = Some(Box::leak(Box::new(AudioContext::new())));
        }
        let is_moving = game.is_in_play() && !game.scene.is_waiting();
        self.make_more(Mix::song(game), if is_moving { WORK.0 } else { WORK.1 });
        self.mix.follow(game, seconds);
        let Some(speakers) = self.speakers.as_deref() else { return };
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
    pub fn suspend(&mut self, is_suspended: bool) {
        let is_change = std::mem::replace(&mut self.is_suspended, is_suspended) != is_suspended;
        let Some(speakers) = self.speakers.as_deref_mut().filter(|_| is_change) else { return };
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
