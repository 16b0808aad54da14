//! Placements to and from solutions and boards.

use crate::{Board, Error, Placement, Solution, Square};

impl Placement {
    /// An n×n board with these queens in its first rows.
    ///
    /// ```
    /// let board = queens::Placement::from([1, 3]).to_board(4)?;
    /// assert_eq!(board.complete()?.unwrap().columns(), [1, 3, 0, 2]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`], or [`Error::TooLarge`] past [`Limit::Board`](crate::Limit::Board).
    pub fn to_board(&self, n: usize) -> Result<Board, Error> {
        let queens = self.columns().into_iter().enumerate().map(Square::from);
        Board::from_squares(n, queens, [])
    }
}

/// Takes n to be the placement's length.
impl TryFrom<&Placement> for Solution {
    type Error = Error;

    fn try_from(placed: &Placement) -> Result<Self, Error> {
        Self::from_columns(placed.columns())
    }
}

/// Takes n to be the placement's length.
impl TryFrom<Placement> for Solution {
    type Error = Error;

    fn try_from(placed: Placement) -> Result<Self, Error> {
        Self::try_from(&placed)
    }
}

/// ```
/// let solution = queens::Solution::from_columns([1, 3, 0, 2])?;
/// assert!(queens::queens(4)?.contains(&(&solution).into()));
/// # Ok::<(), queens::Error>(())
/// ```
impl From<&Solution> for Placement {
    fn from(solution: &Solution) -> Self {
        Self::from(solution.columns())
    }
}

/// ```
/// let all: queens::PlacementSet = queens::solutions(6)?.map(Into::into).collect();
/// assert_eq!(all, queens::queens(6)?);
/// # Ok::<(), queens::Error>(())
/// ```
impl From<Solution> for Placement {
    fn from(solution: Solution) -> Self {
        Self::from(&solution)
    }
}

/// Keeps only the queens. Fails with [`Error::NotAPlacement`] unless the first rows have one each,
/// and the rest none.
///
/// ```
/// use queens::{Board, Placement};
///
/// let board = Board::new(4)?.with_queen((0, 2))?;
/// assert_eq!(Placement::try_from(&board)?.columns(), [2]);
/// assert!(Placement::try_from(&board.with_queen((3, 1))?).is_err());
/// # Ok::<(), queens::Error>(())
/// ```
impl TryFrom<&Board> for Placement {
    type Error = Error;

    fn try_from(board: &Board) -> Result<Self, Error> {
        match board.queens().zip(0..).find(|&(q, row)| q.row() != row) {
            Some((queen, _)) => Err(Error::NotAPlacement(queen)),
            None => Ok(board.queens().map(Square::column).collect()),
        }
    }
}

/// ```
/// let board = queens::Board::new(4)?.with_queen((0, 2))?;
/// assert_eq!(queens::Placement::try_from(board)?.columns(), [2]);
/// # Ok::<(), queens::Error>(())
/// ```
impl TryFrom<Board> for Placement {
    type Error = Error;

    fn try_from(board: Board) -> Result<Self, Error> {
        Self::try_from(&board)
    }
}
