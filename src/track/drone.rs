//! The waypoint manager: a linked list of waypoints, some of which are checkpoints.

use super::fault::Fault;
use super::{Frame, GateKind, Land, Medal, Obstacle, Theme, TimeOfDay, Wind};
use crate::math::Disc;
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::rc::Rc;

/// Metres beyond the finish of an open track that the course is taken to run on.
const RUN_OUT: f32 = 60.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Waypoint {
    /// Its position, forward vector and opening.
    pub disc: Disc,
    /// Checkpoints are visible and count for laps. The rest only refine the pilots' path.
    pub checkpoint: bool,
    /// Metres. The rookie leaves a difference in altitude of this much or less alone.
    pub altitude_threshold: f32,
    /// The index of the waypoint that follows. The last of an open track has its own.
    pub next: usize,
}

/// A race course that has passed its checks.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub name: String,
    pub laps: u32,
    /// The loop, beginning with the start and finish checkpoint.
    pub waypoints: Vec<Waypoint>,
    /// The plain ones come first. The order settles ties between collisions, so replays depend on it.
    pub obstacles: Vec<Obstacle>,
    /// Its setting. Naming one makes the scenery solid.
    pub theme: Option<Theme>,
    /// Metres that the scenery keeps from the course.
    pub verge: f32,
    /// The milliseconds to beat for bronze, silver and gold.
    pub medals: Option<[u32; 3]>,
    /// Whether it is one run from the first checkpoint to the last, and no loop.
    pub is_open: bool,
    pub time: Option<TimeOfDay>,
    pub land: Land,
    pub winds: Vec<Wind>,
    /// Small rings that give charge. They need not be flown, are not solid, and count in either direction.
    pub bonus: Vec<Disc>,
    /// The m/s of the dragon that chases each drone, if there is one.
    pub dragon: Option<f32>,
    /// What its file says to no effect.
    pub warnings: Vec<Fault>,
    /// One for each checkpoint.
    pub(super) frames: Vec<Frame>,
    /// The indices of the waypoints that are checkpoints.
    pub(super) checkpoints: Vec<usize>,
    /// The text of its file, which is how it is stored and shared.
    pub(super) source: Rc<str>,
}

impl Track {
    /// This track over another number of laps, for which it has no medals. An open track stays as it is.
    pub fn with_laps(self, laps: u32) -> Self {
        let laps = if self.is_open { self.laps } else { laps };
        Self { medals: self.medals.filter(|_| laps == self.laps), laps, ..self }
    }

    /// Itself as it is once all has travelled that will.
    pub fn settled(&self) -> Self {
        Self { obstacles: self.obstacles.iter().map(Obstacle::settled).collect(), ..self.clone() }
    }

    /// Itself as it would be if nothing ever travelled.
    pub fn unmoved(&self) -> Self {
        Self {
            obstacles: self.obstacles.iter().map(|&obstacle| Obstacle { travel: None, ..obstacle }).collect(),
            ..self.clone()
        }
    }

    /// Itself with a gate of air at each of the `rings`, for planning a line through them. Each comes with the index of
    /// the waypoint that it follows, and they are in order.
    pub fn with_gates_at(&self, rings: &[(usize, Disc)]) -> Self {
        let (mut waypoints, mut frames, mut checkpoints) = (Vec::new(), Vec::new(), Vec::new());
        for (index, waypoint) in self.waypoints.iter().enumerate() {
            let own = self.checkpoints.binary_search(&index).ok().map(|gate| self.frames[gate].kind);
            let added = rings.iter().filter(|(after, _)| *after == index).map(|&(_, ring)| (ring, Some(GateKind::Air)));
            for (disc, kind) in [(waypoint.disc, own)].into_iter().chain(added) {
                if let Some(kind) = kind {
                    frames.push(Frame { kind, opening: disc, first_gate: checkpoints.len() });
                    checkpoints.push(waypoints.len());
                }
                waypoints.push(Waypoint { disc, checkpoint: kind.is_some(), next: waypoints.len() + 1, ..*waypoint });
            }
        }
        let last = waypoints.len() - 1;
        waypoints[last].next = if self.is_open { last } else { 0 };
        Self { waypoints, frames, checkpoints, ..self.clone() }
    }

    /// The medal that its own marks give a race of this many milliseconds.
    pub fn medal(&self, time: u32) -> Option<Medal> {
        Medal::from_level(self.medals.iter().flatten().filter(|&&mark| time <= mark).count() as u32)
    }

