//! What there is to learn, the safe place in which to try it, and how to tell that it has been learnt.

use super::{DragonScene, DroneScene, Scene};
use crate::control::Wings;
use crate::rules::dragon::{RaidCourse, RaidSetup};
use crate::rules::drone::RaceEvent;
use crate::session::{RaceSetup, Seat};
use crate::time::DT;
use crate::track::country::PRACTICE;
use crate::track::Track;
use glam::dvec2;

/// Metres before the practice's first house at which a swoop begins.
const RUN_UP: f64 = 72.0;
/// Metres above sea level at which the dragon begins, with room for a whole dive.
const START_HEIGHT: f64 = 54.0;
/// Metres beyond that house at which the practice begins again: a missed swoop at once, and the rest at its end.
const SWOOP_OVERRUN: f64 = 100.0;
const OVERRUN: f64 = 170.0;
/// Seconds after which a swoop begins again wherever the dragon is, so that there are houses to dive at.
const SWOOP_SECONDS: f64 = 12.0;
/// What passes a lesson: kicks, flaps, seconds of gliding, seconds of pitching each way, and houses burnt.
const KICKS_TO_PASS: f32 = 2.0;
const FLAPS_TO_PASS: f32 = 4.0;
const GLIDE_TO_PASS: f32 = 1.5;
const PITCH_TO_PASS: f32 = 0.25;
const HOUSES_TO_PASS: f32 = 3.0;
/// m/s that a dive must have reached, and been pulled out of.
const DIVE_SPEED: f32 = 26.0;

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Steer,
    /// Slide through a hairpin, and let go for the kick.
    Slide,
    /// Tap to flap.
    Flap,
    /// Hold to glide.
    Glide,
    /// Drag up and down.
    Pitch,
    /// Dive for longer fire.
    Swoop,
}

impl Lesson {
    /// The drone's, of which a first race needs only the first.
    pub const DRONE: &'static [Self] = &[Self::Steer, Self::Slide];
    /// The dragon's, of which Classic needs only the first.
    pub const DRAGON: &'static [Self] = &[Self::Flap, Self::Glide, Self::Pitch, Self::Swoop];

    /// Its name in saves and snapshots.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steer => "steer",
            Self::Slide => "slide",
            Self::Flap => "flap",
            Self::Glide => "glide",
            Self::Pitch => "pitch",
            Self::Swoop => "swoop",
        }
    }

    /// Somewhere to try it, which holds still until the first touch.
    pub fn practice(self) -> Scene {
        if Self::DRONE.contains(&self) {
            let course: &[u8] = if self == Self::Steer {
                include_bytes!("../../assets/practice.ron")
            } else {
                include_bytes!("../../assets/slide.ron")
            };
            let track = Track::parse(course).expect("the tests fly it");
            return DroneScene::practice(RaceSetup::new(track, &[Seat::Person(0)], 0), self == Self::Slide).into();
        }
        let x = if self == Self::Swoop { first_house() - RUN_UP } else { 0.0 };
        DragonScene::new(RaidSetup::new(RaidCourse::Practice { start: dvec2(x, START_HEIGHT) }), true).into()
    }

    /// Whether the practice has run out of room or of time.
    pub fn is_overrun(self, practice: &Scene) -> bool {
        let Scene::Dragon(scene) = practice else { return false };
        let beyond = scene.raid().distance - first_house();
        match self {
            Self::Swoop => beyond > SWOOP_OVERRUN || scene.raid().time() > SWOOP_SECONDS,
            _ => beyond > OVERRUN,
        }
    }
}

fn first_house() -> f64 {
    PRACTICE.villages[0].0.into()
}

/// How much of a lesson has been done. A lesson has two halves, and each runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    first: f32,
    second: f32,
}

impl Marks {
    /// Marks the tick that `practice` has just run.
    pub fn watch(&mut self, lesson: Lesson, practice: &Scene) {
        match practice {
            Scene::Dash(scene) if lesson == Lesson::Slide => {
                if scene.race().events.iter().any(|(_, event)| matches!(event, RaceEvent::Kick(_))) {
                    self.set_both(self.first + 1.0 / KICKS_TO_PASS);
                }
            }
            Scene::Dash(scene) => {
                self.set_both(scene.racer().progress.passed() as f32 / scene.race().track.gate_count() as f32);
            }
            Scene::Dragon(scene) => self.watch_dragon(lesson, scene),
            Scene::Editor(_) => {}
        }
    }

    fn watch_dragon(&mut self, lesson: Lesson, scene: &DragonScene) {
        let (control, tally) = (scene.session().control(), &scene.raid().tally);
        match lesson {
            Lesson::Flap if control.flap => self.set_both(self.first + 1.0 / FLAPS_TO_PASS),
            Lesson::Glide if control.wings == Wings::Gliding => self.set_both(self.first + DT / GLIDE_TO_PASS),
            Lesson::Pitch if control.pitch > 20 => self.first += DT / PITCH_TO_PASS,
            Lesson::Pitch if control.pitch < -20 => self.second += DT / PITCH_TO_PASS,
            Lesson::Swoop => {
                self.first = f32::from(tally.top_speed >= DIVE_SPEED);
                self.second = tally.buildings as f32 / HOUSES_TO_PASS;
            }
            _ => {}
        }
    }

    fn set_both(&mut self, mark: f32) {
        *self = Self { first: mark, second: mark };
    }

    /// From 0 to 1, which passes.
    pub fn share(self) -> f32 {
        (self.first.min(1.0) + self.second.min(1.0)) / 2.0
    }
}
