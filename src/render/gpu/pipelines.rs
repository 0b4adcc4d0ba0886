//! The shaders, and the ways in which each is used.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation, Pipeline, PipelineParams,
    RenderingBackend, ShaderId, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat,
};

/// As mesh.vert takes them.
#[repr(C)]
pub struct MeshUniforms {
    pub to_screen: [f32; 16],
    pub to_world: [f32; 16],
    pub eye_and_visibility: [f32; 4],
    pub sun_and_swell: [f32; 4],
    pub sun_and_clock: [f32; 4],
    /// In the order of [`MESH_COLOURS`].
    pub colours: [[f32; 4]; 6],
}

const MESH_COLOURS: [&str; 6] = ["sunlight", "skylight", "warm_haze", "cool_haze", "tint", "lamps"];

pub struct Pipelines {
    pub solid: Pipeline,
    pub glass: Pipeline,
    pub mirrored: Pipeline,
    pub water: Pipeline,
    pub effects: Pipeline,
    pub overlay: Pipeline,
}

impl Pipelines {
    pub fn new(backend: &mut dyn RenderingBackend) -> Self {
        let mut uniforms = vec![UniformDesc::new("to_screen", UniformType::Mat4)];
        let sprite = shader(backend, include_str!("sprite.vert"), include_str!("sprite.frag"), uniforms.clone());
        uniforms.push(UniformDesc::new("to_world", UniformType::Mat4));
        let vectors = ["eye_and_visibility", "sun_and_swell", "sun_and_clock"].into_iter().chain(MESH_COLOURS);
        uniforms.extend(vectors.map(|name| UniformDesc::new(name, UniformType::Float4)));
        let mesh = shader(backend, include_str!("mesh.vert"), include_str!("mesh.frag"), uniforms.clone());
        let water = shader(backend, include_str!("mesh.vert"), include_str!("water.frag"), uniforms);

        let mut pipeline = |shader, (position, uv, bytes): (_, _, &[&'static str]), params| {
            let mut attributes = vec![VertexAttribute::new("position", position), VertexAttribute::new("uv", uv)];
            attributes.extend(bytes.iter().map(|name| VertexAttribute::new(name, VertexFormat::Byte4)));
            backend.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
        };
        let of_mesh = (VertexFormat::Float3, VertexFormat::Float2, &["colour", "normal", "shares"][..]);
        let of_sprite = (VertexFormat::Float3, VertexFormat::Short2, &["colour", "edge"][..]);
        let of_flat_sprite = (VertexFormat::Float2, VertexFormat::Short2, &["colour", "edge"][..]);
        let tested = PipelineParams { depth_test: Comparison::LessOrEqual, depth_write: true, ..Default::default() };
        let premultiplied = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, premultiplied));
        Self {
            solid: pipeline(mesh, of_mesh, PipelineParams { cull_face: CullFace::Back, ..tested }),
            glass: pipeline(mesh, of_mesh, PipelineParams { cull_face: CullFace::Back, color_blend, ..tested }),
            mirrored: pipeline(mesh, of_mesh, PipelineParams { cull_face: CullFace::Front, ..tested }),
            water: pipeline(water, of_mesh, PipelineParams { color_blend, ..tested }),
            effects: pipeline(sprite, of_sprite, PipelineParams { color_blend, ..tested }),
            overlay: pipeline(sprite, of_flat_sprite, PipelineParams { color_blend, ..Default::default() }),
        }
    }
}

fn shader(backend: &mut dyn RenderingBackend, vertex: &str, fragment: &str, uniforms: Vec<UniformDesc>) -> ShaderId {
    let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["image".to_owned()] };
    let compiled = backend.new_shader(ShaderSource::Glsl { vertex, fragment }, meta);
    compiled.unwrap_or_else(|error| panic!("the graphics driver refused a shader: {error}"))
}
