//! Drone Dash in the window.

use super::guidance::{Guidance, Warning};
use crate::control::DroneControl;
use crate::input::drone::{DroneInput, Stick};
use crate::input::{assist, Event};
use crate::menu::{pages, Page, Screen};
use crate::physics::drone::{Drone, DroneSpec};
use crate::rules::drone::Race;
use crate::session::{RaceSession, Seat};
use crate::track::Track;

/// The seat that the camera follows and the player flies.
pub const PLAYER: usize = 0;
/// Seconds from the finish line to the results, in which to enjoy it.
const RESULTS_DELAY: f64 = 1.4;

/// A race against two rivals.
#[derive(Clone, Debug)]
pub struct DroneScene {
    session: RaceSession,
    input: DroneInput,
    guidance: Guidance,
    wants_respawn: bool,
    has_steered: bool,
    previous: Vec<Drone>,
}

impl DroneScene {
    /// A race at the start of its countdown, with `seat` at the controls of the player's drone.
    pub fn new(track: Track, seat: Seat, seed: u64) -> Self {
        let session = RaceSession::new(track, DroneSpec::standard(), &[seat, Seat::Rookie, Seat::Rookie], seed);
        Self {
            previous: session.race().racers.iter().map(|racer| racer.drone).collect(),
            session,
            input: DroneInput::default(),
            guidance: Guidance::default(),
            wants_respawn: false,
            has_steered: false,
        }
    }

    /// A race of pilots that is already under way, to show behind the title.
    pub fn backdrop(track: Track, seed: u64) -> Self {
        let mut scene = Self::new(track, Seat::Rookie, seed);
        while scene.race().time() < 1.5 {
            scene.tick();
        }
        scene
    }

    /// Takes in an event.
    pub fn handle(&mut self, event: Event) {
        self.input.handle(event);
    }

    /// Asks for the drone to be put back at its last checkpoint.
    pub fn respawn(&mut self) {
        self.wants_respawn = true;
    }

    /// Advances one tick.
    pub fn tick(&mut self) {
        let race = self.session.race();
        for (previous, racer) in self.previous.iter_mut().zip(&race.racers) {
            *previous = racer.drone;
        }
        let stick = self.input.tick();
        self.has_steered |= race.started() && stick.length() > 0.1;
        let respawn = std::mem::take(&mut self.wants_respawn) || self.guidance.strayed();
        let control = DroneControl { respawn, ..assist::follow_stick(&race.racers[PLAYER].drone, &race.spec, stick) };
        self.session.tick(control);
        if self.in_person() {
            let race = self.session.race();
            self.guidance.watch(&race.track, &race.racers[PLAYER]);
        }
    }

    /// The page over the race.
    pub fn page(&self, screen: &Screen) -> Page {
        if self.is_over() {
            pages::race_results(screen, self.race(), PLAYER)
        } else {
            pages::racing(screen, self.warning().is_some())
        }
    }

    /// Whether the results are up.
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

    /// The stick, while a finger holds it.
    pub fn stick(&self) -> Option<Stick> {
        self.input.stick()
    }

    /// What the player should be told about their course.
    pub fn warning(&self) -> Option<Warning> {
        self.guidance.warning()
    }

    /// Whether the player has yet to find out how to steer.
    pub fn needs_hint(&self) -> bool {
        self.in_person() && !self.has_steered
    }

    fn in_person(&self) -> bool {
        self.session.seats()[PLAYER] == Seat::Person
    }
}
