//! What the player feels.

use crate::rules::dragon::RaidEvent;
use crate::rules::drone::RaceEvent;
use crate::scene::{Cue, Scene};

/// Milliseconds of vibration: for a success, a knock, and the end of something.
const TICK: u8 = 12;
const KNOCK: u8 = 30;
const THUD: u8 = 70;

/// The milliseconds of vibration that answer a frame's cues.
pub fn answer(cues: &[Cue], scene: &Scene) -> Option<u8> {
    let is_player = |seat| matches!(scene, Scene::Dash(scene) if scene.player.seat == seat);
    let felt = cues.iter().filter_map(|&cue| match cue {
        Cue::Race(seat, _) if !is_player(seat) => None,
        Cue::Race(_, RaceEvent::Gate(_)) | Cue::Raid(RaidEvent::Ignite { .. }) => Some(TICK),
        Cue::Race(_, RaceEvent::Bump(_) | RaceEvent::Lap(_)) | Cue::Raid(RaidEvent::Hurt(_)) => Some(KNOCK),
        Cue::Race(_, RaceEvent::Crash(_) | RaceEvent::Finish) | Cue::Raid(RaidEvent::Crash) => Some(THUD),
        _ => None,
    });
    felt.max()
}
