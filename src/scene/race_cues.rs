//! The moments of the player's race that are no events of the rules, for the picture and the sound to answer.

use crate::coach::Culprit;
use crate::rules::drone::{Race, RaceEvent};
use crate::time::{ticks, DT};

/// Ticks for which a new place must be held before it is announced. Two drones abreast would otherwise never stop.
const SETTLE: u32 = ticks(0.15);
/// Seconds from "go" in which places are only the grid sorting itself out.
const GETAWAY: f64 = 1.5;
/// Seconds from one pass of the dragon over the player to the next.
pub const DRAGON_PASS: f32 = 8.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceCue {
    /// They took the middle of a ring, which makes so many in a row.
    Middle(usize),
    /// A ring ended a run of so many middles.
    StreakBroken(usize),
    BoostLit,
    /// They got ahead of the drone in this seat.
    Overtook(usize),
    /// The drone in this seat got ahead of them.
    Overtaken(usize),
    /// Something on the track has begun to come down.
    Collapse,
    /// The dragon is coming over them.
    DragonPasses,
    /// They were put back at their last ring.
    PutBack(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Crashed(Culprit),
    Caught,
    Strayed,
    Asked,
}

/// Watches one seat for its cues.
#[derive(Clone, Debug, Default)]
pub struct CueWatcher {
    /// Those of the last tick.
    pub cues: Vec<RaceCue>,
    /// Why the seat is about to be put back.
    pub reason: Option<Reason>,
    streak: usize,
    was_boosting: bool,
    /// The place that was last announced, and the ticks for which that has been wrong.
    place: Option<usize>,
    unsettled: u32,
}

impl CueWatcher {
    pub fn watch(&mut self, race: &Race, seat: usize) {
        self.cues.clear();
        let racer = &race.racers[seat];
        for &(_, event) in race.events.iter().filter(|(whose, _)| *whose == seat) {
            match event {
                RaceEvent::Gate(_) if racer.tank.streak > 0 => self.cues.push(RaceCue::Middle(racer.tank.streak)),
                RaceEvent::Gate(_) if self.streak > 1 => self.cues.push(RaceCue::StreakBroken(self.streak)),
                RaceEvent::Crash(at) => self.reason = Some(Reason::Crashed(Culprit::find(race, seat, at))),
                RaceEvent::Caught => self.reason = Some(Reason::Caught),
                RaceEvent::Respawn => self.cues.push(RaceCue::PutBack(self.reason.take().unwrap_or(Reason::Asked))),
                _ => {}
            }
        }
        self.streak = racer.tank.streak;
        if racer.progress.finished() {
            return;
        }
        if racer.is_boosting() && !self.was_boosting {
            self.cues.push(RaceCue::BoostLit);
        }
        self.was_boosting = racer.is_boosting();
        self.watch_place(race, seat);
        self.watch_track(race);
    }

    fn watch_track(&mut self, race: &Race) {
        let (now, before) = (race.time() as f32, race.time() as f32 - DT);
        let mut travels = race.solids.moving().iter().filter_map(|obstacle| obstacle.travel);
        if travels.any(|travel| travel.by.y < 0.0 && (before..now).contains(&travel.at)) {
            self.cues.push(RaceCue::Collapse);
        }
        if race.track.dragon.is_some() && race.started() && (now / DRAGON_PASS).floor() > (before / DRAGON_PASS).floor()
        {
            self.cues.push(RaceCue::DragonPasses);
        }
    }

    fn watch_place(&mut self, race: &Race, seat: usize) {
        let place = race.place(seat);
        let announced = self.place.filter(|_| race.time() >= GETAWAY).unwrap_or(place);
        self.place = Some(announced);
        self.unsettled = if place == announced { 0 } else { self.unsettled + 1 };
        if self.unsettled > SETTLE {
            let order = race.order();
            self.cues.push(if place < announced {
                RaceCue::Overtook(order[place])
            } else {
                RaceCue::Overtaken(order[place - 2])
            });
            self.place = Some(place);
        }
    }
}
