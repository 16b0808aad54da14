//! Each mistake as a change to the code on the page. A test compiles the result, and runs it.

use crate::course::mistake::{Fault, RIGHT_COMPARISON};

#[derive(Clone, Copy)]
pub enum Language {
    Rust,
    Scala,
}

#[derive(Clone, Copy)]
pub enum Function {
    PlaceQueens,
    Backtrack,
    IsSafe,
}

pub enum Edit {
    /// Some text of a right line, and what the student wrote instead.
    Replace(String, String),
    /// A whole line, without its indent.
    LeaveOut(&'static str),
}

pub fn edits(fault: Fault, function: Function, language: Language) -> Vec<Edit> {
    match language {
        Language::Rust => in_rust(fault, function),
        Language::Scala => in_scala(fault, function),
    }
}

fn in_rust(fault: Fault, function: Function) -> Vec<Edit> {
    use Function::{Backtrack, IsSafe, PlaceQueens};
    const BASE_CASE: &str = "PlacementSet::new().with(Placement::new())";
    const COLLECT: &str = "found.extend(backtrack(n, &child));";
    match (fault, function) {
        (Fault::Comparison(_, wrong), IsSafe) => replace(RIGHT_COMPARISON, wrong),
        (Fault::LastColumnSkipped, PlaceQueens | Backtrack) => replace("0..n", "0..n - 1"),
        (Fault::EmptyBaseCase, PlaceQueens) => replace(BASE_CASE, "PlacementSet::new()"),
        (Fault::BaseCaseEarly, PlaceQueens) => replace("k == 0", "k <= 1"),
        (Fault::BaseCaseEarly, Backtrack) => replace("len() == n", "len() + 1 >= n"),
        (Fault::NoProgress, PlaceQueens) => replace("k - 1", "k"),
        (Fault::NoProgress, Backtrack) => replace("&child", "placed"),
        (Fault::NoBaseCase, PlaceQueens) => leave_out(&["if k == 0 {", BASE_CASE, "} else {", "}"]),
        (Fault::NoBaseCase, Backtrack) => leave_out(&[
            "if placed.len() == n {",
            "return vec![placed.clone()];",
            "}",
        ]),
        (Fault::ResultDropped, Backtrack) => replace(COLLECT, "backtrack(n, &child);"),
        (Fault::ReturnsInLoop, Backtrack) => replace(COLLECT, "return backtrack(n, &child);"),
        _ => Vec::new(),
    }
}

fn in_scala(fault: Fault, function: Function) -> Vec<Edit> {
    use Function::{Backtrack, IsSafe, PlaceQueens};
    let translate = |comparison: &str| comparison.replace("column.abs_diff(c)", "(column - c).abs");
    match (fault, function) {
        (Fault::Comparison(_, wrong), IsSafe) => {
            replace(&translate(RIGHT_COMPARISON), &translate(wrong))
        }
        (Fault::LastColumnSkipped, PlaceQueens | Backtrack) => replace("until n", "until n - 1"),
        (Fault::EmptyBaseCase, PlaceQueens) => replace("Set(List())", "Set()"),
        (Fault::BaseCaseEarly, PlaceQueens) => replace("k == 0", "k <= 1"),
        (Fault::BaseCaseEarly, Backtrack) => replace("length == n", "length + 1 >= n"),
        (Fault::NoProgress, PlaceQueens) => replace("k - 1", "k"),
        (Fault::NoProgress, Backtrack) => replace("column :: placed", "placed"),
        (Fault::NoBaseCase, PlaceQueens) => leave_out(&["if (k == 0)", "Set(List())", "else"]),
        (Fault::NoBaseCase, Backtrack) => {
            leave_out(&["if (placed.length == n)", "return Seq(placed)"])
        }
        (Fault::ResultDropped, Backtrack) => replace("found ++= ", ""),
        (Fault::ReturnsInLoop, Backtrack) => replace("found ++= ", "return "),
        _ => Vec::new(),
    }
}

fn replace(right: &str, wrong: &str) -> Vec<Edit> {
    vec![Edit::Replace(right.to_owned(), wrong.to_owned())]
}

fn leave_out(lines: &[&'static str]) -> Vec<Edit> {
    lines.iter().copied().map(Edit::LeaveOut).collect()
}
