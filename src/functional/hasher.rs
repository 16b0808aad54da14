use std::hash::Hasher;

/// How many of the hash's lowest bits depend on a list's first rows alone. The set keeps 32 in all.
const FAMILY_BITS: u32 = 10;
const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Hashes a list so that its family, the lists with the same first four rows, stay together.
///
/// The set is a tree that branches on the lowest bits first, so the solver works in one small
/// branch at a time, which stays in the cache. A hash that is mixed throughout scatters a family,
/// and makes the solver several times slower. The higher bits do mix the whole list, so that a
/// large family still spreads out.
#[derive(Default)]
pub struct FamilyHasher {
    /// 16 bits for each of the last four columns written. A list writes row 0 last.
    first_rows: u64,
    whole_list: u64,
}

impl Hasher for FamilyHasher {
    fn write_usize(&mut self, column: usize) {
        self.first_rows = self.first_rows << 16 ^ column as u64;
        self.whole_list = (self.whole_list.rotate_left(26) ^ column as u64).wrapping_mul(ODD);
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_usize(byte.into()));
    }

    fn finish(&self) -> u64 {
        let family = self.first_rows.wrapping_mul(ODD) >> (64 - FAMILY_BITS);
        self.whole_list >> (32 + FAMILY_BITS) << FAMILY_BITS | family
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
}
