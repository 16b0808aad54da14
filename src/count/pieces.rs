//! The pieces of work, and how many solutions each of their boards stands for.

/// Names this way of dividing a count among shards. Any change to the pieces, their order or their
/// weights changes what a shard counts, and needs a new name.
pub const SPLIT: &str = "half-columns-1";

/// The columns of the top ⌈n/2⌉ rows, one bit a column. On an even board a piece also takes in its
/// flip, in which the top has the other columns, because the two need the same halves.
#[derive(Clone, Copy)]
pub struct Piece {
    pub top_columns: u32,
}

/// Shard `index` (from 0) of `shards`. The order looks random, so any stretch of it is a fair
/// sample: shards come out even, and a time estimate is sound from the start.
pub fn pieces(n: usize, index: usize, shards: usize) -> Vec<Piece> {
    let is_first_of_its_images = |&set: &u32| {
        let flipped = if n.is_multiple_of(2) {
            complement(set, n)
        } else {
            set
        };
        set <= mirror(set, n).min(flipped).min(mirror(flipped, n))
    };
    let mut sets: Vec<u32> = column_sets(n, n.div_ceil(2))
        .filter(is_first_of_its_images)
        .collect();
    sets.sort_unstable_by_key(|&set| scramble(set));
    let share = sets.iter().skip(index).step_by(shards);
    share.map(|&top_columns| Piece { top_columns }).collect()
}

/// Every set of `size` of the n columns, ascending.
pub fn column_sets(n: usize, size: usize) -> impl Iterator<Item = u32> {
    // Gosper's step to the next number with as many bits.
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |&set| set < 1 << n)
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
    fn column_sets_are_all_sets_of_that_size() {
        for (n, size) in (0..10).cartesian_product(0..6) {
            let expected = (0..1u32 << n).filter(|set| set.count_ones() as usize == size);
            itertools::assert_equal(column_sets(n, size), expected);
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
