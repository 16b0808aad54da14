//! `cargo run -- N --calls NAME` prints the whole tree of one recursion.

use std::io::{self, Write};

use crate::apart::Job;
use crate::ask;
use crate::failure::calling_within;
use crate::placement::Placement;
use crate::watch::log::Limit;

/// Enough for the whole of `backtrack` at n = 8.
const LIMIT: Limit = Limit {
    calls: 5000,
    depth: 100,
    stops_the_solver: true,
};

#[derive(Clone, Copy)]
pub enum Recursion {
    PlaceQueens,
    Backtrack,
    FirstSolution,
}

impl Recursion {
    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::PlaceQueens, Self::Backtrack, Self::FirstSolution];
        all.into_iter().find(|each| each.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::PlaceQueens => "place_queens",
            Self::Backtrack => "backtrack",
            Self::FirstSolution => "first_solution",
        }
    }

    /// Makes the call that solves the whole n×n board.
    pub fn call(self, n: usize) {
        let start = match self {
            Self::PlaceQueens => n.to_string(),
            Self::Backtrack | Self::FirstSolution => "[]".into(),
        };
        calling_within(&LIMIT, format!("{}({n}, {start})", self.name()));
        match self {
            Self::PlaceQueens => ask::place_queens(n, n),
            Self::Backtrack => ask::backtrack(n, &Placement::new()),
            Self::FirstSolution => ask::first_solution(n, &Placement::new()),
        };
    }
}

/// Gives `false` if the call crashed or ran out of time.
pub fn print(recursion: Recursion, n: usize) -> io::Result<bool> {
    let run = Job::Calls(recursion, n).run_apart()?;
    let mut out = io::stdout().lock();
    if !run.printed.is_empty() {
        writeln!(out, "{}", run.what_it_printed())?;
    }
    for line in run.tree.lines() {
        writeln!(out, "{line}")?;
    }
    if run.tree.is_cut {
        let Limit { calls, depth, .. } = LIMIT;
        match run.tree.entries.len() < calls {
            true => writeln!(out, "\nStopped here, {depth} calls deep.")?,
            false => writeln!(out, "\nStopped here, after {calls} calls.")?,
        }
    } else if let Some(failure) = &run.failure {
        writeln!(out, "\n{} {}.", run.call, failure.seen)?;
    }
    Ok(run.tree.is_cut || run.failure.is_none())
}
