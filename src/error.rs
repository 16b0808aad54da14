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
    /// Text could not be read as boards, or as a value such as a [`Square`].
    #[non_exhaustive]
    Unreadable {
        /// The line of the fault, from 1.
        line: usize,
        /// The fault in words, with control characters escaped. The wording may change.
        cause: String,
        /// Whether the text as a whole lacks what was wanted, as an empty text lacks a board. No one
        /// line is then at fault, so the message names none, and `line` is 1.
        is_whole_text: bool,
    },
    /// The caller's own callback stopped a count or a search.
    Stopped,
    /// A shard's number is not from 1 to the number of shards.
    #[non_exhaustive]
    NoSuchShard {
        /// The number asked for.
        shard: usize,
        /// How many shards there are.
        shards: usize,
    },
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
    /// A placement was needed, but this queen shares a row, or stands below an empty one.
    ///
    /// ```
    /// use queens::{Board, Error, Placement};
    ///
    /// let board = Board::new(4)?.with_queen((2, 0))?;
    /// assert_eq!(Placement::try_from(&board), Err(Error::NotAPlacement((2, 0).into())));
    /// # Ok::<(), Error>(())
    /// ```
    NotAPlacement(Square),
    /// [`Board::complete`](crate::Board::complete) gave up, so the board may or may not have a
    /// completion. That happens only with more than [`Limit::OpenRows`] rows to fill: to a board with
    /// many choices, of which few or none lead anywhere, or to a tight one with more than 10,000
    /// rows to fill.
    Undecided,
}

impl Error {
    /// For text of one word or so, which is not what was `wanted`.
    pub(crate) fn not_a(text: &str, wanted: &str) -> Self {
        let shown: String = text.chars().take(40).collect();
        Self::of_whole_text(format!("`{}` is not a {wanted}", shown.escape_debug()))
    }

    pub(crate) fn of_whole_text(cause: impl Into<String>) -> Self {
        Self::Unreadable {
            line: 1,
            cause: cause.into(),
            is_whole_text: true,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::TooLarge { limit, value } => limit.explain(*value),
            Self::OffBoard { square, n: 0 } => {
                format!("{square} is off the 0×0 board, which has no squares")
            }
            Self::OffBoard { square, n } => format!(
                "{square} is off the {n}×{n} board, whose rows and columns run from 0 to {}",
                n - 1
            ),
            Self::Unreadable {
                cause,
                is_whole_text: true,
                ..
            } => cause.clone(),
            Self::Unreadable { line, cause, .. } => format!("line {line}: {cause}"),
            Self::Stopped => "the work was stopped before its end; give it more time".to_owned(),
            Self::NoSuchShard { shard, shards } => {
                format!("there is no shard {shard}; they run from 1 to {shards}")
            }
            Self::QueenOnBlocked(square) => {
                format!("{square} is both a queen and blocked; keep only one")
            }
            Self::Attack(attack) => format!("not a solution: {attack}; move one of them"),
            Self::Incomplete { queens, n } => format!(
                "not a solution: only {queens} of {n} queens are placed; complete the board first"
            ),
            Self::Undecided => format!(
                "undecided: the search gave up, so a completion may or may not exist; \
                 it never gives up if at most {} rows have no queen",
                Limit::OpenRows.max()
            ),
            Self::NotAPlacement(square) => format!(
                "not a placement: the queen on {square} shares a row, or is below an empty one; \
                 put one queen in each of the first rows"
            ),
        })
    }
}

impl std::error::Error for Error {}
