//! The operations for which AVX2 and AVX-512 have instructions of their own.

use std::arch::asm;
use std::arch::x86_64::*;

use fearless_simd::{Avx2, Avx512, prelude::*};

use super::Lanes;

/// The intrinsic is made of wider operations, which the optimiser moves apart and then fails
/// to join into this one instruction again.
macro_rules! multiply_high {
    ($name:ident, $vector:ty, $feature:literal, $register:ident) => {
        #[inline]
        #[target_feature(enable = $feature)]
        fn $name(first: $vector, second: $vector) -> $vector {
            let product;
            // SAFETY: the instruction touches only these registers.
            unsafe {
                asm!(
                    "vpmulhuw {}, {}, {}",
                    lateout($register) product, in($register) first, in($register) second,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
            product
        }
    };
}
multiply_high!(multiply_high_256, __m256i, "avx2", ymm_reg);
multiply_high!(multiply_high_512, __m512i, "avx512bw", zmm_reg);

/// The two widths differ only in the names of their instructions.
macro_rules! lanes {
    ($set:ty, $multiply_high:ident, $multiply_bytes:ident, $pack:ident, $permute:ident) => {
        impl Lanes for $set {
            #[inline(always)]
            fn multiply_high(self, first: Self::u16s, second: Self::u16s) -> Self::u16s {
                // SAFETY: `self` proves that the processor has the instruction.
                unsafe { $multiply_high(first.into(), second.into()) }.simd_into(self)
            }

            #[inline(always)]
            fn weigh_bytes(self, bytes: Self::u16s, weights: Self::u16s) -> Self::u16s {
                // SAFETY: `self` proves that the processor has the instruction.
                unsafe { $multiply_bytes(bytes.into(), weights.into()) }.simd_into(self)
            }

            #[inline(always)]
            fn lit(self, pixels: Self::u32s, factors: [Self::u16s; 2]) -> Self::u32s {
                let [low, high] = [2, 2 << 8].map(|twice| Self::u16s::splat(self, twice));
                // SAFETY: `self` proves that the processor has the instructions.
                let packed: Self::u32s = unsafe {
                    $pack(
                        $multiply_high(
                            $multiply_bytes(pixels.into(), low.into()),
                            factors[0].into(),
                        ),
                        $multiply_high(
                            $multiply_bytes(pixels.into(), high.into()),
                            factors[1].into(),
                        ),
                    )
                }
                .simd_into(self);
                // Packing puts the red and blue of four pixels before their green and alpha.
                let order = (self.lane_numbers() & 3) * 0x0202_0202 + 0x0901_0800;
                packed.swizzle_dyn_within_blocks(order.to_bytes())
            }

            #[inline(always)]
            fn permute(self, window: Self::u32s, indices: Self::u32s) -> Self::u32s {
                // SAFETY: `self` proves that the processor has the instruction.
                unsafe { $permute(window.into(), indices.into()) }.simd_into(self)
            }
        }
    };
}
lanes!(
    Avx2,
    multiply_high_256,
    _mm256_maddubs_epi16,
    _mm256_packus_epi16,
    _mm256_permutevar8x32_epi32
);
lanes!(Avx512, multiply_high_512, _mm512_maddubs_epi16, _mm512_packus_epi16, permute_512);

#[inline]
#[target_feature(enable = "avx512f")]
fn permute_512(window: __m512i, indices: __m512i) -> __m512i {
    _mm512_permutexvar_epi32(indices, window)
}
