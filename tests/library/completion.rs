use std::sync::LazyLock;

use itertools::Itertools;
use proptest::prelude::*;
use queens::{Board, Square, queens};

use crate::oracle::{self, seeded};

static SOLUTIONS: LazyLock<Vec<Vec<Vec<usize>>>> = LazyLock::new(|| {
    (0..=8)
        .map(|n| queens(n).unwrap().iter().map(|p| p.columns()).collect())
        .collect()
});

#[test]
fn naucks_puzzle_has_two_completions() {
    let board = Board::new(8)
        .unwrap()
        .with_queen((3, 3))
        .unwrap()
        .with_queen((4, 1))
        .unwrap();
    assert_eq!(board.completions().unwrap().count(), 2);
}

#[test]
fn an_empty_board_has_every_solution() {
    for n in 0..=10 {
        assert_eq!(
            Board::new(n).unwrap().completions().unwrap().count(),
            oracle::ALL[n]
        );
    }
}

#[test]
fn every_size_up_to_the_limit_completes() {
    for n in 8..=64 {
        let board = Board::new(n).unwrap().with_queen((n - 1, n - 1)).unwrap();
        let solution = board.complete().unwrap().unwrap();
        assert!(oracle::is_solution(n, solution.columns()) && solution.columns()[n - 1] == n - 1);
    }
    assert!(
        Board::new(65)
            .unwrap()
            .complete()
            .unwrap_err()
            .to_string()
            .contains("limit of 64")
    );
}

proptest! {
    #![proptest_config(seeded(1024))]

    #[test]
    fn completions_equal_the_filtered_set_solver(
        n in 1..=8usize,
        given in prop::collection::vec(0..64usize, 0..3),
        blocked in prop::collection::vec(0..64usize, 0..16),
    ) {
        let square = |&index: &usize| Square::new(index / 8 % n, index % n);
        let given = given.iter().map(square).collect_vec();
        let blocked = blocked.iter().map(square).filter(|s| !given.contains(s)).collect_vec();
        let expected = SOLUTIONS[n].iter().filter(|columns| {
            let holds = |square: &Square| columns[square.row()] == square.column();
            given.iter().all(holds) && !blocked.iter().any(holds)
        }).cloned().collect_vec();
        let board = Board::from_squares(n, given, blocked).unwrap();
        let found = board.completions().unwrap().map(|s| s.columns().to_vec()).sorted().collect_vec();
        let first = board.complete().unwrap();
        prop_assert!(first.map_or(expected.is_empty(), |s| expected.contains(&s.columns().to_vec())));
        prop_assert_eq!(found, expected);
    }
}
