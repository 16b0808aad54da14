//! `--summary`: a table of how many boards each level takes in, tests and keeps.
//!
//! Each solver counts in its own way. A test checks that both give the same table.

use std::io::{self, Write};
use std::ops::ControlFlow;

use queens::Placement;

use super::{endless, text};
use crate::course::mistake::Answers;
use crate::course::program::{Program, Solver};
use crate::terminal::output::counted;

#[derive(Clone, Copy, Default)]
struct Level {
    k: usize,
    boards_in: usize,
    tested: usize,
    kept: usize,
}

pub fn write(program: Program, solver: Solver, out: &mut dyn Write) -> io::Result<()> {
    if let Some(steps) = endless::steps(program, solver) {
        writeln!(out, "There is no table, because no call returns.")?;
        return text::write_steps(&steps[steps.len() - 1..], program, solver, out);
    }
    let row = |k: &str, [a, b, c]: [String; 3]| format!("{k:>5}{a:>12}{b:>20}{c:>14}");
    let numbers = |l: Level| [l.boards_in, l.tested, l.kept].map(|number| number.to_string());
    let titles = ["boards in", "candidates tested", "boards kept"];
    writeln!(out, "{}", row("k", titles.map(String::from)))?;
    // A large level of the set solver takes seconds, so each row is printed as soon as it is known.
    let levels: Box<dyn Iterator<Item = Level>> = match solver {
        Solver::Sets => Box::new(from_sets(program)),
        Solver::Backtrack => Box::new(from_backtracking(program).into_iter()),
    };
    let mut total = Level::default();
    let mut full_boards = 0;
    for level in levels {
        writeln!(out, "{}", row(&level.k.to_string(), numbers(level)))?;
        total.boards_in += level.boards_in;
        total.tested += level.tested;
        total.kept += if level.boards_in > 0 { level.kept } else { 0 };
        if level.k == program.n {
            full_boards = level.kept;
        }
    }
    writeln!(out, "{}", row("total", numbers(total)))?;
    writeln!(
        out,
        "The total leaves out the empty board, which is given, not tested."
    )?;
    write_what_the_table_hides(program, full_boards, out)
}

/// Adds a line if the table would mislead. For example, `result-dropped` makes every solution,
/// which the table counts, but returns none.
fn write_what_the_table_hides(
    program: Program,
    full_boards: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let drops_them = match program.answers() {
        // For n = 0 the first call is the base case, and has no answer to drop.
        Answers::Dropped => program.n > 0,
        Answers::Collected | Answers::Returned => false,
    };
    if program.rows() < program.n {
        let queens = counted(program.rows(), "queen");
        writeln!(
            out,
            "The boards of the last level have {queens}, not {}.",
            program.n
        )?;
    } else if full_boards > 0 && (drops_them || !program.has_base_case()) {
        let boards = counted(full_boards, "solution");
        writeln!(
            out,
            "The search reaches {boards}, but the first call returns none."
        )?;
    }
    Ok(())
}

fn from_sets(program: Program) -> impl Iterator<Item = Level> {
    (program.base_k()..=program.n).scan(0, move |previous: &mut usize, k| {
        let kept = program.level(k).len();
        let boards_in = std::mem::replace(previous, kept);
        let tested = boards_in * program.columns().len();
        Some(Level {
            k,
            boards_in,
            tested,
            kept,
        })
    })
}

fn from_backtracking(program: Program) -> Vec<Level> {
    // With no base case, a full board is extended too.
    let last_k = program.rows() + usize::from(!program.has_base_case());
    let empty = |k| Level {
        k,
        ..Level::default()
    };
    let mut levels: Vec<Level> = (0..=last_k).map(empty).collect();
    let _ = program.search(|placed| {
        levels[placed.len()].kept += 1;
        if let Some(next) = levels.get_mut(placed.len() + 1) {
            next.boards_in += 1;
            next.tested += candidates_tested(program, placed);
        }
        ControlFlow::Continue(())
    });
    levels
}

fn candidates_tested(program: Program, placed: &Placement) -> usize {
    let mut columns = program.columns();
    let all = columns.len();
    if program.answers() != Answers::Returned {
        return all;
    }
    let first_safe = columns.position(|column| program.is_safe(column, placed));
    first_safe.map_or(all, |before| before + 1)
}
