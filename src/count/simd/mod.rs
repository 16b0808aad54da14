//! Eight masks at a time: in plain Rust, or with the CPU's vector instructions.

pub mod portable;
#[cfg(feature = "fast")]
pub mod vectors;

use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

pub const WIDTH: usize = 8;

/// A vector's worth of memory, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned(pub [u64; WIDTH]);

/// One instruction set. Code that uses it must be inlined into [`vectorize`](Self::vectorize).
pub trait Instructions: Copy {
    type Vector: Copy
        + Add<Output = Self::Vector>
        + BitAnd<Output = Self::Vector>
        + BitOr<Output = Self::Vector>
        + BitXor<Output = Self::Vector>
        + Shl<u32, Output = Self::Vector>
        + Shr<u32, Output = Self::Vector>;

    /// Whether one instruction packs a vector and one counts its bits, as with AVX-512.
    const IS_NATIVE: bool;

    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T;
    fn load(self, values: &[u64; WIDTH]) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> [u64; WIDTH];
    fn count_ones(self, vector: Self::Vector) -> Self::Vector;
    /// Writes to the front of `room` each value whose test is 0, and says how many there are.
    fn pack_where_zero(
        self,
        values: Self::Vector,
        tests: Self::Vector,
        room: &mut [u64; WIDTH],
    ) -> usize;

    #[inline(always)]
    fn splat(self, value: u64) -> Self::Vector {
        self.load(&[value; WIDTH])
    }

    /// A plain loop, which the compiler turns into vector instructions.
    fn change_each(self, masks: &mut [u64], change: impl Fn(u64) -> u64) {
        self.vectorize(
            #[inline(always)]
            move || {
                for mask in masks {
                    *mask = change(*mask);
                }
            },
        );
    }
}
