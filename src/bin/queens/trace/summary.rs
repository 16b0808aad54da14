//! The table of levels. Each solver fills it in its own way, and the two must agree.

use std::io::{self, Write};

use queens::{Placement, place_queens};

use super::Solver;
use super::backtrack::{Event, backtrack};

#[derive(Clone, Copy, Default)]
struct Level {
    boards_in: usize,
    tested: usize,
    kept: usize,
}

pub fn write(n: usize, solver: Solver, out: &mut dyn Write) -> io::Result<()> {
    let row = |k: &str, [a, b, c]: [String; 3]| format!("{k:>5}{a:>12}{b:>20}{c:>14}");
    let numbers = |l: Level| [l.boards_in, l.tested, l.kept].map(|number| number.to_string());
    let titles = ["boards in", "candidates tested", "boards kept"];
    writeln!(out, "{}", row("k", titles.map(String::from)))?;
    // Lazy for sets, whose large levels take seconds each.
    let levels: Box<dyn Iterator<Item = Level>> = match solver {
        Solver::Sets => Box::new(from_sets(n)),
        Solver::Backtrack => Box::new(from_backtracking(n).into_iter()),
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

fn from_sets(n: usize) -> impl Iterator<Item = Level> {
    (0..=n).scan(0, move |previous: &mut usize, k| {
        let kept = place_queens(n, k).len();
        let boards_in = std::mem::replace(previous, kept);
        let tested = boards_in * n;
        Some(Level {
            boards_in,
            tested,
            kept,
        })
    })
}

fn from_backtracking(n: usize) -> Vec<Level> {
    let mut levels = vec![Level::default(); n + 1];
    // The search starts from the empty board.
    levels[0].kept = 1;
    backtrack(
        n,
        &Placement::new(),
        &mut |placed: &Placement, event: Event| {
            let k = placed.len() + 1;
            match event {
                Event::Place(_) => {
                    levels[k].tested += 1;
                    levels[k].kept += 1;
                }
                Event::Reject(_) => levels[k].tested += 1,
                Event::OutOfColumns => levels[k].boards_in += 1,
                Event::Solution | Event::Undo(_) => {}
            }
        },
    );
    levels
}
