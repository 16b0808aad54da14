//! Proofs that no choice of open diagonals has the sum that a completion needs.
//!
//! `matching` only asks whether the sum lies between the least and the greatest. With few diagonals
//! to spare, it can also fall in a gap: the one diagonal that must stay empty may not be open.

use itertools::Itertools;

use super::layout::{Layout, SIDE, Spot};
use super::vacancies::diagonals;

/// Covers every board up to n = 64. The table of sums would be too slow for some larger ones.
const LARGEST_SUM: usize = 2 * SIDE * SIDE;

pub fn refutes(spots: &[Spot], layout: &Layout) -> bool {
    let [rows, columns, one, other] = [0, 1, 2, 3].map(|kind| {
        let lines = spots.iter().map(|spot| layout.on_board[spot.lines()[kind]]);
        lines.sorted_unstable().dedup().collect_vec()
    });
    let n = layout.given_columns.len();
    [one, other].iter().enumerate().any(|(direction, open)| {
        // Any pairing of the rows with the columns has the same sum.
        let pairs = rows.iter().zip(&columns);
        let sum: usize = pairs.map(|(&r, &c)| diagonals(n, r, c)[direction]).sum();
        is_out_of_reach(sum, rows.len(), open)
    })
}

/// Whether it is certain that no `count` of the `ascending` numbers add up to `sum`.
fn is_out_of_reach(sum: usize, count: usize, ascending: &[usize]) -> bool {
    let lowest = ascending[0];
    let Some(sum) = sum.checked_sub(count * lowest) else {
        return true;
    };
    if sum > LARGEST_SUM {
        return false;
    }
    // Bit k of an entry says that some k of the numbers so far add up to its index.
    let mut counts = vec![0u128; sum + 1];
    counts[0] = 1;
    for number in ascending.iter().map(|number| number - lowest) {
        for total in (number..=sum).rev() {
            counts[total] |= counts[total - number] << 1;
        }
    }
    counts[sum] >> count & 1 == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reach_agrees_with_trying_every_choice() {
        for numbers in (3..10).powerset().skip(1) {
            for (count, sum) in (1..=8).cartesian_product(0..45) {
                let mut choices = numbers.iter().copied().combinations(count);
                let reached = choices.any(|choice| choice.iter().sum::<usize>() == sum);
                assert_eq!(is_out_of_reach(sum, count, &numbers), !reached);
            }
        }
    }
}
