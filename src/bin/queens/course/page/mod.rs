//! The classroom page: every search as data, inside one file with the modules that show it.

mod code;
pub mod save;

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::program::{Program, runnable_mistakes};
use super::trace::step::Step;
use super::trace::{LARGEST_FULL_TRACE, Solver};
use crate::course::mistake::Mistake;

/// The most that one search may test, which keeps the file under 2 MB. The right one needs 15,720.
const CANDIDATES: usize = 25_000;

macro_rules! sources {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../../assets/page/modules/", $name)))),*] };
}

#[rustfmt::skip]
const MODULES: &[(&str, &str)] = &sources![
    "address.mjs", "board.mjs", "code.mjs", "controls.mjs", "dom.mjs", "hand.mjs", "handout.mjs",
    "levels.mjs", "main.mjs", "recording.mjs", "render.mjs", "safety.mjs", "save.mjs",
    "sentences.mjs", "sharing.mjs", "squares.mjs", "state.mjs", "tree.mjs"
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
        "code": code::listings()?,
        "programs": mistakes.map(recordings).collect_vec(),
    }))
}

/// One program's searches, from n = 0 to the largest that fits.
fn recordings(mistake: Option<&'static Mistake>) -> Value {
    let sized = |n: usize| Program { n, mistake };
    let sizes = 0..=sized(LARGEST_FULL_TRACE).largest_n_within(CANDIDATES);
    let searches = sizes.map(sized).map(|program| {
        let steps = |solver: Solver| solver.steps(program).iter().map(encode).join("");
        let backtrack = (!program.has_empty_base_case()).then(|| steps(Solver::Backtrack));
        json!({ "sets": steps(Solver::Sets), "backtrack": backtrack.unwrap_or_default() })
    });
    json!({
        "mistake": mistake.map_or("", |mistake| mistake.name),
        "sentence": mistake.map_or("", |mistake| mistake.sentence),
        "comparison": code::comparison(mistake),
        "edits": mistake.map(code::edits),
        "searches": searches.collect_vec(),
    })
}

/// A letter for the kind, then a digit for each number.
fn encode(step: &Step) -> String {
    match step {
        Step::Call(k) => format!("c{k}"),
        Step::BaseCase(boards) => format!("b{}", boards.len()),
        Step::Parent(placed) => format!("p{}", placed.columns().iter().format("")),
        Step::Keep(_, column) => format!("k{column}"),
        Step::Return(k, _) => format!("e{k}"),
        Step::Reject(_, column, Some((row, _))) => format!("r{column}{row}"),
        Step::Reject(_, column, None) => format!("r{column}"),
        Step::Start => "a".to_owned(),
        Step::Place(_, column) => format!("q{column}"),
        Step::Solution(_) => "s".to_owned(),
        Step::DeadEnd(_) => "d".to_owned(),
        Step::Undo(_, column) => format!("u{column}"),
        Step::Finish(_) => "z".to_owned(),
    }
}
