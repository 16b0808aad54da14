//! The classic ways to get the safety test wrong, known by the boards that they let through.

use std::fmt;

use itertools::Itertools;
use queens::{Attack, Board, Line, Square};

#[derive(Clone, Copy)]
pub enum Mistake {
    NoDiagonalCheck,
    /// With the diagonal that goes unchecked.
    OneDiagonalOnly(Line),
    PreviousRowOnly,
}

impl Mistake {
    /// Of the mistakes that fit every invalid board, the one that lets the fewest boards through.
    pub fn fitting<'a>(invalid: impl Iterator<Item = &'a Board> + Clone) -> Option<Self> {
        let n = invalid.clone().next()?.n();
        let mut candidates = [
            Self::OneDiagonalOnly(Line::Diagonal),
            Self::OneDiagonalOnly(Line::AntiDiagonal),
            Self::PreviousRowOnly,
        ];
        // For n = 5 these let 23 and 14 boards through; for n = 6, 83 and 90; and the gap widens.
        if n <= 5 {
            candidates.reverse();
        }
        let fits = |mistake: &Self| invalid.clone().all(|board| mistake.allows(board));
        // Each of the others is a special case of this one.
        let widest = Some(Self::NoDiagonalCheck).filter(fits)?;
        Some(candidates.into_iter().find(fits).unwrap_or(widest))
    }

    fn allows(self, board: &Board) -> bool {
        let n = board.n();
        match self {
            Self::NoDiagonalCheck => {
                board.queens().len() == n
                    && all_differ(board, Square::row)
                    && all_differ(board, Square::column)
            }
            Self::OneDiagonalOnly(Line::Diagonal) => all_differ(board, |q| q.column() + q.row()),
            Self::OneDiagonalOnly(_) => all_differ(board, |q| q.column() + n - q.row()),
            Self::PreviousRowOnly => board
                .queens()
                .tuple_windows()
                .all(|(a, b)| Attack::between(a, b).is_none()),
        }
    }
}

fn all_differ(board: &Board, line_number: impl Fn(Square) -> usize) -> bool {
    let mut seen = vec![false; 2 * board.n()];
    board
        .queens()
        .all(|queen| !std::mem::replace(&mut seen[line_number(queen)], true))
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Every invalid board fits one classic mistake: ")?;
        match self {
            Self::NoDiagonalCheck => write!(f, "no diagonal check."),
            Self::OneDiagonalOnly(line) => {
                write!(f, "one diagonal only (the {line} is not checked).")
            }
            Self::PreviousRowOnly => write!(f, "diagonals checked against the previous row only."),
        }
    }
}
