//! Which music goes with the play.

use super::synth::Sound;
use crate::scene::{DroneScene, Scene};
use crate::shell::FrameView;
use crate::track::Theme;

/// One game's music.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Soundtrack {
    /// The song that should be playing.
    pub song: Sound,
    /// The songs that may be wanted before the scene ends, the likeliest first.
    pub to_come: [Sound; 2],
    /// Drums that run in step with the song, and whether they are heard.
    pub drive: Sound,
    pub is_driving: bool,
}

impl Soundtrack {
    const OF_MENUS: Self = Self {
        song: Sound::DroneMusic,
        to_come: [Sound::DragonMusic, Sound::LastLapMusic],
        drive: Sound::DroneDrive,
        is_driving: false,
    };

    pub fn of(frame: &FrameView) -> Self {
        match frame.scene {
            _ if frame.is_backdrop => Self::OF_MENUS,
            Scene::Editor(_) => Self::OF_MENUS,
            Scene::Dash(scene) => Self::of_race(scene),
            Scene::Dragon(scene) => {
                let raid = scene.raid();
                let song = match raid.country.world() {
                    Some(_) if raid.country.fight().is_some() && raid.is_alive() => Sound::BossMusic,
                    Some(world) if world.landscape.piece_at(raid.distance).region % 2 == 1 => Sound::HighlandMusic,
                    _ => Sound::DragonMusic,
                };
                Self {
                    song,
                    to_come: [Sound::BossMusic, Sound::HighlandMusic],
                    drive: Sound::DragonDrive,
                    is_driving: raid.swoop.is_feverish(),
                }
            }
        }
    }

    fn of_race(scene: &DroneScene) -> Self {
        let track = &scene.race().track;
        let usual = match track.theme.unwrap_or_default() {
            Theme::City | Theme::Canyon | Theme::Foundry => Sound::DroneMusic,
            Theme::Forest | Theme::Harbour | Theme::Mountain => Sound::TideMusic,
        };
        let is_last_lap = track.laps > 1 && scene.race().lap(scene.player().seat) == track.laps && !scene.is_over();
        Self {
            song: if is_last_lap { Sound::LastLapMusic } else { usual },
            to_come: [Sound::LastLapMusic, usual],
            drive: Sound::DroneDrive,
            is_driving: scene.players.iter().any(|player| scene.racer_of(player).is_boosting()),
        }
    }
}
