//! The only code that talks to the graphics card.

mod mesh;
mod pipelines;
mod sprites;
mod streams;
mod surface;
mod tiles;

pub use mesh::{circle, MeshBuilder};
pub use sprites::{Edge, Fill, SpriteVertex, Sprites};
pub use surface::{Grain, MeshVertex, Surface};

use super::colour::Colour;
use super::palette::WHITE;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use macroquad::miniquad::{
    gl, BufferId, BufferSource, BufferType, BufferUsage, FilterMode, MipmapFilterMode, PassAction, Pipeline,
    RenderingBackend, TextureId, TextureParams, TextureWrap, UniformsSource,
};
use pipelines::{MeshUniforms, Pipelines};
use streams::Streams;
use tiles::{Tile, View};

/// A square picture, in rows of red, green, blue and alpha.
pub struct Image {
    side: usize,
    pub texels: Vec<[u8; 4]>,
}

impl Image {
    pub fn new(side: usize) -> Self {
        Self { side, texels: vec![[0; 4]; side * side] }
    }
}

/// A tiling picture on the card. Its red darkens a surface, and its green lights it with the lamps' colour. Its blue and
/// its alpha are the other kinds of [`Grain`].
#[derive(Clone, Copy)]
pub struct Pattern(TextureId);

#[derive(Clone, Copy)]
struct Buffers {
    vertices: BufferId,
    indices: BufferId,
}

/// A mesh on the card. Its memory is given back by [`Gpu::free`].
pub struct Mesh(Vec<(Buffers, Vec<Tile>)>);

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

/// A camera in an atmosphere.
pub struct CameraUniforms {
    pub to_screen: Mat4,
    pub eye: Vec3,
    pub atmosphere: Atmosphere,
    /// Seconds, by which water moves.
    pub clock: f32,
}

/// How a mesh is laid into the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Solid,
    /// Solid, and turned inside out by its placement.
    Mirrored,
    /// These lie level. They come after all that is solid, and each face covers those before it.
    Paint,
    Water,
}

/// One showing of a mesh.
#[derive(Clone, Copy)]
pub struct Placement {
    pub to_world: Mat4,
    pub pattern: Pattern,
    pub tint: Colour,
    /// The colour of what the pattern lights.
    pub lamps: Colour,
    /// Metres that each vertex moves out along its normal.
    pub swell: f32,
    pub layer: Layer,
    /// Metres from the eye beyond which its tiles are left out.
    pub range: f32,
    /// The most draw calls to spend on leaving tiles out.
    pub most_calls: usize,
}

impl Placement {
    /// Solid, and where it was built.
    pub fn new(pattern: Pattern, lamps: Colour) -> Self {
        let (layer, range) = (Layer::Solid, f32::INFINITY);
        Self { to_world: Mat4::IDENTITY, pattern, tint: WHITE, lamps, swell: 0.0, layer, range, most_calls: 3 }
    }
}

pub struct Gpu {
    backend: Box<dyn RenderingBackend>,
    pipelines: Pipelines,
    atlas: TextureId,
    streams: Streams<Buffers>,
}

impl Gpu {
    pub fn new(font_atlas: &Image) -> Self {
        let mut backend = macroquad::miniquad::window::new_rendering_backend();
        let atlas = upload_image(&mut *backend, font_atlas, TextureParams::default());
        Self { pipelines: Pipelines::new(&mut *backend), backend, atlas, streams: Streams::new() }
    }

    pub fn pattern(&mut self, image: &Image) -> Pattern {
        let params = TextureParams { wrap: TextureWrap::Repeat, allocate_mipmaps: true, ..TextureParams::default() };
        let texture = upload_image(&mut *self.backend, image, params);
        self.backend.texture_generate_mipmaps(texture);
        self.backend.texture_set_min_filter(texture, FilterMode::Linear, MipmapFilterMode::Nearest);
        Pattern(texture)
    }

    pub fn upload(&mut self, builder: &MeshBuilder) -> Mesh {
        let parts = builder.parts.iter().map(|part| {
            let sources = [BufferSource::slice(&part.vertices), BufferSource::slice(&part.indices)];
            (Buffers::new(&mut *self.backend, BufferUsage::Immutable, sources), part.tiles())
        });
        Mesh(parts.collect())
    }

    pub fn free(&mut self, mesh: Mesh) {
        for (buffers, _) in mesh.0 {
            self.backend.delete_buffer(buffers.vertices);
            self.backend.delete_buffer(buffers.indices);
        }
    }

    pub fn begin_frame(&mut self, backdrop: Colour) {
        self.streams.begin_frame();
        self.backend.begin_default_pass(PassAction::Clear {
            color: Some(backdrop.rgb.extend(1.0).into()),
            depth: Some(1.0),
            stencil: None,
        });
    }

