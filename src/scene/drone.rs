//! Drone Dash in the window.

use super::camera::{CameraMode, Subject};
use super::timing::Timing;
use super::{Cue, Friends, LocalPlayer, Miss, RaceCue, RecordingState, Rival, Warning};
use crate::coach::{Coach, Corner};
use crate::control::DroneControl;
use crate::input::assist::Assist;
use crate::input::drone::Job;
use crate::input::zones;
use crate::input::{Event, Phase};
use crate::physics::drone::Drone;
use crate::replay::{Challenge, Course, Playback, Recorder, Recording};
use crate::rules::drone::{Race, Racer};
use crate::screen::Screen;
use crate::session::{RaceSession, Seat};
use crate::time::DT;
use glam::{Vec2, Vec3};
use std::rc::Rc;

/// Seconds from the finish line to the results, in which to enjoy it.
const RESULTS_DELAY: f64 = 1.4;

/// How many times as far out as over the grid the camera is, to take in both ways through the coach's corner.
const CORNER_OVERVIEW: f32 = 2.2;

/// A race.
#[derive(Clone, Debug)]
pub struct DroneScene {
    /// The ghost that flies along.
    pub rival: Option<Rival>,
    pub friends: Friends,
    pub player: LocalPlayer,
    pub(super) recording_state: RecordingState,
    /// It watches a person's race.
    pub coach: Option<Coach>,
    /// In a replay: the corner that the coach is showing.
    pub shown_corner: Option<Rc<Corner>>,
    pub timing: Timing,
    session: RaceSession,
    is_practice: bool,
    /// Whether the countdown is held until the player touches a control.
    awaits_touch: bool,
    /// When the player was put out of the race.
    retired_at: Option<f64>,
    /// Each drone before the last tick.
    previous: Vec<Drone>,
}

impl DroneScene {
    /// A race at the start of its countdown. The player has the first seat that is a person's, or else watches the first.
    pub fn new(session: RaceSession) -> Self {
        let seat = session.seats().iter().position(|&seat| seat == Seat::Person).unwrap_or(0);
        Self {
            rival: None,
            friends: Friends::default(),
            player: LocalPlayer::new(seat, session.race()),
            recording_state: RecordingState::Recording(Recorder::for_race(&session)),
            previous: session.race().racers.iter().map(|racer| racer.drone).collect(),
            coach: None,
            shown_corner: None,
            timing: Timing::default(),
            session,
            is_practice: false,
            awaits_touch: false,
            retired_at: None,
        }
    }

    /// A race of pilots that is already under way, to show behind the title.
    pub fn backdrop(session: RaceSession) -> Self {
        let mut scene = Self { recording_state: RecordingState::Off, ..Self::new(session) };
        while scene.race().time() < 1.5 {
            scene.tick();
        }
        scene.player = LocalPlayer::new(scene.player.seat, scene.race());
        scene
    }

    /// A course to practise on, with no countdown. It holds still until the player takes the stick.
    pub fn practice(mut session: RaceSession) -> Self {
        while !session.race().started() {
            session.tick(DroneControl::default());
        }
        let mut scene = Self { recording_state: RecordingState::Off, is_practice: true, ..Self::new(session) };
        scene.leave_boost_alone(f32::MAX);
        scene
    }

    /// Holds the countdown until the player touches a control, if it is a person who flies.
    pub fn await_touch(&mut self) {
        self.awaits_touch = self.in_person();
    }

    /// Takes in an event that happened on `screen`.
    pub fn handle(&mut self, event: Event, screen: &Screen) {
        let handling = self.player.input.handling;
        // A practice has no pedals.
        let job_at = |at: Vec2| {
            if self.is_practice {
                Job::Stick(0)
            } else {
                zones::job_at(screen, &handling, at / screen.zoom())
            }
        };
        self.player.input.handle(event, job_at);
        self.awaits_touch &= match event {
            Event::Pointer(pointer) => pointer.phase != Phase::Down && self.player.input.sticks().next().is_none(),
            Event::KeyDown(_) => false,
            Event::Pad(sticks) => sticks == [Vec2::ZERO; 2],
            Event::Keyboard(..) | Event::KeyUp(_) | Event::Nudge(_) | Event::FocusLost => true,
        };
    }

    /// Asks for the drone to be put back at its last checkpoint.
    pub fn respawn(&mut self) {
        self.player.wants_respawn = true;
    }

