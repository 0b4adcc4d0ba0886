//! Going on with a cup, and storing how it stands.

use super::context::Context;
use super::game_mode::GameMode;
use crate::journey::Hoard;
use crate::journey::CUP_COINS;
use crate::profile::{CupRun, ProgressKey, Saved};
use crate::text::tr;
use crate::track::Medal;
use crate::ui::words::{cup_name, medal_name};

/// The player's seat in a cup's table.
const PLAYER: usize = 0;

/// The next race of `run`, as far as any tab has taken it. The player is told if the cup has ended, and of its retries.
pub fn next_race(run: &CupRun, context: &mut Context) -> Option<GameMode> {
    context.profile.catch_up();
    let Some(mut run) = context.profile.cups().caught_up(run) else {
        context.ui.notices.tell(tr!("notice.cup-ended"));
        return None;
    };
    if run.has_forfeited() {
        let mut order: Vec<usize> = run.cup.standings.iter().map(|&(seat, _)| seat).collect();
        order.sort_by_key(|&seat| seat == PLAYER);
        run = run.after(&order);
        context.ui.notices.tell(tr!("notice.left-twice"));
        let saved = keep(&run, context);
        context.report(saved);
    } else if run.retries == 0 {
        context.ui.notices.tell(tr!("pause.none-left"));
    } else if run.has_used_a_retry() {
        context.ui.notices.tell(tr!("notice.retries-left", n = run.retries));
    }
    (!run.cup.is_over()).then_some(GameMode::Cup(run))
}

/// Stores a cup. If this ends it, the player gets their trophy first.
pub fn keep(run: &CupRun, context: &mut Context) -> Saved {
    let mut prize_saved = Ok(());
    if run.cup.is_over() {
        let key = ProgressKey::Trophy { cup: run.cup.number, level: run.level };
        let place = run.cup.place(PLAYER);
        let trophy = Medal::for_place(place);
        if let Some(trophy) = trophy {
            context.ui.notices.tell(tr!("cups.trophy", medal = medal_name(trophy), cup = cup_name(run.cup.number)));
        }
        prize_saved = context.profile.change_progress(|progress| progress.award(&key, trophy));
        if !context.profile.cups().is_over(run) {
            prize_saved = Hoard::earn(context.profile, CUP_COINS[place - 1]).and(prize_saved);
        }
    }
    context.profile.keep_cup(run, context.host.now).and(prize_saved)
}
