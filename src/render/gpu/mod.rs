//! The only code that talks to the graphics card.

mod calls;
mod culling;
mod draw_list;
mod horizon;
mod mesh;
mod photo;
mod piece;
mod pipelines;
mod sprites;
mod streams;
mod surface;

pub use draw_list::{Atmosphere, DrawList, Layer, Placement};
pub use horizon::Occluder;
pub use mesh::{circle, MeshBuilder};
pub use photo::Photo;
pub use piece::Level;
pub use sprites::{Edge, Fill, Shader, SpriteVertex, Sprites};
pub use surface::{Grain, MeshVertex, Surface};

use super::colour::Colour;
use crate::math::Camera;
use crate::screen::{Pane, Rect};
use calls::{Call, Calls};
use glam::{vec2, Mat2, Mat3, Mat4, Vec2};
use macroquad::miniquad::{
    gl, window, BufferId, BufferSource, BufferType, BufferUsage, FilterMode, MipmapFilterMode, PassAction, Pipeline,
    RenderingBackend, TextureId, TextureParams, TextureWrap, UniformsSource,
};
use piece::{Bounds, Cluster, Piece};
use pipelines::{MeshUniforms, Pipelines, SpritePipelines};
use std::ops::Range;
use streams::Stream;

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

/// A tiling picture on the card. Its red darkens a surface, and its green adds the lamps' colour to it. Its blue and
/// its alpha are the other kinds of [`Grain`].
#[derive(Clone, Copy)]
pub struct Pattern(TextureId);

/// A mesh on the card. Its memory is given back by [`Gpu::free`].
pub struct Mesh(Vec<MeshPart>);

struct MeshPart {
    vertices: BufferId,
    triangles: Triangles,
}

enum Triangles {
    /// Always drawn, however the mesh is turned, scaled or swollen.
    Whole { buffer: BufferId, count: usize, bounds: Bounds, grain: Grain },
    /// Those that may be seen go up to the card in each frame.
    InPieces(Vec<Piece>, Vec<Cluster>),
}

/// Sprites that have gone up to the card for this frame.
pub struct Batch<'a, Position> {
    sprites: &'a Sprites<Position>,
    vertices: BufferId,
    indices: BufferId,
}

pub struct Gpu {
    backend: Box<dyn RenderingBackend>,
    pipelines: Pipelines,
    photo_pipeline: Option<Pipeline>,
    atlas: TextureId,
    vertex_stream: Stream,
    index_stream: Stream,
    calls: Calls,
}

impl Gpu {
    pub fn new(font_atlas: &Image) -> Self {
        let mut backend = window::new_rendering_backend();
        Self {
            atlas: upload_image(&mut *backend, font_atlas, TextureParams::default()),
            pipelines: Pipelines::new(&mut *backend),
            photo_pipeline: None,
            backend,
            vertex_stream: Stream::new(BufferType::VertexBuffer),
            index_stream: Stream::new(BufferType::IndexBuffer),
            calls: Calls::default(),
        }
    }

    pub fn pattern(&mut self, image: &Image) -> Pattern {
        let params = TextureParams { wrap: TextureWrap::Repeat, allocate_mipmaps: true, ..TextureParams::default() };
        let texture = upload_image(&mut *self.backend, image, params);
        self.backend.texture_generate_mipmaps(texture);
        self.backend.texture_set_min_filter(texture, FilterMode::Linear, MipmapFilterMode::Nearest);
        Pattern(texture)
    }

    pub fn upload(&mut self, builder: &MeshBuilder) -> Mesh {
        let mut upload = |kind, source| self.backend.new_buffer(kind, BufferUsage::Immutable, source);
        let mut parts = Vec::new();
        for part in &builder.parts {
            let triangles = if part.is_whole() {
                Triangles::Whole {
                    buffer: upload(BufferType::IndexBuffer, BufferSource::slice(&part.indices)),
                    count: part.indices.len() / 3,
                    bounds: Bounds::of(&part.vertices),
                    grain: part.vertices.iter().map(MeshVertex::grain).max().unwrap_or(Grain::Smooth),
                }
            } else {
                let pieces = part.pieces();
                let clusters = Cluster::all(&pieces);
                Triangles::InPieces(pieces, clusters)
            };
            let vertices = upload(BufferType::VertexBuffer, BufferSource::slice(&part.vertices));
            parts.push(MeshPart { vertices, triangles });
        }
        Mesh(parts)
    }

    pub fn free(&mut self, mesh: Mesh) {
        for part in mesh.0 {
            self.backend.delete_buffer(part.vertices);
            if let Triangles::Whole { buffer, .. } = part.triangles {
                self.backend.delete_buffer(buffer);
            }
        }
    }