    /// Puts the drone in `seat` out of the race. No replay could give that again.
    pub fn retire(&mut self, seat: usize) {
        self.session.race_mut().racers[seat].retire();
        if seat == self.player.seat {
            self.retired_at = Some(self.race().time());
        }
    }

    /// Advances one tick.
    pub fn tick(&mut self) {
        for (previous, racer) in self.previous.iter_mut().zip(&self.session.race().racers) {
            *previous = racer.drone;
        }
        if let RecordingState::Playing(playback) = &mut self.recording_state {
            playback.play_race(&mut self.session);
            return self.watch_race();
        }
        self.rival.iter_mut().for_each(Rival::tick);
        let command = self.player.command(self.session.race(), self.is_practice);
        if self.is_waiting() {
            return;
        }
        self.session.tick_with(command);
        if let RecordingState::Recording(recorder) = &mut self.recording_state {
            recorder.note_race(&self.session);
            if self.session.race().all_finished() {
                self.recording_state = RecordingState::Finished(recorder.race_recording(&self.session).map(Rc::new));
            }
        }
        self.watch_race();
    }

    fn watch_race(&mut self) {
        let (race, seat) = (self.session.race(), self.player.seat);
        self.timing.watch(race);
        self.player.watcher.watch(race, seat);
        if let Some(coach) = &mut self.coach {
            coach.watch(&self.session, seat);
        }
        if self.in_person() {
            self.player.guidance.watch(race, &race.racers[seat], &self.session.briefing().chart);
        }
    }

