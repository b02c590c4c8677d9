//! The one quad that draws everything, and the buffer of its instances.

use std::mem::offset_of;
use std::ops::Range;

use gl::types::{GLenum, GLint, GLsizei, GLuint};

use crate::ui::Instance;

/// As a triangle strip.
const CORNERS: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]];

/// Components, type and offset of the inputs of `shaders/quad.vert`, from location 1 on.
const ATTRIBUTES: [(GLint, GLenum, usize); 8] = [
    (4, gl::FLOAT, offset_of!(Instance, corners)),
    (4, gl::FLOAT, offset_of!(Instance, corners) + 16),
    (4, gl::FLOAT, offset_of!(Instance, texels)),
    (4, gl::UNSIGNED_BYTE, offset_of!(Instance, colours)),
    (4, gl::UNSIGNED_BYTE, offset_of!(Instance, colours) + 4),
    (4, gl::UNSIGNED_BYTE, offset_of!(Instance, colours) + 8),
    (4, gl::UNSIGNED_BYTE, offset_of!(Instance, colours) + 12),
    (1, gl::FLOAT, offset_of!(Instance, source)),
];

/// Its vertex array and instance buffer stay bound for good.
pub struct QuadMesh {
    instances: usize,
}

impl QuadMesh {
    pub fn new() -> Self {
        // SAFETY: the context is current; the pointers are to live locals and to `CORNERS`,
        // which is passed with its size.
        unsafe {
            let (mut array, mut buffers) = (0, [0; 2]);
            gl::GenVertexArrays(1, &mut array);
            gl::BindVertexArray(array);
            gl::GenBuffers(2, buffers.as_mut_ptr());
            gl::BindBuffer(gl::ARRAY_BUFFER, buffers[0]);
            let bytes = size_of_val(&CORNERS) as isize;
            gl::BufferData(gl::ARRAY_BUFFER, bytes, CORNERS.as_ptr().cast(), gl::STATIC_DRAW);
            gl::VertexAttribPointer(0, 2, gl::FLOAT, gl::FALSE, 0, std::ptr::null());
            gl::EnableVertexAttribArray(0);
            gl::BindBuffer(gl::ARRAY_BUFFER, buffers[1]);
        }
        Self { instances: 0 }
    }

    pub fn upload(&mut self, instances: &[Instance]) {
        self.instances = instances.len();
        let bytes = size_of_val(instances) as isize;
        // SAFETY: the context is current, and the slice is passed with its size.
        unsafe {
            gl::BufferData(gl::ARRAY_BUFFER, bytes, instances.as_ptr().cast(), gl::STREAM_DRAW)
        };
    }

    /// Draws the quad once, for a program that reads no instance.
    pub fn draw_alone(&self) {
        // SAFETY: the context is current, and only the four corners are read.
        unsafe {
            for location in 1..=ATTRIBUTES.len() {
                gl::DisableVertexAttribArray(location as GLuint);
            }
            gl::DrawArrays(gl::TRIANGLE_STRIP, 0, CORNERS.len() as GLsizei);
        }
    }

    pub fn draw_instances(&self, range: Range<usize>) {
        assert!(range.end <= self.instances, "these instances were not uploaded");
        let stride = size_of::<Instance>();
        // SAFETY: the context is current; the "pointers" are offsets into the instance buffer,
        // which holds the whole range.
        unsafe {
            // GL 3.3 cannot start at an instance, so the attributes are moved to it.
            for (location, (components, kind, offset)) in (1..).zip(ATTRIBUTES) {
                let start = std::ptr::without_provenance(range.start * stride + offset);
                let normalised = u8::from(kind == gl::UNSIGNED_BYTE);
                gl::VertexAttribPointer(
                    location,
                    components,
                    kind,
                    normalised,
                    stride as GLsizei,
                    start,
                );
                gl::VertexAttribDivisor(location, 1);
                gl::EnableVertexAttribArray(location);
            }
            gl::DrawArraysInstanced(
                gl::TRIANGLE_STRIP,
                0,
                CORNERS.len() as GLsizei,
                range.len() as GLsizei,
            );
        }
    }
}
