//! The CPU's vector instructions, through `fearless_simd`. Raw intrinsics gain a few percent at
//! most, which is not worth code for each CPU.

use fearless_simd::prelude::{Simd, SimdBase, SimdInt, SimdInto, SimdMask, SimdSplit};
use fearless_simd::u64x8;

use super::{Instructions, WIDTH};

/// `AS_NATIVE` lets the tests take AVX-512's branches on a CPU without it.
#[derive(Clone, Copy)]
pub struct Vectors<S, const AS_NATIVE: bool = false>(pub S);

impl<S: Simd, const AS_NATIVE: bool> Instructions for Vectors<S, AS_NATIVE> {
    type Vector = u64x8<S>;
    const IS_NATIVE: bool = AS_NATIVE || S::u64s::LEN == WIDTH;

    #[inline(always)]
    fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn load(self, values: &[u64; WIDTH]) -> u64x8<S> {
        (*values).simd_into(self.0)
    }

    #[inline(always)]
    fn splat(self, value: u64) -> u64x8<S> {
        u64x8::splat(self.0, value)
    }

    #[inline(always)]
    fn store(self, vector: u64x8<S>) -> [u64; WIDTH] {
        vector.into()
    }

    #[inline(always)]
    fn count_ones(self, vector: u64x8<S>) -> u64x8<S> {
        vector.count_ones()
    }

    #[inline(always)]
    fn pack_where_zero(self, values: u64x8<S>, tests: u64x8<S>, room: &mut [u64; WIDTH]) -> usize {
        if Self::IS_NATIVE {
            let kept = tests.simd_eq(0);
            *room = values.compress(kept).into();
            return kept.to_bitmask().count_ones() as usize;
        }
        // Joining two packed halves takes branches and blends, but a store does it for nothing.
        let ((low, high), (low_tests, high_tests)) = (values.split(), tests.split());
        let mut count = 0;
        for (values, tests) in [(low, low_tests), (high, high_tests)] {
            let kept = tests.simd_eq(0);
            values
                .compress(kept)
                .store_slice(&mut room[count..][..WIDTH / 2]);
            count += kept.to_bitmask().count_ones() as usize;
        }
        count
    }
}