    /// The corners of the rectangle round its waypoints, seen from above.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let centres = self.waypoints.iter().map(|waypoint| waypoint.disc.centre.xz());
        centres.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)))
    }

    /// About `count` evenly spaced points on a smooth curve through the waypoints.
    pub fn curve(&self, count: f32) -> Vec<Vec3> {
        let finish = self.is_open.then(|| self.gate(self.gate_count() - 1).centre);
        self.link_curves(count).flatten().chain(finish).collect()
    }

    /// [`Self::curve`], in parts from each waypoint up to the next.
    pub fn link_curves(&self, count: f32) -> impl Iterator<Item = impl Iterator<Item = Vec3>> + '_ {
        let spacing = self.length() / count;
        self.links().map(move |(from, to)| curve_between(from.disc, to.disc, spacing))
    }

    pub fn time_of_day(&self) -> TimeOfDay {
        self.time.unwrap_or(self.theme.unwrap_or_default().usual_time())
    }

    /// [`Self::curve`], in parts from each checkpoint to the next, with both ends.
    pub fn leg_curves(&self, count: f32) -> Vec<Vec<Vec3>> {
        let spacing = self.length() / count;
        let mut legs = vec![Vec::new()];
        for (from, to) in self.links() {
            let leg = legs.last_mut().expect("there is always one");
            leg.extend(curve_between(from.disc, to.disc, spacing));
            if to.checkpoint {
                leg.push(to.disc.centre);
                legs.push(Vec::new());
            }
        }
        legs.pop();
        legs
    }

    /// The text of its file.
    pub fn source(&self) -> &Rc<str> {
        &self.source
    }

    pub fn gate_count(&self) -> usize {
        self.checkpoints.len()
    }

    /// The waypoint index of the checkpoint that comes after `passed` others, counting on through the laps.
    pub fn gate_waypoint(&self, passed: usize) -> usize {
        self.checkpoints[self.gate_number(passed)]
    }

    /// The number within a lap of the checkpoint that comes after `passed` others.
    /// Past the end of an open track it is the last's.
    pub fn gate_number(&self, passed: usize) -> usize {
        if self.is_open {
            passed.min(self.gate_count() - 1)
        } else {
            passed % self.gate_count()
        }
    }

    /// The checkpoints that a drone passes from the start to the finish.
    pub fn gates_in_all(&self) -> usize {
        self.gate_count() * self.laps as usize + usize::from(!self.is_open)
    }

    /// The frame of the checkpoint that comes after `passed` others.
    pub fn frame(&self, passed: usize) -> &Frame {
        &self.frames[self.gate_number(passed)]
    }

    /// Each frame, once.
    pub fn frames(&self) -> impl Iterator<Item = &Frame> {
        self.frames.iter().enumerate().filter(|(gate, frame)| frame.first_gate == *gate).map(|(_, frame)| frame)
    }

    /// The fraction of the way from `from` to `to` at which that passes the checkpoint that comes after `passed` others.
    pub fn crossing(&self, passed: usize, from: Vec3, to: Vec3) -> Option<f32> {
        let is_over = self.is_open && passed >= self.gate_count();
        self.frame(passed).kind.crossing(self.gate(passed), from, to).filter(|_| !is_over)
    }

    /// Where the course leads after the waypoint at `index`.
    pub fn beyond(&self, index: usize) -> Vec3 {
        let Waypoint { disc, next, .. } = &self.waypoints[index];
        if *next == index {
            disc.centre + disc.forward * RUN_OUT
        } else {
            self.waypoints[*next].disc.centre
        }
    }

    /// The height of the ground under `point`.
    pub fn ground_under(&self, point: Vec3) -> f32 {
        self.land.height(point.xz())
    }

    /// The opening of the checkpoint that comes after `passed` others.
    pub fn gate(&self, passed: usize) -> &Disc {
        &self.waypoints[self.gate_waypoint(passed)].disc
    }

    /// The checkpoints' openings, in race order.
    pub fn gates(&self) -> impl Iterator<Item = &Disc> {
        self.checkpoints.iter().map(|&index| &self.waypoints[index].disc)
    }

    /// Each waypoint with the one that follows it.
    pub fn links(&self) -> impl Iterator<Item = (&Waypoint, &Waypoint)> {
        let linked = &self.waypoints[..self.waypoints.len() - usize::from(self.is_open)];
        linked.iter().map(|waypoint| (waypoint, &self.waypoints[waypoint.next]))
    }

    /// Metres round the loop in straight lines.
    pub fn length(&self) -> f32 {
        self.links().map(|(from, to)| from.disc.centre.distance(to.disc.centre)).sum()
    }
}

/// Points `spacing` metres apart from one waypoint up to the next, leaving and arriving along their forward vectors.
fn curve_between(from: Disc, to: Disc, spacing: f32) -> impl Iterator<Item = Vec3> {
    let length = from.centre.distance(to.centre);
    let handles = [from.centre + from.forward * length / 3.0, to.centre - to.forward * length / 3.0];
    let pieces = (length / spacing).ceil();
    (0..pieces as usize).map(move |piece| {
        let t = piece as f32 / pieces;
        let middle = handles[0].lerp(handles[1], t);
        from.centre.lerp(handles[0], t).lerp(middle, t).lerp(middle.lerp(handles[1].lerp(to.centre, t), t), t)
    })
}
