//! Stage 1.

use itertools::Itertools;

use crate::ask;
use crate::board::placement;
use crate::calling::calling;
use crate::failure::{Failure, Outcome};

/// Boards with their right pictures. The first picture changes if it is mirrored, upside down or
/// transposed, so the hint can name each of those faults.
const PICTURES: [(&[usize], &str); 3] = [
    (&[1, 2, 0], "* X *\n* * X\nX * *"),
    (&[1, 3, 0, 2], "* X * *\n* * * X\nX * * *\n* * X *"),
    (&[0], "X"),
];
const MOST_CHARACTERS: usize = 200;

pub fn show() -> Outcome {
    for (board, right) in PICTURES {
        calling(board.len(), format!("show({board:?})"));
        let drawn = ask::show(&placement(board));
        let given = drawn.lines().map(str::trim_end).join("\n");
        let (seen, hint) = match given.as_str() {
            _ if given == right => continue,
            "X * *\n* * X\n* X *" => ("drew it upside down", "Which row does the list start with?"),
            "* X *\nX * *\n* * X" => ("drew it mirrored", "Column 0 is on the left."),
            "* * X\nX * *\n* X *" => ("swapped rows and columns", "Each number is a column."),
            "" => (
                "returned no text",
                "Return the picture. Printing it is not enough.",
            ),
            _ if given.lines().count() != board.len() => (
                "drew the wrong number of lines",
                "Each queen gets one line of its own.",
            ),
            _ if given.replace(' ', "") == right.replace(' ', "") => {
                ("drew the wrong spaces", "Put one space between squares.")
            }
            _ => (
                "drew the wrong squares",
                "A row has as many squares as the board has queens: one `X`, and `*` for the rest.",
            ),
        };
        let both = format!("{given:.MOST_CHARACTERS$}\n\ninstead of\n\n{right}");
        return Err(Failure::new(seen, hint).showing(both));
    }
    Ok(())
}
