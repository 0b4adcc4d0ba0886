//! The race's camera. It is here and not with the drawing so that simulated players can look through it.

use super::cue::Cue;
use super::race_cues::RaceCue;
use crate::input::assist::{is_at_the_brink, is_plunging, plunge_heading};
use crate::math::{
    self, atan2, cos, direction_or, ease, flat, lerp, ramp, right_of, sin, smooth_ramp, turn_between, Camera,
};
use crate::physics::drone::Drone;
use crate::physics::solids::{Margins, Solids};
use crate::rules::drone::{Race, RaceEvent, Racer};
use crate::rules::AssistSet;
use crate::screen::Screen;
use glam::{vec3, Mat4, Vec2, Vec3};

/// Metres behind and above the drone.
const BOOM_LENGTH: f32 = 2.5;
const BOOM_HEIGHT: f32 = 0.8;
/// Radians below the line of flight that it looks, which keeps the drone under the gate that it aims at.
const DROOP: f32 = 0.07;
/// 1/s. How tightly the camera swings in behind: lower shows more of the drone's side in a turn.
const SWING: f32 = 8.0;
/// How far it looks into a turn, as a multiple of how far it trails.
const LOOK_AHEAD: f32 = 1.5;
/// The share of the drone's climb that it follows, and its roll for each radian that it trails.
const PITCH_SHARE: f32 = 0.55;
const ROLL_SHARE: f32 = 0.8;
/// The radians more that it leans in a slide, the metres that it swings to the inside, and how fast (1/s) both follow.
const SLIDE_ROLL: f32 = 0.11;
const SLIDE_SHIFT: f32 = 0.4;
const SLIDE_RATE: f32 = 7.0;
/// Metres that it falls back in a slide, when the drone is on its side and takes more room.
const SLIDE_LENGTH: f32 = 0.7;
/// Radians below level that it looks in a plunge, and how fast (1/s) it tips over and back.
const PLUNGE_PITCH: f32 = 1.3;
const PLUNGE_RATE: f32 = 5.0;
/// The slopes from where it looks between which a gate is well in view, the most that it turns for one that is not, and
/// the least metres off that a gate is taken to be.
const LOWEST_EASY_SLOPE: f32 = -0.4;
const HIGHEST_EASY_SLOPE: f32 = 0.16;
const MOST_GLANCE: f32 = 0.25;
const GLANCE_REACH: f32 = 25.0;
/// Radians to either side within which a gate is well in view.
const EASY_BEARING: f32 = 0.65;
const MOST_PEEK: f32 = 0.3;
/// The tangent of half the vertical view: up to `SLOW` m/s, and at `FAST`. The widening is much of the sense of speed.
const VIEW_WHEN_SLOW: f32 = 0.48;
const VIEW_WHEN_FAST: f32 = 0.95;
const SLOW: f32 = 14.0;
const FAST: f32 = 56.0;
/// The share of the boom that is left at `FAST`, which keeps the drone large.
const BOOM_WHEN_FAST: f32 = 0.78;
/// The share of a look into a turn by which it also swings round the drone, to keep that in the picture.
const ORBIT: f32 = 0.55;
/// The m/s that a steady camera's lens is set for.
const STEADY_SPEED: f32 = 28.0;
/// What lighting the boost adds to that tangent, and how fast (1/s) that comes and then dies away.
const KICK_VIEW: f32 = 0.3;
const KICK_ATTACK: f32 = 22.0;
const KICK_DECAY: f32 = 3.0;
/// Metres higher and farther back from which a crowded grid is seen, the radians more that it looks down from there,
/// and the seconds after "go" by which it has come in.
const OVERVIEW_HEIGHT: f32 = 2.3;
const OVERVIEW_LENGTH: f32 = 2.2;
const OVERVIEW_DROOP: f32 = 0.15;
const OVERVIEW_SECONDS: f32 = 1.6;
/// Metres farther back and higher from which a crash is seen, or the wall would fill the picture, and the rate (1/s).
const RECOIL_LENGTH: f32 = 9.0;
const RECOIL_HEIGHT: f32 = 3.0;
const RECOIL_RATE: f32 = 7.0;
/// 1/s. How tightly it follows the nose, so that the sticks match the picture.
const NOSE_SWING: f32 = 20.0;
/// The least tangent of half the horizontal view, for upright screens.
const LEAST_WIDTH: f32 = 0.62;
/// Metres. The farthest that it draws.
const FAR: f32 = 1_500.0;
/// What the boom keeps out of. A rim is past in a moment, and ducking it would only jolt.
const WALLS: Margins = Margins { obstacle: -0.02, rim: -5.0, ground: -0.02, sweep: 0.0 };

