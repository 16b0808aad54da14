//! The grade of one file, and all that it rests on.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use queens::{Entry, Notation, Reading, Solution};

use super::diagnosis;
use super::judged::{Judged, judge};
use crate::course::mistake::Mistake;
use crate::course::sheet::Grade;

const LARGEST_WHOLE_ANSWER: usize = 14;

pub struct Marking<'a> {
    pub boards: Vec<Judged<'a>>,
    pub mistakes: Vec<&'static Mistake>,
    /// The mistakes fit only if the boards are turned, so they may not be the cause.
    pub needs_turn: bool,
    /// With `--all`.
    pub whole: Option<WholeAnswer>,
}

pub struct WholeAnswer {
    pub n: usize,
    /// The solutions that the answer has, and in board order those that it lacks.
    pub given: HashSet<Solution>,
    pub missing: Vec<Solution>,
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
    pub fn new(reading: &'a Reading, all: bool, size: Option<usize>) -> Result<Self> {
        let marking = Self::of_boards(reading.entries(), all, size);
        match reading.crash() {
            // What a program that crashed would have gone on to print is not known.
            Some(crash) if !marking.as_ref().is_ok_and(Self::is_right) => Err(crash.clone().into()),
            _ => marking,
        }
    }

    fn of_boards(entries: &'a [Entry], all: bool, size: Option<usize>) -> Result<Self> {
        let whole = all.then(|| WholeAnswer::new(entries, size)).transpose()?;
        let mut marking = Self {
            boards: judge(entries),
            mistakes: Vec::new(),
            needs_turn: false,
            whole,
        };
        if let Some(whole) = marking.whole.as_ref().filter(|_| !marking.is_right()) {
            marking.mistakes = diagnosis::mistakes(&marking.boards, whole.n, whole.expected());
            marking.needs_turn = diagnosis::needs_turn(&marking.mistakes, &marking.boards, whole.n);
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
        let is_exact = |whole: &WholeAnswer| whole.missing.is_empty() && duplicates == 0;
        invalid == 0 && self.whole.as_ref().is_none_or(is_exact)
    }

    /// Where the answer's own lists start counting.
    pub fn base(&self) -> usize {
        let counts_from_1 = |judged: &Judged<'_>| judged.entry.notation() == Notation::ColumnsFrom1;
        usize::from(self.boards.iter().any(counts_from_1))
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
