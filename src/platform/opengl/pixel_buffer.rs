//! Memory of the driver's, from which the graphics card fetches a texture by itself.

use std::mem::MaybeUninit;

use gl::types::GLuint;

pub struct PixelBuffer(GLuint);

impl PixelBuffer {
    pub fn new() -> Self {
        let mut name = 0;
        // SAFETY: the context is current, and the pointer is to a live local.
        unsafe { gl::GenBuffers(1, &mut name) };
        Self(name)
    }

    /// Fresh room for so many pixels, so that nothing waits for the card to be done with the last.
    /// `None` if the driver has no memory left.
    pub fn map(&mut self, length: usize) -> Option<&mut [MaybeUninit<u32>]> {
        let (target, bytes) = (gl::PIXEL_UNPACK_BUFFER, (length * size_of::<u32>()) as isize);
        // SAFETY: the context is current. The mapping has that size and is aligned for any type, and
        // it lasts until this or `unmap` is called, which ends the borrow.
        unsafe {
            gl::BindBuffer(target, self.0);
            gl::BufferData(target, bytes, std::ptr::null(), gl::STREAM_DRAW);
            let place = gl::MapBufferRange(
                target,
                0,
                bytes,
                gl::MAP_WRITE_BIT | gl::MAP_INVALIDATE_BUFFER_BIT,
            );
            gl::BindBuffer(target, 0);
            (!place.is_null()).then(|| std::slice::from_raw_parts_mut(place.cast(), length))
        }
    }

    /// Calls `read` with the buffer in the place of the program's memory, unless its pixels are lost.
    pub fn unmap(&mut self, read: impl FnOnce()) {
        // SAFETY: the context is current, and no pointer is passed.
        unsafe {
            gl::BindBuffer(gl::PIXEL_UNPACK_BUFFER, self.0);
            if gl::UnmapBuffer(gl::PIXEL_UNPACK_BUFFER) == gl::TRUE {
                read();
            }
            gl::BindBuffer(gl::PIXEL_UNPACK_BUFFER, 0);
        }
    }
}