/// Where the camera is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraMode {
    /// Behind the drone.
    Chase,
    /// In its nose.
    FirstPerson,
    /// Drifting about behind it, when nobody is steering.
    Spectator,
}

/// What cameras need to know of a frame.
pub struct CameraFrame<'a> {
    /// Seconds of play in it, and how far it is through the last tick.
    pub elapsed: f32,
    pub blend: f32,
    pub cues: &'a [Cue],
    pub mode: CameraMode,
    pub screen: Screen,
    /// Whether to leave out shake, roll, sway and zoom.
    pub is_calm: bool,
    /// How many times as wide as usual the player likes their view.
    pub view_scale: f32,
}

/// The drone that a camera follows, as it is at one moment.
pub struct Subject<'a> {
    pub seat: usize,
    pub drone: Drone,
    pub solids: &'a Solids,
    pub is_wrecked: bool,
    /// Its heading, while it is in a plunge or about to be.
    pub plunge: Option<Vec3>,
    /// The way that it lies over in a slide, from -1 to 1.
    pub slide: f32,
    /// Whether to look where its nose points, and not where it is going.
    pub leads_by_nose: bool,
    /// How far out to stand: 1 over a grid of six, and 0 in flight.
    pub overview: f32,
    /// The centre of its next gate.
    pub gate: Vec3,
}

impl<'a> Subject<'a> {
    /// The drone in `seat`, which is at `drone`.
    pub fn of(race: &'a Race, seat: usize, drone: Drone) -> Self {
        let crowd = (race.racers.len() - 1) as f32 / 5.0;
        let gate = race.track.gate(race.racers[seat].progress.passed());
        let is_over_the_edge = is_plunging(&drone, &race.track) || is_at_the_brink(&drone, gate, &race.track);
        let since_go = race.time() as f32 - 2.0 * race.countdown();
        Self {
            seat,
            drone,
            solids: &race.solids,
            is_wrecked: race.racers[seat].wrecked(),
            plunge: (race.rules.assists == AssistSet::Third && is_over_the_edge).then(|| plunge_heading(&drone, gate)),
            slide: slide_lean(&race.racers[seat]),
            leads_by_nose: false,
            gate: gate.centre,
            overview: crowd * smooth_ramp(since_go, OVERVIEW_SECONDS, 0.0),
        }
    }
}

/// A camera's memory of the drone that it follows.
#[derive(Clone, Debug)]
pub struct Chase {
    /// Whether it neither shakes, rolls, sways nor zooms, for a player who wants less motion.
    pub is_steady: bool,
    pub view_scale: f32,
    course: Vec3,
    /// Radians by which `course` trails the drone's.
    trail: f32,
    climb: f32,
    /// Radians by which it looks aside, toward a gate that is far round.
    peek: f32,
    speed: f32,
    /// From chasing (0) to watching from the side (1).
    aside: f32,
    /// The share of the boom that is out: less where a wall is in the way, and none in first person.
    reach: f32,
    /// What is left of the boost's first shove, and how far the lens has answered that, each from 0 to 1.
    shove: f32,
    kick: f32,
    /// How far it has leant into a slide, and tipped over into a plunge.
    lean: f32,
    plunge: f32,
    /// How far a crash has thrown the camera back.
    recoil: f32,
    shake: f32,
    clock: f32,
}

