use std::fmt;

use super::attack;
use crate::{Attack, Error, Limit, Solution, Square};

/// An n×n board with any queens and blocked squares, legal or not.
///
/// A blocked square can hold no queen. It does not stop an attack.
///
/// ```
/// use queens::{Board, Verdict};
///
/// let board = Board::new(8)?.with_queen((2, 3))?.with_queen((4, 5))?;
/// assert_eq!(board.verdict(), Verdict::Attack);
/// let attack = board.attacks().next().unwrap();
/// assert_eq!(attack.to_string(), r"(2,3) attacks (4,5) along a \ diagonal");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    n: usize,
    // Both sorted, without repeats, and with no square in common.
    queens: Vec<Square>,
    blocked: Vec<Square>,
}

/// What a [`Board`] amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Verdict {
    /// It has n queens, and none attacks another.
    Solution,
    /// No queen attacks another, but there are fewer than n.
    Partial,
    /// Some queens attack each other.
    Attack,
}

impl Board {
    /// The empty n×n board.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Limit::Board`].
    pub fn new(n: usize) -> Result<Self, Error> {
        Self::from_squares(n, [], [])
    }

    /// A whole board at once. The squares may come in any order, and a repeat counts once.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Limit::Board`], [`Error::OffBoard`] or [`Error::QueenOnBlocked`].
    pub fn from_squares(
        n: usize,
        queens: impl IntoIterator<Item = Square>,
        blocked: impl IntoIterator<Item = Square>,
    ) -> Result<Self, Error> {
        Limit::Board.check(n)?;
        let (queens, blocked) = (sorted_squares(n, queens)?, sorted_squares(n, blocked)?);
        match queens.iter().find(|q| blocked.binary_search(q).is_ok()) {
            Some(&square) => Err(Error::QueenOnBlocked(square)),
            None => Ok(Self { n, queens, blocked }),
        }
    }

    /// A copy with a queen on `square`, attacked or not.
    ///
    /// It copies the whole board, so a loop of these takes quadratic time. To place many queens,
    /// use [`from_squares`](Self::from_squares).
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] or [`Error::QueenOnBlocked`].
    pub fn with_queen(&self, square: impl Into<Square>) -> Result<Self, Error> {
        let queens = self.queens().chain([square.into()]);
        Self::from_squares(self.n, queens, self.blocked())
    }

    /// A copy with `square` blocked. To block many, use [`from_squares`](Self::from_squares).
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] or [`Error::QueenOnBlocked`].
    pub fn with_blocked(&self, square: impl Into<Square>) -> Result<Self, Error> {
        let blocked = self.blocked().chain([square.into()]);
        Self::from_squares(self.n, self.queens(), blocked)
    }

    /// A copy with no queen on `square`, whether or not it had one.
    ///
    /// ```
    /// let empty = queens::Board::new(8)?;
    /// assert_eq!(empty.with_queen((2, 3))?.without_queen((2, 3)), empty);
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn without_queen(&self, square: impl Into<Square>) -> Self {
        let (square, mut board) = (square.into(), self.clone());
        board.queens.retain(|&queen| queen != square);
        board
    }

    /// A copy with `square` not blocked, whether or not it was.
    ///
    /// ```
    /// let empty = queens::Board::new(8)?;
    /// assert_eq!(empty.with_blocked((2, 3))?.without_blocked((2, 3)), empty);
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn without_blocked(&self, square: impl Into<Square>) -> Self {
        let (square, mut board) = (square.into(), self.clone());
        board.blocked.retain(|&blocked| blocked != square);
        board
    }

    /// Whether a queen stands on `square`. False off the board.
    ///
    /// ```
    /// let board = queens::Board::new(8)?.with_queen((2, 3))?;
    /// assert!(board.has_queen((2, 3)) && !board.has_queen((3, 2)));
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn has_queen(&self, square: impl Into<Square>) -> bool {
        self.queens.binary_search(&square.into()).is_ok()
    }

    /// Whether `square` is blocked. False off the board.
    ///
    /// ```
    /// let board = queens::Board::new(8)?.with_blocked((2, 3))?;
    /// assert!(board.is_blocked((2, 3)) && !board.is_blocked((3, 2)));
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn is_blocked(&self, square: impl Into<Square>) -> bool {
        self.blocked.binary_search(&square.into()).is_ok()
    }

    /// Whether a queen on another square shares a line with `square`. False off the board.
    ///
    /// ```
    /// let board = queens::Board::new(8)?.with_queen((2, 3))?;
    /// assert!(board.is_attacked((4, 5)));
    /// assert!(!board.is_attacked((4, 4)) && !board.is_attacked((2, 3)));
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn is_attacked(&self, square: impl Into<Square>) -> bool {
        let square: Square = square.into();
        let attacks = |queen: Square| Attack::between(queen, square).is_some();
        square.row().max(square.column()) < self.n && self.queens().any(attacks)
    }

    /// The number of rows, and of columns.
    #[must_use]
    pub fn n(&self) -> usize {
        self.n
    }

    /// The queens, by row and then column.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.queens.iter().copied()
    }

    /// The blocked squares, by row and then column.
    pub fn blocked(&self) -> impl ExactSizeIterator<Item = Square> + Clone {
        self.blocked.iter().copied()
    }

    /// Each pair of queens that share a line, lazily, ordered by the first square, then the second.
    pub fn attacks(&self) -> impl Iterator<Item = Attack> {
        attack::pairs(&self.queens, self.n)
    }

    /// How many items [`attacks`](Self::attacks) has, without listing them.
    #[must_use]
    pub fn attacking_pairs(&self) -> u64 {
        attack::count_pairs(&self.queens, self.n)
    }

    /// Whether the board is a solution, a legal start, or has an attack.
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        if self.attacking_pairs() > 0 {
            Verdict::Attack
        } else if self.queens.len() < self.n {
            Verdict::Partial
        } else {
            Verdict::Solution
        }
    }
}

fn sorted_squares(
    n: usize,
    squares: impl IntoIterator<Item = Square>,
) -> Result<Vec<Square>, Error> {
    let mut squares: Vec<Square> = squares.into_iter().collect();
    if let Some(&square) = squares.iter().find(|s| s.row() >= n || s.column() >= n) {
        return Err(Error::OffBoard { square, n });
    }
    squares.sort_unstable();
    squares.dedup();
    Ok(squares)
}

impl From<&Solution> for Board {
    fn from(solution: &Solution) -> Self {
        let columns = solution.columns().iter().copied();
        Self {
            n: solution.n(),
            queens: columns.enumerate().map(Square::from).collect(),
            blocked: Vec::new(),
        }
    }
}

/// ```
/// let board = queens::Board::from(queens::Solution::from_columns([1, 3, 0, 2])?);
/// assert!(board.has_queen((1, 3)));
/// # Ok::<(), queens::Error>(())
/// ```
impl From<Solution> for Board {
    fn from(solution: Solution) -> Self {
        Self::from(&solution)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solution => "solution",
            Self::Partial => "partial",
            Self::Attack => "attack",
        })
    }
}
