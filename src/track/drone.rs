//! The waypoint manager: a linked loop of waypoints, some of which are checkpoints.

use super::{Obstacle, Theme};
use crate::math::{Checksum, Disc};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::rc::Rc;

/// The best medal. Silver is 2, bronze is 1, and none is 0.
pub const GOLD: u32 = 3;

/// The tube that frames a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rim {
    /// The disc round whose edge the middle of the tube runs.
    pub ring: Disc,
    /// The tube's own radius, in metres.
    pub tube: f32,
}

impl Rim {
    /// The rim round `opening`, which leaves all of that free for the centre of a drone of `drone_radius`.
    pub fn around(opening: &Disc, drone_radius: f32) -> Self {
        let tube = (opening.radius * 0.09).clamp(0.15, 0.45);
        Self { ring: Disc { radius: opening.radius + drone_radius + tube, ..*opening }, tube }
    }
}

/// A point on the loop.
#[derive(Clone, Debug, PartialEq)]
pub struct Waypoint {
    /// Its position, forward vector and opening.
    pub disc: Disc,
    /// Checkpoints are visible and count for laps. The rest only refine the pilots' path.
    pub checkpoint: bool,
    /// Metres. The rookie leaves a difference in altitude of this much or less alone.
    pub altitude_threshold: f32,
    /// The index of the waypoint that follows.
    pub next: usize,
}

/// A race course that has passed its checks.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// The name shown to players.
    pub name: String,
    /// Laps in a race.
    pub laps: u32,
    /// The loop, beginning with the start and finish checkpoint.
    pub waypoints: Vec<Waypoint>,
    /// What stands in the way.
    pub obstacles: Vec<Obstacle>,
    /// Its setting. Naming one makes the scenery solid.
    pub theme: Option<Theme>,
    /// Metres that the scenery keeps from the course.
    pub verge: f32,
    /// The milliseconds to beat for bronze, silver and gold.
    pub medals: Option<[u32; 3]>,
    /// The indices of the waypoints that are checkpoints.
    pub(super) checkpoints: Vec<usize>,
    /// The text of its file, which is how it is stored and shared.
    pub(super) source: Rc<str>,
}

impl Track {
    /// The same track over another number of laps, for which it has no medals.
    pub fn with_laps(self, laps: u32) -> Self {
        Self { medals: self.medals.filter(|_| laps == self.laps), laps, ..self }
    }

    /// The medal that a race of this many milliseconds earns.
    pub fn medal(&self, time: u32) -> u32 {
        self.medals.iter().flatten().filter(|&&mark| time <= mark).count() as u32
    }

    /// The corners of the rectangle round its waypoints, seen from above.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let centres = self.waypoints.iter().map(|waypoint| waypoint.disc.centre.xz());
        centres.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)))
    }

    /// About `count` evenly spaced points on a smooth curve through the waypoints.
    pub fn curve(&self, count: f32) -> Vec<Vec3> {
        let spacing = self.length() / count;
        self.links().flat_map(|(from, to)| curve_between(from.disc, to.disc, spacing)).collect()
    }

    /// The same curve from each checkpoint to the next, with both ends.
    pub(crate) fn leg_curves(&self, count: f32) -> Vec<Vec<Vec3>> {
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

    /// A hash of all that bears on a time: the laps, the checkpoints and what is solid. Records are filed under it.
    pub fn fingerprint(&self) -> Checksum {
        let mut hash = self.fingerprint_in_format_1();
        // Solid scenery keeps clear of the curve through all waypoints, so the hidden ones shape it too.
        if self.theme.is_some() {
            for (index, waypoint) in self.waypoints.iter().enumerate().filter(|(_, waypoint)| !waypoint.checkpoint) {
                hash.add(index as u64);
                hash.add_floats(&waypoint.disc.centre.to_array());
                hash.add_floats(&waypoint.disc.forward.to_array());
            }
        }
        hash
    }

    /// What its records and its medal are filed under.
    pub(crate) fn record_name(&self) -> String {
        format!("dash/{}", self.fingerprint())
    }

    /// What saves of format 1 filed its record under.
    pub(crate) fn fingerprint_in_format_1(&self) -> Checksum {
        let mut hash = Checksum::default();
        hash.add(self.laps.into());
        for Disc { centre, forward, radius } in self.gates() {
            hash.add_floats(&[centre.x, centre.y, centre.z, forward.x, forward.y, forward.z, *radius]);
        }
        for Obstacle { shape, centre, size, .. } in &self.obstacles {
            hash.add(*shape as u64);
            hash.add_floats(&[centre.x, centre.y, centre.z, size.x, size.y, size.z]);
        }
        self.theme.inspect(|&theme| hash.add_floats(&[theme as u8 as f32, self.verge]));
        hash
    }

    /// The text of its file.
    pub(crate) fn source(&self) -> &Rc<str> {
        &self.source
    }

    /// Checkpoints in a lap.
    pub fn gate_count(&self) -> usize {
        self.checkpoints.len()
    }

    /// The waypoint index of the checkpoint that comes after `passed` others, counting on through the laps.
    pub fn gate_waypoint(&self, passed: usize) -> usize {
        self.checkpoints[passed % self.checkpoints.len()]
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
        self.waypoints.iter().map(|waypoint| (waypoint, &self.waypoints[waypoint.next]))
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
