//! Every sound, as samples. A sound is a score of tones, which a [`Studio`] lays down a little at a time.

mod ambience;
mod effects;
mod music;
mod songs;
mod studio;
mod tone;

#[cfg(test)]
pub use studio::{loudness, samples};
pub use studio::{Notes, Studio};

use music::Song;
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
    /// A slide's sparks reaching their first step (0) and their second.
    Sparks(u8),
    Bonus,
    NearMiss,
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
    /// The rotors biting the air in a slide.
    Scrape,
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
    pub const PLACES: [Self; 4] = [Self::Birds, Self::Surf, Self::Traffic, Self::Drips];
    const OTHER_LOOPS: [Self; 8] = {
        use Sound::*;
        [Howl, Charging, Scrape, Breeze, Gale, Breath, Blaze, Wash]
    };
    const DRIVES: [Self; 2] = [Self::DroneDrive, Self::DragonDrive];
    const SONGS: [Self; 6] = {
        use Sound::*;
        [DroneMusic, TideMusic, LastLapMusic, DragonMusic, HighlandMusic, BossMusic]
    };

    /// Every sound, with the quickest to make first and the songs last.
    pub fn all() -> impl Iterator<Item = Self> {
        use Sound::*;
        let shared = [Press, Focus, Count, Go, Success, Fault, Crash, Edit, Erase, Unlock];
        let once = [Flap, Gate, Lap, Finish, Bump, Respawn, Ignite, Twang, Sizzle, Hurt, Catch, Thunder];
        let of_boost = (0..MIDDLES).map(Middle).chain([
            StreakBroken,
            BoostLit,
            Sparks(0),
            Sparks(1),
            Bonus,
            NearMiss,
            Overtake,
            Overtaken,
        ]);
        let of_country = [Blast, Collapse, Clang, Splash, Fever, Gasp, Warning, Whoosh, Horn, Roar];
        let of_country = (0..COINS).map(Coin).chain((0..PERFECTS).map(Perfect)).chain(of_country);
        let loops = (0..ROTORS).map(Rotor).chain(Self::OTHER_LOOPS).chain(Self::PLACES);
        shared
            .into_iter()
            .chain(once)
            .chain(of_boost)
            .chain(of_country)
            .chain(loops)
            .chain(Self::DRIVES)
            .chain(Self::SONGS)
    }

    pub fn is_music(self) -> bool {
        Self::SONGS.contains(&self)
    }

    /// Whether its end runs into its start.
    pub fn is_loop(self) -> bool {
        Self::OTHER_LOOPS.contains(&self) || Self::PLACES.contains(&self) || matches!(self, Self::Rotor(_))
    }

    /// Whether it goes on for as long as it has a gain, as loops and music do.
    pub fn is_held(self) -> bool {
        self.is_loop() || self.is_music() || Self::DRIVES.contains(&self)
    }

    /// Whether it is short enough to be kept in memory for good.
    pub fn is_lasting(self) -> bool {
        !self.is_music() && !Self::DRIVES.contains(&self) && !Self::PLACES.contains(&self)
    }

    /// From the start of one of a song's passages to the start of the next.
    pub fn passage_seconds(self) -> f64 {
        self.song().map_or(0.0, |song| song.passage_frames() as f64 / f64::from(RATE))
    }

    fn song(self) -> Option<&'static Song> {
        match self {
            Self::DroneMusic => Some(&songs::drone::THEME),
            Self::TideMusic => Some(&songs::drone::TIDE),
            Self::LastLapMusic => Some(&songs::drone::LAST_LAP),
            Self::DragonMusic => Some(&songs::dragon::THEME),
            Self::HighlandMusic => Some(&songs::dragon::HIGHLANDS),
            Self::BossMusic => Some(&songs::dragon::BOSS),
            _ => None,
        }
    }
}

/// What is made and loaded as one file: a passage of a song, or the whole of any other sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clip {
    pub sound: Sound,
    pub passage: usize,
}

impl From<Sound> for Clip {
    fn from(sound: Sound) -> Self {
        Self { sound, passage: 0 }
    }
}

impl Clip {
    /// The most seconds for which a passage's last notes ring on under the next.
    pub const RINGING_OUT: f64 = 2.0;

    /// After a song's last passage comes its first.
    pub fn following(self) -> Self {
        Self { passage: (self.passage + 1) % self.sound.song().map_or(1, Song::passages), ..self }
    }

    fn score(self) -> Score {
        if let Some(song) = self.sound.song() {
            return song.passage(self.passage);
        }
        match self.sound {
            Sound::DroneDrive => music::drum_passage(songs::drone::DRIVE),
            Sound::DragonDrive => music::drum_passage(songs::dragon::DRIVE),
            Sound::Birds => ambience::birds(),
            Sound::Surf => ambience::surf(),
            Sound::Traffic => ambience::traffic(),
            Sound::Drips => ambience::drips(),
            effect => effects::score(effect),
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
        let drives = [[songs::drone::DRIVE; 3], [songs::dragon::DRIVE; 3]].concat();
        for (sound, drive) in Sound::SONGS.into_iter().zip(drives) {
            let song = sound.song().unwrap();
            let mut heard = vec![0.0; song.passages() * song.passage_frames()];
            for passage in 0..song.passages() {
                let part = samples(&Studio::new(Clip { sound, passage }).finish());
                assert!(part.len() as f64 / f64::from(RATE) < sound.passage_seconds() + Clip::RINGING_OUT, "{sound:?}");
                assert!(part[part.len() - 1].abs() < 0.02, "{sound:?} is cut off");
                for (frame, sample) in (passage * song.passage_frames()..).zip(part) {
                    heard[frame % (song.passages() * song.passage_frames())] += sample;
                }
            }
            assert!(heard.iter().all(|sample| sample.abs() < 0.99), "{sound:?} clips");
            assert!((0.17..0.27).contains(&loudness(&heard)), "{sound:?}: {}", loudness(&heard));
            assert!(drive.len() == song.steps_in_bar && song.passage_frames().is_multiple_of(LOOP_UNIT), "{sound:?}");
        }
    }

    #[test]
    fn every_effect_is_level_and_every_loop_joins_without_a_click() {
        for sound in Sound::all().filter(|sound| !sound.is_music()) {
            let heard = samples(&Studio::new(sound.into()).finish());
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
