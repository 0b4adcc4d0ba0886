//! What there is to learn, the safe place in which to try it, and how to tell that it has been learnt.

use super::{DragonScene, DroneScene, Scene};
use crate::control::Wings;
use crate::physics::craft::Craft;
use crate::physics::dragon::Dragon;
use crate::rules::dragon::{Raid, Stat};
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::time::DT;
use crate::track::country::{catalogue, Biome, EntityKind, Stop};
use crate::track::Track;
use glam::dvec2;

/// Metres before the practice's first house at which a swoop begins.
const RUN_UP: f64 = 72.0;
/// Metres above sea level at which the dragon begins, with room for a whole dive.
const START_HEIGHT: f64 = 54.0;
/// Metres beyond that house at which the practice begins again: a missed swoop at once, and the rest at its end.
const SWOOP_OVERRUN: f64 = 100.0;
const OVERRUN: f64 = 170.0;
/// What passes a lesson: flaps, seconds of gliding, seconds of pitching each way, and houses burnt.
const FLAPS_TO_PASS: f32 = 4.0;
const GLIDE_TO_PASS: f32 = 1.5;
const PITCH_TO_PASS: f32 = 0.25;
const HOUSES_TO_PASS: f32 = 3.0;
/// m/s that a dive must have reached, and been pulled out of, for its fires to count.
const DIVE_SPEED: u32 = 26;

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The drone's stick.
    Steer,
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
    /// The drone's lessons.
    pub const DRONE: &'static [Self] = &[Self::Steer];
    /// The dragon's, of which Classic needs only the first.
    pub const DRAGON: &'static [Self] = &[Self::Flap, Self::Glide, Self::Pitch, Self::Swoop];

    /// Its name in saves and snapshots.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steer => "steer",
            Self::Flap => "flap",
            Self::Glide => "glide",
            Self::Pitch => "pitch",
            Self::Swoop => "swoop",
        }
    }

    /// Somewhere to try it, which holds still until the first touch.
    pub fn practice(self) -> Scene {
        if self == Self::Steer {
            let track = Track::parse(include_bytes!("../../assets/practice.ron")).expect("the tests fly it");
            let setup = RaceSetup::new(track, Craft::standard(), &[Seat::Person], 0);
            return Scene::Dash(DroneScene::practice(RaceSession::set_up(setup)));
        }
        let stop = Stop { encounter: &catalogue().practice, biome: Biome::Vale, region: 0 };
        let mut raid = Raid::through(&[stop; 2], 0, false);
        raid.sheltered = true;
        let x = if self == Self::Swoop { first_house() - RUN_UP } else { 0.0 };
        raid.place_dragon(Dragon::cruising(dvec2(x, START_HEIGHT)));
        Scene::Dragon(DragonScene::new(raid, true))
    }

    /// Whether the practice has run out of room.
    pub fn is_overrun(self, practice: &Scene) -> bool {
        let room = if self == Self::Swoop { SWOOP_OVERRUN } else { OVERRUN };
        matches!(practice, Scene::Dragon(scene) if scene.raid().distance > first_house() + room)
    }
}

fn first_house() -> f64 {
    catalogue().practice.things[&EntityKind::House][0].into()
}

/// How much of a lesson has been done, in two halves that each run from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks([f32; 2]);

impl Marks {
    /// Marks the tick that `practice` has just run.
    pub fn watch(&mut self, lesson: Lesson, practice: &Scene) {
        let [first, second] = self.0;
        let marks = match practice {
            Scene::Menu(scene) | Scene::Dash(scene) => {
                [scene.racer().progress.passed() as f32 / scene.race().track.gate_count() as f32; 2]
            }
            Scene::MenuRaid(scene) | Scene::Dragon(scene) => {
                let (control, tally) = (scene.session().control(), &scene.raid().tally);
                let pitched = |is_so: bool| f32::from(is_so) * DT / PITCH_TO_PASS;
                match lesson {
                    Lesson::Steer | Lesson::Flap => [first + f32::from(control.flap) / FLAPS_TO_PASS; 2],
                    Lesson::Glide => [first + f32::from(control.wings == Wings::Gliding) * DT / GLIDE_TO_PASS; 2],
                    Lesson::Pitch => [first + pitched(control.pitch > 20), second + pitched(control.pitch < -20)],
                    Lesson::Swoop if tally.get(Stat::TopSpeed) < DIVE_SPEED => self.0,
                    Lesson::Swoop => [1.0, second.max(tally.get(Stat::Burnt) as f32 / HOUSES_TO_PASS)],
                }
            }
        };
        self.0 = marks.map(|mark| mark.min(1.0));
    }

    /// From 0 to 1, which passes.
    pub fn share(self) -> f32 {
        (self.0[0] + self.0[1]) / 2.0
    }
}
