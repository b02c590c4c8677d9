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

/// Eight entries of a table. Left to itself the compiler often stores them one by one, and the load
/// of the whole vector then has to wait for all those stores.
///
/// # Safety
///
/// `indices` must point to eight of them, which all lie within `table`.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn gather_256(table: &[u32], indices: *const u32) -> __m256i {
    let entries;
    // SAFETY: it reads only the indices and their entries.
    unsafe {
        asm!(
            "mov {index:e}, [{indices} + 0]",
            "vmovd {early:x}, [{table} + 4 * {index}]",
            "mov {index:e}, [{indices} + 4]",
            "vpinsrd {early:x}, {early:x}, [{table} + 4 * {index}], 1",
            "mov {index:e}, [{indices} + 8]",
            "vpinsrd {early:x}, {early:x}, [{table} + 4 * {index}], 2",
            "mov {index:e}, [{indices} + 12]",
            "vpinsrd {early:x}, {early:x}, [{table} + 4 * {index}], 3",
            "mov {index:e}, [{indices} + 16]",
            "vmovd {late:x}, [{table} + 4 * {index}]",
            "mov {index:e}, [{indices} + 20]",
            "vpinsrd {late:x}, {late:x}, [{table} + 4 * {index}], 1",
            "mov {index:e}, [{indices} + 24]",
            "vpinsrd {late:x}, {late:x}, [{table} + 4 * {index}], 2",
            "mov {index:e}, [{indices} + 28]",
            "vpinsrd {late:x}, {late:x}, [{table} + 4 * {index}], 3",
            "vinserti128 {early}, {early}, {late:x}, 1",
            table = in(reg) table.as_ptr(), indices = in(reg) indices,
            index = out(reg) _,
            early = out(ymm_reg) entries, late = out(ymm_reg) _,
            options(pure, readonly, nostack),
        );
    }
    entries
}

/// # Safety
///
/// As for [`gather_256`], with sixteen indices.
#[inline]
#[target_feature(enable = "avx512f")]
unsafe fn gather_512(table: &[u32], indices: *const u32) -> __m512i {
    // SAFETY: the caller vouches for both halves.
    let (early, late) = unsafe { (gather_256(table, indices), gather_256(table, indices.add(8))) };
    _mm512_inserti64x4::<1>(_mm512_castsi256_si512(early), late)
}

/// The two widths differ only in the names of their instructions.
macro_rules! lanes {
    ($set:ty, $multiply_high:ident, $multiply_bytes:ident, $pack:ident, $average:ident, $permute:ident, $gather:ident $(, $own:item)*) => {
        impl Lanes for $set {
            $($own)*

            #[inline(always)]
            unsafe fn gather_unchecked(self, table: &[u32], indices: &Self::u32s) -> Self::u32s {
                // SAFETY: `self` proves that the processor has the instructions, and the caller
                // vouches for the indices.
                unsafe { $gather(table, indices.as_slice().as_ptr()) }.simd_into(self)
            }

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
            fn mix_bytes(self, bytes: Self::u16s, weights: Self::u16s) -> Self::u16s {
                // The instruction takes its second bytes as signed.
                self.weigh_bytes(weights, bytes ^ 0x8080) ^ 0x8000
            }

            #[inline(always)]
            fn average(self, first: Self::u32s, second: Self::u32s) -> Self::u32s {
                // SAFETY: `self` proves that the processor has the instruction.
                unsafe { $average(first.into(), second.into()) }.simd_into(self)
            }

            #[inline(always)]
            fn lit(self, pixels: Self::u32s, factors: [Self::u16s; 2]) -> Self::u32s {
                let (low, high) = (Self::u16s::splat(self, 2), Self::u16s::splat(self, 2 << 8));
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
    _mm256_avg_epu8,
    _mm256_permutevar8x32_epi32,
    gather_256
);
lanes!(
    Avx512,
    multiply_high_512,
    _mm512_maddubs_epi16,
    _mm512_packus_epi16,
    _mm512_avg_epu8,
    permute_512,
    gather_512,
    #[inline(always)]
    fn permute_two(self, [early, late]: [Self::u32s; 2], indices: Self::u32s) -> Self::u32s {
        // SAFETY: `self` proves that the processor has the instruction.
        unsafe { _mm512_permutex2var_epi32(early.into(), indices.into(), late.into()) }
            .simd_into(self)
    }
);

#[inline]
#[target_feature(enable = "avx512f")]
fn permute_512(window: __m512i, indices: __m512i) -> __m512i {
    _mm512_permutexvar_epi32(indices, window)
}
