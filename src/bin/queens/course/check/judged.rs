//! What is right or wrong with each board of a file.

use std::collections::HashMap;

use queens::{Attack, Board, Entry, Square, Verdict};

/// The most attacks that a report lists for one board.
const LISTED_ATTACKS: usize = 100;

pub struct Judged<'a> {
    pub entry: &'a Entry,
    pub attacking_pairs: u64,
    /// The position of the first board that is the same as this one.
    pub repeats: Option<usize>,
}

pub fn judge(entries: &[Entry]) -> Vec<Judged<'_>> {
    let mut first_seen: HashMap<(&Board, &[Square]), usize> = HashMap::new();
    let mut boards = Vec::with_capacity(entries.len());
    for (position, entry) in entries.iter().enumerate() {
        let queens = (entry.board(), entry.off_board());
        // A board that is alone may be huge, and repeats nothing.
        let first = (entries.len() > 1).then(|| *first_seen.entry(queens).or_insert(position));
        boards.push(Judged {
            entry,
            attacking_pairs: entry.board().attacking_pairs(),
            repeats: first.filter(|&first| first != position),
        });
    }
    boards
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
