//! The instruction sets that the kernels run on, and the few operations that `fearless_simd` lacks.

mod wide;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ptr;

use fearless_simd::{Fallback, Level, prelude::*};
pub use wide::{Floats, Integers, Mask, WIDE};

/// An instruction set for the kernels. All of them give the same pixels.
#[derive(Clone, Copy, Debug)]
pub enum Instructions {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
}

impl Instructions {
    /// Every set that this processor runs, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let level = Level::new();
        [
            Some(Self::Scalar),
            #[cfg(target_arch = "x86_64")]
            level.as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            level.as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            level.as_neon().map(Self::Neon),
        ]
        .into_iter()
        .flatten()
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::Scalar)
    }

    /// Compiles plain loops for this set. `work` must be `#[inline(always)]`.
    pub(super) fn vectorize(self, work: impl FnOnce()) {
        match self {
            Self::Scalar => work(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(lanes) => lanes.vectorize(work),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(lanes) => lanes.vectorize(work),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(lanes) => lanes.vectorize(work),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "neon",
        }
    }
}

/// What the kernels need of an instruction set.
///
/// A kernel is compiled for its set only inside `vectorize`, so every function that takes `Lanes`
/// either calls that or is `#[inline(always)]`.
pub trait Lanes: Simd {
    /// Pixels in one vector.
    const COUNT: usize = Self::u32s::LEN;

    /// `table[index]` for each lane. An index past the end reads the last entry.
    #[inline(always)]
    fn gather(self, table: &[u32], indices: Self::u32s) -> Self::u32s {
        let indices = indices.min(last_index(table));
        // SAFETY: no index is past the last.
        unsafe { self.gather_unchecked(table, &indices) }
    }

    /// It takes plain loads, since the gather instruction is slower.
    ///
    /// # Safety
    ///
    /// Every index must lie within `table`.
    #[inline(always)]
    unsafe fn gather_unchecked(self, table: &[u32], indices: &Self::u32s) -> Self::u32s {
        let indices = indices.as_slice();
        Self::u32s::from_fn(
            self,
            #[inline(always)]
            // SAFETY: the caller vouches for the indices. The volatile read makes the compiler
            // fetch one from memory, which costs half as much as taking it from a register.
            |lane| unsafe { *table.get_unchecked(ptr::read_volatile(&indices[lane]) as usize) },
        )
    }

    /// The upper 16 bits of each product.
    #[inline(always)]
    fn multiply_high(self, first: Self::u16s, second: Self::u16s) -> Self::u16s {
        let (early, late) = first.widening_mul(second);
        (early >> 16).narrow(late >> 16)
    }

    /// Multiplies red and blue by the first factors and green and alpha by the second, where
    /// 0x8000 changes nothing. No channel goes past 255.
    #[inline(always)]
    fn lit(self, pixels: Self::u32s, factors: [Self::u16s; 2]) -> Self::u32s {
        let pixels = self.halves(pixels);
        let red_blue = self.multiply_high(pixels << 8, factors[0]);
        let green_alpha = self.multiply_high(pixels & 0xff00, factors[1]);
        (red_blue.saturating_add(red_blue) >> 8 | green_alpha.saturating_add(green_alpha) & 0xff00)
            .bitcast()
    }

    /// In each half, the sum of its two bytes times their weights, which add up to 64 or less.
    #[inline(always)]
    fn weigh_bytes(self, bytes: Self::u16s, weights: Self::u16s) -> Self::u16s {
        (bytes & 0xff) * (weights & 0xff) + (bytes >> 8) * (weights >> 8)
    }

    /// As [`Self::weigh_bytes`] plus 128, for weights that add up to 255.
    #[inline(always)]
    fn mix_bytes(self, bytes: Self::u16s, weights: Self::u16s) -> Self::u16s {
        self.weigh_bytes(bytes, weights) + 128
    }

    /// The mean of each pair of bytes, rounded up.
    #[inline(always)]
    fn average(self, first: Self::u32s, second: Self::u32s) -> Self::u32s {
        (first | second) - ((first ^ second) >> 1 & 0x7f7f_7f7f)
    }

    /// `window[index]` for each lane: far cheaper than a gather. Indices wrap round.
    #[inline(always)]
    fn permute(self, window: Self::u32s, indices: Self::u32s) -> Self::u32s {
        Self::u32s::from_fn(
            self,
            #[inline(always)]
            |lane| window[indices[lane] as usize % Self::COUNT],
        )
    }

    /// As [`Self::permute`], for a window of two vectors.
    #[inline(always)]
    fn permute_two(self, [early, late]: [Self::u32s; 2], indices: Self::u32s) -> Self::u32s {
        // The index's bit for the second vector becomes a sign, which is all that a blend looks at.
        let is_late = (indices << (31 - Self::COUNT.ilog2())).bitcast::<Self::i32s>().simd_lt(0);
        is_late.select(self.permute(late, indices), self.permute(early, indices))
    }

