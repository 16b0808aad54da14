//! Compares the boards that a function gave with the right ones.

use itertools::Itertools;
use queens_lab::placement::Placement;

use crate::board::{attack, draw, Board};
use crate::failure::{named, Failure, Outcome};

pub fn sorted<'a>(boards: impl IntoIterator<Item = &'a Placement>) -> Vec<Board> {
    boards
        .into_iter()
        .map(Placement::columns)
        .sorted()
        .collect()
}

/// Fails on a board that is not `rows` safe queens. What a wrong `length` means depends on the stage.
pub fn all_sound(
    n: usize,
    rows: usize,
    given: &[Board],
    length: impl Fn(usize) -> String,
) -> Outcome {
    for board in given {
        let (flaw, hint) = if board.iter().any(|&column| column >= n) {
            ("a queen is off the board".into(), named("column-past-edge"))
        } else if board.len() != rows {
            let flaw = format!("the number of queens is {}, not {rows}", board.len());
            (flaw, length(board.len()))
        } else if let Some((from, to)) = attack(board) {
            let hint = "Your `is_safe` works. Is it asked about each queen before it is added?";
            (format!("{from:?} attacks {to:?}"), hint.into())
        } else {
            continue;
        };
        let seen = format!("gave {board:?}, where {flaw}:{}", draw(n, board));
        return Err(Failure::new(seen, hint));
    }
    Ok(())
}

/// Fails on a board too many, or with `hint` on a missing one.
pub fn same(n: usize, given: &[Board], right: &[Board], hint: &str) -> Outcome {
    let (board, seen, hint) = if let Some(board) = given.iter().find(|b| !right.contains(b)) {
        let hint = "Build on the queens that you are handed, instead of starting afresh.";
        (board, "which does not start with what it was handed", hint)
    } else if let Some(board) = given.iter().duplicates().next() {
        (
            board,
            "more than once",
            "Is a column tried twice, or a result added twice?",
        )
    } else if let Some(board) = right.iter().find(|b| !given.contains(b)) {
        let seen = format!(
            "found {} of {}. It left out {board:?}:{}",
            given.len(),
            right.len(),
            draw(n, board)
        );
        return Err(Failure::new(seen, hint));
    } else {
        return Ok(());
    };
    let seen = format!("gave {board:?}, {seen}:{}", draw(n, board));
    Err(Failure::new(seen, hint))
}

/// Whether `given` is just what comes of never trying the last column, from row `first` on.
pub fn skips_last_column(n: usize, first: usize, given: &[Board], right: &[Board]) -> bool {
    let reached = right.iter().filter(|b| !b[first..].contains(&(n - 1)));
    reached.eq(given)
}
