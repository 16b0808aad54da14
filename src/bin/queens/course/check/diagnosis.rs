//! Why an answer is wrong. A mistake is named only if it makes exactly the answer's boards.

use itertools::{Itertools, iproduct};
use queens::{Entry, Line};

use super::judged::Judged;
use crate::course::mistake::{CATALOGUE, Fault, Mistake};
use crate::course::program::Program;

/// Larger boards can have too many attacks to go through.
const LARGEST_OBSERVED: usize = 32;

/// Whether to swap rows and columns, then to turn the rows round, and the columns.
type Turn = (bool, bool, bool);

/// For a wrong answer to an n with `expected` solutions. With no boards, these are only possible.
pub fn mistakes(boards: &[Judged<'_>], n: usize, expected: usize) -> Vec<&'static Mistake> {
    let repeats = boards
        .iter()
        .filter(|judged| judged.repeats.is_some())
        .count();
    let turns = || iproduct!([false, true], [false, true], [false, true]);
    let fits = |mistake: &&'static Mistake| match (mistake.fault, boards) {
        // These leave no boards of their own.
        (
            Fault::NoProgress | Fault::NoBaseCase | Fault::ResultDropped | Fault::ReturnsInLoop,
            _,
        ) => false,
        (Fault::EmptyBaseCase | Fault::NoUndo, _) => boards.is_empty(),
        (Fault::AliasedBoard, _) => {
            boards.len() == expected && repeats + 1 == expected && repeats > 0
        }
        (Fault::FirstSolutionOnly, [only]) => {
            let first = queens::solutions(n).into_iter().flatten().next();
            first.is_some_and(|first| {
                turns().any(|turn| columns(only.entry, turn).as_deref() == Some(first.columns()))
            })
        }
        (Fault::FirstSolutionOnly, _) => false,
        // The search for a board that is not there is long, and ends alike for every n.
        (_, []) => program(mistake, 4).count_up_to(0).is_some(),
        _ => {
            let is_made = |turn: Turn| {
                boards.iter().all(|judged| {
                    columns(judged.entry, turn).is_some_and(|list| makes(mistake, n, &list))
                })
            };
            repeats == 0
                && turns().any(is_made)
                && program(mistake, n).count_up_to(boards.len()) == Some(boards.len())
        }
    };
    CATALOGUE.iter().filter(fits).collect()
}

/// The turned board as a column list, if it has one queen in each of its first rows.
fn columns(entry: &Entry, (swap, flip, mirror): Turn) -> Option<Vec<usize>> {
    let turned = |index: usize, is_turned: bool| {
        if is_turned {
            entry.board().n().checked_sub(index.saturating_add(1))
        } else {
            Some(index)
        }
    };
    let queens = entry
        .board()
        .queens()
        .chain(entry.off_board().iter().copied());
    let squares = queens.map(|queen| {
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

/// What all the invalid boards have in common, for when no mistake fits.
pub fn observation(boards: &[Judged<'_>]) -> Option<String> {
    let invalid = boards.iter().filter(|judged| !judged.is_solution());
    let first = invalid.clone().next()?.entry.board();
    if invalid
        .clone()
        .all(|judged| !judged.entry.off_board().is_empty())
    {
        return Some("Every invalid board has a queen off the board.".to_owned());
    }
    let is_small = invalid
        .clone()
        .all(|judged| judged.entry.board().n() <= LARGEST_OBSERVED);
    let attacks = invalid
        .filter(|_| is_small)
        .flat_map(|judged| judged.entry.board().attacks());
    let lines = attacks.map(|attack| attack.line()).unique().collect_vec();
    Some(match lines[..] {
        [] if is_small && first.n() > 0 => {
            "No queen attacks another, but some rows have none.".to_owned()
        }
        [line] => format!("Every attack is along a {line}."),
        [_, _] if !lines.contains(&Line::Row) && !lines.contains(&Line::Column) => {
            "Every attack is along a diagonal.".to_owned()
        }
        _ => return None,
    })
}
