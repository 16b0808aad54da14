//! Stage 2, where most of the classic mistakes are made.

use std::panic::resume_unwind;

use itertools::Itertools;
use queens_lab::solver;

use crate::board::{attack, draw, peaceful, placement, unfinished};
use crate::failure::{calling, catching, classic, is_todo, named, Failure, Outcome};
use crate::fingerprint::fingerprint;
use crate::output::aside;

pub fn is_safe() -> Outcome {
    for (n, rows) in unfinished() {
        for (board, column) in peaceful(n, rows).into_iter().cartesian_product(0..n) {
            calling(format!("is_safe({column}, {board:?})"));
            let after = [&board[..], &[column]].concat();
            let seen = match (catching(|| ask(column, &board)), attack(&after)) {
                (Ok(true), Some((from, to))) => format!("said true, but {from:?} attacks {to:?}:"),
                (Ok(false), None) => format!("said false, but nothing attacks ({rows}, {column}):"),
                (Ok(_), _) => continue,
                (Err(panic), _) if is_todo(&panic) => resume_unwind(Box::new(())),
                (Err(panic), _) => {
                    return Err(Failure::panic(
                        &(panic + &draw(n, &after)),
                        &overflow_hint(),
                    ));
                }
            };
            return Err(Failure::new(seen + &draw(n, &after), hint()));
        }
    }
    Ok(())
}

fn ask(column: usize, board: &[usize]) -> bool {
    solver::is_safe(column, &placement(board))
}

fn overflow_hint() -> String {
    aside();
    let panics = |column: usize, board: &[usize]| catching(|| ask(column, board)).is_err();
    if panics(0, &[]) {
        "With no queens, there is no row before this one.".into()
    } else if panics(0, &[2]) != panics(2, &[0]) {
        "A queen can stand on either side.\n".to_owned() + &named("one-diagonal")
    } else {
        "Which of the two numbers is the larger?".into()
    }
}

fn hint() -> String {
    aside();
    let known = catching(|| fingerprint(ask)).ok();
    if let Some(hint) = known.as_deref().and_then(classic) {
        return hint;
    }
    let says = |column: usize, board: &[usize]| catching(|| ask(column, board)) == Ok(true);
    let hint = if !says(0, &[]) {
        "Nothing can attack the first queen. Must some queen leave a square alone, or all of them?"
    } else if says(0, &[0]) && says(1, &[0]) {
        "It lets a column and a diagonal through. One line of attack is enough: mind `&&` and `||`.\n\
         Or it looks at no queen at all: a range such as `3..0` is empty."
    } else {
        "Print each (row, column) that your code looks at, with `dbg!`. Does the picture agree?\n\
         How far is that queen from the new one, in rows and in columns? Mind `==` and `!=`."
    };
    hint.into()
}
