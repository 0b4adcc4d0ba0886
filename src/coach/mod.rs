//! The coach: it sets the player's flight beside the ace's, and says where the time went and why.
//!
//! It knows nothing of any track in advance. The ace plans and flies each one on the device, while the player does.

mod diagnosis;
mod flight;
mod review;

pub use diagnosis::Cause;
pub use flight::{Culprit, Flight, Sample};
pub use review::{Corner, Review, Shape};

use crate::session::RaceSession;

/// The ace's ticks to each of the player's. It starts late, once its line is planned, and must be home before them.
const CATCH_UP: usize = 2;
/// The ticks of practice that it does in each of the player's, on a track that calls for any.
const PRACTICE: u32 = 24;
/// Seconds after which an ace that has yet to finish is given up on.
const PATIENCE: f64 = 900.0;

/// Is shown a race after each tick.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    player: Flight,
    ace: Flight,
    /// The ace's race, which nobody sees.
    pacemaker: Option<Box<RaceSession>>,
}

impl Coach {
    pub fn watch(&mut self, session: &RaceSession, seat: usize) {
        self.player.note(session.race(), seat);
        if !session.track_plan().is_complete() {
            return;
        }
        let pacemaker = self.pacemaker.get_or_insert_with(|| Box::new(session.ace_alone()));
        pacemaker.practise(PRACTICE);
        // Once the player is home their medal is due, and the ace must catch up at once.
        let is_due = session.race().racers[seat].progress.finished();
        let until = (CATCH_UP as f64 * session.race().time()).min(PATIENCE);
        for _ in 0..if is_due { usize::MAX } else { CATCH_UP } {
            let race = pacemaker.race();
            if race.all_finished() || race.time() > until || !is_due && !pacemaker.practise(0) {
                break;
            }
            pacemaker.tick(&[]);
            self.ace.note(pacemaker.race(), 0);
        }
    }

    /// The milliseconds that the ace takes alone, once it is home.
    pub fn ace_time(&self) -> Option<u32> {
        let progress = &self.pacemaker.as_ref()?.race().racers[0].progress;
        progress.finished().then(|| progress.finish_split())
    }

    /// The player's flight against one of `target` milliseconds, once both they and the ace are home.
    pub fn review(&self, session: &RaceSession, target: u32) -> Option<Review> {
        Review::new(session.race(), &self.player, &self.ace, target as f32 / 1000.0)
    }

    /// The share of their rings that the player took through the middle.
    pub fn middles(&self) -> f32 {
        self.player.gates.iter().filter(|gate| gate.is_middle).count() as f32 / self.player.gates.len().max(1) as f32
    }
}
