//! Stage 2, where most of the classic mistakes are made.

use itertools::Itertools;

use crate::ask;
use crate::board::{attack, draw, peaceful, placement, unfinished, Board, LARGEST_SIZE};
use crate::calling::calling;
use crate::failure::{Failure, Outcome};
use crate::fingerprint::fingerprint;
use crate::mistake::{classic, perhaps};
use crate::panics::{catching, is_below_zero, unless_todo, BELOW_ZERO};

const COMPARE: &str =
    "Print each (row, column) that your code looks at, with `dbg!`. Is each one a queen?\n\
     How far is that queen from the new one, in rows and in columns? Mind `==` and `!=`.";

/// Each size, with each unfinished board, and each column of its next row.
fn squares() -> impl Iterator<Item = (usize, Board, usize)> {
    unfinished().flat_map(|(n, rows)| {
        let squares = peaceful(n, rows).into_iter().cartesian_product(0..n);
        squares.map(move |(board, column)| (n, board, column))
    })
}

/// The squares that a search for a first solution tests, and their mirror images.
fn large_squares(n: usize) -> Vec<(Board, usize)> {
    let (mut squares, mut waiting) = (Vec::new(), vec![Board::new()]);
    while let Some(board) = waiting.pop().filter(|board| board.len() < n) {
        let mirrored = board.iter().map(|c| n - 1 - c).collect_vec();
        for column in 0..n {
            squares.extend([(board.clone(), column), (mirrored.clone(), column)]);
            let after = [&board[..], &[column]].concat();
            waiting.extend(attack(&after).is_none().then_some(after));
        }
    }
    squares.sort_by_key(|(board, _)| board.len());
    squares
}

pub fn is_safe() -> Outcome {
    for (n, board, column) in squares() {
        check(n, &board, column, |panic| match panic {
            Some(panic) => is_below_zero(panic).then(below_zero_hint),
            None => hint(),
        })?;
    }
    // Otherwise an `is_safe` that knows only small boards would cost stage 7, and not this one.
    let n = LARGEST_SIZE;
    let hint = format!(
        "It is right for boards up to 6×6, but stage 7 goes up to {n}×{n}.\n\
         Does your code count on the board being small?"
    );
    let mut large = large_squares(n).into_iter();
    large.try_for_each(|(board, column)| check(n, &board, column, |_| Some(hint.clone())))
}

/// Tests one square. `look` is given the panic, if there was one, and may find a better hint.
fn check(
    n: usize,
    board: &[usize],
    column: usize,
    look: impl FnOnce(Option<&str>) -> Option<String>,
) -> Outcome {
    calling(n, format!("is_safe({column}, {board:?})"));
    let (rows, after) = (board.len(), [board, &[column]].concat());
    let seen = match (unless_todo(|| ask(column, board)), attack(&after)) {
        (Ok(true), Some((from, to))) => format!("said true, but {from:?} attacks {to:?}"),
        (Ok(false), None) => format!("said false, but nothing attacks ({rows}, {column})"),
        (Ok(_), _) => return Ok(()),
        (Err(panic), _) => {
            let failure = Failure::panic(&panic).showing(draw(n, &after));
            return Err(failure.refined(|| look(Some(&panic))));
        }
    };
    let failure = Failure::new(seen, COMPARE).showing(draw(n, &after));
    Err(failure.refined(|| look(None)))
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
