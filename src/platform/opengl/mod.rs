//! Paints a [`Frame`] with OpenGL 3.3, in a draw call for each scene and two more: opaque, blended.
//!
//! There is one painter to a context. That context stays current on the painter's thread, and
//! frees the painter's objects when it ends.

mod mesh;
mod pixel_buffer;
mod program;
mod texture;

use std::ffi::c_void;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gl::types::GLint;
use image::RgbImage;
use mesh::QuadMesh;
use pixel_buffer::PixelBuffer;
use program::Program;
use texture::{Texture, Unit};

use crate::ui::{ATLAS_SIDE, Batcher, Frame, Rect, SceneImage};

/// One thread copies so many pixels at a time.
const COPIED_PIXELS: usize = 1 << 17;

pub struct Painter {
    scene_program: Program,
    quad_program: Program,
    mesh: QuadMesh,
    batcher: Batcher<Texture>,
    scenes: Vec<Scene>,
    old_screen: Texture,
    melt: Option<u64>,
    loaded: Loaded,
}

/// The 3D picture of one pane.
struct Scene {
    texture: Texture,
    buffer: PixelBuffer,
    /// That which the texture holds.
    revision: Option<(usize, u64)>,
}

/// The frame that is on the GPU, which can be drawn again without its [`Frame`].
#[derive(Default)]
struct Loaded {
    size: [u32; 2],
    /// The area and greyness of each.
    scenes: Vec<(Rect, f32)>,
    gamma: f32,
    opaque: Range<usize>,
    blended: Range<usize>,
}

/// The work that one frame took.
#[derive(Clone, Copy, Debug, Default)]
pub struct PaintCounts {
    pub draw_calls: usize,
    pub scene_uploads: usize,
    pub atlas_uploads: usize,
    /// For the scenes, as far as other work did not hide it.
    pub upload_time: Duration,
}

