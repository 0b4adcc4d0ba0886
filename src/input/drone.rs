//! The drone's floating sticks, its boost and brake, and the keys and gamepad that stand in for them.

use super::assist::{Assist, Sticks};
use super::held_keys::HeldKeys;
use super::{Event, InputEvent, Key, Phase, Pointer, PointerId};
use crate::math::{approach, lerp, ramp};
use crate::time::DT;
use glam::{vec2, Vec2};

/// Logical pixels from a stick's centre to full deflection, at ordinary sensitivity.
pub const STICK_RADIUS: f32 = 62.0;
/// The share of that, on each axis, that is ignored: a thumb that means to turn also wanders up and down.
const DEAD_ZONE: f32 = 0.07;
/// The response near the centre, as a share of a straight line's. Lower makes fine aim easier.
const SOFT_CENTRE: f32 = 0.5;
/// Logical pixels that a finger must slide to show that it means to steer.
const DELIBERATE_DRAG: f32 = 20.0;
/// In a stick's radii: how far to the side a finger must go to slide, and how far back it must come to let go.
pub const SLIDE_FROM: f32 = 1.55;
const SLIDE_LET_GO: f32 = 0.6;
/// How far a finger can go to the side before the stick trails after it. Up and down, it trails from its rim.
const LEASH: f32 = 2.0;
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
    Boost,
    Brake,
}

/// A stick that appears wherever a finger lands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stick {
    /// In logical pixels. It trails a finger that goes too far, so that the way back is short.
    pub centre: Vec2,
    /// Where the finger is.
    pub knob: Vec2,
    /// Logical pixels to full deflection.
    pub radius: f32,
    /// Whether it has been dragged far enough to the side to slide, and not yet eased back.
    pub is_past_rim: bool,
    finger: PointerId,
    /// Whether its finger has steered with it, and is not just resting there.
    is_in_use: bool,
}

impl Stick {
    /// The finger's place from the centre, in radii.
    pub fn reach(&self) -> Vec2 {
        (self.knob - self.centre) / self.radius
    }

    fn drag_to(&mut self, at: Vec2) {
        let leash = vec2(LEASH, 1.0) * self.radius;
        let centre = at + (self.centre - at).clamp(-leash, leash);
        self.is_past_rim =
            (at.x - centre.x).abs() > self.radius * if self.is_past_rim { SLIDE_LET_GO } else { SLIDE_FROM };
        self.knob = at;
        self.centre = centre;
        self.is_in_use |= at.distance(centre) > DELIBERATE_DRAG;
    }
}

/// A finger on boost or brake.
#[derive(Clone, Copy, Debug)]
struct Pedal {
    finger: PointerId,
    job: Job,
    /// For one that boosts only because a stick was taken: that stick, and where the finger landed.
    spare: Option<(usize, Vec2)>,
}

/// The player's hands on the drone.
#[derive(Clone, Debug, Default)]
pub struct DroneInput {
    pub handling: Handling,
    sticks: [Option<Stick>; 2],
    pedals: Vec<Pedal>,
    keys: HeldKeys,
    key_deflections: [Vec2; 2],
    /// A gamepad's left and right sticks.
    pad: [Vec2; 2],
}

impl DroneInput {
    /// Takes in an event. `job_at` says what a finger at a place would do.
    pub fn handle(&mut self, input: InputEvent, job_at: impl Fn(Vec2) -> Job) {
        self.keys.handle(input);
        match input.event {
            Event::Pointer(pointer) => self.handle_pointer(pointer, job_at(pointer.at)),
            Event::Pad(sticks) => self.pad = sticks,
            Event::FocusLost => *self = Self { handling: self.handling, ..Self::default() },
            _ => {}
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
            let thumb = self.sticks[index].map_or(Vec2::ZERO, |stick| stick.reach().clamp_length_max(1.0));
            let analogue = vec2(thumb.x, -thumb.y) + pad[index] * sensitivity.max(1.0);
            (vec2(soften(analogue.x), soften(analogue.y)) + *key).clamp(Vec2::NEG_ONE, Vec2::ONE)
        });
        let main = main * vec2(1.0, if inverted { -1.0 } else { 1.0 });
        let is_past_rim = self.sticks[0].is_some_and(|stick| stick.is_past_rim);
        Sticks {
            main,
            other,
            boost: self.boost(),
            is_past_rim,
            is_held: self.sticks[0].is_some() || main != Vec2::ZERO,
        }
    }

    /// From -1, braking, to 1.
    pub fn boost(&self) -> f32 {
        let is_on = |job, key| self.pedals.iter().any(|pedal| pedal.job == job) || self.keys.is_held(key);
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
        if phase == Phase::Move {
            return self.drag(id, at, job);
        }
        self.pedals.retain(|pedal| pedal.finger != id);
        for stick in &mut self.sticks {
            stick.take_if(|stick| stick.finger == id);
        }
        match (phase, job) {
            (Phase::Down, Job::Stick(index)) if self.sticks[index].is_none() => self.place_stick(index, id, at),
            // A second thumb boosts wherever it lands, so that it need not be aimed.
            (Phase::Down, Job::Stick(index)) => {
                self.pedals.push(Pedal { finger: id, job: Job::Boost, spare: Some((index, at)) });
            }
            (Phase::Down, _) => self.pedals.push(Pedal { finger: id, job, spare: None }),
            _ => {}
        }
    }

    fn drag(&mut self, id: PointerId, at: Vec2, job: Job) {
        if let Some(place) = self.pedals.iter().position(|pedal| pedal.finger == id) {
            match (self.pedals[place].spare, job) {
                (_, Job::Boost | Job::Brake) => self.pedals[place] = Pedal { finger: id, job, spare: None },
                (Some((index, landed)), _) if at.distance(landed) > DELIBERATE_DRAG => {
                    self.offer_stick(index, place, landed);
                }
                _ => {}
            }
        }
        for stick in self.sticks.iter_mut().flatten().filter(|stick| stick.finger == id) {
            stick.drag_to(at);
        }
    }

    /// Gives a stick to the spare finger at that `place` among the pedals, unless another finger steers with it. The
    /// first to land may have been a palm.
    fn offer_stick(&mut self, index: usize, place: usize, landed: Vec2) {
        if self.sticks[index].is_some_and(|stick| stick.is_in_use) {
            return;
        }
        let finger = self.pedals.remove(place).finger;
        if let Some(resting) = self.sticks[index] {
            self.pedals.push(Pedal { finger: resting.finger, job: Job::Boost, spare: Some((index, resting.knob)) });
        }
        self.place_stick(index, finger, landed);
    }

    fn place_stick(&mut self, index: usize, finger: PointerId, at: Vec2) {
        let radius = STICK_RADIUS / self.handling.sensitivity;
        self.sticks[index] = Some(Stick { centre: at, knob: at, radius, is_past_rim: false, finger, is_in_use: false });
    }
}

fn soften(deflection: f32) -> f32 {
    let live = ramp(deflection.abs(), DEAD_ZONE, 1.0);
    (live * lerp(SOFT_CENTRE, 1.0, live)).copysign(deflection)
}
