//! Plays the mix through quad-snd. Sounds are made a little in each frame, and any that is not ready yet is left out.

use super::mix::Mix;
use super::soundtrack::Soundtrack;
use super::synth::{Sound, Studio};
use crate::platform::{Host, Platform, System, SPEAKERS};
use crate::shell::FrameView;
use quad_snd::{AudioContext, PlaySoundParams, Playback};

/// The studio's budget in each frame: in flight, on what is wanted now and on a song that is still to come; and at rest.
/// The first is about half a millisecond in a desktop's browser.
const WORK_IN_FLIGHT: usize = 160_000;
const WORK_AHEAD: usize = 60_000;
const WORK_AT_REST: usize = 1_800_000;

enum Clip {
    Unmade,
    /// A file, waiting for the speakers to be opened.
    Made(Vec<u8>),
    /// On its way into the engine. A browser reads the file over several frames.
    Loading(quad_snd::Sound, Vec<u8>),
    /// In the engine, and perhaps looping.
    Loaded(quad_snd::Sound, Option<Looping>),
}

struct Looping {
    playback: Playback,
    volume: f32,
}

impl Looping {
    fn start(clip: &quad_snd::Sound, speakers: &AudioContext, volume: f32) -> Self {
        Self { playback: clip.play(speakers, PlaySoundParams { looped: true, volume }), volume }
    }

    /// Setting a gain is slow in a browser, so the engine hears only of changes.
    fn set_volume(&mut self, speakers: &AudioContext, volume: f32) {
        if std::mem::replace(&mut self.volume, volume) != volume {
            self.playback.set_volume(speakers, volume);
        }
    }
}

pub struct Audio {
    mix: Mix,
    clips: Vec<(Sound, Clip)>,
    studio: Option<Studio>,
    /// The song that was last started, with which the drums are in step.
    song: Option<Sound>,
    is_suspended: bool,
}

impl Audio {
    pub fn new() -> Self {
        let clips = Sound::all().map(|sound| (sound, Clip::Unmade)).collect();
        Self { mix: Mix::default(), clips, studio: None, song: None, is_suspended: false }
    }

    /// Plays what `frame` should sound like, or nothing while the game is not in front.
    pub fn play(&mut self, frame: &FrameView, platform: &Platform) {
        let soundtrack = Soundtrack::of(frame);
        if platform.is_in_front() {
            let is_moving = frame.is_in_play && !frame.scene.is_waiting() || frame.scene.editor().is_some();
            let budget = match &self.studio {
                _ if !is_moving => WORK_AT_REST,
                Some(studio) if studio.sound.is_music() && studio.sound != soundtrack.song => WORK_AHEAD,
                _ => WORK_IN_FLIGHT,
            };
            self.make_more(soundtrack, budget);
            self.mix.update(frame, soundtrack);
        }
        let mut speakers = SPEAKERS.lock().expect("a panic ends the game");
        if speakers.is_none() && platform.is_in_front() && platform.system.allows_sound() {
            *speakers = Some(AudioContext::new());
        }
        let Some(speakers) = speakers.as_mut() else { return };
        self.suspend(speakers, !platform.is_in_front());
        if !self.is_suspended {
            self.load(speakers);
            self.follow_mix(speakers, soundtrack);
        }
    }

    fn load(&mut self, speakers: &AudioContext) {
        for (_, clip) in &mut self.clips {
            *clip = match std::mem::replace(clip, Clip::Unmade) {
                Clip::Made(wav) => Clip::Loading(quad_snd::Sound::load(speakers, &wav), wav),
                Clip::Loading(clip, _file) if System::is_playable(&clip) => Clip::Loaded(clip, None),
                unchanged => unchanged,
            };
        }
    }

    fn follow_mix(&mut self, speakers: &AudioContext, Soundtrack { song, drive, .. }: Soundtrack) {
        let gain = |gains: &[(Sound, f32)], sound| gains.iter().find(|(each, _)| *each == sound).map(|&(_, gain)| gain);
        let is_ready = |clip: &Clip| matches!(clip, Clip::Loaded(clip, _) if System::is_playable(clip));
        let is_heard = gain(&self.mix.loops, song) > Some(0.0) && is_ready(self.clip(song));
        let begins = is_heard && self.song != Some(song);
        self.song = is_heard.then_some(song);
        for (sound, clip) in self.clips.iter_mut().filter(|(_, clip)| is_ready(clip)) {
            let Clip::Loaded(clip, looping) = clip else { continue };
            if let Some(volume) = gain(&self.mix.shots, *sound) {
                clip.play(speakers, PlaySoundParams { looped: false, volume });
            }
            // The song and its drums begin together, and the drums run on unheard, so they stay in step.
            let is_in_step = is_heard && [song, drive].contains(sound);
            let volume = gain(&self.mix.loops, *sound).unwrap_or(0.0);
            let is_running = volume > 0.0 || is_in_step;
            if let Some(Looping { playback, .. }) = looping.take_if(|_| !is_running || begins && is_in_step) {
                playback.stop(speakers);
            }
            match looping {
                Some(looping) => looping.set_volume(speakers, volume),
                None if is_running => *looping = Some(Looping::start(clip, speakers, volume)),
                None => {}
            }
        }
    }

    fn clip(&mut self, sound: Sound) -> &mut Clip {
        &mut self.clips.iter_mut().find(|(each, _)| *each == sound).expect("every sound has a clip").1
    }

    /// Stops all sound for the background, or brings it back.
    fn suspend(&mut self, speakers: &mut AudioContext, is_suspended: bool) {
        if self.is_suspended == is_suspended {
            return;
        }
        self.is_suspended = is_suspended;
        System::suspend_sound(speakers, is_suspended);
        // Loops are silenced and not stopped, so that the music does not start over.
        if is_suspended {
            for (_, clip) in &mut self.clips {
                if let Clip::Loaded(clip, looping) = clip {
                    clip.set_volume(speakers, 0.0);
                    looping.iter_mut().for_each(|looping| looping.volume = 0.0);
                }
            }
        }
    }

    /// The song and its drums come as soon as the short sounds are made, then the other loops, then the songs to come.
    fn make_more(&mut self, Soundtrack { song, to_come, drive, .. }: Soundtrack, budget: usize) {
        let turn = |sound: Sound| match to_come.iter().position(|&later| later == sound) {
            _ if !sound.is_loop() || matches!(sound, Sound::Rotor(_)) => Some(0),
            _ if sound == drive || sound == song => Some(1),
            _ if !sound.is_music() => Some(2),
            later => Some(3 + later?),
        };
        if self.studio.as_ref().is_none_or(|studio| turn(studio.sound).is_none()) {
            let unmade = self.clips.iter().filter(|(_, clip)| matches!(clip, Clip::Unmade));
            let next = unmade.filter_map(|&(sound, _)| Some((turn(sound)?, sound))).min_by_key(|&(turn, _)| turn);
            self.studio = next.map(|(_, sound)| Studio::new(sound));
        }
        if let Some(done) = self.studio.take_if(|studio| studio.work(budget)) {
            let sound = done.sound;
            *self.clip(sound) = Clip::Made(done.finish());
        }
    }
}
