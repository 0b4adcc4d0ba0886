//! A track that arrives is checked before it is raced, a little in each frame.

use super::arrivals::{Carrier, Received};
use super::Game;
use crate::ai::TrackCheck;
use crate::track::Track;
use crate::ui::Sheet;
use std::fmt::Display;

/// Steps of the search in a frame. Most tracks take fewer in all.
const EFFORT: u32 = 500;

impl Game {
    pub(super) fn check_track(&mut self, track: Track, carrier: Carrier) {
        self.check = Some((TrackCheck::new(track), carrier));
        self.ui.sheets.retain(|&sheet| sheet != Sheet::Checking);
        self.ui.sheets.push(Sheet::Checking);
        self.go_on_checking();
        if self.check.is_some() {
            self.pause();
        }
    }

    /// A check is given up once its page has been closed.
    pub(super) fn go_on_checking(&mut self) {
        let Some((mut check, carrier)) = self.check.take().filter(|_| self.ui.sheets.last() == Some(&Sheet::Checking))
        else {
            return;
        };
        let Some(verdict) = check.advance(EFFORT) else {
            self.check = Some((check, carrier));
            return;
        };
        self.ui.sheets.pop();
        match verdict {
            Ok(()) => {
                self.keep_arrived_track(&check.track);
                self.offer(Received::Track(check.track, carrier));
            }
            Err(fault) => self.refuse_track(fault),
        }
    }

    /// Says what is wrong with a track, until that is dismissed.
    pub(super) fn refuse_track(&mut self, fault: impl Display) {
        self.pause();
        self.ui.track_fault = fault.to_string();
        self.ui.sheets.retain(|&sheet| sheet != Sheet::TrackFault);
        self.ui.sheets.push(Sheet::TrackFault);
        self.lay_out();
    }
}
