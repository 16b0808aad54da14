use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use proptest::prelude::*;
use queens::{Board, Error, Limit, Solution, Square, find, find_random, queens};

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
fn every_size_completes() {
    for n in 8..=100 {
        let board = Board::new(n).unwrap().with_queen((n - 1, n - 1)).unwrap();
        let solution = board.complete().unwrap().unwrap();
        assert!(oracle::is_solution(n, solution.columns()) && solution.columns()[n - 1] == n - 1);
    }
}

fn blocked_where(n: usize, is_blocked: impl Fn(usize, usize) -> bool) -> Board {
    let squares = (0..n).cartesian_product(0..n);
    let blocked = squares.filter(|&(r, c)| is_blocked(r, c)).map(Square::from);
    Board::from_squares(n, [], blocked).unwrap()
}

fn after_steps(mut steps: u32) -> impl FnMut() -> bool {
    move || {
        steps = steps.saturating_sub(1);
        steps == 0
    }
}

#[track_caller]
fn assert_completes(board: &Board) {
    let solution = board.complete().unwrap().unwrap();
    let holds = |square: Square| solution.columns()[square.row()] == square.column();
    assert!(board.queens().all(holds) && !board.blocked().any(holds));
    assert_eq!(
        Solution::from_columns(solution.columns()).unwrap().n(),
        board.n()
    );
}

#[test]
fn counting_refutes_structured_boards_in_one_step() {
    let kinds: [fn(usize, usize, usize) -> bool; 4] = [
        |_, r, c| (r + c) % 2 == 1,
        |_, r, c| r % 2 == 0 && (c % 2 == 1 || c == 0),
        |n, r, c| r < n / 2 && c < n / 2,
        |n, r, c| r + c < n / 2,
    ];
    for (kind, n) in kinds.into_iter().cartesian_product([20, 32, 50, 64]) {
        let images = [
            blocked_where(n, |r, c| kind(n, r, c)),
            blocked_where(n, |r, c| kind(n, c, r)),
            blocked_where(n, |r, c| kind(n, r, n - 1 - c)),
            blocked_where(n, |r, c| kind(n, n - 1 - r, c)),
            blocked_where(n, |r, c| kind(n, n - 1 - r, n - 1 - c)),
        ];
        for board in images {
            assert_eq!(board.complete_until(after_steps(2)), Ok(None), "\n{board}");
        }
    }
}

/// n + 1 diagonals are open, evenly about the long one. To reach Σ(r + c) = n(n − 1) the queens
/// would have to leave out just the long one, which is not among them.
#[test]
fn a_sum_in_a_gap_between_the_reachable_ones_is_refuted() {
    for n in [21usize, 41, 63] {
        let closed = |r: usize, c: usize| !(1..=n.div_ceil(2)).contains(&(r + c).abs_diff(n - 1));
        let mirrored = blocked_where(n, |r, c| closed(r, n - 1 - c));
        for board in [blocked_where(n, closed), mirrored] {
            let mut search = board.completions().unwrap();
            assert_eq!(search.next_until(after_steps(5_000)), Ok(None), "{n}");
            assert_eq!(board.complete(), Ok(None), "{n}");
        }
    }
}

/// OR-Tools finds that not even fractions of queens fit on these.
#[test]
fn weighing_refutes_what_counting_misses() {
    for n in [21, 31, 41] {
        let board = blocked_where(n, |r, c| r < n / 2 && c < n / 2);
        assert_eq!(board.complete_until(after_steps(50_000)), Ok(None));
    }
}

#[test]
fn any_share_of_a_random_solution_is_completed() {
    for n in [65, 66, 100, 200, 1_000, 20_000] {
        let solution = Board::from(find_random(n, n as u64).unwrap().unwrap());
        for open in [0, 1, 30, 64, 65, 90, n / 2, n] {
            let scattered = solution.queens().filter(|q| q.row() * 7_919 % n >= open);
            let outer = solution
                .queens()
                .filter(|q| 2 * q.row().abs_diff(n / 2) >= open);
            assert_completes(&Board::from_squares(n, scattered, []).unwrap());
            assert_completes(&Board::from_squares(n, outer, []).unwrap());
        }
    }
}

#[test]
fn the_heuristic_avoids_blocked_squares() {
    assert_completes(&blocked_where(150, |r, c| {
        (r * r + 3 * c * c + r * c) % 11 > 3
    }));
}

#[test]
fn few_open_rows_of_a_large_board_are_listed_exactly() {
    assert_first_rows_are_listed_exactly(8);
}

#[test]
#[ignore = "slow without --release"]
fn more_open_rows_of_a_large_board_are_listed_exactly() {
    assert_first_rows_are_listed_exactly(14);
}

