//! Getting past: the lanes beside a racing line, and the choice among them.

use super::caution::{self, ELBOW_ROOM};
use super::line::{Line, State};
use super::merge::Merge;
use super::tracker::Intent;
use crate::math::{direction_or, right_of, Disc};
use crate::physics::drone::{Drone, DroneSpec, GRAVITY};
use crate::physics::solids::Margins;
use crate::rules::drone::charge::middle_of;
use crate::rules::drone::{Race, Racer, MAX_SEATS};
use glam::{vec2, Vec2, Vec3};

/// The places across the line that it may overtake in, in elbows: right and up. The far ones get round a drone whose
/// own line is beside this one, where a rim shuts the other side.
const LANES: [Vec2; 11] = [
    Vec2::ZERO,
    Vec2::Y,
    Vec2::X,
    Vec2::NEG_X,
    Vec2::NEG_Y,
    vec2(0.8, 0.8),
    vec2(-0.8, 0.8),
    vec2(1.4, 0.8),
    vec2(-1.4, 0.8),
    vec2(2.0, 0.0),
    vec2(-2.0, 0.0),
];
/// Seconds ahead that it checks a lane, and the steps in which.
const FORESIGHT: f32 = 1.6;
const STEPS: usize = 12;
/// Lanes a second that it moves across: at most, and for each lane that is left to go.
const LANE_RATE: f32 = 2.2;
const LANE_GAIN: f32 = 4.0;
/// Lanes a second that this rate changes by in a second: at most, and for each that it is out.
const LANE_SWERVE: f32 = 6.0;
const SWERVE_GAIN: f32 = 14.0;
/// The room that a lane must leave.
const MARGINS: Margins = Margins { obstacle: 0.6, rim: 0.4, ground: 0.4, sweep: 0.0 };
/// The m/s more than it has that a pilot who is being held up plans its way past with.
const PASSING_SPEED: f32 = 3.0;

/// Lanes from the line that are as good as on it.
const BACK_ON_LINE: f32 = 0.1;
/// The share of its speed that it slows to when no lane is safe.
const RETREAT: f32 = 0.6;
/// What it counts against a lane with a drone in the way, less the m/s that this allows, in lanes of bother.
const BLOCKED: f32 = 100.0;
/// The cost of a lane in which it would still be blocked once it was in it.
const DEAD_END: f32 = 8.0;
/// The cost of a lane that clears the traffic by less than so many metres, and so may not stay clear.
const CLOSE_SHAVE: f32 = 2.5;
const COMFORT: f32 = 0.5;
/// The cost of a lane that misses what the line takes: the middle of the next gate, and a bonus ring.
const MISSED_MIDDLE: f32 = 2.0;
const MISSED_BONUS: f32 = 7.0;
/// Metres beyond its elbow room at which it follows a drone that it cannot pass.
const FOLLOWING_GAP: f32 = 1.2;
/// The m/s by which a drone that is going by is quicker.
const GOING_BY: f32 = 1.0;
/// Metres from the line within which another drone is taken to be following it.
const ON_THE_LINE: f32 = 6.0;
/// Seconds for which another drone is expected to go on swerving as it is.
const TRUST: f32 = 0.4;

type Path = [Vec3; STEPS + 1];

/// Where across its line a pilot flies.
#[derive(Clone, Debug, Default)]
pub struct Lanes {
    lane: Vec2,
    /// Lanes a second, and the change in that in a second.
    rate: Vec2,
    swerve: Vec2,
    wanted: Vec2,
    /// The most m/s that the traffic allows, if it is in the way.
    pub held_to: Option<f32>,
}

impl Lanes {
    /// For a drone that is `offset` metres from the line at `state`.
    pub fn at(state: &State, offset: Vec3, spec: &DroneSpec) -> Self {
        let lane = lane_of(state, offset, spec);
        Self { lane, wanted: lane, ..Self::default() }
    }

    /// Moves on by `seconds` toward the lane that it has chosen.
    pub fn drift(&mut self, seconds: f32) {
        let wanted_rate = ((self.wanted - self.lane) * LANE_GAIN).clamp_length_max(LANE_RATE);
        self.swerve = ((wanted_rate - self.rate) * SWERVE_GAIN).clamp_length_max(LANE_SWERVE);
        self.rate += self.swerve * seconds;
        self.lane += self.rate * seconds;
    }

    /// The lanes that it would be in, step by step, if it chose `lane` now.
    fn rehearse(&self, lane: Vec2) -> [Vec2; STEPS + 1] {
        let mut lanes = Self { wanted: lane, ..*self };
        std::array::from_fn(|_| {
            let now = lanes.lane;
            (0..3).for_each(|_| lanes.drift(seconds_at(1) / 3.0));
            now
        })
    }

