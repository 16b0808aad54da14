//! Compares the boards that a function gave with the right ones.

use itertools::Itertools;

use crate::board::{attack, draw, Board};
use crate::failure::{Failure, Outcome};
use crate::mistake::perhaps;

/// Fails unless each board has `rows` queens, all on the board and none attacked. `length_hint` is
/// the hint for a wrong number of queens, whose likely cause depends on the stage.
pub fn all_sound(n: usize, rows: usize, given: &[Board], length_hint: &str) -> Outcome {
    for board in given {
        let (flaw, hint) = if board.len() != rows {
            let flaw = format!("the number of queens is {}, not {rows}", board.len());
            (flaw, length_hint.into())
        } else if let Some(&column) = board.iter().find(|&&column| column >= n) {
            let hint = format!(
                "The columns of this board are 0 to {}.\n{}",
                n - 1,
                perhaps("column-past-edge")
            );
            (format!("column {column} is off the board"), hint)
        } else if let Some((from, to)) = attack(board) {
            let hint =
                "Is each queen tested with `is_safe`, against the board that she then joins?";
            (format!("{from:?} attacks {to:?}"), hint.into())
        } else {
            continue;
        };
        // A runaway loop can make a board of any length.
        let shown = &board[..board.len().min(2 * n)];
        let more = if shown.len() < board.len() {
            " and so on"
        } else {
            ""
        };
        let seen = format!("gave {shown:?}{more}, where {flaw}");
        return Err(Failure::new(seen, hint).showing(draw(n, shown)));
    }
    Ok(())
}

/// Fails unless `given` has exactly the `right` boards, each once. `missing_hint` is the hint for a
/// board that `given` lacks.
pub fn same(n: usize, given: &[Board], right: &[Board], missing_hint: &str) -> Outcome {
    let (board, seen, hint) = if let Some(board) = given.iter().find(|b| !right.contains(b)) {
        let seen = format!("gave {board:?}, which does not start with what it was handed");
        let hint = "Do you build on the queens that you are handed, and keep them in their order?";
        (board, seen, hint)
    } else if let Some(board) = given.iter().duplicates().next() {
        let seen = format!("gave {board:?} more than once");
        (
            board,
            seen,
            "Is a board reached twice, or an answer added twice?",
        )
    } else if let Some(board) = right.iter().find(|b| !given.contains(b)) {
        let seen = format!(
            "found {} of {}. It left out {board:?}",
            given.len(),
            right.len()
        );
        (board, seen, missing_hint)
    } else {
        return Ok(());
    };
    Err(Failure::new(seen, hint).showing(draw(n, board)))
}

/// Those of the `boards` that do not use the last column, from row `first` on.
pub fn without_last_column(n: usize, first: usize, boards: &[Board]) -> Vec<Board> {
    let is_reached = |board: &&Board| !board[first..].contains(&(n - 1));
    boards.iter().filter(is_reached).cloned().collect()
}
