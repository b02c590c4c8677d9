//! Turns traced patches into pixels.
//!
//! The framebuffer is stored column by column, so one vector holds 4, 8 or 16 consecutive rows.
//! A kernel takes such a vector of rows across all the columns of a patch, then the next one down:
//!
//! ```text
//!   column  0 1 2 3 . . . 31
//!           # # # # ->          1. `lattice` chooses where the patch is lit
//!           # # # # ->          2. `samples` works out light and fog there
//!           # # # # ->          3. `wall` or `flat` fetches a vector of texels
//!           # # # # ->          4. `lighting` interpolates the light, and `shading` multiplies
//!           . . . .             5. `sweep` stores the rows that belong to the patch
//! ```
//!
//! Trims and decals are blended into the texels at step 3. Floors get their reflections once all
//! patches are painted. Sprites come last, and are blended over the result.
//!
//! There is one source for every instruction set. It uses only integer arithmetic and exactly
//! rounded floats, and no lane depends on the width of the vector, so all give the same pixels.

mod baked;
mod depth_ranges;
mod dynamic;
mod exposure;
mod face;
mod fence;
mod flat;
mod flat_overlay;
mod flat_tiles;
mod fog;
mod job;
mod lattice;
mod light_circles;
mod lighting;
mod mirror;
mod overlay;
mod picks;
mod plane;
mod reflection;
mod samples;
mod scene;
mod schedule;
mod scratch;
mod shading;
mod sky;
mod sky_columns;
mod slope;
mod sprite;
mod sprite_shading;
mod strip;
mod strip_sprites;
mod sweep;
#[cfg(test)]
mod tests;
mod texel_block;
mod texel_path;
mod texels;
mod wall;
mod wall_overlay;
mod wall_sampler;

use super::lanes::{Instructions, Lanes};
use super::light::Plane;
use super::patch::RayPacket;
use super::surface::Surface;
use super::trace::trace;
use super::vector::Vec3;
use dynamic::LightDepths;
pub use exposure::light_in_air;
use fence::Fences;
use flat_overlay::FlatOverlays;
use job::Job;
pub use light_circles::LightCircles;
use mirror::Mirror;
use overlay::StripDecals;
use reflection::Reflector;
use samples::LightSamples;
pub use scene::Scene;
pub use schedule::paint_frame;
use scratch::AlignedBuffer;
use sky::SkyColours;
use strip::Strip;
use strip_sprites::StripSprites;
use texel_block::TexelBlocks;
use wall_overlay::WallOverlays;

/// One thread's working memory.
pub struct Painter {
    packets: [RayPacket; Self::BATCH],
    samples: LightSamples,
    decals: StripDecals,
    sprites: StripSprites,
    wall_overlays: WallOverlays,
    flat_overlays: FlatOverlays,
    reflectors: Vec<Reflector>,
    mirror: Mirror,
    sky_colours: Box<SkyColours>,
    blocks: AlignedBuffer,
    flat_rows: AlignedBuffer,
}

impl Default for Painter {
    fn default() -> Self {
        Self {
            packets: std::array::from_fn(|_| RayPacket::new()),
            samples: LightSamples::default(),
            decals: StripDecals::default(),
            sprites: StripSprites::default(),
            wall_overlays: WallOverlays::default(),
            flat_overlays: FlatOverlays::default(),
            reflectors: Vec::with_capacity(256),
            mirror: Mirror::default(),
            sky_colours: Box::default(),
            blocks: AlignedBuffer::default(),
            flat_rows: AlignedBuffer::default(),
        }
    }
}

impl Painter {
    /// The most strips that are traced in a row, which is quicker than taking turns with painting them.
    const BATCH: usize = 8;

    fn resize(&mut self, stride: usize) {
        self.samples.resize(stride);
        self.mirror.resize(stride);
    }

    fn paint(&mut self, instructions: Instructions, scene: &Scene, strips: &mut [Strip]) {
        match instructions {
            Instructions::Scalar => self.paint_with(fearless_simd::Fallback::new(), scene, strips),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(lanes) => self.paint_with(lanes, scene, strips),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(lanes) => self.paint_with(lanes, scene, strips),
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(lanes) => self.paint_with(lanes, scene, strips),
        }
    }

    fn paint_with<L: Lanes>(&mut self, lanes: L, scene: &Scene, strips: &mut [Strip]) {
        for (packet, strip) in self.packets.iter_mut().zip(&*strips) {
            let count = strip.pixels.len() / strip.stride;
            trace(lanes, packet, scene.camera, scene.geometry, strip.first_column, count);
        }
        for (index, strip) in strips.iter_mut().enumerate() {
            self.paint_traced(lanes, scene, index, strip);
        }
    }

    fn paint_traced<L: Lanes>(&mut self, lanes: L, scene: &Scene, index: usize, strip: &mut Strip) {
        let Self {
            packets,
            samples,
            decals,
            sprites,
            wall_overlays,
            flat_overlays,
            reflectors,
            mirror,
            sky_colours,
            blocks,
            flat_rows,
        } = self;
        let packet = &packets[index];
        let lights = &LightDepths::new(lanes, scene, packet);
        decals.find(scene, packet);
        sprites.find(scene, packet);
        let blocks = &mut blocks.vectors::<L, TexelBlocks<L>>(lanes, 1)[0];
        for (index, patch) in packet.patches.iter().enumerate() {
            let job = &Job::new(lanes, scene, packet, patch, lights, decals);
            match patch.surface {
                Surface::Sky => sky::paint(lanes, job, sky_colours, strip),
                Surface::Fog => fog::paint(job, strip),
                Surface::Floor { sector } | Surface::Ceiling { sector } => {
                    let flat = plane::Flat::new(scene, patch.surface, sector);
                    if flat.slope == Vec3::default() {
                        flat::paint(
                            lanes,
                            job,
                            &flat,
                            samples,
                            (flat_overlays, blocks, flat_rows),
                            strip,
                        );
                        if flat.plane == Plane::Floor {
                            Reflector::find(lanes, (job, index), &flat, flat_overlays, reflectors);
                        }
                    } else {
                        slope::paint(lanes, job, &flat, samples, (flat_overlays, blocks), strip);
                    }
                }
                Surface::Wall(face) => {
                    wall::paint(
                        lanes,
                        job,
                        face,
                        samples,
                        (wall_overlays, &mut blocks.surface),
                        strip,
                    );
                }
            }
        }
        for reflector in reflectors.drain(..) {
            let patch = &packet.patches[reflector.patch];
            let job = &Job::new(lanes, scene, packet, patch, lights, decals);
            reflector.paint(lanes, job, (mirror, sprites), blocks, strip);
        }
        sprite::paint_all(
            lanes,
            scene,
            packet,
            sprites.iter(scene),
            Fences::new(scene, packet, lights, decals, (samples, &mut blocks.surface)),
            strip,
        );
    }
}
