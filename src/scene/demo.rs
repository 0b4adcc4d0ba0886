//! A lesson being shown: a drawn finger plays a scene of its own, through the same input and physics as the player.

use super::{DragonScene, Lesson, Scene};
use crate::input::drone::STICK_RADIUS;
use crate::input::gesture::FULL_DRAG;
use crate::input::{Event, Key, Phase, Pointer};
use crate::math::{ease, flat, turn_between};
use crate::physics::stroke::Stroke;
use crate::rules::dragon::{RaidCourse, RaidSetup};
use crate::screen::Screen;
use crate::time::{ticks, DT};
use glam::{vec2, DVec2, Vec2};
use std::collections::VecDeque;

/// Ticks between the points of the dragon's trail, and the most that are kept.
const TRAIL_INTERVAL: u32 = ticks(0.09);
const TRAIL_LENGTH: usize = 16;
/// 1/s. How quickly the finger slides to where it is wanted.
const FINGER_RATE: f32 = 16.0;
/// How far out the finger goes to slide, and the radians off the next ring at which it begins to and stops.
const FAR_OUT: f32 = 1.8;
const SLIDE_FROM: f32 = 1.0;
const SLIDE_TO: f32 = 0.6;
/// The rings that the slide's showing passes: one before its hairpin, one in it and one after.
const HAIRPIN_RINGS: usize = 3;
/// Where the finger lands, clear of every button.
const LANDING: Vec2 = vec2(200.0, 200.0);

/// From each time in seconds: the finger's height from -1 to 1, or none if it is lifted. The last ends the showing.
type Timetable = &'static [(f32, Option<f32>)];
const HELD: Option<f32> = Some(0.0);

#[rustfmt::skip]
fn timetable(lesson: Lesson) -> Timetable {
    match lesson {
        Lesson::Steer | Lesson::Slide | Lesson::Flap => &[
            (0.2, HELD), (0.33, None), (0.8, HELD), (0.93, None), (1.4, HELD), (1.53, None), (2.0, HELD), (2.13, None),
            (2.6, HELD), (2.73, None), (3.2, HELD), (3.33, None), (3.9, None),
        ],
        Lesson::Glide => &[(0.05, HELD), (2.6, None), (3.4, None)],
        Lesson::Pitch => &[
            (0.0, HELD), (0.3, Some(-0.75)), (0.6, HELD), (1.1, Some(0.75)), (1.95, HELD), (2.4, Some(-0.75)),
            (3.0, HELD), (3.6, None),
        ],
        Lesson::Swoop => &[(0.0, HELD), (1.1, Some(-0.75)), (1.55, HELD), (2.8, Some(0.75)), (3.5, HELD), (4.7, None)],
    }
}

/// Seconds within which the swoop's dragon breathes: at cruising speed, and after its dive.
const BREATHS: [(f32, f32); 2] = [(0.0, 0.9), (3.3, 4.7)];

/// A lesson, shown over and over.
#[derive(Clone, Debug)]
pub struct Demo {
    /// What it shows.
    pub lesson: Lesson,
    /// What the finger plays.
    pub scene: Scene,
    /// While the finger is down: how far it has slid, with y up. The stick's rim is 1 away.
    pub finger: Option<Vec2>,
    /// Seconds since it landed or lifted.
    pub finger_age: f32,
    /// Where the dragon has been, newest first.
    pub trail: VecDeque<DVec2>,
    ticks: u32,
}

impl Demo {
    pub fn new(lesson: Lesson) -> Self {
        let scene = match lesson {
            Lesson::Steer | Lesson::Slide => lesson.practice(),
            _ => DragonScene::new(RaidSetup::new(RaidCourse::OpenSky(Stroke::Quick)), false).into(),
        };
        Self { lesson, scene, finger: None, finger_age: 1.0, trail: VecDeque::new(), ticks: 0 }
    }

    /// Seconds into this showing.
    pub fn time(&self) -> f32 {
        self.ticks as f32 * DT
    }

    pub fn tick(&mut self) {
        let Some(wanted) = self.wanted() else { return *self = Self::new(self.lesson) };
        let phase = match (self.finger, wanted) {
            (None, Some(_)) => Phase::Down,
            (Some(_), None) => Phase::Up,
            _ => Phase::Move,
        };
        self.finger = wanted.map(|to| self.finger.map_or(Vec2::ZERO, |from| from.lerp(to, ease(FINGER_RATE, DT))));
        self.finger_age = if phase == Phase::Move { self.finger_age + DT } else { 0.0 };
        let throw = if Lesson::DRONE.contains(&self.lesson) { STICK_RADIUS } else { FULL_DRAG };
        let at = LANDING + self.finger.unwrap_or_default() * vec2(throw, -throw);
        let breathes =
            self.lesson == Lesson::Swoop && BREATHS.iter().any(|&(from, to)| (from..to).contains(&self.time()));
        let fire = if breathes { Event::KeyDown(Key::Fire) } else { Event::KeyUp(Key::Fire) };
        for event in [Event::Pointer(Pointer { id: 0, phase, at }), fire] {
            self.scene.handle(event.into(), &Screen::new(844.0, 390.0));
        }
        self.scene.tick_unseen();
        if let (Scene::Dragon(scene), 0) = (&self.scene, self.ticks % TRAIL_INTERVAL) {
            self.trail.truncate(TRAIL_LENGTH - 1);
            self.trail.push_front(scene.raid().dragon.position);
        }
        self.ticks += 1;
    }

    /// Where the finger should be, unless the showing is over.
    fn wanted(&self) -> Option<Option<Vec2>> {
        let Scene::Dash(scene) = &self.scene else {
            let (timetable, now) = (timetable(self.lesson), self.time());
            let next = timetable.iter().position(|&(time, _)| time > now)?;
            return Some(next.checked_sub(1).and_then(|current| timetable[current].1).map(|height| Vec2::Y * height));
        };
        let (track, racer) = (&scene.race().track, scene.racer());
        let (drone, passed) = (&racer.drone, racer.progress.passed());
        let to_gate = track.gate(passed).centre - drone.position;
        let turn = turn_between(drone.velocity + drone.facing(), to_gate);
        let aim = vec2(3.0 * turn, 3.0 * to_gate.y / flat(to_gate).length().max(15.0)).clamp_length_max(1.0);
        let (rings, slides) = match self.lesson {
            Lesson::Slide => (HAIRPIN_RINGS, turn > if racer.slide.is_on() { SLIDE_TO } else { SLIDE_FROM }),
            _ => (track.gate_count(), false),
        };
        (passed < rings).then_some((self.time() > 0.3).then_some(if slides { Vec2::X * FAR_OUT } else { aim }))
    }
}