    /// `table[index]` for each lane, by permutes. The table has 16 or 32 entries.
    #[inline(always)]
    fn look_up<const LENGTH: usize>(
        self,
        table: &[u32; LENGTH],
        indices: Self::u32s,
    ) -> Self::u32s {
        if LENGTH == Self::COUNT {
            return self.permute(self.load(table, 0), indices);
        }
        let mut found =
            self.permute_two([self.load(table, 0), self.load(table, Self::COUNT)], indices);
        for at in (1..LENGTH / (2 * Self::COUNT)).map(|pair| pair * 2 * Self::COUNT) {
            let window = [self.load(table, at), self.load(table, at + Self::COUNT)];
            let is_here = indices.bitcast::<Self::i32s>().simd_gt(at as i32 - 1);
            found = is_here.select(self.permute_two(window, indices), found);
        }
        found
    }

    /// The top byte of each lane in all four of its bytes.
    #[inline(always)]
    fn spread_top_byte(self, pixels: Self::u32s) -> Self::u32s {
        let top_bytes = (self.lane_numbers() & 3) * 0x0404_0404 + 0x0303_0303;
        pixels.swizzle_dyn_within_blocks(top_bytes.to_bytes())
    }

    /// 0, 1, 2 and so on.
    #[inline(always)]
    fn lane_numbers(self) -> Self::u32s {
        self.load(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], 0)
    }

    #[inline(always)]
    fn load(self, values: &[u32], at: usize) -> Self::u32s {
        Self::u32s::from_slice(self, &values[at..at + Self::COUNT])
    }

    /// # Safety
    ///
    /// A whole vector from `at` on must lie within `values`.
    #[inline(always)]
    unsafe fn load_unchecked(self, values: &[u32], at: usize) -> Self::u32s {
        debug_assert!(at + Self::COUNT <= values.len());
        // SAFETY: the caller vouches for the memory, and any bits make a vector. Through a slice,
        // the compiler would test the address for null.
        unsafe { values.as_ptr().add(at).cast::<Self::u32s>().read_unaligned() }
    }

    #[inline(always)]
    fn load_floats(self, values: &[f32], at: usize) -> Self::f32s {
        Self::f32s::from_slice(self, &values[at..at + Self::COUNT])
    }

    #[inline(always)]
    fn store(self, vector: Self::u32s, values: &mut [u32], at: usize) {
        vector.store_slice(&mut values[at..at + Self::COUNT]);
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Self::u32s {
        Self::u32s::splat(self, value)
    }

    #[inline(always)]
    fn floats(self, value: f32) -> Self::f32s {
        Self::f32s::splat(self, value)
    }

    /// Rounds towards zero; a negative number wraps round.
    #[inline(always)]
    fn whole(self, values: Self::f32s) -> Self::u32s {
        values.to_int::<Self::i32s>().bitcast()
    }

    /// For lanes below 2^31.
    #[inline(always)]
    fn float(self, values: Self::u32s) -> Self::f32s {
        values.bitcast::<Self::i32s>().to_float()
    }

    /// Each lane as two 16-bit halves, which is how a pair of colour channels is multiplied.
    #[inline(always)]
    fn halves(self, values: Self::u32s) -> Self::u16s {
        values.bitcast()
    }
}

#[inline(always)]
pub fn last_index(table: &[u32]) -> u32 {
    table.len().checked_sub(1).expect("a table has entries") as u32
}

/// Asks for the cache line at `place`, which may be any address, where the processor offers that.
#[inline(always)]
pub fn prefetch(place: *const u32) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing and never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(place.cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = place;
}

/// As [`prefetch`], for what is needed too late to be worth a place in the smallest cache.
#[inline(always)]
pub fn prefetch_far(place: *const u32) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        // SAFETY: as in `prefetch`.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(place.cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = place;
}

impl Lanes for Fallback {
    #[inline(always)]
    fn spread_top_byte(self, pixels: Self::u32s) -> Self::u32s {
        (pixels >> 24) * 0x0101_0101
    }
}

#[cfg(target_arch = "aarch64")]
impl Lanes for fearless_simd::Neon {
    #[inline(always)]
    fn permute(self, window: Self::u32s, indices: Self::u32s) -> Self::u32s {
        window.swizzle_dyn(((indices & 3) * 0x0404_0404 + 0x0302_0100).to_bytes())
    }
}

/// Compiles a block for the instruction set of `$lanes`, as a function of its own.
macro_rules! kernel {
    ($lanes:expr, $body:block) => {
        $lanes.vectorize(
            #[inline(always)]
            || $body,
        )
    };
}
pub(super) use kernel;
