//! The shaders, and the ways in which each is used.

use super::{Atmosphere, DrawList, Layer, Placement};
use crate::render::colour::Colour;
use glam::Vec3Swizzles;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation, Pipeline, PipelineParams,
    RenderingBackend, ShaderId, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat,
};

/// As mesh.vert and its fragment shaders take them. Each uniform costs a call in a browser, so most go in one array.
#[repr(C)]
pub struct MeshUniforms {
    to_screen: [f32; 16],
    to_world: [f32; 16],
    vectors: [[f32; 4]; 7],
    lamps: [f32; 4],
    sun_and_clock: [f32; 4],
}

impl MeshUniforms {
    pub fn new(list: &DrawList, placement: &Placement) -> Self {
        let Atmosphere { sun, sunlight, skylight, haze, visibility } = placement.atmosphere;
        let colour = |colour: Colour| colour.rgb.extend(colour.alpha).to_array();
        Self {
            to_screen: list.camera.to_screen.to_cols_array(),
            to_world: placement.to_world.to_cols_array(),
            vectors: [
                list.camera.eye.extend(visibility).into(),
                sun.extend(placement.swell).into(),
                colour(sunlight),
                colour(skylight),
                colour(haze[0]),
                colour(haze[1]),
                colour(placement.tint),
            ],
            lamps: colour(placement.lamps),
            sun_and_clock: sun.xz().normalize().extend(0.0).extend(list.clock).into(),
        }
    }

    fn layout() -> Vec<UniformDesc> {
        vec![
            UniformDesc::new("to_screen", UniformType::Mat4),
            UniformDesc::new("to_world", UniformType::Mat4),
            UniformDesc::new("vectors", UniformType::Float4).array(7),
            UniformDesc::new("lamps", UniformType::Float4),
            UniformDesc::new("sun_and_clock", UniformType::Float4),
        ]
    }
}

#[derive(Clone, Copy)]
struct MeshPipelines {
    plain: Pipeline,
    patterned: Pipeline,
}

#[derive(Clone, Copy)]
pub struct SpritePipelines {
    pub opaque: Pipeline,
    pub blended: Pipeline,
}

pub struct Pipelines {
    opaque: MeshPipelines,
    blended: MeshPipelines,
    mirrored: MeshPipelines,
    water: Pipeline,
    pub in_world: SpritePipelines,
    pub flat: SpritePipelines,
}

impl Pipelines {
    pub fn new(backend: &mut dyn RenderingBackend) -> Self {
        let [plain_sprite, sprite] = [include_str!("plain.frag"), include_str!("sprite.frag")].map(|fragment| {
            shader(
                backend,
                include_str!("sprite.vert"),
                fragment,
                vec![UniformDesc::new("to_screen", UniformType::Mat4)],
            )
        });
        let [plain, patterned, water] =
            [include_str!("plain.frag"), include_str!("mesh.frag"), include_str!("water.frag")]
                .map(|fragment| shader(backend, include_str!("mesh.vert"), fragment, MeshUniforms::layout()));

        let tested = PipelineParams { depth_test: Comparison::LessOrEqual, depth_write: true, ..Default::default() };
        let premultiplied = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, premultiplied));
        let [in_world, flat] = [(VertexFormat::Float3, tested), (VertexFormat::Float2, PipelineParams::default())].map(
            |(position, params)| SpritePipelines {
                opaque: sprite_pipeline(backend, plain_sprite, position, params),
                blended: sprite_pipeline(backend, sprite, position, PipelineParams { color_blend, ..params }),
            },
        );
        let [opaque, blended, mirrored] = [
            PipelineParams { cull_face: CullFace::Back, ..tested },
            PipelineParams { cull_face: CullFace::Back, color_blend, ..tested },
            PipelineParams { cull_face: CullFace::Front, ..tested },
        ]
        .map(|params| MeshPipelines {
            plain: mesh_pipeline(backend, plain, params),
            patterned: mesh_pipeline(backend, patterned, params),
        });
        let water = mesh_pipeline(backend, water, PipelineParams { color_blend, ..tested });
        Self { opaque, blended, mirrored, water, in_world, flat }
    }

    pub fn for_mesh(&self, placement: &Placement, is_patterned: bool) -> Pipeline {
        let pipelines = match placement.layer {
            Layer::Sea | Layer::Water => return self.water,
            Layer::Reflection => self.mirrored,
            Layer::Paint => self.blended,
            Layer::Scenery | Layer::Ground | Layer::Foreground if placement.tint.alpha < 1.0 => self.blended,
            Layer::Scenery | Layer::Ground | Layer::Foreground => self.opaque,
        };
        if is_patterned {
            pipelines.patterned
        } else {
            pipelines.plain
        }
    }
}

fn mesh_pipeline(backend: &mut dyn RenderingBackend, shader: ShaderId, params: PipelineParams) -> Pipeline {
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("uv", VertexFormat::Float2),
        VertexAttribute::new("colour", VertexFormat::Byte4),
        VertexAttribute::new("normal", VertexFormat::Byte4),
        VertexAttribute::new("shares", VertexFormat::Byte4),
    ];
    backend.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}

fn sprite_pipeline(
    backend: &mut dyn RenderingBackend,
    shader: ShaderId,
    position: VertexFormat,
    params: PipelineParams,
) -> Pipeline {
    let attributes = [
        VertexAttribute::new("position", position),
        VertexAttribute::new("uv", VertexFormat::Short2),
        VertexAttribute::new("colour", VertexFormat::Byte4),
        VertexAttribute::new("edge", VertexFormat::Byte4),
    ];
    backend.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}

fn shader(backend: &mut dyn RenderingBackend, vertex: &str, fragment: &str, uniforms: Vec<UniformDesc>) -> ShaderId {
    let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["image".to_owned()] };
    let compiled = backend.new_shader(ShaderSource::Glsl { vertex, fragment }, meta);
    compiled.unwrap_or_else(|error| panic!("the graphics driver refused a shader: {error}"))
}
