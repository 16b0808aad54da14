use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use queens::{Attack, Board, Entry, Solution, Verdict};

use super::LISTED;
use super::mistake::Mistake;

const LARGEST_WHOLE_ANSWER: usize = 14;

pub struct Marking<'a> {
    pub boards: Vec<Marked<'a>>,
    pub mistake: Option<Mistake>,
    /// With `--all`.
    pub whole: Option<WholeAnswer>,
}

pub struct Marked<'a> {
    pub entry: &'a Entry,
    pub verdict: Verdict,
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
    /// The attacks that a report lists. A board with none is not searched again.
    pub fn listed_attacks(&self) -> impl Iterator<Item = Attack> {
        let attacks = (self.attacking_pairs > 0).then(|| self.entry.board().attacks());
        attacks.into_iter().flatten().take(LISTED)
    }
}

impl<'a> Marking<'a> {
    pub fn new(entries: &'a [Entry], all: bool, size: Option<usize>) -> Result<Self> {
        let whole = all.then(|| WholeAnswer::new(entries, size)).transpose()?;
        let mut first_seen: HashMap<&Board, usize> = HashMap::new();
        let mark = |(position, entry): (usize, &'a Entry)| {
            let (board, verdict) = (entry.board(), entry.board().verdict());
            let first = *first_seen.entry(board).or_insert(position);
            Marked {
                entry,
                verdict,
                attacking_pairs: if verdict == Verdict::Attack {
                    board.attacking_pairs()
                } else {
                    0
                },
                repeats: (first != position).then_some(first),
            }
        };
        let boards: Vec<Marked<'a>> = entries.iter().enumerate().map(mark).collect();
        let invalid = boards
            .iter()
            .filter(|marked| marked.verdict != Verdict::Solution);
        let mistake = Mistake::fitting(invalid.map(|marked| marked.entry.board()));
        Ok(Self {
            boards,
            mistake,
            whole,
        })
    }

    pub fn solutions(&self) -> usize {
        self.boards
            .iter()
            .filter(|marked| marked.verdict == Verdict::Solution)
            .count()
    }

    pub fn duplicates(&self) -> impl Iterator<Item = usize> {
        (0..self.boards.len()).filter(|&position| self.boards[position].repeats.is_some())
    }

    pub fn passes(&self) -> bool {
        let is_exact =
            |whole: &WholeAnswer| whole.missing_count == 0 && self.duplicates().count() == 0;
        self.solutions() == self.boards.len() && self.whole.as_ref().is_none_or(is_exact)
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
