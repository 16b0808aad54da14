use std::fmt;
use std::str::FromStr;

use crate::Error;

/// A (row, column), both from 0, with row 0 on top. Ordered by row, then column.
///
/// ```
/// let square = queens::Square::new(2, 3);
/// assert_eq!(square, (2, 3).into());
/// assert_eq!(square.to_string(), "(2,3)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: usize,
    column: usize,
}

impl Square {
    /// The square in `row` and `column`.
    #[must_use]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row, from 0 at the top.
    #[must_use]
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from 0 at the left.
    #[must_use]
    pub const fn column(self) -> usize {
        self.column
    }
}

impl From<(usize, usize)> for Square {
    fn from((row, column): (usize, usize)) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.row, self.column))
    }
}

/// Reads `row,column`, bare or in brackets. An algebraic square needs a board size, so is left to
/// [`Board::read_all`](crate::Board::read_all).
///
/// ```
/// use queens::Square;
///
/// assert_eq!("2,3".parse(), Ok(Square::new(2, 3)));
/// assert_eq!("(2, 3)".parse(), Ok(Square::new(2, 3)));
/// assert!("-1,3".parse::<Square>().is_err());
/// ```
impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let inside = |open: char, close: char| text.trim().strip_prefix(open)?.strip_suffix(close);
        let bare = inside('(', ')').or(inside('[', ']')).unwrap_or(text);
        let number = |part: &str| part.trim().parse::<usize>().ok();
        bare.split_once(',')
            .and_then(|(row, column)| Some(Self::new(number(row)?, number(column)?)))
            .ok_or_else(|| Error::not_a(text, "square; write row,column from 0, as in 3,1"))
    }
}
