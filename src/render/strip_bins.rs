//! Which of a frame's sprites or decals reach into each strip, so that no strip looks at the rest.

use std::ops::Range;

use super::bits::ones;
use super::camera::Camera;
use super::patch::PACKET;

const WORD: usize = u64::BITS as usize;
/// More things than this make a frame allocate.
const USUAL_MAX_COUNT: usize = 2048;

/// For one strip after another, a bit for each thing.
#[derive(Default)]
pub struct StripBins {
    bits: Vec<u64>,
    words_per_strip: usize,
}

impl StripBins {
    /// Takes the columns of the screen that each thing covers.
    pub fn fill<'a>(
        &mut self,
        camera: &Camera,
        things: impl ExactSizeIterator<Item = &'a Range<i32>>,
    ) {
        let strips = (camera.width as usize).div_ceil(PACKET);
        self.words_per_strip = things.len().div_ceil(WORD);
        self.bits.clear();
        self.bits.reserve(strips * USUAL_MAX_COUNT / WORD);
        self.bits.resize(strips * self.words_per_strip, 0);
        for (index, columns) in things.enumerate() {
            let [first, end] = [columns.start, columns.end].map(|column| column.max(0) as usize);
            for strip in first / PACKET..end.div_ceil(PACKET).min(strips) {
                self.bits[strip * self.words_per_strip + index / WORD] |= 1 << (index % WORD);
            }
        }
    }

    /// The indices of those in the strip that holds `column`, in their order.
    #[inline(always)]
    pub fn at(&self, column: usize) -> impl Iterator<Item = usize> {
        let words = &self.bits[column / PACKET * self.words_per_strip..][..self.words_per_strip];
        let words = words.iter().enumerate();
        words.flat_map(|(word, &bits)| ones(bits).map(move |bit| word * WORD + bit))
    }
}
