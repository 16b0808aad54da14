use itertools::Itertools;
use queens::{Solution, Symmetry, queens, solutions};

use crate::oracle;

#[test]
fn lists_the_published_counts_in_board_order() {
    for n in 0..=12 {
        let boards = solutions(n).unwrap().collect_vec();
        assert_eq!(boards.len(), oracle::ALL[n], "n = {n}");
        assert!(boards.iter().all(|b| oracle::is_solution(n, b.columns())));
        assert!(boards.is_sorted_by(|a, b| a.columns() < b.columns()));
        let unique = boards.iter().filter(|&board| *board == board.canonical());
        assert_eq!(unique.count(), oracle::UNIQUE[n], "n = {n}");
    }
}

#[test]
fn equals_the_set_solver() {
    for n in 0..=10 {
        let lazy = solutions(n).unwrap().map(|s| s.columns().to_vec());
        itertools::assert_equal(lazy, queens(n).unwrap().iter().map(|p| p.columns()));
    }
}

#[test]
fn first_and_last_solutions() {
    // OEIS A141843, counted from 0.
    let first = |n| solutions(n).unwrap().next().unwrap().to_string();
    assert_eq!(first(4), "1 3 0 2");
    assert_eq!(first(8), "0 4 7 5 2 6 1 3");
    assert_eq!(first(12), "0 2 4 7 9 11 5 10 1 6 8 3");
    assert_eq!(
        first(20),
        "0 2 4 1 3 12 14 11 17 19 16 8 15 18 7 9 6 13 5 10"
    );
    let last = solutions(8).unwrap().last().unwrap();
    assert_eq!(last.columns(), [7, 3, 0, 2, 5, 1, 6, 4]);
}

#[test]
fn the_largest_size_works_and_the_next_is_refused() {
    assert_eq!(
        solutions(32).unwrap().next().unwrap().to_string(),
        "0 2 4 1 3 8 10 12 14 5 17 23 25 29 24 30 27 31 26 28 15 18 9 7 16 11 20 6 13 22 19 21"
    );
    assert!(
        solutions(33)
            .unwrap_err()
            .to_string()
            .contains("limit of 32")
    );
}

#[test]
fn is_fused_and_a_clone_resumes() {
    for n in 0..=6 {
        let mut boards = solutions(n).unwrap();
        boards.next();
        let resumed = boards.clone();
        itertools::assert_equal(boards.by_ref(), resumed);
        assert_eq!([boards.next(), boards.next()], [None, None]);
    }
}

#[test]
fn each_symmetry_moves_the_exact_squares() {
    let board = Solution::from_columns([0, 2, 4, 1, 3]).unwrap();
    let expected = [
        (Symmetry::Identity, "0 2 4 1 3"),
        (Symmetry::QuarterTurn, "4 1 3 0 2"),
        (Symmetry::HalfTurn, "1 3 0 2 4"),
        (Symmetry::ThreeQuarterTurn, "2 4 1 3 0"),
        (Symmetry::Mirror, "4 2 0 3 1"),
        (Symmetry::Flip, "3 1 4 2 0"),
        (Symmetry::Transpose, "0 3 1 4 2"),
        (Symmetry::AntiTranspose, "2 0 3 1 4"),
    ];
    for (symmetry, columns) in expected {
        let image = board.transformed(symmetry);
        assert_eq!(image.to_string(), columns, "{symmetry:?}");
        assert_eq!(image.canonical(), board);
    }
}
