//! Counts the pairs of a top and a bottom that share no bit, without looking at most of them.

use super::masks::Masks;
use super::simd::Instructions;
use super::sliced::{BLOCK, Sliced};

/// A bottom carries its weight from this bit up. Bottoms come sorted by weight.
pub const WEIGHT_SHIFT: u32 = 56;

/// With fewer bottoms than this, a split has little to save.
const FEWEST_TO_SPLIT: usize = 256;
const SAMPLES: usize = 128;

#[derive(Default)]
pub struct Disjoint {
    sliced: Sliced,
    spare: Vec<Masks>,
}

impl Disjoint {
    /// The weights of the disjoint pairs, added up, for masks of `bits` bits. Reorders `tops`.
    ///
    /// The tops that have some common bit can only fit the bottoms that lack it. If half of each
    /// list has it, that saves a quarter of the pairs, and again in each part, down to single blocks.
    pub fn count(
        &mut self,
        cpu: impl Instructions,
        bits: usize,
        mut tops: &mut [u64],
        bottoms: &[u64],
    ) -> u128 {
        let mut total = 0;
        let mut list = self.spare.pop().unwrap_or_default();
        while tops.len() > BLOCK && bottoms.len() >= FEWEST_TO_SPLIT {
            let Some(bit) = best_split(cpu, tops, bottoms) else {
                break;
            };
            list.clear();
            list.extend_matching(cpu, tops, bit, bit);
            let split = without_extra_block(list.len(), tops.len());
            if split == 0 {
                break;
            }
            list.extend_matching(cpu, tops, bit, 0);
            tops.copy_from_slice(&list);

            list.clear();
            list.extend_matching(cpu, bottoms, bit, 0);
            let with_bit;
            (with_bit, tops) = tops.split_at_mut(split);
            total += self.count(cpu, bits, with_bit, &list);
        }
        self.spare.push(list);
        total
            + tops
                .chunks(BLOCK)
                .map(|block| self.count_block(cpu, bits, block, bottoms))
                .sum::<u128>()
    }

    fn count_block(
        &mut self,
        cpu: impl Instructions,
        bits: usize,
        block: &[u64],
        mut bottoms: &[u64],
    ) -> u128 {
        self.sliced.fill(cpu, bits, block);
        let mut total = 0;
        while let Some(first) = bottoms.first() {
            let weight = first >> WEIGHT_SHIFT;
            let alike;
            (alike, bottoms) =
                bottoms.split_at(bottoms.partition_point(|b| b >> WEIGHT_SHIFT == weight));
            total += u128::from(weight) * u128::from(self.sliced.count_disjoint(cpu, alike));
        }
        total
    }
}

/// The most of the `with_bit` tops that can be split from `all`, with no more blocks than before.
fn without_extra_block(with_bit: usize, all: usize) -> usize {
    let fits_last_block = !all.is_multiple_of(BLOCK) && with_bit % BLOCK >= all % BLOCK;
    if fits_last_block {
        with_bit
    } else {
        with_bit - with_bit % BLOCK
    }
}

/// The bit that promises to save the most, going by a sample of each list.
fn best_split(cpu: impl Instructions, tops: &[u64], bottoms: &[u64]) -> Option<u64> {
    cpu.vectorize(
        #[inline(always)]
        || {
            let (in_tops, in_bottoms) = (sample(tops), sample(bottoms));
            let saving = |bit: usize| {
                let with_bit = in_tops[bit] * tops.len() / SAMPLES;
                without_extra_block(with_bit, tops.len()).div_ceil(BLOCK) * in_bottoms[bit]
            };
            let (saving, bit) = (0..WEIGHT_SHIFT as usize)
                .map(|bit| (saving(bit), bit))
                .max()?;
            (saving > 0).then_some(1 << bit)
        },
    )
}

/// How many of `SAMPLES` evenly spaced masks have each bit.
#[inline(always)]
fn sample(masks: &[u64]) -> [usize; 64] {
    // Each byte of a word counts one bit.
    let mut counts = [0u64; 8];
    for index in 0..SAMPLES {
        let mask = masks[index * masks.len() / SAMPLES];
        for (shift, count) in counts.iter_mut().enumerate() {
            *count += mask >> shift & 0x0101_0101_0101_0101;
        }
    }
    std::array::from_fn(|bit| counts[bit % 8].to_le_bytes()[bit / 8].into())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{RngCore, SeedableRng};

    use super::*;
    use crate::count::naive;

    #[test]
    fn equals_trying_every_pair() {
        let mut random = SplitMix64::seed_from_u64(1850);
        let sizes = [
            (0, 9),
            (9, 0),
            (1, 1),
            (511, 70),
            (512, 300),
            (513, 300),
            (4099, 1201),
        ];
        for (bits, (tops, bottoms)) in [0, 5, 12, 17, 28, 31, 32, 41, 46, 49]
            .into_iter()
            .cartesian_product(sizes)
        {
            // A quarter of the bits are set, or half of the lowest six.
            let mut mask = || random.next_u64() & (random.next_u64() | 63) & ((1 << bits) - 1);
            let tops = (0..tops).map(|_| mask()).collect_vec();
            let bottoms = (0..bottoms)
                .map(|i| mask() | 1 << (i % 3) << WEIGHT_SHIFT)
                .sorted()
                .collect_vec();
            let pairs = tops
                .iter()
                .cartesian_product(&bottoms)
                .filter(|(top, bottom)| *top & *bottom == 0);
            let expected: u128 = pairs
                .map(|(_, bottom)| u128::from(bottom >> WEIGHT_SHIFT))
                .sum();
            naive::on_every_level!(|cpu| {
                assert_eq!(
                    Disjoint::default().count(cpu, bits, &mut tops.clone(), &bottoms),
                    expected
                );
            });
        }
    }
}
