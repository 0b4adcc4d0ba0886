//! Every sound, as samples. A sound is a score of tones, which a [`Studio`] lays down a little at a time.

mod effects;
mod music;
mod songs;
mod studio;
mod tone;

pub use studio::{loudness, samples, Studio};

use tone::Tone;

/// Frames a second. quad-snd resamples any other rate badly.
pub const RATE: f32 = 44_100.0;
/// A loop's frames are a multiple of this, or quad-snd's native mixer clicks where it joins.
pub const LOOP_UNIT: usize = 4_096;
/// Pitches of rotor. quad-snd cannot bend a pitch, so neighbours are faded into each other.
pub const ROTORS: u8 = 7;
/// Pitches for a run of middles.
pub const MIDDLES: u8 = 5;
/// Pitches for a run of coins, and for a row of perfect pull-outs.
pub const COINS: u8 = 6;
pub const PERFECTS: u8 = 3;

/// Something to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Press,
    Focus,
    Count,
    Go,
    Success,
    Fault,
    Gate,
    Lap,
    Finish,
    Bump,
    Crash,
    Respawn,
    /// The middle of a ring, higher with each step of a run of them.
    Middle(u8),
    StreakBroken,
    BoostLit,
    Overtake,
    Overtaken,
    Flap,
    Ignite,
    Twang,
    Sizzle,
    Hurt,
    Catch,
    Thunder,
    /// Higher with each of a run of them.
    Coin(u8),
    Blast,
    Collapse,
    Clang,
    Splash,
    /// Higher with each in the row.
    Perfect(u8),
    Fever,
    Gasp,
    Warning,
    Whoosh,
    Horn,
    Roar,
    Rotor(u8),
    /// The rotors on boost.
    Howl,
    /// Charge coming in from a wake or a surface.
    Charging,
    Breeze,
    Gale,
    Breath,
    Blaze,
    DroneMusic,
    DragonMusic,
}

impl Sound {
    /// Every sound, with the quickest to make first.
    pub fn all() -> impl Iterator<Item = Self> {
        use Sound::*;
        let shared = [Press, Focus, Count, Go, Success, Fault, Crash];
        let once = [Flap, Gate, Lap, Finish, Bump, Respawn, Ignite, Twang, Sizzle, Hurt, Catch, Thunder];
        let of_boost = (0..MIDDLES).map(Middle).chain([StreakBroken, BoostLit, Overtake, Overtaken]);
        let of_country = [Blast, Collapse, Clang, Splash, Fever, Gasp, Warning, Whoosh, Horn, Roar];
        let of_country = (0..COINS).map(Coin).chain((0..PERFECTS).map(Perfect)).chain(of_country);
        let loops =
            (0..ROTORS).map(Rotor).chain([Howl, Charging, Breeze, Gale, Breath, Blaze, DroneMusic, DragonMusic]);
        shared.into_iter().chain(once).chain(of_boost).chain(of_country).chain(loops)
    }

    /// Whether it is music.
    pub fn is_music(self) -> bool {
        matches!(self, Self::DroneMusic | Self::DragonMusic)
    }

    /// Whether its end runs into its start.
    pub fn is_loop(self) -> bool {
        use Sound::*;
        self.is_music() || matches!(self, Rotor(_) | Howl | Charging | Breeze | Gale | Breath | Blaze)
    }

    fn score(self) -> Score {
        match self {
            Self::DroneMusic => songs::DRONE.score(),
            Self::DragonMusic => songs::DRAGON.score(),
            _ => effects::score(self),
        }
    }
}

/// Tones, each with the frame at which it begins and its gain. What runs past the end goes on at the start.
#[derive(Debug)]
struct Score {
    frames: usize,
    tones: Vec<(usize, Tone, f32)>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_level_and_every_loop_joins_without_a_click() {
        for sound in Sound::all().filter(|sound| !sound.is_music()) {
            let heard = samples(&Studio::new(sound).finish());
            let steepest = heard.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
            let (first, last) = (heard[0], heard[heard.len() - 1]);
            assert!(
                (0.16..0.25).contains(&loudness(&heard)) && heard.iter().all(|sample| sample.abs() < 0.93),
                "{sound:?}"
            );
            if sound.is_loop() {
                assert!(heard.len().is_multiple_of(LOOP_UNIT) && (first - last).abs() <= steepest, "{sound:?}");
            } else {
                assert!(first.abs().max(last.abs()) < 0.02, "{sound:?}");
            }
        }
    }
}
