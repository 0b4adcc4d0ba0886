//! Sound as it was released, when the list of sounds was closed. Those that came since are left out.

pub use crate::audio::synth::{loudness, samples, LOOP_UNIT, RATE, ROTORS};

use crate::audio::soundtrack::Soundtrack;
use crate::audio::{mix, synth};
use crate::scene::Scene;
use crate::shell::FrameView;

macro_rules! sounds {
    ($($before:ident),*; Rotor; $($after:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound { $($before,)* Rotor(u8), $($after,)* }

        impl Sound {
            fn present(self) -> synth::Sound {
                match self {
                    $(Self::$before => synth::Sound::$before,)*
                    $(Self::$after => synth::Sound::$after,)*
                    Self::Rotor(pitch) => synth::Sound::Rotor(pitch),
                }
            }

            pub(super) fn released(present: synth::Sound) -> Option<Self> {
                Some(match present {
                    $(synth::Sound::$before => Self::$before,)*
                    $(synth::Sound::$after => Self::$after,)*
                    synth::Sound::Rotor(pitch) => Self::Rotor(pitch),
                    _ => return None,
                })
            }
        }
    };
}

sounds!(
    Press, Focus, Count, Go, Success, Fault, Gate, Lap, Finish, Bump, Crash, Respawn,
    Flap, Ignite, Twang, Sizzle, Hurt, Catch, Thunder;
    Rotor;
    Breeze, Gale, Breath, Blaze, DroneMusic, DragonMusic
);

impl Sound {
    pub fn all() -> impl Iterator<Item = Self> {
        synth::Sound::all().filter_map(Self::released)
    }

    pub fn is_music(self) -> bool {
        self.present().is_music()
    }

    pub fn is_loop(self) -> bool {
        self.present().is_loop()
    }
}

/// The one song that the scene's game had.
pub(super) fn theme(scene: &Scene) -> Sound {
    match scene {
        Scene::Dragon(_) => Sound::DragonMusic,
        _ => Sound::DroneMusic,
    }
}

pub struct Studio {
    pub sound: Sound,
    studio: synth::Studio,
}

impl Studio {
    pub fn new(sound: Sound) -> Self {
        Self { sound, studio: synth::Studio::new(sound.present()) }
    }

    pub fn work(&mut self, budget: usize) -> bool {
        self.studio.work(budget)
    }

    pub fn finish(self) -> Vec<u8> {
        self.studio.finish()
    }
}

#[derive(Debug)]
pub struct Mix {
    pub shots: Vec<(Sound, f32)>,
    pub loops: Vec<(Sound, f32)>,
}

impl Default for Mix {
    fn default() -> Self {
        Self::released(mix::Mix::default())
    }
}

impl Mix {
    pub(super) fn update(&mut self, frame: &FrameView) {
        let loops = self.loops.iter().map(|&(sound, gain)| (sound.present(), gain)).collect();
        let mut present = mix::Mix { shots: Vec::new(), loops };
        present.update(frame, Soundtrack { song: theme(frame.scene).present(), ..Soundtrack::of(frame.scene) });
        *self = Self::released(present);
    }

    fn released(present: mix::Mix) -> Self {
        let released = |gains: Vec<_>| {
            gains.into_iter().filter_map(|(sound, gain)| Some((Sound::released(sound)?, gain))).collect()
        };
        Self { shots: released(present.shots), loops: released(present.loops) }
    }
}
