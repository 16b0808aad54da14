//! Every search, recorded as the data that the classroom page plays back.

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::step::Step;
use super::{LARGEST_FULL_TRACE, effect, endless};
use crate::course::mistake::{Group, Mistake, RIGHT_COMPARISON};
use crate::course::page::code;
use crate::course::program::{Program, Solver, runnable_mistakes};

/// The most squares that a recorded search may test. This keeps the page under 1.6 MB.
/// The right program tests 15,720 for n = 8.
const CANDIDATES: usize = 25_000;

/// All of the page's data. `first` and `first_view` say what the page shows when it opens.
/// `src/assets/page/modules/recording.mjs` describes each field.
pub fn data(first: Program, first_view: Solver) -> Result<Value> {
    let mistakes = [None].into_iter().chain(runnable_mistakes().map(Some));
    let name = first.mistake.map_or("", |mistake| mistake.name);
    Ok(json!({
        "first": { "n": first.n, "view": first_view, "mistake": name },
        "programs": mistakes.map(recordings).collect::<Result<Vec<_>>>()?,
    }))
}

/// One program's code, and its search for each n. The searches go from n = 0 up to the largest n
/// that stays within [`CANDIDATES`].
fn recordings(mistake: Option<&'static Mistake>) -> Result<Value> {
    let sized = |n: usize| Program { n, mistake };
    let largest = sized(LARGEST_FULL_TRACE);
    let sizes = 0..=largest.largest_n_within(CANDIDATES);
    let searches = sizes.map(sized).map(search);
    let sentence = mistake.map_or("", |mistake| mistake.sentence);
    Ok(json!({
        "mistake": mistake.map_or("", |mistake| mistake.name),
        "group": mistake.and_then(Mistake::group).map_or("", Group::title),
        "sentence": sentence,
        "cause": effect::cause(sentence),
        "noDifference": effect::no_difference(sentence),
        "comparison": largest.behaviour().comparison.map_or(RIGHT_COMPARISON, |(_, text)| text),
        "answers": largest.answers(),
        "outlook": endless::outlook(largest),
        "code": code::listings(largest.fault())?,
        "searches": searches.collect_vec(),
    }))
}

/// The steps of both solvers for one n, and which of the two return the right result.
fn search(program: Program) -> Value {
    let record = |solver: Solver| {
        let steps = match program.runs_in(solver) {
            true => super::steps(program, solver),
            false => Vec::new(),
        };
        let is_right = effect::has_right_result(&steps, program.n);
        (steps.iter().map(encode).join(""), is_right)
    };
    let (sets, sets_is_right) = record(Solver::Sets);
    let (backtrack, backtrack_is_right) = record(Solver::Backtrack);
    json!({
        "sets": sets,
        "backtrack": backtrack,
        "isRight": { "sets": sets_is_right, "backtrack": backtrack_is_right },
    })
}

/// A step as a letter for its kind, and then its numbers. For example, `r21` rejects column 2
/// because of the queen in row 1.
fn encode(step: &Step) -> String {
    match step {
        Step::Call { next_k, .. } => format!("c{}", number(next_k)),
        Step::BaseCase(_, boards) => format!("b{}", boards.len()),
        Step::Parent(placed) => format!("p{}", placed.columns().iter().format("")),
        Step::Keep(_, column) => format!("k{column}"),
        Step::Return(..) => "e".to_owned(),
        Step::Reject(_, column, Some((row, _))) => format!("r{column}{row}"),
        Step::Reject(_, column, None) => format!("r{column}"),
        Step::Endless(_) => "x".to_owned(),
        Step::Start => "a".to_owned(),
        Step::Place(_, column) => format!("q{column}"),
        Step::Again { column, .. } => format!("g{column}"),
        Step::Solution(_) => "s".to_owned(),
        Step::DeadEnd(_) => "d".to_owned(),
        Step::Undo {
            column,
            handed,
            collected,
            ..
        } => format!("u{column}{}{}", number(handed), number(collected)),
        Step::Finish { .. } => "z".to_owned(),
    }
}

/// One digit stands alone, as in `7`. A longer number gets brackets, as in `(12)` or `(-1)`.
fn number(value: impl ToString) -> String {
    match value.to_string() {
        digit if digit.len() == 1 => digit,
        longer => format!("({longer})"),
    }
}
