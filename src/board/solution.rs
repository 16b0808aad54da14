use std::fmt;

use itertools::Itertools;

use crate::pad::pad;
use crate::{Board, Error, Square};

/// A full board on which no queen attacks another. Ordered in board order.
///
/// ```
/// use queens::Solution;
///
/// let solution = Solution::from_columns([2, 0, 3, 1])?;
/// assert_eq!(solution.to_string(), "2 0 3 1");
/// assert!(Solution::from_columns([0, 1, 2, 3]).is_err());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    columns: Vec<usize>,
}

impl Solution {
    /// Checks a column list, row 0 first. n is its length.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`], [`Error::Attack`] with the first attack, or [`Error::TooLarge`].
    pub fn from_columns(columns: impl Into<Vec<usize>>) -> Result<Self, Error> {
        let columns: Vec<usize> = columns.into();
        let queens = columns.iter().copied().enumerate().map(Square::from);
        Self::try_from(&Board::from_squares(columns.len(), queens, [])?)
    }

    /// For solvers, whose lists are valid by construction.
    pub(crate) fn trusted(columns: Vec<usize>) -> Self {
        Self { columns }
    }

    /// The number of rows, of columns and of queens.
    #[must_use]
    pub fn n(&self) -> usize {
        self.columns.len()
    }

    /// The column of each row's queen, row 0 first.
    #[must_use]
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }
}

/// Checks a column list, as [`Solution::from_columns`] does. n is its length.
///
/// ```
/// use queens::Solution;
///
/// assert_eq!(Solution::try_from(vec![1, 3, 0, 2])?.n(), 4);
/// assert!(Solution::try_from(vec![0, 1]).is_err());
/// # Ok::<(), queens::Error>(())
/// ```
impl TryFrom<Vec<usize>> for Solution {
    type Error = Error;

    fn try_from(columns: Vec<usize>) -> Result<Self, Error> {
        Self::from_columns(columns)
    }
}

/// The column of each row's queen, row 0 first.
///
/// ```
/// fn first_column(columns: impl AsRef<[usize]>) -> usize {
///     columns.as_ref()[0]
/// }
///
/// assert_eq!(first_column(queens::Solution::from_columns([2, 0, 3, 1])?), 2);
/// # Ok::<(), queens::Error>(())
/// ```
impl AsRef<[usize]> for Solution {
    fn as_ref(&self) -> &[usize] {
        self.columns()
    }
}

/// Fails with [`Error::Attack`] or [`Error::Incomplete`].
impl TryFrom<&Board> for Solution {
    type Error = Error;

    fn try_from(board: &Board) -> Result<Self, Error> {
        let (queens, n) = (board.queens().len(), board.n());
        match board.attacks().next() {
            Some(attack) => Err(Error::Attack(attack)),
            None if queens < n => Err(Error::Incomplete { queens, n }),
            None => Ok(Self::trusted(board.queens().map(Square::column).collect())),
        }
    }
}

/// ```
/// let board: queens::Board = ".Q..\n...Q\nQ...\n..Q.".parse()?;
/// assert_eq!(queens::Solution::try_from(board)?.columns(), [1, 3, 0, 2]);
/// # Ok::<(), queens::Error>(())
/// ```
impl TryFrom<Board> for Solution {
    type Error = Error;

    fn try_from(board: Board) -> Result<Self, Error> {
        Self::try_from(&board)
    }
}

/// The column list, parted by spaces.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}", self.columns.iter().format(" ")))
    }
}
