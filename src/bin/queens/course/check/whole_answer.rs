//! Compares a whole answer with all the solutions for its size.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use queens::{Entry, Solution};

use super::guards;
use super::judged::solution;

pub const LARGEST_WHOLE_ANSWER: usize = 14;

/// How an answer compares with all the solutions for n.
pub struct WholeAnswer {
    pub n: usize,
    /// The solutions that the answer has.
    pub given: HashSet<Solution>,
    /// The solutions that the answer lacks, sorted by their column lists.
    pub missing: Vec<Solution>,
}

pub fn check_size(n: usize) -> Result<()> {
    ensure!(
        n <= LARGEST_WHOLE_ANSWER,
        "n = {n} is past the limit of {LARGEST_WHOLE_ANSWER} for --all; \
         leave it out, and compare the number of boards with `queens count {n}`"
    );
    Ok(())
}

pub fn has_solutions(n: usize) -> bool {
    !matches!(n, 2 | 3)
}

impl WholeAnswer {
    pub fn new(entries: &[Entry], size: Option<usize>) -> Result<Self> {
        let n = size
            .or(entries.first().map(|entry| entry.board().n()))
            .context("this answer has no boards, so --all needs --size N")?;
        guards::check_one_size(entries, n)?;
        check_size(n)?;
        guards::check_each_notation_has_a_full_board(entries)?;
        let given: HashSet<Solution> = entries.iter().filter_map(solution).collect();
        let missing = queens::solutions(n)?
            .filter(|solution| !given.contains(solution))
            .collect();
        Ok(Self { n, given, missing })
    }

    /// How many solutions there are.
    pub fn expected(&self) -> usize {
        self.given.len() + self.missing.len()
    }
}
