//! What frames a checkpoint.

use crate::math::{right_of, Disc};
use glam::{vec2, Vec2, Vec3};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GateKind {
    #[default]
    Ring,
    /// Its radius is half its side.
    Square,
    /// Round, with nothing solid.
    Air,
}

/// One frame, which may serve several checkpoints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub kind: GateKind,
    pub opening: Disc,
    /// The first checkpoint that it serves.
    pub first_gate: usize,
}

/// The level axis and the other axis in the plane of `gate`.
pub fn gate_axes(gate: &Disc) -> [Vec3; 2] {
    let across = right_of(gate.forward);
    [across, gate.forward.cross(across)]
}

/// Where `point` is along those two.
pub fn in_gate_plane(gate: &Disc, point: Vec3) -> Vec2 {
    let [across, down] = gate_axes(gate);
    vec2((point - gate.centre).dot(across), (point - gate.centre).dot(down))
}

impl GateKind {
    /// The fraction of the way from `from` to `to` at which that segment passes forward through such a gate.
    pub fn crossing(self, gate: &Disc, from: Vec3, to: Vec3) -> Option<f32> {
        match self {
            Self::Ring | Self::Air => gate.crossing(from, to),
            Self::Square => gate
                .scaled(1.5)
                .crossing(from, to)
                .filter(|&fraction| in_gate_plane(gate, from.lerp(to, fraction)).abs().max_element() <= gate.radius),
        }
    }
}
