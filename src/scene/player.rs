//! The person at this screen, in a race.

use super::camera::{Camera, CameraMode, Chase, Subject};
use super::guidance::{Guidance, Warning};
use super::race_cues::{CueWatcher, Reason};
use crate::control::DroneCommand;
use crate::input::assist::{Assist, Copilot};
use crate::input::drone::DroneInput;
use crate::rules::drone::Race;
use glam::Vec2;

/// The deflection of the stick that shows that the player has found it.
const FIRST_STEER: f32 = 0.1;

/// A seat, with the hands that fly it, the camera that follows it, and the guidance that keeps it on course.
#[derive(Clone, Debug)]
pub struct LocalPlayer {
    pub seat: usize,
    /// Their hands.
    pub input: DroneInput,
    /// What they see in the present frame.
    pub camera: Camera,
    pub(super) chase: Chase,
    pub(super) guidance: Guidance,
    pub(super) copilot: Copilot,
    pub(super) watcher: CueWatcher,
    /// The most helpful assist that has been on during the race.
    pub(super) most_assist: Assist,
    pub(super) wants_respawn: bool,
    pub(super) has_steered: bool,
}

impl LocalPlayer {
    pub(super) fn new(seat: usize, race: &Race) -> Self {
        let subject = Subject::of(race, seat, race.racers[seat].drone);
        let mut chase = Chase::new(&subject.drone);
        Self {
            seat,
            input: DroneInput::default(),
            camera: chase.watch(&subject, 0.0, &[], CameraMode::Chase, Vec2::ONE),
            chase,
            guidance: Guidance::default(),
            copilot: Copilot::default(),
            watcher: CueWatcher::default(),
            most_assist: Assist::Manual,
            wants_respawn: false,
            has_steered: false,
        }
    }

    /// Their command for the coming tick. In practice, a player who is lost is brought back at once.
    pub(super) fn command(&mut self, race: &Race, is_practice: bool) -> DroneCommand {
        let racer = &race.racers[self.seat];
        let sticks = self.input.tick();
        let assist = self.input.handling.assist;
        self.has_steered |= race.started() && sticks.main.length() > FIRST_STEER || is_practice && sticks.is_held;
        if race.started() && !racer.progress.finished() {
            self.most_assist = self.most_assist.min(assist);
        }
        let is_lost = self.guidance.strayed() || is_practice && self.warning().is_some();
        if self.guidance.strayed() {
            self.watcher.reason = Some(Reason::Strayed);
        }
        let mut command = self.copilot.command(assist, &sticks, race, self.seat);
        command.control.respawn = std::mem::take(&mut self.wants_respawn) || is_lost;
        command
    }

    pub(super) fn warning(&self) -> Option<Warning> {
        self.guidance.warning()
    }
}
