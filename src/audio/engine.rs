//! Carries out the deck's commands with quad-snd.

use super::deck::Command;
use super::synth::Clip;
use crate::platform::{Host, System, SPEAKERS};
use quad_snd::{AudioContext, PlaySoundParams};

pub enum Message {
    Command(Command),
    /// Stops the speakers for the background, or starts them again.
    Suspend(bool),
}

pub struct Engine {
    clips: Vec<(Clip, quad_snd::Sound)>,
    /// What is yet to start, where the system cannot be told when to: a clip, its volume, and its time.
    cued: Vec<(Clip, f32, f64)>,
}

impl Engine {
    /// Opens the speakers.
    pub fn open() -> Self {
        *SPEAKERS.lock().expect("a panic ends the game") = Some(AudioContext::new());
        Self { clips: Vec::new(), cued: Vec::new() }
    }

    /// Starts the cued clips that are due, and returns the seconds until the next.
    pub fn start_what_is_due(&mut self) -> Option<f64> {
        let now = System::sound_clock();
        let due: Vec<_> = self.cued.extract_if(.., |&mut (.., start)| start <= now).collect();
        for (clip, volume, _) in due {
            self.take(Message::Command(Command::Play(clip, volume)));
        }
        self.cued.iter().map(|&(.., start)| start - now).reduce(f64::min)
    }

    pub fn take(&mut self, message: Message) {
        let mut speakers = SPEAKERS.lock().expect("a panic ends the game");
        let speakers = speakers.as_mut().expect("they were opened with the engine");
        match message {
            Message::Command(command) => self.carry_out(command, speakers),
            Message::Suspend(is_suspended) => System::suspend_sound(speakers, is_suspended),
        }
    }

    pub fn is_playable(&self, clip: Clip) -> bool {
        self.clips.iter().any(|(each, sound)| *each == clip && System::is_playable(sound))
    }

    fn carry_out(&mut self, command: Command, speakers: &AudioContext) {
        match command {
            Command::Load(clip, wav) => self.clips.push((clip, quad_snd::Sound::load(speakers, &wav))),
            Command::Play(clip, volume) => {
                self.sound(clip).play(speakers, PlaySoundParams { looped: false, volume });
            }
            Command::Loop(clip, volume) => {
                self.sound(clip).play(speakers, PlaySoundParams { looped: true, volume });
            }
            Command::Cue(clip, volume, start) if System::NEEDS_SOUND_THREAD => self.cued.push((clip, volume, start)),
            Command::Cue(clip, volume, start) => {
                System::start_next_sound_at(start);
                self.sound(clip).play(speakers, PlaySoundParams { looped: false, volume });
            }
            Command::SetVolume(clip, volume) => {
                self.sound(clip).set_volume(speakers, volume);
                for cue in self.cued.iter_mut().filter(|(cued, ..)| *cued == clip) {
                    cue.1 = volume;
                }
            }
            Command::Stop(clip) => {
                self.sound(clip).stop(speakers);
                self.cued.retain(|(cued, ..)| *cued != clip);
            }
            Command::Delete(clip) => {
                self.sound(clip).delete(speakers);
                self.clips.retain(|(each, _)| *each != clip);
            }
        }
    }

    fn sound(&self, clip: Clip) -> &quad_snd::Sound {
        &self.clips.iter().find(|(each, _)| *each == clip).expect("the deck loads a clip first").1
    }
}