    /// The m/s at which it is crossing the line at `state`.
    pub fn velocity(&self, state: &State, spec: &DroneSpec) -> Vec3 {
        in_lane(state, self.rate, spec)
    }

    /// The m/s² that its change of lane takes.
    pub fn acceleration(&self, state: &State, spec: &DroneSpec) -> Vec3 {
        in_lane(state, self.swerve, spec)
    }

    /// Metres from the line at `state` to its lane.
    pub fn offset(&self, state: &State, spec: &DroneSpec) -> Vec3 {
        in_lane(state, self.lane, spec)
    }

    /// Picks the lane that is safe and meets the least traffic, and slows if even that one meets some.
    pub fn choose(&mut self, race: &Race, seat: usize, line: &Line, merge: &Merge, place: f64, intent: Intent) {
        let (drone, spec) = (&race.racers[seat].drone, &race.spec);
        // It judges by the speed that it wants. At the speed of the drone ahead, it would never see a need to pull out.
        let (speed, planned) = (drone.velocity.length(), line.at(place).velocity.length().max(0.5));
        let held_back = (planned * intent.pace * intent.surge - speed).clamp(0.0, PASSING_SPEED);
        let in_range = |other: &&Racer| {
            let closing = other.drone.velocity.distance(drone.velocity) + held_back;
            other.drone.position.distance(drone.position) < 4.0 + FORESIGHT * closing
        };
        let mut near = caution::traffic(race, seat).filter(in_range);
        let traffic: [_; MAX_SEATS] = std::array::from_fn(|_| Forecast::of(near.next()?, drone, race, line, place));
        if traffic.iter().all(Option::is_none) && self.lane.length() < BACK_ON_LINE {
            self.wanted = Vec2::ZERO;
            self.held_to = None;
            return;
        }
        let future: [State; STEPS + 1] = std::array::from_fn(|step| {
            merge.state(line, place + f64::from(seconds_at(step) * (speed + held_back) / planned))
        });
        let axes = future.map(|state| lane_axes(&state, spec));
        let path_by = |lanes: [Vec2; STEPS + 1]| -> Path {
            let aside = |step: usize| axes[step][0] * lanes[step].x + axes[step][1] * lanes[step].y;
            std::array::from_fn(|step| future[step].position + intent.wander + aside(step))
        };
        let in_the_way = |path: Path, room: f32| traffic.iter().flatten().filter(move |other| other.meets(&path, room));

        let on_line = path_by([Vec2::ZERO; STEPS + 1]);
        let (mut least_cost, before) = (f32::MAX, self.clone());
        for lane in LANES {
            let mut cost = lane.length() + 0.6 * lane.distance(before.wanted);
            if cost >= least_cost {
                continue;
            }
            let lanes = before.rehearse(lane);
            let path = path_by(lanes);
            let mut held_to = in_the_way(path, room(spec)).filter_map(|other| other.following_speed).reduce(f32::min);
            if in_the_way(path, room(spec)).next().is_some() {
                cost += BLOCKED - held_to.unwrap_or(speed).min(90.0);
                // From close behind, every way out is blocked at first. One that will be clear is still worth taking.
                if in_the_way(path_by([lane; STEPS + 1]), room(spec)).next().is_some() {
                    cost += DEAD_END;
                }
            } else if in_the_way(path, room(spec) + COMFORT).next().is_some() {
                cost += CLOSE_SHAVE;
            }
            cost += forfeit(race, seat, &on_line, &path);
            if cost < least_cost && !is_safe(race, seat, &path, &lanes) {
                // The line itself is safe, so with no other way it slows, to have the time to get back there.
                cost = if lane == Vec2::ZERO { cost + 2.0 * BLOCKED } else { f32::MAX };
                held_to = Some(held_to.unwrap_or(speed).min(RETREAT * speed));
            }
            if cost < least_cost {
                least_cost = cost;
                self.wanted = lane;
                self.held_to = held_to;
            }
        }
    }
}

fn seconds_at(step: usize) -> f32 {
    FORESIGHT * step as f32 / STEPS as f32
}

/// Metres that it keeps between its centre and another drone's.
fn room(spec: &DroneSpec) -> f32 {
    2.0 * spec.radius + ELBOW_ROOM
}

/// From the line at `state` to the first lane on its right, and to the first above it.
fn lane_axes(state: &State, spec: &DroneSpec) -> [Vec3; 2] {
    let right = right_of(state.velocity);
    [right, right.cross(direction_or(state.velocity, Vec3::Z))].map(|axis| axis * (room(spec) + 0.2))
}

fn in_lane(state: &State, lane: Vec2, spec: &DroneSpec) -> Vec3 {
    let [right, up] = lane_axes(state, spec);
    right * lane.x + up * lane.y
}

fn lane_of(state: &State, offset: Vec3, spec: &DroneSpec) -> Vec2 {
    lane_axes(state, spec).map(|axis| offset.dot(axis) / axis.length_squared()).into()
}

