//! What the player feels.

use super::host::FrameOutput;
use crate::rules::dragon::{RaidCue, RaidEvent};
use crate::rules::drone::RaceEvent;
use crate::scene::{Cue, RaceCue, Scene};

/// Milliseconds of vibration: for a success, a surge, a knock, and the end of something.
const TICK: u8 = 12;
const KICK: u8 = 20;
const KNOCK: u8 = 30;
const THUD: u8 = 70;

/// The milliseconds of vibration that answer a frame's cues.
pub fn answer(outbox: &FrameOutput, scene: &Scene) -> Option<u8> {
    let is_player = |seat| matches!(scene, Scene::Dash(scene) if scene.player.seat == seat);
    let felt = outbox.cues.iter().filter_map(|&cue| match cue {
        Cue::Race(seat, _) if !is_player(seat) => None,
        Cue::Race(_, RaceEvent::Gate(_)) | Cue::Raid(RaidEvent::Ignite { .. }) => Some(TICK),
        Cue::Race(_, RaceEvent::Bump(_) | RaceEvent::Lap(_)) | Cue::Raid(RaidEvent::Hurt(_)) => Some(KNOCK),
        Cue::Race(_, RaceEvent::Crash(_) | RaceEvent::Finish) | Cue::Raid(RaidEvent::Crash) => Some(THUD),
        _ => None,
    });
    let felt_in_race = outbox.race_cues.iter().filter_map(|cue| match cue {
        RaceCue::BoostLit | RaceCue::Overtook(_) => Some(KICK),
        _ => None,
    });
    let felt_in_raid = outbox.raid_cues.iter().filter_map(|cue| match cue {
        RaidCue::Perfect(_) | RaidCue::Blast { .. } => Some(KICK),
        RaidCue::Collapse(_) | RaidCue::BossHit(_) => Some(KNOCK),
        RaidCue::BossBeaten { .. } => Some(THUD),
        _ => None,
    });
    felt.chain(felt_in_race).chain(felt_in_raid).max()
}
