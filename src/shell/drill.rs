//! "Fly this corner": the coach's worst corner alone, from a flying start, again and again beside the better line.

use super::activity::{Activity, GameState};
use crate::coach::Corner;
use crate::scene::{Cue, DroneScene, Scene};
use crate::time::DT;
use crate::ui::pages::coach::Tries;
use std::rc::Rc;

/// Seconds from the end of one try to the start of the next.
const BREATHER: f32 = 1.0;
/// Seconds behind the better line at which a try is given up.
const PATIENCE: f32 = 5.0;

#[derive(Clone, Debug)]
pub struct Drill {
    /// The results that it was opened from.
    pub return_to: GameState,
    pub tries: Tries,
    corner: Rc<Corner>,
    start: DroneScene,
    /// Seconds since the present try ended.
    since_end: Option<f32>,
}

impl Drill {
    /// `return_to` is the race that `corner` is of. The first try waits for a touch.
    pub fn open(corner: Rc<Corner>, return_to: GameState) -> Option<GameState> {
        let Scene::Dash(race) = &return_to.scene else { return None };
        let start = race.at_corner(Rc::clone(&corner));
        let mut scene = start.clone();
        scene.await_touch();
        let drill = Self { return_to, tries: Tries::default(), corner, start, since_end: None };
        Some(GameState { scene: scene.into(), activity: Activity::Drill(Box::new(drill)) })
    }

    /// Judges the tick that `scene` has just run.
    pub(super) fn follow(&mut self, scene: &DroneScene, cues: &mut Vec<Cue>) {
        if let Some(seconds) = &mut self.since_end {
            *seconds += DT;
            return;
        }
        let (racer, behind) = (scene.racer(), scene.race().time() as f32 - self.corner.par);
        let is_through = racer.progress.passed() > self.corner.leg;
        if is_through || racer.respawning || scene.player().warning().is_some() || behind > PATIENCE {
            self.since_end = Some(0.0);
            self.tries.note(is_through.then_some(behind));
            cues.extend((is_through && self.tries.best == self.tries.last).then_some(Cue::Success));
        }
    }

    /// Begins the next try once it is due, and returns whether it was.
    pub(super) fn repeat(&mut self, scene: &mut DroneScene) -> bool {
        let is_due = self.since_end.take_if(|seconds| *seconds > BREATHER).is_some();
        if is_due {
            scene.start_over(&self.start);
        }
        is_due
    }
}
