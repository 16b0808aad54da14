//! Steps as lines of text, indented by the depth of the call stack.

use std::io::{self, Write};

use queens::{Placement, Square};

use super::Solver;
use super::step::Step;
use crate::draw::{gallery, list};
use crate::output::counted;

const PAGE_WIDTH: usize = 80;
const ERASE_PREVIOUS_LINE: &str = "\x1b[A\x1b[2K";

pub fn write(n: usize, solver: Solver, wait: bool, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "Squares are (row,column). A list has the column of each queen, row 0 first."
    )?;
    if wait {
        writeln!(out, "Enter shows the next step, and q stops.")?;
    }
    writeln!(out)?;
    for step in &solver.steps(n) {
        let indent = "  ".repeat(depth(step, n, solver));
        if wait && !ask(&question(step, n), out)? {
            break;
        }
        for line in describe(step, n, PAGE_WIDTH - indent.len()) {
            writeln!(out, "{}", format!("{indent}{line}").trim_end())?;
        }
    }
    Ok(())
}

/// The set solver fills row 0 in its deepest calls; backtracking fills it in its first.
fn depth(step: &Step, n: usize, solver: Solver) -> usize {
    let row = match step {
        Step::Call(k) | Step::Return(k, _) => return n - k,
        Step::BaseCase(_) => return n,
        Step::Start | Step::Finish(_) => return 0,
        Step::Parent(placed)
        | Step::Keep(placed, _)
        | Step::Reject(placed, ..)
        | Step::Place(placed, _)
        | Step::Undo(placed, _)
        | Step::Solution(placed)
        | Step::DeadEnd(placed) => placed.len(),
    };
    match solver {
        Solver::Sets => n - (row + 1),
        Solver::Backtrack => row,
    }
}

fn square(parent: &Placement, column: usize) -> Square {
    Square::new(parent.len(), column)
}

fn describe(step: &Step, n: usize, width: usize) -> Vec<String> {
    let with_boards = |line: String, indent: &str, boards: &[Placement]| -> Vec<String> {
        let drawn = gallery(boards, n, width)
            .into_iter()
            .map(|row| format!("{indent}{row}"));
        [line].into_iter().chain(drawn).collect()
    };
    let line = match step {
        Step::Call(k) => format!("place_queens({n}, {k}) calls place_queens({n}, {})", k - 1),
        Step::BaseCase(boards) => {
            let boards = counted(boards.len(), "empty board");
            let line = format!("place_queens({n}, 0) is the base case");
            return vec![
                line,
                format!("and returns {boards}, [], which is not the same as no boards"),
            ];
        }
        Step::Parent(parent) => {
            format!(
                "place_queens({n}, {}) extends {}",
                parent.len() + 1,
                list(parent)
            )
        }
        Step::Keep(parent, column) => {
            let child = list(&parent.with_queen(*column));
            format!("  keep   {}: {child}", square(parent, *column))
        }
        Step::Reject(parent, column, attack) => {
            let reason = attack.map_or("no queen attacks it".to_owned(), |attack| {
                format!(
                    "{} attacks it along a {}",
                    attack.squares()[0],
                    attack.line()
                )
            });
            format!("  reject {}: {reason}", square(parent, *column))
        }
        Step::Return(k, boards) => {
            let count = counted(boards.len(), "board");
            return with_boards(
                format!("place_queens({n}, {k}) returns {count}"),
                "",
                boards,
            );
        }
        Step::Start => "backtrack([]) starts with the empty board".to_owned(),
        Step::Place(parent, column) => {
            let child = list(&parent.with_queen(*column));
            format!(
                "  place  {}: call backtrack({child})",
                square(parent, *column)
            )
        }
        Step::Solution(placed) => {
            let line = "  solution: every row has a queen".to_owned();
            return with_boards(line, "  ", std::slice::from_ref(placed));
        }
        Step::DeadEnd(placed) => format!("  dead end: row {} has no safe square", placed.len()),
        Step::Undo(parent, column) => {
            format!(
                "  undo   {}: back in backtrack({})",
                square(parent, *column),
                list(parent)
            )
        }
        Step::Finish(found) => format!(
            "backtrack([]) returns, with {} found",
            counted(found, "solution")
        ),
    };
    vec![line]
}

/// What the class can guess. It is not indented, because that would give the answer away.
fn question(step: &Step, n: usize) -> String {
    match step {
        Step::Keep(parent, column)
        | Step::Place(parent, column)
        | Step::Reject(parent, column, _) => {
            format!("Is {} safe from {}?", square(parent, *column), list(parent))
        }
        Step::Call(k) => format!("What does place_queens({n}, {k}) do first?"),
        Step::BaseCase(_) => format!("What does place_queens({n}, 0) return?"),
        Step::Return(k, _) => format!("How many boards does place_queens({n}, {k}) return?"),
        _ => "What happens next?".to_owned(),
    }
}

/// Waits for Enter, then takes the question off the screen. False means stop.
fn ask(question: &str, out: &mut dyn Write) -> io::Result<bool> {
    write!(out, "{question} ")?;
    out.flush()?;
    let mut reply = Vec::new();
    if io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut reply)? == 0 {
        writeln!(out)?;
        return Ok(false);
    }
    if std::env::var_os("TERM").is_some_and(|term| term != "dumb") {
        write!(out, "{ERASE_PREVIOUS_LINE}")?;
    }
    Ok(!reply.trim_ascii().eq_ignore_ascii_case(b"q"))
}
