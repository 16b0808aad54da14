//! Plain Rust, for builds without the `fast` feature.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

use super::{Instructions, WIDTH};

#[derive(Clone, Copy)]
pub struct Portable;

#[derive(Clone, Copy)]
pub struct Array([u64; WIDTH]);

macro_rules! lane_by_lane {
    ($($Trait:ident $method:ident),*; $($Shift:ident $shift:ident),*) => {
        $(impl $Trait for Array {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        })*
        $(impl $Shift<u32> for Array {
            type Output = Self;
            #[inline(always)]
            fn $shift(self, bits: u32) -> Self {
                Self(from_fn(|lane| self.0[lane].$shift(bits)))
            }
        })*
    };
}
lane_by_lane!(Add add, BitAnd bitand, BitOr bitor, BitXor bitxor; Shl shl, Shr shr);

impl Instructions for Portable {
    type Vector = Array;
    const IS_NATIVE: bool = false;

    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, values: &[u64; WIDTH]) -> Array {
        Array(*values)
    }

    #[inline(always)]
    fn store(self, vector: Array) -> [u64; WIDTH] {
        vector.0
    }

    #[inline(always)]
    fn count_ones(self, vector: Array) -> Array {
        Array(from_fn(|lane| vector.0[lane].count_ones().into()))
    }

    #[inline(always)]
    fn pack_where_zero(self, values: Array, tests: Array, room: &mut [u64; WIDTH]) -> usize {
        let mut count = 0;
        for lane in 0..WIDTH {
            room[count] = values.0[lane];
            count += usize::from(tests.0[lane] == 0);
        }
        count
    }
}
