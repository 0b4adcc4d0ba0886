//! What flies along with the player, and cannot be touched.

use crate::ai::characters::CHARACTERS;
use crate::physics::drone::Drone;
use crate::replay::Ghost;
use crate::session::RaceSession;
use crate::time::DT;
use std::rc::Rc;

/// The ticks of practice that the ace's ghost does in each that it flies, so as to keep ahead of itself.
const ACES_PRACTICE: u32 = 12;

#[derive(Clone, Debug)]
pub struct SceneGhost {
    /// It is empty unless it is a friend's who gave one.
    pub name: String,
    /// Whether it is the one to beat, whose gap is shown. A scene has one at the most, and that is its first.
    pub is_target: bool,
    pub flight: GhostFlight,
    /// The role of the guest whose turn it was, in a match.
    pub guest: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum GhostFlight {
    Recorded(Rc<Ghost>),
    /// The ace flies a race of its own alongside, so that nobody waits for it to be worked out.
    Ace {
        session: Box<RaceSession>,
        /// Milliseconds to each checkpoint so far.
        splits: Vec<u32>,
    },
}

impl SceneGhost {
    pub fn recorded(name: &str, ghost: &Ghost, is_target: bool) -> Self {
        Self { name: name.to_owned(), is_target, flight: GhostFlight::Recorded(Rc::new(ghost.clone())), guest: None }
    }

    /// The ghost of the ace that is about to fly `session`.
    pub fn ace(session: RaceSession) -> Self {
        let flight = GhostFlight::Ace { session: Box::new(session), splits: Vec::new() };
        Self { name: String::new(), is_target: true, flight, guest: None }
    }

    /// The role whose colour it has, as the ghost of this `index`. Friends take the rivals' in turn.
    pub fn role(&self, index: usize) -> usize {
        self.guest.unwrap_or(1 + index % CHARACTERS.len())
    }

    pub(super) fn plan(&mut self) {
        if let GhostFlight::Ace { session, .. } = &mut self.flight {
            session.practise(ACES_PRACTICE);
            session.plan();
        }
    }

    pub(super) fn tick(&mut self) {
        if let GhostFlight::Ace { session, splits } = &mut self.flight {
            session.tick(&[]);
            let progress = &session.race().racers[0].progress;
            if progress.passed() > splits.len() {
                splits.push(progress.last_split());
            }
        }
    }

    /// Its drone `blend` of the way through the tick that ended at `tick`, for as long as it flies.
    pub(super) fn drone(&self, tick: u32, blend: f32) -> Option<Drone> {
        match &self.flight {
            GhostFlight::Recorded(ghost) => {
                let tick = f64::from(tick) - f64::from(1.0 - blend);
                (tick <= ghost.last_tick()).then(|| ghost.drone(tick))
            }
            GhostFlight::Ace { session, .. } => {
                let racer = &session.race().racers[0];
                let position = racer.drone.position - racer.drone.velocity * DT * (1.0 - blend);
                (!racer.progress.finished()).then_some(Drone { position, ..racer.drone })
            }
        }
    }

    pub(super) fn splits(&self) -> &[u32] {
        match &self.flight {
            GhostFlight::Recorded(ghost) => &ghost.splits,
            GhostFlight::Ace { splits, .. } => splits,
        }
    }
}
