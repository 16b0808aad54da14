//! Stage 2, where most of the classic mistakes are made.

use itertools::Itertools;

use crate::ask;
use crate::board::{attack, draw, peaceful, placement, unfinished, Board};
use crate::failure::{calling, Failure, Outcome};
use crate::fingerprint::fingerprint;
use crate::mistake::{classic, perhaps};
use crate::panics::{catching, is_below_zero, unless_todo, BELOW_ZERO};

const COMPARE: &str =
    "Print each (row, column) that your code looks at, with `dbg!`. Does the picture agree?\n\
     How far is that queen from the new one, in rows and in columns? Mind `==` and `!=`.";

/// Each size, with each unfinished board, and each column of its next row.
fn squares() -> impl Iterator<Item = (usize, Board, usize)> {
    unfinished().flat_map(|(n, rows)| {
        let squares = peaceful(n, rows).into_iter().cartesian_product(0..n);
        squares.map(move |(board, column)| (n, board, column))
    })
}

pub fn is_safe() -> Outcome {
    for (n, board, column) in squares() {
        let rows = board.len();
        calling(format!("is_safe({column}, {board:?})"));
        let after = [&board[..], &[column]].concat();
        let picture = || draw(n, &after);
        let seen = match (unless_todo(|| ask(column, &board)), attack(&after)) {
            (Ok(true), Some((from, to))) => format!("said true, but {from:?} attacks {to:?}"),
            (Ok(false), None) => format!("said false, but nothing attacks ({rows}, {column})"),
            (Ok(_), _) => continue,
            (Err(panic), _) => {
                let failure = Failure::panic(&panic).showing(picture());
                return Err(failure.refined(|| is_below_zero(&panic).then(below_zero_hint)));
            }
        };
        return Err(Failure::new(seen, COMPARE).showing(picture()).refined(hint));
    }
    Ok(())
}

fn ask(column: usize, board: &[usize]) -> bool {
    ask::is_safe(column, &placement(board))
}

fn below_zero_hint() -> String {
    let panics = |column: usize, board: &[usize]| catching(|| ask(column, board)).is_err();
    let cause = if panics(0, &[]) {
        "It happens even with no queens, where there is no row before this one.".into()
    } else if panics(0, &[2]) != panics(2, &[0]) {
        "A queen can stand on either side, and `abs_diff` works both ways.\n".to_owned()
            + &perhaps("one-diagonal")
    } else {
        "Which of the two numbers is the larger?".into()
    };
    format!("{BELOW_ZERO} {cause}")
}

fn hint() -> Option<String> {
    let is_opposite = |(_, board, column): (usize, Board, usize)| {
        ask(column, &board) == attack(&[&board[..], &[column]].concat()).is_some()
    };
    if squares().all(is_opposite) {
        let hint =
            "Every answer is the opposite of the right one. `true` means that the square is safe.";
        return Some(hint.into());
    }
    let known = catching(|| fingerprint(ask)).ok();
    if let Some(hint) = known.as_deref().and_then(classic) {
        return Some(hint);
    }
    let hint = if !ask(0, &[]) {
        "Nothing can attack the first queen. What does your code give when there is no queen to test?"
    } else if ask(0, &[0]) && ask(1, &[0]) {
        "It lets both a column and a diagonal through. Does your code look at this queen at all?\n\
         If it does, mind `&&` and `||`: one line of attack is enough."
    } else {
        return None;
    };
    Some(hint.into())
}
