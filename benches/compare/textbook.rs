//! The usual bitmask search with mirror symmetry: a yardstick that every machine has.

pub fn count(n: usize) -> u64 {
    let all = (1u32 << n) - 1;
    let from_column = |column: usize| {
        let queen = 1 << column;
        let weight = if 2 * column + 1 == n { 1 } else { 2 };
        weight * search(all ^ queen, queen << 1, queen >> 1)
    };
    (0..n.div_ceil(2)).map(from_column).sum()
}

fn search(free: u32, left: u32, right: u32) -> u64 {
    let mut found = u64::from(free == 0);
    let mut untried = free & !(left | right);
    while untried != 0 {
        let queen = untried & untried.wrapping_neg();
        untried ^= queen;
        found += search(free ^ queen, (left | queen) << 1, (right | queen) >> 1);
    }
    found
}
