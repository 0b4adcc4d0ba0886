//! Gets a pilot past what swings, by choosing when to arrive.

use super::caution::grip;
use crate::rules::drone::Race;
use glam::Vec3;

/// Metres within which a swing is minded.
const LOOKOUT: f32 = 90.0;
/// The seconds ahead that it rehearses, and the steps in which.
const FORESIGHT: f32 = 3.6;
const STEPS: usize = 60;
/// The shares of its wanted speed that it tries, in turn.
const SHARES: [f32; 8] = [1.0, 0.88, 0.76, 0.63, 0.5, 0.36, 0.2, 0.0];
/// Metres that it keeps from an obstacle, and the seconds by which it may be early or late for each second ahead.
const ROOM: f32 = 0.6;
const DOUBT: f32 = 0.06;
/// 1/s. Acceleration for each m/s short of the speed wanted.
const RESPONSE: f32 = 3.0;
/// m/s below which it must not end up in an obstacle's way.
const CRAWL: f32 = 6.0;

/// A way to fly: where it leads, and how fast the pilot would like to go along it.
pub trait Course {
    /// Goes on by `metres`, and returns the place and the m/s wanted there.
    fn advance(&mut self, metres: f32) -> (Vec3, f32);
}

/// Straight from one point to the next, and on beyond the last.
#[derive(Clone)]
pub struct Straights {
    pub points: [Vec3; 3],
    pub speed: f32,
    pub flown: f32,
}

impl Course for Straights {
    fn advance(&mut self, metres: f32) -> (Vec3, f32) {
        self.flown += metres;
        let [from, corner, then] = self.points;
        let beyond = self.flown - from.distance(corner);
        let way = if beyond < 0.0 { corner - from } else { then - corner };
        (corner + way.normalize_or_zero() * beyond, self.speed)
    }
}

/// The most share of its wanted speed at which the drone in `seat` can go on along `course` without being hit.
pub fn safe_share(race: &Race, seat: usize, course: &(impl Course + Clone)) -> f32 {
    let position = race.racers[seat].drone.position;
    if race.solids.moving().iter().all(|obstacle| obstacle.sweep_distance(position) > LOOKOUT) {
        return 1.0;
    }
    let mut best = (1.0, f32::MIN);
    for share in SHARES {
        let room = rehearse(race, seat, course.clone(), share);
        if room >= ROOM {
            return share;
        } else if room > best.1 {
            best = (share, room);
        }
    }
    best.0
}

/// The fewest metres by which it would miss.
fn rehearse(race: &Race, seat: usize, mut course: impl Course, share: f32) -> f32 {
    let (spec, step) = (&race.spec, FORESIGHT / STEPS as f32);
    let (mut speed, mut least) = (race.racers[seat].drone.velocity.length(), f32::MAX);
    for count in 1..=STEPS {
        let (at, wanted) = course.advance(speed * step);
        let resistance = spec.drag(Vec3::X * speed).length();
        let (push, brake) = (1.4 * grip(spec) - 0.7 * resistance, grip(spec) + resistance);
        speed = (speed + ((wanted * share - speed) * RESPONSE).clamp(-brake, push.max(0.0)) * step).max(0.0);
        let ahead = count as f32 * step;
        for obstacle in race.solids.moving() {
            let from_sweep = obstacle.sweep_distance(at) - spec.radius;
            if count == STEPS && speed < CRAWL {
                least = least.min(from_sweep.max(0.0));
            } else if from_sweep < ROOM + 0.5 {
                for late in [-DOUBT, DOUBT] {
                    let time = race.time() + f64::from(ahead + late * ahead.min(1.5));
                    least = least.min(obstacle.surface_at(at, time).0 - spec.radius - 0.3 * speed * step);
                }
            }
        }
    }
    least
}
