//! The shaders, and the ways in which each is used.

use super::{Atmosphere, DrawList, Grain, Layer, Placement};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation, Pipeline, PipelineParams,
    RenderingBackend, ShaderId, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat,
};

/// As mesh.vert takes them. Each uniform costs a call in a browser, so the vectors go in one array.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub struct MeshUniforms {
    to_screen: [f32; 16],
    to_world: [f32; 16],
    vectors: [[f32; 4]; MESH_VECTORS],
}

const MESH_VECTORS: usize = 8;

impl MeshUniforms {
    pub fn new(list: &DrawList, placement: &Placement) -> Self {
        let Atmosphere { sun, sunlight, skylight, haze, visibility } = placement.atmosphere;
        let [speckle_range, ribs_range] =
            [Grain::Speckle, Grain::Ribs].map(|grain| grain.range(placement.picture_range));
        let vectors = [
            list.camera.eye.extend(visibility),
            sun.extend(placement.swell),
            sunlight.rgb.extend(placement.picture_range),
            skylight.rgb.extend(ribs_range),
            haze[0].rgb.extend(speckle_range),
            haze[1].rgb.extend(list.clock),
            placement.tint.rgb.extend(placement.tint.alpha),
            placement.lamps.rgb.extend(0.0),
        ];
        Self {
            to_screen: list.camera.to_screen.to_cols_array(),
            to_world: placement.to_world.to_cols_array(),
            vectors: vectors.map(Into::into),
        }
    }

    fn layout() -> Vec<UniformDesc> {
        vec![
            UniformDesc::new("to_screen", UniformType::Mat4),
            UniformDesc::new("to_world", UniformType::Mat4),
            UniformDesc::new("vectors", UniformType::Float4).array(MESH_VECTORS),
        ]
    }
}

#[derive(Clone, Copy)]
struct MeshPipelines {
    plain: Pipeline,
    patterned: Pipeline,
}

/// One for each [`Shader`](super::Shader), in its order.
pub type SpritePipelines = [Pipeline; 3];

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
        let [plain_sprite, shapes, lettering] =
            [include_str!("plain.frag"), include_str!("shapes.frag"), include_str!("lettering.frag")]
                .map(|fragment| sprite_shader(backend, fragment));
        let [plain, patterned, water] =
            [include_str!("plain.frag"), include_str!("mesh.frag"), include_str!("water.frag")]
                .map(|fragment| shader(backend, include_str!("mesh.vert"), fragment, MeshUniforms::layout()));

        let tested = PipelineParams { depth_test: Comparison::LessOrEqual, depth_write: true, ..Default::default() };
        let color_blend = Some(premultiplied());
        let [in_world, flat] = [(VertexFormat::Float3, tested), (VertexFormat::Float2, PipelineParams::default())].map(
            |(position, params)| {
                [
                    sprite_pipeline(backend, plain_sprite, position, params),
                    sprite_pipeline(backend, shapes, position, PipelineParams { color_blend, ..params }),
                    sprite_pipeline(backend, lettering, position, PipelineParams { color_blend, ..params }),
                ]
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

pub fn for_photos(backend: &mut dyn RenderingBackend) -> Pipeline {
    let shader = sprite_shader(backend, include_str!("photo.frag"));
    let params = PipelineParams { color_blend: Some(premultiplied()), ..PipelineParams::default() };
    sprite_pipeline(backend, shader, VertexFormat::Float2, params)
}

fn premultiplied() -> BlendState {
    BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha))
}

fn sprite_shader(backend: &mut dyn RenderingBackend, fragment: &str) -> ShaderId {
    shader(backend, include_str!("sprite.vert"), fragment, vec![UniformDesc::new("to_screen", UniformType::Mat4)])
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
