//! The classroom page: every search as data, inside one file with the modules that show it.

mod code;
mod edits;
pub mod save;

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::mistake::{Group, Mistake};
use super::program::{Program, Solver, runnable_mistakes};
use super::trace::step::Step;
use super::trace::{self, LARGEST_FULL_TRACE, endless, wording};

/// The most that one search may test, which keeps the file under 1.6 MB. The right one needs 15,720.
const CANDIDATES: usize = 25_000;

macro_rules! sources {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../../assets/page/modules/", $name)))),*] };
}

#[rustfmt::skip]
const MODULES: &[(&str, &str)] = &sources![
    "address.mjs", "board.mjs", "code.mjs", "controls.mjs", "dom.mjs", "focus.mjs", "hand.mjs",
    "handout.mjs", "history.mjs", "legend.mjs", "levels.mjs", "main.mjs", "press.mjs",
    "recording.mjs", "reload.mjs", "render.mjs", "safety.mjs", "save.mjs", "sentences.mjs",
    "sharing.mjs", "speech.mjs", "squares.mjs", "stack.mjs", "state.mjs", "tree.mjs"
];

pub fn build(first: Program, first_view: Solver) -> Result<String> {
    // In a script element, only a `<` could end the text early.
    let in_script = |value: Value| value.to_string().replace('<', "\\u003c");
    Ok(include_str!("../../../../assets/page/page.html")
        .replace(
            "/* style */",
            include_str!("../../../../assets/page/page.css"),
        )
        .replace("\"modules go here\"", &in_script(import_map()))
        .replace("\"data goes here\"", &in_script(data(first, first_view)?)))
}

/// Each module as a `data:` address, so that they import each other with no bundler and no server.
fn import_map() -> Value {
    let imports = MODULES.iter().map(|&(name, source)| {
        // Nothing is relative to a `data:` address, so "./state.mjs" becomes the bare "state.mjs".
        let escaped = source
            .replace(" from \"./", " from \"")
            .replace('%', "%25")
            .replace('#', "%23")
            .replace('\n', "%0A");
        (
            name,
            format!("data:text/javascript;charset=utf-8,{escaped}"),
        )
    });
    json!({ "imports": imports.collect::<BTreeMap<_, _>>() })
}

/// recording.mjs describes this document.
fn data(first: Program, first_view: Solver) -> Result<Value> {
    let mistakes = [None].into_iter().chain(runnable_mistakes().map(Some));
    let name = first.mistake.map_or("", |mistake| mistake.name);
    Ok(json!({
        "first": { "n": first.n, "view": first_view, "mistake": name },
        "programs": mistakes.map(recordings).collect::<Result<Vec<_>>>()?,
    }))
}

/// One program's code, and its searches from n = 0 to the largest that fits.
fn recordings(mistake: Option<&'static Mistake>) -> Result<Value> {
    let sized = |n: usize| Program { n, mistake };
    let largest = sized(LARGEST_FULL_TRACE);
    let sizes = 0..=largest.largest_n_within(CANDIDATES);
    let searches = sizes.map(sized).map(|program| {
        let steps = |solver: Solver| match program.runs_in(solver) {
            true => trace::steps(program, solver).iter().map(encode).join(""),
            false => String::new(),
        };
        json!({ "sets": steps(Solver::Sets), "backtrack": steps(Solver::Backtrack) })
    });
    let sentence = mistake.map_or("", |mistake| mistake.sentence);
    Ok(json!({
        "mistake": mistake.map_or("", |mistake| mistake.name),
        "group": mistake.and_then(Mistake::group).map_or("", Group::title),
        "sentence": sentence,
        "cause": wording::cause(sentence),
        "comparison": code::comparison(largest.fault()),
        "answers": largest.answers(),
        "outlook": endless::outlook(largest),
        "code": code::listings(largest.fault())?,
        "searches": searches.collect_vec(),
    }))
}

/// A letter for the kind, then its numbers.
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

/// Most numbers are one digit. Any other stands in brackets.
fn number(value: impl ToString) -> String {
    match value.to_string() {
        digit if digit.len() == 1 => digit,
        longer => format!("({longer})"),
    }
}