impl Chase {
    /// A camera already behind `drone`.
    pub fn new(drone: &Drone) -> Self {
        let (course, speed) = (course_of(drone), drone.velocity.length());
        Self {
            is_steady: false,
            view_scale: 1.0,
            course,
            trail: 0.0,
            climb: 0.0,
            peek: 0.0,
            speed,
            aside: 0.0,
            reach: 1.0,
            shove: 0.0,
            kick: 0.0,
            lean: 0.0,
            plunge: 0.0,
            recoil: 0.0,
            shake: 0.0,
            clock: 0.0,
        }
    }

    /// Catches up with `subject` over a frame of `elapsed` seconds in which `cues` happened.
    pub fn watch(&mut self, subject: &Subject, elapsed: f32, cues: &[Cue], mode: CameraMode, viewport: Vec2) -> Camera {
        let drone = &subject.drone;
        for cue in cues {
            match *cue {
                Cue::Race(seat, _) if seat != subject.seat => {}
                Cue::Race(_, RaceEvent::Respawn) | Cue::Cut => {
                    *self = Self { is_steady: self.is_steady, view_scale: self.view_scale, ..Self::new(drone) }
                }
                Cue::Race(_, RaceEvent::Bump(_)) => self.shake = 0.5,
                Cue::Race(_, RaceEvent::Crash(_) | RaceEvent::Caught) => self.shake = 1.0,
                Cue::Player(seat, RaceCue::BoostLit) if seat == subject.seat => self.shove = 1.0,
                Cue::Player(_, RaceCue::Collapse) => self.shake = 0.6,
                _ => {}
            }
        }
        let eased = |from: f32, to: f32, rate: f32| lerp(from, to, ease(rate, elapsed));
        let (ahead, swing) = match (subject.leads_by_nose, subject.plunge) {
            (true, _) => (drone.facing(), NOSE_SWING),
            (false, Some(heading)) => (heading, SWING),
            (false, None) => (course_of(drone), SWING),
        };
        let behind = turn_between(self.course, ahead);
        self.course = (math::yaw(-eased(0.0, behind, swing)) * self.course).normalize();
        self.trail = eased(self.trail, turn_between(self.course, ahead).clamp(-0.3, 0.3), SWING);
        self.shove = eased(self.shove, 0.0, KICK_DECAY);
        self.kick = eased(self.kick, self.shove, KICK_ATTACK);
        self.lean = eased(self.lean, subject.slide, SLIDE_RATE);
        self.plunge = eased(self.plunge, f32::from(subject.plunge.is_some()), PLUNGE_RATE);
        let climb = drone.velocity.y / drone.velocity.length().max(12.0);
        self.climb = eased(self.climb, climb + glance(subject, climb * PITCH_SHARE) / PITCH_SHARE, 5.0);
        let bearing = turn_between(self.course, subject.gate - drone.position);
        let is_ahead = ramp(bearing.abs(), 2.0, 1.5) * ramp(flat(subject.gate - drone.position).length(), 8.0, 20.0);
        let peek = (bearing - bearing.clamp(-EASY_BEARING, EASY_BEARING)).clamp(-MOST_PEEK, MOST_PEEK) * is_ahead;
        self.peek = eased(self.peek, if subject.leads_by_nose { 0.0 } else { peek }, 6.0);
        self.speed = eased(self.speed, drone.velocity.length(), 5.0);
        self.aside = eased(self.aside, f32::from(mode == CameraMode::Spectator), 1.2);
        self.recoil = eased(self.recoil, f32::from(subject.is_wrecked), RECOIL_RATE);
        self.shake = eased(self.shake, 0.0, 7.0);
        self.clock += elapsed;
        if self.is_steady {
            self.shake = 0.0;
            self.aside = 0.0;
            self.kick = 0.0;
            self.lean = 0.0;
            self.speed = STEADY_SPEED;
        }
        self.place(subject, elapsed, mode, viewport)
    }

