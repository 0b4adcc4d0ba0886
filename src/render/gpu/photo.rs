//! Pictures that are copied from the screen and kept on the card.

use super::{pipelines, Gpu, Sprites};
use crate::render::colour::Colour;
use crate::screen::{Pane, Rect};
use glam::Vec2;
use macroquad::miniquad::{gl, window, RawId, TextureFormat, TextureId, TextureParams};

/// Its memory is given back by [`Gpu::free_photo`].
pub struct Photo(TextureId);

impl Gpu {
    /// Keeps what `draw` puts in a pane of `size` pixels, or of that shape on a smaller screen. It is a frame of its own.
    pub fn photograph(&mut self, size: Vec2, backdrop: Colour, draw: impl FnOnce(&mut Self, Pane)) -> Photo {
        let screen = Vec2::from(window::screen_size());
        let size = (size * (screen / size).min_element().min(1.0)).floor().max(Vec2::ONE);
        let shares = Rect { corner: Vec2::Y * (1.0 - size.y / screen.y), size: size / screen };
        self.begin_frame(backdrop);
        draw(self, Pane { shares, ..Pane::WHOLE });
        let (width, height) = (size.x as u32, size.y as u32);
        let params = TextureParams { width, height, format: TextureFormat::RGB8, ..TextureParams::default() };
        let texture = self.backend.new_render_texture(params);
        // SAFETY: the texture has just been made in the context, which is current on this thread. miniquad remembers
        // what it has bound, and ending the frame makes it forget.
        unsafe {
            let RawId::OpenGl(name) = self.backend.texture_raw_id(texture);
            gl::glBindTexture(gl::GL_TEXTURE_2D, name);
            gl::glCopyTexImage2D(gl::GL_TEXTURE_2D, 0, gl::GL_RGB, 0, 0, width as i32, height as i32, 0);
        }
        self.end_frame();
        Photo(texture)
    }

    pub fn free_photo(&mut self, photo: Photo) {
        self.backend.delete_texture(photo.0);
    }

    /// Draws sprites whose `uv` are points of `photo`, on a screen of this `size` in logical pixels.
    pub fn draw_photo(&mut self, photo: &Photo, sprites: &Sprites<Vec2>, size: Vec2) {
        // Its shader is compiled only now, to spare the first frame.
        let pipeline = *self.photo_pipeline.get_or_insert_with(|| pipelines::for_photos(&mut *self.backend));
        let batch = self.upload_sprites(sprites);
        self.set_viewport(Pane::WHOLE.shares);
        self.draw_run(&batch, 0..sprites.len(), super::flat_to_screen(size), pipeline, photo.0);
    }
}
