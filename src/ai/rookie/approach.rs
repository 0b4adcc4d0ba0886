//! Getting into a gate that cannot simply be flown at: one that was missed, is seen from the side, or lies flat.

use super::momentum::GROUND_MARGIN;
use crate::math::{direction_or, flat, right_of, Disc};
use crate::physics::drone::Drone;
use crate::rules::drone::Race;
use crate::track::Waypoint;
use glam::Vec3;

/// Metres sideways for each metre behind a gate. It gives up on an approach that is flatter than this.
const GIVE_UP_SLOPE: f32 = 2.0;
/// It takes the approach up again at this slope.
const RESUME_SLOPE: f32 = 1.0;
/// A gate whose forward vector is steeper than this is entered from above or below.
const FLAT_GATE: f32 = 0.9;
/// Metres from a difficult gate within which it is threaded.
const THREADING_DISTANCE: f32 = 9.0;
/// The most m/s at which a gate is threaded.
const THREADING_SPEED: f32 = 4.0;

/// How to go on toward a waypoint.
pub enum Manoeuvre {
    /// Fly at it.
    Direct,
    /// Fly to this stand-in first.
    ComeRound(Waypoint),
    /// Creep along its axis, with this acceleration.
    Thread(Vec3),
}

/// How the attempt on the present waypoint has gone.
#[derive(Clone, Debug, Default)]
pub struct Approach {
    gate: Vec3,
    lining_up: bool,
    /// Whether it has flown at the gate, and whether it then had to give up.
    tried: bool,
    missed: bool,
}

impl Approach {
    pub fn choose(&mut self, drone: &Drone, waypoint: &Waypoint, race: &Race) -> Manoeuvre {
        let gate = &waypoint.disc;
        if self.gate != gate.centre {
            *self = Self { gate: gate.centre, ..Self::default() };
        }
        let (depth, off_axis) = (gate.depth(drone.position), gate.off_axis(drone.position).length());
        let (slope, slack) = if self.lining_up { (RESUME_SLOPE, 0.3) } else { (GIVE_UP_SLOPE, 0.9) };
        self.lining_up = waypoint.checkpoint && (depth <= 0.0 || off_axis > depth * slope + gate.radius * slack);
        self.missed |= self.tried && self.lining_up;
        self.tried |= !self.lining_up;

        let is_difficult = waypoint.checkpoint && (self.missed || gate.forward.y.abs() > FLAT_GATE);
        if self.lining_up {
            Manoeuvre::ComeRound(come_round(drone, waypoint, race))
        } else if is_difficult && depth < THREADING_DISTANCE {
            Manoeuvre::Thread(thread(drone, gate))
        } else {
            Manoeuvre::Direct
        }
    }
}

/// A waypoint on the way to where the gate can be entered from.
fn come_round(drone: &Drone, gate: &Waypoint, race: &Race) -> Waypoint {
    let spec = &race.spec;
    let Disc { centre, forward, radius } = gate.disc;
    let (depth, off_axis) = (gate.disc.depth(drone.position), gate.disc.off_axis(drone.position));
    let berth = radius + 2.0 * spec.radius + 1.5;
    let run_up = centre - forward * (1.5 * berth);
    // From beyond the gate, the way to the run-up must pass outside the rim.
    let passes_wide = off_axis.length() * 1.5 * berth > berth * (1.5 * berth - depth);
    let side = if forward.y.abs() < FLAT_GATE { right_of(forward) } else { direction_or(flat(off_axis), Vec3::X) };
    let beside = centre + (side * off_axis.dot(side).signum() * 1.3 - forward * 0.4) * berth;
    let mut position = if depth > 0.0 || passes_wide { run_up } else { beside };
    position.y = position.y.max(race.track.ground_under(position) + spec.radius + GROUND_MARGIN);
    let disc = Disc { centre: position, forward: direction_or(flat(position - drone.position), side), radius: 1.0 };
    Waypoint { disc, checkpoint: false, altitude_threshold: 0.1, next: gate.next }
}

/// Closes on the gate's axis, and stands off from the gate for as long as it is not on it.
fn thread(drone: &Drone, gate: &Disc) -> Vec3 {
    let off_axis = gate.off_axis(drone.position);
    let stand_off = (2.0 * (off_axis.length() - 0.4 * gate.radius)).clamp(0.0, 4.0);
    let onward = 1.2 * (gate.depth(drone.position) - stand_off) + gate.radius;
    ((gate.forward * onward - off_axis * 1.5).clamp_length_max(THREADING_SPEED) - drone.velocity) * 4.0
}
