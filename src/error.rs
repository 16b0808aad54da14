use std::fmt;

use crate::{Attack, Limit, Square};

/// What went wrong, with the values. Each message names the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A size is past a limit.
    #[non_exhaustive]
    TooLarge {
        /// The limit that it is past.
        limit: Limit,
        /// The size asked for.
        value: usize,
    },
    /// A square is not on the board.
    #[non_exhaustive]
    OffBoard {
        /// The square.
        square: Square,
        /// The size of the board.
        n: usize,
    },
    /// Text could not be read as boards.
    #[non_exhaustive]
    Unreadable {
        /// The line of the fault, from 1.
        line: usize,
        /// The fault in words, with control characters escaped. The wording may change.
        cause: String,
    },
    /// A [`Counter`](crate::Counter)'s progress callback stopped the count.
    Stopped,
    /// One square was given as both a queen and blocked.
    QueenOnBlocked(Square),
    /// A solution was needed, but two queens attack each other.
    Attack(Attack),
    /// A solution was needed, but some rows have no queen.
    #[non_exhaustive]
    Incomplete {
        /// How many queens there are.
        queens: usize,
        /// The size of the board.
        n: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge { limit, value } => f.write_str(&limit.explain(*value)),
            Self::OffBoard { square, n: 0 } => {
                write!(f, "{square} is off the 0×0 board, which has no squares")
            }
            Self::OffBoard { square, n } => write!(
                f,
                "{square} is off the {n}×{n} board, whose rows and columns run from 0 to {}",
                n - 1
            ),
            Self::Unreadable { line, cause } => write!(f, "line {line}: {cause}"),
            Self::Stopped => {
                f.write_str("the count was stopped before its end; run it again for the number")
            }
            Self::QueenOnBlocked(square) => {
                write!(f, "{square} is both a queen and blocked; keep only one")
            }
            Self::Attack(attack) => write!(f, "not a solution: {attack}; move one of them"),
            Self::Incomplete { queens, n } => write!(
                f,
                "not a solution: only {queens} of {n} queens are placed; complete the board first"
            ),
        }
    }
}

impl std::error::Error for Error {}
