use itertools::Itertools;
use proptest::prelude::*;
use queens::{Attack, Board, Error, Line, Solution, Square, Verdict};

use crate::oracle::{self, seeded};

#[test]
fn attacks_are_on_exact_squares_and_lines() {
    let line = |to: (usize, usize)| Attack::between((2, 3), to).map(Attack::line);
    assert_eq!(line((4, 5)), Some(Line::Diagonal));
    assert_eq!(line((1, 2)), Some(Line::Diagonal));
    assert_eq!(line((4, 1)), Some(Line::AntiDiagonal));
    assert_eq!(line((2, 0)), Some(Line::Row));
    assert_eq!(line((7, 3)), Some(Line::Column));
    assert_eq!(line((5, 4)), None);
    assert_eq!(line((2, 3)), None);
}

#[test]
fn bad_squares_are_errors() {
    let board = Board::new(4).unwrap().with_blocked((1, 1)).unwrap();
    assert_eq!(
        board.with_queen((1, 4)).unwrap_err().to_string(),
        "(1,4) is off the 4×4 board, whose rows and columns run from 0 to 3"
    );
    assert_eq!(
        board.with_queen((1, 1)),
        Err(Error::QueenOnBlocked(Square::new(1, 1)))
    );
    assert!(matches!(
        Board::new(usize::MAX),
        Err(Error::TooLarge { .. })
    ));
    assert!(matches!(
        Solution::try_from(&board),
        Err(Error::Incomplete {
            queens: 0,
            n: 4,
            ..
        })
    ));
}

#[test]
fn a_square_off_the_board_holds_nothing() {
    let board = Board::new(4).unwrap().with_queen((0, 0)).unwrap();
    for off in [(0, 4), (4, 4), (usize::MAX, usize::MAX)] {
        assert!(!board.has_queen(off) && !board.is_blocked(off) && !board.is_attacked(off));
        assert_eq!(board.without_queen(off).without_blocked(off), board);
    }
    assert_eq!(board.without_blocked((0, 0)), board);
}

#[test]
fn a_million_queens_on_one_diagonal() {
    let n = 1_000_000;
    let board = Board::from_squares(n, (0..n).map(|i| Square::new(i, i)), []).unwrap();
    assert_eq!(board.attacking_pairs(), 499_999_500_000);
    assert_eq!(board.attacks().nth(99), Attack::between((0, 0), (100, 100)));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn attacks_equal_the_pairwise_check(
        squares in prop::collection::btree_set((0..6usize, 0..6usize), 0..9),
        spread in prop::sample::select(vec![1, 1, 4096]),
    ) {
        let squares = squares.iter().map(|(row, column)| (row * spread, column * spread)).collect_vec();
        let board = Board::from_squares(6 * spread, squares.iter().rev().map(|&s| s.into()), []).unwrap();
        let expected = squares.iter().copied().array_combinations()
            .filter(|&[a, b]| oracle::attack(a, b))
            .map(|pair| pair.map(Square::from))
            .collect_vec();
        for square in (0..6).cartesian_product(0..6) {
            let attacked = squares.iter().any(|&queen| queen != square && oracle::attack(queen, square));
            prop_assert_eq!(board.is_attacked(square), attacked);
        }
        prop_assert_eq!(board.attacking_pairs(), expected.len() as u64);
        prop_assert_eq!(board.verdict() == Verdict::Attack, !expected.is_empty());
        prop_assert_eq!(board.attacks().map(Attack::squares).collect_vec(), expected);
    }
}
