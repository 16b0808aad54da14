use std::fmt;

use itertools::Itertools;

use crate::pad::pad;
use crate::{Board, Limit, Square};

/// Text that `parse` reads back to an equal board. A width applies to each line.
///
/// For n from 1 to [`Limit::Grid`] it is a grid, with `Q` for a queen and `#` for a blocked square.
/// Otherwise it is a CSPLib `.param` file, in which `init` counts from 0 and `blocks` from 1.
///
/// ```
/// use queens::Board;
///
/// let small = Board::new(3)?.with_queen((0, 1))?.with_blocked((2, 0))?;
/// assert_eq!(small.to_string(), ".Q.\n...\n#..");
///
/// let large = Board::new(5_000)?.with_queen((0, 1))?;
/// assert_eq!(large.to_string(), "letting n = 5000\nletting init = [[0,1]]");
/// assert_eq!(large.to_string().parse(), Ok(large));
/// # Ok::<(), queens::Error>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if (1..=Limit::Grid.max()).contains(&self.n()) {
            return grid(self, f);
        }
        pad(f, format_args!("letting n = {}", self.n()))?;
        parameter("init", self.queens(), 0, f)?;
        parameter("blocks", self.blocked(), 1, f)
    }
}

fn grid(board: &Board, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mark = |square: Square| match square {
        _ if board.has_queen(square) => 'Q',
        _ if board.is_blocked(square) => '#',
        _ => '.',
    };
    (0..board.n()).try_for_each(|row| {
        let marks = (0..board.n()).map(|column| mark(Square::new(row, column)));
        f.write_str(if row == 0 { "" } else { "\n" })?;
        pad(f, format_args!("{}", marks.format("")))
    })
}

fn parameter(
    name: &str,
    squares: impl ExactSizeIterator<Item = Square>,
    base: usize,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    if squares.len() == 0 {
        return Ok(());
    }
    let pairs = squares.format_with(", ", |square, write| {
        let (row, column) = (square.row() + base, square.column() + base);
        write(&format_args!("[{row},{column}]"))
    });
    f.write_str("\n")?;
    pad(f, format_args!("letting {name} = [{pairs}]"))
}
