//! The instruction sets that the kernels run on, and the two table look-ups that `fearless_simd` lacks.

use fearless_simd::{Fallback, Level, prelude::*};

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
        Self::u32s::from_fn(
            self,
            #[inline(always)]
            |lane| table[indices[lane] as usize],
        )
    }

    /// `window[index]` for each lane: far cheaper than a gather. An index past the end gives rubbish.
    #[inline(always)]
    fn permute(self, window: Self::u32s, indices: Self::u32s) -> Self::u32s {
        Self::u32s::from_fn(
            self,
            #[inline(always)]
            |lane| window[indices[lane] as usize % Self::COUNT],
        )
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

/// Asks for `values` to be brought into the cache, where the processor offers that.
#[inline(always)]
pub fn prefetch(values: &[u32]) {
    #[cfg(target_arch = "x86_64")]
    for line in values.chunks(crate::render::frame::BLOCK) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(line.as_ptr().cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = values;
}

/// The last index of a table, which fits the signed offsets of a gather instruction.
#[inline(always)]
fn last_index(table: &[u32]) -> u32 {
    assert!((1..=i32::MAX as usize).contains(&table.len()));
    table.len() as u32 - 1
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
        window.swizzle_dyn((indices * 0x0404_0404 + 0x0302_0100).to_bytes())
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{
        _mm256_i32gather_epi32, _mm256_permutevar8x32_epi32, _mm512_i32gather_epi32,
        _mm512_permutexvar_epi32,
    };

    use fearless_simd::{Avx2, Avx512, prelude::*};

    use super::{Lanes, last_index};

    impl Lanes for Avx2 {
        #[inline(always)]
        fn gather(self, table: &[u32], indices: Self::u32s) -> Self::u32s {
            let indices = indices.min(last_index(table)).into();
            // SAFETY: `self` proves that the processor has AVX2, and every index lies in `table`.
            unsafe { _mm256_i32gather_epi32::<4>(table.as_ptr().cast(), indices) }.simd_into(self)
        }

        #[inline(always)]
        fn permute(self, window: Self::u32s, indices: Self::u32s) -> Self::u32s {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe { _mm256_permutevar8x32_epi32(window.into(), indices.into()) }.simd_into(self)
        }
    }

    impl Lanes for Avx512 {
        #[inline(always)]
        fn gather(self, table: &[u32], indices: Self::u32s) -> Self::u32s {
            let indices = indices.min(last_index(table)).into();
            // SAFETY: `self` proves that the processor has AVX-512, and every index lies in `table`.
            unsafe { _mm512_i32gather_epi32::<4>(indices, table.as_ptr().cast()) }.simd_into(self)
        }

        #[inline(always)]
        fn permute(self, window: Self::u32s, indices: Self::u32s) -> Self::u32s {
            // SAFETY: `self` proves that the processor has AVX-512.
            unsafe { _mm512_permutexvar_epi32(indices.into(), window.into()) }.simd_into(self)
        }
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
