//! A word beside the drone for what the player has just done well, or lost.

use super::{bonus, slide};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::Colour;
use crate::render::palette::{CYAN, GOLD, MIST, WHITE};
use crate::render::widgets::{pop, readout};
use crate::rules::drone::{RaceEvent, Racer};
use crate::scene::{Cue, RaceCue};
use crate::shell::FrameView;
use crate::text::tr;
use glam::vec2;

/// Seconds for which a word stays.
const LIFE: f32 = 0.9;
/// Middles in a row are told at each so many.
const MIDDLES_TOLD: usize = 5;
/// The strength from which a wake is told, and the seconds out of one after which it is news again.
const WAKE_FELT: f32 = 0.3;
const WAKE_NEWS: f32 = 6.0;
/// km/h from which the speed is shown.
const WORTH_SHOWING: f32 = 185.0;

#[derive(Default)]
pub struct Feats {
    /// With its age.
    word: Option<(String, Colour, f32)>,
    since_wake: f32,
}

impl Feats {
    pub fn update(&mut self, racer: &Racer, seat: usize, frame: &FrameView) {
        if let Some((.., age)) = &mut self.word {
            *age += frame.elapsed;
        }
        self.since_wake += frame.elapsed;
        if racer.tank.wake > WAKE_FELT && std::mem::take(&mut self.since_wake) > WAKE_NEWS {
            self.word = Some((tr!("hud.wake").to_owned(), CYAN, 0.0));
        }
        if let Some((word, colour)) = frame.cues.iter().filter_map(|&cue| word_for(cue, seat)).next_back() {
            self.word = Some((word, colour, 0.0));
        }
    }

    /// In layout units.
    pub fn draw(&self, canvas: &mut Canvas, racer: &Racer, frame: &FrameView) {
        let (whole, speed) = (frame.screen.whole(), racer.drone.velocity.length() * 3.6);
        let beside = if frame.screen.is_wide() {
            vec2(165.0, 50.0).min(0.27 * whole.size)
        } else {
            vec2(0.0, 175.0).min(0.28 * whole.size)
        };
        if racer.progress.finished() {
            return;
        }
        if let Some((word, colour, age)) = &self.word {
            pop(canvas, whole.centre() + beside, *age, LIFE, |canvas| {
                readout(canvas, word, vec2(0.0, -14.0 * age), Type::new(19.0, *colour))
            });
        }
        if speed > WORTH_SHOWING {
            let at = whole.centre()
                + if frame.screen.is_wide() { beside * vec2(-1.0, 1.0) } else { beside + vec2(0.0, 30.0) };
            readout(canvas, &format!("{speed:.0} {}", tr!("unit.speed")), at, Type::new(28.0, WHITE));
        }
    }
}

fn word_for(cue: Cue, own_seat: usize) -> Option<(String, Colour)> {
    let (word, colour) = match cue {
        Cue::Race(seat, _) | Cue::Player(seat, _) if seat != own_seat => return None,
        Cue::Player(_, RaceCue::Middle(streak)) if streak.is_multiple_of(MIDDLES_TOLD) => {
            return Some((tr!("hud.middles", n = streak), GOLD));
        }
        Cue::Race(_, RaceEvent::Kick(1)) => (tr!("hud.kick"), slide::COLOURS[1]),
        Cue::Race(_, RaceEvent::Kick(_)) => (tr!("hud.big-kick"), slide::COLOURS[2].mix(WHITE, 0.3)),
        Cue::Race(_, RaceEvent::SlideLost) => (tr!("hud.slide-lost"), MIST),
        Cue::Race(_, RaceEvent::Bonus(_)) => (tr!("hud.bonus"), bonus::COLOUR),
        Cue::Race(_, RaceEvent::NearMiss(_)) => (tr!("hud.near-miss"), WHITE),
        _ => return None,
    };
    Some((word.to_owned(), colour))
}
