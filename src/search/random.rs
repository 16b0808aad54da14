use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// A pile of this many numbers fits in the cache.
const PILE: usize = 1 << 16;

/// Random choices that are the same on every machine.
#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Deals 0..n onto piles at random, and shuffles each. One big shuffle would be no fairer, and
    /// would miss the cache at every swap.
    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        let piles = n.div_ceil(PILE);
        // A rehearsal of the deal tells where each pile starts.
        let mut rehearsal = self.clone();
        let mut next = vec![0; piles + 1];
        (0..n).for_each(|_| next[rehearsal.below(piles) + 1] += 1);
        (0..piles).for_each(|pile| next[pile + 1] += next[pile]);
        let bounds = next.clone();

        let mut numbers = vec![0; n];
        for number in 0..n {
            let place = &mut next[self.below(piles)];
            numbers[*place] = number;
            *place += 1;
        }
        for pile in bounds.windows(2) {
            let pile = &mut numbers[pile[0]..pile[1]];
            (1..pile.len()).for_each(|last| pile.swap(last, self.below(last + 1)));
        }
        numbers
    }
}
