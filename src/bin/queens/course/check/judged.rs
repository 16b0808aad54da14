//! What is right or wrong with each board of a file.

use std::collections::HashMap;
use std::iter;

use itertools::Itertools;
use queens::{Attack, Board, Entry, Notation, Solution, Square, Verdict};

/// The most attacks that the JSON report lists for one board. The text report lists fewer.
const LISTED_ATTACKS: usize = 100;

/// One entry, and what was found out about it.
pub struct Judged<'a> {
    pub entry: &'a Entry,
    pub attacking_pairs: u64,
    /// If this board repeats an earlier one, the position of the first such board.
    pub repeats: Option<usize>,
}

pub fn judge<'a>(entries: &[&'a Entry]) -> Vec<Judged<'a>> {
    let mut first_seen: HashMap<(&Board, &[Square]), usize> = HashMap::new();
    let mut boards = Vec::with_capacity(entries.len());
    for (position, &entry) in entries.iter().enumerate() {
        let queens = (entry.board(), entry.off_board());
        // A file's only board cannot be a repeat. It may be huge, so it is not hashed.
        let first = (entries.len() > 1).then(|| *first_seen.entry(queens).or_insert(position));
        boards.push(Judged {
            entry,
            attacking_pairs: entry.board().attacking_pairs(),
            repeats: first.filter(|&first| first != position),
        });
    }
    boards
}

/// Every queen that the student wrote, on the board or off it.
pub fn written_queens(entry: &Entry) -> impl Iterator<Item = Square> {
    entry
        .board()
        .queens()
        .chain(entry.off_board().iter().copied())
}

/// How many queens the student wrote.
pub fn length(entry: &Entry) -> usize {
    entry.board().queens().len() + entry.off_board().len()
}

/// The notations that the board was printed in. There are two if a copy in another notation came
/// straight after it, because the reader makes one entry of both.
pub fn notations(entry: &Entry) -> impl Iterator<Item = Notation> {
    iter::once(entry.notation()).chain(entry.second_notation())
}

/// The entry as a solution. `None` if it is not one, or has a further queen off the board.
pub fn solution(entry: &Entry) -> Option<Solution> {
    let solution = entry.board().try_into().ok();
    solution.filter(|_| entry.off_board().is_empty())
}

/// The queens as a solution, whatever size the entry was read with. `first_column` is the number of
/// the leftmost column. Algebraic squares give their solution upside down.
pub fn solution_of_own_size(entry: &Entry, first_column: usize) -> Option<Solution> {
    // The reader counts algebraic rows down from rank n, and puts higher ranks below the board.
    let n = entry.board().n();
    let row = |queen: Square| match entry.notation() {
        Notation::Algebraic if queen.row() < n => n - 1 - queen.row(),
        _ => queen.row(),
    };
    let queens = written_queens(entry).map(|queen| (row(queen), queen.column()));
    let (rows, columns): (Vec<usize>, Vec<usize>) = queens.sorted().unzip();
    let has_one_a_row = rows.windows(2).all(|pair| pair[1] - pair[0] == 1);
    let from_0 = columns
        .iter()
        .map(|column| column.checked_sub(first_column));
    let solution = Solution::from_columns(from_0.collect::<Option<Vec<usize>>>()?);
    solution.ok().filter(|_| has_one_a_row)
}

impl Judged<'_> {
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
        attacks.into_iter().flatten().take(LISTED_ATTACKS)
    }
}
