//! Every sound, as samples. A sound is a score of tones, which a [`Studio`] lays down a little at a time.

mod ambience;
mod effects;
mod music;
mod songs;
mod studio;
mod tone;

pub use studio::Studio;
#[cfg(test)]
pub use studio::{loudness, samples};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Press,
    Focus,
    Count,
    Go,
    Success,
    Fault,
    /// A change to the editor's track, and the loss of it.
    Edit,
    Erase,
    Unlock,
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
    /// Dust and leaves under the rotors.
    Wash,
    Birds,
    Surf,
    Traffic,
    Drips,
    /// Drums that join the song: on boost, and in a fever.
    DroneDrive,
    DragonDrive,
    DroneMusic,
    TideMusic,
    LastLapMusic,
    DragonMusic,
    HighlandMusic,
    BossMusic,
}

impl Sound {
    const OTHER_LOOPS: [Self; 13] = {
        use Sound::*;
        [Howl, Charging, Breeze, Gale, Breath, Blaze, DroneDrive, DragonDrive, Wash, Birds, Surf, Traffic, Drips]
    };
    const SONGS: [Self; 6] = {
        use Sound::*;
        [DroneMusic, TideMusic, LastLapMusic, DragonMusic, HighlandMusic, BossMusic]
    };

    /// Every sound, with the quickest to make first and the songs last.
    pub fn all() -> impl Iterator<Item = Self> {
        use Sound::*;
        let shared = [Press, Focus, Count, Go, Success, Fault, Crash, Edit, Erase, Unlock];
        let once = [Flap, Gate, Lap, Finish, Bump, Respawn, Ignite, Twang, Sizzle, Hurt, Catch, Thunder];
        let of_boost = (0..MIDDLES).map(Middle).chain([StreakBroken, BoostLit, Overtake, Overtaken]);
        let of_country = [Blast, Collapse, Clang, Splash, Fever, Gasp, Warning, Whoosh, Horn, Roar];
        let of_country = (0..COINS).map(Coin).chain((0..PERFECTS).map(Perfect)).chain(of_country);
        let loops = (0..ROTORS).map(Rotor).chain(Self::OTHER_LOOPS).chain(Self::SONGS);
        shared.into_iter().chain(once).chain(of_boost).chain(of_country).chain(loops)
    }

    pub fn is_music(self) -> bool {
        Self::SONGS.contains(&self)
    }

    /// Whether its end runs into its start.
    pub fn is_loop(self) -> bool {
        self.is_music() || Self::OTHER_LOOPS.contains(&self) || matches!(self, Self::Rotor(_))
    }

    fn score(self) -> Score {
        match self {
            Self::DroneMusic => songs::drone::THEME.score(),
            Self::TideMusic => songs::drone::TIDE.score(),
            Self::LastLapMusic => songs::drone::LAST_LAP.score(),
            Self::DroneDrive => music::drum_loop(songs::drone::DRIVE),
            Self::DragonMusic => songs::dragon::THEME.score(),
            Self::HighlandMusic => songs::dragon::HIGHLANDS.score(),
            Self::BossMusic => songs::dragon::BOSS.score(),
            Self::DragonDrive => music::drum_loop(songs::dragon::DRIVE),
            Self::Birds => ambience::birds(),
            Self::Surf => ambience::surf(),
            Self::Traffic => ambience::traffic(),
            Self::Drips => ambience::drips(),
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

/// Tones with their starts in seconds, and their gains.
type Tones = Vec<(f32, Tone, f32)>;

fn timed(frames: usize, tones: Tones) -> Score {
    let tones = tones.into_iter().map(|(start, tone, gain)| ((start * RATE) as usize, tone, gain));
    Score { frames, tones: tones.collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_song_clips_all_are_level_and_each_keeps_time_with_its_drums() {
        for (song, drive) in Sound::SONGS.into_iter().zip([[Sound::DroneDrive; 3], [Sound::DragonDrive; 3]].concat()) {
            let heard = samples(&Studio::new(song).finish());
            assert!(heard.iter().all(|sample| sample.abs() < 0.99), "{song:?} clips");
            assert!((0.17..0.27).contains(&loudness(&heard)), "{song:?}: {}", loudness(&heard));
            assert!(heard.len().is_multiple_of(drive.score().frames), "{song:?}");
        }
    }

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
