//! What is to be drawn of a world, as one camera sees it.

use super::{Mesh, Occluder, Pattern, Sprites};
use crate::math::Camera;
use crate::render::colour::Colour;
use crate::render::palette::WHITE;
use glam::{Mat4, Vec3};

/// The share of the way to where all is haze that a pattern's picture usually shows for.
const PICTURE_REACH: f32 = 0.64;

pub struct DrawList<'a> {
    pub camera: &'a Camera,
    /// Seconds, by which water moves.
    pub clock: f32,
    /// They are drawn a layer at a time, and within a layer in this order.
    pub meshes: Vec<(&'a Mesh, Placement)>,
    /// The pieces of meshes that these hide are left out.
    pub occluders: &'a [Occluder],
    /// Drawn after the scenery and its reflection, so that only what shows is shaded. The ground covers it.
    pub sky: &'a Sprites,
    /// Drawn last. Meshes can hide these, and they hide nothing themselves.
    pub effects: &'a Sprites,
}

/// The light and air of a setting.
#[derive(Clone, Copy)]
pub struct Atmosphere {
    /// The unit vector toward the light.
    pub sun: Vec3,
    pub sunlight: Colour,
    pub skylight: Colour,
    /// The colour of distance: toward the sun, and away from it.
    pub haze: [Colour; 2],
    /// Metres at which nothing is left but haze.
    pub visibility: f32,
}

/// How a mesh is laid into the picture. The layers are drawn in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Solid. Its pieces are drawn from near to far, so that few pixels are shaded twice.
    Scenery,
    /// The same, turned inside out by its placement.
    Reflection,
    /// These lie level and hide nothing, and each face covers those before it.
    Ground,
    Sea,
    Paint,
    Water,
    /// Solid, and over any sprite of the sky's.
    Foreground,
}

/// One showing of a mesh.
#[derive(Clone, Copy)]
pub struct Placement {
    pub to_world: Mat4,
    pub atmosphere: Atmosphere,
    pub pattern: Pattern,
    /// With less than full opacity, the whole mesh can be seen through.
    pub tint: Colour,
    /// The colour of what the pattern lights.
    pub lamps: Colour,
    /// Metres that each vertex moves out along its normal.
    pub swell: f32,
    pub layer: Layer,
    /// Metres from the eye beyond which its pieces are left out.
    pub range: f32,
    /// Metres by which the pattern's picture has faded away. Its other grains go sooner.
    pub picture_range: f32,
    /// A triangle of a piece is left out if it would cover no more pixels than this.
    pub least_pixels: f32,
}

impl Placement {
    /// As scenery, where it was built.
    pub fn new(atmosphere: Atmosphere, pattern: Pattern, lamps: Colour) -> Self {
        Self {
            to_world: Mat4::IDENTITY,
            atmosphere,
            pattern,
            tint: WHITE,
            lamps,
            swell: 0.0,
            layer: Layer::Scenery,
            range: f32::INFINITY,
            picture_range: PICTURE_REACH * atmosphere.visibility,
            least_pixels: 0.1,
        }
    }

    pub fn with_visibility(self, visibility: f32) -> Self {
        Self {
            atmosphere: Atmosphere { visibility, ..self.atmosphere },
            picture_range: PICTURE_REACH * visibility,
            ..self
        }
    }
}