    pub fn end_frame(&mut self) {
        self.backend.end_render_pass();
        self.backend.commit_frame();
    }

    pub fn draw_mesh(&mut self, mesh: &Mesh, shot: &CameraUniforms, placement: Placement) {
        let Atmosphere { sun, sunlight, skylight, haze, visibility } = shot.atmosphere;
        let colour = |colour: Colour| colour.rgb.extend(colour.alpha).to_array();
        let uniforms = MeshUniforms {
            to_screen: shot.to_screen.to_cols_array(),
            to_world: placement.to_world.to_cols_array(),
            eye_and_visibility: shot.eye.extend(visibility).into(),
            sun_and_swell: sun.extend(placement.swell).into(),
            sun_and_clock: sun.xz().normalize().extend(0.0).extend(shot.clock).into(),
            colours: [sunlight, skylight, haze[0], haze[1], placement.tint, placement.lamps].map(colour),
        };
        let backend = &mut self.backend;
        let (pipeline, hides) = match placement.layer {
            Layer::Solid if placement.tint.alpha < 1.0 => (&self.pipelines.glass, true),
            Layer::Solid => (&self.pipelines.solid, true),
            Layer::Mirrored => (&self.pipelines.mirrored, true),
            Layer::Paint => (&self.pipelines.glass, false),
            Layer::Water => (&self.pipelines.water, false),
        };
        backend.apply_pipeline(pipeline);
        backend.apply_uniforms(UniformsSource::table(&uniforms));
        write_depth(hides);
        let view = View { to_screen: shot.to_screen * placement.to_world, eye: shot.eye, range: placement.range };
        for (buffers, tiles) in &mesh.0 {
            // A mesh of one tile may be moved or swollen, and is not worth testing.
            let runs = match &tiles[..] {
                [only] => vec![only.indices.clone()],
                _ => tiles::in_view(tiles, &view, placement.most_calls.div_ceil(mesh.0.len())),
            };
            backend.apply_bindings_from_slice(&[buffers.vertices], buffers.indices, &[placement.pattern.0]);
            runs.into_iter().for_each(|run| backend.draw(run.start as i32, run.len() as i32, 1));
        }
        write_depth(true);
    }

    /// Draws sprites in logical pixels, over everything.
    pub fn draw_flat(&mut self, sprites: &Sprites<Vec2>, screen: Vec2) {
        let to_screen = Mat4::orthographic_rh_gl(0.0, screen.x, screen.y, 0.0, -1.0, 1.0);
        self.draw_sprites(sprites, to_screen, self.pipelines.overlay);
    }

    /// Draws sprites that meshes can hide, and that hide nothing themselves.
    pub fn draw_among(&mut self, sprites: &Sprites, to_screen: Mat4) {
        write_depth(false);
        self.draw_sprites(sprites, to_screen, self.pipelines.effects);
        write_depth(true);
    }

    fn draw_sprites<Position>(&mut self, sprites: &Sprites<Position>, to_screen: Mat4, pipeline: Pipeline) {
        if sprites.indices.is_empty() {
            return;
        }
        let backend = &mut *self.backend;
        let buffers = self.streams.take(|| {
            let most = sprites::MAX_VERTICES;
            let sources = [BufferSource::empty::<SpriteVertex>(most), BufferSource::empty::<u16>(6 * most)];
            Buffers::new(backend, BufferUsage::Stream, sources)
        });
        backend.buffer_update(buffers.vertices, BufferSource::slice(&sprites.vertices));
        backend.buffer_update(buffers.indices, BufferSource::slice(&sprites.indices));
        backend.apply_pipeline(&pipeline);
        backend.apply_uniforms(UniformsSource::table(&to_screen.to_cols_array()));
        backend.apply_bindings_from_slice(&[buffers.vertices], buffers.indices, &[self.atlas]);
        backend.draw(0, sprites.indices.len() as i32, 1);
    }
}

impl Buffers {
    fn new(backend: &mut dyn RenderingBackend, usage: BufferUsage, [vertices, indices]: [BufferSource; 2]) -> Self {
        Self {
            vertices: backend.new_buffer(BufferType::VertexBuffer, usage, vertices),
            indices: backend.new_buffer(BufferType::IndexBuffer, usage, indices),
        }
    }
}

/// miniquad tests depth only in a pipeline that also writes it, so the writing is stopped behind its back.
fn write_depth(writes: bool) {
    // SAFETY: it sets one flag in the context, which is current on this thread.
    unsafe { gl::glDepthMask(writes.into()) };
}

fn upload_image(backend: &mut dyn RenderingBackend, image: &Image, params: TextureParams) -> TextureId {
    let params = TextureParams { width: image.side as u32, height: image.side as u32, ..params };
    backend.new_texture_from_data_and_format(image.texels.as_flattened(), params)
}
