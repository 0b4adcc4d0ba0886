//! The drone's floating sticks, its boost and brake, and the keys and gamepad that stand in for them.

use super::assist::Assist;
use super::keys::HeldKeys;
use super::{Event, Key, Phase, Pointer, PointerId};
use crate::math::{approach, lerp, ramp};
use crate::time::DT;
use glam::{vec2, Vec2};

/// Logical pixels from a stick's centre to full deflection, at ordinary sensitivity.
pub const STICK_RADIUS: f32 = 62.0;
/// The share of that, on each axis, that is ignored: a thumb that means to turn also wanders up and down.
const DEAD_ZONE: f32 = 0.07;
/// The response near the centre, as a share of a straight line's. Lower makes fine aim easier.
const SOFT_CENTRE: f32 = 0.5;
/// 1/s. How fast a held key builds to full deflection, and how fast that falls away on release.
const KEY_ATTACK: f32 = 3.2;
const KEY_RELEASE: f32 = 12.0;

/// How the player likes their controls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handling {
    /// How much is done for them.
    pub assist: Assist,
    /// How many times as quickly as usual a stick reaches full deflection.
    pub sensitivity: f32,
    /// Whether pushing up dives.
    pub inverted: bool,
    /// Whether the two thumbs swap jobs.
    pub left_handed: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self { assist: Assist::default(), sensitivity: 1.0, inverted: false, left_handed: false }
    }
}

/// What a finger does, which depends on where it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Holds the main stick (0) or the other (1).
    Stick(usize),
    /// Boosts.
    Boost,
    /// Brakes.
    Brake,
}

/// What the player asks for in one tick. Sticks run from -1 to 1, with x right and y up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sticks {
    /// The direction of travel, or by hand the roll and pitch.
    pub main: Vec2,
    /// By hand, the yaw and throttle.
    pub other: Vec2,
    /// From -1, braking, to 1.
    pub boost: f32,
    /// Whether a hand is on the controls at all.
    pub is_held: bool,
}

/// A stick that appears wherever a finger lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stick {
    /// In logical pixels. It trails a finger that goes past full deflection, so that the way back is short.
    pub centre: Vec2,
    /// Where the finger is.
    pub knob: Vec2,
    /// Logical pixels to full deflection.
    pub radius: f32,
    finger: PointerId,
}

/// The player's hands on the drone.
#[derive(Clone, Debug, Default)]
pub struct DroneInput {
    /// Their settings.
    pub handling: Handling,
    sticks: [Option<Stick>; 2],
    /// The fingers on boost or brake.
    pedals: Vec<(PointerId, Job)>,
    keys: HeldKeys,
    key_deflections: [Vec2; 2],
    /// A gamepad's left and right sticks.
    pad: [Vec2; 2],
}

impl DroneInput {
    /// Takes in an event. `job_at` says what a finger at a place would do.
    pub fn handle(&mut self, event: Event, job_at: impl Fn(Vec2) -> Job) {
        self.keys.handle(event);
        match event {
            Event::Pointer(pointer) => self.handle_pointer(pointer, job_at(pointer.at)),
            Event::Pad(sticks) => self.pad = sticks,
            Event::FocusLost => *self = Self { handling: self.handling, ..Self::default() },
            Event::Keyboard(..) | Event::KeyDown(_) | Event::KeyUp(_) | Event::Nudge(_) => {}
        }
    }

    /// What the player asks for in the coming tick.
    pub fn tick(&mut self) -> Sticks {
        let Handling { assist, sensitivity, inverted, left_handed } = self.handling;
        let ([wasd, arrows], [left, right]) = (self.keys.directions(), self.pad);
        let (keys, pad) = match (assist, left_handed) {
            (Assist::Manual, false) => ([arrows, wasd], [right, left]),
            (Assist::Manual, true) => ([wasd, arrows], [left, right]),
            _ => ([self.keys.direction(), Vec2::ZERO], [left + right, Vec2::ZERO]),
        };
        let [main, other] = [0, 1].map(|index| {
            let follow = |now: f32, held: f32| {
                let is_letting_go = held == 0.0 || now * held < 0.0;
                let rate = if is_letting_go { KEY_RELEASE } else { KEY_ATTACK * sensitivity };
                approach(now, held, DT * rate)
            };
            let key = &mut self.key_deflections[index];
            *key = vec2(follow(key.x, keys[index].x), follow(key.y, keys[index].y));
            let thumb = self.sticks[index].map_or(Vec2::ZERO, |stick| (stick.knob - stick.centre) / stick.radius);
            let analogue = vec2(thumb.x, -thumb.y) + pad[index] * sensitivity.max(1.0);
            (vec2(soften(analogue.x), soften(analogue.y)) + *key).clamp(Vec2::NEG_ONE, Vec2::ONE)
        });
        let main = main * vec2(1.0, if inverted { -1.0 } else { 1.0 });
        Sticks { main, other, boost: self.boost(), is_held: self.sticks[0].is_some() || main != Vec2::ZERO }
    }

    /// From -1, braking, to 1.
    pub fn boost(&self) -> f32 {
        let is_on = |job, key| self.pedals.iter().any(|&(_, held)| held == job) || self.keys.is_held(key);
        if is_on(Job::Brake, Key::Fire) {
            -1.0
        } else {
            is_on(Job::Boost, Key::Flap).into()
        }
    }

    /// The sticks that fingers are holding.
    pub fn sticks(&self) -> impl Iterator<Item = &Stick> {
        self.sticks.iter().flatten()
    }

    fn handle_pointer(&mut self, Pointer { id, phase, at }: Pointer, job: Job) {
        if phase != Phase::Move {
            self.pedals.retain(|&(finger, _)| finger != id);
            self.sticks.iter_mut().for_each(|stick| *stick = stick.filter(|stick| stick.finger != id));
        }
        match (phase, job) {
            (Phase::Down, Job::Stick(index)) if self.sticks[index].is_none() => {
                self.sticks[index] =
                    Some(Stick { centre: at, knob: at, radius: STICK_RADIUS / self.handling.sensitivity, finger: id });
            }
            // A second thumb boosts wherever it lands, so that it need not be aimed.
            (Phase::Down, Job::Stick(_)) => self.pedals.push((id, Job::Boost)),
            (Phase::Down, _) => self.pedals.push((id, job)),
            (Phase::Move, _) => {
                let pedal = self.pedals.iter_mut().find(|(finger, _)| *finger == id);
                if let (Some((_, held)), Job::Boost | Job::Brake) = (pedal, job) {
                    *held = job;
                }
                for stick in self.sticks.iter_mut().flatten().filter(|stick| stick.finger == id) {
                    (stick.knob, stick.centre) = (at, at + (stick.centre - at).clamp_length_max(stick.radius));
                }
            }
            (Phase::Up | Phase::Cancel, _) => {}
        }
    }
}

fn soften(deflection: f32) -> f32 {
    let live = ramp(deflection.abs(), DEAD_ZONE, 1.0);
    (live * lerp(SOFT_CENTRE, 1.0, live)).copysign(deflection)
}