/// The cost of the charge that the `line` would earn, and `path` would not.
fn forfeit(race: &Race, seat: usize, line: &Path, path: &Path) -> f32 {
    let racer = &race.racers[seat];
    let takes = |ring: &Disc, path: &Path| path.windows(2).any(|pair| ring.is_crossed_either_way(pair[0], pair[1]));
    let is_missed = |ring: &Disc| takes(ring, line) && !takes(ring, path);
    let mut rings = race.airspace().bonus_rings().iter().enumerate();
    if rings.any(|(index, ring)| racer.may_take(index) && is_missed(ring)) {
        MISSED_BONUS
    } else if race.spec.boost.is_some() && is_missed(&middle_of(race.track.gate(racer.progress.passed()))) {
        MISSED_MIDDLE
    } else {
        0.0
    }
}

/// Whether `path` goes through `opening`, if it gets that far.
fn threads(opening: &Disc, path: &Path) -> bool {
    let mut crossings = path.windows(2).filter(|pair| opening.depth(pair[0]) > 0.0 && opening.depth(pair[1]) <= 0.0);
    crossings.next().is_none_or(|pair| opening.crossing(pair[0], pair[1]).is_some())
}

/// Whether `path` is clear wherever its `lanes` take it off the line, and goes through the next gate if it gets that far.
fn is_safe(race: &Race, seat: usize, path: &Path, lanes: &[Vec2]) -> bool {
    let is_clear = |step: usize| {
        lanes[step].length().max(lanes[step - 1].length()) < BACK_ON_LINE
            || race.solids.is_clear(path[step - 1], path[step], MARGINS)
    };
    threads(race.track.gate(race.racers[seat].progress.passed()), path) && (2..=STEPS).all(is_clear)
}

/// Where another drone is expected to be, step by step.
struct Forecast {
    path: Path,
    /// The m/s at which to follow it, unless it is alongside.
    following_speed: Option<f32>,
}

impl Forecast {
    /// For `racer`, if it is ahead of or beside `drone`, which is at `place` on `line`.
    fn of(racer: &Racer, drone: &Drone, race: &Race, line: &Line, place: f64) -> Option<Self> {
        let (other, spec) = (&racer.drone, race.spec.limits(racer.is_boosting()));
        let along = direction_or(drone.velocity, drone.facing());
        let lead = Some((other.position - drone.position).dot(along)).filter(|&lead| lead > -room(&spec))?;
        // Two abreast would each brake for the other, and one that is going by is gone before it can be braked for.
        let is_going_by = other.velocity.dot(along) > drone.velocity.dot(along) + GOING_BY;
        let following_speed = (lead > spec.radius && !is_going_by)
            .then(|| (other.velocity.dot(along) + 1.5 * (lead - room(&spec) - FOLLOWING_GAP)).max(0.0));

        let guess = place + f64::from(lead / line.at(place).velocity.length().max(1.0));
        let its_place = line.nearest_time(guess, other.position);
        let beside = line.at(its_place);
        let (onward, offset) = (direction_or(beside.velocity, along), other.position - beside.position);
        let path = if offset.length() < ON_THE_LINE && other.velocity.normalize_or_zero().dot(onward) > 0.9 {
            // It will take the same bends. A straight guess would sweep it across every lane on the outside.
            let ratio = other.velocity.dot(onward) / beside.velocity.length().max(0.5);
            let (lane, drift) = (lane_of(&beside, offset, &spec), lane_of(&beside, other.velocity, &spec));
            std::array::from_fn(|step| {
                let state = line.at(its_place + f64::from(seconds_at(step) * ratio));
                state.position + in_lane(&state, lane + drift * seconds_at(step).min(TRUST), &spec)
            })
        } else {
            // Its acceleration is read from its tilt.
            let push = other.up() * other.thrust * spec.max_thrust - GRAVITY * Vec3::Y
                + spec.drag(other.velocity - racer.wind);
            std::array::from_fn(|step| {
                let (seconds, trusted) = (seconds_at(step), seconds_at(step).min(TRUST));
                other.position + other.velocity * seconds + push * (trusted * (seconds - trusted / 2.0))
            })
        };
        Some(Self { path, following_speed })
    }

    /// Whether a drone on `path` would come within `room` of it or, if it is there already, closer still.
    fn meets(&self, path: &Path, room: f32) -> bool {
        let apart = |step: usize| self.path[step] - path[step];
        let room = room.min(0.95 * apart(0).length());
        (1..=STEPS).any(|step| {
            let (from, change) = (apart(step - 1), apart(step) - apart(step - 1));
            (from + change * (-from.dot(change) / change.length_squared().max(1e-6)).clamp(0.0, 1.0)).length() < room
        })
    }
}
