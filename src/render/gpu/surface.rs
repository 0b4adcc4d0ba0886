//! What the faces of a mesh are made of, and the vertices that carry it.

use crate::render::colour::{to_bytes, Colour};
use glam::{vec2, vec3, Mat3, Vec2, Vec3, Vec3Swizzles};

/// As mesh.vert takes it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct MeshVertex {
    pub(super) position: [f32; 3],
    uv: [f32; 2],
    colour: [u8; 4],
    normal_and_glow: [u8; 4],
    grain_and_tint: [u8; 4],
}

impl MeshVertex {
    pub(super) fn grain(&self) -> Grain {
        match self.grain_and_tint {
            [0, 0, 0, _] => Grain::Smooth,
            [0, 0, ..] => Grain::Speckle,
            [0, ..] => Grain::Ribs,
            _ => Grain::Picture,
        }
    }

    pub(super) fn turned(self, (pivot, turn): (Vec3, Mat3)) -> Self {
        let [x, y, z, glow] = self.normal_and_glow.map(|byte| f32::from(byte) / 255.0);
        Self {
            position: (pivot + turn * (Vec3::from(self.position) - pivot)).into(),
            normal_and_glow: to_bytes((turn * (vec3(x, y, z) - 0.5) + 0.5).extend(glow)),
            ..self
        }
    }
}

/// The part of its mesh's pattern that a face shows. Each can be seen from at least as far as the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grain {
    Smooth,
    Speckle,
    /// The speckle, drawn out sideways.
    Strata,
    /// Upright, as on a container.
    Ribs,
    /// Windows, streets or grass.
    Picture,
}

impl Grain {
    pub(super) const ALL: [Self; 5] = [Self::Smooth, Self::Speckle, Self::Strata, Self::Ribs, Self::Picture];

    /// Metres by which it has faded to its mean, where a picture does so at `picture_range`.
    pub(super) fn range(self, picture_range: f32) -> f32 {
        picture_range
            * match self {
                Self::Smooth => 0.0,
                Self::Speckle | Self::Strata => 0.17,
                Self::Ribs => 0.3,
                Self::Picture => 1.0,
            }
    }
}

/// What a face is made of.
#[derive(Clone, Copy)]
pub struct Surface {
    pub colour: Colour,
    /// From lit by the sun and sky (0) to giving its own light (1).
    pub glow: f32,
    /// Whether it takes the tint that its mesh is drawn with.
    pub is_tinted: bool,
    pub grain: Grain,
}

impl Surface {
    pub const fn matt(colour: Colour) -> Self {
        Self { colour, glow: 0.0, is_tinted: false, grain: Grain::Smooth }
    }

    pub const fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub const fn tinted(self) -> Self {
        Self { is_tinted: true, ..self }
    }

    pub const fn grained(self, grain: Grain) -> Self {
        Self { grain, ..self }
    }

    /// A `share` of the way to another colour.
    pub fn toward(self, other: Colour, share: f32) -> Self {
        Self { colour: self.colour.mix(other, share), ..self }
    }

    /// The same as [`Surface::vertex`], with the grain laid over the world at its true size.
    pub fn at(self, position: Vec3, normal: Vec3) -> MeshVertex {
        let size = normal.abs();
        let along = if size.x > size.z { position.z } else { position.x };
        let place = if size.y > 0.8 { position.xz() } else { vec2(along, position.y) };
        let repeat = match self.grain {
            Grain::Strata => vec2(34.0, 16.0),
            Grain::Speckle => vec2(17.0, 17.0),
            Grain::Smooth | Grain::Picture | Grain::Ribs => vec2(14.0, 14.0),
        };
        self.vertex(position, normal, place / repeat)
    }

    pub fn vertex(self, position: Vec3, normal: Vec3, uv: Vec2) -> MeshVertex {
        let [picture, ribs, speckle] = match self.grain {
            Grain::Smooth => [0, 0, 0],
            Grain::Picture => [255, 0, 0],
            Grain::Ribs => [0, 255, 0],
            Grain::Speckle => [0, 0, 62],
            Grain::Strata => [0, 0, 70],
        };
        MeshVertex {
            position: position.into(),
            uv: uv.into(),
            colour: self.colour.bytes(),
            grain_and_tint: [picture, ribs, speckle, 255 * u8::from(self.is_tinted)],
            normal_and_glow: to_bytes((normal * 0.5 + 0.5).extend(self.glow)),
        }
    }
}
