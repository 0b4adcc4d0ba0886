//! Stores what a run earns, and tells the player how that went.

use crate::journey::CUP_COINS;
use crate::profile::{CupRun, Profile, ProgressKey, Saved};
use crate::scene::Cue;
use crate::text::tr;
use crate::time::Timestamp;
use crate::track::Medal;
use crate::ui::words::{cup_name, medal_name};
use crate::ui::Notices;

pub struct RewardContext<'a> {
    pub profile: &'a mut Profile,
    pub notices: &'a mut Notices,
    pub cues: &'a mut Vec<Cue>,
    pub now: Timestamp,
    /// Whether pilots fly in the player's place, which earns nothing.
    pub is_demo: bool,
}

impl RewardContext<'_> {
    /// Stores a cup. If it is over, the player in `seat` gets their trophy first.
    pub fn keep_cup(&mut self, run: &CupRun, seat: usize) -> Saved {
        let mut trophy_saved = Ok(());
        if run.cup.is_over() {
            let key = ProgressKey::Trophy { cup: run.cup.number, level: run.level };
            let trophy = Medal::for_place(run.cup.place(seat));
            if let Some(trophy) = trophy {
                self.notices.tell(tr!("cups.trophy", medal = medal_name(trophy), cup = cup_name(run.cup.number)));
            }
            trophy_saved = self.profile.change_progress(|progress| {
                progress.award(&key, trophy);
                progress.add(&ProgressKey::Coins, CUP_COINS[run.cup.place(seat) - 1]);
            });
        }
        self.profile.keep_cup(run, self.now).and(trophy_saved)
    }
}
