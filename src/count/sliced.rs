//! Up to 512 masks turned on their side, so that one other mask meets them all at once.

use super::lanes::{Aligned, Lanes, WIDTH};

pub const BLOCK: usize = 64 * WIDTH;

/// Six bits give tables that fit in the first-level cache together.
const GROUP_BITS: usize = 6;
const MOST_GROUPS: usize = 9;

/// One bit for each mask of the block.
type Row = Aligned;

pub struct Sliced {
    bits: usize,
    /// For each group of bits and each pattern in it: the masks that have none of the pattern.
    tables: Box<[[Row; 1 << GROUP_BITS]; MOST_GROUPS]>,
}

impl Sliced {
    /// Only the lowest `bits` of any mask will matter.
    pub fn new(bits: usize) -> Self {
        assert!(bits <= GROUP_BITS * MOST_GROUPS);
        let tables = Box::new([[Aligned([0; WIDTH]); 1 << GROUP_BITS]; MOST_GROUPS]);
        Self { bits, tables }
    }

    fn groups(&self) -> usize {
        self.bits.div_ceil(GROUP_BITS).max(1)
    }

    pub fn fill(&mut self, lanes: impl Lanes, block: &[u64]) {
        lanes.vectorize(
            #[inline(always)]
            || {
                // Inverted, a bit says "free". The top bit, free in every mask, then says "present".
                let mut rows = [Aligned([0; WIDTH]); 64];
                let (vectors, rest) = block.as_chunks();
                for (row, vector) in rows.iter_mut().zip(vectors) {
                    row.0 = lanes.store(lanes.load(vector) ^ lanes.splat(u64::MAX));
                }
                for (lane, mask) in rest.iter().enumerate() {
                    rows[vectors.len()].0[lane] = !mask;
                }
                transpose(lanes, &mut rows);

                let groups = self.groups();
                for (group, table) in self.tables[..groups].iter_mut().enumerate() {
                    table[0] = rows[63];
                    for bit in 0..GROUP_BITS.min(self.bits - group * GROUP_BITS) {
                        let free = lanes.load(&rows[group * GROUP_BITS + bit].0);
                        let (without, with) = table.split_at_mut(1 << bit);
                        for (without, with) in without.iter().zip(with) {
                            with.0 = lanes.store(lanes.load(&without.0) & free);
                        }
                    }
                }
            },
        );
    }

    /// The pairs of one of `others` and a mask of the block that share no bit.
    pub fn count_disjoint(&self, lanes: impl Lanes, others: &[u64]) -> u64 {
        // A constant number of groups lets the compiler unroll the loop.
        match self.groups() {
            1 => self.count::<1>(lanes, others),
            2 => self.count::<2>(lanes, others),
            3 => self.count::<3>(lanes, others),
            4 => self.count::<4>(lanes, others),
            5 => self.count::<5>(lanes, others),
            6 => self.count::<6>(lanes, others),
            7 => self.count::<7>(lanes, others),
            8 => self.count::<8>(lanes, others),
            _ => self.count::<MOST_GROUPS>(lanes, others),
        }
    }

    fn count<const GROUPS: usize>(&self, lanes: impl Lanes, others: &[u64]) -> u64 {
        lanes.vectorize(
            #[inline(always)]
            || {
                let mut counts = lanes.splat(0);
                for &other in others {
                    let mut fitting = lanes.splat(u64::MAX);
                    for group in 0..GROUPS {
                        let pattern = (other >> (group * GROUP_BITS)) as usize % (1 << GROUP_BITS);
                        fitting = fitting & lanes.load(&self.tables[group][pattern].0);
                    }
                    counts = counts + lanes.count_ones(fitting);
                }
                lanes.store(counts).iter().sum()
            },
        )
    }
}

/// Transposes a 64×64 matrix of bits in each lane, by swapping ever smaller corners.
#[inline(always)]
fn transpose(lanes: impl Lanes, rows: &mut [Row; 64]) {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_corners = lanes.splat(u64::MAX / ((1 << side) + 1));
        for square in rows.chunks_exact_mut(2 * side as usize) {
            let (uppers, lowers) = square.split_at_mut(side as usize);
            for (upper, lower) in uppers.iter_mut().zip(lowers) {
                let (a, b) = (lanes.load(&upper.0), lanes.load(&lower.0));
                let differing = (a >> side ^ b) & low_corners;
                upper.0 = lanes.store(a ^ differing << side);
                lower.0 = lanes.store(b ^ differing);
            }
        }
    }
}
