//! The raycaster: a `World` in, pixels out. `docs/performance.md` tells how a frame is made.

mod camera;
mod chunks;
mod exit;
mod eye;
mod frame;
mod geometry;
mod lanes;
mod light;
mod paint;
mod patch;
mod props;
mod renderer;
mod space;
mod surface;
#[cfg(test)]
mod tests;
mod things;
mod trace;

pub use eye::View;
pub use frame::Frame;
pub use lanes::Instructions;
pub use renderer::Renderer;

/// Makes this thread one of the pool that draws frames. A frame then needs no hand-over to the
/// pool, which would cost a wake-up and, now and then, an allocation.
pub fn enlist_this_thread() {
    // If the pool exists already, drawing still works through it.
    _ = rayon::ThreadPoolBuilder::new().use_current_thread().build_global();
}
