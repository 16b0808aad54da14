//! The marks for one file's boards.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use queens::{Attack, Board, Entry, Solution, Square, Verdict};

use super::diagnosis;
use crate::course::mistake::Mistake;

const LARGEST_WHOLE_ANSWER: usize = 14;

/// The most attacks, or missing boards, that a report lists.
const LISTED: usize = 100;

pub struct Marking<'a> {
    pub boards: Vec<Marked<'a>>,
    pub mistakes: Vec<&'static Mistake>,
    /// With `--all`.
    pub whole: Option<WholeAnswer>,
}

pub struct Marked<'a> {
    pub entry: &'a Entry,
    pub attacking_pairs: u64,
    /// The position of the first board that is the same as this one.
    pub repeats: Option<usize>,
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

impl Marked<'_> {
    /// `None` if a queen is off the board.
    pub fn verdict(&self) -> Option<Verdict> {
        let board = self.entry.board();
        let verdict = match self.attacking_pairs {
            0 if board.queens().len() == board.n() => Verdict::Solution,
            0 => Verdict::Partial,
            _ => Verdict::Attack,
        };
        self.entry.off_board().is_empty().then_some(verdict)
    }

    pub fn is_solution(&self) -> bool {
        self.verdict() == Some(Verdict::Solution)
    }

    /// The attacks that a report lists. A board with none is not searched again.
    pub fn listed_attacks(&self) -> impl Iterator<Item = Attack> {
        let attacks = (self.attacking_pairs > 0).then(|| self.entry.board().attacks());
        attacks.into_iter().flatten().take(LISTED)
    }
}

impl<'a> Marking<'a> {
    pub fn new(entries: &'a [Entry], all: bool, size: Option<usize>) -> Result<Self> {
        let whole = all.then(|| WholeAnswer::new(entries, size)).transpose()?;
        let mut first_seen: HashMap<(&Board, &[Square]), usize> = HashMap::new();
        let mark = |(position, entry): (usize, &'a Entry)| {
            let queens = (entry.board(), entry.off_board());
            // A board that is alone may be huge, and repeats nothing.
            let first = (entries.len() > 1).then(|| *first_seen.entry(queens).or_insert(position));
            Marked {
                entry,
                attacking_pairs: entry.board().attacking_pairs(),
                repeats: first.filter(|&first| first != position),
            }
        };
        let (boards, mistakes) = (entries.iter().enumerate().map(mark).collect(), Vec::new());
        let mut marking = Self {
            boards,
            mistakes,
            whole,
        };
        if let Some(whole) = marking.whole.as_ref().filter(|_| !marking.is_right()) {
            marking.mistakes = diagnosis::mistakes(&marking.boards, whole.n, whole.expected);
        }
        Ok(marking)
    }

    /// The different solutions, the boards that are no solution, and the duplicates of any board.
    pub fn counts(&self) -> [usize; 3] {
        let count = |test: fn(&Marked<'_>) -> bool| {
            self.boards.iter().filter(|&marked| test(marked)).count()
        };
        [
            count(|marked| marked.is_solution() && marked.repeats.is_none()),
            count(|marked| !marked.is_solution()),
            count(|marked| marked.repeats.is_some()),
        ]
    }

    pub fn is_right(&self) -> bool {
        let [_, invalid, duplicates] = self.counts();
        let is_exact = |whole: &WholeAnswer| whole.missing_count == 0 && duplicates == 0;
        invalid == 0 && self.whole.as_ref().is_none_or(is_exact)
    }

    pub fn result(&self) -> &'static str {
        if self.is_right() { "right" } else { "wrong" }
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
        let missing: Vec<Solution> = absent.by_ref().take(LISTED).collect();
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
