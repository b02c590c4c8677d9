//! Vectors with a lane for each column of a packet, which is twice the widest in `fearless_simd`.
//! Their methods mean what that crate's do.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Index, Mul, Neg, Shl, Shr, Sub};

use bytemuck::{cast_mut, cast_ref};
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*, u16x32, u32x4};

const HALF: usize = 16;
pub const WIDE: usize = 2 * HALF;

#[derive(Clone, Copy)]
pub struct Floats<L: Simd>([f32x16<L>; 2]);

#[derive(Clone, Copy)]
pub struct Integers<L: Simd>([i32x16<L>; 2]);

#[derive(Clone, Copy)]
pub struct Mask<L: Simd>([mask32x16<L>; 2]);

/// A wide vector, or one number for all its lanes.
pub trait Operand<Wide> {
    fn like(self, other: Wide) -> Wide;
}

/// What a [`Mask`] can choose between.
pub trait Choice<L: Simd> {
    fn where_set(self, mask: Mask<L>, otherwise: Self) -> Self;
}

macro_rules! unary {
    ($($method:ident),*) => {$(
        #[inline(always)]
        pub fn $method(self) -> Self {
            Self([self.0[0].$method(), self.0[1].$method()])
        }
    )*};
}

macro_rules! binary {
    ($result:ident: $($method:ident),*) => {$(
        #[inline(always)]
        pub fn $method(self, other: impl Operand<Self>) -> $result<L> {
            let other = other.like(self);
            $result([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
        }
    )*};
}

macro_rules! operators {
    ($wide:ident: $($name:ident $method:ident),*) => {$(
        impl<L: Simd, T: Operand<Self>> $name<T> for $wide<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                let other = other.like(self);
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    )*};
}

macro_rules! numbers {
    ($wide:ident, $half:ident, $number:ty) => {
        impl<L: Simd> $wide<L> {
            #[inline(always)]
            pub fn splat(lanes: L, value: $number) -> Self {
                Self([$half::splat(lanes, value); 2])
            }

            #[inline(always)]
            pub fn load(lanes: L, values: &[$number; WIDE]) -> Self {
                let [early, late]: &[[$number; HALF]; 2] = cast_ref(values);
                Self([$half::load_array_ref(lanes, early), $half::load_array_ref(lanes, late)])
            }

            #[inline(always)]
            pub fn store(self, values: &mut [$number; WIDE]) {
                let [early, late]: &mut [[$number; HALF]; 2] = cast_mut(values);
                self.0[0].store_array(early);
                self.0[1].store_array(late);
            }

            #[inline(always)]
            pub fn reduce_min(self) -> $number {
                self.0[0].min(self.0[1]).reduce_min()
            }

            #[inline(always)]
            pub fn reduce_max(self) -> $number {
                self.0[0].max(self.0[1]).reduce_max()
            }

            binary!($wide: min, max);
            binary!(Mask: simd_lt, simd_le);
        }

        operators!($wide: Add add, Sub sub, Mul mul);

        impl<L: Simd> Operand<Self> for $wide<L> {
            #[inline(always)]
            fn like(self, _: Self) -> Self {
                self
            }
        }

        impl<L: Simd> Operand<$wide<L>> for $number {
            #[inline(always)]
            fn like(self, other: $wide<L>) -> $wide<L> {
                $wide::splat(other.0[0].simd, self)
            }
        }

        impl<L: Simd> Choice<L> for $wide<L> {
            #[inline(always)]
            fn where_set(self, Mask(mask): Mask<L>, Self(other): Self) -> Self {
                Self([mask[0].select(self.0[0], other[0]), mask[1].select(self.0[1], other[1])])
            }
        }

        impl<L: Simd> Neg for $wide<L> {
            type Output = Self;

            #[inline(always)]
            fn neg(self) -> Self {
                Self([-self.0[0], -self.0[1]])
            }
        }

        impl<L: Simd> Index<usize> for $wide<L> {
            type Output = $number;

            #[inline(always)]
            fn index(&self, lane: usize) -> &$number {
                &self.0[lane / HALF][lane % HALF]
            }
        }
    };
}

numbers!(Floats, f32x16, f32);
numbers!(Integers, i32x16, i32);
operators!(Floats: Div div);
operators!(Integers: BitOr bitor, BitXor bitxor);

impl<L: Simd> Floats<L> {
    unary!(abs, floor, recip, sqrt);
    binary!(Mask: simd_ge);

    #[inline(always)]
    pub fn clamp(self, min: f32, max: f32) -> Self {
        Self([self.0[0].clamp(min, max), self.0[1].clamp(min, max)])
    }

    #[inline(always)]
    pub fn to_int(self) -> Integers<L> {
        Integers([self.0[0].to_int(), self.0[1].to_int()])
    }
}

impl<L: Simd> Integers<L> {
    #[inline(always)]
    pub fn to_float(self) -> Floats<L> {
        Floats([self.0[0].to_float(), self.0[1].to_float()])
    }

    #[inline(always)]
    pub fn to_array(self) -> [i32; WIDE] {
        let mut values = [0; WIDE];
        self.store(&mut values);
        values
    }

    /// The least of the upper 16 bits and the least of the lower, taken as unsigned.
    #[inline(always)]
    pub fn least_halves(self) -> u32 {
        let least = self.0[0].bitcast::<u16x32<L>>().min(self.0[1].bitcast::<u16x32<L>>());
        let (early, late) = least.split();
        let (early, late) = early.min(late).split();
        let least = early.min(late);
        let least = least.min(least.slide::<4>(least));
        least.min(least.slide::<2>(least)).bitcast::<u32x4<L>>()[0]
    }
}

impl<L: Simd> Shl<u32> for Integers<L> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self([self.0[0] << bits, self.0[1] << bits])
    }
}

impl<L: Simd> Shr<u32> for Integers<L> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self([self.0[0] >> bits, self.0[1] >> bits])
    }
}

impl<L: Simd> Mask<L> {
    #[inline(always)]
    pub fn from_bitmask(lanes: L, bits: u64) -> Self {
        let (early, late) = (bits & 0xffff, bits >> HALF);
        Self([mask32x16::from_bitmask(lanes, early), mask32x16::from_bitmask(lanes, late)])
    }

    #[inline(always)]
    pub fn to_bitmask(self) -> u64 {
        self.0[0].to_bitmask() | self.0[1].to_bitmask() << HALF
    }

    #[inline(always)]
    pub fn select<T: Choice<L>>(self, if_set: T, otherwise: T) -> T {
        if_set.where_set(self, otherwise)
    }
}

impl<L: Simd> BitAnd for Mask<L> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}
