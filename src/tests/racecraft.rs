//! When a simulated racer slides, and which bonus rings it goes for. It judges by the rings and the sparks that it sees.

use crate::math::{angle_between, flat, sin, turn_between, Disc};
use crate::rules::drone::slide::STEP_ANGLES;
use crate::scene::DroneScene;
use glam::Vec3;
use std::f32::consts::TAU;

#[derive(Clone, Copy, PartialEq)]
pub enum Slides {
    Never,
    /// Where the turn ahead is long enough for sparks, and for no longer than they take.
    Good,
    /// Whenever it is steering at all.
    Everywhere,
    /// It swings from side to side, and slides at every swing.
    Weaving,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rings {
    None,
    All,
    /// Those that ask for little more turning, at its speed, while it has room for the charge.
    Chosen,
}

/// Seconds from one side of a weave to the same side again.
const WEAVE: f32 = 2.4;
/// Pixels to either side that a weave aims.
const WEAVE_WIDTH: f32 = 60.0;
/// Radians off its target from which it is turning, and within which it is lined up to let go.
const TURNING: f32 = 0.2;
const LINED_UP: f32 = 0.5;
/// The share of the first sparks' angle that a slide must still promise.
const HOPEFUL: f32 = 0.75;
/// The most radians of more turning, times its m/s, that a bonus ring is worth.
const MOST_SWERVE: f32 = 28.0;

impl Slides {
    /// For a racer that makes for `target`, and whose thumb will be `delay` seconds late.
    pub fn is_wanted(self, scene: &DroneScene, target: Vec3, delay: f32) -> bool {
        let racer = scene.racer();
        let bearing = turn_between(racer.drone.velocity, target - racer.drone.position);
        match self {
            Self::Never => false,
            Self::Everywhere => bearing.abs() > 0.04,
            Self::Weaving => sin(TAU * (scene.race().time() as f32 + delay) / WEAVE).abs() > 0.35,
            Self::Good => {
                let turn = bearing + turn_beyond(scene, target, bearing);
                let (sparks, slid) = (racer.slide.step(), racer.slide.angle());
                if !racer.slide.is_on() {
                    return !racer.tank.is_kicking() && bearing.abs() > TURNING && turn.abs() > STEP_ANGLES[0];
                }
                let will_come_to = slid.abs() + turn * if slid == 0.0 { turn.signum() } else { slid.signum() };
                let is_lined_up = bearing.abs() < LINED_UP;
                match sparks {
                    0 => will_come_to > HOPEFUL * STEP_ANGLES[0],
                    1 => will_come_to > STEP_ANGLES[1] || !is_lined_up,
                    _ => !is_lined_up,
                }
            }
        }
    }

    /// Pixels by which it aims to the right of its target.
    pub fn weave(self, scene: &DroneScene) -> f32 {
        if self == Self::Weaving {
            WEAVE_WIDTH * sin(TAU * scene.race().time() as f32 / WEAVE)
        } else {
            0.0
        }
    }
}

/// Radians that the course turns on at `target`, if that is within a second and the turn goes the way of `bearing`.
fn turn_beyond(scene: &DroneScene, target: Vec3, bearing: f32) -> f32 {
    let (track, racer) = (&scene.race().track, scene.racer());
    let passed = racer.progress.passed();
    let then = track.gate(
        passed
            + usize::from(track.gate(passed).centre == target)
            + 2 * usize::from(track.gate(passed + 1).centre == target),
    );
    let to_target = target - racer.drone.position;
    let turn = turn_between(to_target, then.centre - target);
    let is_near = to_target.length() < racer.drone.velocity.length();
    if is_near && turn * bearing > 0.0 {
        turn
    } else {
        0.0
    }
}

/// For a racer that follows the racing line, which shows where to slide.
pub fn slides_as_the_line_shows(scene: &DroneScene, delay: f32) -> bool {
    let (racer, Some(line)) = (scene.racer(), scene.racing_line(scene.player().seat)) else { return false };
    let place = line.find_time(racer.progress.passed(), racer.drone.position);
    let [now, soon] = [0.0, delay].map(|seconds| line.note(place + f64::from(seconds)).slide);
    scene.player().warning().is_none() && racer.slide.step() < now.max(soon) && !racer.tank.is_kicking()
}

impl Rings {
    /// The bonus ring that it goes for on its way to the gate that comes after so many others.
    pub fn before(self, gate: usize, scene: &DroneScene) -> Option<Disc> {
        let (race, racer) = (scene.race(), scene.racer());
        let [from, to, then] = [gate.checked_sub(1)?, gate, gate + 1].map(|gate| race.track.gate(gate).centre);
        let (drone, way) = (&racer.drone, (to - from).normalize());
        let is_on_the_way = |ring: &Disc| {
            let along = (ring.centre - from).dot(way);
            let is_ahead = (ring.centre - drone.position).dot(way) > 1.0;
            let has_given_up = race.time() as f32 > racer.progress.last_split() as f32 / 1000.0 + 3.0;
            !has_given_up
                && is_ahead
                && along > 0.0
                && along < from.distance(to)
                && (ring.centre - from - way * along).length() < 22.0
        };
        let is_worth_it = |ring: &Disc| {
            let (there, onward) = (ring.centre - drone.position, to - ring.centre);
            let turning = |ways: &[Vec3]| ways.windows(2).map(|pair| angle_between(pair[0], pair[1])).sum::<f32>();
            let more = turning(&[drone.velocity, there, onward, then - to])
                - turning(&[drone.velocity, to - drone.position, then - to]);
            let is_committed =
                there.length() < 0.6 * drone.velocity.length() && angle_between(drone.velocity, there) < 0.2;
            is_committed || racer.charge() < 0.7 && more * flat(drone.velocity).length() < MOST_SWERVE
        };
        let rings = race.airspace().bonus_rings().iter().enumerate().filter(|&(index, _)| racer.may_take(index));
        let mut rings = rings.map(|(_, ring)| Disc { forward: ring.forward * ring.forward.dot(way).signum(), ..*ring });
        rings.find(|ring| self != Self::None && is_on_the_way(ring) && (self == Self::All || is_worth_it(ring)))
    }
}