fn assert_first_rows_are_listed_exactly(rows: usize) {
    for (n, seed) in [70, 100, 2_000].into_iter().cartesian_product(0..4) {
        let solution = find_random(n, seed).unwrap().unwrap();
        let queens = solution.columns().iter().copied().enumerate();
        let board = Board::from_squares(n, queens.skip(rows).map(Square::from), []).unwrap();
        let mut expected = vec![board.queens().map(|q| (q.row(), q.column())).collect_vec()];
        for row in 0..rows {
            let squares = solution.columns()[..rows]
                .iter()
                .map(|&column| (row, column));
            expected = (expected.iter().cartesian_product(squares))
                .filter(|(placed, new)| !placed.iter().any(|&old| oracle::attack(old, *new)))
                .map(|(placed, new)| [placed.as_slice(), &[new]].concat())
                .collect();
        }
        let columns =
            |placed: Vec<(usize, usize)>| placed.iter().sorted().map(|q| q.1).collect_vec();
        let found = board.completions().unwrap().map(|s| s.columns().to_vec());
        itertools::assert_equal(found.sorted(), expected.into_iter().map(columns).sorted());
    }
}

#[test]
fn many_open_rows_get_the_answer_no_with_a_proof() {
    let attacking = Board::from_squares(100, [(0, 0), (9, 9)].map(Square::from), []).unwrap();
    assert_eq!(attacking.complete(), Ok(None));
    assert_eq!(blocked_where(100, |r, _| r == 40).complete(), Ok(None));
    assert_eq!(blocked_where(100, |_, c| c == 40).complete(), Ok(None));
    assert_eq!(
        blocked_where(66, |r, c| r < 2 && c > 0).complete(),
        Ok(None)
    );
    let four_rows_three_columns = |r, c| r % 20 == 0 && ![7, 30, 31].contains(&c);
    assert_eq!(
        blocked_where(66, four_rows_three_columns).complete(),
        Ok(None)
    );
}

/// 21 rows share 20 columns, which no search by single squares gets to the end of.
fn crowded() -> Board {
    blocked_where(66, |r, c| r <= 20 && c >= 20)
}

#[test]
fn many_open_rows_can_be_stopped() {
    assert_eq!(
        crowded().complete_until(after_steps(9)),
        Err(Error::Stopped)
    );
}

#[test]
#[ignore = "slow without --release"]
fn many_open_rows_without_a_proof_are_undecided() {
    assert_eq!(crowded().complete(), Err(Error::Undecided));
}

/// No lane is short of squares, so the proof comes only after the heuristic has given up.
#[test]
#[ignore = "slow without --release"]
fn a_loose_board_is_searched_at_last() {
    let six_rows_five_columns = blocked_where(66, |r, c| r < 6 && c >= 5);
    assert_eq!(six_rows_five_columns.complete(), Ok(None));
    assert_completes(&formula_without(1_000, 450..1_000));
}

fn formula_without(n: usize, band: Range<usize>) -> Board {
    let solution = Board::from(find(n).unwrap().unwrap());
    let kept = solution.queens().filter(|q| !band.contains(&q.row()));
    Board::from_squares(n, kept, []).unwrap()
}

#[test]
fn bands_of_the_formula_are_filled() {
    assert_completes(&formula_without(300, 230..300));
    assert_completes(&formula_without(20_000, 9_950..10_050));
    // Each of these defeats the search from the top left, and the last from any corner at first.
    assert_completes(&formula_without(300, 189..279));
    assert_completes(&formula_without(500, 350..500));
    assert_completes(&formula_without(735, 466..735));
}

/// The packed search alone is lost on these.
#[test]
fn bands_of_few_rows_are_filled_in_few_steps() {
    for (n, band) in [(207, 143..207), (210, 15..75), (220, 0..64)] {
        let board = formula_without(n, band);
        let found = board.complete_until(after_steps(10_000));
        assert!(matches!(found, Ok(Some(_))), "{n}: {found:?}");
        assert_completes(&board);
    }
}

#[test]
#[ignore = "slow without --release"]
fn bands_of_every_width_and_place_are_filled() {
    // The formula depends on n mod 6.
    for (n, percent) in (600..606).cartesian_product([15, 25, 30, 35, 40, 45]) {
        let rows = n * percent / 100;
        for first in (0..=6).map(|sixths| (n - rows) * sixths / 6) {
            assert_completes(&formula_without(n, first..first + rows));
        }
    }
    assert_completes(&formula_without(7_000, 4_000..7_000));
}

#[test]
fn each_limit_is_named() {
    let limit = |n| match Board::new(n).unwrap().completions() {
        Err(Error::TooLarge { limit, value, .. }) if value == n => Some(limit),
        _ => None,
    };
    assert_eq!(limit(64), None);
    assert_eq!(limit(65), Some(Limit::OpenRows));
    assert_eq!(limit(Limit::Completion.max() + 1), Some(Limit::Completion));
}

#[test]
fn a_stopped_search_goes_on_where_it_was() {
    let whole = Board::new(8).unwrap().completions().unwrap();
    let (mut search, mut found, mut stops) = (whole.clone(), Vec::new(), 0);
    loop {
        match search.next_until(after_steps(3)) {
            Ok(Some(solution)) => found.push(solution),
            Ok(None) => break,
            Err(error) => stops += u32::from(error == Error::Stopped),
        }
    }
    assert!(stops > 92);
    assert_eq!(found, whole.collect_vec());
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
