//! Text to boards. docs/notations.md has the rules as a user meets them.
//!
//! - An **item** is a piece of a line between spaces, commas, quotes and the like.
//! - A **run** is a line, or the inside of a bracket: one list, or one row of a grid.
//! - A **block** is the runs between two blank lines or titles.
//!
//! `line` sets titles aside, `scan` cuts the rest into blocks, and `block` hands each run to its
//! notation: `grid`, `list` or `chess`. A `param` file has a grammar of its own.

mod block;
mod chess;
mod decode;
mod grid;
mod item;
mod labels;
mod line;
mod list;
mod looks;
mod noise;
mod param;
mod reading;
mod row;
mod run;
mod scan;

use std::fmt::Display;
use std::str::FromStr;

pub use chess::algebraic_square;
pub use reading::{Entry, Notation, Reading};

use crate::{Board, Error, Limit, Solution};

impl Board {
    /// Reads every board in a file, in whatever notation it has.
    ///
    /// It takes grids, column lists, algebraic squares, FEN and CSPLib `.param` files, in UTF-8 or
    /// UTF-16, with titles between the boards. `size` sets n where the notation leaves it open.
    ///
    /// ```
    /// use queens::{Board, Notation};
    ///
    /// let reading = Board::read_all("My answer\n[2, 4, 1, 3]\n[3, 1, 4, 2]", None)?;
    /// assert_eq!(reading.entries().len(), 2);
    /// assert_eq!(reading.entries()[0].notation(), Notation::ColumnsFrom1);
    /// assert_eq!(reading.skipped_titles(), 1);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Unreadable`] if any board is damaged or ambiguous, or has another size than `size`,
    /// or if there is neither a board nor an empty answer such as `[]`. [`Error::TooLarge`] past
    /// [`Limit::Input`] or [`Limit::Board`].
    pub fn read_all(input: impl AsRef<[u8]>, size: Option<usize>) -> Result<Reading, Error> {
        read_all(input.as_ref(), size)
    }
}

fn read_all(input: &[u8], size: Option<usize>) -> Result<Reading, Error> {
    Limit::Input.check(input.len())?;
    Limit::Board.check(size.unwrap_or(0))?;
    let text = noise::strip(decode::decode(input)?);
    let reading = if param::is_param(&text) {
        param::read(&text)?
    } else {
        read_blocks(&text, size)?
    };
    let misfit = |entry: &&Entry| size.is_some_and(|n| n != entry.board.n());
    if let (Some(size), Some(entry)) = (size, reading.entries.iter().find(misfit)) {
        let n = entry.board.n();
        let cause = format!("this board is {n}×{n}, but the size given is {size}");
        return Err(unreadable(entry.line, cause));
    }
    Ok(reading)
}

fn read_blocks(text: &str, size: Option<usize>) -> Result<Reading, Error> {
    let scan = scan::scan(text)?;
    let mut found = Vec::new();
    let mut blocks = scan.blocks.into_iter();
    while let Some(block) = blocks.next() {
        // A stray blank line cuts a grid in two. Neither part is a board, but the whole is one.
        let rejoined = |error: Error| {
            let whole = [block.as_slice(), &blocks.next().unwrap_or_default()].concat();
            block::read(&whole, size)
                .ok()
                .filter(|boards| boards.len() == 1)
                .ok_or(error)
        };
        found.extend(block::read(&block, size).or_else(rejoined)?);
    }
    if found.is_empty() && !scan.says_no_boards {
        let cause = match scan.titles {
            _ if text.trim().is_empty() => "the input is empty".to_owned(),
            0 => "the input has no board".to_owned(),
            titles => format!("the input has no board, only lines of words ({titles} of them)"),
        };
        return Err(unreadable(
            1,
            cause + "; give a grid, or a list such as 1 3 0 2",
        ));
    }
    Ok(Reading {
        entries: list::settle(found, size)?,
        skipped_titles: scan.titles,
    })
}

/// Reads exactly one board, as [`Board::read_all`] does.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read_all(text, None)?
            .into_only()
            .map(Entry::into_board)
    }
}

/// Reads exactly one board, as [`Board::read_all`] does, and checks that it is a solution.
/// Empty text is an error, so the solution for n = 0 is `[[]]`.
impl FromStr for Solution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::try_from(&text.parse::<Board>()?)
    }
}

fn unreadable(line: usize, cause: impl Display) -> Error {
    let cause = cause.to_string();
    Error::Unreadable { line, cause }
}

/// A user's text for a message, cut short.
fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("`{}…`", text[..end].escape_debug()),
        None => format!("`{}`", text.escape_debug()),
    }
}
