//! Up to 512 masks turned on their side, so that one other mask meets them all at once.

use super::simd::{Aligned, Instructions, WIDTH};
use crate::Limit;

pub const BLOCK: usize = 64 * WIDTH;

/// More bits a group mean fewer look-ups, but tables that outgrow the first-level cache.
const GROUP_BITS: usize = 7;
/// Enough for the n − 1 diagonals of each kind that cross the cut.
const MOST_GROUPS: usize = (2 * (Limit::Counting.max() - 1)).div_ceil(GROUP_BITS);

/// One bit for each mask of the block.
type Row = Aligned;

pub struct Sliced {
    groups: usize,
    /// For each group of bits and each pattern in it: the masks that have none of the pattern.
    tables: Box<[[Row; 1 << GROUP_BITS]; MOST_GROUPS]>,
}

impl Default for Sliced {
    fn default() -> Self {
        let tables = Box::new([[Aligned([0; WIDTH]); 1 << GROUP_BITS]; MOST_GROUPS]);
        Self { groups: 1, tables }
    }
}

impl Sliced {
    /// Takes a new block, of masks that have `bits` bits.
    pub fn fill(&mut self, cpu: impl Instructions, bits: usize, block: &[u64]) {
        self.groups = bits.div_ceil(GROUP_BITS).max(1);
        cpu.vectorize(
            #[inline(always)]
            || {
                // Inverted, a bit says "free". The next bit, free in every mask, says "present".
                let mut rows = [Aligned([0; WIDTH]); 64];
                let (vectors, rest) = block.as_chunks();
                for (row, vector) in rows.iter_mut().zip(vectors) {
                    row.0 = cpu.store(cpu.load(vector) ^ cpu.splat(u64::MAX));
                }
                for (lane, mask) in rest.iter().enumerate() {
                    rows[vectors.len()].0[lane] = !mask;
                }
                transpose(cpu, &mut rows, bits + 1);

                for (group, table) in self.tables[..self.groups].iter_mut().enumerate() {
                    table[0] = rows[bits];
                    for bit in 0..GROUP_BITS.min(bits - group * GROUP_BITS) {
                        let free = cpu.load(&rows[group * GROUP_BITS + bit].0);
                        let (without, with) = table.split_at_mut(1 << bit);
                        for (without, with) in without.iter().zip(with) {
                            with.0 = cpu.store(cpu.load(&without.0) & free);
                        }
                    }
                }
            },
        );
    }

    /// The pairs of one of `others` and a mask of the block that share no bit.
    pub fn count_disjoint(&self, cpu: impl Instructions, others: &[u64]) -> u64 {
        // A constant number of groups lets the compiler unroll the loop.
        match self.groups {
            1 => self.count::<1, _>(cpu, others),
            2 => self.count::<2, _>(cpu, others),
            3 => self.count::<3, _>(cpu, others),
            4 => self.count::<4, _>(cpu, others),
            5 => self.count::<5, _>(cpu, others),
            6 => self.count::<6, _>(cpu, others),
            _ => self.count::<MOST_GROUPS, _>(cpu, others),
        }
    }

    fn count<const GROUPS: usize, I: Instructions>(&self, cpu: I, others: &[u64]) -> u64 {
        cpu.vectorize(
            #[inline(always)]
            || {
                let fitting = {
                    #[inline(always)]
                    |other: u64| self.fitting::<GROUPS, I>(cpu, other)
                };
                // `ones` and `twos` are the low bits of a tally for each mask of the block.
                // `fours` counts how often those tallies have overflowed.
                let [mut ones, mut twos, mut fours] = [cpu.splat(0); 3];
                // Where counting bits is dear, count only what four rows carry over.
                let (quartets, rest) = if I::IS_NATIVE {
                    (&[][..], others)
                } else {
                    others.as_chunks()
                };
                for &[a, b, c, d] in quartets {
                    let first = add_bitwise::<I>(&mut ones, fitting(a), fitting(b));
                    let second = add_bitwise::<I>(&mut ones, fitting(c), fitting(d));
                    fours = fours + cpu.count_ones(add_bitwise::<I>(&mut twos, first, second));
                }
                let mut counts = (fours << 2) + (cpu.count_ones(twos) << 1) + cpu.count_ones(ones);
                for &other in rest {
                    counts = counts + cpu.count_ones(fitting(other));
                }
                cpu.store(counts).iter().sum()
            },
        )
    }

    /// The masks of the block that share no bit with `other`.
    #[inline(always)]
    fn fitting<const GROUPS: usize, I: Instructions>(&self, cpu: I, other: u64) -> I::Vector {
        let mut fitting = cpu.splat(u64::MAX);
        for group in 0..GROUPS {
            let pattern = (other >> (group * GROUP_BITS)) as usize % (1 << GROUP_BITS);
            fitting = fitting & cpu.load(&self.tables[group][pattern].0);
        }
        fitting
    }
}

/// Adds two rows to `sum`, each bit on its own, and returns the carries.
#[inline(always)]
fn add_bitwise<I: Instructions>(sum: &mut I::Vector, a: I::Vector, b: I::Vector) -> I::Vector {
    let carries = a & b | *sum & (a ^ b);
    *sum = *sum ^ (a ^ b);
    carries
}

/// The first `wanted` rows of the transpose of a 64×64 matrix of bits in each lane, by swapping
/// ever smaller corners.
#[inline(always)]
fn transpose(cpu: impl Instructions, rows: &mut [Row; 64], wanted: usize) {
    let mut low_corners = cpu.splat(u64::MAX);
    for side in [32, 16, 8, 4, 2, 1] {
        low_corners = low_corners ^ low_corners << side;
        let size = 2 * side as usize;
        for square in rows.chunks_exact_mut(size).take(wanted.div_ceil(size)) {
            let (uppers, lowers) = square.split_at_mut(side as usize);
            for (upper, lower) in uppers.iter_mut().zip(lowers) {
                let (a, b) = (cpu.load(&upper.0), cpu.load(&lower.0));
                let differing = (a >> side ^ b) & low_corners;
                upper.0 = cpu.store(a ^ differing << side);
                lower.0 = cpu.store(b ^ differing);
            }
        }
    }
}
