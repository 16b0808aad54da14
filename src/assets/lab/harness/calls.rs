//! `cargo run -- N --calls NAME` prints the whole tree of one recursion.

use std::io::{self, Write};

use crate::apart::Run;
use crate::job::{Job, Recursion, WHOLE_TREE};
use crate::watch::log::Limit;

/// Gives `false` if the call crashed or was stopped.
pub fn print(recursion: Recursion, n: usize) -> io::Result<bool> {
    let run = Run::of(Job::Calls(recursion, n))?;
    let mut out = io::stdout().lock();
    if !run.printed.is_empty() {
        writeln!(out, "{}", run.what_it_printed())?;
    }
    for line in run.tree.lines() {
        writeln!(out, "{line}")?;
    }
    if run.tree.is_cut {
        let Limit { calls, depth, .. } = WHOLE_TREE;
        match run.tree.entries.len() < calls {
            true => writeln!(out, "\nStopped here, {depth} calls deep.")?,
            false => writeln!(out, "\nStopped here, after {calls} calls.")?,
        }
    } else if let Some(failure) = &run.failure {
        writeln!(out, "\n{} {}.", run.call, failure.seen)?;
    }
    Ok(run.tree.is_cut || run.failure.is_none())
}
