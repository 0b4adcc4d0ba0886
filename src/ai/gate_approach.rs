//! The way through one gate.

use crate::math::Disc;
use crate::physics::solids::{Margins, Solids};
use crate::track::frame::gate_axes;
use crate::track::GateKind;
use glam::{Vec2, Vec3};

/// Metres either side of a gate that an approach reaches, at the most, and the shorter reaches that are tried.
const DEPTHS: [f32; 4] = [4.0, 2.0, 1.0, 0.3];
/// What the way through keeps, if it can.
const ROOM: Margins = Margins { obstacle: 1.0, rim: 0.0, ground: 0.3, sweep: 0.0 };
/// Next to no margin, which is enough to feel where a swinging obstacle mostly is.
const TOUCHING: Margins = Margins { obstacle: 0.001, ..Margins::NONE };
/// The same, to feel wherever one comes.
const UNSWEPT: Margins = Margins { sweep: 0.001, ..TOUCHING };

/// Metres more room than there is to a gate's edge that are still worth having.
const EDGE_ALLOWANCE: f32 = 0.5;

/// A straight, clear line through a gate.
#[derive(Clone, Copy, Debug)]
pub struct GateApproach {
    /// In front of the gate.
    pub entry: Vec3,
    /// In its opening.
    pub sill: Vec3,
    /// Beyond it.
    pub exit: Vec3,
}

impl GateApproach {
    /// Metres that it reaches on its shorter side.
    pub fn depth(&self) -> f32 {
        self.entry.distance(self.sill).min(self.exit.distance(self.sill)) + 1e-3
    }

    /// The roomiest line through `gate`, which is its axis unless something is in the way. It reaches no farther than
    /// `reaches` in front and beyond. The steps that it took come off `effort`.
    pub fn find(gate: &Disc, kind: GateKind, reaches: [f32; 2], solids: &Solids, effort: &mut u32) -> Option<Self> {
        let mut through = |sill: Vec3| {
            *effort = effort.saturating_sub(solids.query_cost());
            let margins = solids.margins_at(sill, ROOM);
            let porch = |way: f32, reach: f32| {
                let ends = DEPTHS.map(|depth| sill + gate.forward * way * depth.min(gate.radius + 1.0).min(reach));
                ends.into_iter().find(|&end| solids.is_clear(sill, end, margins))
            };
            let approach = Self { entry: porch(-1.0, reaches[0])?, sill, exit: porch(1.0, reaches[1])? };
            let room = [approach.entry, sill, approach.exit].map(|at| {
                let gap = |margins| solids.gap(at, margins).min(gate.radius);
                (gap(TOUCHING) + gap(UNSWEPT).max(0.0)) / 2.0
            });
            // The edge of a gate of air cannot be felt, but is as easy to miss by.
            let from_edge = if kind == GateKind::Air { gate.radius - sill.distance(gate.centre) } else { f32::MAX };
            Some((approach, room.iter().map(|room| room.min(from_edge + EDGE_ALLOWANCE)).sum::<f32>()))
        };
        let mut best = through(gate.centre);
        let [across, down] = gate_axes(gate);
        let spots = (0..49).map(|spot| Vec2::new((spot % 7 - 3) as f32, (spot / 7 - 3) as f32) / 3.2);
        for spot in spots.filter(|spot| spot.length() < 1.0) {
            let to_beat = best.map_or(f32::MIN, |(_, room)| room + 0.3);
            if to_beat > 3.0 * gate.radius {
                break;
            }
            let other = through(gate.centre + (across * spot.x + down * spot.y) * gate.radius);
            best = other.filter(|&(_, room)| room > to_beat).or(best);
        }
        best.map(|(approach, _)| approach)
    }
}
