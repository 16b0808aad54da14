//! The code on the page, cut from the source files themselves so that it cannot drift.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::Serialize;

use crate::trace::Solver;

/// For each kind of step, some text from the line that does it.
const SETS_MARKS: [(&str, &str); 6] = [
    ("call", "place_queens(n, k - 1)"),
    ("baseCase", "Placement::new()"),
    ("parent", ".flat_map("),
    ("reject", "is_safe("),
    ("keep", "with_queen("),
    ("return", ".collect()"),
];
const BACKTRACK_MARKS: [(&str, &str); 7] = [
    ("start", "fn backtrack("),
    ("solution", "return vec!"),
    ("place", "backtrack(n, &child)"),
    ("undo", "for column"),
    ("reject", "is_safe("),
    ("deadEnd", "for column"),
    ("finish", "for column"),
];

#[derive(Serialize)]
pub struct Listing {
    lines: Vec<&'static str>,
    marks: BTreeMap<&'static str, usize>,
}

pub fn listing(solver: Solver) -> Result<Listing> {
    let (source, signature, marks): (&str, &str, &[(&str, &str)]) = match solver {
        Solver::Sets => (
            include_str!("../../../../functional/solver.rs"),
            "pub fn place_queens(",
            &SETS_MARKS,
        ),
        Solver::Backtrack => (
            include_str!("../backtrack.rs"),
            "    fn backtrack(",
            &BACKTRACK_MARKS,
        ),
    };
    let lines: Vec<&str> = source
        .lines()
        .skip_while(|line| !line.starts_with(signature))
        .take_while_inclusive(|line| *line != if solver == Solver::Sets { "}" } else { "    }" })
        .collect();
    ensure!(
        !lines.is_empty(),
        "the page shows `{signature}`, which the source no longer has"
    );
    // A student's edit may remove a line. Its steps then mark nothing.
    let marks = marks
        .iter()
        .filter_map(|&(kind, text)| {
            Some((kind, lines.iter().position(|line| line.contains(text))?))
        })
        .collect();
    Ok(Listing { lines, marks })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_step_finds_its_line() {
        assert_eq!(listing(Solver::Sets).unwrap().marks.len(), SETS_MARKS.len());
        assert_eq!(
            listing(Solver::Backtrack).unwrap().marks.len(),
            BACKTRACK_MARKS.len()
        );
    }
}
