//! The pieces of work, and how many solutions each of their boards stands for.

/// Names this way of dividing a count among shards. Any change to the pieces, their dealing or their
/// weights changes what a shard counts, and needs a new name.
pub const SPLIT: &str = "half-columns-1";

/// The pieces of a run agree in all but this many columns.
const RUN_COLUMNS: u32 = 10;

/// The columns of the top ⌈n/2⌉ rows, one bit a column. On an even board a piece also takes in its
/// flip, in which the top has the other columns, because the two need the same halves.
#[derive(Clone, Copy)]
pub struct Piece {
    pub top_columns: u32,
}

/// Shard `index` (from 0) of `shards`. They are dealt from an order that looks random, so they come
/// out even.
pub fn pieces(n: usize, index: usize, shards: usize) -> Vec<Piece> {
    let is_first_of_its_images = |&set: &u32| {
        let flipped = if n.is_multiple_of(2) {
            complement(set, n)
        } else {
            set
        };
        set <= mirror(set, n).min(flipped).min(mirror(flipped, n))
    };
    let mut sets: Vec<u32> = subsets((1 << n) - 1, n.div_ceil(2))
        .filter(is_first_of_its_images)
        .collect();
    sets.sort_unstable_by_key(|&set| scramble(set));
    let mut share: Vec<u32> = sets.into_iter().skip(index).step_by(shards).collect();
    // Pieces that differ only in a few columns read the same bands, so they go together. Such runs
    // stay shuffled, so that a time estimate is sound from the start.
    share.sort_unstable_by_key(|&set| (scramble(set >> RUN_COLUMNS), set));
    share
        .into_iter()
        .map(|top_columns| Piece { top_columns })
        .collect()
}

/// Every subset of `set` that has `size` members, ascending. `size` is below 16.
#[inline(always)]
pub fn subsets(set: u32, size: usize) -> impl Iterator<Item = u32> {
    let mut rest = set;
    // By k, the k lowest members of the set.
    let lowest: [u32; 16] = std::array::from_fn(|_| {
        let taken = set ^ rest;
        rest &= rest.wrapping_sub(1);
        taken
    });
    // Gosper's step: carry the lowest run of members one place up, and start its others anew.
    let next = move |&subset: &u32| {
        let carried = (subset | !set).wrapping_add(subset & subset.wrapping_neg()) & set;
        (carried != 0).then(|| carried | lowest[size - carried.count_ones() as usize])
    };
    let first = (size <= set.count_ones() as usize).then_some(lowest[size]);
    std::iter::successors(first, next)
}

fn complement(columns: u32, n: usize) -> u32 {
    !columns & ((1 << n) - 1)
}

fn mirror(columns: u32, n: usize) -> u32 {
    (u64::from(columns.reverse_bits()) >> (32 - n)) as u32
}

/// One to one, so the order has no ties.
fn scramble(set: u32) -> u32 {
    let mixed = set.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b)
}

impl Piece {
    pub fn bottom_columns(self, n: usize) -> u32 {
        complement(self.top_columns, n)
    }

    pub fn mirrored(self, n: usize) -> Self {
        let top_columns = mirror(self.top_columns, n);
        Self { top_columns }
    }

    /// The mirror image of a piece has as many solutions, and is left out.
    pub fn mirror_weight(self, n: usize) -> u128 {
        if self.top_columns == mirror(self.top_columns, n) {
            1
        } else {
            2
        }
    }

    /// Whether the piece has a flip that its mirror weight does not stand for already.
    pub fn has_flip(self, n: usize) -> bool {
        n.is_multiple_of(2) && self.bottom_columns(n) != mirror(self.top_columns, n)
    }

    /// The weight of a solution that has `in_bottom` queens on the long diagonals of its bottom
    /// half, and none on those of its top half.
    ///
    /// Turns and reflections move each such queen to the top independently, and those images are
    /// left out. With no such queen, the solution's image in the piece's flip is left out.
    pub fn diagonal_weight(self, n: usize, in_bottom: u32) -> u64 {
        if in_bottom == 0 && self.has_flip(n) {
            2
        } else {
            1 << in_bottom
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::count::naive;

    #[test]
    fn subsets_are_all_those_of_that_size() {
        for (set, size) in (0..256).cartesian_product(0..10) {
            let expected = (0..=set).filter(|&s: &u32| s & !set == 0 && s.count_ones() == size);
            itertools::assert_equal(subsets(set, size as usize), expected);
        }
    }

    #[test]
    fn the_weights_stand_for_every_solution() {
        for n in 0..=11 {
            let weighted: u128 = naive::piece_counts(n, &pieces(n, 0, 1)).iter().sum();
            assert_eq!(
                weighted,
                crate::solutions(n).unwrap().count() as u128,
                "n = {n}"
            );
        }
    }
}