    /// Hands over the cues of the last tick.
    pub fn take_cues(&mut self) -> impl Iterator<Item = RaceCue> + '_ {
        self.player.watcher.cues.drain(..)
    }

    /// Whether the boost pedal is down, and will do nothing until it is pressed again.
    pub fn needs_fresh_press(&self) -> bool {
        self.player.copilot.needs_fresh_press()
    }

    /// Whether Guided is spending the player's charge for them.
    pub fn boosts_by_itself(&self) -> bool {
        self.player.input.handling.assist == Assist::Guided && self.player.copilot.boosts_by_itself()
    }

    /// The side on which the player last missed the gate that they are still trying for.
    pub fn last_miss(&self) -> Option<Miss> {
        self.player.guidance.last_miss()
    }

    /// Keeps Guided from spending the player's charge for so many seconds.
    pub fn leave_boost_alone(&mut self, seconds: f32) {
        self.player.copilot.keep_off_boost(seconds);
    }

    /// The player's drone as a camera follows it, `blend` of the way through the last tick.
    pub fn subject(&self, blend: f32) -> Subject<'_> {
        let is_by_hand = self.in_person() && self.player.input.handling.assist == Assist::Manual;
        let seat = self.player.seat;
        let leads_by_nose = is_by_hand && !self.racer().progress.finished();
        let subject = Subject::of(self.race(), seat, self.drone(seat, blend));
        let overview = if self.shown_corner.is_some() { CORNER_OVERVIEW } else { subject.overview };
        Subject { leads_by_nose, overview, ..subject }
    }

    /// Whether the drone in `seat` is to be seen. The coach leaves rivals out of a corner that they had no part in.
    pub fn is_shown(&self, seat: usize) -> bool {
        let is_beside_the_point = self.shown_corner.as_ref().is_some_and(|corner| !corner.cause.involves_a_rival());
        !self.race().racers[seat].wrecked() && (seat == self.player.seat || !is_beside_the_point)
    }

    /// The corner to make for, while a wall hides the next gate.
    pub fn detour(&self) -> Option<Vec3> {
        self.player.guidance.detour()
    }

    /// The seconds that the drone in `seat` took, or will if its gap grows as it has. The player has finished.
    pub fn likely_time(&self, seat: usize) -> f64 {
        let players = self.racer().progress.finish_time().unwrap_or(self.race().time());
        let flown = self.race().racers[seat].progress.legs_flown() / self.race().gates_in_all() as f32;
        let expected =
            players + f64::from(self.timing.gap(self.race(), seat, self.player.seat).max(0.01) / flown.clamp(0.1, 1.0));
        self.race().racers[seat].progress.finish_time().unwrap_or(expected.max(self.race().time()))
    }

    /// Has the pilots choose their controls for the next tick.
    pub fn plan(&mut self) {
        if self.playback().is_none() {
            self.session.plan();
            self.rival.iter_mut().for_each(Rival::plan);
        }
    }

    /// Moves the player's camera on by a frame of `elapsed` seconds, to `blend` of the way through the last tick.
    pub fn move_camera(&mut self, blend: f32, elapsed: f32, cues: &[Cue], mount: CameraMode, viewport: Vec2) {
        let mut chase = self.player.chase.clone();
        self.player.camera = chase.watch(&self.subject(blend), elapsed, cues, mount, viewport);
        self.player.chase = chase;
    }

    /// Has the camera neither shake, roll, sway nor zoom.
    pub fn steady_camera(&mut self, is_steady: bool) {
        self.player.chase.is_steady = is_steady;
    }

    /// The player's drone and its progress.
    pub fn racer(&self) -> &Racer {
        &self.race().racers[self.player.seat]
    }

    /// The race so far.
    pub fn recording(&self) -> Option<Rc<Recording>> {
        self.recording_state.recording(|recorder| recorder.race_recording(&self.session))
    }

    /// The player's run, once they have finished.
    pub fn run(&self) -> Option<Challenge> {
        let progress = &self.racer().progress;
        if !progress.finished() {
            return None;
        }
        Some(Challenge {
            course: Course::Track(self.race().track.clone()),
            result: progress.finish_split(),
            assist: self.in_person().then_some(self.player.most_assist),
            ghost: self.recording()?.ghosts[self.player.seat].clone(),
        })
    }

    /// Where the replay has got to, if this is one.
    pub fn playback(&self) -> Option<&Playback> {
        self.recording_state.playback()
    }

    /// The number that the countdown is at, once it has begun: 0 from "go" on.
    pub fn beat(&self) -> Option<u32> {
        (self.race().ticks() > 0).then(|| (3.0 * self.race().countdown()).ceil() as u32)
    }

    /// Whether it holds still until the player takes the controls.
    pub fn is_waiting(&self) -> bool {
        self.awaits_touch || self.is_practice && !self.player.has_steered
    }

    /// Whether it is time for the results.
    pub fn is_over(&self) -> bool {
        let race = self.race();
        self.racer()
            .progress
            .finish_time()
            .or(self.retired_at)
            .is_some_and(|finish| race.time() > finish + RESULTS_DELAY)
    }

    /// The race with its pilots.
    pub fn session(&self) -> &RaceSession {
        &self.session
    }

    /// The race.
    pub fn race(&self) -> &Race {
        self.session.race()
    }

    /// The drone in `seat`, `blend` of the way through the last tick.
    pub fn drone(&self, seat: usize, blend: f32) -> Drone {
        let (before, racer) = (&self.previous[seat], &self.race().racers[seat]);
        let blend = if racer.respawning { 1.0 } else { blend };
        Drone {
            position: before.position.lerp(racer.drone.position, blend),
            attitude: before.attitude.lerp(racer.drone.attitude, blend),
            ..racer.drone
        }
    }

    /// The ghost at the same moment, for as long as it flies.
    pub fn ghost(&self, blend: f32) -> Option<Drone> {
        if let Some(corner) = &self.shown_corner {
            return corner.better_at(self.race().time() as f32 - DT * (1.0 - blend));
        }
        self.rival.as_ref()?.drone(self.race().ticks(), blend)
    }

    /// The other friends' ghosts that still fly, each with its index among them.
    pub fn friends_ghosts(&self, blend: f32) -> impl Iterator<Item = (usize, Drone)> + '_ {
        let tick = f64::from(self.race().ticks()) - f64::from(1.0 - blend);
        let flying = self.friends.others.iter().enumerate().filter(move |(_, run)| tick <= run.ghost.last_tick());
        flying.map(move |(index, run)| (index, run.ghost.drone(tick)))
    }

    /// Seconds by which the player was behind the ghost at their last checkpoint.
    pub fn gap(&self) -> Option<f64> {
        let progress = &self.racer().progress;
        let theirs = self.rival.as_ref()?.splits().get(progress.passed().checked_sub(1)?)?;
        Some((f64::from(progress.last_split()) - f64::from(*theirs)) / 1000.0)
    }

    /// What the player should be told about their course.
    pub fn warning(&self) -> Option<Warning> {
        self.player.warning()
    }

    /// Whether the player has yet to find out how to steer.
    pub fn needs_hint(&self) -> bool {
        self.in_person() && !self.player.has_steered
    }

    /// Whether a person is at the controls.
    pub fn in_person(&self) -> bool {
        self.session.seats()[self.player.seat] == Seat::Person && self.playback().is_none()
    }
}