impl Painter {
    /// `find` gives the address of a function of the current context.
    pub fn new(find: impl FnMut(&'static str) -> *const c_void) -> Result<Self> {
        gl::load_with(find);
        ensure!(gl::VertexAttribDivisor::is_loaded(), "the graphics driver lacks OpenGL 3.3");
        let scene_program = Program::link(
            include_str!("../../../shaders/scene.vert"),
            include_str!("../../../shaders/scene.frag"),
            &[(c"scene", Unit::Scene)],
        )?;
        let quad_program = Program::link(
            include_str!("../../../shaders/quad.vert"),
            include_str!("../../../shaders/quad.frag"),
            &[
                (c"glyphs", Unit::Glyphs),
                (c"pictures", Unit::Pictures),
                (c"old_screen", Unit::OldScreen),
            ],
        )?;
        let atlas = |unit| Texture::new(unit, [ATLAS_SIDE; 2]);
        Ok(Self {
            scene_program,
            quad_program,
            mesh: QuadMesh::new(),
            batcher: Batcher::new(atlas(Unit::Glyphs), atlas(Unit::Pictures)),
            scenes: Vec::new(),
            old_screen: Texture::new(Unit::OldScreen, [1, 1]),
            melt: None,
            loaded: Loaded::default(),
        })
    }

    pub fn paint(&mut self, frame: &Frame) -> PaintCounts {
        let mut counts = PaintCounts::default();
        if frame.list.melt.is_some() && frame.list.melt != self.melt {
            // Swapping has lost the last frame's pixels, but all that drew them is still loaded.
            counts.draw_calls += self.draw();
            self.old_screen.copy_screen(self.loaded.size);
            self.melt = frame.list.melt;
        }
        let wanted = self.scenes.len().max(frame.scenes.len());
        self.scenes.resize_with(wanted, || Scene {
            texture: Texture::new(Unit::Scene, [1, 1]),
            buffer: PixelBuffer::new(),
            revision: None,
        });
        let (began, mut batching) = (Instant::now(), Duration::ZERO);
        let earlier_uploads = self.batcher.uploads();
        // Other threads copy the new scenes to the driver while this one turns the list into quads.
        let batch = rayon::in_place_scope(|scope| {
            for (image, scene) in frame.scenes.iter().zip(&mut self.scenes) {
                if scene.revision != Some(image.revision)
                    && let Some(place) = scene.buffer.map(image.pixels.len())
                {
                    for (to, from) in
                        place.chunks_mut(COPIED_PIXELS).zip(image.pixels.chunks(COPIED_PIXELS))
                    {
                        scope.spawn(|_| _ = to.write_copy_of_slice(from));
                    }
                }
            }
            let began = Instant::now();
            let batch = self.batcher.batch(&frame.list);
            self.mesh.upload(batch.instances);
            batching = began.elapsed();
            batch
        });
        for (image, scene) in frame.scenes.iter().zip(&mut self.scenes) {
            if scene.revision.replace(image.revision) != Some(image.revision) {
                // Each column goes up as a row; the vertex shader turns the picture back.
                scene.texture.resize([image.height as u32, image.width as u32]);
                scene.texture.write_from(&mut scene.buffer, image.stride);
                counts.scene_uploads += 1;
            }
        }
        counts.upload_time = began.elapsed() - batching;
        let placed =
            |scene: &SceneImage| (scene.area, scene.greyness.max(frame.list.scene_greyness));
        self.loaded = Loaded {
            size: frame.list.size,
            scenes: frame.scenes.iter().map(placed).collect(),
            gamma: frame.brightness.recip(),
            opaque: 0..batch.opaque,
            blended: batch.opaque..batch.instances.len(),
        };
        counts.atlas_uploads = self.batcher.uploads() - earlier_uploads;
        counts.draw_calls += self.draw();
        counts
    }

    /// The frame just painted. Call it before swapping.
    pub fn read_back(&self) -> RgbImage {
        let [width, height] = self.loaded.size;
        let mut image = RgbImage::new(width, height);
        // SAFETY: the context is current, and the image has room for its rows, tightly packed.
        unsafe {
            gl::PixelStorei(gl::PACK_ALIGNMENT, 1);
            let pixels = image.as_mut_ptr().cast();
            gl::ReadPixels(
                0,
                0,
                width as GLint,
                height as GLint,
                gl::RGB,
                gl::UNSIGNED_BYTE,
                pixels,
            );
        }
        image::imageops::flip_vertical_in_place(&mut image);
        image
    }

    /// Draws what is loaded, and returns the number of draw calls.
    fn draw(&self) -> usize {
        let loaded = &self.loaded;
        let window_size = (c"window_size", &loaded.size.map(|side| side as f32)[..]);
        let mut calls = 0;
        // SAFETY: the context is current, and no pointer is passed.
        unsafe {
            gl::Viewport(0, 0, loaded.size[0] as GLint, loaded.size[1] as GLint);
            gl::ClearColor(0.0, 0.0, 0.0, 1.0);
            gl::Clear(gl::COLOR_BUFFER_BIT);
            gl::BlendFunc(gl::ONE, gl::ONE_MINUS_SRC_ALPHA);
            gl::Disable(gl::BLEND);
        }
        for (&(area, greyness), Scene { texture, .. }) in loaded.scenes.iter().zip(&self.scenes) {
            texture.select();
            self.scene_program.select(&[
                window_size,
                (c"area", &[area.x, area.y, area.width, area.height]),
                (c"gamma", &[loaded.gamma]),
                (c"greyness", &[greyness]),
            ]);
            self.mesh.draw_alone();
            calls += 1;
        }
        self.quad_program.select(&[window_size]);
        for pass in [&loaded.opaque, &loaded.blended] {
            if !pass.is_empty() {
                self.mesh.draw_instances(pass.clone());
                calls += 1;
            }
            // SAFETY: the context is current, and no pointer is passed.
            unsafe { gl::Enable(gl::BLEND) };
        }
        calls
    }
}
