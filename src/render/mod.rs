//! The raycaster: a `World` in, pixels out. `docs/performance.md` tells how a frame is made.

mod bits;
mod camera;
mod chunks;
mod colour;
mod detail;
mod eye;
mod framebuffer;
mod geometry;
mod grid_walk;
#[cfg(test)]
mod joining_tests;
mod lanes;
mod layout;
mod light;
#[cfg(test)]
mod light_tests;
mod noise;
mod paint;
mod patch;
mod props;
#[cfg(test)]
mod random_scene;
mod renderer;
mod sector;
#[cfg(test)]
mod shape_tests;
mod shared_planes;
mod slots;
mod stains;
mod strip_bins;
mod surface;
#[cfg(test)]
mod tests;
mod things;
mod trace;
mod vector;

pub use eye::View;
pub use framebuffer::Framebuffer;
pub use lanes::Instructions;
pub use renderer::Renderer;

/// Makes this thread one of the pool that draws frames. A frame then needs no hand-over to the
/// pool, which would cost a wake-up and, now and then, an allocation.
/// With 0 `threads` there is one for each core.
pub fn enlist_this_thread(threads: usize) {
    // If the pool exists already, drawing still works through it.
    _ = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build_global();
}
