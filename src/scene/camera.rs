//! The race's camera. It is here and not with the drawing so that simulated players can look through it.

use super::cue::Cue;
use crate::math::{
    self, atan2, direction_or, ease, flat, lerp, ramp, right_of, sin, smooth_ramp, turn_between, Camera,
};
use crate::physics::drone::Drone;
use crate::physics::solids::{Margins, Solids};
use crate::rules::drone::{Race, RaceEvent};
use glam::{vec3, Mat4, Vec2, Vec3};

/// Metres behind and above the drone.
const BOOM_LENGTH: f32 = 3.0;
const BOOM_HEIGHT: f32 = 1.1;
/// Radians below the line of flight that it looks, which keeps the drone under the gate that it aims at.
const DROOP: f32 = 0.12;
/// 1/s. How tightly the camera swings in behind: lower shows more of the drone's side in a turn.
const SWING: f32 = 8.0;
/// How far it looks into a turn, as a multiple of how far it trails.
const LOOK_AHEAD: f32 = 1.5;
/// The share of the drone's climb that it follows, and its roll for each radian that it trails.
const PITCH_SHARE: f32 = 0.55;
const ROLL_SHARE: f32 = 0.4;
/// The slopes from where it looks between which a gate is well in view, the most that it turns for one that is not, and
/// the least metres off that a gate is taken to be.
const LOWEST_EASY_SLOPE: f32 = -0.4;
const HIGHEST_EASY_SLOPE: f32 = 0.16;
const MOST_GLANCE: f32 = 0.25;
const GLANCE_REACH: f32 = 25.0;
/// Radians to either side within which a gate is well in view.
const EASY_BEARING: f32 = 0.65;
const MOST_PEEK: f32 = 0.3;
/// The tangent of half the vertical view, at rest and at `FAST` m/s. The widening is much of the sense of speed.
const VIEW_AT_REST: f32 = 0.48;
const VIEW_WHEN_FAST: f32 = 0.66;
const FAST: f32 = 34.0;
/// What the boost adds to that tangent, the share that it adds to the boom, and how fast (1/s) both come and go.
const BOOST_VIEW: f32 = 0.17;
const BOOST_BOOM: f32 = -0.06;
const BOOST_RATE: f32 = 6.0;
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
    pub screen_size: Vec2,
    /// Whether to leave out shake, roll, sway and zoom.
    pub is_calm: bool,
}

/// The drone that a camera follows, as it is at one moment.
pub struct Subject<'a> {
    pub seat: usize,
    pub drone: Drone,
    pub solids: &'a Solids,
    pub is_boosting: bool,
    pub is_wrecked: bool,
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
        let since_go = race.time() as f32 - 2.0 * race.countdown();
        Self {
            seat,
            drone,
            solids: &race.solids,
            is_boosting: race.racers[seat].is_boosting(),
            is_wrecked: race.racers[seat].wrecked(),
            leads_by_nose: false,
            gate: race.track.gate(race.racers[seat].progress.passed()).centre,
            overview: crowd * smooth_ramp(since_go, OVERVIEW_SECONDS, 0.0),
        }
    }
}

/// A camera's memory of the drone that it follows.
#[derive(Clone, Debug)]
pub struct Chase {
    /// Whether it neither shakes, rolls, sways nor zooms, for a player who wants less motion.
    pub is_steady: bool,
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
    /// How far it has answered the boost, from 0 to 1.
    surge: f32,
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
            course,
            trail: 0.0,
            climb: 0.0,
            peek: 0.0,
            speed,
            aside: 0.0,
            reach: 1.0,
            surge: 0.0,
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
                    *self = Self { is_steady: self.is_steady, ..Self::new(drone) }
                }
                Cue::Race(_, RaceEvent::Bump(_)) => self.shake = 0.5,
                Cue::Race(_, RaceEvent::Crash(_)) => self.shake = 1.0,
                _ => {}
            }
        }
        let eased = |from: f32, to: f32, rate: f32| lerp(from, to, ease(rate, elapsed));
        let (ahead, swing) =
            if subject.leads_by_nose { (drone.facing(), NOSE_SWING) } else { (course_of(drone), SWING) };
        let behind = turn_between(self.course, ahead);
        self.course = (math::yaw(-eased(0.0, behind, swing)) * self.course).normalize();
        self.trail = eased(self.trail, turn_between(self.course, ahead).clamp(-0.3, 0.3), SWING);
        self.surge = eased(self.surge, f32::from(subject.is_boosting), BOOST_RATE);
        let climb = drone.velocity.y / drone.velocity.length().max(12.0);
        self.climb = eased(self.climb, climb + glance(subject, climb * PITCH_SHARE) / PITCH_SHARE, 5.0);
        let bearing = turn_between(self.course, subject.gate - drone.position);
        let is_ahead = ramp(bearing.abs(), 2.0, 1.5) * ramp(flat(subject.gate - drone.position).length(), 8.0, 20.0);
        let peek = (bearing - bearing.clamp(-EASY_BEARING, EASY_BEARING)).clamp(-MOST_PEEK, MOST_PEEK) * is_ahead;
        self.peek = eased(self.peek, if subject.leads_by_nose { 0.0 } else { peek }, 6.0);
        self.speed = eased(self.speed, drone.velocity.length(), 3.0);
        self.aside = eased(self.aside, f32::from(mode == CameraMode::Spectator), 1.2);
        self.recoil = eased(self.recoil, f32::from(subject.is_wrecked), RECOIL_RATE);
        self.shake = eased(self.shake, 0.0, 7.0);
        self.clock += elapsed;
        if self.is_steady {
            self.shake = 0.0;
            self.aside = 0.0;
            self.surge = 0.0;
            self.speed = FAST / 2.0;
        }

        let course = math::yaw(self.aside * 0.55 * sin(self.clock * 0.3 + 1.0)) * self.course;
        let along = course + Vec3::Y * (self.climb * PITCH_SHARE);
        let jolt = vec3(sin(self.clock * 71.0), sin(self.clock * 53.0), 0.0) * (0.14 * self.shake);
        let height = BOOM_HEIGHT + OVERVIEW_HEIGHT * subject.overview + RECOIL_HEIGHT * self.recoil;
        let length = BOOM_LENGTH + OVERVIEW_LENGTH * subject.overview + RECOIL_LENGTH * self.recoil;
        let boom = (Vec3::Y * height - along * length) * (1.0 + 0.4 * self.aside + BOOST_BOOM * self.surge) + jolt;
        let free = subject.solids.cast(drone.position, drone.position + boom, WALLS).unwrap_or(1.0);
        self.reach = if mode == CameraMode::FirstPerson && !subject.is_wrecked {
            0.0
        } else {
            eased(self.reach, 1.0, 4.0).min(free)
        };
        let droop = (DROOP + OVERVIEW_DROOP * subject.overview) * self.reach;
        self.look(drone.position + boom * self.reach, along - Vec3::Y * droop, viewport)
    }

    fn look(&self, eye: Vec3, along: Vec3, viewport: Vec2) -> Camera {
        let forward = (along + right_of(along) * (self.trail * LOOK_AHEAD + self.peek)).normalize();
        let roll = if self.is_steady { 0.0 } else { self.trail * ROLL_SHARE };
        let right = forward.cross(Vec3::Y + right_of(along) * roll).normalize();
        let (up, aspect) = (right.cross(forward), viewport.x / viewport.y);
        let half_view = lerp(VIEW_AT_REST, VIEW_WHEN_FAST, ramp(self.speed, 0.0, FAST)).max(LEAST_WIDTH / aspect)
            + BOOST_VIEW * self.surge;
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
