use itertools::Itertools;
use proptest::prelude::*;
use queens::{Format, find, find_random};

use crate::oracle::seeded;

/// A linear twin of the pairwise checker.
fn is_solution(n: usize, columns: &[usize]) -> bool {
    let lines = |number: fn(usize, usize, usize) -> usize| {
        columns
            .iter()
            .enumerate()
            .map(|(row, &column)| number(n, row, column))
            .sorted()
            .dedup()
            .count()
    };
    columns.iter().copied().sorted().eq(0..n)
        && lines(|_, r, c| r + c) == n
        && lines(|n, r, c| n + r - c) == n
}

#[test]
fn the_construction_is_valid_up_to_2000() {
    for n in (0..=2000).filter(|n| ![2, 3].contains(n)) {
        assert!(
            is_solution(n, find(n).unwrap().unwrap().columns()),
            "n = {n}"
        );
    }
}

#[test]
fn two_and_three_have_none_and_a_huge_size_is_refused() {
    for n in [2, 3] {
        assert_eq!((find(n), find_random(n, 0)), (Ok(None), Ok(None)));
    }
    assert!(find(100_000_001).is_err() && find_random(usize::MAX, 0).is_err());
}

#[test]
fn seeds_reach_every_solution_of_a_small_board() {
    for (n, all) in [(1, 1), (4, 2), (5, 10), (6, 4), (7, 40), (8, 92)] {
        assert_eq!(
            (0..2000)
                .map(|seed| find_random(n, seed).unwrap())
                .unique()
                .count(),
            all
        );
    }
}

#[test]
fn a_large_random_board_is_valid_and_too_large_to_draw() {
    let solution = find_random(200_000, 1).unwrap().unwrap();
    assert!(is_solution(200_000, solution.columns()));
    assert_ne!(Some(&solution), find(200_000).unwrap().as_ref());
    let error = Format::Dots.write([solution], Vec::new()).unwrap_err();
    assert!(error.to_string().contains("`columns` format"));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_random_solution_is_valid_and_repeats(n in prop_oneof![4..20usize, 20..500usize], seed: u64) {
        let solution = find_random(n, seed).unwrap().unwrap();
        prop_assert!(is_solution(n, solution.columns()));
        prop_assert_eq!(find_random(n, seed).unwrap(), Some(solution));
    }
}