    pub fn begin_frame(&mut self, backdrop: Colour) {
        self.vertex_stream.begin_frame();
        self.index_stream.begin_frame();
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

    /// Draws a world into `pane`, the right way up for its player.
    pub fn draw(&mut self, list: DrawList, pane: Pane) {
        self.set_viewport(pane.shares);
        let mut calls = std::mem::take(&mut self.calls);
        calls.fill(&list, pane.right.rotate(pane.shares.size * Vec2::from(window::screen_size())).y.abs());
        // Clip space has its y up.
        let turn = Mat4::from_mat3(Mat3::from_mat2(Mat2::from_cols(
            vec2(pane.right.x, -pane.right.y),
            vec2(pane.right.y, pane.right.x),
        )));
        let camera = &Camera { to_screen: turn * list.camera.to_screen, ..*list.camera };
        let list = &DrawList { camera, ..list };
        let picked = self.index_stream.write(&mut *self.backend, calls.triangles.as_flattened());
        let behind_sky = calls.calls.partition_point(|call| list.meshes[call.entry].1.layer <= Layer::Reflection);
        for (calls, sprites) in [(&calls.calls[..behind_sky], list.sky), (&calls.calls[behind_sky..], list.effects)] {
            self.draw_calls(calls, list, picked);
            write_depth(false);
            if sprites.len() > 0 {
                let batch = self.upload_sprites(sprites);
                self.draw_sprites(&batch, 0..sprites.len(), list.camera.to_screen, self.pipelines.in_world);
            }
        }
        write_depth(true);
        self.calls = calls;
    }

    /// Lets what is drawn next cover all the meshes so far.
    pub fn clear_depth(&mut self) {
        self.backend.clear(None, Some(1.0), None);
    }

    pub fn upload_sprites<'a, Position>(&mut self, sprites: &'a Sprites<Position>) -> Batch<'a, Position> {
        let vertices = self.vertex_stream.write(&mut *self.backend, &sprites.vertices);
        Batch { sprites, vertices, indices: self.index_stream.write(&mut *self.backend, &sprites.indices) }
    }

    /// Draws some `indices` of a batch over all else in `pane`, in its own logical pixels. It is of this `size` in those.
    pub fn draw_flat(&mut self, batch: &Batch<Vec2>, indices: Range<usize>, pane: Pane, size: Vec2) {
        self.set_viewport(pane.shares);
        self.draw_sprites(batch, indices, flat_to_screen(size), self.pipelines.flat);
    }

    /// The width and height of the screen, and all that has been drawn on it: rows of red, green and blue, from the top.
    pub fn read_screen(&self) -> ([u32; 2], Vec<u8>) {
        let (width, height) = window::screen_size();
        let mut pixels = vec![[0_u8; 4]; width as usize * height as usize];
        // SAFETY: there is room for so many pixels of four bytes, and the context is current on this thread.
        unsafe {
            gl::glReadPixels(
                0,
                0,
                width as i32,
                height as i32,
                gl::GL_RGBA,
                gl::GL_UNSIGNED_BYTE,
                pixels.as_mut_ptr().cast(),
            )
        }
        let from_top = pixels.rchunks(width as usize).flatten();
        ([width as u32, height as u32], from_top.flat_map(|&[red, green, blue, _]| [red, green, blue]).collect())
    }

    fn set_viewport(&mut self, viewport: Rect) {
        let screen = Vec2::from(window::screen_size());
        let [first, end] = [viewport.corner, viewport.end()].map(|corner| (corner * screen).round().as_ivec2());
        // GL counts its rows from the bottom.
        self.backend.apply_viewport(first.x, screen.y as i32 - end.y, end.x - first.x, end.y - first.y);
    }

    /// `picked` holds the indices of the calls that have no buffer of their own.
    fn draw_calls(&mut self, calls: &[Call], list: &DrawList, picked: BufferId) {
        let backend = &mut self.backend;
        // Every call to the card is slow in a browser, so what is unchanged is not said again.
        let mut last = None;
        for call in calls {
            let placement = &list.meshes[call.entry].1;
            let (pipeline, uniforms) =
                (self.pipelines.for_mesh(placement, call.is_patterned), MeshUniforms::new(list, placement));
            let state = (pipeline, placement.layer);
            if last.as_ref().is_none_or(|(last_state, _)| *last_state != state) {
                backend.apply_pipeline(&pipeline);
                write_depth(matches!(placement.layer, Layer::Scenery | Layer::Reflection | Layer::Foreground));
            }
            if last.replace((state, uniforms)) != Some((state, uniforms)) {
                backend.apply_uniforms(UniformsSource::table(&uniforms));
            }
            backend.apply_bindings_from_slice(
                &[call.vertices],
                call.index_buffer.unwrap_or(picked),
                &[placement.pattern.0],
            );
            backend.draw(3 * call.triangles.start as i32, 3 * call.triangles.len() as i32, 1);
        }
    }

    fn draw_sprites<Position>(
        &mut self,
        batch: &Batch<Position>,
        indices: Range<usize>,
        to_screen: Mat4,
        pipelines: SpritePipelines,
    ) {
        for (run, shader) in batch.sprites.runs() {
            let run = run.start.max(indices.start)..run.end.min(indices.end);
            if !run.is_empty() {
                self.draw_run(batch, run, to_screen, pipelines[shader as usize], self.atlas);
            }
        }
    }

    fn draw_run<Position>(
        &mut self,
        batch: &Batch<Position>,
        run: Range<usize>,
        to_screen: Mat4,
        pipeline: Pipeline,
        image: TextureId,
    ) {
        self.backend.apply_pipeline(&pipeline);
        self.backend.apply_uniforms(UniformsSource::table(&to_screen.to_cols_array()));
        self.backend.apply_bindings_from_slice(&[batch.vertices], batch.indices, &[image]);
        self.backend.draw(run.start as i32, run.len() as i32, 1);
    }
}

fn flat_to_screen(size: Vec2) -> Mat4 {
    Mat4::orthographic_rh_gl(0.0, size.x, size.y, 0.0, -1.0, 1.0)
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
