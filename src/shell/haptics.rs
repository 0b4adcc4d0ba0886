//! What the player feels.

use crate::rules::dragon::RaidEvent;
use crate::rules::drone::RaceEvent;
use crate::scene::{Cue, RaceCue, Scene};

/// Milliseconds of vibration: for a success, a surge, a knock, and the end of something.
const TICK: u8 = 12;
const KICK: u8 = 20;
const KNOCK: u8 = 30;
const THUD: u8 = 70;

/// The milliseconds of vibration that answer a frame's cues.
pub fn answer(cues: &[Cue], scene: &Scene) -> Option<u8> {
    let is_player = |seat| matches!(scene, Scene::Dash(scene) if scene.player_in(seat).is_some());
    let felt = cues.iter().filter_map(|&cue| match cue {
        Cue::Race(seat, _) | Cue::Player(seat, _) if !is_player(seat) => None,
        Cue::Race(_, RaceEvent::Gate(_) | RaceEvent::Sparks(_) | RaceEvent::NearMiss(_)) => Some(TICK),
        Cue::Player(_, RaceCue::BoostLit | RaceCue::Overtook(_)) => Some(KICK),
        Cue::Race(_, RaceEvent::Bump(_) | RaceEvent::Lap(_) | RaceEvent::Bonus(_)) => Some(KNOCK),
        Cue::Race(_, RaceEvent::Crash(_) | RaceEvent::Caught | RaceEvent::Finish) => Some(THUD),
        Cue::Raid(RaidEvent::Ignite { .. }) => Some(TICK),
        Cue::Raid(RaidEvent::Perfect(_) | RaidEvent::Blast { .. }) => Some(KICK),
        Cue::Raid(RaidEvent::Hurt(_) | RaidEvent::Collapse(_) | RaidEvent::BossHit(_)) => Some(KNOCK),
        Cue::Raid(RaidEvent::Crash | RaidEvent::BossBeaten { .. }) => Some(THUD),
        _ => None,
    });
    felt.max()
}
