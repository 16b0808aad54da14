//! The code on the page, cut from the source files themselves so that it cannot drift.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use crate::course::mistake::{Fault, Mistake, RIGHT_COMPARISON};

const SOLVER: &str = include_str!("../../../../functional/solver.rs");
const BACKTRACK: &str = include_str!("../../../../assets/page/backtrack.rs");
const SCALA: &str = include_str!("../../../../assets/page/queens.scala");

/// For each kind of step, some text from the last line that does it: in Rust, and in Scala.
type Marks = &'static [(&'static str, [&'static str; 2])];
const SETS_MARKS: Marks = &[
    ("call", ["(n, k - 1)", "(n, k - 1)"]),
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
    ("undo", ["backtrack(", "backtrack("]),
    ("deadEnd", ["found", "yield"]),
    ("finish", ["found", "yield"]),
];

#[derive(Serialize)]
struct Listing {
    lines: Vec<&'static str>,
    marks: BTreeMap<&'static str, usize>,
}

pub fn listings() -> Result<Value> {
    let (rust, scala) = (0, 1);
    Ok(json!({
        "rust": {
            "sets": listing(SOLVER, "pub fn place_queens(", SETS_MARKS, rust)?,
            "backtrack": listing(BACKTRACK, "fn backtrack(", BACKTRACK_MARKS, rust)?,
            "isSafe": listing(SOLVER, "pub fn is_safe(", &[], rust)?,
        },
        "scala": {
            "sets": listing(SCALA, "def placeQueens(", SETS_MARKS, scala)?,
            "backtrack": listing(SCALA, "def backtrack(", BACKTRACK_MARKS, scala)?,
            "isSafe": listing(SCALA, "def isSafe(", &[], scala)?,
        },
    }))
}

fn listing(
    source: &'static str,
    signature: &str,
    marks: Marks,
    language: usize,
) -> Result<Listing> {
    let lines: Vec<&str> = source
        .lines()
        .skip_while(|line| !line.starts_with(signature))
        .take_while_inclusive(|line| *line != "}")
        .collect();
    ensure!(
        !lines.is_empty(),
        "the page shows `{signature}`, which the source no longer has"
    );
    // A student's edit may remove a line. Its steps then mark nothing.
    let line_with = |text: &str| lines.iter().rposition(|line| line.contains(text));
    let marks = marks
        .iter()
        .filter_map(|&(kind, texts)| Some((kind, line_with(texts[language])?)))
        .collect();
    Ok(Listing { lines, marks })
}

/// What a program's `is_safe` asks of each pair.
pub fn comparison(mistake: Option<&Mistake>) -> &'static str {
    match mistake.map(|mistake| mistake.fault) {
        Some(Fault::Comparison(_, wrong)) => wrong,
        _ => RIGHT_COMPARISON,
    }
}

/// In each language: some text of the right code, and what the student wrote instead.
pub fn edits(mistake: &Mistake) -> Value {
    let in_scala = |comparison: &str| comparison.replace("column.abs_diff(c)", "(column - c).abs");
    let scala = match mistake.fault {
        Fault::EmptyBaseCase => json!(["Set(List())", "Set()"]),
        Fault::LastColumnSkipped => json!(["0 until n", "0 until n - 1"]),
        _ => json!(
            mistake
                .edit()
                .map(|(right, wrong)| [right, wrong].map(in_scala))
        ),
    };
    json!({ "rust": mistake.edit(), "scala": scala })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::program::runnable_mistakes;

    #[test]
    fn every_kind_of_step_and_every_mistake_finds_its_line() {
        for (language, code) in listings().unwrap().as_object().unwrap() {
            for (solver, marks) in [("sets", SETS_MARKS), ("backtrack", BACKTRACK_MARKS)] {
                assert_eq!(
                    code[solver]["marks"].as_object().unwrap().len(),
                    marks.len()
                );
            }
            let shown = format!("{}{}", code["sets"], code["isSafe"]);
            for edits in runnable_mistakes().map(edits) {
                let right = edits[language][0].as_str().unwrap();
                assert_eq!(shown.matches(right).count(), 1, "{right}");
            }
        }
    }
}
