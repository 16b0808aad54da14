//! How each mistake changes the code that the page shows. The page draws a changed line in red.
//!
//! For example, `no-progress` replaces `k - 1` with `k` in `place_queens`. These edits change only
//! the text on show. `tests/page/shown.test.js` runs that text, and compares it with the trace.
//!
//! The matches have no `_` arm, so the compiler asks for the edits of each new fault.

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
    /// Finds the first text in a line, and puts the second in its place.
    Replace(String, String),
    /// Leaves out the line that has exactly this text after its indent.
    LeaveOut(&'static str),
}

/// The edits to each function. A function that the mistake leaves alone has none.
#[derive(Default)]
struct Changes {
    place_queens: Vec<Edit>,
    backtrack: Vec<Edit>,
    is_safe: Vec<Edit>,
}

pub fn edits(fault: Fault, function: Function, language: Language) -> Vec<Edit> {
    let changes = match language {
        Language::Rust => in_rust(fault),
        Language::Scala => in_scala(fault),
    };
    match function {
        Function::PlaceQueens => changes.place_queens,
        Function::Backtrack => changes.backtrack,
        Function::IsSafe => changes.is_safe,
    }
}

fn in_rust(fault: Fault) -> Changes {
    const BASE_CASE: &str = "PlacementSet::new().with(Placement::new())";
    const COLLECT: &str = "found.extend(backtrack(n, &child));";
    let mut code = Changes::default();
    match fault {
        Fault::Comparison(_, wrong) => code.is_safe = replace(RIGHT_COMPARISON, wrong),
        Fault::LastColumnSkipped => {
            code.place_queens = replace("0..n", "0..n - 1");
            code.backtrack = replace("0..n", "0..n - 1");
        }
        Fault::EmptyBaseCase => code.place_queens = replace(BASE_CASE, "PlacementSet::new()"),
        Fault::BaseCaseEarly => {
            code.place_queens = replace("k == 0", "k <= 1");
            code.backtrack = replace("len() == n", "len() + 1 >= n");
        }
        Fault::NoProgress => {
            code.place_queens = replace("k - 1", "k");
            code.backtrack = replace("&child", "placed");
        }
        Fault::NoBaseCase => {
            code.place_queens = leave_out(&["if k == 0 {", BASE_CASE, "} else {", "}"]);
            code.backtrack = leave_out(&[
                "if placed.len() == n {",
                "return vec![placed.clone()];",
                "}",
            ]);
        }
        Fault::ResultDropped => code.backtrack = replace(COLLECT, "backtrack(n, &child);"),
        Fault::ReturnsInLoop => code.backtrack = replace(COLLECT, "return backtrack(n, &child);"),
        // The page does not offer these.
        Fault::ColumnPastEdge | Fault::FirstSolutionOnly | Fault::AliasedBoard | Fault::NoUndo => {}
    }
    code
}

fn in_scala(fault: Fault) -> Changes {
    let translate = |comparison: &str| {
        comparison
            .replace("column.abs_diff(c)", "(column - c).abs")
            .replace("column.wrapping_sub(c)", "column - c")
    };
    let mut code = Changes::default();
    match fault {
        Fault::Comparison(_, wrong) => {
            code.is_safe = replace(&translate(RIGHT_COMPARISON), &translate(wrong));
        }
        Fault::LastColumnSkipped => {
            code.place_queens = replace("until n", "until n - 1");
            code.backtrack = replace("until n", "until n - 1");
        }
        Fault::EmptyBaseCase => code.place_queens = replace("Set(List())", "Set()"),
        Fault::BaseCaseEarly => {
            code.place_queens = replace("k == 0", "k <= 1");
            code.backtrack = replace("length == n", "length + 1 >= n");
        }
        Fault::NoProgress => {
            code.place_queens = replace("k - 1", "k");
            code.backtrack = replace("column :: placed", "placed");
        }
        Fault::NoBaseCase => {
            code.place_queens = leave_out(&["if (k == 0)", "Set(List())", "else"]);
            code.backtrack = leave_out(&["if (placed.length == n)", "return Seq(placed)"]);
        }
        Fault::ResultDropped => code.backtrack = replace("found ++= ", ""),
        Fault::ReturnsInLoop => code.backtrack = replace("found ++= ", "return "),
        // The page does not offer these.
        Fault::ColumnPastEdge | Fault::FirstSolutionOnly | Fault::AliasedBoard | Fault::NoUndo => {}
    }
    code
}

fn replace(right: &str, wrong: &str) -> Vec<Edit> {
    vec![Edit::Replace(right.to_owned(), wrong.to_owned())]
}

fn leave_out(lines: &[&'static str]) -> Vec<Edit> {
    lines.iter().copied().map(Edit::LeaveOut).collect()
}
