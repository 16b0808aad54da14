//! Steps as lines of text, indented by the depth of the call stack.

use std::io::{self, Write};

use itertools::Itertools;
use queens::{Attack, Placement, Square, is_safe};

use super::Solver;
use super::step::Step;
use crate::course::program::Program;
use crate::terminal::draw::{gallery, list};
use crate::terminal::output::counted;

const PAGE_WIDTH: usize = 80;

pub fn write(program: Program, solver: Solver, out: &mut dyn Write) -> io::Result<()> {
    let steps = solver.steps(program);
    write_heading(program, out)?;
    writeln!(out)?;
    write_steps(&steps, program.n, solver, out)?;
    write_totals(&steps, out)
}

pub fn write_heading(program: Program, out: &mut dyn Write) -> io::Result<()> {
    if let Some(mistake) = program.mistake {
        writeln!(out, "Mistake {mistake}: {}", mistake.sentence)?;
    }
    writeln!(
        out,
        "Squares are (row,column). A list has the column of each queen, row 0 first."
    )
}

pub fn write_steps(
    steps: &[Step],
    n: usize,
    solver: Solver,
    out: &mut dyn Write,
) -> io::Result<()> {
    for step in steps {
        let indent = "  ".repeat(depth(step, n, solver));
        for line in describe(step, n, PAGE_WIDTH - indent.len()) {
            writeln!(out, "{}", format!("{indent}{line}").trim_end())?;
        }
    }
    Ok(())
}

pub fn write_totals(steps: &[Step], out: &mut dyn Write) -> io::Result<()> {
    let count = |is: fn(&Step) -> bool| steps.iter().filter(|step| is(step)).count();
    let calls = 1 + count(|step| matches!(step, Step::Call(_) | Step::Place(..)));
    let kept = count(|step| matches!(step, Step::Keep(..) | Step::Place(..)));
    let tested = kept + count(|step| matches!(step, Step::Reject(..)));
    writeln!(
        out,
        "In all: {}, {} tested, {} kept.",
        counted(calls, "call"),
        counted(tested, "candidate"),
        counted(kept, "board")
    )
}

/// The set solver fills row 0 in its deepest calls; backtracking fills it in its first.
fn depth(step: &Step, n: usize, solver: Solver) -> usize {
    let row = step.board().map_or(0, Placement::len);
    match (step, solver) {
        (Step::Call(k) | Step::Return(k, _), _) => n - k,
        (Step::BaseCase(_), _) => n,
        (_, Solver::Sets) => n - (row + 1),
        (_, Solver::Backtrack) => row,
    }
}

/// Names an attack that a mistake let onto the board, the newest queen's first.
fn flaw(placed: &Placement) -> String {
    let queens = (0..placed.len()).rev().zip(placed.newest_first());
    let mut pairs = queens.collect_vec().into_iter().array_combinations();
    let attack = pairs.find_map(|[one, other]| Attack::between(one, other));
    attack.map_or(String::new(), |attack| format!(", although {attack}"))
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
        Step::BaseCase(boards) if boards.is_empty() => {
            format!("place_queens({n}, 0) is the base case, and returns no boards")
        }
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
            let (new, child) = (square(parent, *column), parent.with_queen(*column));
            format!("  keep   {new}: {}{}", list(&child), flaw(&child))
        }
        Step::Reject(parent, column, objector) => {
            let new = square(parent, *column);
            let reason = match objector.map(Square::from) {
                None => "no queen attacks it".to_owned(),
                Some(queen) => match Attack::between(queen, new) {
                    Some(attack) => format!("{queen} attacks it along a {}", attack.line()),
                    None => format!("is_safe blames {queen}, which does not attack it"),
                },
            };
            format!("  reject {new}: {reason}")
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
            let (new, child) = (square(parent, *column), parent.with_queen(*column));
            format!(
                "  place  {new}: call backtrack({}){}",
                list(&child),
                flaw(&child)
            )
        }
        Step::Solution(placed) => {
            let line = format!("  solution: every row has a queen{}", flaw(placed));
            return with_boards(line, "  ", std::slice::from_ref(placed));
        }
        Step::DeadEnd(placed) => match (0..n).find(|&column| is_safe(column, placed)) {
            None => format!("  dead end: row {} has no safe square", placed.len()),
            Some(column) => format!("  dead end, although {} is safe", square(placed, column)),
        },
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
