//! Something to race that cannot be touched.

use crate::control::DroneControl;
use crate::physics::drone::Drone;
use crate::replay::Challenge;
use crate::session::RaceSession;
use crate::time::DT;
use std::rc::Rc;

/// A ghost.
#[derive(Clone, Debug)]
pub enum Rival {
    /// Of a run that has been flown.
    Ghost(Rc<Challenge>),
    /// Of the ace, which flies a race of its own alongside, so that nobody waits for it to be worked out.
    Ace {
        /// That race.
        session: Box<RaceSession>,
        /// Milliseconds to each checkpoint so far.
        splits: Vec<u32>,
    },
}

impl Rival {
    /// The ghost of the ace that is about to fly `session`.
    pub fn ace(session: RaceSession) -> Self {
        Self::Ace { session: session.into(), splits: Vec::new() }
    }

    /// What it is called on screen.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Ghost(_) => "Ghost",
            Self::Ace { .. } => "Ace",
        }
    }

    pub(super) fn plan(&mut self) {
        if let Self::Ace { session, .. } = self {
            session.plan();
        }
    }

    pub(super) fn tick(&mut self) {
        if let Self::Ace { session, splits } = self {
            session.tick(DroneControl::default());
            let progress = &session.race().racers[0].progress;
            splits.extend((progress.passed() > splits.len()).then(|| progress.last_split()));
        }
    }

    /// Its drone `blend` of the way through the tick that ended at `tick`, for as long as it flies.
    pub(super) fn drone(&self, tick: u32, blend: f32) -> Option<Drone> {
        match self {
            Self::Ghost(run) => Some(f64::from(tick) - f64::from(1.0 - blend))
                .filter(|&tick| tick <= run.ghost.last_tick())
                .map(|tick| run.ghost.drone(tick)),
            Self::Ace { session, .. } => {
                let racer = Some(&session.race().racers[0]).filter(|racer| !racer.progress.finished())?;
                Some(Drone {
                    position: racer.drone.position - racer.drone.velocity * DT * (1.0 - blend),
                    ..racer.drone
                })
            }
        }
    }

    pub(super) fn splits(&self) -> &[u32] {
        match self {
            Self::Ghost(run) => &run.ghost.splits,
            Self::Ace { splits, .. } => splits,
        }
    }
}
