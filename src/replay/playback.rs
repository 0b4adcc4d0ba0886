//! Plays a recording again: from its controls under the same rules, and from its poses under any others.

use super::recorder::CHECK_INTERVAL;
use super::{RecordedRun, Recorder, Recording};
use crate::control::DroneControl;
use crate::rules::drone::MAX_SEATS;
use crate::rules::Rules;
use crate::session::{RaceSession, RaidSession};
use crate::time::seconds;
use std::rc::Rc;

/// What playing a recording again showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its controls give its result.
    Verified,
    /// It is undamaged, but was flown under rules that have since changed.
    OlderRules,
    /// It is undamaged, but was flown under rules that came after this version.
    NewerRules,
}

/// A place in a recording.
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Rc<Recording>,
    tick: u32,
}

impl Playback {
    /// The start of `recording`.
    pub fn new(recording: Rc<Recording>) -> Self {
        Self { recording, tick: 0 }
    }

    /// What is being played.
    pub fn recording(&self) -> &Rc<Recording> {
        &self.recording
    }

    /// Ticks played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Whether all of them are.
    pub fn is_over(&self) -> bool {
        self.tick >= self.recording.ticks
    }

    /// Plays the next tick of a race.
    pub fn play_race(&mut self, session: &mut RaceSession) {
        let Recording { tapes, ghosts, .. } = &*self.recording;
        if self.recording.can_be_flown() {
            let mut controls = [DroneControl::default(); MAX_SEATS];
            for (control, tape) in controls.iter_mut().zip(tapes) {
                *control = tape.drone(self.tick);
            }
            session.tick_with_controls(controls);
        } else {
            let tick = f64::from(self.tick + 1);
            session.race_mut().apply_poses(ghosts.iter().map(|ghost| (ghost.drone(tick), ghost.splits.as_slice())));
        }
        self.tick += 1;
    }

    /// Plays the next tick of a raid.
    pub fn play_raid(&mut self, session: &mut RaidSession) {
        let Recording { tapes, ghosts, run, ticks, .. } = &*self.recording;
        self.tick += 1;
        if self.recording.can_be_flown() {
            return session.tick(tapes[0].dragon(self.tick - 1));
        }
        let is_last = self.tick == *ticks;
        let pose = ghosts[0].dragon(if is_last { f64::MAX } else { self.tick.into() });
        let alive = !is_last || matches!(run, RecordedRun::Raid(_, outcome) if outcome.alive);
        let raid = session.raid_mut();
        raid.dragon.pose(pose.position, pose.velocity, pose.wing);
        raid.apply_pose(pose.breathing, pose.score, alive);
    }
}

/// Plays `recording` through, and says where it parts from what it claims, if it does.
pub fn verify(recording: &Rc<Recording>) -> Result<Verdict, String> {
    if !recording.can_be_flown() {
        return Ok(if recording.rules < Rules::PRESENT.version { Verdict::OlderRules } else { Verdict::NewerRules });
    }
    let again = record_again(recording).ok_or("it is longer than any that the game makes")?;
    let again = Recording { rules: recording.rules, ..again };
    if let Some(check) = again.checks.iter().zip(&recording.checks).position(|(found, claimed)| found != claimed) {
        Err(format!("its controls stop giving its checksums by {} s", seconds((check as u32 + 1) * CHECK_INTERVAL)))
    } else if again.run != recording.run {
        Err("its controls do not give the result that it claims".to_owned())
    } else if again != **recording {
        Err("its controls do not give its poses and checksums".to_owned())
    } else {
        Ok(Verdict::Verified)
    }
}

fn record_again(recording: &Rc<Recording>) -> Option<Recording> {
    let mut playback = Playback::new(Rc::clone(recording));
    match &recording.run {
        RecordedRun::Race(setup, _) => {
            let mut session = RaceSession::new(setup.clone());
            let mut recorder = Recorder::for_race(&session);
            while !playback.is_over() {
                playback.play_race(&mut session);
                recorder.note_race(&session);
            }
            recorder.race_recording(&session)
        }
        RecordedRun::Raid(setup, _) => {
            let mut session = RaidSession::new(setup.clone());
            let mut recorder = Recorder::for_raid(&session);
            while !playback.is_over() {
                playback.play_raid(&mut session);
                recorder.note_raid(&session);
            }
            recorder.raid_recording(&session)
        }
    }
}
