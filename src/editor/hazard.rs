//! What the last one home may add to a match's track.

use super::edit::{snap, snapped};
use crate::math::{atan2, direction_or, flat, right_of};
use crate::track::{BonusEntry, ObstacleEntry, Paint, Shape, SwingEntry, Track, TrackFile, WindEntry};
use glam::{vec3, Vec2, Vec3, Vec3Swizzles};

/// The shares of a leg between which a hazard may be, so that there is room to leave one gate and to line up for the next.
const EARLIEST: f32 = 0.42;
const LATEST: f32 = 0.62;
/// Metres: along a swinging load's side, and to either side of the line. Then the seconds there and back.
const LOAD_SIDE: f32 = 5.0;
const SWING: f32 = 8.0;
const SWING_PERIOD: f32 = 3.4;
/// Metres: through a wall, from the line up to its top, and across it.
const WALL: Vec3 = vec3(2.0, 4.0, 9.0);
/// Metres from the line to the middle of a wall, at the least and at the most. It always bars the line, and always has
/// a short way round.
const WALL_NEAREST: f32 = 2.5;
const WALL_FARTHEST: f32 = 4.5;
/// Metres, in the same order as a wall's, and m/s.
const GUST: Vec3 = vec3(28.0, 10.0, 28.0);
const GUST_SPEED: f32 = 18.0;
/// Metres: from the line to a bonus ring at the most, and of its radius.
const BONUS_FARTHEST: f32 = 9.0;
const BONUS_RADIUS: f32 = 2.0;
/// The most metres that a gate is moved.
const GATE_MOVE: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Load,
    Wall,
    Wind,
    Bonus,
    /// A gate is moved.
    Gate,
}

/// A hazard as one touch places it. Its places are x and z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Addition {
    pub hazard: Hazard,
    /// Its owner's.
    pub paint: Paint,
    /// Where the finger landed, and where it is.
    pub from: Vec2,
    pub to: Vec2,
}

impl Hazard {
    pub const ALL: [Self; 5] = [Self::Load, Self::Wall, Self::Wind, Self::Bonus, Self::Gate];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl Addition {
    /// Adds it to `file`, which describes `track`. It goes on the nearest leg, and leans to the finger's side of that.
    pub fn make(&self, file: &mut TrackFile, track: &Track) {
        let (on_line, way) = nearest_spot(track, self.to);
        let right = right_of(way);
        let aside = (self.to - on_line.xz()).dot(right.xz());
        let standing = |foot: Vec3, size: Vec3| {
            let top = snap(on_line.y + size.y);
            ([snap(foot.x), top / 2.0, snap(foot.z)], size.with_y(top).to_array())
        };
        let trap = |(center, size), swing| ObstacleEntry {
            shape: Shape::Box,
            center,
            size,
            look: None,
            yaw: Some(atan2(-way.z, way.x).to_degrees().round().rem_euclid(360.0) + 0.0),
            swing,
            moves: None,
            paint: Some(self.paint),
            lit: None,
        };
        match self.hazard {
            Hazard::Load => {
                let swing =
                    SwingEntry { by: snapped(right * SWING.copysign(aside)), period: SWING_PERIOD, phase: None };
                file.obstacles.push(trap((snapped(on_line), [LOAD_SIDE; 3]), Some(swing)));
            }
            Hazard::Wall => {
                let foot = on_line + right * aside.abs().clamp(WALL_NEAREST, WALL_FARTHEST).copysign(aside);
                file.obstacles.push(trap(standing(foot, WALL), None));
            }
            Hazard::Wind => {
                let (center, size) = standing(on_line, GUST);
                file.winds.push(WindEntry { center, size, velocity: snapped(right * GUST_SPEED.copysign(aside)) });
            }
            Hazard::Bonus => {
                let position = snapped(on_line + right * aside.clamp(-BONUS_FARTHEST, BONUS_FARTHEST));
                file.bonus.push(BonusEntry { position, forward: None, radius: Some(BONUS_RADIUS) });
            }
            Hazard::Gate => self.move_gate(file),
        }
    }

    /// The start stays where it is.
    fn move_gate(&self, file: &mut TrackFile) {
        let away = |position: &[f32; 3]| Vec3::from(*position).xz().distance(self.from);
        let gates = file.waypoints.iter_mut().skip(1).map(|gate| &mut gate.position);
        if let Some(position) = gates.min_by(|one, other| away(one).total_cmp(&away(other))) {
            let at = Vec3::from(*position);
            let step = (self.to - at.xz()).clamp_length_max(GATE_MOVE);
            *position = snapped(at + vec3(step.x, 0.0, step.y));
        }
    }
}

/// The place for a hazard that is nearest to `point`, and the level way that its leg runs. A loop's last leg has none,
/// as the grid stands on it.
fn nearest_spot(track: &Track, point: Vec2) -> (Vec3, Vec3) {
    let spots = (1..track.gate_count()).map(|gate| {
        let (from, to) = (track.gate(gate - 1).centre, track.gate(gate).centre);
        let leg = (to - from).xz();
        let share = ((point - from.xz()).dot(leg) / leg.length_squared().max(1.0)).clamp(EARLIEST, LATEST);
        (from.lerp(to, share), direction_or(flat(to - from), Vec3::X))
    });
    let away = |(spot, _): &(Vec3, Vec3)| spot.xz().distance(point);
    spots.min_by(|one, other| away(one).total_cmp(&away(other))).expect("a track has two gates")
}
