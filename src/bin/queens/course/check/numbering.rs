//! A report numbers rows and columns as the student did, from 0 or from 1.

use itertools::Itertools;
use queens::{Attack, Entry, Notation, Square};

use super::judged::notations;

const FROM_1: [Notation; 3] = [
    Notation::ColumnsFrom1,
    Notation::ScalaFrom1,
    Notation::PairsFrom1,
];

#[derive(Clone, Copy)]
pub struct Numbering {
    /// The number of the first row, and of the first column.
    pub first: usize,
}

impl Numbering {
    /// Counts from 1 if any board of the answer does.
    pub fn of(entries: &[Entry]) -> Self {
        let mut used = entries.iter().flat_map(notations);
        let first = usize::from(used.any(|notation| FROM_1.contains(&notation)));
        Self { first }
    }

    /// The sentence that tells the student that the report counts from 1. `None` if it counts from 0.
    pub fn notice(self) -> Option<String> {
        let notice = "Rows and columns are numbered as in the answer, counting from 1.";
        (self.first == 1).then(|| notice.to_owned())
    }

    /// The student's number for a row or a column.
    pub fn number(self, index: usize) -> usize {
        index.saturating_add(self.first)
    }

    pub fn square(self, square: Square) -> Square {
        Square::new(self.number(square.row()), self.number(square.column()))
    }

    pub fn attack(self, attack: Attack) -> Attack {
        let [upper, lower] = attack.squares().map(|square| self.square(square));
        Attack::between(upper, lower).unwrap_or(attack)
    }

    pub fn columns(self, columns: &[usize], gap: &str) -> String {
        columns.iter().map(|&column| self.number(column)).join(gap)
    }
}