    fn place(&mut self, subject: &Subject, elapsed: f32, mode: CameraMode, viewport: Vec2) -> Camera {
        let drone = &subject.drone;
        let course = math::yaw(self.aside * 0.55 * sin(self.clock * 0.3 + 1.0)) * self.course;
        let pitch = lerp(atan2(self.climb * PITCH_SHARE, 1.0), -PLUNGE_PITCH, self.plunge);
        let along = course * cos(pitch) + Vec3::Y * sin(pitch);
        let above = right_of(course).cross(along);
        let jolt = vec3(sin(self.clock * 71.0), sin(self.clock * 53.0), 0.0) * (0.14 * self.shake);
        let height = BOOM_HEIGHT + OVERVIEW_HEIGHT * subject.overview + RECOIL_HEIGHT * self.recoil;
        let length = BOOM_LENGTH * lerp(1.0, BOOM_WHEN_FAST, ramp(self.speed, SLOW, FAST))
            + OVERVIEW_LENGTH * subject.overview
            + SLIDE_LENGTH * self.lean.abs()
            + RECOIL_LENGTH * self.recoil;
        let shift = right_of(course) * (SLIDE_SHIFT * self.lean);
        let orbit = math::yaw(-ORBIT * self.look_aside());
        let boom = orbit * (above * height - along * length) * (1.0 + 0.6 * self.aside) + shift + jolt;
        let free = subject.solids.cast(drone.position, drone.position + boom, WALLS).unwrap_or(1.0);
        self.reach = if mode == CameraMode::FirstPerson && !subject.is_wrecked {
            0.0
        } else {
            lerp(self.reach, 1.0, ease(4.0, elapsed)).min(free)
        };
        let droop = (DROOP + OVERVIEW_DROOP * subject.overview) * self.reach;
        self.look(drone.position + boom * self.reach, along - above * droop, above, viewport)
    }

    /// The tangent of the angle by which it looks into a turn.
    fn look_aside(&self) -> f32 {
        self.trail * LOOK_AHEAD + self.peek * (1.0 - self.plunge)
    }

    fn look(&self, eye: Vec3, along: Vec3, above: Vec3, viewport: Vec2) -> Camera {
        let aside = along.cross(above).normalize();
        let forward = (along + aside * self.look_aside()).normalize();
        let roll = if self.is_steady { 0.0 } else { self.trail * ROLL_SHARE + self.lean * SLIDE_ROLL };
        let right = forward.cross(Vec3::Y.lerp(above, self.plunge) + aside * roll).normalize();
        let (up, aspect) = (right.cross(forward), viewport.x / viewport.y);
        let widening = (VIEW_WHEN_FAST - VIEW_WHEN_SLOW) * ramp(self.speed, SLOW, FAST) + KICK_VIEW * self.kick;
        let half_view = (VIEW_WHEN_SLOW + widening).max(LEAST_WIDTH / aspect + widening / 2.0) * self.view_scale;
        let lens = Mat4::perspective_rh_gl(2.0 * atan2(half_view, 1.0), aspect, Camera::NEAR, FAR);
        Camera { eye, axes: [right, up], to_screen: lens * Mat4::look_to_rh(eye, forward, up), viewport }
    }
}

/// The slope to add to `looking`, so that a gate far above or below stays clear of the screen's edge.
fn glance(subject: &Subject, looking: f32) -> f32 {
    let to_gate = subject.gate - subject.drone.position;
    let beyond = to_gate.y / flat(to_gate).length().max(GLANCE_REACH) - looking;
    (beyond - beyond.clamp(LOWEST_EASY_SLOPE, HIGHEST_EASY_SLOPE)).clamp(-MOST_GLANCE, MOST_GLANCE)
}

fn course_of(drone: &Drone) -> Vec3 {
    direction_or(flat(drone.velocity) + drone.facing() * 6.0, drone.facing())
}

/// The way that a drone lies over in its slide: from -1, to the left, to 1. It is 0 with none.
pub fn slide_lean(racer: &Racer) -> f32 {
    let across = racer.drone.up().dot(right_of(racer.drone.velocity));
    f32::from(racer.slide.is_on()) * (across / 0.25).clamp(-1.0, 1.0)
}
