//! The grade of one file, and all that it rests on.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use queens::{Entry, Solution};

use super::diagnosis;
use super::judged::{Judged, judge};
use crate::course::mistake::Mistake;
use crate::course::sheet::Grade;

const LARGEST_WHOLE_ANSWER: usize = 14;

/// The most missing boards that a report lists.
const LISTED_MISSING: usize = 100;

pub struct Marking<'a> {
    pub boards: Vec<Judged<'a>>,
    pub mistakes: Vec<&'static Mistake>,
    /// With `--all`.
    pub whole: Option<WholeAnswer>,
}

pub struct WholeAnswer {
    pub n: usize,
    pub expected: usize,
    pub missing: Vec<Solution>,
    pub missing_count: usize,
}

pub fn check_whole_answer_size(n: usize) -> Result<()> {
    ensure!(
        n <= LARGEST_WHOLE_ANSWER,
        "n = {n} is past the limit of {LARGEST_WHOLE_ANSWER} for --all; \
         leave it out, and compare the number of boards with `queens count {n}`"
    );
    Ok(())
}

impl<'a> Marking<'a> {
    pub fn new(entries: &'a [Entry], all: bool, size: Option<usize>) -> Result<Self> {
        let whole = all.then(|| WholeAnswer::new(entries, size)).transpose()?;
        let mut marking = Self {
            boards: judge(entries),
            mistakes: Vec::new(),
            whole,
        };
        if let Some(whole) = marking.whole.as_ref().filter(|_| !marking.is_right()) {
            marking.mistakes = diagnosis::mistakes(&marking.boards, whole.n, whole.expected);
        }
        Ok(marking)
    }

    /// The different solutions, the boards that are no solution, and the duplicates of any board.
    pub fn counts(&self) -> [usize; 3] {
        let count = |test: fn(&Judged<'_>) -> bool| {
            self.boards.iter().filter(|&judged| test(judged)).count()
        };
        [
            count(|judged| judged.is_solution() && judged.repeats.is_none()),
            count(|judged| !judged.is_solution()),
            count(|judged| judged.repeats.is_some()),
        ]
    }

    pub fn is_right(&self) -> bool {
        let [_, invalid, duplicates] = self.counts();
        let is_exact = |whole: &WholeAnswer| whole.missing_count == 0 && duplicates == 0;
        invalid == 0 && self.whole.as_ref().is_none_or(is_exact)
    }

    pub fn grade(&self) -> Grade {
        if self.is_right() {
            Grade::Right
        } else {
            Grade::Wrong
        }
    }
}

impl WholeAnswer {
    fn new(entries: &[Entry], size: Option<usize>) -> Result<Self> {
        let n = size
            .or(entries.first().map(|entry| entry.board().n()))
            .context("this answer has no boards, so --all needs --size N")?;
        if let Some(odd) = entries.iter().find(|entry| entry.board().n() != n) {
            let (line, other) = (odd.line(), odd.board().n());
            bail!(
                "line {line}: this board is {other}×{other}, but the first is {n}×{n}; --all takes one size a file"
            );
        }
        check_whole_answer_size(n)?;
        let given: HashSet<Solution> = entries
            .iter()
            .filter(|entry| entry.off_board().is_empty())
            .filter_map(|entry| entry.board().try_into().ok())
            .collect();
        let mut absent = queens::solutions(n)?.filter(|solution| !given.contains(solution));
        let missing: Vec<Solution> = absent.by_ref().take(LISTED_MISSING).collect();
        let missing_count = missing.len() + absent.count();
        let expected = given.len() + missing_count;
        Ok(Self {
            n,
            expected,
            missing,
            missing_count,
        })
    }
}
