//! The classic mistakes that fit an answer. One that can be run must make exactly its boards.

use itertools::{Itertools, iproduct};
use queens::Entry;

use super::judged::{Judged, written_queens};
use crate::course::mistake::{CATALOGUE, Fault, Mistake};
use crate::course::program::Program;

/// Whether to swap rows and columns, then to turn the rows round, and the columns.
type Turn = (bool, bool, bool);

/// For a wrong answer to an n with `expected` solutions. Without boards, nothing shows a cause.
pub fn mistakes(boards: &[Judged<'_>], n: usize, expected: usize) -> Vec<&'static Mistake> {
    if boards.is_empty() {
        return Vec::new();
    }
    let fits = |mistake: &&'static Mistake| match mistake.fault {
        Fault::AliasedBoard => boards.len() == expected && are_all_alike(boards),
        Fault::FirstSolutionOnly => turns().any(|turn| is_first_solution(boards, n, turn)),
        Fault::NoUndo => only_gain_queens(boards, n),
        Fault::Comparison(..)
        | Fault::LastColumnSkipped
        | Fault::ColumnPastEdge
        | Fault::BaseCaseEarly => are_made_by(mistake, boards, n),
        // These leave no boards of their own.
        Fault::EmptyBaseCase
        | Fault::NoProgress
        | Fault::NoBaseCase
        | Fault::ResultDropped
        | Fault::ReturnsInLoop => false,
    };
    CATALOGUE.iter().filter(fits).collect()
}

/// Whether some of these mistakes make the boards only if they were filled in another order.
/// A test that skips the last row makes the boards of `skips-first-row`, upside down.
pub fn needs_turn(mistakes: &[&'static Mistake], boards: &[Judged<'_>], n: usize) -> bool {
    let upright = || turns().filter(|&(swap, flip, _)| !swap && !flip);
    mistakes.iter().any(|mistake| match mistake.fault {
        Fault::Comparison(..) => !upright().any(|turn| are_each_made_by(mistake, boards, n, turn)),
        Fault::FirstSolutionOnly => !is_first_solution(boards, n, Turn::default()),
        // These may fit in any turn, and the report does not doubt them for that.
        Fault::LastColumnSkipped | Fault::ColumnPastEdge | Fault::BaseCaseEarly => false,
        // These are recognised without turning the boards, or never.
        Fault::AliasedBoard
        | Fault::NoUndo
        | Fault::EmptyBaseCase
        | Fault::NoProgress
        | Fault::NoBaseCase
        | Fault::ResultDropped
        | Fault::ReturnsInLoop => false,
    })
}

fn turns() -> impl Iterator<Item = Turn> {
    iproduct!([false, true], [false, true], [false, true])
}

fn are_all_alike(boards: &[Judged<'_>]) -> bool {
    boards.len() > 1 && boards[1..].iter().all(|judged| judged.repeats.is_some())
}

fn is_first_solution(boards: &[Judged<'_>], n: usize, turn: Turn) -> bool {
    let ([only], Some(first)) = (boards, queens::solutions(n).into_iter().flatten().next()) else {
        return false;
    };
    columns(only.entry, turn).as_deref() == Some(first.columns())
}

/// Whether each board holds the queens of the one before, and more than n.
fn only_gain_queens(boards: &[Judged<'_>], n: usize) -> bool {
    let mut pairs = boards
        .iter()
        .map(|judged| judged.entry.board())
        .tuple_windows();
    boards.len() > 1
        && pairs.all(|(before, board)| {
            board.queens().len() > n && before.queens().all(|queen| board.has_queen(queen))
        })
}

/// Whether the mistake makes exactly these boards, in some turn.
fn are_made_by(mistake: &'static Mistake, boards: &[Judged<'_>], n: usize) -> bool {
    boards.iter().all(|judged| judged.repeats.is_none())
        && turns().any(|turn| are_each_made_by(mistake, boards, n, turn))
        && program(mistake, n).count_up_to(boards.len()) == Some(boards.len())
}

fn are_each_made_by(
    mistake: &'static Mistake,
    boards: &[Judged<'_>],
    n: usize,
    turn: Turn,
) -> bool {
    let mut lists = boards.iter().map(|judged| columns(judged.entry, turn));
    lists.all(|list| list.is_some_and(|list| makes(mistake, n, &list)))
}

/// The turned board as a column list, if it has one queen in each of its first rows.
fn columns(entry: &Entry, (swap, flip, mirror): Turn) -> Option<Vec<usize>> {
    // A runaway's list may have millions of numbers.
    if entry.off_board().len() > entry.board().n() {
        return None;
    }
    let turned = |index: usize, is_turned: bool| {
        if is_turned {
            entry.board().n().checked_sub(index.saturating_add(1))
        } else {
            Some(index)
        }
    };
    let squares = written_queens(entry).map(|queen| {
        let (row, column) = if swap {
            (queen.column(), queen.row())
        } else {
            (queen.row(), queen.column())
        };
        turned(row, flip).zip(turned(column, mirror))
    });
    let in_order = squares.sorted().enumerate();
    in_order
        .map(|(at, square)| {
            square
                .filter(|&(row, _)| row == at)
                .map(|(_, column)| column)
        })
        .collect()
}

fn program(mistake: &'static Mistake, n: usize) -> Program {
    Program {
        n,
        mistake: Some(mistake),
    }
}

fn makes(mistake: &'static Mistake, n: usize, mut list: &[usize]) -> bool {
    let rows = program(mistake, n).rows();
    // In an array that starts as zeros, a row that is never reached shows a queen in column 0.
    if list.len() > rows && list.len() == n {
        list = list.strip_suffix(&[0]).unwrap_or(list);
    }
    let is_taken = |(row, column): (usize, &usize)| {
        mistake.columns(n).contains(column) && mistake.is_safe(*column, &list[..row])
    };
    list.len() == rows && list.iter().enumerate().all(is_taken)
}
