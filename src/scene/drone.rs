//! Drone Dash in the window.

use super::guidance::{Guidance, Warning};
use super::{Reel, Rival};
use crate::control::DroneControl;
use crate::input::assist::Assist;
use crate::input::drone::{DroneInput, Job};
use crate::input::Event;
use crate::menu::{pages, Screen};
use crate::physics::drone::Drone;
use crate::replay::{Challenge, Course, Playback, Recorder, Recording};
use crate::rules::drone::Race;
use crate::session::{RaceSession, Seat};
use glam::Vec2;
use std::rc::Rc;

/// The seat that the camera follows and the player flies.
pub const PLAYER: usize = 0;
/// Seconds from the finish line to the results, in which to enjoy it.
const RESULTS_DELAY: f64 = 1.4;

/// A race.
#[derive(Clone, Debug)]
pub struct DroneScene {
    /// The ghost that flies along.
    pub rival: Option<Rival>,
    /// The player's hands.
    pub input: DroneInput,
    pub(super) reel: Reel,
    session: RaceSession,
    /// The most helpful assist that has been on.
    assist: Assist,
    guidance: Guidance,
    wants_respawn: bool,
    has_steered: bool,
    /// Whether it is only practice, in which a player who is lost is brought back at once.
    is_practice: bool,
    previous: Vec<Drone>,
}

impl DroneScene {
    /// A race at the start of its countdown.
    pub fn new(session: RaceSession) -> Self {
        Self {
            rival: None,
            reel: Reel::Recording(Recorder::for_race(&session)),
            previous: session.race().racers.iter().map(|racer| racer.drone).collect(),
            session,
            input: DroneInput::default(),
            guidance: Guidance::default(),
            assist: Assist::Manual,
            wants_respawn: false,
            has_steered: false,
            is_practice: false,
        }
    }

    /// A race of pilots that is already under way, to show behind the title.
    pub fn backdrop(session: RaceSession) -> Self {
        let mut scene = Self { reel: Reel::None, ..Self::new(session) };
        while scene.race().time() < 1.5 {
            scene.tick();
        }
        scene
    }

    /// A course to practise on, with no countdown. It holds still until the player takes the stick.
    pub fn practice(mut session: RaceSession) -> Self {
        while !session.race().started() {
            session.tick(DroneControl::default());
        }
        Self { reel: Reel::None, is_practice: true, ..Self::new(session) }
    }

    /// Takes in an event that happened on `screen`.
    pub fn handle(&mut self, event: Event, screen: &Screen) {
        let handling = self.input.handling;
        // A practice has no pedals.
        let job_at = |at: Vec2| {
            if self.is_practice {
                Job::Stick(0)
            } else {
                pages::job_at(screen, &handling, at / screen.zoom())
            }
        };
        self.input.handle(event, job_at);
    }

    /// Asks for the drone to be put back at its last checkpoint.
    pub fn respawn(&mut self) {
        self.wants_respawn = true;
    }

    /// Advances one tick.
    pub fn tick(&mut self) {
        for (previous, racer) in self.previous.iter_mut().zip(&self.session.race().racers) {
            *previous = racer.drone;
        }
        if let Reel::Playing(playback) = &mut self.reel {
            return playback.play_race(&mut self.session);
        }
        self.rival.iter_mut().for_each(Rival::tick);
        let control = self.player_control();
        if self.is_waiting() {
            return;
        }
        self.session.tick(control);
        if let Reel::Recording(recorder) = &mut self.reel {
            recorder.note_race(&self.session);
            if self.session.race().all_finished() {
                self.reel = Reel::Full(recorder.race_recording(&self.session).map(Rc::new));
            }
        }
        if self.in_person() {
            let race = self.session.race();
            self.guidance.watch(&race.track, &race.racers[PLAYER]);
        }
    }

    fn player_control(&mut self) -> DroneControl {
        let (race, sticks, assist) = (self.session.race(), self.input.tick(), self.input.handling.assist);
        let racer = &race.racers[PLAYER];
        self.has_steered |= race.started() && sticks.main.length() > 0.1 || self.is_practice && sticks.is_held;
        if race.started() && !racer.progress.finished() {
            self.assist = self.assist.min(assist);
        }
        let is_lost = self.guidance.strayed() || self.is_practice && self.warning().is_some();
        let respawn = std::mem::take(&mut self.wants_respawn) || is_lost;
        DroneControl {
            respawn,
            ..assist.control(&racer.drone, &race.spec, &sticks, race.track.gate(racer.progress.passed()).centre)
        }
    }

    /// The race so far.
    pub fn recording(&self) -> Option<Rc<Recording>> {
        self.reel.recording(|recorder| recorder.race_recording(&self.session))
    }

    /// The player's run, once they have finished.
    pub fn run(&self) -> Option<Challenge> {
        let progress = Some(&self.race().racers[PLAYER].progress).filter(|progress| progress.finished())?;
        let (course, result) = (Course::Track(self.race().track.clone()), progress.finish_split());
        Some(Challenge {
            course,
            result,
            assist: self.in_person().then_some(self.assist),
            ghost: self.recording()?.ghosts[PLAYER].clone(),
        })
    }

    /// Where the replay has got to, if this is one.
    pub fn playback(&self) -> Option<&Playback> {
        self.reel.playback()
    }

    /// The number that the countdown is at, once it has begun: 0 from "go" on.
    pub fn beat(&self) -> Option<u32> {
        (self.race().ticks() > 0).then(|| (3.0 * self.race().countdown()).ceil() as u32)
    }

    /// Whether it is a practice that has yet to begin.
    pub fn is_waiting(&self) -> bool {
        self.is_practice && !self.has_steered
    }

    /// Whether it is time for the results.
    pub fn is_over(&self) -> bool {
        let race = self.race();
        race.racers[PLAYER].progress.finish_time().is_some_and(|finish| race.time() > finish + RESULTS_DELAY)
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
        self.rival.as_ref()?.drone(self.race().ticks(), blend)
    }

    /// Seconds by which the player was behind the ghost at their last checkpoint.
    pub fn gap(&self) -> Option<f64> {
        let progress = &self.race().racers[PLAYER].progress;
        let theirs = self.rival.as_ref()?.splits().get(progress.passed().checked_sub(1)?)?;
        Some((f64::from(progress.last_split()) - f64::from(*theirs)) / 1000.0)
    }

    /// What the player should be told about their course.
    pub fn warning(&self) -> Option<Warning> {
        self.guidance.warning()
    }

    /// Whether the player has yet to find out how to steer.
    pub fn needs_hint(&self) -> bool {
        self.in_person() && !self.has_steered
    }

    /// Whether a person is at the controls.
    pub fn in_person(&self) -> bool {
        self.session.seats()[PLAYER] == Seat::Person && self.playback().is_none()
    }
}
