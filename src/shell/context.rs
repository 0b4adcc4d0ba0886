//! What the game lends to its parts while they act.

use super::host::{FrameOutput, HostState};
use crate::math::Rng;
use crate::profile::{Profile, Saved};
use crate::track::{Day, ShippedTracks};
use crate::ui::Ui;

pub struct Context<'a> {
    pub profile: &'a mut Profile,
    pub ui: &'a mut Ui,
    pub output: &'a mut FrameOutput,
    pub host: &'a HostState,
    pub tracks: &'a ShippedTracks,
    /// For whatever is left to chance.
    pub seeds: &'a mut Rng,
}

/// Borrows a [`Context`] from a game's fields. It is not a method, so that the game's other fields stay free to use.
macro_rules! context {
    ($game:expr) => {
        &mut $crate::shell::context::Context {
            profile: &mut $game.profile,
            ui: &mut $game.ui,
            output: &mut $game.output,
            host: &$game.host,
            tracks: &$game.builder.tracks,
            seeds: &mut $game.builder.seeds,
        }
    };
}
pub(super) use context;

impl Context<'_> {
    pub fn today(&self) -> Day {
        self.host.today()
    }

    /// Complains if a change was not stored.
    pub fn report(&mut self, saved: Saved) {
        self.ui.notices.report(saved);
    }
}
