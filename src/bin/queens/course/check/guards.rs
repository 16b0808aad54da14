//! Refuses an answer that was read without an error, but probably not as the student meant it.
//! A refusal costs the teacher one look, but a false mark costs the student.

use std::collections::HashSet;

use anyhow::{Result, bail};
use itertools::Itertools;
use queens::{Entry, Notation, Solution};

use super::judged::{length, notations, solution, solution_of_own_size, written_queens};
use super::two_notations::{by_notation, one_holds_all};

/// Some guards leave smaller boards alone. For n = 2, a solver may well print `0 1` and `1 0`.
const SMALLEST_GUARDED: usize = 4;
#[rustfmt::skip]
const LISTS: [Notation; 4] =
    [Notation::ColumnsFrom0, Notation::ColumnsFrom1, Notation::ScalaFrom0, Notation::ScalaFrom1];

/// Refuses lists that no solver could have meant as boards.
pub fn check_lists(entries: &[Entry]) -> Result<()> {
    let is_list = |entry: &&Entry| LISTS.contains(&entry.notation());
    let lists = entries.iter().filter(is_list);
    let Some(first) = lists.clone().next() else {
        return Ok(());
    };
    let (line, n) = (first.line(), first.board().n());
    if n < SMALLEST_GUARDED {
        return Ok(());
    }
    // A program that never ends its line prints all its boards as one list: `1 3 0 2 2 0 3 1`.
    let full_lists = lists.clone().filter(|list| length(list) >= n);
    if let Ok(only) = full_lists.exactly_one()
        && length(only) >= 2 * n
    {
        bail!(
            "line {}: this list has {} numbers, which is too many for one board with n = {n}; \
             if it is several boards, end the line after each",
            only.line(),
            length(only)
        );
    }
    let different = || {
        lists
            .clone()
            .unique_by(|list| (list.board(), list.off_board()))
    };
    if lists.clone().all(may_be_row_of_grid) && different().count() >= n {
        bail!(
            "line {line}: each list has just one number that is not 0, so the lists may be the rows \
             of a grid; print the same mark for every queen, or print only the columns"
        );
    }
    Ok(())
}

/// Whether the list is like `0 0 0 2 0 0`. That is one row from a program that draws an empty square
/// as 0, and each queen as its number.
fn may_be_row_of_grid(list: &Entry) -> bool {
    let not_zero = written_queens(list).filter(|queen| queen.column() > 0);
    list.notation() == Notation::ColumnsFrom0
        && length(list) >= list.board().n()
        && not_zero.count() == 1
}

/// Refuses an answer that may draw its queens as `#`, as in `. # . .`. Without `--all`, those are
/// read as blocked squares.
pub fn check_blocked_are_no_queens(entries: &[Entry]) -> Result<()> {
    let has_no_queen = |entry: &Entry| entry.board().queens().len() == 0;
    let has_n_blocked = |entry: &&Entry| {
        let board = entry.board();
        board.n() >= SMALLEST_GUARDED && board.blocked().len() == board.n()
    };
    if let Some(entry) = entries.iter().find(has_n_blocked)
        && entries.iter().all(has_no_queen)
    {
        bail!(
            "line {}: `#` could be a queen or a blocked square; print each queen as Q",
            entry.line()
        );
    }
    Ok(())
}

/// Refuses an answer that has full boards in one notation, and only short ones in another. The short
/// ones are probably not boards. For example, the title `Team: B2 C3` is read as two chess squares.
pub fn check_each_notation_has_a_full_board(entries: &[Entry]) -> Result<()> {
    if entries.iter().map(Entry::notation).all_equal() {
        return Ok(());
    }
    let full = entries
        .iter()
        .filter(|entry| length(entry) >= entry.board().n());
    let with_full_board = full.flat_map(notations).unique().collect_vec();
    let is_stray = |entry: &&Entry| !with_full_board.contains(&entry.notation());
    if let (Some(usual), Some(stray)) = (with_full_board.first(), entries.iter().find(is_stray)) {
        bail!(
            "line {}: the boards were read as {usual}, but this was read as {} and is no full board; \
             print only the solutions, all in the same way",
            stray.line(),
            stray.notation()
        );
    }
    Ok(())
}

/// Refuses a whole answer that has a board of another size than `n`, which is that of its first.
pub fn check_one_size(entries: &[Entry], n: usize) -> Result<()> {
    if let Some(odd) = entries.iter().find(|entry| entry.board().n() != n) {
        let (line, other) = (odd.line(), odd.board().n());
        bail!(
            "line {line}: this board is {other}×{other}, but the first is {n}×{n}; --all takes one size a file"
        );
    }
    Ok(())
}

/// Refuses an answer that seems right, but may have only some solutions, each printed in two ways.
///
/// For example, a program prints one 4×4 solution as a grid, and then lists the row of each column's
/// queen. The reader takes the list for the column of each row's queen. That is the other solution,
/// so the answer seems to have both.
pub fn check_no_turned_copies(entries: &[Entry]) -> Result<()> {
    if entries.iter().map(Entry::notation).all_equal() {
        return Ok(());
    }
    let groups = by_notation(entries);
    if one_holds_all(&groups) {
        return Ok(());
    }
    for (at, later) in groups.iter().enumerate() {
        if let Some(earlier) = groups[..at]
            .iter()
            .find(|earlier| later.is_turn_of(earlier))
        {
            bail!(
                "line {}: the boards that were read as {} are those read as {}, turned, \
                 so each solution may be printed twice; print every solution in the same way",
                later.first_line,
                later.notation,
                earlier.notation
            );
        }
    }
    Ok(())
}

/// Refuses an answer that has every solution counted from 0, and again counted from 1. The reader
/// takes all the lists of a file to count alike, so it finds a queen off the board in each copy.
pub fn check_no_copies_from_1(entries: &[Entry], solutions: &HashSet<Solution>) -> Result<()> {
    let mut invalid = entries.iter().filter(|entry| solution(entry).is_none());
    let from_1 = |entry: &Entry| {
        let is_full = length(entry) == entry.board().n();
        is_full.then(|| solution_of_own_size(entry, 1))?
    };
    let copies: Option<HashSet<Solution>> = invalid.clone().map(from_1).collect();
    if let Some(first) = invalid.next()
        && copies.as_ref() == Some(solutions)
    {
        bail!(
            "line {}: every solution seems to be printed twice, counting from 0 and from 1; \
             print every solution in the same way",
            first.line()
        );
    }
    Ok(())
}
