//! A person at this screen, in a race: their seat, their devices, their camera and their part of the screen.

use super::camera::{CameraMode, Chase, Subject};
use super::cue::Cue;
use super::guidance::{Guidance, Miss, Warning};
use super::race_cues::{CueWatcher, Reason};
use crate::ai::NavGraph;
use crate::control::DroneControl;
use crate::input::assist::{Assist, Copilot};
use crate::input::drone::DroneInput;
use crate::input::{zones, Devices, Event, InputEvent, Key, Phase, Pointer};
use crate::math::Camera;
use crate::rules::drone::Race;
use crate::screen::{Pane, Screen};
use crate::together::guest_colour;
use glam::{Vec2, Vec3};

/// The deflection of the stick that shows that the player has found it.
const FIRST_STEER: f32 = 0.1;

#[derive(Clone, Debug)]
pub struct LocalPlayer {
    pub seat: usize,
    /// Who they are, for their name and their colour.
    pub role: usize,
    pub devices: Devices,
    pub pane: Pane,
    /// The race waits until every player is.
    pub is_ready: bool,
    /// What they see in the present frame.
    pub camera: Camera,
    /// Fingers, keys and gamepad to sticks.
    pub input: DroneInput,
    /// Sticks to a control, with the help of their assist.
    pub copilot: Copilot,
    pub(super) chase: Chase,
    guidance: Guidance,
    watcher: CueWatcher,
    /// The most helpful assist that has been on during the race.
    pub(super) most_assist: Assist,
    wants_respawn: bool,
    pub(super) has_steered: bool,
}

impl LocalPlayer {
    pub(super) fn new(seat: usize, role: usize, pane: Pane, race: &Race) -> Self {
        let subject = Subject::of(race, seat, race.racers[seat].drone);
        let mut chase = Chase::new(&subject.drone);
        Self {
            seat,
            role,
            devices: Devices::All,
            pane,
            is_ready: true,
            camera: chase.watch(&subject, 0.0, &[], CameraMode::Chase, Vec2::ONE),
            input: DroneInput::default(),
            copilot: Copilot::default(),
            chase,
            guidance: Guidance::default(),
            watcher: CueWatcher::default(),
            most_assist: Assist::Manual,
            wants_respawn: false,
            has_steered: false,
        }
    }

    /// Takes in an event on `screen`, if it is theirs. A finger is theirs if it lands in their pane, wherever it goes from
    /// there. Without pedals, the whole pane is the stick.
    pub(super) fn handle(&mut self, mut input: InputEvent, screen: &Screen, has_pedals: bool) {
        let (own_screen, handling) = (self.pane.within(screen), self.input.handling);
        match &mut input.event {
            Event::Pointer(Pointer { phase: Phase::Down, at, .. }) if !self.pane.takes(*at, screen) => return,
            Event::Pointer(pointer) => pointer.at = self.pane.placement(screen).inverse().transform_point2(pointer.at),
            Event::FocusLost => {}
            _ if self.devices.contains(input.device) => {}
            _ => return,
        }
        let job_at = if has_pedals { zones::job_at } else { zones::stick_at };
        self.input.handle(input, |at| job_at(&own_screen, &handling, at / own_screen.zoom()));
        self.wants_respawn |= input.event == Event::KeyDown(Key::Respawn);
        self.is_ready |= match input.event {
            Event::Pointer(pointer) => pointer.phase == Phase::Down || self.input.sticks().next().is_some(),
            Event::KeyDown(_) => true,
            Event::Pad(sticks) => sticks != [Vec2::ZERO; 2],
            _ => false,
        };
    }

    /// Their control for the coming tick. In practice and in a match, a player who is lost is brought back as soon as any
    /// kick is over.
    pub(super) fn control(&mut self, race: &Race, is_practice: bool) -> DroneControl {
        let sticks = self.input.tick();
        let assist = self.input.handling.assist;
        self.has_steered |= race.started() && sticks.main.length() > FIRST_STEER || is_practice && sticks.is_held;
        if race.started() && !race.racers[self.seat].progress.finished() {
            self.most_assist = self.most_assist.min(assist);
        }
        let racer = &race.racers[self.seat];
        let is_mid_move = racer.slide.is_on() || racer.tank.is_kicking();
        let is_looked_after = is_practice || guest_colour(self.role).is_some();
        let is_lost = self.guidance.strayed() || is_looked_after && self.warning().is_some() && !is_mid_move;
        if self.guidance.strayed() {
            self.watcher.reason = Some(Reason::Strayed);
        }
        let respawn = std::mem::take(&mut self.wants_respawn) || is_lost;
        DroneControl { respawn, ..self.copilot.control(assist, &sticks, race, self.seat) }
    }

    /// Adds their moments in the last tick to `cues`.
    pub(super) fn follow(&mut self, race: &Race, cues: &mut Vec<Cue>) {
        self.watcher.watch(race, self.seat);
        cues.extend(self.watcher.cues.iter().map(|&cue| Cue::Player(self.seat, cue)));
    }

    /// Checks that they are still on course.
    pub(super) fn guide(&mut self, race: &Race, graph: &NavGraph, cues: &mut Vec<Cue>) {
        let had_warning = self.warning().is_some();
        self.guidance.watch(race, &race.racers[self.seat], graph);
        if self.warning().is_some() && !had_warning {
            cues.push(Cue::Fault);
        }
    }

    /// Whether they have yet to find out how to steer.
    pub fn needs_hint(&self) -> bool {
        !self.has_steered
    }

    /// Asks for their drone to be put back at its last checkpoint.
    pub fn respawn(&mut self) {
        self.wants_respawn = true;
    }

    /// What they should be told about their course.
    pub fn warning(&self) -> Option<Warning> {
        self.guidance.warning()
    }

    /// The side on which they last missed the gate that they are still trying for.
    pub fn last_miss(&self) -> Option<Miss> {
        self.guidance.last_miss()
    }

    /// The corner to make for, while a wall hides the next gate.
    pub fn detour(&self) -> Option<Vec3> {
        self.guidance.detour()
    }

    /// Whether Guided is spending their charge for them.
    pub fn boosts_by_itself(&self) -> bool {
        self.input.handling.assist == Assist::Guided && self.copilot.boosts_by_itself()
    }
}
