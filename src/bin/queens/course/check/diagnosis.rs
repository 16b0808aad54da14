//! Finds the classic mistakes that fit a wrong answer.
//!
//! Most mistakes can be run as a program. Such a mistake fits if its program makes exactly the
//! answer's boards. Some have a test of their own instead, such as `are_all_alike`. A mistake that
//! usually prints no board, such as `no-progress`, never fits.
//!
//! A student may fill the board by columns, or from the bottom. So the boards are tried in each of
//! their eight rotations and reflections, which this module calls *turns*.

use itertools::{Itertools, iproduct};
use queens::Entry;

use super::judged::{Judged, written_queens};
use crate::course::mistake::{CATALOGUE, Fault, Mistake};
use crate::course::program::Program;

/// Three steps, each taken if it is `true`: swap rows with columns, flip the board upside down, and
/// mirror it from left to right.
type Turn = (bool, bool, bool);

/// The mistakes that fit the boards of a wrong answer. `expected` is the number of solutions for n.
/// An answer with no boards fits none, because too many faults end that way.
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
        // These print no board, or only one that `first-solution-only` explains too.
        Fault::EmptyBaseCase
        | Fault::NoProgress
        | Fault::NoBaseCase
        | Fault::ResultDropped
        | Fault::ReturnsInLoop => false,
    };
    CATALOGUE.iter().filter(fits).collect()
}

/// Whether one of these mistakes fits only if the program fills the board in an unusual order. The
/// report then doubts the name. For example, a test that skips the last row makes the boards of
/// `skips-first-row`, upside down.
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

/// Whether each board after the first has more than n queens, and keeps those of the board before.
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
    // A program that never stops may print a list of millions of numbers, which is slow to sort.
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

/// Whether the program with this mistake would print this column list.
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
