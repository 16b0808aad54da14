use std::hash::Hasher;

use crate::Limit;

const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Hashes a list so that its family, the lists with the same first rows, stay together.
///
/// The set is a tree that branches on five bits at a time, lowest first, and keeps 32 in all. For a
/// list that the solver could make, the hash is its columns as digits in base 32, so the tree takes
/// the shape of the search and stays in the cache. A mixed hash is slower, and takes more memory.
/// Such lists collide if they share seven rows, but few can: the queens must not attack. Any other
/// list keeps two digits for its first rows, and mixes the rest.
#[derive(Default)]
pub struct FamilyHasher {
    /// A list writes its length, and then its columns with row 0 last.
    has_length: bool,
    digits: u64,
    mixed: u64,
    /// The columns of the next row to be written that are attacked along each line.
    attacked: [u64; 3],
    is_foreign: bool,
}

impl Hasher for FamilyHasher {
    #[inline]
    fn write_usize(&mut self, value: usize) {
        self.digits = self.digits << 5 ^ value as u64;
        self.mixed = (self.mixed.rotate_left(26) ^ value as u64).wrapping_mul(ODD);
        let queen = u64::from(self.has_length) << (value % 64);
        let [down, left, right] = self.attacked;
        self.is_foreign |= value > Limit::SetSolver.max() || (down | left | right) & queen != 0;
        self.attacked = [down | queen, (left | queen) >> 1, (right | queen) << 1];
        self.has_length = true;
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_usize(byte.into()));
    }

    #[inline]
    fn finish(&self) -> u64 {
        if self.is_foreign {
            self.mixed >> 42 << 10 | self.digits & 0x3ff
        } else {
            self.digits
        }
    }
}

#[cfg(test)]
mod tests {
    use std::hash::{BuildHasher, BuildHasherDefault};

    use itertools::Itertools;

    use super::*;
    use crate::Placement;

    #[test]
    fn lists_that_share_most_rows_seldom_share_a_hash() {
        for (before, after) in [(0, 0), (4, 0), (6, 0), (20, 0), (4, 20)] {
            let hash = |middle: Vec<usize>| {
                let columns = [vec![1; before], middle, vec![2; after]].concat();
                BuildHasherDefault::<FamilyHasher>::new().hash_one(Placement::from_iter(columns))
            };
            let hashes = (0..8).permutations(8).map(hash).map(|hash| hash as u32);
            assert!(hashes.unique().count() > 39_500, "{before}, {after}");
        }
    }

    #[test]
    fn few_safe_lists_share_their_first_seven_rows() {
        fn family(placed: &Placement) -> usize {
            let safe = (0..=Limit::SetSolver.max()).filter(|&c| crate::is_safe(c, placed));
            1 + safe.map(|c| family(&placed.with_queen(c))).sum::<usize>()
        }
        let firsts = crate::solutions(15).unwrap().step_by(50).take(200);
        let starts = firsts.map(|solution| solution.columns()[..7].iter().copied().collect());
        assert!(starts.map(|start| family(&start)).max() < Some(2_000));
    }
}
