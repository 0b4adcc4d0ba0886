//! Takes down a run as it is flown.

use super::ghost::{Ghost, INTERVAL};
use super::tape::Tape;
use super::{poses, RecordedRun, Recording};
use crate::math::Checksum;
use crate::physics::stroke::Stroke;
use crate::rules::dragon::RaidCourse;
use crate::rules::drone::RaceEvent;
use crate::rules::Rules;
use crate::session::{RaceSession, RaidSession, Seat};
use crate::time::ticks;

/// Ticks between checksums.
pub(super) const CHECK_INTERVAL: u32 = ticks(5.0);
/// The most ticks that it takes down, summed over the seats: eight hours of one. It bounds a recording's size.
const CAPACITY: u32 = ticks(8.0 * 3_600.0);

/// Is shown a session before its first tick, and after each.
#[derive(Clone, Debug)]
pub struct Recorder {
    ticks: u32,
    tapes: Vec<Tape>,
    ghosts: Vec<Ghost>,
    checks: Vec<u64>,
    overflowed: bool,
}

impl Recorder {
    /// For a race that is about to begin.
    pub fn for_race(session: &RaceSession) -> Self {
        let race = session.race();
        Self::new(race.racers.iter().map(|racer| Ghost::new(poses::of_drone(&racer.drone, [0; 6]))).collect())
    }

    /// For a raid that is about to begin.
    pub fn for_raid(session: &RaidSession) -> Self {
        Self::new(vec![Ghost::new(poses::of_raid(session.raid()))])
    }

    fn new(ghosts: Vec<Ghost>) -> Self {
        Self { ticks: 0, tapes: vec![Tape::default(); ghosts.len()], ghosts, checks: Vec::new(), overflowed: false }
    }

    /// Takes down the tick that has just been run.
    pub fn note_race(&mut self, session: &RaceSession) {
        if !self.count_tick(session.checksum()) {
            return;
        }
        let race = session.race();
        for (seat, (tape, ghost)) in self.tapes.iter_mut().zip(&mut self.ghosts).enumerate() {
            let racer = &race.racers[seat];
            tape.push_drone(session.last_control(seat));
            if self.ticks.is_multiple_of(INTERVAL) {
                ghost.push(poses::of_drone(&racer.drone, ghost.latest(f64::MAX)));
            }
            if race.events.iter().any(|event| matches!(event, &(whose, RaceEvent::Gate(_)) if whose == seat)) {
                ghost.splits.push(racer.progress.last_split());
            }
        }
    }

    /// Takes down the tick that has just been run.
    pub fn note_raid(&mut self, session: &RaidSession) {
        if self.count_tick(session.checksum()) {
            self.tapes[0].push_dragon(session.control());
            if self.ticks.is_multiple_of(INTERVAL) || session.raid().is_over() {
                self.ghosts[0].push(poses::of_raid(session.raid()));
            }
        }
    }

    /// The race so far, unless it has gone on too long to keep.
    pub fn race_recording(&self, session: &RaceSession) -> Option<Recording> {
        let mut setup = session.setup().clone();
        // The tapes fly every seat, so a rating is kept only as the name of the nearest skill.
        for seat in &mut setup.seats {
            *seat = seat.skill().map_or(*seat, Seat::Pilot);
        }
        self.recording(setup.rules, RecordedRun::Race(setup, session.outcome()))
    }

    /// The raid so far, unless it has gone on too long to keep.
    pub fn raid_recording(&self, session: &RaidSession) -> Option<Recording> {
        let setup = session.raid().setup.clone();
        // In the open sky only the version of the rules says which stroke it was.
        // No later version has changed a raid.
        let rules = if setup.course == RaidCourse::OpenSky(Stroke::First) { Rules::FIRST } else { Rules::BOOST };
        self.recording(rules, RecordedRun::Raid(setup, session.outcome()))
    }

    fn recording(&self, rules: Rules, run: RecordedRun) -> Option<Recording> {
        let Self { ticks, tapes, ghosts, checks, overflowed } = self.clone();
        (!overflowed).then_some(Recording { rules: rules.version, run, ticks, tapes, ghosts, checks })
    }

    /// Counts a tick, if there is room for it.
    fn count_tick(&mut self, checksum: Checksum) -> bool {
        self.overflowed |= self.ticks >= CAPACITY / self.tapes.len() as u32;
        if !self.overflowed {
            self.ticks += 1;
            self.checks.extend(self.ticks.is_multiple_of(CHECK_INTERVAL).then_some(checksum.value()));
        }
        !self.overflowed
    }
}
