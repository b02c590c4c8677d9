//! Textures. Each kind has a texture unit to itself, so only the panes of a split screen take turns.

use gl::types::{GLenum, GLint, GLuint};

use super::pixel_buffer::PixelBuffer;
use crate::ui::{self, Region};

#[derive(Clone, Copy)]
pub enum Unit {
    Scene,
    Glyphs,
    Pictures,
    OldScreen,
}

pub struct Texture {
    unit: Unit,
    name: GLuint,
    size: [u32; 2],
}

impl Texture {
    pub fn new(unit: Unit, size: [u32; 2]) -> Self {
        let mut texture = Self { unit, name: 0, size: [0, 0] };
        // SAFETY: the context is current, and the pointer is to a live local.
        unsafe {
            gl::GenTextures(1, &mut texture.name);
            texture.select();
            for (parameter, value) in [
                (gl::TEXTURE_MIN_FILTER, gl::LINEAR),
                (gl::TEXTURE_MAG_FILTER, gl::LINEAR),
                (gl::TEXTURE_WRAP_S, gl::CLAMP_TO_EDGE),
                (gl::TEXTURE_WRAP_T, gl::CLAMP_TO_EDGE),
            ] {
                gl::TexParameteri(gl::TEXTURE_2D, parameter, value as GLint);
            }
        }
        texture.resize(size);
        texture
    }

    /// A new size loses the contents.
    pub fn resize(&mut self, size: [u32; 2]) {
        if std::mem::replace(&mut self.size, size) == size {
            return;
        }
        let [width, height] = size.map(|side| side as GLint);
        let (stored, given, _) = self.format();
        self.select();
        // SAFETY: the context is current, and a null pointer asks for storage only.
        unsafe {
            let (kind, none) = (gl::UNSIGNED_BYTE, std::ptr::null());
            gl::TexImage2D(gl::TEXTURE_2D, 0, stored as GLint, width, height, 0, given, kind, none);
        }
    }

    /// Takes all its rows from a filled buffer, in which they start `stride` texels apart. The card
    /// fetches them while the program goes on.
    pub fn write_from(&mut self, buffer: &mut PixelBuffer, stride: usize) {
        // SAFETY: the pointer is an offset into the buffer, whose size GL checks.
        buffer.unmap(|| unsafe {
            self.write_rows(Region { corner: [0, 0], size: self.size }, std::ptr::null(), stride)
        });
    }

    /// # Safety
    ///
    /// `texels` must lead to all rows of the region, which start `stride` texels apart.
    unsafe fn write_rows(&mut self, region: Region, texels: *const u8, stride: usize) {
        let ([x, y], [width, height]) = (region.corner.map(|place| place as GLint), region.size);
        let (_, given, _) = self.format();
        self.select();
        // SAFETY: the context is current, and the caller vouches for the texels.
        unsafe {
            gl::PixelStorei(gl::UNPACK_ALIGNMENT, 1);
            gl::PixelStorei(gl::UNPACK_ROW_LENGTH, stride as GLint);
            let (width, height, data) = (width as GLint, height as GLint, texels.cast());
            gl::TexSubImage2D(
                gl::TEXTURE_2D,
                0,
                x,
                y,
                width,
                height,
                given,
                gl::UNSIGNED_BYTE,
                data,
            );
        }
    }

    /// Becomes a copy of what was just painted.
    pub fn copy_screen(&mut self, size: [u32; 2]) {
        self.resize(size);
        self.select();
        let [width, height] = size.map(|side| side as GLint);
        // SAFETY: the context is current, and no pointer is passed.
        unsafe { gl::CopyTexSubImage2D(gl::TEXTURE_2D, 0, 0, 0, 0, 0, width, height) };
    }

    /// How GL stores the texels, how we give them, and the bytes in each.
    fn format(&self) -> (GLenum, GLenum, usize) {
        match self.unit {
            Unit::Glyphs => (gl::R8, gl::RED, 1),
            Unit::Scene | Unit::Pictures => (gl::RGBA8, gl::RGBA, 4),
            Unit::OldScreen => (gl::RGB8, gl::RGB, 3),
        }
    }

    pub fn select(&self) {
        // SAFETY: the context is current, and no pointer is passed.
        unsafe {
            gl::ActiveTexture(gl::TEXTURE0 + self.unit as GLenum);
            gl::BindTexture(gl::TEXTURE_2D, self.name);
        }
    }
}

impl ui::Texture for Texture {
    fn write(&mut self, region: Region, texels: &[u8]) {
        let [width, height] = region.size.map(|side| side as usize);
        assert!(width * height * self.format().2 <= texels.len(), "too few texels for the region");
        // SAFETY: as was just checked.
        unsafe { self.write_rows(region, texels.as_ptr(), width) };
    }
}
