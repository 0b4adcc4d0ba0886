//! Finds the best moment of a recording: a boss's fall, the biggest blaze, or the closest and fastest pass.

use super::{Cue, DroneScene, Scene};
use crate::math::ramp;
use crate::replay::{Playback, Recording};
use crate::rules::dragon::{Raid, RaidEvent};
use crate::time::{ticks, DT};
use std::rc::Rc;

/// Ticks. A highlight's `start` is at least this long before it, unless the recording begins later.
pub const LEAD_IN: u32 = ticks(1.2);
/// Seconds in which the thrill of what has happened in a raid dies away.
const AFTERGLOW: f32 = 0.8;
/// Seconds after "go" for which a race is only its start.
const SETTLING: f64 = 5.0;

#[derive(Clone, Debug)]
pub struct Highlight {
    pub tick: u32,
    /// The replay, a little before that.
    pub start: Rc<Scene>,
}

impl Highlight {
    /// Plays the whole recording, unseen.
    pub fn find(recording: Rc<Recording>) -> Self {
        let mut scene = Scene::replaying(recording);
        let mut bookmarks = [(); 2].map(|()| Rc::new(scene.clone()));
        let (mut best, mut best_thrill) = (Self { tick: 0, start: Rc::clone(&bookmarks[0]) }, 0.0);
        let (mut cues, mut blaze) = (Vec::new(), 0.0);
        while let Some(tick) = scene.playback().filter(|playback| !playback.is_over()).map(Playback::tick) {
            if tick.is_multiple_of(LEAD_IN) {
                bookmarks = [Rc::clone(&bookmarks[1]), Rc::new(scene.clone())];
            }
            cues.clear();
            scene.tick(&mut cues);
            blaze = blaze * (1.0 - DT / AFTERGLOW) + cues.iter().map(thrill_of_event).sum::<f32>();
            let thrill = match &scene {
                Scene::Dash(race) => thrill_of_race(race),
                Scene::Dragon(raid) => thrill_of_raid(raid.raid(), blaze),
                Scene::Editor(_) => unreachable!("the editor is not recorded"),
            };
            if thrill > best_thrill {
                (best, best_thrill) = (Self { tick, start: Rc::clone(&bookmarks[0]) }, thrill);
            }
        }
        best
    }
}

fn thrill_of_event(cue: &Cue) -> f32 {
    match cue {
        Cue::Raid(RaidEvent::BossBeaten { .. }) => 100.0,
        Cue::Raid(RaidEvent::BossHit(_)) => 5.0,
        Cue::Raid(RaidEvent::Blast { .. } | RaidEvent::Collapse(_) | RaidEvent::Perfect(_)) => 2.0,
        Cue::Raid(RaidEvent::Ignite { .. }) => 1.0,
        _ => 0.0,
    }
}

/// With no `blaze` at all, the fastest dive will do.
fn thrill_of_raid(raid: &Raid, blaze: f32) -> f32 {
    let (fire, speed) = (if raid.breathing { 1.0 } else { 0.5 }, raid.dragon.velocity.length() / 40.0);
    f32::from(raid.is_alive()) * (blaze * fire + speed)
}

/// As the first player's camera sees it.
fn thrill_of_race(scene: &DroneScene) -> f32 {
    let (race, racer) = (scene.race(), scene.racer());
    if race.time() < SETTLING || racer.end_time().is_some() || racer.respawning || racer.touching {
        return 0.0;
    }
    let drone = &racer.drone;
    // How near something is to being `best` metres straight ahead, from 0 to 1.
    let framed = |at: glam::Vec3, best: f32| {
        ramp(at.distance(drone.position + drone.velocity.normalize_or_zero() * best), best, 0.0)
    };
    let rivals = race.racers.iter().filter(|rival| !rival.respawning && rival.drone != *drone);
    let gate = framed(race.track.gate(racer.progress.passed()).centre, 16.0);
    let action = f32::from(racer.is_boosting()) + f32::from(racer.slide.is_on());
    drone.velocity.length() / 18.0
        + 2.0 * rivals.map(|rival| framed(rival.drone.position, 3.5)).fold(0.0, f32::max)
        + 0.6 * gate
        + 0.6 * action
}
