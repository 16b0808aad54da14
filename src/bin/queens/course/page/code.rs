//! The code listings on the page. They are cut from the real source files, so the page always
//! shows the current solver.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::edits::{Edit, Function, Language, edits};
use crate::course::mistake::Fault;

const SOLVER: &str = include_str!("../../../../functional/solver.rs");
const BACKTRACK: &str = include_str!("../../../../assets/page/backtrack.rs");
const SCALA: &str = include_str!("../../../../assets/page/queens.scala");

/// Which line the page highlights at each kind of step. An entry has the kind, a text to find in
/// the Rust, and a text to find in the Scala. The last line that has the text is highlighted.
type Marks = &'static [(&'static str, [&'static str; 2])];
const SETS_MARKS: Marks = &[
    ("call", ["(n, k - 1)", "(n, k - 1)"]),
    ("endless", ["(n, k - 1)", "(n, k - 1)"]),
    ("baseCase", ["PlacementSet::new()", "Set(List())"]),
    ("parent", [".flat_map(", "placed <-"]),
    ("reject", ["is_safe(", "isSafe("]),
    ("keep", ["with_queen(", "yield"]),
    ("return", [".collect()", "yield"]),
];
const BACKTRACK_MARKS: Marks = &[
    ("start", ["fn backtrack(", "def backtrack("]),
    ("solution", ["return vec!", "Seq(placed)"]),
    ("reject", ["is_safe(", "isSafe("]),
    ("place", ["backtrack(", "backtrack("]),
    ("again", ["backtrack(", "backtrack("]),
    ("endless", ["backtrack(", "backtrack("]),
    ("undo", ["backtrack(", "backtrack("]),
    ("deadEnd", ["found", "found"]),
    ("finish", ["found", "found"]),
];

#[derive(Serialize)]
struct Listing {
    lines: Vec<Line>,
    /// For each kind of step, the index of the line to highlight.
    marks: BTreeMap<&'static str, usize>,
}

#[derive(Serialize)]
struct Line {
    right: &'static str,
    /// The line with the mistake in it. It is empty if the mistake leaves the line out.
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<String>,
}

/// The three functions in both languages, with the fault written in.
pub fn listings(fault: Option<Fault>) -> Result<Value> {
    let functions = |language| -> Result<Value> {
        Ok(json!({
            "sets": listing(Function::PlaceQueens, language, fault)?,
            "backtrack": listing(Function::Backtrack, language, fault)?,
            "isSafe": listing(Function::IsSafe, language, fault)?,
        }))
    };
    Ok(json!({ "rust": functions(Language::Rust)?, "scala": functions(Language::Scala)? }))
}

fn listing(function: Function, language: Language, fault: Option<Fault>) -> Result<Listing> {
    let mut lines = source_lines(function, language)?;
    for edit in fault
        .iter()
        .flat_map(|&fault| edits(fault, function, language))
    {
        apply(&edit, &mut lines);
    }
    let marks = match function {
        Function::PlaceQueens => SETS_MARKS,
        Function::Backtrack => BACKTRACK_MARKS,
        Function::IsSafe => &[],
    };
    // Someone may have changed the library's solver. A step whose text is gone highlights no line.
    let line_with = |text: &str| lines.iter().rposition(|line| line.right.contains(text));
    let marks = marks
        .iter()
        .filter_map(|&(kind, texts)| Some((kind, line_with(texts[language as usize])?)))
        .collect();
    Ok(Listing { lines, marks })
}

fn source_lines(function: Function, language: Language) -> Result<Vec<Line>> {
    let (source, signature) = match (language, function) {
        (Language::Rust, Function::PlaceQueens) => (SOLVER, "pub fn place_queens("),
        (Language::Rust, Function::Backtrack) => (BACKTRACK, "fn backtrack("),
        (Language::Rust, Function::IsSafe) => (SOLVER, "pub fn is_safe("),
        (Language::Scala, Function::PlaceQueens) => (SCALA, "def placeQueens("),
        (Language::Scala, Function::Backtrack) => (SCALA, "def backtrack("),
        (Language::Scala, Function::IsSafe) => (SCALA, "def isSafe("),
    };
    let lines = source
        .lines()
        .skip_while(|line| !line.starts_with(signature))
        .take_while_inclusive(|line| *line != "}")
        .map(|right| Line { right, wrong: None })
        .collect_vec();
    ensure!(
        !lines.is_empty(),
        "the page shows `{signature}`, which the source no longer has"
    );
    Ok(lines)
}

/// Changes the first line that the edit fits. If it fits no line, nothing changes, so a student
/// who has rewritten the library's solver still gets a page.
fn apply(edit: &Edit, lines: &mut [Line]) {
    for line in lines {
        line.wrong = match edit {
            Edit::Replace(right, wrong) if line.right.contains(right) => {
                Some(line.right.replace(right, wrong))
            }
            Edit::LeaveOut(right) if line.right.trim() == *right => Some(String::new()),
            _ => continue,
        };
        return;
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::course::program::{Program, Solver, runnable_mistakes};

    const LANGUAGES: [Language; 2] = [Language::Rust, Language::Scala];

    #[test]
    fn every_kind_of_step_finds_its_line() {
        let solvers = [
            (Function::PlaceQueens, SETS_MARKS),
            (Function::Backtrack, BACKTRACK_MARKS),
        ];
        for (language, (function, marks)) in iproduct!(LANGUAGES, solvers) {
            assert_eq!(
                listing(function, language, None).unwrap().marks.len(),
                marks.len()
            );
        }
    }

    #[test]
    fn a_mistake_has_a_red_line_in_just_the_solvers_that_run_it() {
        let solvers = [
            (Solver::Sets, Function::PlaceQueens),
            (Solver::Backtrack, Function::Backtrack),
        ];
        for (mistake, language, (solver, function)) in
            iproduct!(runnable_mistakes(), LANGUAGES, solvers)
        {
            let has_red_line = [function, Function::IsSafe].into_iter().any(|function| {
                let shown = listing(function, language, Some(mistake.fault)).unwrap();
                shown.lines.iter().any(|line| line.wrong.is_some())
            });
            let program = Program {
                n: 4,
                mistake: Some(mistake),
            };
            assert_eq!(has_red_line, program.runs_in(solver), "{mistake}");
        }
    }

    /// The Scala is compiled only where Scala is installed, so this catches the likeliest slip.
    #[test]
    fn no_rust_method_is_left_in_a_comparison_in_scala() {
        for mistake in runnable_mistakes() {
            let shown = listing(Function::IsSafe, Language::Scala, Some(mistake.fault)).unwrap();
            for wrong in shown.lines.iter().filter_map(|line| line.wrong.as_ref()) {
                assert!(
                    !wrong.contains('_'),
                    "{mistake}: use only the methods that `in_scala` translates"
                );
            }
        }
    }

    #[test]
    fn every_edit_finds_a_line_of_its_own() {
        let functions = [Function::PlaceQueens, Function::Backtrack, Function::IsSafe];
        for (mistake, language, function) in iproduct!(runnable_mistakes(), LANGUAGES, functions) {
            let lines = listing(function, language, Some(mistake.fault))
                .unwrap()
                .lines;
            let edited = lines.iter().filter(|line| line.wrong.is_some());
            assert_eq!(
                edited.count(),
                edits(mistake.fault, function, language).len(),
                "{mistake}"
            );
        }
    }
}
