//! The table of levels. Each solver fills it in its own way, and the two must agree.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::Solver;
use crate::course::program::Program;

#[derive(Clone, Copy, Default)]
struct Level {
    boards_in: usize,
    tested: usize,
    kept: usize,
}

pub fn write(program: Program, solver: Solver, out: &mut dyn Write) -> io::Result<()> {
    let row = |k: &str, [a, b, c]: [String; 3]| format!("{k:>5}{a:>12}{b:>20}{c:>14}");
    let numbers = |l: Level| [l.boards_in, l.tested, l.kept].map(|number| number.to_string());
    let titles = ["boards in", "candidates tested", "boards kept"];
    writeln!(out, "{}", row("k", titles.map(String::from)))?;
    // Lazy for sets, whose large levels take seconds each.
    let levels: Box<dyn Iterator<Item = Level>> = match solver {
        Solver::Sets => Box::new(from_sets(program)),
        Solver::Backtrack => Box::new(from_backtracking(program).into_iter()),
    };
    let mut total = Level::default();
    for (k, level) in levels.enumerate() {
        writeln!(out, "{}", row(&k.to_string(), numbers(level)))?;
        total.boards_in += level.boards_in;
        total.tested += level.tested;
        total.kept += if k > 0 { level.kept } else { 0 };
    }
    writeln!(out, "{}", row("total", numbers(total)))?;
    writeln!(
        out,
        "The total leaves out the empty board, which is given, not tested."
    )
}

fn from_sets(program: Program) -> impl Iterator<Item = Level> {
    (0..=program.n).scan(0, move |previous: &mut usize, k| {
        let kept = program.level(k).len();
        let boards_in = std::mem::replace(previous, kept);
        let tested = boards_in * program.columns().len();
        Some(Level {
            boards_in,
            tested,
            kept,
        })
    })
}

fn from_backtracking(program: Program) -> Vec<Level> {
    let mut levels = vec![Level::default(); program.n + 1];
    let _ = program.search(|placed| {
        levels[placed.len()].kept += 1;
        if let Some(next) = levels.get_mut(placed.len() + 1) {
            next.boards_in += 1;
            next.tested += program.columns().len();
        }
        ControlFlow::Continue(())
    });
    levels
}
