//! Threads take strips of columns as they come free. The strips do not depend on how many threads
//! there are, so neither do the pixels.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::Painter;
use super::scene::Scene;
use super::strip::Strip;
use crate::render::framebuffer::Framebuffer;
use crate::render::lanes::Instructions;
use crate::render::patch::PACKET;

/// A thread is only woken for at least this many pixels.
const PIXELS_PER_THREAD: usize = 60_000;
/// For each strip that a thread takes, so many must be left for each other thread. Then all end together.
const PARTS: usize = 4;

pub fn paint_frame(
    painters: &mut Vec<Painter>,
    instructions: Instructions,
    scene: &Scene,
    frame: &mut Framebuffer,
) {
    let threads =
        (frame.width() * frame.height() / PIXELS_PER_THREAD).clamp(1, rayon::current_num_threads());
    painters.resize_with(painters.len().max(threads), Painter::default);
    let stride = frame.stride();
    let strips = Mutex::new(frame.pixels_mut().chunks_mut(PACKET * stride).enumerate());
    let left = || strips.lock().unwrap_or_else(PoisonError::into_inner);
    painters[..threads].par_iter_mut().with_max_len(1).enumerate().for_each(|(thread, painter)| {
        // They come from both sides, since neighbouring strips share texels and light in a core's cache.
        let take = || if thread % 2 == 0 { left().next() } else { left().next_back() };
        painter.resize(stride);
        // Each strip is taken early, so that its memory is fetched while the last is painted.
        let mut next = take();
        while next.is_some() {
            let wanted = left().len().checked_div(PARTS * (threads - 1)).unwrap_or(usize::MAX);
            let (mut batch, mut count) = (<[Strip; Painter::BATCH]>::default(), 0);
            while count < wanted.clamp(1, Painter::BATCH)
                && let Some((index, pixels)) = next.take()
            {
                next = take();
                let ahead = next.as_ref().map_or(&*pixels, |(_, pixels)| pixels).as_ptr_range();
                batch[count] = Strip { first_column: index * PACKET, stride, pixels, ahead };
                count += 1;
            }
            painter.paint(instructions, scene, &mut batch[..count]);
        }
    });
}
