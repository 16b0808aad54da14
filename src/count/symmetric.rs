//! The few solutions that a turn maps to themselves, which Burnside's lemma needs.

use std::ops::ControlFlow;

/// A search with this many rows to go is long enough to ask first whether to go on.
const ROWS_BETWEEN_CHECKS: u32 = 12;

/// The rows, columns and two kinds of diagonal that some queens take.
#[derive(Clone, Copy, Default)]
struct Taken([u64; 4]);

impl Taken {
    fn with(self, other: Self) -> Option<Self> {
        let clash = (0..4).fold(0, |clash, kind| clash | self.0[kind] & other.0[kind]);
        (clash == 0).then(|| Self(std::array::from_fn(|kind| self.0[kind] | other.0[kind])))
    }
}

type Check<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// Eight times the number of unique solutions, for n ≥ 2, where no solution is its own reflection.
pub fn burnside_sum(n: usize, all: u128, check: Check<'_>) -> ControlFlow<(), u128> {
    let half_turn = fixed_by_turn(n, 2, check)?;
    let quarter_turn = fixed_by_turn(n, 1, check)?;
    ControlFlow::Continue(all.saturating_add(half_turn + 2 * quarter_turn))
}

/// Backtracks row by row, placing each queen together with all its images.
fn fixed_by_turn(n: usize, quarters: usize, check: Check<'_>) -> ControlFlow<(), u128> {
    let orbits: Vec<Vec<Option<Taken>>> = (0..n)
        .map(|row| {
            (0..n)
                .map(|column| orbit(n, quarters, (row, column)))
                .collect()
        })
        .collect();
    search(&orbits, Taken::default(), check)
}

/// `None` if the images attack each other.
fn orbit(n: usize, quarters: usize, start: (usize, usize)) -> Option<Taken> {
    let (mut taken, mut square) = (Taken::default(), start);
    loop {
        let (row, column) = square;
        taken = taken.with(Taken(
            [row, column, row + column, n + column - row].map(|line| 1 << line),
        ))?;
        square = (0..quarters).fold(square, |(row, column), _| (column, n - 1 - row));
        if square == start {
            return Some(taken);
        }
    }
}

fn search(orbits: &[Vec<Option<Taken>>], taken: Taken, check: Check<'_>) -> ControlFlow<(), u128> {
    let (n, Taken([rows, columns, rising, falling])) = (orbits.len(), taken);
    let row = rows.trailing_ones() as usize;
    if row == n {
        return ControlFlow::Continue(1);
    }
    if n as u32 - rows.count_ones() > ROWS_BETWEEN_CHECKS {
        check()?;
    }
    let mut free = !(columns | rising >> row | falling >> (n - row)) & ((1 << n) - 1);
    let mut found = 0;
    while free != 0 {
        let orbit = orbits[row][free.trailing_zeros() as usize];
        free &= free - 1;
        if let Some(taken) = orbit.and_then(|orbit| taken.with(orbit)) {
            found += search(orbits, taken, check)?;
        }
    }
    ControlFlow::Continue(found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Symmetry;

    #[test]
    fn equals_filtering_the_listed_solutions() {
        for n in 1..=12 {
            for (quarters, symmetry) in [(1, Symmetry::QuarterTurn), (2, Symmetry::HalfTurn)] {
                let fixed = crate::solutions(n)
                    .unwrap()
                    .filter(|s| s.transformed(symmetry) == *s);
                let found = fixed_by_turn(n, quarters, &mut || ControlFlow::Continue(()));
                assert_eq!(found, ControlFlow::Continue(fixed.count() as u128));
            }
        }
    }
}
